//! Links that have the right secret, opened by the test in a node's stead.

use std::sync::Arc;

use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

use super::{Cluster, Node, round};
use crate::support::PATIENCE;
use crate::support::postgres::sql;

fn column(cluster: &Cluster, node: &Node, column: &str) -> String {
    sql(
        &cluster.url,
        &format!("SELECT {column} FROM cluster_nodes WHERE address = '{}'", node.peer),
    )
}

/// Whether the node takes a player from the node with this id.
async fn admits(cluster: &Cluster, node: &Node, from: i32, wait: Option<&str>) -> bool {
    let [certificate, secret] = ["certificate", "secret"].map(|name| {
        let hex = column(cluster, node, &format!("encode({name}, 'hex')"));
        let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
        (0..hex.len()).step_by(2).map(byte).collect::<Vec<u8>>()
    });
    let mut roots = RootCertStore::empty();
    roots.add(certificate.into()).unwrap();
    #[allow(deprecated, reason = "the provider that the server is built with")]
    let config = ClientConfig::builder_with_provider(Arc::new(ring::default_provider()));
    let config = config.with_safe_default_protocol_versions().unwrap();
    let config = config.with_root_certificates(roots).with_no_client_auth();

    let no_debt = json!({ "secs": 0, "nanos": 0 });
    let traveller = json!({
        "id": 7, "name": "visitor", "mode": "Script", "gave_password": false, "is_admin": false,
        "chat": { "muted": [], "debts": [no_debt, no_debt] },
    });
    let hello = json!({
        "from": from, "traveller": traveller, "wait": wait,
        "address": "127.0.0.1", "trusted": true, "encrypted": false,
    });
    let hello = hello.to_string().into_bytes();
    let opening = [&secret[..], &(hello.len() as u16).to_be_bytes(), &hello, b"/ping\n"].concat();

    let (name, stream) = ("node.tableturn.invalid", TcpStream::connect(node.peer).await.unwrap());
    let link = TlsConnector::from(Arc::new(config)).connect(name.try_into().unwrap(), stream);
    let mut link = link.await.unwrap();
    link.write_all(&opening).await.unwrap();
    link.flush().await.unwrap();
    timeout(PATIENCE, link.read_u8()).await.unwrap().is_ok()
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_without_a_lease_can_send_no_one() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let id: i32 = column(&cluster, &b, "id").parse().unwrap();
    assert!(admits(&cluster, &a, id, None).await);
    assert!(!admits(&cluster, &a, id + 100, None).await);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_that_drains_takes_no_one_who_comes_to_be_paired() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&["--drain-seconds", "600"]).await;
    let id = column(&cluster, &b, "id").parse().unwrap();
    let (mut ann, mut bob) = (a.named("ann").await, a.named("bob").await);
    round(&mut ann, &mut bob, "word", "cat").await;
    a.process.signal("TERM").await;
    ann.expect("EVENT draining").await;
    assert!(admits(&cluster, &a, id, None).await);
    assert!(!admits(&cluster, &a, id, Some("word")).await);
}
