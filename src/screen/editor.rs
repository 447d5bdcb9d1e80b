//! The line that is being typed, and those that were typed before it.

use std::collections::VecDeque;

use tui_input::{Input, InputRequest};

use super::input::Key;
use crate::protocol::MAX_LINE;

const MAX_HISTORY: usize = 32;
/// A line leaves this much room for the command that may be put before it.
pub const MAX_BYTES: usize = MAX_LINE - 16;

/// What a line is meant as. It is settled by its first key, so that nothing that arrives while it is
/// typed can turn talk into a guess, or a secret into talk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Move,
    Secret,
    Password,
    Chat,
    /// The server is to make of it what it would of any line outside a round.
    Free,
}

#[derive(Default)]
pub struct Editor {
    input: Input,
    /// `None` while the line is empty.
    pub intent: Option<Intent>,
    /// Tab has switched from the move to the chat.
    pub wants_chat: bool,
    /// A hidden line is shown.
    pub is_peeking: bool,
    /// Ctrl-C has been pressed once.
    pub is_quitting: bool,
    /// The latest first.
    history: VecDeque<String>,
    /// How many lines back in the history the line has come from.
    recalled: usize,
}

impl Editor {
    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// The text before the cursor.
    pub fn before_cursor(&self) -> String {
        self.text().chars().take(self.input.cursor()).collect()
    }

    pub fn set(&mut self, text: &str) {
        self.input = text.into();
    }

    /// Fills an empty line with a move that Enter would make.
    pub fn suggest(&mut self, guess: &str) {
        if self.text().is_empty() {
            self.set(guess);
            (self.intent, self.wants_chat) = (Some(Intent::Move), false);
        }
    }

    /// False, with nothing added, if the line would be too long.
    pub fn insert(&mut self, text: &str) -> bool {
        let fits = self.text().len() + text.len() <= MAX_BYTES;
        for c in text.chars().filter(|_| fits) {
            self.input.handle(InputRequest::InsertChar(c));
        }
        fits
    }

    pub fn edit(&mut self, key: Key) {
        let request = match key {
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete | Key::Control('d') => InputRequest::DeleteNextChar,
            Key::Left | Key::Control('b') => InputRequest::GoToPrevChar,
            Key::Right | Key::Control('f') => InputRequest::GoToNextChar,
            Key::Home | Key::Control('a') => InputRequest::GoToStart,
            Key::End | Key::Control('e') => InputRequest::GoToEnd,
            Key::Control('w') => InputRequest::DeletePrevWord,
            Key::Control('u') => InputRequest::DeleteLine,
            Key::Control('k') => InputRequest::DeleteTillEnd,
            Key::Up => return self.recall(self.recalled + 1),
            Key::Down => return self.recall(self.recalled.saturating_sub(1)),
            _ => return,
        };
        self.input.handle(request);
    }

    /// Empties the line, and gives it. One that `is_hidden` is not remembered.
    pub fn take(&mut self, is_hidden: bool) -> String {
        let line = self.input.value_and_reset();
        if !is_hidden && !line.is_empty() && self.history.front() != Some(&line) {
            self.history.truncate(MAX_HISTORY - 1);
            self.history.push_front(line.clone());
        }
        (self.intent, self.is_peeking, self.recalled) = (None, false, 0);
        line
    }

    fn recall(&mut self, back: usize) {
        match back.checked_sub(1).map(|index| self.history.get(index).cloned()) {
            Some(None) => return,
            Some(Some(line)) => self.set(&line),
            None if self.recalled > 0 => self.set(""),
            None => {}
        }
        self.recalled = back;
    }
}
