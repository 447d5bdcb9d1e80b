//! Who is taken to be the client: behind X-Forwarded-For, and behind a PROXY header.

use std::net::SocketAddr;
use std::time::Duration;

use tableturn::server::{Config, Server};
use tableturn::web::serve_page;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Error;

use super::{assert_mentions, complaint, serve};
use crate::support::{ADMIN_PASSWORD, Host, PATIENCE, Peer, Process};
use crate::web::{Client, connect_from, figure, listen};

/// Loopback is a proxy, and any other address gets one connection.
fn behind_proxy(config: &mut Config) {
    (config.proxies, config.per_address) = (vec!["127.0.0.1".parse().unwrap()], 1);
}

fn version_1(client: &str) -> Vec<u8> {
    format!("PROXY TCP4 {client} 127.0.0.1 5000 4000\r\n").into_bytes()
}

/// With `tls`, it has the field in which a proxy says that the client came over TLS.
fn version_2(client: [u8; 4], tls: bool) -> Vec<u8> {
    let field: &[u8] = if tls { b"\x20\0\x05\x01\0\0\0\0" } else { b"" };
    let body = [&client[..], &[127, 0, 0, 1, 19, 136, 15, 160], field].concat();
    [&b"\r\n\r\n\0\r\nQUIT\n\x21\x11\0"[..], &[body.len() as u8], &body].concat()
}

async fn sending(address: SocketAddr, bytes: &[u8]) -> Peer {
    let mut peer = Peer::new(TcpStream::connect(address).await.unwrap());
    peer.send_bytes(bytes).await;
    peer
}

async fn expect_closed_unserved(mut stream: TcpStream) {
    let read = tokio::time::timeout(PATIENCE, stream.read(&mut [0; 64])).await.unwrap();
    assert!(matches!(read, Ok(0) | Err(_)), "it was served");
}

#[tokio::test]
async fn a_proxy_header_names_the_client_whose_limits_hold() {
    let host = Host::start_with(behind_proxy).await;
    let address = listen(&host, Server::listen_proxied).await;
    let mut first =
        sending(address, &[version_1("192.0.2.1"), b"/mode script\n".to_vec()].concat()).await;
    first.text_until("OK mode").await;
    first.ask("/register ann password").await.is("OK register encrypted=no");
    sending(address, &version_2([192, 0, 2, 1], false)).await.expect("BYE full").await;
    assert_eq!(figure(&host, "refusals_total{limit=\"per-address\"}").await, 1.0);

    let mut second = sending(address, &version_2([192, 0, 2, 2], true)).await.into_script().await;
    assert!(!second.ask("/register bob password").await.is("OK register").has("encrypted"));
    // A health check names no one.
    sending(address, b"PROXY UNKNOWN\r\n").await.into_script().await;
}

#[tokio::test]
async fn a_stranger_and_a_missing_wrong_or_late_header_are_closed() {
    let strict =
        Host::start_with(|config| config.proxies = vec!["10.0.0.0/8".parse().unwrap()]).await;
    let host = Host::start_with(behind_proxy).await;
    let endless = [&b"PROXY TCP4 "[..], &[b'1'; 4096]].concat();
    let endless_unknown = [&b"PROXY UNKNOWN "[..], &[b'1'; 4096]].concat();
    for (host, bytes) in [
        (&strict, version_1("10.0.0.1")),
        (&host, b"/mode script\n".to_vec()),
        (&host, version_1("192.0.2.300")),
        (&host, endless),
        (&host, endless_unknown),
    ] {
        let mut stream =
            TcpStream::connect(listen(host, Server::listen_proxied).await).await.unwrap();
        let _ = stream.write_all(&bytes).await;
        expect_closed_unserved(stream).await;
    }

    let address = listen(&host, Server::listen_proxied).await;
    let silent = TcpStream::connect(address).await.unwrap();
    sending(address, &version_1("192.0.2.1")).await.into_script().await;
    tokio::time::pause();
    tokio::time::advance(Duration::from_secs(11)).await;
    tokio::time::resume();
    expect_closed_unserved(silent).await;
    assert_eq!(figure(&host, "closes_total{reason=\"handshake\"}").await, 5.0);
}

async fn forwarded(address: SocketAddr, chain: &str, scheme: &str) -> Result<Client, Error> {
    Client::open_with(address, &[("x-forwarded-for", chain), ("x-forwarded-proto", scheme)]).await
}

