//! The protocol over a WebSocket.

use std::time::Duration;

use tableturn::web::serve_page;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::{Client, listen};
use crate::support::Host;

const MAX_MESSAGE: usize = 16 * 1024;

/// A short frame with this first byte. Its mask is zero, which leaves the payload as it is.
fn frame(first: u8, payload: &[u8]) -> Vec<u8> {
    [&[first, 0x80 | payload.len() as u8, 0, 0, 0, 0], payload].concat()
}

#[tokio::test]
async fn a_websocket_plays_a_tcp_client_with_several_lines_in_a_frame() {
    let host = Host::start().await;
    let mut guesser = Client::script(listen(&host, serve_page).await).await;
    let mut setter = host.script().await;
    setter.ask("/play word").await.is("OK play");
    guesser.send("/play word").await;
    setter.expect("EVENT paired").await;
    setter.ask("café").await.is("OK secret");
    guesser.text_until("EVENT start").await;

    guesser.send("care\r\n/ping\ncafé").await;
    for pattern in ["OK guess exact=3", "OK ping", "OK guess solved=yes", "EVENT over secret=café"]
    {
        guesser.expect(pattern).await;
    }
    setter.skip_to("EVENT over result=solved").await;
}

#[tokio::test]
async fn a_person_gets_prose_and_prompts_as_text() {
    let host = Host::start().await;
    let mut person = Client::open(listen(&host, serve_page).await, None).await.unwrap();
    // A blank line after any of these would be Enter, which waits for a word game.
    for frame in ["/mode text\n", "/mode text\r", "/mode text\r\0"] {
        person.send(frame).await;
    }
    person.send("/mode script\n/status\n/mode text").await;
    assert!(person.text_until("OK mode").await.contains("mastermind"));
    person.expect("OK status waiting=0").await;

    person.send("/play word vs=computer role=setter").await;
    person.text_until("Type your secret").await;
    person.send("cat").await;
    // The wipe starts a line, like all else.
    assert!(person.text().await.starts_with("\x1b8"));
}

#[tokio::test]
async fn a_long_line_is_refused_and_the_next_works() {
    let host = Host::start().await;
    let mut client = Client::script(listen(&host, serve_page).await).await;
    client.send("x".repeat(MAX_MESSAGE)).await;
    client.send("/ping").await;
    client.expect("ERR line-too-long").await;
    client.expect("OK ping").await;
}

#[tokio::test]
async fn binary_frames_and_large_messages_close_the_socket() {
    let host = Host::start().await;
    let address = listen(&host, serve_page).await;

    let mut client = Client::script(address).await;
    client.send(Message::binary("/ping\n")).await;
    client.expect_close(CloseCode::Unsupported).await;

    let mut client = Client::script(address).await;
    client.send("x".repeat(MAX_MESSAGE + 1)).await;
    client.expect_close(CloseCode::Policy).await;

    let mut client = Client::script(address).await;
    for data in [Data::Text, Data::Continue] {
        let part = Frame::message("x".repeat(MAX_MESSAGE - 1), OpCode::Data(data), false);
        client.send(Message::Frame(part)).await;
    }
    client.expect_close(CloseCode::Policy).await;
}

#[tokio::test]
async fn a_client_that_does_not_read_is_not_read_from_and_loses_nothing() {
    let host = Host::start().await;
    let mut client = Client::script(listen(&host, serve_page).await).await;
    // The replies are several times what the kernel will buffer.
    let asks = 2500;
    client.send("/help\n".repeat(asks) + "/play").await;
    let mut other = host.script().await;
    for _ in 0..asks {
        other.ask("/status").await.is("OK status waiting=0");
    }
    let mut answered = 0;
    while answered < asks {
        answered += usize::from(client.text().await == "OK help");
    }
    client.expect("OK play").await;
}

#[tokio::test]
async fn only_the_servers_own_page_may_open_a_websocket() {
    let host = Host::start().await;
    let address = listen(&host, serve_page).await;
    for own in [format!("http://{address}"), format!("https://{address}")] {
        Client::open(address, Some(&own)).await.unwrap().text_until("mastermind").await;
    }
    let longer = format!("http://{address}.example");
    for other in ["http://example.com", "http://127.0.0.1", "null", "", &longer] {
        let opened = Client::open(address, Some(other)).await;
        assert!(matches!(opened, Err(Error::Http(reply)) if reply.status() == 403), "{other}");
    }
}

#[tokio::test]
async fn websockets_count_as_connections_and_are_told_of_a_shutdown() {
    let host = Host::start_with(|config| config.max_connections = 1).await;
    let address = listen(&host, serve_page).await;
    let mut first = Client::script(address).await;
    let mut second = Client::open(address, None).await.unwrap();
    second.expect("BYE full").await;
    second.expect_close(CloseCode::Normal).await;

    host.server.shutdown().await;
    first.expect("BYE shutdown").await;
    first.expect_close(CloseCode::Normal).await;
}

#[tokio::test]
async fn closing_a_websocket_is_a_drop() {
    let host = Host::start().await;
    let mut client = Client::script(listen(&host, serve_page).await).await;
    let mut other = host.script().await;
    other.send("/play").await;
    client.send("/play").await;
    other.skip_to("EVENT paired").await;
    client.send(Message::Close(None)).await;
    other.expect("EVENT away").await;
    while !client.frame().await.is_close() {}
}

