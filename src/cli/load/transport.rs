//! A target as it is typed, and a stream of lines to it over TCP, TLS or a WebSocket.

use std::fmt;
use std::io;
use std::net::{SocketAddr, ToSocketAddrs};
use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use futures_util::{SinkExt, StreamExt, TryStreamExt, future, stream};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};
use tokio_util::io::{CopyToBytes, SinkWriter, StreamReader};
use tungstenite::http::Uri;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Bytes, Message};

/// A WebSocket's buffers are 128 KiB each by default, which thousands of connections cannot spare.
const WEBSOCKET_BUFFER: usize = 4096;

pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send + Sync {}

impl<S: AsyncRead + AsyncWrite + Unpin + Send + Sync> Stream for S {}

pub struct Target {
    /// As it is reported.
    name: String,
    address: SocketAddr,
    tls: Option<(TlsConnector, ServerName<'static>)>,
    /// The URL that the handshake of a WebSocket asks for.
    websocket: Option<String>,
}

impl Target {
    /// Reads `HOST:PORT`, or a URL that begins with `tcp://`, `tls://`, `ws://` or `wss://`.
    pub fn parse(text: &str) -> anyhow::Result<Target> {
        let (scheme, rest) = text.split_once("://").unwrap_or(("tcp", text));
        let (is_tls, usual_port) = match &*scheme.to_ascii_lowercase() {
            "tcp" => (false, None),
            "tls" => (true, None),
            "ws" => (false, Some(80)),
            "wss" => (true, Some(443)),
            "http" | "https" => bail!("the page's players come by ws:// or wss://"),
            _ => bail!("give HOST:PORT, or begin with tls://, ws:// or wss://"),
        };
        let url: Uri = format!("tcp://{rest}").parse().context("give HOST:PORT")?;
        let host = url.host().unwrap_or_default().trim_matches(['[', ']']);
        let port = url.port_u16().or(usual_port).context("give HOST:PORT")?;
        let address = (host, port).to_socket_addrs()?.next().context("the name has no address")?;
        let tls = match is_tls {
            true => Some((connector()?, ServerName::try_from(host.to_owned())?)),
            false => None,
        };
        let websocket = usual_port.map(|_| match url.path() {
            "/" => format!("ws://{}/ws", rest.trim_end_matches('/')),
            _ => format!("ws://{rest}"),
        });
        let is_plain = tls.is_none() && websocket.is_none();
        let name = if is_plain { address.to_string() } else { text.to_owned() };
        Ok(Target { name, address, tls, websocket })
    }

    pub async fn open(&self) -> io::Result<Box<dyn Stream>> {
        let tcp = TcpStream::connect(self.address).await?;
        tcp.set_nodelay(true)?;
        // A close that leaves the port in TIME_WAIT would starve the next large run of ports.
        tcp.set_zero_linger()?;
        let stream: Box<dyn Stream> = match &self.tls {
            Some((connector, name)) => {
                Box::new(connector.connect(name.clone(), tcp).await.map_err(tls_failure)?)
            }
            None => Box::new(tcp),
        };
        match &self.websocket {
            Some(url) => websocket(url, stream).await,
            None => Ok(stream),
        }
    }
}

impl fmt::Debug for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// It trusts what the system does, or else the certificates that `SSL_CERT_FILE` names.
fn connector() -> anyhow::Result<TlsConnector> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    ensure!(!roots.is_empty(), "no certificate is trusted here; name one in SSL_CERT_FILE");
    #[allow(deprecated, reason = "the provider that the server's own TLS is built with")]
    let config = ClientConfig::builder_with_provider(Arc::new(ring::default_provider()));
    let config = config.with_safe_default_protocol_versions()?.with_root_certificates(roots);
    Ok(Arc::new(config.with_no_client_auth()).into())
}

fn tls_failure(error: io::Error) -> io::Error {
    let advice = match error.get_ref().and_then(|cause| cause.downcast_ref()) {
        Some(tokio_rustls::rustls::Error::InvalidCertificate(_)) => {
            "to trust a certificate of your own, name its file in SSL_CERT_FILE"
        }
        _ => "check that this port speaks TLS",
    };
    io::Error::other(format!("TLS failed: {error}; {advice}"))
}

/// Each line goes out as a message of its own, as the page sends it.
async fn websocket(url: &str, stream: Box<dyn Stream>) -> io::Result<Box<dyn Stream>> {
    let config = WebSocketConfig::default()
        .read_buffer_size(WEBSOCKET_BUFFER)
        .write_buffer_size(WEBSOCKET_BUFFER);
    let opened = tokio_tungstenite::client_async_with_config(url, stream, Some(config)).await;
    let failed = |error| io::Error::other(format!("no WebSocket opened: {error}"));
    let (sink, messages) = opened.map_err(failed)?.0.split();
    let texts =
        messages.map_err(io::Error::other).try_filter(|message| future::ready(message.is_text()));
    let sink = sink.sink_map_err(io::Error::other).with_flat_map(|lines: Bytes| {
        let lines = String::from_utf8_lossy(&lines);
        stream::iter(Vec::from_iter(lines.lines().map(|line| Ok(Message::text(line)))))
    });
    let reader = StreamReader::new(texts.map_ok(Message::into_data));
    Ok(Box::new(tokio::io::join(reader, SinkWriter::new(CopyToBytes::new(sink)))))
}
