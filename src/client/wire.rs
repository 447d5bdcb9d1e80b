//! Lines of text over a stream, both ways at once.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use bytes::{Buf, BytesMut};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_util::io::{poll_read_buf, poll_write_buf};

use super::{Error, MAX_LINE_BYTES};

/// The least room offered to a read. Small, so that one process can hold many clients.
const READ_BYTES: usize = 1024;

#[derive(Debug)]
pub(super) struct Wire<S> {
    stream: S,
    unsent: BytesMut,
    unread: BytesMut,
}

impl<S: AsyncRead + AsyncWrite + Unpin> Wire<S> {
    pub fn new(stream: S) -> Self {
        Wire { stream, unsent: BytesMut::new(), unread: BytesMut::new() }
    }

    pub fn queue(&mut self, text: &str) {
        self.unsent.extend_from_slice(text.as_bytes());
        self.unsent.extend_from_slice(b"\n");
    }

    pub fn poll_flush(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        while !self.unsent.is_empty() {
            if ready!(poll_write_buf(Pin::new(&mut self.stream), cx, &mut self.unsent))? == 0 {
                return Poll::Ready(Err(io::ErrorKind::WriteZero.into()));
            }
        }
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    /// Hands the next whole line to `read`. Writes while it waits: the server stops reading from
    /// a client that does not read, so doing one after the other could deadlock.
    pub fn poll_line<T>(
        &mut self,
        cx: &mut Context<'_>,
        read: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Poll<Result<T, Error>> {
        loop {
            let allowed = &self.unread[..self.unread.len().min(MAX_LINE_BYTES)];
            if let Some(end) = allowed.iter().position(|&byte| byte == b'\n') {
                let line = str::from_utf8(&allowed[..end]).map_err(Error::from).and_then(read);
                self.unread.advance(end + 1);
                return Poll::Ready(line);
            }
            if allowed.len() == MAX_LINE_BYTES {
                return Poll::Ready(Err(Error::LineTooLong));
            }
            // If writing fails the connection is gone, and what is left to read says why.
            let _ = self.poll_flush(cx);
            self.unread.reserve(READ_BYTES);
            if ready!(poll_read_buf(Pin::new(&mut self.stream), cx, &mut self.unread))? == 0 {
                return Poll::Ready(Err(Error::Closed));
            }
        }
    }
}
