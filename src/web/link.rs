//! What HTTP runs over: TCP itself, or TLS.

use std::future::ready;
use std::io;

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio_rustls::server::TlsStream;

use crate::server::{Metered, Tls};

pub type Tcp = Metered<TcpStream>;

pub trait Link: Clone + Send + Sync + 'static {
    type Stream: AsyncRead + AsyncWrite + Unpin + Send + 'static;
    const IS_ENCRYPTED: bool;

    fn open(&self, tcp: Tcp) -> impl Future<Output = io::Result<Self::Stream>> + Send;

    fn tcp(stream: &mut Self::Stream) -> &mut Tcp;
}

#[derive(Clone)]
pub struct Plain;

impl Link for Plain {
    type Stream = Tcp;
    const IS_ENCRYPTED: bool = false;

    fn open(&self, tcp: Tcp) -> impl Future<Output = io::Result<Tcp>> + Send {
        ready(Ok(tcp))
    }

    fn tcp(stream: &mut Tcp) -> &mut Tcp {
        stream
    }
}

#[derive(Clone)]
pub struct Secure(pub Tls);

impl Link for Secure {
    type Stream = TlsStream<Tcp>;
    const IS_ENCRYPTED: bool = true;

    fn open(&self, tcp: Tcp) -> impl Future<Output = io::Result<Self::Stream>> + Send {
        self.0.acceptor().accept(tcp)
    }

    fn tcp(stream: &mut Self::Stream) -> &mut Tcp {
        stream.get_mut().0
    }
}
