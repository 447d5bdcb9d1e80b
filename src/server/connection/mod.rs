//! One client's stream, framed: lines in, messages out.
//!
//! Every method either returns at once or is a `poll`, so one actor can drive several connections
//! and a full socket holds up none of the others.

mod meter;
mod outbox;

use std::pin::Pin;
use std::task::{Context, Poll, ready};

use bytes::BytesMut;
use futures_util::StreamExt;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::sync::Semaphore;
use tokio::task::coop;
use tokio::time::{Sleep, sleep, timeout};
use tokio_util::codec::FramedRead;

pub use self::meter::{Meter, Metered};
use self::outbox::Outbox;
pub use self::outbox::Rows;
use super::actor::Trace;
use super::admission::Slot;
use super::limits::{LINGER, STALL, UNSENT};
use crate::protocol::{Bye, Input, LineCodec, Message, Mode, Prompt};

/// The most bytes taken from the stream at once.
const READ_SIZE: usize = 1024;

/// What a connection can run over: TCP, TLS, a WebSocket, or memory.
pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send + 'static {}

impl<S: AsyncRead + AsyncWrite + Unpin + Send + 'static> Stream for S {}

/// Why a connection ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Its input ended, or its stream failed.
    Dropped,
    Bye(Bye),
}

impl Exit {
    pub fn reason(self) -> &'static str {
        match self {
            Exit::Dropped => "dropped",
            Exit::Bye(bye) => bye.reason(),
        }
    }
}

/// Actors box the stream, so that one table can seat two kinds.
pub struct Connection<S = Box<dyn Stream>> {
    framed: FramedRead<S, LineCodec>,
    outbox: Outbox,
    meter: Option<Box<Meter>>,
    /// Input that was read before its turn.
    ahead: Option<Box<Result<Input, Exit>>>,
    stall: Option<Pin<Box<Sleep>>>,
    /// Bytes were written, and TLS or a WebSocket may still hold them.
    unflushed: bool,
    encrypted: bool,
    /// The account's password was given here; a resume token is not enough to change it.
    pub gave_password: bool,
    pub slot: Slot,
    pub trace: Trace,
}

impl<S: Stream> Connection<S> {
    pub fn new(stream: S, slot: Slot, encrypted: bool, rate_limit: u32, trace: Trace) -> Self {
        Connection {
            framed: FramedRead::with_capacity(stream, LineCodec::default(), 0),
            outbox: Outbox::new(),
            meter: Meter::new(if slot.trusted { 0 } else { rate_limit }),
            ahead: None,
            stall: None,
            unflushed: false,
            encrypted,
            gave_password: false,
            slot,
            trace,
        }
    }

    pub fn is_script(&self) -> bool {
        self.outbox.mode() == Mode::Script
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.outbox.set_mode(mode);
    }

    /// Whether what is typed here crosses a network in the clear.
    pub fn is_exposed(&self) -> bool {
        !self.encrypted && !self.slot.address.is_loopback()
    }

    /// Queues a message for the next [`flush`](Self::flush).
    pub fn send(&mut self, message: &Message) {
        self.outbox.push(message);
    }

    /// Queues a list of any length, to be rendered as the client takes it.
    pub fn send_rows(&mut self, rows: Rows) {
        self.outbox.push_rows(rows);
    }

    /// The next input. Nothing is read while the client is behind with its replies, or over its rate.
    pub fn poll_input(&mut self, cx: &mut Context<'_>) -> Poll<Result<Input, Exit>> {
        if self.outbox.is_full() {
            self.write(cx)?;
            if self.outbox.is_full() {
                return Poll::Pending;
            }
        }
        let input = match self.ahead.take() {
            Some(input) => (*input)?,
            None => ready!(self.poll_decoded(cx))?,
        };
        match input {
            Input::Refusal(bytes) => self.outbox.push_telnet(&bytes),
            // A script expects no line but the protocol's, so it gets telnet's "no operation".
            Input::AreYouThere if self.is_script() => self.outbox.push_telnet(b"\xff\xf1"),
            Input::AreYouThere => self.outbox.push_telnet(b"[Yes, tableturn is here.]\r\n"),
            _ => self.outbox.close_prompt(),
        }
        Poll::Ready(Ok(input))
    }

