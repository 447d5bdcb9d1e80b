//! What HTTP runs over: TCP itself, or TLS.

use std::io;
use std::net::IpAddr;

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio_rustls::server::TlsStream;

use crate::server::{Metered, Server, Tls, limit_unsent};

pub type Tcp = Metered<TcpStream>;

pub trait Transport: Clone + Send + Sync + 'static {
    type Stream: AsyncRead + AsyncWrite + Unpin + Send + 'static;
    const IS_ENCRYPTED: bool;

    fn open(
        self,
        server: Server,
        tcp: TcpStream,
        peer: IpAddr,
    ) -> impl Future<Output = io::Result<Self::Stream>> + Send;

    fn tcp(stream: &mut Self::Stream) -> &mut Tcp;
}

#[derive(Clone)]
pub struct Plain;

impl Transport for Plain {
    type Stream = Tcp;
    const IS_ENCRYPTED: bool = false;

    async fn open(self, server: Server, tcp: TcpStream, peer: IpAddr) -> io::Result<Tcp> {
        limit_unsent(&tcp);
        Ok(server.metered(tcp, peer))
    }

    fn tcp(stream: &mut Tcp) -> &mut Tcp {
        stream
    }
}

#[derive(Clone)]
pub struct Secure(pub Tls);

impl Transport for Secure {
    type Stream = TlsStream<Tcp>;
    const IS_ENCRYPTED: bool = true;

    async fn open(self, server: Server, tcp: TcpStream, peer: IpAddr) -> io::Result<Self::Stream> {
        limit_unsent(&tcp);
        server.shake_hands(self.0, tcp, peer).await
    }

    fn tcp(stream: &mut Self::Stream) -> &mut Tcp {
        stream.get_mut().0
    }
}
