//! The real binary as its operator meets it: starting, stopping, and a machine that runs short.

mod alerts;
mod backup;
mod crashes;
#[cfg(target_os = "linux")]
mod descriptors;
mod draining;
mod identity;
#[cfg(all(unix, feature = "cluster"))]
mod postgres;
mod proxies;
#[cfg(target_os = "linux")]
mod recipes;
mod reloading;
mod running;
mod starting;
mod stopping;
mod storage;

use std::path::Path;
use std::time::Duration;

use tokio::process::Command;
use tokio::time::{interval, timeout};

use crate::support::{ADMIN_PASSWORD, PATIENCE, Peer, Process, pair, set, tableturn};

/// `tableturn serve` on a free port.
pub fn serve(data_dir: &Path) -> Command {
    let mut command = tableturn();
    command.args(["serve", "--listen", "127.0.0.1:0", "--data-dir"]).arg(data_dir);
    command
}

/// What a command says as it refuses to start.
pub async fn complaint(command: &mut Command) -> String {
    let output = timeout(PATIENCE, command.output()).await.expect("it has started").unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{}: {said}", output.status);
    assert!(output.stdout.is_empty(), "{said}");
    said
}

/// The same in one line, as it is for every cause but a wrong flag.
pub async fn refusal(command: &mut Command) -> String {
    let said = complaint(command).await;
    assert_eq!(said.lines().count(), 1, "{said}");
    said
}

#[track_caller]
pub fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in {text:?}");
    }
}

/// Waits for something that gives no sign of its own.
pub async fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let mut looks = interval(Duration::from_millis(5));
    let found = async {
        loop {
            looks.tick().await;
            if let Some(found) = look() {
                return found;
            }
        }
    };
    timeout(PATIENCE, found).await.expect("it never came about")
}

/// The command, run by a shell once `script` has succeeded. `launcher` starts that shell.
fn after(launcher: &[&str], script: &str, command: &Command) -> Command {
    let (command, mut shell) = (command.as_std(), Command::new("/usr/bin/env"));
    shell.args(launcher).args(["/bin/sh", "-c", &format!("{script} && exec \"$@\""), "sh"]);
    shell.arg(command.get_program()).args(command.get_args()).kill_on_drop(true);
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => shell.env(name, value),
            None => shell.env_remove(name),
        };
    }
    shell
}

/// A server in a process that the shell has limited first.
async fn start_limited(limits: &str, data_dir: &Path, flags: &[&str]) -> Process {
    let mut server = serve(data_dir);
    server.args(flags).env("TABLETURN_ADMIN_PASSWORD", ADMIN_PASSWORD);
    Process::spawn(&mut after(&[], limits, &server)).await
}

async fn admin(server: &Process) -> Peer {
    let mut admin = server.script().await;
    admin.ask(&format!("/admin {ADMIN_PASSWORD}")).await.is("OK admin");
    admin
}

async fn added_words(server: &Process) -> Vec<String> {
    let (rows, _) = admin(server).await.list("/words").await;
    rows.iter().map(|row| row.get("word").to_owned()).collect()
}

/// A different word for each number.
fn word(number: usize) -> String {
    number.to_string().bytes().map(|digit| char::from(digit - b'0' + b'a')).collect()
}

async fn round(server: &Process, secret: &str) -> (Peer, Peer) {
    let (mut setter, mut guesser) = (server.script().await, server.script().await);
    pair(&mut setter, &mut guesser, "word").await;
    set(&mut setter, &mut guesser, secret).await;
    (setter, guesser)
}
