//! A panic, a peer that vanishes, and a shutdown that clients do not help with.

use tokio::io::{AsyncWriteExt, join, split};
use tokio::time::{Instant, sleep};
use tokio_util::io::InspectReader;

use super::{raw, seconds};
use crate::support::{Host, LOOPBACK, Peer, pair, set};

/// A script whose stream panics, inside the actor that reads it, at the line `boom`.
async fn booby_trapped(host: &Host) -> Peer {
    let (ours, theirs) = tokio::io::duplex(4096);
    let (reader, writer) = split(theirs);
    let reader = InspectReader::new(reader, |bytes| assert_ne!(bytes, b"boom\n", "on purpose"));
    host.server.attach(join(reader, writer), LOOPBACK);
    Peer::on_paused_clock(ours).into_script().await
}

#[tokio::test(start_paused = true)]
async fn a_panic_in_a_table_ends_that_round_alone() {
    let host = Host::in_memory(|_| ());
    let (_other_setter, mut other_guesser) = host.round("word", "cat").await;
    let (mut setter, mut guesser) = (host.script().await, booby_trapped(&host).await);
    pair(&mut setter, &mut guesser, "word").await;
    set(&mut setter, &mut guesser, "fireball").await;

    let mut watcher = host.script().await;
    watcher.ask("/watch 2").await.is("OK watch");

    guesser.send("boom").await;
    for peer in [&mut setter, &mut guesser, &mut watcher] {
        peer.expect("EVENT over result=abandoned cause=failure").await;
    }
    setter.ask("/status").await.is("OK status connections=5 tables=1");
    other_guesser.ask("cat").await.is("OK guess solved=yes");
    pair(&mut setter, &mut guesser, "word").await;
}

#[tokio::test(start_paused = true)]
async fn a_panic_in_a_session_leaves_nothing_behind() {
    let host = Host::in_memory(|_| ());
    let mut peer = booby_trapped(&host).await;
    peer.ask("/name ann").await.is("OK name");
    peer.ask("/play word").await.is("OK play");
    peer.send("boom").await;
    peer.expect_end().await;
    host.named("ann").await.ask("/status").await.is("OK status connections=1 waiting=0");
}

#[tokio::test(start_paused = true)]
async fn a_shutdown_does_not_wait_for_a_client_that_does_not_read() {
    let host = Host::in_memory(|_| ());
    let mut deaf = raw(&host, 64);
    deaf.write_all(b"/help\n").await.unwrap();
    let mut other = host.script().await;
    sleep(seconds(1)).await;

    let start = Instant::now();
    host.server.shutdown().await;
    assert!(start.elapsed() < seconds(2), "the database may need the other three seconds");
    other.expect("BYE shutdown").await;
}

/// The kernel's table of sockets shows which timer each has running, and for how long.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_silent_connection_is_probed_within_a_minute() {
    const KEEPALIVE_TIMER: &str = "02:";
    let host = Host::start().await;
    let _peer = host.script().await;
    let local = format!("0100007F:{:04X}", host.address().port());
    let hundredths = crate::operating::eventually(|| {
        let sockets = std::fs::read_to_string("/proc/net/tcp").unwrap();
        sockets.lines().find_map(|socket| {
            let columns: Vec<_> = socket.split_whitespace().collect();
            let left = columns[5].strip_prefix(KEEPALIVE_TIMER).filter(|_| columns[1] == local)?;
            u32::from_str_radix(left, 16).ok()
        })
    });
    assert!(hundredths.await <= 60 * 100);
}
