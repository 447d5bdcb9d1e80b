//! The key to a place, for coming back after a dropped connection.

use std::fmt;

use rand::seq::IndexedRandom;

use crate::locale::literals;

/// A table's number, counted from 1 in each run of the server.
pub type TableId = u64;

/// 128 random bits.
pub type Key = [u8; 16];

/// No vowel, so that no code spells a word, and nothing that is easily misread.
const CODE_LETTERS: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";
const CODE_LENGTH: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Token {
    /// A script's seat at a table of two.
    Round { key: Key, table: TableId },
    /// A place, wherever it is.
    Place(Key),
    /// The same, short enough for a person to type: 42 bits.
    Code([u8; CODE_LENGTH]),
}

impl Token {
    pub fn draw() -> Token {
        Token::Place(rand::random())
    }

    /// A person gets one that can be typed.
    pub fn draw_for(is_person: bool) -> Token {
        if is_person { Token::draw_code() } else { Token::draw() }
    }

    pub fn draw_code() -> Token {
        Token::Code(std::array::from_fn(|_| {
            *CODE_LETTERS.choose(&mut rand::rng()).unwrap_or(&b'2')
        }))
    }

    /// A code may be typed in any case, with or without its hyphens.
    pub fn parse(text: &str) -> Option<Token> {
        let Some((key, table)) = text.split_at_checked(32) else {
            let code =
                text.bytes().filter(u8::is_ascii_alphanumeric).map(|b| b.to_ascii_lowercase());
            return code.collect::<Vec<_>>().try_into().ok().map(Token::Code);
        };
        let key = u128::from_str_radix(key, 16).ok()?.to_be_bytes();
        Some(match table {
            "" => Token::Place(key),
            _ => Token::Round { key, table: TableId::from_str_radix(table, 16).ok()? },
        })
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Token::Round { key, table } => write!(f, "{}{table:x}", Token::Place(key)),
            Token::Place(key) => write!(f, "{:032x}", u128::from_be_bytes(key)),
            Token::Code(code) => f.write_str(
                &code.chunks(3).map(String::from_utf8_lossy).collect::<Vec<_>>().join("-"),
            ),
        }
    }
}

literals!(Token);

/// Leaves the key out, so that it cannot reach a log.
impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Token").finish_non_exhaustive()
    }
}
