//! Nodes that die, freeze or drain, and a database that goes away.

use std::time::{Duration, Instant};

use super::{Cluster, play_across, round};
use crate::support::postgres::sql;
use crate::support::{LOOPBACK, pair, set};

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_killed_node_takes_only_its_own_tables_with_it() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&["--keep-rounds=no"]).await;
    let (mut ann, mut bob) = (a.registered("ann").await, b.registered("bob").await);
    round(&mut ann, &mut bob, "mastermind rated", "GOVG").await;
    bob.ask("RRRR").await.is("OK guess");
    let mut watcher = b.script().await;
    watcher.list("/watch ann").await.1.is("OK watch");
    let (mut cy, mut di) = (b.named("cy").await, a.named("di").await);
    let (_, dis) = round(&mut cy, &mut di, "word", "cat").await;
    let mut waiter = a.named("waiter").await;
    waiter.ask("/play room=den").await.is("OK play");
    cy.ask_until("/status", "OK status waiting=1").await;

    a.process.stop("KILL").await;
    let over = "EVENT over result=abandoned cause=failure guesses=1 setter_wins=0 guesser_wins=0 \
        setter_guesses=0 guesser_guesses=1 next=nothing";
    bob.expect(over).await;
    bob.expect("EVENT unrated").await;
    bob.ask("/again").await.is("ERR not-now");
    bob.list("/stats").await.1.is("OK stats name=bob");
    watcher.expect(over).await;
    watcher.expect("EVENT closed").await;
    cy.expect("EVENT away name=di").await;
    let mut di = b.script().await;
    di.ask(&format!("/resume {}", dis.get("resume"))).await.is("OK resume name=di");
    di.ask("cat").await.is("OK guess solved=yes");

    // The dead node's offer is still listed, and keeps no one from being paired.
    play_across(&b, &cluster.node(&[]).await, "den").await;
    watcher.ask_until("/name waiter", "OK name").await;
    watcher.list("/tables").await.1.is("OK tables total=0");
    watcher.list("/top mastermind").await.1.is("OK top count=0");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_frozen_node_is_dropped_and_does_not_act_on_what_it_has_lost() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&["--turn-seconds", "6", "--keep-rounds=no"]).await;
    let (mut ann, mut bob) = (a.registered("ann").await, b.registered("bob").await);
    let mut sleeper = a.named("sleeper").await;
    round(&mut ann, &mut bob, "mastermind rated", "GOVG").await;
    bob.ask("RRRR").await.is("OK guess");

    a.process.signal("STOP").await;
    bob.send("GOVG").await;
    bob.skip_to("ERR storage").await;
    bob.expect("EVENT over result=abandoned").await;
    bob.expect("EVENT unrated").await;
    bob.ask_until("/status", "OK status nodes=1 tables=0").await;
    let mut heir = b.named("sleeper").await;

    a.process.signal("CONT").await;
    sleeper.expect("BYE replaced").await;
    ann.skip_to("EVENT unrated").await;
    heir.ask_until("/status", "OK status nodes=2 tables=0").await;
    heir.list("/top mastermind").await.1.is("OK top count=0");
    bob.expect_nothing().await;
    play_across(&a, &b, "after").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn rounds_play_on_without_the_database_and_all_heals() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    for (number, is_frozen) in [false, true].into_iter().enumerate() {
        let [ann, bob, zoe] = ["ann", "bob", "zoe"].map(|name| format!("{name}{number}"));
        let (mut setter, mut guesser) = (a.named(&ann).await, b.named(&bob).await);
        round(&mut setter, &mut guesser, "word", "cat").await;
        let (mut first, mut second) = (a.script().await, b.script().await);

        if is_frozen {
            cluster.postgres.freeze(true)
        } else {
            cluster.postgres.stop()
        }
        for line in
            [&format!("/name {zoe}"), "/who", "/status", "/register new correct horse", "/top"]
        {
            second.ask(line).await.is("ERR storage");
        }
        for _ in 0..50 {
            guesser.ask("dog").await.is("OK guess");
        }
        first.ask("/play mastermind role=setter").await.is("OK play");
        second.ask("/play mastermind").await.is("OK play");

        if is_frozen {
            cluster.postgres.freeze(false)
        } else {
            cluster.postgres.start_again()
        }
        first.expect("EVENT paired").await;
        second.expect("EVENT paired").await;
        let mut late = b.script().await;
        late.ask(&format!("/name {ann}")).await.is("ERR taken");
        late.ask(&format!("/name {zoe}")).await.is("OK name");
        late.list(&format!("/watch {bob}")).await.1.is("OK watch");
        guesser.ask("cat").await.is("OK guess n=51 solved=yes");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_that_stops_sends_its_guests_home() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&["--keep-rounds=no"]).await;
    let (mut ann, mut bob) = (a.named("ann").await, b.named("bob").await);
    round(&mut ann, &mut bob, "word", "cat").await;
    assert!(a.process.stop("TERM").await.status.success());
    bob.expect("EVENT over cause=shutdown secret=cat").await;
    bob.expect("EVENT left name=ann").await;
    pair(&mut bob, &mut b.script().await, "word").await.1.is("EVENT paired opponent=bob");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_rolling_upgrade_loses_no_round() {
    let cluster = Cluster::new();
    let ((a, b), c) = (cluster.two(&[]).await, cluster.node(&[]).await);
    let (mut ann, mut bob) = (a.named("ann").await, b.named("bob").await);
    round(&mut ann, &mut bob, "word", "cat").await;
    bob.ask("cot").await.is("OK guess");
    // This one's socket is at the node that stops, and their table is not.
    let (mut cy, mut di) = (c.named("cy").await, a.named("di").await);
    round(&mut cy, &mut di, "word", "dog").await;

    assert!(a.process.stop("TERM").await.status.success());
    let mut lines = Vec::new();
    for peer in [&mut ann, &mut bob, &mut di] {
        lines.push(format!("/resume {}", peer.skip_to("BYE shutdown").await.get("resume")));
    }
    let (mut ann, mut bob, mut di) = (b.script().await, c.script().await, b.script().await);
    let (anns, bobs) = tokio::join!(ann.list(&lines[0]), bob.list(&lines[1]));
    anns.1.is("OK resume name=ann secret=cat");
    bobs.0[0].is("ROW history guess=cot exact=2");
    bob.send("cat\n/again").await;
    ann.skip_to("EVENT again").await;
    ann.send("/again").await;
    ann.skip_to("EVENT paired").await;
    bob.skip_to("EVENT paired").await;
    set(&mut bob, &mut ann, "cow").await;
    di.ask(&lines[2]).await.is("OK resume name=di");
    di.ask("dog").await.is("OK guess solved=yes");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_that_drains_offers_no_one_to_the_others() {
    let cluster = Cluster::new();
    let a = cluster.node(&["--drain-seconds", "600"]).await;
    let until_offers = |count: &str| {
        let deadline = Instant::now() + Duration::from_secs(20);
        while sql(&cluster.url, "SELECT count(*) FROM cluster_offers") != count {
            assert!(Instant::now() < deadline, "there were never {count} offers");
        }
    };
    let (mut ann, mut bob) = (a.named("ann").await, a.named("bob").await);
    round(&mut ann, &mut bob, "word", "cat").await;
    let mut waiter = a.script().await;
    waiter.ask("/play hangman").await.is("OK play");
    until_offers("1");
    a.process.signal("TERM").await;
    until_offers("0");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_player_relayed_to_a_node_that_drains_starts_a_game_at_their_own() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&["--drain-seconds", "600"]).await;
    let (mut ann, mut bob) = (a.named("ann").await, a.named("bob").await);
    round(&mut ann, &mut bob, "word", "cat").await;
    let mut watcher = b.script().await;
    watcher.list("/watch ann").await.1.is("OK watch");
    a.process.signal("TERM").await;
    watcher.expect("EVENT draining").await;
    watcher.send("/play ladder").await;
    watcher.expect("OK play").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_party_on_a_node_that_cannot_be_reached_is_not_said_to_be_missing() {
    let cluster = Cluster::new();
    let dead_end = tokio::net::TcpListener::bind((LOOPBACK, 0)).await.unwrap();
    let address = dead_end.local_addr().unwrap().to_string();
    let (a, b) = (cluster.node(&["--advertise", &address]).await, cluster.node(&[]).await);
    let mut host = a.script().await;
    let join = format!("/join {}", host.list("/host").await.1.get("room"));
    a.publish().await;
    let refusal = b.script().await.ask(&join).await;
    assert!(refusal.is("ERR storage").get("message").contains("cannot be reached"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_table_or_a_place_is_not_said_to_be_missing_while_a_node_has_yet_to_list_its_own() {
    let cluster = Cluster::new();
    let a = cluster.node(&[]).await;
    let (mut watcher, mut returner) = (a.script().await, a.script().await);
    let resume = "/resume 0123456789abcdef0123456789abcdef";
    let unlisted =
        "INSERT INTO cluster_nodes (id, version, server, address, certificate, secret_hash, seen)
        VALUES (500, 0, 0, '', '', '', now() + interval '1 hour')";
    sql(&cluster.url, unlisted);
    let (table, place) = tokio::join!(watcher.ask("/watch 1500"), returner.ask(resume));
    assert!(table.is("ERR storage").get("message").contains("getting back in touch"));
    assert!(place.is("ERR storage").get("message").contains("getting back in touch"));

    sql(&cluster.url, "INSERT INTO cluster_listed VALUES (500)");
    watcher.ask("/watch 1500").await.is("ERR not-found");
    returner.ask(resume).await.is("ERR not-found");
}
