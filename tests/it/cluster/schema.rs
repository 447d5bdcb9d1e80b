//! The schema's functions, called in orders that real nodes meet only by chance.

use tokio_postgres::{Client, NoTls};

use super::Cluster;
use crate::operating::eventually;
use crate::support::postgres::sql;

/// A database that lists the nodes 101 and 102, and has none running.
async fn with_two_rows() -> Cluster {
    let cluster = Cluster::new();
    cluster.node(&[]).await.process.stop("TERM").await;
    let insert =
        "INSERT INTO cluster_nodes (id, version, server, address, certificate, secret_hash)
        SELECT id, 0, id, id, '', '' FROM generate_series(101, 102) AS id;
        INSERT INTO cluster_listed SELECT id FROM cluster_nodes";
    sql(&cluster.url, insert);
    cluster
}

async fn connect(cluster: &Cluster) -> Client {
    let (client, traffic) = tokio_postgres::connect(&cluster.url, NoTls).await.unwrap();
    tokio::spawn(traffic);
    client
}

/// The result of the second call, made before the first has committed.
async fn race(cluster: &Cluster, first: &str, second: &str) -> Option<String> {
    let (early, late) = (connect(cluster).await, connect(cluster).await);
    early.batch_execute(&format!("BEGIN; SELECT {first}")).await.unwrap();
    let second = format!("SELECT {second}::text");
    let call = tokio::spawn(async move { late.query_one(&second, &[]).await.unwrap().get(0) });
    let is_waiting = || sql(&cluster.url, "SELECT count(*) FROM pg_locks WHERE NOT granted") != "0";
    eventually(|| (call.is_finished() || is_waiting()).then_some(())).await;
    early.batch_execute("COMMIT").await.unwrap();
    call.await.unwrap()
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn of_two_offers_at_once_the_later_moves_and_the_earlier_stays() {
    let cluster = with_two_rows().await;
    let [first, second] =
        [101, 102].map(|node| format!("cluster_offer({node}, 1, 'word', NULL, '{{}}')"));
    assert_eq!(race(&cluster, &first, &second).await.as_deref(), Some("101"));
    assert_eq!(sql(&cluster.url, &format!("SELECT {first}")), "");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn of_two_claims_at_once_the_later_fails() {
    let cluster = with_two_rows().await;
    let [first, second] = [101, 102].map(|node| format!("cluster_claim({node}, 'name', 'zoe')"));
    assert_eq!(race(&cluster, &first, &second).await.as_deref(), Some("false"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_first_node_back_after_an_outage_drops_no_other() {
    let cluster = with_two_rows().await;
    let nodes_after = |change: &str| {
        let beat = "SELECT cluster_beat(101, '1 hour')";
        sql(&cluster.url, &format!("UPDATE cluster_nodes SET {change}; {beat}"));
        sql(&cluster.url, "SELECT count(*) FROM cluster_nodes")
    };
    assert_eq!(nodes_after("seen = '2000-01-01', steady = '2000-01-01'"), "2");
    assert_eq!(nodes_after("steady = '2000-01-01'"), "1");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn nothing_is_granted_while_a_nodes_rows_are_missing_or_a_match_waits() {
    let cluster = with_two_rows().await;
    let claim_after = |change: &str| {
        sql(&cluster.url, &format!("{change}; SELECT cluster_claim(101, 'name', 'zoe')"))
    };
    assert_eq!(claim_after("DELETE FROM cluster_listed WHERE node = 102"), "");
    let waits = "INSERT INTO saved_matches VALUES (1, NULL, 0, 0, 2, '')";
    assert_eq!(claim_after(&format!("INSERT INTO cluster_listed VALUES (102); {waits}")), "");
    assert_eq!(claim_after("DELETE FROM saved_matches"), "t");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn every_table_can_be_published_for_logical_replication() {
    let cluster = Cluster::new();
    sql(&cluster.url, "CREATE PUBLICATION everything FOR ALL TABLES");
    cluster.node(&[]).await.registered("ann").await;
    let without_a_key = "SELECT relname FROM pg_class
        WHERE relnamespace = 'public'::regnamespace AND relkind = 'r'
        AND NOT EXISTS (SELECT FROM pg_index WHERE indrelid = pg_class.oid AND indisprimary)";
    assert_eq!(sql(&cluster.url, without_a_key), "");
}
