//! A stop that lets rounds finish.

use std::time::Duration;

use tempfile::tempdir;
use tokio::net::TcpStream;
use tokio::time::Instant;

use super::round;
use crate::support::{Host, Process, pair, set};
use crate::web::get;

#[tokio::test]
async fn rounds_finish_none_starts_and_the_last_ends_the_server() {
    let dir = tempdir().unwrap();
    let flags = ["--drain-seconds", "600", "--metrics", "127.0.0.1:0", "--web", "127.0.0.1:0"];
    let mut server = Process::start(dir.path(), &flags).await;
    let metrics = server.announced("metrics on ").await.parse().unwrap();
    let page: std::net::SocketAddr = server.announced("web on ").await.parse().unwrap();
    let (mut setter, mut guesser) = round(&server, "fireball").await;
    let (mut slow_setter, mut slow_guesser) = round(&server, "cat").await;
    let (mut idler, mut challenger) = (server.script().await, server.script().await);
    idler.ask("/name ida").await.is("OK name");
    challenger.ask("/challenge ida").await.is("OK challenge");
    idler.expect("EVENT challenge").await;
    let mut person = server.connect().await;
    person.text().await;

    server.signal("TERM").await;
    for peer in [&mut setter, &mut guesser, &mut slow_setter, &mut slow_guesser, &mut idler] {
        peer.expect("EVENT draining seconds=600").await;
    }
    person.text_until("will stop within 10 min").await;
    person.send("1\n1").await;
    person.text_until("no new round").await;
    assert!(get(metrics, "/healthz").await.starts_with("HTTP/1.1 503"));
    for line in
        ["/accept", "/play", "/play ladder", "/play word vs=computer length=5", "/challenge guest1"]
    {
        idler.ask(line).await.is("ERR draining");
    }
    guesser.ask("fireball").await.is("OK guess solved=yes");
    guesser.expect("EVENT over result=solved").await;
    guesser.ask("/again").await.is("ERR draining");
    for address in [server.address, page] {
        let refused = async { while TcpStream::connect(address).await.is_ok() {} };
        tokio::time::timeout(crate::support::PATIENCE, refused).await.expect("it still accepts");
    }

    slow_guesser.ask("cat").await.is("OK guess solved=yes");
    slow_guesser.skip_to("BYE shutdown").await;
    assert_eq!(server.exit_status().await.code(), Some(0));
}

#[tokio::test]
async fn a_second_signal_ends_the_wait() {
    let dir = tempdir().unwrap();
    let server = Process::start(dir.path(), &["--drain-seconds", "600"]).await;
    let (_setter, mut guesser) = round(&server, "fireball").await;
    server.signal("TERM").await;
    guesser.expect("EVENT draining").await;
    assert_eq!(server.stop("TERM").await.status.code(), Some(0));
    guesser.skip_to("BYE shutdown").await;
}

#[tokio::test(start_paused = true)]
async fn a_drain_lasts_no_longer_than_its_time() {
    let host = Host::in_memory(|_| ());
    let _players = host.round("word", "fireball").await;
    let began = Instant::now();
    host.server.drain(Duration::from_secs(90)).await;
    assert_eq!(began.elapsed().as_secs(), 90);
}

#[tokio::test]
async fn a_duel_gets_its_second_round() {
    let host = Host::start().await;
    let (mut ann, mut bob) = (host.script().await, host.script().await);
    ann.ask("/register ann password").await.is("OK register");
    bob.ask("/register bob password").await.is("OK register");
    pair(&mut ann, &mut bob, "mastermind rated").await;
    set(&mut ann, &mut bob, "GOVG").await;
    let server = host.server.clone();
    let drain = tokio::spawn(async move { server.drain(Duration::MAX).await });
    bob.expect("EVENT draining").await;
    bob.send("GOVG\nRRRR").await;
    ann.skip_to("EVENT paired round=2").await;
    ann.expect("EVENT start").await;
    assert!(!drain.is_finished());
    ann.send("RRRR").await;
    ann.skip_to("EVENT rated").await;
    drain.await.unwrap();
}
