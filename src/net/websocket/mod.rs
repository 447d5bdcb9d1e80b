//! A WebSocket as a stream of bytes: text frames in, frames of whole lines out.

mod frames;

use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;
use std::{io, mem};

use bytes::{Buf, BufMut, Bytes, BytesMut};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::time::{Instant, Sleep, sleep};
use tokio_util::io::poll_read_buf;
use tungstenite::protocol::frame::coding::{Control, Data, OpCode};

use self::frames::{Close, Reader, Received};

/// The most bytes that one write takes, and the room that is made for one read.
const CHUNK: usize = 1024;
/// A client with this many bytes of pongs unsent is not read from.
const BACK_PRESSURE: usize = 8 * 1024;
/// A ping follows each such time in which nothing was sent, so there is at most twice this much
/// silence. Proxies commonly cut a connection after a minute of it.
const PING: Duration = Duration::from_secs(20);

/// While it is idle, it holds no buffer.
pub struct WebSocket<S> {
    stream: S,
    received: BytesMut,
    reader: Reader,
    /// What is left of the last message, with the line end that it may have lacked.
    unread: Bytes,
    /// The start of a line whose end has not been written yet.
    unfinished: Vec<u8>,
    unsent: Vec<u8>,
    ping: Pin<Box<Sleep>>,
    is_quiet: bool,
    state: State,
}

#[derive(Clone, Copy)]
enum State {
    Open,
    /// The input has ended, and the closing frame will say why.
    Ending(Close),
    Closed,
}

impl<S: AsyncRead + AsyncWrite + Unpin> WebSocket<S> {
    /// `received` is what came right behind the handshake.
    pub fn new(stream: S, received: &[u8]) -> Self {
        WebSocket {
            stream,
            received: received.into(),
            reader: Reader::default(),
            unread: Bytes::new(),
            unfinished: Vec::new(),
            unsent: Vec::new(),
            ping: Box::pin(sleep(PING)),
            is_quiet: true,
            state: State::Open,
        }
    }

    /// The next message, as lines. It is empty at the end of the input.
    fn poll_message(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<Bytes>> {
        while let State::Open = self.state {
            match self.reader.read(&mut self.received) {
                Some(Received::Text(mut text)) => {
                    if !["\n", "\r", "\r\0"].iter().any(|end| text.ends_with(end)) {
                        text.push('\n');
                    }
                    return Poll::Ready(Ok(text.into()));
                }
                Some(Received::Ping(payload)) => {
                    frames::write(OpCode::Control(Control::Pong), &payload, &mut self.unsent);
                }
                Some(Received::End(close)) => self.state = State::Ending(close),
                None if ready!(self.poll_receive(cx))? == 0 => break,
                None => {}
            }
        }
        Poll::Ready(Ok(Bytes::new()))
    }

    fn poll_receive(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<usize>> {
        self.ping_if_quiet(cx);
        if self.poll_send(cx)?.is_pending() && self.unsent.len() >= BACK_PRESSURE {
            return Poll::Pending;
        }
        self.received.reserve(CHUNK);
        let read = poll_read_buf(Pin::new(&mut self.stream), cx, &mut self.received);
        if self.received.is_empty() {
            self.received = BytesMut::new();
        }
        read
    }

    fn ping_if_quiet(&mut self, cx: &mut Context<'_>) {
        while self.ping.as_mut().poll(cx).is_ready() {
            if mem::replace(&mut self.is_quiet, true) && self.unsent.is_empty() {
                frames::write(OpCode::Control(Control::Ping), &[], &mut self.unsent);
            }
            self.ping.as_mut().reset(Instant::now() + PING);
        }
    }

    /// Ready once all frames have gone to the kernel.
    fn poll_send(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        while !self.unsent.is_empty() {
            match ready!(Pin::new(&mut self.stream).poll_write(cx, &self.unsent))? {
                0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
                written => drop(self.unsent.drain(..written)),
            }
        }
        self.unsent = Vec::new();
        Poll::Ready(Ok(()))
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin> AsyncRead for WebSocket<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        if let State::Closed = self.state {
            // What still comes is read only to be dropped, lest it reset the connection.
            return Pin::new(&mut self.stream).poll_read(cx, buffer);
        }
        if self.unread.is_empty() {
            self.unread = ready!(self.poll_message(cx))?;
        }
        let room = buffer.remaining();
        buffer.put((&mut self.unread).take(room));
        if self.unread.is_empty() {
            self.unread = Bytes::new();
        }
        Poll::Ready(Ok(()))
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin> AsyncWrite for WebSocket<S> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        // Frames never pile up here.
        ready!(self.poll_send(cx))?;
        let chunk = &bytes[..bytes.len().min(2 * CHUNK)];
        let Some(last) = chunk.iter().rposition(|&byte| byte == b'\n') else {
            self.unfinished.extend_from_slice(chunk);
            return Poll::Ready(Ok(chunk.len()));
        };
        let mut lines = mem::take(&mut self.unfinished);
        lines.extend_from_slice(&chunk[..=last]);
        frames::write(OpCode::Data(Data::Text), &lines, &mut self.unsent);
        self.is_quiet = false;
        Poll::Ready(Ok(last + 1))
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        ready!(self.poll_send(cx))?;
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        match mem::replace(&mut self.state, State::Closed) {
            State::Open => Close::NORMAL.write(&mut self.unsent),
            State::Ending(close) => close.write(&mut self.unsent),
            State::Closed => {}
        }
        ready!(self.poll_send(cx))?;
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use tokio::io::{AsyncReadExt, AsyncWriteExt, duplex};
    use tungstenite::protocol::frame::Frame;

    use super::*;

    #[tokio::test]
    async fn a_client_that_takes_no_pongs_is_not_read_from() {
        let (mut client, stream) = duplex(CHUNK);
        let (mut socket, mut ping) = (WebSocket::new(stream, &[]), Vec::new());
        let mut frame = Frame::ping(vec![0; 125]);
        frame.header_mut().mask = Some([0; 4]);
        frame.format(&mut ping).unwrap();
        let taken = (0..1000).take_while(|_| {
            assert!(tokio::task::unconstrained(socket.read(&mut [0])).now_or_never().is_none());
            tokio::task::unconstrained(client.write_all(&ping)).now_or_never().is_some()
        });
        assert!(taken.count() < 100);
    }
}
