//! The names of players and of rooms.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use compact_str::{CompactString, format_compact};

use super::error::{Code, Error};
use crate::locale::{literals, t};
use crate::words::letters;

const RESERVED: &[&str] =
    &["computer", "admin", "administrator", "moderator", "server", "system", "tableturn", "you"];

/// A player's name. It keeps its case, and compares without it.
#[derive(Clone, Debug)]
pub struct Name(CompactString);

impl Name {
    pub const COMPUTER: Name = Name(CompactString::const_new("computer"));

    pub fn guest(number: u64) -> Name {
        Name(format_compact!("guest{number}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it is of the form that the server gives to guests.
    pub fn is_generated(&self) -> bool {
        self.0.strip_prefix("guest").is_some_and(|number| number.parse::<u64>().is_ok())
    }

    /// Whether a player of this name could pass for the server.
    pub fn is_reserved(&self) -> bool {
        static LOOKS: LazyLock<Vec<String>> =
            LazyLock::new(|| RESERVED.iter().copied().map(look).collect());
        !self.is_generated() && LOOKS.contains(&look(&self.0))
    }

    fn folded(&self) -> impl Iterator<Item = u8> {
        self.0.bytes().map(|byte| byte.to_ascii_lowercase())
    }
}

impl FromStr for Name {
    type Err = Error;

    fn from_str(text: &str) -> Result<Name, Error> {
        let allowed = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
        if (2..=20).contains(&text.len()) && text.chars().all(allowed) {
            return Ok(Name(text.into()));
        }
        Err(Code::BadArgument.because(t!("bad-name")))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

literals!(Name, Room);

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        self.folded().cmp(other.folded())
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.0.eq_ignore_ascii_case(&other.0)
    }
}

impl Eq for Name {}

/// Counted from 1 in each run of the server.
pub type PlayerId = u64;

/// A player. The number stays when the name changes.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Identity {
    /// It means nothing in another run of the server.
    pub id: PlayerId,
    pub name: Name,
}

impl Identity {
    /// Someone who is known by name alone.
    pub fn named(name: Name) -> Identity {
        Identity { id: 0, name }
    }
}

/// What a name looks like: the same for `C0mputer`, `cornputer` and `computer_`.
fn look(name: &str) -> String {
    let letter = |c: char| match c.to_ascii_lowercase() {
        '_' | '-' => None,
        '0' => Some('o'),
        // Without its case, `l` can no longer be told from `I`.
        '1' | 'l' => Some('i'),
        '3' => Some('e'),
        '4' => Some('a'),
        '5' => Some('s'),
        '7' => Some('t'),
        c => Some(c),
    };
    unicode_security::skeleton(&name.chars().filter_map(letter).collect::<String>()).collect()
}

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

    /// A room for a friend. Digits are easy to pass on in any language.
    pub fn draw_number() -> Room {
        Room(Arc::new(format_compact!("{}", rand::random_range(1_000_000..10_000_000))))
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
