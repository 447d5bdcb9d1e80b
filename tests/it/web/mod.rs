//! The HTTP side: the page's files, the WebSocket, and the figures.

mod http;
mod sockets;

use std::net::{IpAddr, SocketAddr};

use futures_util::{SinkExt, StreamExt};
use tableturn::server::Server;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async};

use crate::support::{Host, LOOPBACK, PATIENCE, Said};

pub async fn listen(host: &Host, serve: fn(&Server, TcpListener)) -> SocketAddr {
    let listener = TcpListener::bind((LOOPBACK, 0)).await.unwrap();
    let address = listener.local_addr().unwrap();
    serve(&host.server, listener);
    address
}

pub async fn connect_from(source: IpAddr, address: SocketAddr) -> TcpStream {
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

pub async fn get(address: SocketAddr, path: &str) -> String {
    get_over(TcpStream::connect(address).await.unwrap(), path).await
}

/// The value of one series, named without its prefix.
pub async fn figure_at(metrics: SocketAddr, series: &str) -> f64 {
    let (figures, start) = (get(metrics, "/metrics").await, format!("{series} "));
    let value =
        figures.lines().find_map(|line| line.trim_start_matches("tableturn_").strip_prefix(&start));
    value.unwrap_or_else(|| panic!("no {series} in {figures}")).parse().unwrap()
}

pub async fn figure(host: &Host, series: &str) -> f64 {
    figure_at(listen(host, tableturn::web::serve_metrics).await, series).await
}

pub trait Stream: AsyncRead + AsyncWrite + Unpin {}

impl<S: AsyncRead + AsyncWrite + Unpin> Stream for S {}

/// A WebSocket client, which checks that each frame holds whole lines.
pub struct Client {
    frames: WebSocketStream<Box<dyn Stream>>,
    lines: std::vec::IntoIter<String>,
}

impl Client {
    async fn open(address: SocketAddr, origin: Option<&str>) -> Result<Client, Error> {
        Client::open_with(address, origin.map(|origin| ("origin", origin)).as_slice()).await
    }

    pub async fn open_with(
        address: SocketAddr,
        headers: &[(&'static str, &str)],
    ) -> Result<Client, Error> {
        Client::over(TcpStream::connect(address).await?, address, headers).await
    }

    pub async fn over(
        stream: impl Stream + 'static,
        address: SocketAddr,
        headers: &[(&'static str, &str)],
    ) -> Result<Client, Error> {
        let mut request = format!("ws://{address}/ws").into_client_request()?;
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let (frames, _) = client_async(request, Box::new(stream) as Box<dyn Stream>).await?;
        Ok(Client { frames, lines: Vec::new().into_iter() })
    }

    async fn script(address: SocketAddr) -> Client {
        let mut client = Client::open(address, None).await.unwrap();
        client.send("/mode script").await;
        client.text_until("OK mode").await;
        client
    }

    pub async fn send(&mut self, message: impl Into<Message>) {
        self.frames.send(message.into()).await.unwrap();
    }

    async fn any_frame(&mut self) -> Message {
        timeout(PATIENCE, self.frames.next()).await.expect("no frame came").unwrap().unwrap()
    }

    /// The next frame but for pings, which the library answers.
    async fn frame(&mut self) -> Message {
        loop {
            match self.any_frame().await {
                Message::Ping(_) => {}
                frame => return frame,
            }
        }
    }

    pub async fn send_raw(&mut self, bytes: &[u8]) {
        self.frames.get_mut().write_all(bytes).await.unwrap();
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

    pub async fn text_until(&mut self, needle: &str) -> String {
        let mut seen = String::new();
        while !seen.contains(needle) {
            seen += &self.text().await;
        }
        seen
    }

    pub async fn expect(&mut self, pattern: &str) {
        Said::parse(&self.text().await).is(pattern);
    }

    async fn expect_close(&mut self, code: CloseCode) {
        let frame = self.frame().await;
        assert!(matches!(&frame, Message::Close(Some(close)) if close.code == code), "{frame:?}");
    }
}