#[tokio::test]
async fn a_close_code_names_what_was_wrong() {
    let host = Host::start().await;
    let address = listen(&host, serve_page).await;
    let long_ping = [&[0x89, 0xfe, 0, 126][..], &[0; 130]].concat();
    for (case, bytes, code) in [
        ("not UTF-8", frame(0x81, b"caf\xe9"), 1007),
        ("cut in mid-letter", [frame(0x01, b"caf"), frame(0x80, b"\xc3")].concat(), 1007),
        ("a reason that is not UTF-8", frame(0x88, b"\x03\xe8\xff"), 1007),
        ("unmasked", b"\x81\x02hi".to_vec(), 1002),
        ("a reserved bit", frame(0xc1, b"hi"), 1002),
        ("a reserved opcode", frame(0x83, b""), 1002),
        ("nothing to continue", frame(0x80, b"hi"), 1002),
        ("a message within a message", [frame(0x01, b"a"), frame(0x81, b"b")].concat(), 1002),
        ("a ping in parts", frame(0x09, b""), 1002),
        ("a long ping", long_ping, 1002),
        ("half a close code", frame(0x88, b"\x03"), 1002),
        ("a reserved close code", frame(0x88, b"\x03\xed"), 1002),
        ("the largest length", [&[0x81][..], &[0xff; 13]].concat(), 1008),
    ] {
        let mut client = Client::script(address).await;
        client.send_raw(&[frame(0x81, b"/ping"), bytes].concat()).await;
        client.expect("OK ping").await;
        let Message::Close(Some(close)) = client.frame().await else { panic!("{case}") };
        assert_eq!(u16::from(close.code), code, "{case}");
    }
}

#[tokio::test]
async fn a_message_may_come_in_parts_with_pings_between_and_a_close_is_echoed() {
    let host = Host::start().await;
    let mut client = Client::script(listen(&host, serve_page).await).await;
    // The cut is within a no-break space.
    client.send_raw(&[frame(0x01, b"/ping\xc2"), frame(0x89, b"there?")].concat()).await;
    assert_eq!(client.frame().await, Message::Pong("there?".into()));
    for byte in frame(0x80, b"\xa0") {
        client.send_raw(&[byte]).await;
        tokio::task::yield_now().await;
    }
    client.expect("OK ping").await;
    client
        .send(Message::Close(Some(CloseFrame { code: CloseCode::Away, reason: "".into() })))
        .await;
    client.expect_close(CloseCode::Away).await;
}

#[tokio::test]
async fn frames_that_make_no_line_are_metered() {
    let host =
        Host::start_with(|config| (config.rate_limit, config.trust) = (20, Vec::new())).await;
    let address = listen(&host, serve_page).await;
    let flood = async |start: Vec<u8>, idle: Vec<u8>, last: u8| {
        let (began, mut client) = (Instant::now(), Client::script(address).await);
        // A burst is 80 KiB, and the rest takes a second.
        let flood = idle.repeat(101 * 1024 / idle.len());
        client.send_raw(&[start, flood, frame(last, b"/ping")].concat()).await;
        while !client.frame().await.is_text() {}
        assert!(began.elapsed() >= Duration::from_secs(1), "{idle:?}");
    };
    tokio::join!(
        flood(Vec::new(), frame(0x89, &[0; 100]), 0x81),
        flood(Vec::new(), frame(0x8a, b""), 0x81),
        flood(frame(0x01, b""), frame(0x00, b""), 0x80),
    );
}

#[tokio::test]
async fn a_quiet_socket_is_pinged_and_its_pongs_do_not_keep_it_from_being_idle() {
    let host = Host::start().await;
    let mut client = Client::script(listen(&host, serve_page).await).await;
    // Proxies commonly allow a minute of silence.
    for _ in 0..45 {
        for _ in 0..2 {
            tokio::time::pause();
            tokio::time::advance(Duration::from_millis(20_100)).await;
            tokio::time::resume();
            tokio::task::yield_now().await;
        }
        // The answer to this comes after all that the time has brought.
        client.send_raw(&frame(0x89, b"")).await;
        let mut pings = 0;
        loop {
            match client.any_frame().await {
                Message::Ping(_) => pings += 1,
                Message::Pong(_) => break,
                bye => return assert!(bye.to_text().unwrap().starts_with("BYE idle"), "{bye}"),
            }
        }
        assert!(pings > 0);
    }
    panic!("it was never found idle");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_memory_for_a_large_frame_is_given_back() {
    let folder = tempfile::tempdir().unwrap();
    let flags = ["--web", "127.0.0.1:0", "--threads", "1"];
    let mut process = crate::support::Process::start(folder.path(), &flags).await;
    let address = process.announced("web on ").await.parse().unwrap();
    let resident = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with("RssAnon:")).unwrap();
        1024 * line.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap()
    };
    let mut clients = Vec::new();
    for _ in 0..200 {
        clients.push(Client::script(address).await);
    }
    let before = resident();
    for client in &mut clients {
        client.send("x".repeat(MAX_MESSAGE)).await;
        client.expect("ERR line-too-long").await;
    }
    let each = resident().saturating_sub(before) / clients.len();
    assert!(each < MAX_MESSAGE / 4, "{each} bytes were kept");
}
