//! The key to a seat, for coming back after a dropped connection.

use std::fmt;

use subtle::ConstantTimeEq;

/// A table's number, counted from 1 in each run of the server.
pub type TableId = u64;

/// 128 random bits, then the number of the table to ask.
#[derive(Clone, Copy)]
pub struct Token {
    key: [u8; 16],
    pub table: TableId,
}

impl Token {
    pub fn draw(table: TableId) -> Token {
        Token { key: rand::random(), table }
    }

    pub fn parse(text: &str) -> Option<Token> {
        let (key, table) = text.split_at_checked(32)?;
        let key = u128::from_str_radix(key, 16).ok()?.to_be_bytes();
        Some(Token { key, table: TableId::from_str_radix(table, 16).ok()? })
    }
}

impl PartialEq for Token {
    fn eq(&self, other: &Self) -> bool {
        bool::from(self.key.ct_eq(&other.key)) && self.table == other.table
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}{:x}", u128::from_be_bytes(self.key), self.table)
    }
}

/// Leaves the key out, so that it cannot reach a log.
impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Token").field("table", &self.table).finish_non_exhaustive()
    }
}