    /// Whether the client has sent something. It is kept for its turn, unless it is Enter alone.
    pub fn is_impatient(&mut self, cx: &mut Context<'_>) -> bool {
        if self.ahead.is_none() {
            match self.poll_decoded(cx) {
                Poll::Pending => return false,
                Poll::Ready(Ok(Input::Line(line))) if line.is_empty() => {}
                Poll::Ready(input) => self.ahead = Some(Box::new(input)),
            }
        }
        true
    }

    /// Writes as much as the stream takes now, ending with `prompt`. The task is woken for the rest.
    pub fn flush(&mut self, prompt: Option<Prompt>, cx: &mut Context<'_>) -> Result<(), Exit> {
        self.outbox.want_prompt(prompt);
        self.write(cx)
    }

    /// Says goodbye, sends what is left, and closes.
    pub async fn close(mut self, exit: Exit, lingering: &Semaphore) {
        self.outbox.cut_short();
        if let Exit::Bye(bye) = exit {
            self.outbox.push(&bye.into());
        }
        let mut stream = self.framed.into_inner();
        let goodbye = write_last(&mut stream, self.outbox.next_bytes()).await;
        drop(self.slot);
        if goodbye && let Ok(_permit) = lingering.try_acquire() {
            linger(stream).await;
        }
    }

    fn poll_decoded(&mut self, cx: &mut Context<'_>) -> Poll<Result<Input, Exit>> {
        if let Some(meter) = &mut self.meter {
            ready!(meter.poll_allowed(cx));
        }
        // Lines that are already in the buffer count against the task's turn too.
        let budget = ready!(coop::poll_proceed(cx));
        let buffer = self.framed.read_buffer_mut();
        if buffer.is_empty() {
            buffer.reserve(READ_SIZE);
        }
        let Poll::Ready(input) = self.framed.poll_next_unpin(cx) else {
            // The codec has taken every byte, and an idle connection holds no buffer.
            *self.framed.read_buffer_mut() = BytesMut::new();
            return Poll::Pending;
        };
        budget.made_progress();
        if let Some(meter) = &mut self.meter {
            meter.count();
        }
        Poll::Ready(input.and_then(Result::ok).ok_or(Exit::Dropped))
    }

    fn write(&mut self, cx: &mut Context<'_>) -> Result<(), Exit> {
        match self.poll_write_all(cx) {
            Poll::Ready(result) => result,
            Poll::Pending if self.is_slow(cx) => Err(Exit::Bye(Bye::Slow)),
            Poll::Pending => Ok(()),
        }
    }

    fn poll_write_all(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), Exit>> {
        let mut stream = Pin::new(self.framed.get_mut());
        while let bytes @ [_, ..] = self.outbox.next_bytes() {
            match ready!(stream.as_mut().poll_write(cx, bytes)) {
                Ok(0) | Err(_) => return Poll::Ready(Err(Exit::Dropped)),
                Ok(written) => self.outbox.advance(written),
            }
            (self.stall, self.unflushed) = (None, true);
        }
        if self.unflushed {
            ready!(stream.poll_flush(cx)).map_err(|_| Exit::Dropped)?;
            self.unflushed = false;
        }
        Poll::Ready(Ok(()))
    }

    /// A client that is only behind with its own replies is not slow: it is just not read from.
    fn is_slow(&mut self, cx: &mut Context<'_>) -> bool {
        // Without budget the write was not tried, so it says nothing of the client.
        if !self.outbox.holds_events() || !coop::has_budget_remaining() {
            return false;
        }
        let stall = self.stall.get_or_insert_with(|| Box::pin(sleep(STALL)));
        self.outbox.unsent() > UNSENT || stall.as_mut().poll(cx).is_ready()
    }
}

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
