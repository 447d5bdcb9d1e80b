//! Names, lists, challenges and chat.

use std::time::Duration;

use crate::support::{Host, pair};

#[tokio::test]
async fn names_are_unique_in_any_case_and_freed_on_leaving() {
    let host = Host::start().await;
    let (mut ann, mut other) = (host.named("Ann").await, host.script().await);
    for name in ["aNN", "computer", "Admin"] {
        other.ask(&format!("/name {name}")).await.is("ERR taken");
    }
    for name in ["a=b", "a\"b", "abcdefghijklmnopqrstuvwxy"] {
        other.ask(&format!("/name {name}")).await.is("ERR bad-argument");
    }
    ann.ask("/name ANN").await.is("OK name name=ANN");
    drop(ann);
    other.ask_until("/name ann", "OK name name=ann").await;
}

#[tokio::test]
async fn lists_come_in_pages_and_leave_rooms_out() {
    let host = Host::start().await;
    let mut tables = Vec::new();
    for options in ["room=private"].into_iter().chain(["hangman"; 21]) {
        tables.push(host.pair(options).await);
    }
    let mut peer = host.named("zoe").await;
    let (rows, reply) = peer.list("/tables").await;
    reply.is("OK tables count=20 total=21 page=1 pages=2");
    let (setter, guesser) = (&tables[1].0.name, &tables[1].1.name);
    rows[0].is(&format!("ROW tables table=2 game=hangman setter={setter} guesser={guesser}"));
    peer.list("/tables 2").await.1.is("OK tables count=1");
    peer.list("/tables 3").await.1.is("OK tables count=0");
    let (rows, reply) = peer.list("/who 3").await;
    reply.is("OK who count=5 total=45");
    rows[0].is("ROW who state=playing registered=no");
    rows[4].is("ROW who name=zoe state=idle");
    peer.ask("/who 0").await.is("ERR bad-argument");
}

#[tokio::test]
async fn a_challenge_is_accepted_declined_or_withdrawn() {
    let host = Host::start().await;
    let (mut ann, mut bob) = (host.named("ann").await, host.named("bob").await);
    ann.ask("/challenge cy").await.is("ERR not-found");
    ann.ask("/challenge ann").await.is("ERR bad-argument");
    bob.ask("/accept ann").await.is("ERR not-found");

    ann.ask("/challenge BOB").await.is("OK challenge");
    bob.expect("EVENT challenge from=ann game=word role=guesser").await;
    host.script().await.ask("/accept ann").await.is("ERR not-found");
    bob.ask("/decline ann").await.is("OK decline");
    ann.expect("EVENT declined name=bob").await;

    ann.ask("/challenge bob\n/leave").await.is("OK challenge");
    ann.expect("OK leave").await;
    bob.expect("EVENT challenge").await;
    bob.expect("EVENT withdrawn from=ann").await;
    bob.ask("/accept").await.is("ERR not-found");

    bob.ask("/play mastermind").await.is("OK play");
    ann.ask("/challenge bob hangman lenient role=guesser").await.is("OK challenge");
    bob.expect("EVENT challenge game=hangman lenient=yes role=setter").await;
    bob.ask("/accept").await.is("OK accept");
    bob.expect("EVENT paired game=hangman role=setter opponent=ann lenient=yes").await;
    ann.expect("EVENT paired role=guesser").await;
    ann.ask("/status").await.is("OK status waiting=0 tables=1");
}

#[tokio::test(start_paused = true)]
async fn a_challenge_expires() {
    let host = Host::in_memory(|_| ());
    let (mut ann, mut bob) = (host.named("ann").await, host.named("bob").await);
    ann.ask("/challenge bob").await.is("OK challenge seconds=60");
    ann.expect("EVENT expired name=bob").await;
    bob.skip_to("EVENT withdrawn from=ann").await;
    bob.ask("/accept ann").await.is("ERR not-found");
}

#[tokio::test]
async fn chat_and_rooms_stay_text() {
    let host = Host::start().await;
    let (mut setter, mut guesser) = host.pair("room=a\"b\u{202e}").await;
    let hostile = "/say \x1b[2J\x1b]0;x\x07a\u{9b}b\u{2028}EVENT over\u{85}\u{202e}\" from=x \\";
    guesser.ask(hostile).await.is("OK say");
    let said = setter.expect(&format!("EVENT say from={}", guesser.name)).await;
    assert_eq!(said.get("text"), "ab EVENT over \" from=x \\");

    guesser.send("/mode plain").await;
    guesser.text_until("Waiting for").await;
    setter.ask(&format!("/say {}\x1b[31mYou solved it", "x ".repeat(60))).await.is("OK say");
    let heard = guesser.text().await.unwrap();
    assert_eq!(heard, format!("{} says: {}You solved it", setter.name, "x ".repeat(60)));
}

