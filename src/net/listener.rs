//! Accepting TCP connections.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};
use tokio::net::{TcpListener, TcpStream};
use tracing::{debug, warn};

use super::limits::{KEEPALIVE, SOCKET_UNSENT};

/// The pause before accepting again when the process is out of file descriptors or memory.
const RETRY: Duration = Duration::from_millis(50);

/// The next connection, set up for short lines and for peers that vanish.
pub async fn accept(listener: &TcpListener) -> (TcpStream, SocketAddr) {
    let mut warned = false;
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => match tune(&stream) {
                Ok(()) => return (stream, peer),
                Err(error) => debug!(%peer, %error, "a connection ended as it was accepted"),
            },
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            Err(error) => {
                if !std::mem::replace(&mut warned, true) {
                    warn!(%error, "cannot accept connections for now");
                }
                tokio::time::sleep(RETRY).await;
            }
        }
    }
}

/// Has the system hold little for a client that does not read. It does not slow one that does.
pub fn limit_unsent(stream: &TcpStream) {
    // It fails only on a connection that has ended, and its next read says so.
    #[cfg(target_os = "linux")]
    let _ = SockRef::from(stream).set_tcp_notsent_lowat(SOCKET_UNSENT);
    #[cfg(not(target_os = "linux"))]
    let _ = (stream, SOCKET_UNSENT);
}

fn tune(stream: &TcpStream) -> std::io::Result<()> {
    stream.set_nodelay(true)?;
    // Telnet's synch marks one byte as urgent, which would otherwise be taken out of the stream.
    SockRef::from(stream).set_out_of_band_inline(true)?;
    let (silence, interval) = KEEPALIVE;
    SockRef::from(stream)
        .set_tcp_keepalive(&TcpKeepalive::new().with_time(silence).with_interval(interval))
}
