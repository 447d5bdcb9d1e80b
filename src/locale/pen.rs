//! Writing for one reader.

use std::fmt::{self, Display};

use super::{ToValue, catalogue};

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

    pub fn paint(self, Ink(ink): Ink, text: impl Display) -> String {
        if self.color { format!("\x1b[{ink}m{text}\x1b[0m") } else { text.to_string() }
    }
}

/// A number with its noun: `1 guess`, `1,296 codes`.
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(0);
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", Grouped(number))
}

/// A number with commas between its thousands.
pub struct Grouped(pub u64);

impl Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 / 1000 {
            0 => write!(f, "{}", self.0),
            thousands => write!(f, "{},{:03}", Grouped(thousands), self.0 % 1000),
        }
    }
}
