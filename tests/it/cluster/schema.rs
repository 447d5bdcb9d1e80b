//! The schema's functions, called in orders that real nodes meet only by chance.

use tokio_postgres::{Client, NoTls};

use super::Cluster;
use crate::operating::eventually;
use crate::support::postgres::sql;

/// A database that lists the nodes 101 and 102, and has none running.
async fn with_two_rows() -> Cluster {
    let cluster = Cluster::new();
    cluster.node(&[]).await.process.stop("TERM").await;
    let insert = "INSERT INTO cluster_nodes (id, version, address, certificate, secret)
        SELECT id, 0, id, '', '' FROM generate_series(101, 102) AS id";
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
