//! The link between two nodes, which carries one player.
//!
//! It is TLS. Each node makes a certificate and a secret when it starts, and puts the certificate
//! and the secret's hash in the database. The caller accepts only that certificate, and proves itself
//! with its own secret, so nothing in the database or its backups can pass for a node. After a
//! [`Hello`] the link is the player's own connection, lines up and messages down, but for the
//! signals that the host puts among the messages.

use std::io;
use std::net::IpAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::net::TcpStream;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName};
use tokio_rustls::rustls::{ClientConfig, RootCertStore, ServerConfig, version::TLS13};
use tokio_rustls::{TlsAcceptor, TlsConnector, TlsStream};
use tokio_util::sync::{CancellationToken, WaitForCancellationFutureOwned};

use crate::net::crypto;
use crate::protocol::{Input, MAX_LINE};
use crate::server::peers::NodeId;
use crate::server::player::Traveller;

/// Rises when nodes of two releases could no longer work together.
pub const VERSION: i32 = 3;
/// The time for connecting, the handshake and the hello.
pub const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(2);

const NAME: &str = "node.tableturn.invalid";
const SECRET_BYTES: usize = 32;

#[derive(Clone)]
pub struct Credentials {
    pub certificate: Vec<u8>,
    pub secret_hash: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub struct Hello {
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

pub type Secret = [u8; SECRET_BYTES];

/// This node's side of the links that others open.
pub struct PeerAcceptor {
    acceptor: TlsAcceptor,
    pub credentials: Credentials,
    pub secret: Secret,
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
        let secret = rand::random();
        let credentials =
            Credentials { certificate: certificate.to_vec(), secret_hash: hash(&secret) };
        Ok(PeerAcceptor { acceptor: Arc::new(config).into(), credentials, secret })
    }

    /// Opens TLS, and gives the number of the node that the caller claims to be, and its secret.
    pub async fn accept(
        &self,
        stream: TcpStream,
    ) -> io::Result<(TlsStream<TcpStream>, NodeId, Secret)> {
        let (mut stream, mut secret) = (self.acceptor.accept(stream).await?, [0; SECRET_BYTES]);
        let caller = stream.read_i32().await?;
        stream.read_exact(&mut secret).await?;
        Ok((stream.into(), caller, secret))
    }
}

impl Credentials {
    pub fn has_secret(&self, secret: &Secret) -> bool {
        hash(secret).ct_eq(&self.secret_hash).into()
    }
}

fn hash(secret: &Secret) -> Vec<u8> {
    digest(&SHA256, secret).as_ref().to_vec()
}

/// This is read only once the caller's secret has been checked.
pub async fn read_hello(stream: &mut TlsStream<TcpStream>) -> io::Result<Hello> {
    let mut hello = vec![0; stream.read_u16().await?.into()];
    stream.read_exact(&mut hello).await?;
    Ok(serde_json::from_slice(&hello)?)
}

pub async fn connect(
    address: &str,
    to: &Credentials,
    from: NodeId,
    secret: &Secret,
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
    stream.write_all(&[&from.to_be_bytes()[..], secret, &length, &hello].concat()).await?;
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
