//! Starting a node wrongly, and strangers at its peer port.

use futures_util::future::try_join_all;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::process::Command;

use super::{Cluster, play_across};
use crate::support::postgres::sql;
use crate::support::tableturn;

async fn refusal(command: &mut Command) -> String {
    let output = command.output().await.unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && said.lines().count() == 1, "{said}");
    said
}

#[tokio::test]
async fn a_node_needs_a_database_and_an_address_that_others_can_reach() {
    let said = refusal(tableturn().args(["serve", "--peer", "127.0.0.1:0"])).await;
    assert!(said.contains("--database"), "{said}");
    let everywhere = ["serve", "--peer", "0.0.0.0:0", "--database", "postgres://localhost/none"];
    assert!(refusal(tableturn().args(everywhere)).await.contains("--advertise"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_release_that_cannot_work_with_the_others_says_so() {
    let cluster = Cluster::new();
    let _running = cluster.node(&[]).await;
    sql(&cluster.url, "UPDATE cluster_nodes SET version = 99");
    let said = refusal(cluster.command().args(["--peer", "127.0.0.1:0"])).await;
    assert!(said.contains("version 99"), "{said}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_stranger_at_the_peer_port_gets_nothing_and_speaks_for_no_one() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let mut stranger = TcpStream::connect(a.peer).await.unwrap();
    stranger.write_all(b"/mode script\n/who\n").await.unwrap();
    let mut heard = Vec::new();
    let _ = stranger.read_to_end(&mut heard).await;
    assert!(heard.len() < 8, "more than TLS's own alert: {heard:?}");
    play_across(&a, &b, "still").await;

    // A node that expects another certificate sends no one.
    let mut ann = a.named("ann").await;
    let others = format!("(SELECT certificate FROM cluster_nodes WHERE address = '{}')", b.peer);
    let at_a = format!("WHERE address = '{}'", a.peer);
    sql(&cluster.url, &format!("UPDATE cluster_nodes SET certificate = {others} {at_a}"));
    let newcomer = cluster.node(&[]).await;
    assert!(!newcomer.script().await.ask("/challenge ann").await.matches("OK challenge"));
    ann.expect_nothing().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn silent_sockets_at_the_peer_port_keep_no_node_out() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let (mut host, mut pupil) = (a.script().await, b.script().await);
    let join = format!("/join {}", host.list("/host").await.1.get("room"));
    a.publish().await;
    let _silent = try_join_all((0..150).map(|_| TcpStream::connect(a.peer))).await.unwrap();
    pupil.list(&join).await.1.is("OK join");
}
