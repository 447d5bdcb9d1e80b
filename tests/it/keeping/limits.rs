//! What is not kept, for how long the rest is, and what it counts against.

use std::time::Duration;

use tokio::time::sleep;

use super::{Way, host, keep};

const SCHOOL: &str = "192.0.2.1";

#[tokio::test(start_paused = true)]
async fn a_place_ends_with_the_grace_time_or_with_a_goodbye() {
    for (line, seconds) in [("/ping", 31), ("/play word", 31), ("/play ladder", 31), ("/quit", 1)] {
        let host = host();
        let mut ann = host.named("ann").await;
        let resume = keep(&mut ann).await;
        ann.ask(line).await;
        drop(ann);
        sleep(Duration::from_secs(seconds)).await;
        let mut other = host.named("ann").await;
        other.ask(&resume).await.is("ERR not-found");
        other.ask("/status").await.is("OK status connections=1 waiting=0 tables=0");
    }
}

#[tokio::test(start_paused = true)]
async fn a_kept_place_counts_as_a_connection_of_its_address() {
    let host = host();
    for _ in 0..64 {
        keep(&mut host.script_from(SCHOOL).await).await;
    }
    sleep(Duration::from_secs(25)).await;
    host.connect_from(SCHOOL.parse().unwrap(), 512).expect("BYE full").await;
    sleep(Duration::from_secs(6)).await;
    host.script_from(SCHOOL).await.ask("/status").await.is("OK status connections=1");
}

#[tokio::test(start_paused = true)]
async fn a_challenge_expires_at_once_if_nothing_is_kept_of_its_player() {
    let host = host();
    let (mut ann, bob) = (host.named("ann").await, host.named("bob").await);
    ann.ask("/challenge bob").await.is("OK challenge");
    Way::Outage.cut(bob).await;
    ann.ask("/ping").await.is("EVENT expired name=bob");
}

#[tokio::test(start_paused = true)]
async fn wrong_codes_are_throttled_by_address() {
    let host = host();
    let code = host.person("ann").await.types("/keep").await.after("type: /resume ");
    for _ in 0..60 {
        host.script_from(SCHOOL).await.ask("/resume bbb-bbb-bbb").await.is("ERR not-found");
    }
    let mut prowler = host.script_from(SCHOOL).await;
    for code in ["bbb-bbb-bbb", &code] {
        prowler.ask(&format!("/resume {code}")).await.is("ERR slow-down");
    }
    host.script().await.ask(&format!("/resume {code}")).await.is("OK resume name=ann");
    sleep(Duration::from_secs(2)).await;
    prowler.ask("/resume bbb-bbb-bbb").await.is("ERR not-found");
}

#[tokio::test(start_paused = true)]
async fn the_largest_duration_is_a_clock_that_never_runs_out() {
    let host = crate::support::Host::in_memory(|config| {
        (config.turn_time, config.grace_time) = (Duration::MAX, Duration::MAX);
    });
    let (setter, mut guesser) = host.round("word", "cat").await;
    drop(setter);
    guesser.expect("EVENT away").await;
    host.script().await.ask("/keep").await.is("OK keep");
    sleep(Duration::from_secs(365 * 24 * 3600)).await;
    guesser.ask("cat").await.is("OK guess solved=yes");
    host.script().await.ask("/status").await.is("OK status connections=3");
}

#[tokio::test(start_paused = true)]
async fn one_address_can_leave_only_so_many_seats_waiting() {
    let host = host();
    let mut stayers = Vec::new();
    for expected in ["EVENT away"; 256].into_iter().chain(["EVENT over cause=dropped"]) {
        let (mut stayer, mut leaver) = (host.script().await, host.script_from(SCHOOL).await);
        crate::support::pair(&mut stayer, &mut leaver, "word").await;
        drop(leaver);
        stayer.expect(expected).await;
        stayers.push(stayer);
    }
}

#[tokio::test(start_paused = true)]
async fn signing_in_to_a_seat_ends_the_token_of_whoever_had_it() {
    let host = host();
    let mut intruder = host.registered("ann").await;
    let resume = keep(&mut intruder).await;
    intruder.ask("/play word vs=computer role=setter").await.is("OK play");
    host.connect().await.types("/login ann correct horse").await.shows("Welcome back");
    host.script().await.ask(&resume).await.is("ERR not-found");
}
