//! Matches that outlive their node, and the names, rooms and accounts in them.

use super::{Cluster, Node, round};
use crate::operating::eventually;
use crate::support::postgres::sql;
use crate::support::{Peer, Process, pair, set};

async fn until_saved(cluster: &Cluster, text: &str) {
    let count = format!("SELECT count(*) FROM saved_matches WHERE position('{text}' IN state) > 0");
    eventually(|| (sql(&cluster.url, &count) == "1").then_some(())).await;
}

/// Alice guesses in a duel at this node, and has made one guess. Gives her token.
async fn duel(cluster: &Cluster, node: &Node) -> (Peer, Peer, String) {
    let (mut bob, mut alice) = (node.registered("bob").await, node.registered("alice").await);
    let (_, paired) = round(&mut bob, &mut alice, "mastermind rated", "GOVG").await;
    alice.ask("RRRR").await.is("OK guess");
    until_saved(cluster, "RRRR").await;
    (bob, alice, paired.get("resume").to_owned())
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_account_finds_its_seat_and_a_room_stays_taken_when_their_node_has_gone() {
    for signal in ["TERM", "KILL"] {
        let cluster = Cluster::new();
        let (a, b) = cluster.two(&[]).await;
        let mut host = a.named("teacher").await;
        host.ask("/host room=year7").await.is("OK host");
        until_saved(&cluster, "year7").await;
        let (_bob, _alice, token) = duel(&cluster, &a).await;
        a.process.stop(signal).await;

        let mut other = b.script().await;
        other.ask("/host room=year7").await.is("ERR taken");
        other.ask("/name teacher").await.is("ERR taken");
        let mut alice = b.script().await;
        alice.ask("/login alice correct horse").await.is("OK login");
        alice.skip_to("EVENT paired rated=yes role=guesser").await;
        other.ask("/host room=year7").await.is("ERR taken");
        other.ask("/name teacher").await.is("ERR taken");

        let c = cluster.node(&[]).await;
        c.script().await.ask(&format!("/resume {token}")).await.is("ERR not-found");
        alice.send("GOVG").await;
        alice.skip_to("OK guess n=2 solved=yes").await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_player_relayed_to_a_node_that_dies_is_told_the_way_back() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let (mut ann, mut bob) = (a.named("ann").await, b.named("bob").await);
    round(&mut ann, &mut bob, "word", "cat").await;
    bob.ask("cot").await.is("OK guess");
    until_saved(&cluster, "cot").await;
    a.process.stop("KILL").await;

    let resume = format!("/resume {}", bob.expect("BYE shutdown").await.get("resume"));
    let mut bob = b.script().await;
    bob.list(&resume).await.1.is("OK resume name=bob state=playing");
    bob.send("cat").await;
    bob.skip_to("OK guess n=2 solved=yes").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_frozen_node_neither_plays_on_nor_writes_over_a_match_that_has_moved() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&["--turn-seconds", "5"]).await;
    let (_bob, mut old_alice, token) = duel(&cluster, &a).await;
    a.process.signal("STOP").await;
    // When the node wakes, both this line and the clock would end the round and tell its secret.
    old_alice.send("/leave").await;

    let mut alice = b.script().await;
    alice.ask_until(&format!("/resume {token}"), "OK resume name=alice").await;
    alice.send("BBBB").await;
    until_saved(&cluster, "BBBB").await;
    a.process.signal("CONT").await;
    let rest = old_alice.text_to_end().await;
    assert!(rest.contains("BYE shutdown") && !rest.contains("GOVG"), "{rest}");

    b.script().await.ask_until("/status", "OK status nodes=2 tables=1").await;
    until_saved(&cluster, "BBBB").await;
    assert_eq!(sql(&cluster.url, "SELECT count(*) FROM games"), "0");
    alice.send("GOVG").await;
    alice.skip_to("OK guess n=3 solved=yes").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_name_and_a_room_are_not_granted_again_after_a_crash_of_the_database() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let mut host = a.named("teacher").await;
    host.ask("/host room=year7").await.is("OK host");
    // So the other node is sure to be back in touch first.
    a.process.signal("STOP").await;
    cluster.postgres.restart();
    let mut other = b.script().await;
    other.ask_until("/who", "OK who").await;
    let refusals = async {
        for line in ["/name teacher", "/host room=year7"] {
            let mut reply = other.ask(line).await;
            while reply.matches("ERR storage") {
                reply = other.ask(line).await;
            }
            reply.is("ERR taken");
        }
    };
    let wake = async {
        // A question that is put later has been through the database by the time of its reply.
        b.script().await.ask_until("/who", "OK who").await;
        a.process.signal("CONT").await;
    };
    tokio::join!(refusals, wake);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_guest_who_left_a_match_after_its_last_save_keeps_the_one_name() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let (mut ann, mut bob) = (a.named("ann").await, a.named("bob").await);
    let (_, paired) = round(&mut ann, &mut bob, "word", "cat").await;
    until_saved(&cluster, "cat").await;
    sql(&cluster.url, "CREATE TABLE earlier AS SELECT * FROM saved_matches");
    ann.ask("/quit").await.is("OK quit");
    bob.skip_to("EVENT over").await;
    bob.send("/quit").await;
    let mut new_bob = b.script().await;
    new_bob.ask_until("/name bob", "OK name").await;
    a.process.stop("TERM").await;

    // So it is another node that takes the match up.
    b.process.signal("STOP").await;
    let come_back =
        "INSERT INTO saved_matches SELECT id, NULL, saved, moment, version, state FROM earlier";
    sql(&cluster.url, come_back);
    let c = cluster.node(&[]).await;
    let bobs = "SELECT count(*) FROM cluster_players WHERE key = 'bob'";
    let is_settled = || sql(&cluster.url, &format!("SELECT ({bobs}), count(*) FROM saved_matches"));
    eventually(|| (is_settled() == "1|0").then_some(())).await;
    b.process.signal("CONT").await;
    c.script().await.ask(&format!("/resume {}", paired.get("resume"))).await.is("ERR not-found");
    new_bob.expect_nothing().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_server_that_runs_alone_takes_up_the_matches_of_the_dead_and_not_of_the_living() {
    let cluster = Cluster::new();
    let first = Process::spawn(&mut cluster.command()).await;
    let (mut setter, mut guesser) = (first.script().await, first.script().await);
    let paired = pair(&mut setter, &mut guesser, "word").await.1;
    set(&mut setter, &mut guesser, "cat").await;
    until_saved(&cluster, "cat").await;
    let resume = format!("/resume {}", paired.get("resume"));

    let second = Process::spawn(&mut cluster.command()).await;
    second.script().await.ask(&resume).await.is("ERR not-found");
    guesser.ask("cot").await.is("OK guess");
    until_saved(&cluster, "cot").await;
    first.stop("KILL").await;
    let third = Process::spawn(&mut cluster.command()).await;
    third.script().await.list(&resume).await.0[0].is("ROW history guess=cot");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_server_whose_lease_has_ended_stores_no_round_of_its_matches() {
    let cluster = Cluster::new();
    let a = cluster.node(&[]).await;
    let (_bob, mut alice, _) = duel(&cluster, &a).await;
    let moved = "INSERT INTO servers VALUES (0, unixepoch() + 3600);
        UPDATE saved_matches SET server = 0; DELETE FROM servers WHERE id <> 0";
    sql(&cluster.url, moved);
    alice.send("BBBB\n/leave").await;
    alice.skip_to("BYE shutdown").await;
    a.process.stop("TERM").await;
    let written =
        "SELECT (SELECT count(*) FROM games), position('BBBB' IN state) FROM saved_matches";
    assert_eq!(sql(&cluster.url, written), "0|0");
}
