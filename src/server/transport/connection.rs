//! One client's stream, framed: lines in, messages out.
//!
//! Sending only queues, and the rest is polled, so that one actor can drive several connections
//! and a full socket holds up none of the others. `Framed` would keep two buffers for each idle
//! connection, which is most of what one costs.

use std::pin::Pin;
use std::task::{Context, Poll, ready};

use bytes::BytesMut;
use tokio::sync::Semaphore;
use tokio::task::coop;
use tokio::time::{Sleep, sleep};
use tokio_util::codec::Decoder;
use tokio_util::io::poll_read_buf;

use super::admission::Slot;
use super::meter::Meter;
use super::outbox::{Outbox, Rows};
use super::stream::{Stream, linger, write_last};
use crate::protocol::{Bye, Input, LineCodec, Message, Mode, Prompt};
use crate::server::limits::{STALL, UNSENT};

/// The most bytes taken from the stream at once.
const READ_SIZE: usize = 1024;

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

    /// Whether only the link is at fault, so that its player may come back.
    pub fn is_drop(self) -> bool {
        matches!(self, Exit::Dropped | Exit::Bye(Bye::Slow | Bye::Flood | Bye::Http))
    }
}

pub struct Connection {
    stream: Box<dyn Stream>,
    codec: LineCodec,
    unread: BytesMut,
    outbox: Outbox,
    meter: Option<Box<Meter>>,
    /// Input that was read before its turn.
    ahead: Option<Box<Result<Input, Exit>>>,
    stall: Option<Pin<Box<Sleep>>>,
    /// Bytes were written, and TLS or a WebSocket may still hold them.
    unflushed: bool,
    encrypted: bool,
    /// The account's password was given on this connection.
    pub gave_password: bool,
    pub is_admin: bool,
    pub slot: Slot,
}

impl Connection {
    pub fn new(stream: impl Stream, slot: Slot, encrypted: bool, rate_limit: u32) -> Self {
        Connection {
            stream: Box::new(stream),
            codec: LineCodec::default(),
            unread: BytesMut::new(),
            outbox: Outbox::default(),
            meter: Meter::new(if slot.trusted { 0 } else { rate_limit }),
            ahead: None,
            stall: None,
            unflushed: false,
            encrypted,
            gave_password: false,
            is_admin: false,
            slot,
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
    #[inline]
    pub fn send(&mut self, message: &Message) {
        self.outbox.push(message);
    }

    /// Queues a list of any length, to be rendered as the client takes it.
    pub fn send_rows(&mut self, rows: Rows) {
        self.outbox.push_rows(rows);
    }

    /// Whether bytes have been read that are yet to be served.
    pub fn has_input(&self) -> bool {
        !self.unread.is_empty()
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
        self.outbox.acknowledge(&input);
        Poll::Ready(Ok(input))
    }

    /// The same, if it can be had without the stream or any waiting.
    #[inline]
    pub fn input_at_hand(&mut self) -> Option<Input> {
        if self.meter.is_some() || self.ahead.is_some() || self.outbox.is_full() {
            return None;
        }
        let input = self.codec.decode(&mut self.unread).ok()??;
        self.outbox.acknowledge(&input);
        Some(input)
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
    #[inline]
    pub fn flush(&mut self, prompt: Option<Prompt>, cx: &mut Context<'_>) -> Result<(), Exit> {
        self.outbox.want_prompt(prompt);
        if self.outbox.is_settled() && !self.unflushed { Ok(()) } else { self.write(cx) }
    }

    /// Says goodbye, sends what is left, and closes.
    pub async fn close(mut self, exit: Exit, lingering: &Semaphore) {
        self.outbox.cut_short();
        if let Exit::Bye(bye) = exit {
            self.outbox.push(&bye.into());
        }
        let goodbye = write_last(&mut self.stream, self.outbox.next_bytes()).await;
        drop(self.slot);
        if goodbye && let Ok(_permit) = lingering.try_acquire() {
            linger(self.stream).await;
        }
    }

    fn poll_decoded(&mut self, cx: &mut Context<'_>) -> Poll<Result<Input, Exit>> {
        if let Some(meter) = &mut self.meter {
            ready!(meter.poll_allowed(cx));
        }
        // Lines that are already in the buffer count against the task's turn too.
        let budget = ready!(coop::poll_proceed(cx));
        let input = ready!(self.poll_frame(cx));
        budget.made_progress();
        if let Some(meter) = &mut self.meter {
            meter.count();
        }
        Poll::Ready(input.ok().flatten().ok_or(Exit::Dropped))
    }

    fn poll_frame(&mut self, cx: &mut Context<'_>) -> Poll<std::io::Result<Option<Input>>> {
        loop {
            if let Some(input) = self.codec.decode(&mut self.unread)? {
                return Poll::Ready(Ok(Some(input)));
            }
            // The codec has taken every byte, and an idle connection holds no buffer.
            self.unread = BytesMut::new();
            let mut fresh = BytesMut::with_capacity(READ_SIZE);
            if ready!(poll_read_buf(Pin::new(&mut self.stream), cx, &mut fresh))? == 0 {
                return Poll::Ready(self.codec.decode_eof(&mut fresh));
            }
            self.unread = fresh;
        }
    }

    fn write(&mut self, cx: &mut Context<'_>) -> Result<(), Exit> {
        match self.poll_write_all(cx) {
            Poll::Ready(result) => result,
            Poll::Pending if self.is_slow(cx) => Err(Exit::Bye(Bye::Slow)),
            Poll::Pending => Ok(()),
        }
    }

    fn poll_write_all(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), Exit>> {
        let mut stream = Pin::new(&mut *self.stream);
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
