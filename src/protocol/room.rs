//! The names of rooms, and the codes of parties.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use compact_str::{CompactString, format_compact};

use super::error::{Code, Error};
use crate::locale::{literals, t};
use crate::words::letters;

/// A room's name, in lower case. It is one word in size, since every table has room for one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Room(Arc<CompactString>);

/// No vowel, so that no code spells a word, and few that sound or look like another.
const CODE_LETTERS: &[u8] = b"bcfghjkmqrstwxyz";
const CODE_DIGITS: &[u8] = b"23456789";

impl Room {
    /// A party's code, such as `kfx472`: one of two million.
    pub fn draw_code() -> Room {
        let draw = |from: &[u8]| char::from(from[rand::random_range(..from.len())]);
        Room(Arc::new(
            [[CODE_LETTERS; 3], [CODE_DIGITS; 3]].concat().into_iter().map(draw).collect(),
        ))
    }

    /// A room for a friend. Digits are easy to pass on in any language, and no choice at the full
    /// screen's menu begins with a zero.
    pub fn draw_number() -> Room {
        Room(Arc::new(format_compact!("0{:07}", rand::random_range(0..10_000_000))))
    }

    /// Whether it has the form of a drawn number, from the menu or from the page.
    pub fn is_number(&self) -> bool {
        self.0.len() >= 7 && self.0.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// A code as people copy it from a wall: `KFX 472`, `kfx-472.`
    pub fn as_code(text: &str) -> Option<Room> {
        let code = text.replace([' ', '-', '.'], "").to_ascii_lowercase();
        Some(Room(Arc::new(code.into()))).filter(Room::is_code)
    }

    /// Whether it has the form of a drawn code.
    pub fn is_code(&self) -> bool {
        let Some((letters, digits)) = self.0.as_bytes().split_at_checked(3) else { return false };
        letters.iter().all(|letter| CODE_LETTERS.contains(letter))
            && digits.len() == 3
            && digits.iter().all(|digit| CODE_DIGITS.contains(digit))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl FromStr for Room {
    type Err = Error;

    fn from_str(text: &str) -> Result<Room, Error> {
        if (1..=64).contains(&text.chars().count()) {
            // An option has no space in it, so `Year 4` is `room=year-4`.
            let joined = Vec::from_iter(text.split_whitespace()).join("-");
            return Ok(Room(Arc::new(letters::lower(&joined))));
        }
        Err(Code::BadArgument.because(t!("bad-room")))
    }
}

literals!(Room);
