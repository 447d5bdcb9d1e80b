//! The true cause of each ending, for players and watchers.

use tokio::time::{Duration, sleep};

use crate::support::{ADMIN_PASSWORD, Host, Peer};

/// Each way in which bob's round can be cut short: the keys of `over`, and what people read.
const ENDINGS: &[(&str, &str, &str)] = &[
    ("/leave", "result=abandoned cause=gave-up by=bob next=rematch", "bob gave up"),
    ("/quit", "result=abandoned cause=quit by=bob next=nothing", "bob quit"),
    ("drop", "result=abandoned cause=dropped by=bob next=nothing", "bob disconnected"),
    ("stall", "result=timeout cause=clock by=bob next=rematch", "bob ran out of time"),
    ("kick", "result=abandoned cause=kicked by=bob next=nothing", "An admin disconnected bob"),
    ("shutdown", "result=abandoned cause=shutdown next=nothing", "The round is called off"),
];

/// Returns bob, unless he has dropped.
async fn bring_about(host: &Host, mut bob: Peer, how: &str) -> Option<Peer> {
    match how {
        "drop" => return None,
        "stall" => sleep(Duration::from_secs(300)).await,
        "shutdown" => host.server.shutdown().await,
        "kick" => {
            let mut admin = host.script().await;
            admin.ask(&format!("/admin {ADMIN_PASSWORD}")).await.is("OK admin");
            admin.ask("/kick bob").await.is("OK kick");
        }
        line => bob.send(line).await,
    }
    Some(bob)
}

/// At a shutdown, a watcher's own goodbye gives the cause.
fn audience<'a>(how: &str, player: &'a mut Peer, watcher: &'a mut Peer) -> Vec<&'a mut Peer> {
    if how == "shutdown" { vec![player] } else { vec![player, watcher] }
}

async fn watched_round(host: &Host) -> [Peer; 3] {
    let (mut ann, mut bob) = (host.named("ann").await, host.named("bob").await);
    crate::support::pair(&mut ann, &mut bob, "word").await;
    crate::support::set(&mut ann, &mut bob, "cat").await;
    let mut watcher = host.script().await;
    watcher.ask("/watch 1").await.is("OK watch setter_wins=0 guesser_wins=0");
    [ann, bob, watcher]
}

#[tokio::test(start_paused = true)]
async fn scripts_are_told_the_cause_and_who_has_gone_for_good() {
    for &(how, keys, _) in ENDINGS {
        let host = Host::in_memory(|_| ());
        let [mut ann, bob, mut watcher] = watched_round(&host).await;
        let _bob = bring_about(&host, bob, how).await;
        for peer in audience(how, &mut ann, &mut watcher) {
            let over = peer.skip_to("EVENT over").await;
            over.is(&format!("EVENT over secret=cat {keys}"));
            assert_eq!(over.has("by"), keys.contains("by="), "{over}");
        }
        match how {
            "shutdown" => {
                _ = tokio::join!(ann.expect("BYE shutdown"), watcher.skip_to("BYE shutdown"))
            }
            "/leave" | "stall" => ann.expect_nothing().await,
            _ => _ = ann.expect("EVENT left name=bob").await,
        }
    }
}

#[tokio::test(start_paused = true)]
async fn people_are_told_the_cause() {
    for &(how, _, sentence) in ENDINGS {
        let host = Host::in_memory(|_| ());
        let ((mut ann, bob), mut watcher) = (host.people("word").await, host.person("cy").await);
        ann.types("cat").await;
        watcher.types("/watch 1").await;
        let _bob = bring_about(&host, bob, how).await;
        for peer in audience(how, &mut ann, &mut watcher) {
            peer.sees("The secret was cat").await.shows(sentence);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_round_that_is_played_out_has_no_cause_and_can_be_watched_afterwards() {
    let host = Host::in_memory(|_| ());
    let [mut ann, mut bob, _] = watched_round(&host).await;
    bob.send("cat").await;
    let over = ann.skip_to("EVENT over result=solved").await;
    assert!(!over.has("cause") && !over.has("by"), "{over}");

    let mut late = host.script().await;
    let (rows, reply) = late.list("/watch bob").await;
    rows[0].is("ROW history guess=cat");
    reply.is("OK watch state=watching result=solved secret=cat setter_wins=0 guesser_wins=1");
    ann.send("/again").await;
    bob.send("/again").await;
    late.expect("EVENT seated setter=bob").await;
    host.script().await.ask("/watch 1").await.is("OK watch setter_wins=1 guesser_wins=0");
}

#[tokio::test(start_paused = true)]
async fn whoever_goes_between_rounds_has_left() {
    for how in ["/leave", "/quit", "/play hangman", "drop", "kick"] {
        let host = Host::in_memory(|_| ());
        let [mut ann, mut bob, mut watcher] = watched_round(&host).await;
        bob.send("cat").await;
        ann.skip_to("EVENT over").await;
        let _bob = bring_about(&host, bob, how).await;
        ann.expect("EVENT left name=bob").await;
        watcher.skip_to("EVENT closed").await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_shutdown_does_not_blame_whoever_is_away() {
    let host = Host::in_memory(|_| ());
    let [mut ann, bob, _] = watched_round(&host).await;
    drop(bob);
    ann.expect("EVENT away").await;
    host.server.shutdown().await;
    let over = ann.expect("EVENT over cause=shutdown setter_wins=0 guesser_wins=0").await;
    assert!(!over.has("by"), "{over}");
}
