//! The public client, against a scripted peer and against the real server.

use futures_util::FutureExt;
use tableturn::client::{Client, Error, Kind, MAX_HELD_LINES, MAX_LINE_BYTES};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, DuplexStream, duplex};

use crate::support::Host;

/// A client in script mode, and the other end of its stream, which has already sent `lines`.
async fn hearing(lines: &str) -> (Client<DuplexStream>, DuplexStream) {
    let (near, mut far) = duplex(4 << 20);
    let greeting = "Welcome.\r\nOK then\r\n\r\nOK mode mode=script proto=1 name=guest1\r\n";
    far.write_all(format!("{greeting}{lines}").as_bytes()).await.unwrap();
    (Client::over(near).await.unwrap(), far)
}

async fn refusal_at_the_door(greeting: &str) -> Error {
    let (near, mut far) = duplex(4096);
    far.write_all(greeting.as_bytes()).await.unwrap();
    drop(far);
    Client::over(near).await.unwrap_err()
}

#[tokio::test]
async fn a_request_takes_its_own_answer_and_keeps_the_rest() {
    let others = ["ROW help text=a", "OK help", "EVENT say text=hi"];
    let lines = format!("{}\r\nROW who name=ada\r\nOK who\r\n", others.join("\r\n"));
    let (mut client, _far) = hearing(&lines).await;
    client.queue("/help").unwrap();
    let reply = client.request("/who").await.unwrap();
    assert_eq!(reply.line.as_str(), "OK who");
    assert_eq!(reply.rows.iter().map(|row| row.get("name")).collect::<Vec<_>>(), [Some("ada")]);
    for kept in others {
        assert_eq!(client.next_line().await.unwrap().as_str(), kept);
    }
}

#[tokio::test]
async fn a_refusal_leaves_the_client_good_and_a_goodbye_is_named() {
    let (mut client, _far) = hearing("ERR not-now message=No.\r\nOK ping\r\nBYE idle\r\n").await;
    let refused = client.request("/again").await;
    assert!(matches!(refused, Err(Error::Refused(line)) if line.name() == "not-now"));
    assert!(client.request("/ping").await.unwrap().line.is(Kind::Ok, "ping"));
    assert!(matches!(client.event("start").await, Err(Error::Bye(line)) if line.name() == "idle"));
}

#[tokio::test]
async fn a_full_server_and_a_stranger_are_told_apart() {
    let full = refusal_at_the_door("BYE full message=\"No room.\"\r\n").await;
    assert!(matches!(&full, Error::Bye(line) if line.get("message") == Some("No room.")), "{full}");
    assert!(matches!(refusal_at_the_door(&"250 hi\r\n".repeat(300)).await, Error::NotTableturn));
    assert!(matches!(refusal_at_the_door("").await, Error::Closed));
}

#[tokio::test]
async fn text_that_is_not_one_line_is_not_sent() {
    let (mut client, mut far) = hearing("").await;
    for text in ["/say a\n/quit", "/say a\r/quit", " "] {
        assert!(matches!(client.send(text).await, Err(Error::NotOneLine)), "{text:?}");
    }
    client.send("/ping").await.unwrap();
    drop(client);
    let mut sent = String::new();
    far.read_to_string(&mut sent).await.unwrap();
    assert_eq!(sent, "/mode script\n/ping\n");
}

#[tokio::test]
async fn a_cancelled_wait_loses_nothing_and_half_a_line_is_no_line() {
    let (mut client, mut far) = hearing("EVENT start len").await;
    assert!(client.next_line().now_or_never().is_none());
    far.write_all(b"gth=8\r\nEVENT over guesses=1").await.unwrap();
    drop(far);
    assert_eq!(client.next_line().await.unwrap().get("length"), Some("8"));
    assert!(matches!(client.next_line().await, Err(Error::Closed)));
}

#[tokio::test]
async fn what_a_server_can_make_it_hold_is_bounded() {
    let (mut client, _) = hearing(&"x".repeat(MAX_LINE_BYTES)).await;
    assert!(matches!(client.next_line().await, Err(Error::LineTooLong)));
    let (mut client, _) = hearing(&"ROW a\r\nEVENT b\r\n".repeat(MAX_HELD_LINES / 2 + 1)).await;
    assert!(matches!(client.request("/who").await, Err(Error::TooManyLines)));
}

#[tokio::test]
async fn a_batch_larger_than_the_stream_holds_does_not_deadlock() {
    let (near, far) = duplex(64);
    tokio::spawn(async move {
        let mut lines = BufReader::new(far).lines();
        while let Ok(Some(line)) = lines.next_line().await {
            let reply = format!("OK {}\r\n", &line[1..5]);
            lines.get_mut().write_all(reply.as_bytes()).await.unwrap();
        }
    });
    let mut client = Client::over(near).await.unwrap();
    (0..500).for_each(|_| client.queue("/ping").unwrap());
    for _ in 0..500 {
        assert!(client.next_line().await.unwrap().is(Kind::Ok, "ping"));
    }
}

#[tokio::test]
async fn two_clients_play_a_round_on_the_real_server_and_a_third_finds_it_full() -> Result<(), Error>
{
    let host = Host::start_with(|config| config.max_connections = 2).await;
    let mut setter = Client::connect(host.address()).await?;
    let mut guesser = Client::connect(host.address()).await?;
    let third = Client::connect(host.address()).await;
    assert!(matches!(&third, Err(Error::Bye(line)) if line.name() == "full"), "{third:?}");

    setter.request("/play hangman").await?;
    guesser.request("/play hangman").await?;
    setter.event("paired").await?;
    setter.request("it's on").await?;
    assert_eq!(guesser.event("start").await?.get("mask"), Some("__'_ __"));
    assert_eq!(guesser.request("o").await?.get("mask"), Some("__'_ o_"));
    assert!(
        matches!(guesser.request("o").await, Err(Error::Refused(line)) if line.name() == "repeat")
    );
    assert_eq!(guesser.request("it's on").await?.get("solved"), Some("yes"));
    assert_eq!(guesser.request("/history").await?.rows.len(), 2);
    assert_eq!(guesser.event("over").await?.get("secret"), Some("it's on"));
    Ok(())
}