#[tokio::test]
async fn a_proxy_names_the_client_of_a_websocket_and_a_client_cannot_forge_that() {
    let host = Host::start_with(behind_proxy).await;
    let address = listen(&host, serve_page).await;
    let mut clients = Vec::new();
    for (chain, scheme, name) in [("192.0.2.1", "http", "ann"), ("192.0.2.2", "https", "bob")] {
        let mut client = forwarded(address, chain, scheme).await.unwrap();
        client.send(format!("/mode script\n/register {name} password")).await;
        let said = client.text_until("OK register").await;
        assert_eq!(said.contains("encrypted=no"), scheme == "http", "{said}");
        clients.push(client);
    }
    let forged = forwarded(address, "127.0.0.1, 192.0.2.9, 192.0.2.1", "http").await;
    forged.unwrap().expect("BYE full").await;
    let garbled = forwarded(address, "nobody", "http").await;
    assert!(matches!(garbled, Err(Error::Http(reply)) if reply.status() == 400));
}

#[tokio::test]
async fn the_rate_behind_a_trusted_proxy_is_the_clients() {
    let host =
        Host::start_with(|config| (config.rate_limit, ()) = (20, behind_proxy(config))).await;
    let began = tokio::time::Instant::now();
    let mut client = forwarded(listen(&host, serve_page).await, "192.0.2.1", "http").await.unwrap();
    // Pongs make no line. A burst is 80 KiB, and the rest takes a second.
    client.send_raw(&[0x8a, 0x80, 0, 0, 0, 0].repeat(101 * 1024 / 6)).await;
    client.send("/mode script").await;
    client.text_until("OK mode").await;
    assert!(began.elapsed() >= Duration::from_secs(1));
}

#[tokio::test]
async fn from_anyone_else_the_header_is_ignored() {
    let host =
        Host::start_with(|config| (config.trust, config.per_address) = (Vec::new(), 1)).await;
    let address = listen(&host, serve_page).await;
    let mut first = forwarded(address, "nobody", "https").await.unwrap();
    first.text_until("Welcome").await;
    forwarded(address, "192.0.2.2", "https").await.unwrap().expect("BYE full").await;
}

#[tokio::test]
async fn visitors_of_a_proxy_that_was_not_named_are_one_stranger_and_the_log_says_so_once() {
    let dir = tempfile::tempdir().unwrap();
    let mut server =
        Process::start(dir.path(), &["--web", "127.0.0.1:0", "--per-address", "1"]).await;
    let address = server.announced("web on ").await.parse().unwrap();
    let mut first = forwarded(address, "192.0.2.1", "https").await.unwrap();
    first.send("/mode script\n/register ann password").await;
    assert_mentions(&first.text_until("ERR denied").await, &["not encrypted"]);
    forwarded(address, "192.0.2.2", "https").await.unwrap().expect("BYE full").await;
    Client::open_with(address, &[]).await.unwrap().text_until("Welcome").await;

    drop(first);
    let log = String::from_utf8(server.stop("TERM").await.stderr).unwrap();
    assert_eq!(log.matches("--proxy does not name").count(), 1, "{log}");
}

#[tokio::test]
async fn a_forwarding_header_is_no_way_round_a_ban() {
    let host = Host::start().await;
    let address = listen(&host, serve_page).await;
    let mut admin = host.script().await;
    admin.ask(&format!("/admin {ADMIN_PASSWORD}")).await.is("OK admin");
    admin.ask("/ban 127.0.0.2").await.is("OK ban");
    let stream = connect_from([127, 0, 0, 2].into(), address).await;
    let client = Client::over(stream, address, &[("x-forwarded-for", "192.0.2.1")]).await;
    client.unwrap().expect("BYE banned").await;
}

#[tokio::test(start_paused = true)]
#[ignore = "hashes 200 passwords"]
async fn the_allowance_of_accounts_grows_with_that_of_connections() {
    let host = Host::in_memory(|config| (config.per_address, config.rate_limit) = (65, 0));
    let mut peer = host.connect_from([192, 0, 2, 1].into(), 4096).into_script().await;
    for number in 0..200 {
        peer.ask(&format!("/register p{number} password")).await.is("OK register");
        peer.ask("/logout").await.is("OK logout");
    }
    peer.ask("/register last password").await.is("ERR slow-down");
}

#[tokio::test]
async fn wrong_flags_are_refused_with_their_cause() {
    let dir = tempfile::tempdir().unwrap();
    let cases: [(&[&str], &str); 6] = [
        (&["--proxy-listen", "127.0.0.1:0"], "--proxy <CIDR>"),
        (&["--proxy", "nginx"], "a network such as"),
        (&["--per-address", "0"], "--per-address"),
        (&["--https", "127.0.0.1:0"], "--tls-cert"),
        (&["--tls-cert", "a.pem", "--tls-key", "b.pem"], "--https"),
        (&["--log-format", "xml"], "text, json"),
    ];
    for (flags, cause) in cases {
        assert_mentions(&complaint(serve(dir.path()).args(flags)).await, &[cause]);
    }
}
