//! The HTTP side: the page's files, the WebSocket, and the figures.

use std::net::{IpAddr, SocketAddr};
use std::path::Path;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tableturn::server::Server;
use tableturn::web::{serve_metrics, serve_page};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async};

use crate::support::{Host, LOOPBACK, PATIENCE, Process, Said};

const MAX_MESSAGE: usize = 16 * 1024;

async fn listen(host: &Host, serve: fn(&Server, TcpListener)) -> SocketAddr {
    let listener = TcpListener::bind((LOOPBACK, 0)).await.unwrap();
    let address = listener.local_addr().unwrap();
    serve(&host.server, listener);
    address
}

async fn connect_from(source: IpAddr, address: SocketAddr) -> TcpStream {
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind((source, 0).into()).unwrap();
    socket.connect(address).await.unwrap()
}

/// All that arrives before the server closes or resets the connection.
async fn rest(mut stream: TcpStream) -> String {
    let mut bytes = Vec::new();
    let _ = timeout(PATIENCE, stream.read_to_end(&mut bytes)).await.expect("it stayed open");
    String::from_utf8(bytes).unwrap()
}

async fn get_with(mut stream: TcpStream, path: &str, headers: &str) -> String {
    let request =
        format!("GET {path} HTTP/1.1\r\nHost: localhost\r\n{headers}Connection: close\r\n\r\n");
    let _ = stream.write_all(request.as_bytes()).await;
    rest(stream).await
}

async fn get_over(stream: TcpStream, path: &str) -> String {
    get_with(stream, path, "").await
}

async fn get(address: SocketAddr, path: &str) -> String {
    get_over(TcpStream::connect(address).await.unwrap(), path).await
}

/// A WebSocket client, which checks that each frame holds whole lines.
struct Client {
    frames: WebSocketStream<TcpStream>,
    lines: std::vec::IntoIter<String>,
}

impl Client {
    async fn open(address: SocketAddr, origin: Option<&str>) -> Result<Client, Error> {
        let mut request = format!("ws://{address}/ws").into_client_request()?;
        if let Some(origin) = origin {
            request.headers_mut().insert("origin", origin.parse().unwrap());
        }
        let (frames, _) = client_async(request, TcpStream::connect(address).await?).await?;
        Ok(Client { frames, lines: Vec::new().into_iter() })
    }

    async fn script(address: SocketAddr) -> Client {
        let mut client = Client::open(address, None).await.unwrap();
        client.send("/mode script").await;
        client.text_until("OK mode").await;
        client
    }

    async fn send(&mut self, message: impl Into<Message>) {
        self.frames.send(message.into()).await.unwrap();
    }

    async fn frame(&mut self) -> Message {
        timeout(PATIENCE, self.frames.next()).await.expect("no frame came").unwrap().unwrap()
    }

    async fn text(&mut self) -> String {
        if self.lines.len() == 0 {
            let frame = self.frame().await;
            let text = frame.to_text().unwrap();
            assert!(frame.is_text() && text.ends_with("\r\n"), "{frame:?}");
            self.lines = text.lines().map(String::from).collect::<Vec<_>>().into_iter();
        }
        self.lines.next().unwrap()
    }

    async fn text_until(&mut self, needle: &str) -> String {
        let mut seen = String::new();
        while !seen.contains(needle) {
            seen += &self.text().await;
        }
        seen
    }

    async fn expect(&mut self, pattern: &str) {
        Said::parse(&self.text().await).is(pattern);
    }

