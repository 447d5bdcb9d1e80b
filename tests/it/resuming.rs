//! Dropped connections and kept seats.

use std::time::Duration;

use tokio::time::{Instant, advance};

use crate::support::{Host, Peer, pair, set};

/// A round between ann and bob with `cat` set, and the tokens of both.
async fn round(host: &Host) -> (Peer, Peer, [String; 2]) {
    let (mut setter, mut guesser) = (host.named("ann").await, host.named("bob").await);
    let paired = pair(&mut setter, &mut guesser, "hangman").await;
    set(&mut setter, &mut guesser, "cat").await;
    (setter, guesser, [paired.0, paired.1].map(|said| format!("/resume {}", said.get("resume"))))
}

#[tokio::test]
async fn a_setter_comes_back_to_their_name_their_secret_and_the_guesses_they_missed() {
    let host = Host::start().await;
    let (setter, mut guesser, [resume, _]) = round(&host).await;
    drop(setter);
    guesser.expect("EVENT away seconds=120").await;
    guesser.ask("a").await.is("OK guess");

    let mut setter = host.script().await;
    setter.ask("/name ann").await.is("ERR taken");
    let (rows, reply) = setter.list(&resume).await;
    rows[0].is("ROW history n=1 guess=a");
    reply
        .is("OK resume table=1 role=setter game=hangman length=3 mask=_a_ secret=cat opponent=bob");
    guesser.expect("EVENT back").await;
    setter.ask("/say sorry").await.is("OK say");
    guesser.expect("EVENT say from=ann").await;
}

#[tokio::test]
async fn a_guesser_replaces_a_connection_that_still_looks_alive() {
    let host = Host::start().await;
    let (mut setter, mut old, [_, resume]) = round(&host).await;
    let mut new = host.script().await;
    assert!(!new.ask(&resume).await.is("OK resume role=guesser").has("secret"));
    old.expect("BYE replaced").await;
    old.send("z").await;
    new.ask("cat").await.is("OK guess n=1");
    setter.expect("EVENT guess guess=cat").await;
}

#[tokio::test]
async fn a_token_is_exact_and_holds_for_as_long_as_its_place() {
    let host = Host::start().await;
    let (mut setter, mut guesser, [resume, _]) = round(&host).await;
    let mut other = host.script().await;
    let token = resume.strip_prefix("/resume ").unwrap();
    let other_start = format!("{}{}", if token.starts_with('f') { 'e' } else { 'f' }, &token[1..]);
    for wrong in ["x", &"0".repeat(32), &other_start] {
        other.ask(&format!("/resume {wrong}")).await.is("ERR not-found");
    }
    assert_eq!(setter.ask("/keep").await.get("token"), token);
    guesser.send("cat\n/again").await;
    setter.skip_to("EVENT again").await;
    setter.send("/again").await;
    assert_eq!(setter.skip_to("EVENT paired").await.get("resume"), token);
    other.ask(&resume).await.is("OK resume name=ann role=guesser");
    other.ask("/quit").await.is("OK quit");
    guesser.skip_to("EVENT left").await;
    guesser.ask(&resume).await.is("ERR not-found");
}

#[tokio::test]
async fn a_person_is_shown_the_same_token_short_and_only_then_does_that_form_open_the_place() {
    let host = Host::start().await;
    let mut ann = host.named("ann").await;
    let token = ann.ask("/keep").await.get("token").to_owned();
    // The code is the first 64 bits, written with nine of these letters, of which the first is no digit.
    let letters = b"23456789bcdfghjkmnpqrstvwxz";
    let number = u64::from_str_radix(&token[..16], 16).unwrap();
    let number = 8 * 27_u64.pow(8) + number % (19 * 27_u64.pow(8));
    let letter = |place| char::from(letters[(number / 27_u64.pow(place) % 27) as usize]);
    let code = [[8, 7, 6], [5, 4, 3], [2, 1, 0]].map(|three| String::from_iter(three.map(letter)));
    let resume = format!("/resume {}", code.join("-"));

    let mut other = host.script().await;
    other.ask(&resume).await.is("ERR not-found");
    ann.send("/mode plain\n/resume").await;
    while !ann.text().await.unwrap().ends_with(&resume) {}
    other.ask(&resume).await.is("OK resume name=ann state=lobby");
    assert_eq!(other.ask("/keep").await.get("token"), token);
}

#[tokio::test(start_paused = true)]
async fn a_seat_is_kept_for_the_grace_time_and_no_longer() {
    for seconds in [0, 30] {
        let host = Host::in_memory(|config| config.grace_time = Duration::from_secs(seconds));
        let (mut setter, guesser, [_, resume]) = round(&host).await;
        let dropped = Instant::now();
        drop(guesser);
        if seconds > 0 {
            setter.expect("EVENT away seconds=30").await;
        }
        setter.expect("EVENT over result=abandoned setter_wins=1 cause=dropped by=bob").await;
        setter.expect("EVENT left name=bob").await;
        assert_eq!(dropped.elapsed().as_secs(), seconds);
        setter.ask("/again").await.is("ERR not-now");
        host.named("bob").await.ask(&resume).await.is("ERR not-found");
    }
}

#[tokio::test(start_paused = true)]
async fn dropping_and_resuming_gains_no_time() {
    let host = Host::in_memory(|config| config.turn_time = Duration::from_secs(20));
    let (mut setter, guesser, [_, resume]) = round(&host).await;
    let started = Instant::now();
    drop(guesser);
    setter.expect("EVENT away").await;
    advance(Duration::from_secs(15)).await;
    let mut guesser = host.script().await;
    guesser.ask(&resume).await.is("OK resume name=bob started=yes seconds=20 remaining=5");
    guesser.skip_to("EVENT over result=timeout").await;
    assert_eq!(started.elapsed().as_secs(), 20);
}

#[tokio::test]
async fn both_may_be_away_at_once() {
    let host = Host::start().await;
    let (setter, guesser, [resume, _]) = round(&host).await;
    drop((setter, guesser));
    let mut setter = host.script().await;
    setter.ask_until("/status", "OK status connections=1 tables=1").await;
    setter.ask(&resume).await.is("OK resume");
    setter.expect("EVENT away name=bob").await;
}
