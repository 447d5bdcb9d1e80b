//! Clients that read slowly, or not at all.

use tokio::io::AsyncWriteExt;
use tokio::time::{Instant, sleep, timeout};

use super::{raw, seconds, seconds_since};
use crate::support::{Host, LOOPBACK, Peer, pair, set};

/// Less than two lines.
const TINY: usize = 64;

fn host() -> Host {
    Host::in_memory(|config| (config.max_guesses, config.turn_time) = (20_000, seconds(0)))
}

async fn narrow(host: &Host) -> Peer {
    host.connect_from(LOOPBACK, TINY).into_script().await
}

/// A round whose setter has next to no buffer.
async fn round_with_narrow_setter(host: &Host) -> (Peer, Peer) {
    let (mut setter, mut guesser) = (narrow(host).await, host.script().await);
    pair(&mut setter, &mut guesser, "word").await;
    set(&mut setter, &mut guesser, "fireball").await;
    (setter, guesser)
}

async fn guess(guesser: &mut Peer, times: usize) {
    for _ in 0..times {
        guesser.ask("factions").await.is("OK guess");
    }
}

/// Makes a hundred guesses at once, which both players read.
async fn guess_a_hundred(setter: &mut Peer, guesser: &mut Peer) {
    guesser.send_bytes(&b"factions\n".repeat(100)).await;
    for _ in 0..100 {
        assert!(guesser.text().await.unwrap().starts_with("OK guess"));
        assert!(setter.text().await.unwrap().starts_with("EVENT guess"));
    }
}

#[tokio::test(start_paused = true)]
async fn who_sends_without_reading_is_held_up_and_loses_nothing() {
    let host = host();
    let mut stream = raw(&host, 600);
    stream.write_all(b"/mode script\n").await.unwrap();
    let (lines, mut sent) = (b"/ping\n".repeat(10_000), 0);
    while let Ok(written) = timeout(seconds(600), stream.write(&lines[sent..])).await {
        sent += written.unwrap();
        assert!(sent < 16 * 1024, "the server reads on");
    }

    let mut peer = Peer::on_paused_clock(stream);
    peer.text_until("OK mode").await;
    for _ in 0..sent / b"/ping\n".len() {
        peer.expect("OK ping").await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_player_with_64_kib_unsent_is_dropped_without_being_waited_for() {
    let host = host();
    let (_setter, mut guesser) = round_with_narrow_setter(&host).await;
    let (start, mut unsent) = (Instant::now(), 0);
    loop {
        let said = guesser.ask("factions").await;
        if said.matches("EVENT away") {
            break;
        }
        unsent += said.is("OK guess").to_string().replace("OK", "EVENT").len() + 2;
        assert!(unsent < 65 * 1024, "the setter is still there");
    }
    assert!(unsent > 64 * 1024, "dropped at {unsent} bytes");
    guesser.expect("OK guess").await;
    assert!(start.elapsed().is_zero());
}

#[tokio::test(start_paused = true)]
async fn a_player_who_takes_nothing_for_ten_seconds_is_dropped_and_told() {
    let host = host();
    let (mut setter, mut guesser) = round_with_narrow_setter(&host).await;
    let start = Instant::now();
    guess(&mut guesser, 5).await;
    sleep(seconds(6)).await;
    guess(&mut guesser, 5).await;
    guesser.expect("EVENT away").await;
    assert_eq!(seconds_since(start), 10);
    setter.skip_to("BYE slow").await;
    setter.expect_end().await;
}

#[tokio::test(start_paused = true)]
async fn a_player_who_reads_slowly_but_steadily_stays() {
    let host = host();
    let (mut setter, mut guesser) = round_with_narrow_setter(&host).await;
    guess(&mut guesser, 50).await;
    for n in 1..=50 {
        sleep(seconds(4)).await;
        setter.expect(&format!("EVENT guess n={n}")).await;
    }
    guesser.expect_nothing().await;
}

#[tokio::test(start_paused = true)]
async fn a_watcher_who_does_not_read_is_dropped_by_either_limit() {
    for (hundreds, wait) in [(1, 11), (15, 0)] {
        let host = host();
        let (mut setter, mut guesser) = host.round("word", "fireball").await;
        let mut watcher = narrow(&host).await;
        watcher.ask("/watch 1").await.is("OK watch");
        let start = Instant::now();
        for _ in 0..hundreds {
            guess_a_hundred(&mut setter, &mut guesser).await;
        }
        assert!(start.elapsed().is_zero());
        sleep(seconds(wait)).await;
        watcher.skip_to("BYE slow").await;
        guesser.ask("fireball").await.is("OK guess solved=yes");
    }
}

#[tokio::test(start_paused = true)]
async fn a_history_far_over_the_unsent_limit_arrives_whole() {
    let host = host();
    let (mut setter, mut guesser) = host.round("word", "fireball").await;
    for _ in 0..100 {
        guess_a_hundred(&mut setter, &mut guesser).await;
    }
    guesser.send("/history").await;
    sleep(seconds(60)).await;
    setter.ask("/say meanwhile").await.is("OK say");
    for n in 1..=10_000 {
        assert!(guesser.text().await.unwrap().starts_with(&format!("ROW history n={n} ")));
    }
    guesser.expect("OK history count=10000").await;
    guesser.expect("EVENT say text=meanwhile").await;

    let (rows, reply) = narrow(&host).await.list("/watch 1").await;
    reply.is("OK watch");
    assert_eq!(rows.len(), 10_000);
}

#[tokio::test(start_paused = true)]
async fn a_history_that_a_shutdown_cuts_short_gets_no_ok() {
    let host = host();
    let (mut setter, mut guesser) = round_with_narrow_setter(&host).await;
    for _ in 0..5 {
        guess_a_hundred(&mut setter, &mut guesser).await;
    }
    setter.ask("/history").await.is("ROW history n=1");
    let ((), rest) = tokio::join!(host.server.shutdown(), setter.text_to_end());
    assert!(rest.lines().last().unwrap().starts_with("BYE shutdown"));
    assert_eq!(rest.contains("OK history"), rest.contains("ROW history n=500 "));
}

#[tokio::test(start_paused = true)]
async fn a_slow_reader_who_half_closes_still_gets_every_reply() {
    let mut peer = narrow(&host()).await;
    peer.send_bytes(&b"/status\n".repeat(20)).await;
    peer.half_close().await;
    for _ in 0..20 {
        sleep(seconds(4)).await;
        peer.expect("OK status").await;
    }
    peer.expect_end().await;
}
