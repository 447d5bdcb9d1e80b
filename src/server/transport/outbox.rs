//! What is waiting to be sent to one client, rendered in its mode.
//!
//! Adding to it never blocks. A long list is rendered only as fast as it is taken, and later
//! messages wait their turn behind it.

use bytes::{Buf, BytesMut};
use tokio_util::codec::Encoder;

use crate::protocol::{Input, Message, MessageCodec, Mode, Prompt, Reply, Row};
use crate::server::limits::BACK_PRESSURE;

/// Enough for a batch of replies, and small enough for the allocator's fast path.
const FIRST_CAPACITY: usize = 1024;

pub type Rows = Box<dyn Iterator<Item = Row> + Send>;

#[derive(Default)]
pub struct Outbox {
    ready: BytesMut,
    list: Option<Box<List>>,
    codec: MessageCodec,
    open_prompt: Option<Prompt>,
    wanted_prompt: Option<Prompt>,
    prompt_was_interrupted: bool,
    holds_events: bool,
}

struct List {
    rows: Rows,
    /// What follows the rows, beginning with their reply.
    held: BytesMut,
}

impl Outbox {
    pub fn mode(&self) -> Mode {
        self.codec.mode()
    }

    pub fn set_mode(&mut self, mode: Mode) {
        Prompt::finish_line(&mut self.ready);
        self.codec.set_mode(mode);
    }

    #[inline]
    pub fn push(&mut self, message: &Message) {
        self.holds_events |= matches!(message, Message::Event(_));
        // A wipe would take the message with it, so the prompt is drawn again below.
        if self.open_prompt.is_some() && Prompt::hides_in(self.mode()) {
            self.close_prompt();
            self.prompt_was_interrupted = true;
        }
        if let Some(view) = message.history(self.mode()) {
            self.push_rows(Box::new(view.clone().into_turns().map(Row::History)));
        }
        let out = self.list.as_mut().map_or(&mut self.ready, |list| &mut list.held);
        if matches!(message, Message::Ok(Reply::Peek(_))) {
            Prompt::Peek.open(self.codec.mode(), false, out);
            self.open_prompt = Some(Prompt::Peek);
        }
        encode(&mut self.codec, message, out);
    }

    /// Starts a list. No line is read while one is being sent, so there is one at a time.
    pub fn push_rows(&mut self, rows: Rows) {
        self.list = Some(Box::new(List { rows, held: BytesMut::new() }));
    }

    /// Answers what is only telnet's business. Anything else was typed, which ends a prompt.
    #[inline]
    pub fn acknowledge(&mut self, input: &Input) {
        let answer: &[u8] = match input {
            Input::Refusal(bytes) => bytes,
            // A script expects no line but the protocol's, so it gets telnet's "no operation".
            Input::AreYouThere if self.mode() == Mode::Script => b"\xff\xf1",
            Input::AreYouThere => b"[Yes, tableturn is here.]\r\n",
            _ => return self.close_prompt(),
        };
        self.ready.extend_from_slice(answer);
    }

    /// Has this prompt open once all else is said; `None` has it closed.
    pub fn want_prompt(&mut self, prompt: Option<Prompt>) {
        let peek = self.open_prompt.filter(|&open| open == Prompt::Peek);
        self.wanted_prompt = prompt.filter(|_| self.mode() != Mode::Script).or(peek);
    }

    /// Gives up on the prompt and on the rest of a list, whose `OK` would no longer be true.
    pub fn cut_short(&mut self) {
        self.close_prompt();
        self.list = None;
    }

    /// Whether there is nothing to send.
    pub fn is_settled(&self) -> bool {
        self.ready.is_empty() && self.list.is_none() && self.open_prompt == self.wanted_prompt
    }

    /// The bytes to write next. Empty if all is sent.
    pub fn next_bytes(&mut self) -> &[u8] {
        if self.list.is_some() || self.mode() != Mode::Script {
            self.render_rows();
            self.settle_prompt();
        }
        &self.ready
    }

    pub fn advance(&mut self, written: usize) {
        if written < self.ready.len() {
            return self.ready.advance(written);
        }
        // An idle connection holds no buffer.
        self.ready = BytesMut::new();
        self.holds_events &= self.list.is_some();
    }

    pub fn unsent(&self) -> usize {
        self.ready.len() + self.list.as_ref().map_or(0, |list| list.held.len())
    }

    /// Whether reading must wait for the client to take some of this.
    pub fn is_full(&self) -> bool {
        self.ready.len() >= BACK_PRESSURE || self.list.is_some()
    }

    /// Whether some of what is unsent was caused by others.
    pub fn holds_events(&self) -> bool {
        self.holds_events
    }

    fn close_prompt(&mut self) {
        (self.wanted_prompt, self.prompt_was_interrupted) = (None, false);
        if self.open_prompt.take().is_some() {
            Prompt::close(self.mode(), &mut self.ready);
        }
    }

    fn render_rows(&mut self) {
        while let Some(list) = self.list.as_mut().filter(|_| self.ready.len() < BACK_PRESSURE) {
            match list.rows.next() {
                Some(row) => encode(&mut self.codec, &row.into(), &mut self.ready),
                None => {
                    self.ready.extend_from_slice(&list.held);
                    self.list = None;
                }
            }
        }
    }

    fn settle_prompt(&mut self) {
        let wanted = self.wanted_prompt;
        if self.open_prompt != wanted && self.list.is_none() {
            let interrupted = self.prompt_was_interrupted;
            self.close_prompt();
            if let Some(prompt) = wanted {
                prompt.open(self.mode(), interrupted, &mut self.ready);
            }
            (self.open_prompt, self.wanted_prompt) = (wanted, wanted);
        }
        Prompt::finish_line(&mut self.ready);
    }
}

#[inline]
fn encode(codec: &mut MessageCodec, message: &Message, out: &mut BytesMut) {
    if out.capacity() == 0 {
        *out = BytesMut::with_capacity(FIRST_CAPACITY);
    }
    // Writing to memory cannot fail.
    let _ = codec.encode(message, out);
}
