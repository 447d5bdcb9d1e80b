//! What is waiting to be sent to one client, rendered in its mode.
//!
//! Adding to it never blocks. A long list is rendered only as fast as it is taken, and later
//! messages wait their turn behind it.

use std::pin::Pin;
use std::task::Context;

use bytes::{Buf, BytesMut};
use tokio::time::{Sleep, sleep};

use super::encoder::MessageCodec;
use super::limits::{BACK_PRESSURE, STALL, UNSENT};
use crate::game::Turn;
use crate::locale::{Language, Pen, t};
use crate::protocol::{Frame, Message, Mode, Row, render_guess, script};
use crate::text::Prompt;

/// Enough for a batch of replies, and small enough for the allocator's fast path.
const FIRST_CAPACITY: usize = 1024;

pub type Rows = Box<dyn Iterator<Item = Row> + Send>;

#[derive(Default)]
pub struct Outbox {
    codec: MessageCodec,
    /// An idle connection holds no buffer.
    unsent: Option<Box<Unsent>>,
}

struct Unsent {
    ready: BytesMut,
    /// The rest of a list, and what follows it, beginning with its reply.
    list: Option<Box<(Rows, BytesMut)>>,
    /// Some of this was caused by others.
    holds_events: bool,
    stall: Option<Pin<Box<Sleep>>>,
}

impl Outbox {
    #[inline]
    pub fn mode(&self) -> Mode {
        self.codec.mode()
    }

    pub fn set_mode(&mut self, mode: Mode) {
        Prompt::finish_line(&mut open(&mut self.unsent).ready);
        self.codec.set_mode(mode);
    }

    pub fn language(&self) -> Language {
        self.codec.language
    }

    pub fn set_language(&mut self, language: Language) {
        let is_change = std::mem::replace(&mut self.codec.language, language) != language;
        if is_change && self.mode() == Mode::Screen {
            script::screen::language(language, self.tail(false));
        }
    }

    pub fn push(&mut self, message: &Message) {
        if let Some(rows) = message.rows(self.mode()) {
            self.push_rows(rows);
        }
        let unsent = open(&mut self.unsent);
        unsent.holds_events |= matches!(message, Message::Event(_));
        self.codec.encode(message, unsent.tail());
    }

    /// Tells two scripts of a guess, which is rendered once for both.
    #[inline]
    pub fn push_guess(&mut self, setter: &mut Outbox, turn: &Turn) {
        render_guess(turn, self.tail(false), setter.tail(true));
    }

    /// Where the next bytes go. `is_event` says that others have caused them.
    #[inline]
    pub fn tail(&mut self, is_event: bool) -> &mut BytesMut {
        let unsent = open(&mut self.unsent);
        unsent.holds_events |= is_event;
        unsent.tail()
    }

    pub fn is_empty(&self) -> bool {
        self.unsent.is_none()
    }

    pub fn has_list(&self) -> bool {
        self.unsent.as_ref().is_some_and(|unsent| unsent.list.is_some())
    }

    /// Starts a list. No line is read while one is being sent, so there is one at a time.
    pub fn push_rows(&mut self, rows: Rows) {
        open(&mut self.unsent).list = Some(Box::new((rows, BytesMut::new())));
    }

    /// Answers what is only telnet's business. Anything else was typed, which ends a prompt.
    #[inline]
    pub fn acknowledge(&mut self, input: &Frame) {
        let answer: &[u8] = match input {
            Frame::Refusal(bytes) => bytes,
            // A script expects no line but the protocol's, so it gets telnet's "no operation".
            Frame::AreYouThere if self.mode() == Mode::Script => b"\xff\xf1",
            Frame::AreYouThere => {
                &(Pen::plain(self.language()).write(t!("are-you-there")) + "\r\n").into_bytes()
            }
            _ if self.mode() == Mode::Script => return,
            _ => return self.codec.close_prompt(&mut open(&mut self.unsent).ready),
        };
        open(&mut self.unsent).ready.extend_from_slice(answer);
    }

    /// Has this prompt open once all else is said, and tells whether there is anything to send.
    #[inline]
    pub fn end_with(&mut self, prompt: Option<Prompt>) -> bool {
        self.codec.want_prompt(prompt);
        !self.is_empty() || !self.codec.is_prompt_settled()
    }

    /// Gives up on the prompt and on the rest of a list, whose `OK` would no longer be true.
    pub fn cut_short(&mut self) {
        let unsent = open(&mut self.unsent);
        self.codec.close_prompt(&mut unsent.ready);
        unsent.list = None;
    }

    /// The bytes to write next. Empty if all is written.
    pub fn next_bytes(&mut self) -> &[u8] {
        let Unsent { ready, list, .. } = open(&mut self.unsent);
        while let Some((rows, held)) = list.as_deref_mut().filter(|_| ready.len() < BACK_PRESSURE) {
            match rows.next() {
                Some(row) => self.codec.encode(&row.into(), ready),
                None => {
                    ready.extend_from_slice(held);
                    *list = None;
                }
            }
        }
        if list.is_none() && self.codec.mode() != Mode::Script {
            self.codec.settle_prompt(ready);
        }
        ready
    }

    pub fn advance(&mut self, written: usize) {
        let unsent = open(&mut self.unsent);
        match written < unsent.ready.len() {
            true => unsent.ready.advance(written),
            false => unsent.ready.clear(),
        }
        unsent.stall = None;
    }

    /// All has been written and flushed.
    pub fn finish(&mut self) {
        self.unsent = None;
    }

    /// Whether reading must wait for the client to take some of this.
    #[inline]
    pub fn is_full(&self) -> bool {
        let is_full =
            |unsent: &Unsent| unsent.ready.len() >= BACK_PRESSURE || unsent.list.is_some();
        self.unsent.as_deref().is_some_and(is_full)
    }

    /// Whether the client has left too much of what others caused untaken, or for too long. One
    /// that is only behind with its own replies is not slow: it is just not read from.
    pub fn is_overdue(&mut self, cx: &mut Context<'_>) -> bool {
        let Some(unsent) = self.unsent.as_mut().filter(|unsent| unsent.holds_events) else {
            return false;
        };
        let bytes = unsent.ready.len() + unsent.list.as_ref().map_or(0, |list| list.1.len());
        let stall = unsent.stall.get_or_insert_with(|| Box::pin(sleep(STALL)));
        bytes > UNSENT || stall.as_mut().poll(cx).is_ready()
    }
}

impl Unsent {
    /// Where the next message goes.
    #[inline]
    fn tail(&mut self) -> &mut BytesMut {
        self.list.as_mut().map_or(&mut self.ready, |list| &mut list.1)
    }
}

#[inline]
fn open(unsent: &mut Option<Box<Unsent>>) -> &mut Unsent {
    unsent.get_or_insert_with(|| {
        let ready = BytesMut::with_capacity(FIRST_CAPACITY);
        Box::new(Unsent { ready, list: None, holds_events: false, stall: None })
    })
}
