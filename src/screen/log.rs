//! The server's sentences, and the player's own commands among them.

use std::collections::VecDeque;

/// The oldest lines past this many are dropped. It holds the longest reply, which is a review.
const MAX_LINES: usize = 200;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Typed,
    Chat,
    /// A challenge, a warning, or anything else that should not be missed.
    Notice,
    Refusal,
}

#[derive(Default)]
pub struct Log {
    pub lines: VecDeque<(Tone, Box<str>)>,
    /// The tone of the sentences that come next.
    pub tone: Tone,
    /// The lines that have come in answer to the last command, until the reader scrolls or goes on.
    pub answer: usize,
    /// The rows that the view is scrolled back by.
    pub back: usize,
    /// It has the board's room too, since something long is being read.
    pub is_enlarged: bool,
    /// The rows that it had when it was last drawn.
    pub height: usize,
}

impl Log {
    pub fn add(&mut self, tone: Tone, line: &str) {
        if self.lines.len() == MAX_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back((tone, line.into()));
    }

    pub fn scroll(&mut self, is_back: bool) {
        self.answer = 0;
        let page = self.height.saturating_sub(1).max(1);
        self.back = if is_back { self.back + page } else { self.back.saturating_sub(page) };
    }

    /// Shows the latest lines again, and tells whether that is a change.
    pub fn settle(&mut self) -> bool {
        let was_reading = self.is_enlarged || self.back > 0;
        (self.is_enlarged, self.back, self.answer) = (false, 0, 0);
        was_reading
    }
}
