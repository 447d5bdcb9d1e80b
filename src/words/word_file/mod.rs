//! Finding the words in a file, as people keep one. Whether they make secrets is judged elsewhere.
//!
//! Text, JSON and a workbook each become a table. Its entries are the rows that have its
//! commonest shape, and the rest are named as left out.

mod clues;
mod entry;
mod error;
mod header;
mod json;
mod layout;
mod plain;
mod shape;
mod table;
mod text;
mod workbook;

#[cfg(test)]
mod tests;

use std::io::Read;

pub(crate) use entry::{Entry, NotAWord, excerpt, tidy};
pub(crate) use error::{Error, MAX_BYTES};
pub use layout::{Column, Encoding, Layout};
pub use plain::{FileEntry, read_words};
pub(crate) use text::read_typed;

/// The entries of a file, in its order. Blank lines and comments give none.
pub(crate) fn read(file: impl Read, layout: Layout) -> Result<Vec<Entry>, Error> {
    let mut bytes = Vec::new();
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(Error::Unreadable)?;
    if bytes.len() > MAX_BYTES {
        return Err(Error::TooLarge);
    }
    if workbook::is_zip(&bytes) {
        return workbook::table(&bytes, layout.header)?.entries(layout);
    }
    let text = text::decode(bytes, layout.encoding)?;
    if json::is_json(&text) {
        return json::table(&text, layout.header)?.entries(layout);
    }
    // Whoever names a column takes the equals sign for a delimiter like any other.
    if layout.column.is_some() || layout.clue_column.is_some() || !clues::are_in(&text) {
        return text::table(text, layout)?.entries(layout);
    }
    let (words, clues) = clues::split(&text);
    let with_clue = |entry: Entry| match clues.get(&entry.line) {
        Some(clue) => entry.with_clue(clue),
        None => entry,
    };
    Ok(text::table(words, layout)?.entries(layout)?.into_iter().map(with_clue).collect())
}
