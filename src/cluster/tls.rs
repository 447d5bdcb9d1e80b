//! How one node proves itself to another.
//!
//! Each node makes a certificate and a secret when it starts, and puts the certificate and the
//! secret's hash in the database. The caller accepts only that certificate, and proves itself with
//! its own secret, so nothing in the database or its backups can pass for a node.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use ring::digest::{SHA256, digest};
use subtle::ConstantTimeEq;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName};
use tokio_rustls::rustls::{ClientConfig, RootCertStore, ServerConfig, version::TLS13};
use tokio_rustls::{TlsAcceptor, TlsConnector, TlsStream};

use super::members::NodeId;
use crate::net::tls::crypto;

/// The time for connecting, the handshake and the hello.
pub const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(2);

const NAME: &str = "node.tableturn.invalid";
const SECRET_BYTES: usize = 32;

#[derive(Clone)]
pub struct Credentials {
    pub certificate: Vec<u8>,
    pub secret_hash: Vec<u8>,
}

pub type Stream = Box<TlsStream<TcpStream>>;
pub type Secret = [u8; SECRET_BYTES];

/// This node's side of the links that others open.
pub struct Acceptor {
    acceptor: TlsAcceptor,
    pub credentials: Credentials,
    pub secret: Secret,
}

impl Acceptor {
    pub fn new() -> io::Result<Acceptor> {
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
        Ok(Acceptor { acceptor: Arc::new(config).into(), credentials, secret })
    }

    /// Opens TLS, and gives the number of the node that the caller claims to be, and its secret.
    pub async fn accept(&self, stream: TcpStream) -> io::Result<(Stream, NodeId, Secret)> {
        let (mut stream, mut secret) = (self.acceptor.accept(stream).await?, [0; SECRET_BYTES]);
        let caller = stream.read_i32().await?;
        stream.read_exact(&mut secret).await?;
        Ok((Box::new(stream.into()), caller, secret))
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

pub async fn connect(
    address: &str,
    to: &Credentials,
    from: NodeId,
    secret: &Secret,
) -> io::Result<Stream> {
    let mut roots = RootCertStore::empty();
    let certificate = CertificateDer::from_slice(&to.certificate);
    roots.add(certificate).map_err(io::Error::other)?;
    let config = ClientConfig::builder_with_provider(crypto()).with_protocol_versions(&[&TLS13]);
    let config =
        config.map_err(io::Error::other)?.with_root_certificates(roots).with_no_client_auth();
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    let name = ServerName::try_from(NAME).map_err(io::Error::other)?;
    let mut stream = TlsConnector::from(Arc::new(config)).connect(name, stream).await?;
    stream.write_all(&[&from.to_be_bytes()[..], secret].concat()).await?;
    stream.flush().await?;
    Ok(Box::new(stream.into()))
}
