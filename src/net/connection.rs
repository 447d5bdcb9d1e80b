//! One client's stream, framed: lines in, messages out.
//!
//! Sending only queues, and the rest is polled, so that one actor can drive several connections
//! and a full socket holds up none of the others. `Framed` would keep two buffers for each idle
//! connection, which is most of what one costs.

use std::collections::VecDeque;
use std::mem::MaybeUninit;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use bytes::BytesMut;
use tokio::io::ReadBuf;
use tokio::sync::Semaphore;
use tokio::task::coop;
use tokio_util::codec::Decoder;

use super::admission::Slot;
use super::meter::Meter;
use super::outbox::Outbox;
use super::stopwatch::Stopwatch;
use super::stream::{Stream, linger, write_last};
use crate::game::Turn;
use crate::protocol::{Bye, Event, Frame, LineCodec, Message, Mode, Note};
use crate::text::Prompt;

/// The most bytes taken from the stream at once.
const READ_SIZE: usize = 1024;
/// This much of a list counts as one more line, since one short command can ask for a long list.
const LIST_BYTES_A_LINE: usize = 4096;

/// Why a connection ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Its input ended, or its stream failed.
    Dropped,
    Bye(Bye),
}

impl Exit {
    pub fn reason(self) -> &'static str {
        self.bye().map_or("dropped", Bye::reason)
    }

    pub fn bye(self) -> Option<Bye> {
        match self {
            Exit::Dropped => None,
            Exit::Bye(bye) => Some(bye),
        }
    }

    /// Whether only the link is at fault, so that its player may come back.
    pub fn is_drop(self) -> bool {
        matches!(self, Exit::Dropped | Exit::Bye(Bye::Slow | Bye::Flood | Bye::Http))
    }
}

/// Bytes that have been read and not served, and the line that the decoder is in the middle of.
#[derive(Default)]
struct Unread {
    codec: LineCodec,
    bytes: BytesMut,
    /// Input that was decoded before its turn.
    ahead: VecDeque<Result<Frame, Exit>>,
}

pub struct Connection {
    stream: Box<dyn Stream>,
    /// An idle connection holds no buffer.
    unread: Option<Box<Unread>>,
    pub outbox: Outbox,
    meter: Option<Box<Meter>>,
    stopwatch: Stopwatch,
    pub encrypted: bool,
    /// Its lines are those of a list that is being pasted.
    pub is_pasting: bool,
    /// It runs through a pipe to a task of its own, and must not be given another.
    pub is_rerouted: bool,
    /// The fingerprint of the SSH key that the client has proved to have.
    #[allow(clippy::box_collection, reason = "every connection has room for it, and few have one")]
    pub ssh_key: Option<Box<String>>,
    pub slot: Slot,
}

impl Connection {
    pub fn new(
        stream: impl Stream,
        slot: Slot,
        encrypted: bool,
        meter: Option<Box<Meter>>,
    ) -> Self {
        Connection {
            stream: Box::new(stream),
            // Only a client's own first line can be a browser's request.
            unread: (!slot.is_relayed).then(Box::default),
            outbox: Outbox::default(),
            meter,
            stopwatch: Stopwatch::default(),
            encrypted,
            is_pasting: false,
            is_rerouted: false,
            ssh_key: None,
            slot,
        }
    }

    #[inline]
    pub fn is_script(&self) -> bool {
        self.outbox.mode() == Mode::Script
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.outbox.set_mode(mode);
    }

    /// Goes on over another stream, and gives the one that it had.
    pub fn reroute(&mut self, stream: impl Stream) -> Box<dyn Stream> {
        self.is_rerouted = true;
        std::mem::replace(&mut self.stream, Box::new(stream))
    }

    /// The stream, the bytes that are yet to be written to it, and those that have been read from it
    /// past the last line.
    pub fn take_apart(mut self) -> (Box<dyn Stream>, Vec<u8>, BytesMut, Slot) {
        let (unsent, unread) = (self.outbox.next_bytes().to_vec(), self.unread.unwrap_or_default());
        (self.stream, unsent, unread.bytes, self.slot)
    }

