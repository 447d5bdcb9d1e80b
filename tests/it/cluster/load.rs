//! The load tool, on three nodes of which two go.

use std::process::Stdio;

use serde_json::Value;

use super::Cluster;
use crate::support::tableturn;

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn no_reply_is_wrong_while_one_node_is_killed_and_another_drained() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&["--drain-seconds", "2"]).await;
    let c = cluster.node(&[]).await;
    let mut load = tableturn();
    // It must outlast the wait for all to be seated, and the drain, on a busy machine too.
    load.args("load --json --pairs 30 --seconds 20 --rate 1500 --timeout 60".split(' '));
    for node in [&a, &b, &c] {
        load.args(["--target", &node.process.address.to_string()]);
    }
    let load = load.stdout(Stdio::piped()).spawn().unwrap();

    let mut observer = c.script().await;
    observer.ask_until("/status", "OK status nodes=3 tables=30").await;
    a.process.stop("KILL").await;
    assert!(b.process.stop("TERM").await.status.success());

    let output = load.wait_with_output().await.unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["errors"], 0, "{report}");
    assert!(report["reseated"].as_u64().unwrap() >= 20, "{report}");
    assert!(report["guesses"].as_u64().unwrap() > 0, "{report}");
}
