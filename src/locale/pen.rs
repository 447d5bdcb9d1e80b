//! Writing for one reader.

use super::catalogue::Catalogue;
use super::{Language, Text, ToValue, Value};

/// Select Graphic Rendition parameters.
#[derive(Clone, Copy)]
pub struct Ink(pub &'static str);

impl Ink {
    pub const STRONG: Ink = Ink("1");
    pub const FAINT: Ink = Ink("2");
    pub const GOOD: Ink = Ink("1;32");
    pub const BAD: Ink = Ink("1;31");
    pub const NOTE: Ink = Ink("36");
}

/// Turns messages into words in a reader's language, and in colour if they have asked for it.
#[derive(Clone, Copy)]
pub struct Pen {
    pub language: Language,
    pub color: bool,
}

impl Pen {
    pub const PLAIN: Pen = Pen::plain(Language::ENGLISH);

    pub const fn plain(language: Language) -> Pen {
        Pen { language, color: false }
    }

    pub fn write(self, text: impl ToValue) -> String {
        match text.to_value() {
            // A script that is sent no sentence makes the server parse no catalogue.
            Value::Literal(literal) => literal,
            value => Catalogue::of(self.language).write(&value),
        }
    }

    /// The message without its advice on what to type. `None` if it has no such advice.
    pub fn write_brief(self, text: &Text) -> Option<String> {
        Catalogue::of(self.language).write_brief(text)
    }

    pub fn paint(self, Ink(ink): Ink, text: impl ToValue) -> String {
        let text = self.write(text);
        if self.color { format!("\x1b[{ink}m{text}\x1b[0m") } else { text }
    }

    /// Some details in a row, with commas between them.
    pub fn list(self, details: impl IntoIterator<Item = impl ToValue>) -> String {
        Vec::from_iter(details.into_iter().map(|detail| self.write(detail))).join(", ")
    }

    /// Whether a word is in a message that is a list, with commas between its words.
    pub fn lists(self, list: Text, word: &str) -> bool {
        self.write(list).split(',').any(|listed| listed.trim() == word)
    }

    /// The headings of a table, which a message has with bars between them.
    pub fn columns(self, headings: Text) -> Vec<String> {
        self.write(headings).split('|').map(|heading| heading.trim().to_owned()).collect()
    }
}
