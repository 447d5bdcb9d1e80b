//! The search for games that fit a table: an answer for each secret and guess.

mod table;
mod tree;

pub(super) use table::{Answer, Rater, Table, estimate};
pub(super) use tree::{LOSS, Restrictions, SETTLED, Search, settle};
