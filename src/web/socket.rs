//! A WebSocket as a stream of bytes: text frames in, frames of whole lines out.

use std::io;
use std::mem;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use bytes::buf::Chain;
use bytes::{Buf, BufMut, Bytes};
use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

/// The most bytes in a client's frame, or in a message of several frames.
const MAX_MESSAGE: usize = 16 * 1024;
/// The most bytes that one write takes, and the first size of the read buffer.
const CHUNK: usize = 2 * 1024;

pub struct Socket {
    frames: WebSocket,
    /// What is left of the last frame, then the line end that it lacked.
    unread: Chain<Bytes, &'static [u8]>,
    /// The start of a line whose end has not been written yet.
    unfinished: Vec<u8>,
    /// The closing frame, until it is sent.
    farewell: Option<CloseFrame>,
}

impl Socket {
    /// Replaces the library's buffers and limits, which suit far larger messages.
    pub fn bound(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
        upgrade
            .max_frame_size(MAX_MESSAGE)
            .max_message_size(MAX_MESSAGE)
            .read_buffer_size(CHUNK)
            .write_buffer_size(0)
            .max_write_buffer_size(MAX_MESSAGE)
    }

    pub fn new(frames: WebSocket) -> Socket {
        Socket {
            frames,
            unread: Bytes::new().chain(&[][..]),
            unfinished: Vec::new(),
            farewell: Some(CloseFrame { code: close_code::NORMAL, reason: "".into() }),
        }
    }

    /// Ends the input, and has the closing frame say why.
    fn refuse(&mut self, code: u16) -> Poll<io::Result<()>> {
        if let Some(farewell) = &mut self.farewell {
            let reason = format!("Send text frames of at most {MAX_MESSAGE} bytes.");
            *farewell = CloseFrame { code, reason: reason.into() };
        }
        Poll::Ready(Ok(()))
    }

    /// Ready once the last frame has gone to the kernel, so frames never pile up here.
    fn poll_ready(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.frames.poll_ready_unpin(cx).map_err(io::Error::other)
    }

    fn send(&mut self, message: Message) -> io::Result<()> {
        self.frames.start_send_unpin(message).map_err(io::Error::other)
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        while !self.unread.has_remaining() {
            match ready!(self.frames.poll_next_unpin(cx)) {
                Some(Ok(Message::Text(text))) => {
                    let is_ended = ["\n", "\r", "\r\0"].iter().any(|end| text.ends_with(end));
                    self.unread = Bytes::from(text).chain(if is_ended { &b""[..] } else { b"\n" });
                }
                // The library answers these.
                Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_))) => {}
                Some(Ok(Message::Binary(_))) => return self.refuse(close_code::UNSUPPORTED),
                Some(Err(_)) => return self.refuse(close_code::POLICY),
                None => return Poll::Ready(Ok(())),
            }
        }
        let room = buffer.remaining();
        buffer.put((&mut self.unread).take(room));
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        ready!(self.poll_ready(cx))?;
        let chunk = &bytes[..bytes.len().min(CHUNK)];
        let Some(last) = chunk.iter().rposition(|&byte| byte == b'\n') else {
            self.unfinished.extend_from_slice(chunk);
            return Poll::Ready(Ok(chunk.len()));
        };
        let mut lines = mem::take(&mut self.unfinished);
        lines.extend_from_slice(&chunk[..=last]);
        self.send(Message::text(String::from_utf8(lines).map_err(io::Error::other)?))?;
        Poll::Ready(Ok(last + 1))
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.frames.poll_flush_unpin(cx).map_err(io::Error::other)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        ready!(self.poll_ready(cx))?;
        if let Some(farewell) = self.farewell.take() {
            self.send(Message::Close(Some(farewell)))?;
        }
        self.poll_flush(cx)
    }
}