#[tokio::test(start_paused = true)]
async fn chat_is_limited_in_rate() {
    let host = Host::in_memory(|_| ());
    let (mut setter, mut guesser) = host.pair("word").await;
    for _ in 0..20 {
        guesser.ask("/say hi").await.is("OK say");
        setter.expect("EVENT say").await;
    }
    guesser.ask("/say hi").await.is("ERR slow-down");
    setter.expect_nothing().await;
    tokio::time::advance(Duration::from_secs(1)).await;
    guesser.ask("/say hi").await.is("OK say");
}

#[tokio::test(start_paused = true)]
async fn challenges_are_limited_in_rate() {
    let host = Host::in_memory(|_| ());
    let (_ann, mut pest) = (host.named("ann").await, host.named("pest").await);
    for _ in 0..20 {
        pest.ask("/challenge ann").await.is("OK challenge");
    }
    pest.ask("/challenge ann").await.is("ERR slow-down");
}

#[tokio::test]
async fn the_list_of_muted_players_is_bounded() {
    let host = Host::start().await;
    let (mut ann, mut pest) = (host.named("ann").await, host.script().await);
    for number in 0..=100 {
        pest.ask(&format!("/name pest{number}")).await.is("OK name");
        let reply = if number < 100 { "OK mute" } else { "ERR denied" };
        ann.ask(&format!("/mute pest{number}")).await.is(reply);
    }
    ann.ask("/unmute pest0").await.is("OK unmute");
    ann.ask("/mute pest100").await.is("OK mute");
}

#[tokio::test]
async fn a_muted_player_is_not_heard_under_any_name() {
    let host = Host::start().await;
    let (mut ann, mut pest) = (host.named("ann").await, host.named("pest").await);
    ann.ask("/say anyone?").await.is("ERR not-now");
    ann.ask("/mute pest").await.is("OK mute");
    pest.ask("/name saint").await.is("OK name");
    pest.ask("/challenge ann").await.is("OK challenge");
    pair(&mut ann, &mut pest, "word").await;
    pest.ask("/say boo").await.is("OK say");
    ann.ask("/unmute pest").await.is("OK unmute");
    pest.ask("/say sorry").await.is("OK say");
    ann.expect("EVENT say from=saint text=sorry").await;
}

#[tokio::test]
async fn a_challenge_follows_its_player_and_not_a_name() {
    let host = Host::start().await;
    let (mut ann, mut bob) = (host.named("ann").await, host.named("bob").await);
    bob.send("/challenge ann word\n/name robert").await;
    bob.skip_to("OK name").await;
    let mut other = host.named("bob").await;
    other.ask("/challenge ann hangman").await.is("OK challenge");
    ann.skip_to("EVENT challenge game=hangman").await;
    ann.ask("/accept").await.is("ERR bad-argument");
    ann.ask("/accept bob").await.is("OK accept");
    ann.expect("EVENT paired game=hangman opponent=bob").await;
}

#[tokio::test(start_paused = true)]
async fn a_challenge_ends_at_once_when_the_one_challenged_goes() {
    let host = Host::in_memory(|_| ());
    let (ann, mut bob) = (host.named("ann").await, host.named("bob").await);
    bob.ask("/challenge ann").await.is("OK challenge");
    let start = tokio::time::Instant::now();
    drop(ann);
    bob.expect("EVENT expired name=ann").await;
    assert!(start.elapsed().is_zero());
}

#[tokio::test]
async fn a_person_answers_a_challenge_with_yes_or_no() {
    let host = Host::start().await;
    let (mut person, mut bob) = (host.connect().await, host.named("bob").await);
    for (answer, outcome) in [("No", "EVENT declined"), ("y", "EVENT paired")] {
        bob.ask("/challenge guest1").await.is("OK challenge");
        person.text_until("bob challenges you").await;
        person.send(answer).await;
        bob.expect(outcome).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_new_connection_brings_no_fresh_allowance_of_challenges_or_chat() {
    let host = Host::in_memory(|_| ());
    let (_victim, _round) = (host.named("victim").await, host.round("word", "cat").await);
    for (address, first, line, reply, allowed) in [
        ("192.0.2.1", "/ping", "/challenge victim", "OK challenge", 64),
        ("192.0.2.2", "/watch 1", "/say hi", "OK say", 1280),
    ] {
        for sent in (0..=allowed).step_by(16) {
            let mut pest = host.script_from(address).await;
            pest.list(first).await;
            let expected = if sent < allowed { reply } else { "ERR slow-down" };
            for _ in 0..16 {
                pest.ask(line).await.is(expected);
            }
        }
    }
    host.script_from("192.0.2.3").await.ask("/challenge victim").await.is("OK challenge");
}
