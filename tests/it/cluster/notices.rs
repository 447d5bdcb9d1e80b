//! What an admin does at one node holds at all, though a node is cut off from the database.

use super::Cluster;
use crate::support::postgres::sql;

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn orders_given_at_a_node_that_is_cut_off_reach_the_others_later() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let (mut admin, mut pest, mut bob) =
        (a.admin().await, b.script_from(9).await, b.registered("bob").await);
    cluster.cut_off(&a).await;
    admin.ask("/ban 127.0.0.9").await.is("OK ban");
    admin.ask("/reset bob").await.is("OK reset");
    // This tries to publish them, and fails.
    admin.ask("/who").await.is("ERR storage");
    cluster.reconnect();
    pest.expect("BYE banned").await;
    bob.expect("EVENT signed-out").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_that_was_cut_off_catches_up_on_each_notice_once() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let (mut admin, mut bob) = (a.admin().await, b.registered("bob").await);
    admin.ask("/announce before").await.is("OK announce");
    bob.expect("EVENT announce text=before").await;
    cluster.cut_off(&b).await;
    admin.send("/announce during\n/reset bob").await;
    admin.skip_to("OK reset").await;
    a.publish().await;
    cluster.reconnect();
    bob.expect("EVENT announce text=during").await;
    bob.expect("EVENT signed-out").await;

    // So a node sends a batch again, if the answer to it was lost.
    let again = format!(
        "SELECT cluster_append_notices(node, jsonb_agg(jsonb_build_array(serial, body)))
        FROM cluster_notices JOIN cluster_nodes ON cluster_nodes.id = node
        WHERE address = '{}' GROUP BY node",
        a.peer
    );
    sql(&cluster.url, &again);
    admin.send("/announce after").await;
    bob.expect("EVENT announce text=after").await;
}