    /// The next input, which is also kept for its turn.
    pub fn poll_peek(&mut self, cx: &mut Context<'_>) -> Poll<Result<Frame, Exit>> {
        let input = ready!(self.poll_decoded(cx));
        self.ahead().push_back(input.clone());
        Poll::Ready(input)
    }

    /// Whether what is typed here crosses a network in the clear.
    pub fn is_exposed(&self) -> bool {
        !self.encrypted && !self.slot.address.is_loopback()
    }

    /// Queues a message for the next [`flush`](Self::flush).
    pub fn send(&mut self, message: &Message) {
        self.outbox.push(message);
        if matches!(message, Message::Ok(_) | Message::Err(_)) {
            self.stopwatch.stop(&self.slot.admission.traffic.answers);
        }
    }

    /// Queues a guess for its guesser and its setter, if both are scripts, and tells whether so.
    #[inline]
    pub fn send_guess(&mut self, setter: &mut Connection, turn: &Turn) -> bool {
        // What a relayed script is sent has to be reported, which takes a `Message`.
        let is_direct =
            |connection: &Connection| connection.is_script() && !connection.slot.is_relayed;
        let are_scripts = is_direct(self) && is_direct(setter);
        if are_scripts {
            self.outbox.push_guess(&mut setter.outbox, turn);
            self.stopwatch.stop(&self.slot.admission.traffic.answers);
        }
        are_scripts
    }

    /// The input that is read before anything else.
    pub fn ahead(&mut self) -> &mut VecDeque<Result<Frame, Exit>> {
        &mut Unread::open(&mut self.unread).ahead
    }

    /// Whether bytes have been read that are yet to be served.
    pub fn has_input(&self) -> bool {
        self.unread.as_ref().is_some_and(|unread| !unread.bytes.is_empty())
    }

    /// The next input. Nothing is read while the client is behind with its replies, or over its rate.
    pub fn poll_frame(&mut self, cx: &mut Context<'_>) -> Poll<Result<Frame, Exit>> {
        if self.outbox.is_full() {
            self.write(cx)?;
            if self.outbox.is_full() {
                return Poll::Pending;
            }
        }
        let input = match self.unread.as_mut().and_then(|unread| unread.ahead.pop_front()) {
            Some(input) => input?,
            None => ready!(self.poll_decoded(cx))?,
        };
        self.outbox.acknowledge(&input);
        self.stopwatch.start();
        Poll::Ready(Ok(input))
    }

    /// The same, if it can be had without the stream or any waiting.
    #[inline]
    pub fn frame_at_hand(&mut self) -> Option<Frame> {
        let unread = self.unread.as_deref_mut()?;
        if self.meter.is_some() || !unread.ahead.is_empty() || self.outbox.is_full() {
            return None;
        }
        let input = unread.codec.decode(&mut unread.bytes).ok()??;
        self.outbox.acknowledge(&input);
        self.stopwatch.start();
        Some(input)
    }

    /// Whether the client has sent something. It is kept for its turn, unless it is Enter alone.
    pub fn is_impatient(&mut self, cx: &mut Context<'_>) -> bool {
        if self.unread.as_ref().is_none_or(|unread| unread.ahead.is_empty()) {
            match self.poll_decoded(cx) {
                Poll::Pending => return false,
                Poll::Ready(Ok(Frame::Line(line))) if line.is_empty() => {}
                Poll::Ready(input) => self.ahead().push_back(input),
            }
        }
        true
    }

    /// Writes as much as the stream takes now, ending with `prompt`. The task is woken for the rest.
    #[inline]
    pub fn flush(&mut self, prompt: Option<Prompt>, cx: &mut Context<'_>) -> Result<(), Exit> {
        if self.outbox.end_with(prompt) { self.write(cx) } else { Ok(()) }
    }

