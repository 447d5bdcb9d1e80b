//! The link between two nodes, which carries one player.
//!
//! It is TLS. Each node makes a certificate and a secret when it starts, and puts them in the
//! database: the caller accepts only that certificate, and proves itself with that secret. After a
//! [`Hello`] the link is the player's own connection, lines up and messages down, but for the
//! signals that the host puts among the messages.

use std::io;
use std::net::IpAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::net::TcpStream;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName};
use tokio_rustls::rustls::{ClientConfig, RootCertStore, ServerConfig, version::TLS13};
use tokio_rustls::{TlsAcceptor, TlsConnector, TlsStream};
use tokio_util::sync::{CancellationToken, WaitForCancellationFutureOwned};

use crate::protocol::{Input, MAX_LINE};
use crate::server::peers::NodeId;
use crate::server::player::Traveller;
use crate::server::transport::crypto;

/// Rises when nodes of two releases could no longer work together.
pub const VERSION: i32 = 3;
/// The time for connecting, the handshake and the hello.
pub const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(2);

const NAME: &str = "node.tableturn.invalid";
const SECRET_BYTES: usize = 32;

#[derive(Clone)]
pub struct Credentials {
    pub certificate: Vec<u8>,
    pub secret: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub struct Hello {
    pub from: NodeId,
    pub traveller: Traveller,
    pub address: IpAddr,
    pub trusted: bool,
    pub encrypted: bool,
    /// The options of a wait that goes on here. Otherwise the first line is why the player came.
    pub wait: Option<String>,
}

/// Writes an input so that it is decoded as the same again. Telnet's business stays at the socket.
pub fn encode(input: &Input, out: &mut impl bytes::BufMut) {
    match input {
        Input::Line(line) => out.put_slice(line.as_bytes()),
        Input::TooLong => out.put_bytes(b'x', MAX_LINE + 1),
        Input::BadEncoding => out.put_u8(0xc3),
        Input::Interrupt => return out.put_u8(0x03),
        Input::Quit => return out.put_u8(0x04),
        Input::Refusal(_) | Input::AreYouThere | Input::Flood | Input::Http => return,
    }
    out.put_u8(b'\n');
}

/// This node's side of the links that others open.
pub struct PeerAcceptor {
    acceptor: TlsAcceptor,
    pub credentials: Credentials,
}

impl PeerAcceptor {
    pub fn new() -> io::Result<PeerAcceptor> {
        // With the default, P-384, a handshake takes several milliseconds.
        let key = rcgen::KeyPair::generate_for(&rcgen::PKCS_ED25519).map_err(io::Error::other)?;
        let params = rcgen::CertificateParams::new([NAME.to_owned()]).map_err(io::Error::other)?;
        let certificate = params.self_signed(&key).map_err(io::Error::other)?.der().clone();
        let key = PrivateKeyDer::Pkcs8(key.serialize_der().into());
        let config =
            ServerConfig::builder_with_provider(crypto()).with_protocol_versions(&[&TLS13]);
        let config = config.map_err(io::Error::other)?.with_no_client_auth();
        let mut config =
            config.with_single_cert(vec![certificate.clone()], key).map_err(io::Error::other)?;
        config.send_tls13_tickets = 0;
        let secret = rand::random::<[u8; SECRET_BYTES]>().to_vec();
        let credentials = Credentials { certificate: certificate.to_vec(), secret };
        Ok(PeerAcceptor { acceptor: Arc::new(config).into(), credentials })
    }

    /// Nothing is parsed before the secret has been checked.
    pub async fn admit(&self, stream: TcpStream) -> io::Result<(TlsStream<TcpStream>, Hello)> {
        let (mut stream, mut secret) = (self.acceptor.accept(stream).await?, [0; SECRET_BYTES]);
        stream.read_exact(&mut secret).await?;
        if !bool::from(secret.ct_eq(&self.credentials.secret[..])) {
            return Err(io::Error::other("it is not one of the nodes"));
        }
        let mut hello = vec![0; stream.read_u16().await?.into()];
        stream.read_exact(&mut hello).await?;
        Ok((stream.into(), serde_json::from_slice(&hello)?))
    }
}

pub async fn connect(
    address: &str,
    to: &Credentials,
    hello: &Hello,
) -> io::Result<TlsStream<TcpStream>> {
    let mut roots = RootCertStore::empty();
    roots.add(CertificateDer::from_slice(&to.certificate)).map_err(io::Error::other)?;
    let config = ClientConfig::builder_with_provider(crypto()).with_protocol_versions(&[&TLS13]);
    let config =
        config.map_err(io::Error::other)?.with_root_certificates(roots).with_no_client_auth();
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    let name = ServerName::try_from(NAME).map_err(io::Error::other)?;
    let mut stream = TlsConnector::from(Arc::new(config)).connect(name, stream).await?;
    let hello = serde_json::to_vec(hello)?;
    let length = u16::try_from(hello.len()).map_err(io::Error::other)?.to_be_bytes();
    stream.write_all(&[&to.secret[..], &length, &hello].concat()).await?;
    stream.flush().await?;
    Ok(stream.into())
}

/// A link that fails once the node at its other end has lost its lease. A frozen node closes nothing.
pub struct LeasedStream {
    stream: TlsStream<TcpStream>,
    gone: Pin<Box<WaitForCancellationFutureOwned>>,
}

impl LeasedStream {
    pub fn new(stream: TlsStream<TcpStream>, gone: CancellationToken) -> LeasedStream {
        LeasedStream { stream, gone: Box::pin(gone.cancelled_owned()) }
    }

    fn unless_gone<T>(
        &mut self,
        io: Poll<io::Result<T>>,
        cx: &mut Context<'_>,
    ) -> Poll<io::Result<T>> {
        match io {
            Poll::Pending => {
                self.gone.as_mut().poll(cx).map(|()| Err(io::ErrorKind::TimedOut.into()))
            }
            ready => ready,
        }
    }
}

impl AsyncRead for LeasedStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let read = Pin::new(&mut self.stream).poll_read(cx, buffer);
        self.unless_gone(read, cx)
    }
}

impl AsyncWrite for LeasedStream {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write(cx, bytes);
        self.unless_gone(written, cx)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        let flushed = Pin::new(&mut self.stream).poll_flush(cx);
        self.unless_gone(flushed, cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}
