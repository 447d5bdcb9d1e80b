//! Bytes that are no lines, or not meant for this server.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use super::raw;
use crate::support::Host;

const MEBIBYTE: usize = 1 << 20;
/// Ends any telnet negotiation or escape sequence, and then the line.
const RESET: &[u8] = b"  \xff\xf0\x07\n";

/// All that the server says to these bytes before it closes.
async fn answer_to(host: &Host, bytes: &[u8]) -> Vec<u8> {
    let (mut reader, mut writer) = tokio::io::split(raw(host, 4096));
    let mut answer = Vec::new();
    let write = async {
        writer.write_all(bytes).await.unwrap();
        writer.shutdown().await.unwrap();
    };
    tokio::join!(write, reader.read_to_end(&mut answer)).1.unwrap();
    answer
}

fn last_line(answer: &[u8]) -> String {
    String::from_utf8_lossy(answer).lines().last().unwrap().to_owned()
}

#[tokio::test(start_paused = true)]
async fn a_line_may_have_512_bytes_and_a_longer_one_costs_one_error() {
    let mut peer = Host::in_memory(|_| ()).script().await;
    peer.ask(&format!("{:512}", "/ping")).await.is("OK ping");
    for length in [513, 60_000] {
        peer.ask(&format!("{:length$}", "/ping")).await.is("ERR line-too-long");
        peer.expect_nothing().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_bad_line_in_a_round_is_not_a_guess() {
    let host = Host::in_memory(|_| ());
    let (mut setter, mut guesser) = host.round("word", "café").await;
    guesser.send_bytes(b"caf\xe9\n").await;
    guesser.expect("ERR bad-encoding").await;
    guesser.ask(&"é".repeat(257)).await.is("ERR line-too-long");
    guesser.ask("cave").await.is("OK guess n=1");
    setter.expect("EVENT guess n=1 guess=cave").await;
}

#[tokio::test(start_paused = true)]
async fn a_mebibyte_without_a_line_end_is_a_flood() {
    let mut peer = Host::in_memory(|_| ()).script().await;
    for _ in 0..2 {
        peer.ask(&"x".repeat(MEBIBYTE - 1)).await.is("ERR line-too-long");
    }
    peer.send_bytes(&vec![b'x'; MEBIBYTE]).await;
    peer.expect("BYE flood").await;
    peer.expect_end().await;
}

#[tokio::test(start_paused = true)]
async fn endless_telnet_negotiation_gets_few_replies_and_an_end() {
    let host = Host::in_memory(|_| ());
    let options = b"\xff\xfd\x01".repeat(MEBIBYTE / 3 + 1);
    let subnegotiation = [b"\xff\xfa".to_vec(), b"x\n".repeat(MEBIBYTE / 2)].concat();
    for bytes in [options, subnegotiation] {
        let answer = answer_to(&host, &[b"/mode script\n", &bytes[..]].concat()).await;
        assert!(answer.len() < 4096, "{} bytes came back", answer.len());
        assert!(last_line(&answer).contains("BYE flood"));
    }
}

#[tokio::test(start_paused = true)]
async fn after_random_bytes_the_next_line_works() {
    let host = Host::in_memory(|_| ());
    let mut rng = StdRng::seed_from_u64(1);
    for mode in ["text", "color", "plain", "script"] {
        // Ctrl-D, in either of its forms, would just quit.
        let noise = (0..30_000).map(|_| rng.random::<u8>()).filter(|byte| ![4, 236].contains(byte));
        let mut bytes = format!("/mode {mode}\n").into_bytes();
        bytes.extend(noise.chain(RESET.iter().copied()).chain(*b"/mode script\n/quit\n"));
        let answer = answer_to(&host, &bytes).await;
        assert!(answer.len() < bytes.len() * 2, "{} bytes came back", answer.len());
        assert!(last_line(&answer).starts_with("BYE quit"), "{mode}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_tls_hello_on_the_plain_port_does_no_harm() {
    let host = Host::in_memory(|_| ());
    let mut hello = Vec::with_capacity(4096);
    let (ours, mut theirs) = tokio::io::duplex(4096);
    let handshake = crate::tls::Identity::new().connect(ours);
    tokio::select! {
        _ = handshake => unreachable!("nobody answers"),
        read = theirs.read_buf(&mut hello) => assert!(read.unwrap() > 100),
    }
    assert!(answer_to(&host, &hello).await.len() < 8192);
    host.script().await.ask("/status").await.is("OK status connections=1 waiting=0 tables=0");
}

#[tokio::test(start_paused = true)]
async fn nothing_in_an_http_request_is_carried_out() {
    let host = Host::in_memory(|_| ());
    for path in ["/".to_owned(), "/x".repeat(400)] {
        let request = format!("POST {path} HTTP/1.1\r\nHost: localhost\r\n\r\n/mode script\r\n");
        let answer = String::from_utf8(answer_to(&host, request.as_bytes()).await).unwrap();
        assert!(answer.contains("not a web server") && !answer.contains("OK mode"), "{answer}");
    }
}
