//! A reply or an event that needs no renderer of its own: keys for scripts, sentences for people.

use std::fmt::Display;

pub type Keys = Vec<(&'static str, String)>;

#[derive(Clone, Debug)]
pub struct Note {
    pub name: &'static str,
    pub keys: Keys,
    pub rows: Vec<Keys>,
    pub text: Vec<Paragraph>,
}

#[derive(Clone, Debug)]
pub enum Paragraph {
    Sentences(String),
    Line(String),
}

impl Note {
    /// `name` is that of the command or the event. People see nothing of it unless it has text.
    pub fn new(name: &'static str) -> Note {
        Note { name, keys: Vec::new(), rows: Vec::new(), text: Vec::new() }
    }

    pub fn key(mut self, key: &'static str, value: impl Display) -> Note {
        self.keys.push((key, value.to_string()));
        self
    }

    /// The rows that come before a reply.
    pub fn rows<R: Into<Keys>>(mut self, rows: impl IntoIterator<Item = R>) -> Note {
        self.rows.extend(rows.into_iter().map(Into::into));
        self
    }

    /// Sentences, wrapped to the screen.
    pub fn say(mut self, sentences: impl Into<String>) -> Note {
        self.text.push(Paragraph::Sentences(sentences.into()));
        self
    }

    /// One line as it is. A player's own text goes here: wrapping it would let them choose how a
    /// line starts.
    pub fn line(mut self, line: impl Into<String>) -> Note {
        self.text.push(Paragraph::Line(line.into()));
        self
    }
}
