//! Finding the words in a file, as people keep one. Whether they make secrets is judged elsewhere.
//!
//! Text, JSON and a workbook each become a table. Its entries are the rows that have its
//! commonest shape, and the rest are named as left out.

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
    let table = if workbook::is_zip(&bytes) {
        workbook::table(&bytes, layout.header)?
    } else {
        match text::decode(bytes, layout.encoding)? {
            text if json::is_json(&text) => json::table(&text, layout.header)?,
            text => text::table(text, layout)?,
        }
    };
    table.entries(layout.column)
}
