//! The key to a place, for coming back after a dropped connection.

use std::fmt;

use crate::locale::literals;

/// A table's number, counted from 1 in each run of the server.
pub type TableId = u64;

/// No vowel, so that no code spells a word, and nothing that is easily misread.
const CODE_LETTERS: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";
const BASE: u128 = CODE_LETTERS.len() as u128;
const CODE_LENGTH: u32 = 9;
/// The number of codes, which makes 42 bits.
const CODES: u128 = BASE.pow(CODE_LENGTH);

/// 128 random bits, written as 32 hexadecimal digits. People are shown its [code](Token::code),
/// which is a token too: a small one, written as nine letters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Token([u8; 16]);

impl Token {
    pub fn draw() -> Token {
        Token(rand::random())
    }

    /// A code that stands for no longer token.
    pub fn draw_code() -> Token {
        Token::draw().code()
    }

    pub fn from_bytes(bytes: [u8; 16]) -> Token {
        Token(bytes)
    }

    /// The short form, which a person can type. It tells nothing of the long one's [`Token::index`].
    pub fn code(self) -> Token {
        if self.is_code() { self } else { Token(((self.number() >> 64) % CODES).to_be_bytes()) }
    }

    /// Only a code is short enough to be guessed.
    pub fn is_code(self) -> bool {
        self.number() < CODES
    }

    /// What its place is looked up by. The place itself checks the rest.
    pub fn index(self) -> u64 {
        self.number() as u64
    }

    /// A code may be typed in any case, with or without its hyphens. The tokens of matches that were
    /// saved in format 8 have a table's number after their 32 digits.
    pub fn parse(text: &str) -> Option<Token> {
        if let Some(digits) = text.get(..32) {
            return Some(Token(u128::from_str_radix(digits, 16).ok()?.to_be_bytes()));
        }
        let letters = Vec::from_iter(text.bytes().filter(u8::is_ascii_alphanumeric));
        if letters.len() != CODE_LENGTH as usize {
            return None;
        }
        let mut number = 0;
        for letter in letters {
            let digit =
                CODE_LETTERS.iter().position(|&known| known == letter.to_ascii_lowercase())?;
            number = number * BASE + digit as u128;
        }
        Some(Token(number.to_be_bytes()))
    }

    fn number(self) -> u128 {
        u128::from_be_bytes(self.0)
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_code() {
            return write!(f, "{:032x}", self.number());
        }
        for place in (0..CODE_LENGTH).rev() {
            let letter = CODE_LETTERS[(self.number() / BASE.pow(place) % BASE) as usize];
            let hyphen = if place == 6 || place == 3 { "-" } else { "" };
            write!(f, "{}{hyphen}", char::from(letter))?;
        }
        Ok(())
    }
}

literals!(Token);

/// Leaves the key out, so that it cannot reach a log.
impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Token").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_forms_read_back_as_they_are_written_or_typed() {
        let token = Token::parse("00000123456789ab00000000000000ff").unwrap();
        assert_eq!(token.to_string(), "00000123456789ab00000000000000ff");
        assert_eq!((token.is_code(), token.index(), token.code().is_code()), (false, 255, true));
        assert_eq!(Token::parse(&token.code().to_string()), Some(token.code()));
        for code in ["222-222-222", "zzz-zzz-zzz", "b7x-k2m-9qd"] {
            let typed = Token::parse(&code.replace('-', " ").to_uppercase()).unwrap();
            assert_eq!((typed.to_string(), typed.code()), (code.to_owned(), typed));
        }
        assert_eq!(["b7x-k2m-9q", "b7x-k2m-9qa", ""].map(Token::parse), [None; 3]);
    }
}
