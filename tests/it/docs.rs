//! The dialogues and the client in the docs are run, so that they cannot go stale.

use std::collections::BTreeMap;

use tokio::process::Command;

use crate::support::{Host, tableturn};

const README: &str = include_str!("../../README.md");
const PROTOCOL: &str = include_str!("../../PROTOCOL.md");
const OPERATING: &str = include_str!("../../docs/operating.md");

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    let blocks: Vec<_> =
        fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect();
    assert!(!blocks.is_empty(), "no {language} block");
    blocks
}

#[tokio::test]
async fn the_protocols_dialogues_are_what_the_server_says() {
    for dialogue in blocks(PROTOCOL, "dialogue") {
        let (host, mut peers) = (Host::start().await, BTreeMap::new());
        for line in dialogue.lines() {
            let (who, text) = (&line[..1], &line[3..]);
            if !peers.contains_key(who) {
                peers.insert(who, host.script().await);
            }
            let peer = peers.get_mut(who).unwrap();
            if &line[1..2] == ">" {
                peer.send(text).await;
                continue;
            }
            let said = peer.text().await.unwrap();
            let token = said.split_once("resume=").map(|(_, token)| token);
            assert_eq!(said, text.replace('…', token.unwrap_or("…")));
        }
    }
}

#[tokio::test]
async fn the_readmes_dialogue_is_what_a_person_sees() {
    let host = Host::start().await;
    let mut setter = host.named("ann").await;
    setter.ask("/play mastermind").await.is("OK play");
    tokio::spawn(async move {
        setter.expect("EVENT paired").await;
        setter.send("GOVG").await;
        setter.text_to_end().await;
    });
    let (mut person, mut skipping) = (host.connect().await, false);
    for line in blocks(README, "text")[0].lines().skip(1) {
        match line.strip_prefix("> ") {
            Some(typed) => person.send(typed).await,
            None if line == "…" => skipping = true,
            None if std::mem::take(&mut skipping) => while person.text().await.unwrap() != line {},
            None => assert_eq!(person.text().await.unwrap(), line),
        }
    }
}

#[tokio::test]
#[ignore = "needs python3"]
async fn the_python_client_plays_a_round() {
    let port = Host::start().await.address().port().to_string();
    let mut python = Command::new("python3");
    let output = python.args(["-c", blocks(PROTOCOL, "python")[0], &port]).output().await.unwrap();
    assert!(output.status.success() && output.stdout.starts_with(b"solved "), "{output:?}");
}

/// Whether some code in the page starts with this very word, and not just with a longer one.
fn names(page: &str, word: &str) -> bool {
    [' ', '`'].iter().any(|end| page.contains(&format!("`{word}{end}")))
}

#[tokio::test]
async fn every_command_and_flag_is_documented() {
    let (commands, _) = Host::start().await.script().await.list("/help").await;
    assert!(commands.len() > 40);
    for command in commands {
        assert!(names(PROTOCOL, &format!("/{}", command.get("command"))), "{command}");
    }
    let help = String::from_utf8(tableturn().args(["serve", "-h"]).output().await.unwrap().stdout)
        .unwrap();
    let flags: Vec<_> = help
        .split_whitespace()
        .filter(|word| word.starts_with("--") && *word != "--help")
        .collect();
    assert!(flags.len() > 10);
    for flag in flags {
        assert!(names(OPERATING, flag.trim_end_matches(',')), "{flag}");
    }
}
