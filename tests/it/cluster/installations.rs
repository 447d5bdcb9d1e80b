//! Nodes in a database that is set up in its own way, or is shared with another installation.

use futures_util::future::join_all;
use tokio_postgres::NoTls;

use super::{Cluster, Node, play_across};
use crate::operating::{assert_mentions, refusal};
use crate::support::postgres::{PASSWORD, sql};
use crate::support::{ADMIN_PASSWORD, Process, tableturn};

async fn node_at(url: &str) -> Node {
    let mut command = tableturn();
    command.args(["serve", "--listen", "127.0.0.1:0", "--peer", "127.0.0.1:0", "--database", url]);
    let mut process = Process::spawn(command.env("TABLETURN_ADMIN_PASSWORD", ADMIN_PASSWORD)).await;
    Node { peer: process.announced("peer on ").await.parse().unwrap(), process }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn one_name_goes_to_one_player_whatever_the_default_isolation() {
    let cluster = Cluster::new();
    sql(&cluster.url, "ALTER ROLE tableturn SET default_transaction_isolation = 'repeatable read'");
    let (a, b) = cluster.two(&[]).await;
    for race in 0..100 {
        let (mut rivals, line) = ([a.script().await, b.script().await], format!("/name n{race}x"));
        let replies = join_all(rivals.iter_mut().map(|rival| rival.ask(&line))).await;
        let granted = replies.iter().filter(|reply| reply.matches("OK name")).count();
        assert_eq!(granted, 1, "in race {race}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_role_with_only_a_schema_has_its_own_lobby_locks_and_notifications() {
    let cluster = Cluster::new();
    let first = cluster.node(&[]).await;
    let mut ann = first.registered("ann").await;
    first.publish().await;

    // Its `search_path` is the default, which goes on to the first installation's `public`.
    let role = format!("CREATE ROLE school LOGIN PASSWORD '{PASSWORD}'");
    sql(&cluster.url, &format!("{role}; CREATE SCHEMA AUTHORIZATION school"));
    let (other, traffic) = tokio_postgres::connect(&cluster.url, NoTls).await.unwrap();
    tokio::spawn(traffic);
    let locks = "BEGIN; SELECT cluster_lock('name ann'), cluster_lock('notices'),
        pg_advisory_xact_lock(hashtext('tableturn'), hashtext('public'))";
    other.batch_execute(locks).await.unwrap();

    let url = cluster.url.replace("//tableturn", "//school");
    let (a, b) = tokio::join!(node_at(&url), node_at(&url));
    let mut namesake = a.registered("ann").await;
    b.admin().await.ask("/announce hello").await.is("OK announce");
    namesake.expect("EVENT announce").await;
    play_across(&a, &b, "den").await;
    ann.expect_nothing().await;
    assert_eq!(sql(&cluster.url, "SELECT count(*) FROM cluster_nodes"), "1");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_that_is_listed_as_version_2_lists_them_is_named() {
    let cluster = Cluster::new();
    let listed = "CREATE SCHEMA cluster; CREATE TABLE cluster.nodes AS
        SELECT 'old:4100' AS address, 2 AS version, now() + '1 hour' AS seen";
    sql(&cluster.url, listed);
    let said = refusal(cluster.command().args(["--peer", "127.0.0.1:0"])).await;
    assert_mentions(&said, &["old:4100", "version 2"]);
    sql(&cluster.url, "UPDATE cluster.nodes SET seen = '2000-01-01'");
    cluster.node(&[]).await;
}
