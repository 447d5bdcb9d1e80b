//! A file's words, for a program that keeps no list of them.

use std::io::{self, Read};

use super::entry::excerpt;
use super::layout::Layout;

/// What [`read_words`] found at one place in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileEntry {
    /// From 1.
    pub line: usize,
    /// The word, phrase or code.
    pub text: String,
    /// Why it is not meant as one, if it is a header, a title or the like.
    pub left_out: Option<String>,
}

impl FileEntry {
    /// As much of the text as a message should repeat.
    pub fn excerpt(&self) -> String {
        excerpt(&self.text)
    }
}

/// Reads a file in any form that an import takes. Whether its entries make secrets is not judged.
///
/// # Errors
/// If the file cannot be read, is too large, or does not show which column has the words.
pub fn read_words(file: impl Read, layout: Layout) -> io::Result<Vec<FileEntry>> {
    let entries =
        super::read(file, layout).map_err(|error| io::Error::other(error.text().to_string()))?;
    let entries = entries.into_iter().map(|entry| FileEntry {
        line: entry.line,
        text: entry.text.into(),
        left_out: entry.not_a_word.map(|what| what.text().to_string()),
    });
    Ok(entries.collect())
}