    /// Says goodbye, sends what is left, and closes.
    pub async fn close(mut self, farewell: Option<Message>, lingering: &Semaphore) {
        self.outbox.cut_short();
        if let Some(farewell) = farewell {
            self.outbox.push(&farewell);
        }
        if !self.slot.is_relayed {
            self.slot.admission.traffic.sent.inc_by(self.outbox.next_bytes().len() as u64);
        }
        let goodbye = write_last(&mut self.stream, self.outbox.next_bytes()).await;
        drop(self.slot);
        if goodbye && let Ok(_permit) = lingering.try_acquire() {
            linger(self.stream).await;
        }
    }

    fn poll_decoded(&mut self, cx: &mut Context<'_>) -> Poll<Result<Frame, Exit>> {
        if let Some(meter) = &mut self.meter
            && meter.poll_allowed(cx).is_pending()
        {
            // A program that measures the server must not take the limit for its speed.
            if self.outbox.mode() == Mode::Script
                && let Some(rate) = meter.rate_to_tell()
            {
                let throttled = Event::Note(Box::new(Note::new("throttled").key("rate", rate)));
                self.outbox.push(&throttled.into());
            }
            return Poll::Pending;
        }
        let input = loop {
            if let Some(unread) = &mut self.unread {
                // Lines that are already in the buffer count against the task's turn too.
                let budget = ready!(coop::poll_proceed(cx));
                unread.codec.shows_tabs = self.is_pasting;
                if let Ok(Some(input)) = unread.codec.decode(&mut unread.bytes) {
                    budget.made_progress();
                    break Some(input);
                }
                // The codec has taken every byte.
                self.unread.take_if(|unread| unread.codec.is_between_lines());
            }
            let mut space = [MaybeUninit::uninit(); READ_SIZE];
            let mut read = ReadBuf::uninit(&mut space);
            if ready!(Pin::new(&mut *self.stream).poll_read(cx, &mut read)).is_err() {
                break None;
            }
            // What is relayed has been counted at the node that has the socket.
            if !self.slot.is_relayed {
                self.slot.admission.traffic.received.inc_by(read.filled().len() as u64);
            }
            let unread = Unread::open(&mut self.unread);
            unread.bytes = BytesMut::from(read.filled());
            if unread.bytes.is_empty() {
                break unread.codec.decode_eof(&mut unread.bytes).ok().flatten();
            }
        };
        if let Some(meter) = &mut self.meter {
            meter.count();
        }
        Poll::Ready(input.ok_or(Exit::Dropped))
    }

    /// Writes as much as the stream takes now.
    pub fn write(&mut self, cx: &mut Context<'_>) -> Result<(), Exit> {
        match self.poll_write_all(cx) {
            Poll::Ready(result) => result,
            // Without budget the write was not tried, so it says nothing of the client.
            Poll::Pending if coop::has_budget_remaining() && self.outbox.is_overdue(cx) => {
                Err(Exit::Bye(Bye::Slow))
            }
            Poll::Pending => Ok(()),
        }
    }

    fn poll_write_all(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), Exit>> {
        let mut stream = Pin::new(&mut *self.stream);
        let mut list_meter = self.meter.as_mut().filter(|_| self.outbox.has_list());
        while let bytes @ [_, ..] = self.outbox.next_bytes() {
            let Ok(written @ 1..) = ready!(stream.as_mut().poll_write(cx, bytes)) else {
                return Poll::Ready(Err(Exit::Dropped));
            };
            self.outbox.advance(written);
            if !self.slot.is_relayed {
                self.slot.admission.traffic.sent.inc_by(written as u64);
            }
            if let Some(meter) = &mut list_meter {
                meter.count_many((written / LIST_BYTES_A_LINE) as u32);
            }
        }
        // TLS or a WebSocket may still hold what was written.
        ready!(stream.poll_flush(cx)).map_err(|_| Exit::Dropped)?;
        self.outbox.finish();
        Poll::Ready(Ok(()))
    }
}

impl Unread {
    #[inline]
    fn open(unread: &mut Option<Box<Unread>>) -> &mut Unread {
        let new = || Unread { codec: LineCodec::between_lines(), ..Unread::default() };
        unread.get_or_insert_with(|| Box::new(new()))
    }
}
