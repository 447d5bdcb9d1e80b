//! What a connection runs over, and how that is ended.

use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::time::timeout;

use super::limits::{LINGER, STALL};

/// TCP, TLS, a WebSocket, or memory.
pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send + 'static {}

impl<S: AsyncRead + AsyncWrite + Unpin + Send + 'static> Stream for S {}

/// Sends a stream's last bytes, and tells whether they went.
pub async fn write_last(stream: &mut impl Stream, mut bytes: &[u8]) -> bool {
    while !bytes.is_empty() {
        let Ok(Ok(1..)) = timeout(STALL, stream.write_buf(&mut bytes)).await else { return false };
    }
    matches!(timeout(STALL, stream.shutdown()).await, Ok(Ok(())))
}

/// Closing a socket with input unread resets it, which can cost the client our last lines.
pub async fn linger(mut stream: impl Stream) {
    let _ = timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
}
