//! Links between nodes: who may open one, and how one is used again.

use std::sync::Arc;

use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

use super::{Cluster, Node, round};
use crate::support::postgres::sql;
use crate::support::{LOOPBACK, PATIENCE};

fn column(cluster: &Cluster, node: &Node, column: &str) -> String {
    sql(
        &cluster.url,
        &format!("SELECT {column} FROM cluster_nodes WHERE address = '{}'", node.peer),
    )
}

fn bytes(cluster: &Cluster, node: &Node, name: &str) -> Vec<u8> {
    let hex = column(cluster, node, &format!("encode({name}, 'hex')"));
    let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
    (0..hex.len()).step_by(2).map(byte).collect()
}

const SECRET: &[u8] = b"thirty-two bytes that are secret";

/// Lists a node that has [`SECRET`], and whose lease does not run out. Gives its id.
fn list_a_node(cluster: &Cluster) -> i32 {
    let secret = str::from_utf8(SECRET).unwrap();
    let insert = format!(
        "INSERT INTO cluster_nodes (id, version, server, address, certificate, secret_hash, seen)
        VALUES (500, 0, 0, '', '', sha256('{secret}'), now() + interval '1 hour');
        INSERT INTO cluster_listed VALUES (500)"
    );
    sql(&cluster.url, &insert);
    500
}

/// Whether the node takes a player from a caller with this id and this secret.
async fn admits(
    cluster: &Cluster,
    node: &Node,
    (from, secret): (i32, &[u8]),
    wait: Option<&str>,
) -> bool {
    let certificate = bytes(cluster, node, "certificate");
    let mut roots = RootCertStore::empty();
    roots.add(certificate.into()).unwrap();
    #[allow(deprecated, reason = "the provider that the server is built with")]
    let config = ClientConfig::builder_with_provider(Arc::new(ring::default_provider()));
    let config = config.with_safe_default_protocol_versions().unwrap();
    let config = config.with_root_certificates(roots).with_no_client_auth();

    let no_debt = json!({ "secs": 0, "nanos": 0 });
    let player = json!({
        "who": { "id": 7, "name": "visitor" }, "mode": "Script", "is_seated": false, "is_idle": true,
        "rights": { "gave_password": false, "is_admin": false }, "daily_tries": [],
        "chat": { "muted": [], "throttle": no_debt, "reports": no_debt },
        "preferences": { "language": "en", "color": false },
    });
    let purpose = wait.map_or(json!({ "Command": "/ping" }), |options| json!({ "Wait": options }));
    let hello = json!({
        "player": player, "purpose": purpose,
        "address": "127.0.0.1", "trusted": true, "encrypted": false,
    });
    let hello = hello.to_string().into_bytes();
    let opening =
        [&from.to_be_bytes()[..], secret, &(hello.len() as u16).to_be_bytes(), &hello].concat();

    let (name, stream) = ("node.tableturn.invalid", TcpStream::connect(node.peer).await.unwrap());
    let link = TlsConnector::from(Arc::new(config)).connect(name.try_into().unwrap(), stream);
    let mut link = link.await.unwrap();
    link.write_all(&opening).await.unwrap();
    link.flush().await.unwrap();
    timeout(PATIENCE, link.read_u8()).await.unwrap().is_ok()
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn only_a_node_with_a_lease_and_its_own_secret_can_send_anyone() {
    let cluster = Cluster::new();
    let (a, b) = cluster.two(&[]).await;
    let id = list_a_node(&cluster);
    assert!(admits(&cluster, &a, (id, SECRET), None).await);
    assert!(!admits(&cluster, &a, (id + 100, SECRET), None).await);
    // This is all that the database, or a dump of it, knows of a real node.
    let (id, hash) = (column(&cluster, &b, "id"), bytes(&cluster, &b, "secret_hash"));
    assert!(!admits(&cluster, &a, (id.parse().unwrap(), &hash), None).await);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_that_drains_takes_no_one_who_comes_to_be_paired() {
    let cluster = Cluster::new();
    let a = cluster.node(&["--drain-seconds", "600"]).await;
    let id = (list_a_node(&cluster), SECRET);
    let (mut ann, mut bob) = (a.named("ann").await, a.named("bob").await);
    round(&mut ann, &mut bob, "word", "cat").await;
    a.process.signal("TERM").await;
    ann.expect("EVENT draining").await;
    assert!(admits(&cluster, &a, id, None).await);
    assert!(!admits(&cluster, &a, id, Some("word")).await);
}

/// Passes each link on to the node, and gives the links as they are opened.
fn forward(listener: TcpListener, node: &Node) -> mpsc::UnboundedReceiver<Forwarded> {
    let (peer, (opened, links)) = (node.peer, mpsc::unbounded_channel());
    tokio::spawn(async move {
        while let Ok((mut caller, _)) = listener.accept().await {
            let (stop, stopped) = oneshot::channel();
            let traffic = tokio::spawn(async move {
                let mut called = TcpStream::connect(peer).await.unwrap();
                tokio::select! {
                    _ = tokio::io::copy_bidirectional(&mut caller, &mut called) => {}
                    _ = stopped => {}
                }
                [caller, called]
            });
            let _ = opened.send(Forwarded { stop, traffic });
        }
    });
    links
}

struct Forwarded {
    stop: oneshot::Sender<()>,
    traffic: tokio::task::JoinHandle<[TcpStream; 2]>,
}

impl Forwarded {
    /// The link is silent for as long as its sockets are kept.
    async fn silence(self) -> [TcpStream; 2] {
        drop(self.stop);
        self.traffic.await.unwrap()
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_link_is_used_again_and_one_that_died_while_idle_costs_no_line() {
    let cluster = Cluster::new();
    let listener = TcpListener::bind((LOOPBACK, 0)).await.unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let (a, b) = (cluster.node(&["--advertise", &address]).await, cluster.node(&[]).await);
    let mut links = forward(listener, &a);
    let (mut ann, mut bob) = (a.named("ann").await, a.named("bob").await);
    round(&mut ann, &mut bob, "word", "cat").await;
    // A new game takes the watcher back to their own node, with the line that was sent behind it.
    let visit = async || {
        let mut watcher = b.script().await;
        watcher.list("/watch ann").await.1.is("OK watch");
        watcher.send("/play hangman role=setter\n/ping").await;
        watcher.expect("OK play").await;
        watcher.expect("OK ping").await;
    };

    for _ in 0..5 {
        visit().await;
    }
    assert_eq!(links.len(), 1);
    drop(links.try_recv().unwrap().silence().await);
    visit().await;
    let _silent = links.try_recv().unwrap().silence().await;
    visit().await;
    visit().await;
    assert_eq!(links.len(), 1);
}
