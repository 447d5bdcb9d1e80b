//! Writing for one reader.

use super::{Text, ToValue, catalogue};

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

/// Turns messages into words, in colour for a reader who has asked for it.
#[derive(Clone, Copy)]
pub struct Pen {
    pub color: bool,
}

impl Pen {
    pub const PLAIN: Pen = Pen { color: false };

    pub fn write(self, text: impl ToValue) -> String {
        catalogue::write(&text.to_value())
    }

    /// The message without its advice on what to type. `None` if it has no such advice.
    pub fn write_brief(self, text: &Text) -> Option<String> {
        catalogue::write_brief(text)
    }

    pub fn paint(self, Ink(ink): Ink, text: impl ToValue) -> String {
        let text = self.write(text);
        if self.color { format!("\x1b[{ink}m{text}\x1b[0m") } else { text }
    }

    /// Some details in a row, with commas between them.
    pub fn list(self, details: impl IntoIterator<Item = impl ToValue>) -> String {
        Vec::from_iter(details.into_iter().map(|detail| self.write(detail))).join(", ")
    }

    /// The headings of a table, which a message has with bars between them.
    pub fn columns(self, headings: Text) -> Vec<String> {
        self.write(headings).split('|').map(|heading| heading.trim().to_owned()).collect()
    }
}
