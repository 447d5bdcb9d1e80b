//! Fair results: who sees a stored round, and which duels count.

use crate::support::{Host, Peer, pair, set};

async fn ann_bob_and_cy(host: &Host) -> [Peer; 3] {
    let mut peers = [host.script().await, host.script().await, host.script().await];
    for (peer, name) in peers.iter_mut().zip(["ann", "bob", "cy"]) {
        peer.ask(&format!("/register {name} correct horse")).await.is("OK register");
    }
    peers
}

#[tokio::test]
async fn only_its_players_see_a_round_in_a_room() {
    let host = Host::start().await;
    let [mut ann, mut bob, cy] = ann_bob_and_cy(&host).await;
    pair(&mut ann, &mut bob, "word room=ours").await;
    set(&mut ann, &mut bob, "cat").await;
    bob.send("cot\ncat").await;
    for player in [&mut ann, &mut bob] {
        player.skip_to("EVENT over").await;
        let (games, _) = player.list("/games").await;
        assert_eq!(games[0].is("ROW games id=1").get("date").len(), "YYYY-MM-DD".len());
        player.list("/replay 1").await.1.is("OK replay secret=cat count=2");
    }
    for mut stranger in [cy, host.script().await] {
        stranger.ask("/replay 1").await.is("ERR not-found");
        stranger.ask("/games ann").await.is("OK games count=0");
    }
    bob.list("/stats").await.0[0].is("ROW stats game=word solved=1 mean=2.00 spread=2:1");
}

#[tokio::test]
async fn a_duel_that_ends_before_its_first_guess_is_unrated() {
    let host = Host::start().await;
    let [mut ann, mut bob, _] = ann_bob_and_cy(&host).await;
    pair(&mut ann, &mut bob, "mastermind rated").await;
    ann.send("/leave").await;
    for player in [&mut ann, &mut bob] {
        player.skip_to("EVENT unrated reason=no-guess").await;
        player.send("/again").await;
    }
    ann.skip_to("EVENT paired role=guesser").await;
    bob.skip_to("EVENT paired").await;
    set(&mut bob, &mut ann, "GOVG").await;
    ann.send("/leave").await;
    bob.skip_to("EVENT unrated reason=no-guess").await;
    bob.ask("/top mastermind").await.is("OK top count=0");
    bob.list("/games").await.0[0].is("ROW games result=abandoned rated=no");
}

#[tokio::test]
async fn the_eleventh_duel_of_a_day_is_unrated() {
    let host = Host::start().await;
    let [mut ann, mut bob, mut cy] = ann_bob_and_cy(&host).await;
    for duel in 1..=11 {
        let room = format!("/play mastermind rated room={duel}");
        ann.send(&format!("{room} role=setter")).await;
        bob.send(&format!("{room} role=guesser")).await;
        ann.skip_to("EVENT paired").await;
        bob.skip_to("EVENT paired").await;
        set(&mut ann, &mut bob, "GOVG").await;
        // A guess in the first round makes the second count, though it has none.
        bob.send("GOVG\n/leave").await;
        let result = if duel <= 10 { "rated winner=ann" } else { "unrated reason=daily-limit" };
        ann.skip_to(&format!("EVENT {result}")).await;
        bob.skip_to(&format!("EVENT {result}")).await;
    }
    cy.list("/top mastermind").await.0[0].is("ROW top name=ann duels=10 provisional=yes");
}
