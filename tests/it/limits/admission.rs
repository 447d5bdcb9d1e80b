//! How many may connect, and how fast they may send.

use tokio::time::{Instant, sleep};

use super::{seconds, seconds_since};
use crate::support::{Host, Peer, pair, set};

const STRANGER: &str = "192.0.2.1";

fn connect(host: &Host, address: &str) -> Peer {
    host.connect_from(address.parse().unwrap(), 64 * 1024)
}

async fn admitted(host: &Host, addresses: impl Iterator<Item = impl AsRef<str>>) -> Vec<Peer> {
    let mut peers = Vec::new();
    for address in addresses {
        peers.push(connect(host, address.as_ref()).into_script().await);
    }
    peers
}

async fn expect_refusal(host: &Host, address: &str, reason: &str) {
    let mut peer = connect(host, address);
    let bye = peer.expect("BYE full").await;
    assert!(bye.get("message").contains(reason), "{bye}");
    peer.expect_end().await;
}

/// The seconds that it takes to have 700 lines answered.
async fn time_for_700_lines(host: &Host, address: &str) -> u64 {
    let (mut peer, start) = (connect(host, address).into_script().await, Instant::now());
    peer.send_bytes(&b"/ping\n".repeat(700)).await;
    for _ in 0..700 {
        peer.skip_to("OK ping").await;
    }
    seconds_since(start)
}

#[tokio::test(start_paused = true)]
async fn lines_over_the_rate_are_read_later_and_the_opponent_does_not_notice() {
    let host = Host::in_memory(|_| ());
    let [mut setter, mut guesser] = [(); 2].map(|()| connect(&host, STRANGER));
    (setter, guesser) = (setter.into_script().await, guesser.into_script().await);
    pair(&mut setter, &mut guesser, "word").await;
    set(&mut setter, &mut guesser, "fireball").await;

    let start = Instant::now();
    setter.send_bytes(&b"/ping\n".repeat(700)).await;
    for line in 1..=700 {
        setter.skip_to("OK ping").await;
        if line == 190 {
            assert!(start.elapsed().is_zero(), "a burst is four seconds' worth");
        }
        if line % 100 == 0 {
            let asked = Instant::now();
            guesser.ask("factions").await.is("OK guess");
            assert!(asked.elapsed().is_zero());
        }
    }
    assert_eq!(seconds_since(start), (700 - 200) / 50);
}

#[tokio::test(start_paused = true)]
async fn a_script_is_told_once_that_it_is_slowed() {
    let host = Host::in_memory(|_| ());
    let mut peer = connect(&host, STRANGER).into_script().await;
    peer.send(&format!("{}/quit", "/ping\n".repeat(700))).await;
    assert_eq!(peer.text_to_end().await.matches("EVENT throttled rate=50").count(), 1);
}

#[tokio::test(start_paused = true)]
async fn the_rate_can_be_set_or_lifted() {
    for (rate, time) in [(10, 66), (0, 0)] {
        let host = Host::in_memory(|config| config.rate_limit = rate);
        assert_eq!(time_for_700_lines(&host, STRANGER).await, time);
    }
}

#[tokio::test(start_paused = true)]
async fn loopback_is_trusted_until_another_network_is() {
    let host = Host::in_memory(|_| ());
    for address in ["127.0.0.9", "::1", "::ffff:127.0.0.1"] {
        assert_eq!(time_for_700_lines(&host, address).await, 0);
        admitted(&host, [address; 65].iter()).await;
    }
    let host = Host::in_memory(|config| config.trust = vec!["192.0.2.0/24".parse().unwrap()]);
    assert_eq!(time_for_700_lines(&host, STRANGER).await, 0);
    admitted(&host, [STRANGER; 65].iter()).await;
    assert_eq!(time_for_700_lines(&host, "127.0.0.1").await, 10);
}

#[tokio::test(start_paused = true)]
async fn an_address_has_64_connections() {
    let host = Host::in_memory(|_| ());
    let mut peers = admitted(&host, [STRANGER; 64].iter()).await;
    expect_refusal(&host, STRANGER, "from your address").await;
    expect_refusal(&host, "::ffff:192.0.2.1", "from your address").await;
    let _neighbour = connect(&host, "192.0.2.2").into_script().await;

    peers.pop();
    sleep(seconds(1)).await;
    connect(&host, STRANGER).into_script().await;
}

#[tokio::test(start_paused = true)]
async fn an_ipv6_64_is_one_address() {
    let host = Host::in_memory(|_| ());
    let _peers = admitted(&host, (0..64).map(|n| format!("2001:db8:0:2:{n:x}00::{n:x}"))).await;
    expect_refusal(&host, "2001:db8:0:2:ffff::1", "from your address").await;
    connect(&host, "2001:db8:0:3::1").into_script().await;
}

#[tokio::test(start_paused = true)]
async fn a_full_server_refuses_even_the_trusted_and_plays_on() {
    let host = Host::in_memory(|config| config.max_connections = 2);
    let (setter, mut guesser) = host.round("word", "fireball").await;
    // More than are given time to read their refusal.
    let mut refused: Vec<_> = (0..300).map(|_| connect(&host, "127.0.0.1")).collect();
    for peer in &mut refused {
        peer.expect("BYE full").await;
    }
    expect_refusal(&host, STRANGER, "The server has too many").await;
    guesser.ask("fireball").await.is("OK guess solved=yes");

    drop(setter);
    sleep(seconds(1)).await;
    host.script().await;
}