    async fn expect_close(&mut self, code: CloseCode) {
        let frame = self.frame().await;
        assert!(matches!(&frame, Message::Close(Some(close)) if close.code == code), "{frame:?}");
    }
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
async fn every_file_of_the_page_is_served_under_a_strict_policy() {
    let host = Host::start().await;
    let address = listen(&host, serve_page).await;
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/web/page");
    let mut files: Vec<_> = std::fs::read_dir(&page).unwrap().collect();
    while let Some(file) = files.pop() {
        let file = file.unwrap();
        if let Ok(folder) = std::fs::read_dir(file.path()) {
            files.extend(folder);
            continue;
        }
        let path = format!("/{}", file.path().strip_prefix(&page).unwrap().display());
        let path = path.replace("index.html", "");
        let reply = get(address, &path).await;
        assert!(reply.ends_with(&std::fs::read_to_string(file.path()).unwrap()), "{path}");
        assert!(reply.contains("content-security-policy: default-src 'none';"), "{path}");
        assert!(reply.contains("x-content-type-options: nosniff"), "{path}");
    }
    for path in ["/metrics", "/../Cargo.toml"] {
        assert!(get(address, path).await.starts_with("HTTP/1.1 404"));
    }
}

/// The paths that the page links to.
async fn linked_files(address: SocketAddr) -> Vec<String> {
    let page = get(address, "/").await;
    let head = page.split("</head>").next().unwrap();
    let links = head.split(" href=\"").skip(1).chain(head.split(" src=\"").skip(1));
    links.map(|rest| format!("/{}", rest.split('"').next().unwrap())).collect()
}

#[tokio::test]
async fn the_page_is_four_files_which_are_sent_again_only_if_they_differ() {
    let host = Host::start().await;
    let address = listen(&host, serve_page).await;
    let files = linked_files(address).await;
    assert_eq!(files.len(), 3);
    for path in files.iter().map(String::as_str).chain(["/"]) {
        let reply = get(address, path).await;
        assert!(!reply.contains("\nimport ") && !reply.contains("\n@import "), "{path}");
        let tag = reply.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
        for (known, status) in [(tag, 304), (&format!("W/{tag}"), 304), ("\"older\"", 200)] {
            let stream = TcpStream::connect(address).await.unwrap();
            let reply = get_with(stream, path, &format!("If-None-Match: {known}\r\n")).await;
            assert!(reply.starts_with(&format!("HTTP/1.1 {status}")), "{path} {known}");
        }
    }
}

/// A proxy that speaks HTTP/2 to browsers opens a connection for each file, all at once.
#[tokio::test]
async fn thirty_browsers_behind_a_proxy_load_the_page_at_once() {
    let host = Host::start_with(|config| config.trust.clear()).await;
    let address = listen(&host, serve_page).await;
    let files = linked_files(address).await;
    let mut requests = Vec::new();
    for path in files.iter().map(String::as_str).chain(["/"]).flat_map(|path| [path; 30]) {
        requests.push((TcpStream::connect(address).await.unwrap(), path));
    }
    for (stream, path) in requests.into_iter().rev() {
        assert!(get_over(stream, path).await.starts_with("HTTP/1.1 200"), "{path}");
    }
}

#[tokio::test]
async fn the_flags_serve_the_figures_and_the_page() {
    let folder = tempfile::tempdir().unwrap();
    let flags = ["--metrics", "127.0.0.1:0", "--web", "127.0.0.1:0"];
    let mut process = Process::start(folder.path(), &flags).await;
    let metrics = process.announced("metrics on ").await.parse().unwrap();
    let page = process.announced("web on ").await.parse().unwrap();
    let mut player = Client::script(page).await;
    player.send("/play hangman ladder\ncat").await;
    player.text_until("EVENT over").await;

    assert!(get(metrics, "/healthz").await.starts_with("HTTP/1.1 200"));
    let figures = get(metrics, "/metrics").await;
    for line in [
        "content-type: application/openmetrics-text",
        "tableturn_connections 1\n",
        "tableturn_guesses_total 1\n",
        "tableturn_rounds_total{game=\"hangman\",result=\"solved\"} 1\n",
    ] {
        assert!(figures.contains(line), "no {line} in {figures}");
    }
}

#[tokio::test]
async fn a_large_request_head_is_refused() {
    let host = Host::start().await;
    let address = listen(&host, serve_metrics).await;
    let padded = |size| format!("/healthz?{}", "x".repeat(size));
    assert!(get(address, &padded(15 * 1024)).await.starts_with("HTTP/1.1 200"));
    assert!(get(address, &padded(17 * 1024)).await.starts_with("HTTP/1.1 431"));
}

#[tokio::test]
async fn an_unfinished_request_is_closed_in_time() {
    let host = Host::start().await;
    let address = listen(&host, serve_metrics).await;
    let mut slow = TcpStream::connect(address).await.unwrap();
    slow.write_all(b"GET /healthz HTTP/1.1\r\nHo").await.unwrap();
    // By this reply, the earlier connection has been accepted.
    get(address, "/healthz").await;
    tokio::time::pause();
    tokio::time::advance(Duration::from_secs(11)).await;
    tokio::time::resume();
    assert!(timeout(Duration::from_secs(30), rest(slow)).await.is_ok());
}

#[tokio::test]
async fn a_busy_connection_lasts_a_minute() {
    let host = Host::start().await;
    let mut stream = TcpStream::connect(listen(&host, serve_metrics).await).await.unwrap();
    let mut answered = 0;
    while answered < 100 {
        let _ = stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n").await;
        let mut reply = Vec::new();
        while !reply.ends_with(b"ok\n") && matches!(stream.read_buf(&mut reply).await, Ok(1..)) {}
        if reply.is_empty() {
            break;
        }
        answered += 1;
        tokio::time::pause();
        tokio::time::advance(Duration::from_secs(5)).await;
        tokio::time::resume();
    }
    assert!((6..=13).contains(&answered), "{answered} requests were answered");
}

/// Only Linux answers on all of 127.0.0.0/8 without being set up for it.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn idle_connections_make_way_for_new_ones() {
    let host = Host::start().await;
    rlimit::increase_nofile_limit(4096).unwrap();
    let serve_metrics: fn(&Server, TcpListener) = serve_metrics;
    for (serve, per_address) in [(serve_metrics, 8), (serve_page, 160)] {
        let address = listen(&host, serve).await;
        let from = async |last: u8| connect_from([127, 0, 0, last].into(), address).await;
        let is_served = async |stream| !get_over(stream, "/").await.is_empty();

        let bystander = from(2).await;
        let mut idle = Vec::new();
        for _ in 0..per_address {
            idle.push(from(3).await);
        }
        assert!(is_served(from(3).await).await);
        assert!(!is_served(idle.remove(0)).await, "one address kept too many");
        assert!(is_served(bystander).await);

        for last in 10..11 + per_address {
            idle.push(from(last).await);
        }
        assert!(is_served(from(4).await).await);
        assert!(!is_served(idle.remove(0)).await, "too many were kept in all");
        assert!(is_served(idle.remove(0)).await);
    }
}
