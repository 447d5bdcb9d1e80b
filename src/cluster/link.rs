//! A link between two nodes, which carries one player at a time.
//!
//! A player's stay on a link begins with a [`Hello`]. From then on the link is that player's
//! connection: their lines go up, and messages come down, with [`Signal`]s among them. Each side
//! ends the stay with one byte and leaves the stream open, so the next player needs no handshake.

use std::io;
use std::net::IpAddr;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use bytes::BufMut;
use serde::{Deserialize, Serialize};
use tokio::io::{AsyncBufRead, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::sync::oneshot;
use tokio_util::sync::{CancellationToken, WaitForCancellationFutureOwned};

use super::owed::Progress;
use super::player::PlayerState;
use super::tls::Stream;
use super::transfer::{Purpose, Transfer};
use crate::net::Connection;
use crate::protocol::{Frame, MAX_LINE};

/// Ends one side of a stay. Like [`Signal::MARK`], it is neither in UTF-8 nor a telnet command.
const END: u8 = 0xc0;

#[derive(Serialize, Deserialize)]
pub struct Hello {
    pub player: PlayerState,
    pub address: IpAddr,
    pub trusted: bool,
    pub encrypted: bool,
    pub purpose: Purpose,
}

/// What the node that has a player tells the one that has their socket.
#[derive(Serialize, Deserialize)]
pub enum Signal {
    Player(Box<PlayerState>),
    Progress(Progress),
    /// The player is to go on. All that follows is their own input, sent back unserved.
    Transfer(Transfer),
    /// The connection is over. A stay that ends without this, or a transfer, was lost.
    Closed,
}

impl Signal {
    /// Begins a signal, which is JSON up to the end of the line.
    pub const MARK: u8 = 0xc1;

    pub fn send(&self, connection: &mut Connection) {
        let out = connection.outbox.tail(false);
        out.put_u8(Signal::MARK);
        // Writing to memory cannot fail.
        let _ = serde_json::to_writer(out.writer(), self);
        out.put_u8(b'\n');
    }
}

/// Writes an input so that it is decoded as the same again. Telnet's business stays at the socket.
pub fn encode(input: &Frame, out: &mut impl BufMut) {
    match input {
        Frame::Line(line) => out.put_slice(line.as_bytes()),
        Frame::TooLong => out.put_bytes(b'x', MAX_LINE + 1),
        Frame::BadEncoding => out.put_u8(0xc3),
        Frame::Interrupt => return out.put_u8(0x03),
        Frame::Quit => return out.put_u8(0x04),
        Frame::Refusal(_) | Frame::AreYouThere | Frame::Flood | Frame::Http | Frame::Ssh(_) => {
            return;
        }
    }
    out.put_u8(b'\n');
}

pub async fn send_hello(stream: &mut Stream, hello: &Hello) -> io::Result<()> {
    let json = serde_json::to_vec(hello)?;
    let length = u16::try_from(json.len()).map_err(io::Error::other)?;
    stream.write_all(&[&length.to_be_bytes()[..], &json].concat()).await?;
    stream.flush().await
}

/// Asks whether an idle link still works, with a hello of no length.
pub async fn ping(stream: &mut Stream) -> io::Result<()> {
    stream.write_u16(0).await?;
    stream.flush().await?;
    stream.read_u8().await.map(drop)
}

/// Waits for the next player, and answers pings meanwhile.
pub async fn read_hello(stream: &mut Stream) -> io::Result<Hello> {
    loop {
        let mut json = vec![0; stream.read_u16().await?.into()];
        if !json.is_empty() {
            stream.read_exact(&mut json).await?;
            return Ok(serde_json::from_slice(&json)?);
        }
        stream.write_u8(0).await?;
        stream.flush().await?;
    }
}

/// One player's stay on a link. It reads and shuts down like a stream of its own.
pub struct Stay {
    /// It is taken only by `drop`.
    link: Option<(Stream, oneshot::Sender<Stream>)>,
    /// A frozen node closes nothing, so the stay fails once that node has lost its lease.
    node_gone: Pin<Box<WaitForCancellationFutureOwned>>,
    has_read_end: bool,
    has_written_end: bool,
    has_sent_end: bool,
}

impl Stay {
    /// The receiver gets the stream back when the stay is dropped, if both sides have ended it.
    pub fn begin(stream: Stream, gone: CancellationToken) -> (Stay, oneshot::Receiver<Stream>) {
        let (sender, returned) = oneshot::channel();
        let stay = Stay {
            link: Some((stream, sender)),
            node_gone: Box::pin(gone.cancelled_owned()),
            has_read_end: false,
            has_written_end: false,
            has_sent_end: false,
        };
        (stay, returned)
    }

    fn poll_stream<T>(
        &mut self,
        cx: &mut Context<'_>,
        poll: impl FnOnce(Pin<&mut Stream>, &mut Context<'_>) -> Poll<io::Result<T>>,
    ) -> Poll<io::Result<T>> {
        if let Some((stream, _)) = &mut self.link
            && let ready @ Poll::Ready(_) = poll(Pin::new(stream), cx)
        {
            return ready;
        }
        ready!(self.node_gone.as_mut().poll(cx));
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }
}

impl AsyncRead for Stay {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        if !self.has_read_end {
            // What follows the end is for the next stay, so it must be left in the stream.
            self.has_read_end = ready!(self.poll_stream(cx, |mut stream, cx| {
                let bytes = ready!(stream.as_mut().poll_fill_buf(cx))?;
                let bytes = &bytes[..bytes.len().min(buffer.remaining())];
                let end = bytes.iter().position(|&byte| byte == END);
                buffer.put_slice(&bytes[..end.unwrap_or(bytes.len())]);
                let taken = end.map_or(bytes.len(), |end| end + 1);
                stream.consume(taken);
                Poll::Ready(Ok(end.is_some()))
            }))?;
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Stay {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_stream(cx, |stream, cx| stream.poll_write(cx, bytes))
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.poll_stream(cx, |stream, cx| stream.poll_flush(cx))
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        if !self.has_written_end {
            self.has_written_end = ready!(self.as_mut().poll_write(cx, &[END]))? == 1;
        }
        ready!(self.as_mut().poll_flush(cx))?;
        self.has_sent_end = self.has_written_end;
        Poll::Ready(Ok(()))
    }
}

impl Drop for Stay {
    fn drop(&mut self) {
        if self.has_read_end
            && self.has_sent_end
            && let Some((stream, sender)) = self.link.take()
        {
            let _ = sender.send(stream);
        }
    }
}
