//! A reply or an event that needs no renderer of its own: keys for scripts, sentences for people.

use std::fmt::Display;

use crate::locale::{Text, ToValue, Value};

pub type Keys = Vec<(&'static str, Value)>;

#[derive(Clone, Debug)]
pub struct Note {
    pub name: &'static str,
    pub keys: Keys,
    pub rows: Vec<Keys>,
    pub text: Vec<Paragraph>,
}

#[derive(Clone, Debug)]
pub enum Paragraph {
    Wrapped(Text),
    Line(Value),
    Item(Value),
}

impl Note {
    /// `name` is that of the command or the event. People see nothing of it unless it has text.
    pub fn new(name: &'static str) -> Note {
        Note { name, keys: Vec::new(), rows: Vec::new(), text: Vec::new() }
    }

    pub fn key(mut self, key: &'static str, value: impl Display) -> Note {
        self.keys.push((key, Value::Literal(value.to_string())));
        self
    }

    /// Adds those of these keys that it does not have yet.
    pub fn with_keys(mut self, mut keys: Keys) -> Note {
        keys.retain(|(key, _)| self.keys.iter().all(|(own, _)| own != key));
        self.keys.extend(keys);
        self
    }

    /// The key `message`, which gives a script the words that a person reads.
    pub fn message(mut self, text: Text) -> Note {
        self.keys.push(("message", Value::Text(text)));
        self
    }

    /// One of the rows that come before a reply.
    pub fn row(mut self, keys: impl IntoIterator<Item = (&'static str, impl ToValue)>) -> Note {
        self.rows.push(keys.into_iter().map(|(key, value)| (key, value.to_value())).collect());
        self
    }

    /// Sentences, wrapped to the screen.
    pub fn say(mut self, text: Text) -> Note {
        self.text.push(Paragraph::Wrapped(text));
        self
    }

    /// One line as it is. A player's own text goes here: wrapping it would let them choose how a
    /// line starts.
    pub fn line(mut self, line: impl ToValue) -> Note {
        self.text.push(Paragraph::Line(line.to_value()));
        self
    }

    /// The same, indented as one of a list.
    pub fn item(mut self, line: impl ToValue) -> Note {
        self.text.push(Paragraph::Item(line.to_value()));
        self
    }
}
