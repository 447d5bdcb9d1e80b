//! What is waiting to be sent to one client, rendered in its mode.
//!
//! Adding to it never blocks. Two things make later messages wait their turn: a hidden prompt,
//! which would wipe them, and a long list, which is rendered only as fast as it is taken.

use crate::protocol::{Event, Message, Mode, Prompt, Prose, Row, render_script};
use crate::server::limits::{BACK_PRESSURE, HELD};

/// Enough for a batch of replies, and small enough for the allocator's fast path.
const FIRST_CAPACITY: usize = 1024;

pub type Rows = Box<dyn Iterator<Item = Row> + Send>;

pub struct Outbox {
    ready: Vec<u8>,
    backlog: Option<Box<Backlog>>,
    prose: Prose,
    mode: Mode,
    open_prompt: Option<Prompt>,
    wanted_prompt: Option<Prompt>,
    prompt_was_interrupted: bool,
    holds_events: bool,
}

#[derive(Default)]
struct Backlog {
    rows: Option<Rows>,
    held: Vec<u8>,
}

impl Outbox {
    pub fn new() -> Self {
        Outbox {
            ready: Vec::new(),
            backlog: None,
            prose: Prose::default(),
            mode: Mode::Text,
            open_prompt: None,
            wanted_prompt: None,
            prompt_was_interrupted: false,
            holds_events: false,
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.release();
        Prompt::finish_line(&mut self.ready);
        self.mode = mode;
        if mode == Mode::Script {
            self.prose = Prose::default();
        }
    }

    pub fn push(&mut self, message: &Message) {
        self.holds_events |= matches!(message, Message::Event(_));
        if self.is_hiding() && (!can_wait(message) || self.held() > HELD) {
            self.close_prompt();
            self.release();
            self.prompt_was_interrupted = true;
        }
        let out = match self.is_hiding() || self.is_listing() {
            true => &mut self.backlog.get_or_insert_default().held,
            false => &mut self.ready,
        };
        render(message, self.mode, &mut self.prose, out);
        self.release();
    }

    /// Starts a list. No line is read while one is being sent, so there is one at a time.
    pub fn push_rows(&mut self, rows: Rows) {
        self.release();
        self.backlog.get_or_insert_default().rows = Some(rows);
    }

    pub fn push_telnet(&mut self, bytes: &[u8]) {
        self.ready.extend_from_slice(bytes);
    }

    /// Has this prompt open once all else is said; `None` has it closed.
    pub fn want_prompt(&mut self, prompt: Option<Prompt>) {
        self.wanted_prompt = prompt.filter(|_| self.mode != Mode::Script);
    }

    /// Wipes the prompt, if one is open. What was held follows the next message.
    pub fn close_prompt(&mut self) {
        self.wanted_prompt = None;
        self.prompt_was_interrupted = false;
        if self.open_prompt.take().is_some() {
            Prompt::close(self.mode, &mut self.ready);
        }
    }

    /// Gives up on the prompt and on the rest of a list, since the connection is ending.
    pub fn cut_short(&mut self) {
        self.close_prompt();
        if self.is_listing() {
            // What is held starts with the list's `OK`, which would no longer be true.
            self.backlog = None;
        }
        self.release();
    }

    /// The bytes to write next. Empty if all is sent.
    pub fn next_bytes(&mut self) -> &[u8] {
        if self.backlog.is_some() || self.mode != Mode::Script {
            self.render_rows();
            self.settle_prompt();
        }
        &self.ready
    }

    pub fn advance(&mut self, written: usize) {
        self.ready.drain(..written);
        if self.ready.is_empty() {
            // An idle connection holds no buffer.
            self.ready = Vec::new();
            self.holds_events &= self.backlog.is_some();
        }
    }

    pub fn unsent(&self) -> usize {
        self.ready.len() + self.held()
    }

    /// Whether reading must wait for the client to take some of this.
    pub fn is_full(&self) -> bool {
        self.ready.len() >= BACK_PRESSURE || self.is_listing()
    }

    /// Whether some of what is unsent was caused by others.
    pub fn holds_events(&self) -> bool {
        self.holds_events
    }

    fn render_rows(&mut self) {
        let Some(backlog) = &mut self.backlog else { return };
        while let Some(rows) = backlog.rows.as_mut().filter(|_| self.ready.len() < BACK_PRESSURE) {
            match rows.next() {
                Some(row) => render(&row.into(), self.mode, &mut self.prose, &mut self.ready),
                None => backlog.rows = None,
            }
        }
        self.release();
    }

    fn settle_prompt(&mut self) {
        let wanted = self.wanted_prompt;
        if self.open_prompt != wanted && !self.is_listing() {
            let interrupted = self.prompt_was_interrupted;
            self.close_prompt();
            self.release();
            if let Some(prompt) = wanted {
                prompt.open(self.mode, interrupted, &mut self.ready);
            }
            (self.open_prompt, self.wanted_prompt) = (wanted, wanted);
        }
        Prompt::finish_line(&mut self.ready);
    }

    /// Lets held messages follow, if nothing stands in their way any more.
    fn release(&mut self) {
        if self.is_hiding() || self.is_listing() {
            return;
        }
        if let Some(backlog) = self.backlog.take() {
            self.ready.extend_from_slice(&backlog.held);
        }
    }

    fn is_hiding(&self) -> bool {
        self.open_prompt.is_some() && Prompt::hides_in(self.mode)
    }

    fn is_listing(&self) -> bool {
        self.backlog.as_ref().is_some_and(|backlog| backlog.rows.is_some())
    }

    fn held(&self) -> usize {
        self.backlog.as_ref().map_or(0, |backlog| backlog.held.len())
    }
}

fn render(message: &Message, mode: Mode, prose: &mut Prose, out: &mut Vec<u8>) {
    if out.capacity() == 0 {
        *out = Vec::with_capacity(FIRST_CAPACITY);
    }
    match mode {
        Mode::Script => render_script(message, out),
        _ => prose.render(message, mode, out),
    }
}

/// Whether a message may be kept until a prompt has been answered.
fn can_wait(message: &Message) -> bool {
    use Event::{Away, Back, Over, Warning};
    matches!(message, Message::Event(event)
        if !matches!(event, Over(_) | Warning { .. } | Away { .. } | Back(_)))
}
