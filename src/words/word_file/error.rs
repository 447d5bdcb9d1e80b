//! The limits on a file, and why one is refused.

use std::io;
use std::num::NonZeroUsize;

use crate::locale::{Text, t};

/// The size of the largest file.
pub(crate) const MAX_BYTES: usize = 16 << 20;

/// The most lines that a file may fill, and the most words that it may hold.
pub(super) const MAX_ENTRIES: usize = 1_000_000;

/// The most cells, the empty ones among them included.
pub(super) const MAX_CELLS: usize = 4 * MAX_ENTRIES;

/// Why no word is taken from a file.
#[derive(Debug)]
pub(crate) enum Error {
    Unreadable(io::Error),
    /// With the encoding that it was read in, and the line.
    Encoding(&'static str, usize),
    Json(serde_json::Error),
    Workbook(String),
    NoSheet,
    TooLargeUnpacked,
    TooLarge,
    TooLong,
    WhichColumn(Columns),
    NoSuchColumn(NonZeroUsize, Columns),
}

/// A file's columns, for someone who has to choose among them.
#[derive(Debug)]
pub(crate) struct Columns {
    pub count: usize,
    /// The first few by their first cells, as `1 "word", 2 "hint"`.
    pub names: String,
}

impl Error {
    pub(crate) fn text(&self) -> Text {
        let mib = MAX_BYTES >> 20;
        match self {
            Error::Unreadable(error) => t!("file-unreadable", detail = error.to_string()),
            Error::Encoding(encoding, line) => {
                t!("file-wrong-encoding", encoding, line = line.to_string())
            }
            Error::Json(error) => t!("file-bad-json", detail = error.to_string()),
            Error::Workbook(detail) => t!("file-bad-workbook", detail),
            Error::NoSheet => t!("file-no-sheet"),
            Error::TooLargeUnpacked => t!("file-too-large-unpacked", mib),
            Error::TooLarge => t!("file-too-large", mib),
            Error::TooLong => t!("file-too-long", max = MAX_ENTRIES),
            Error::WhichColumn(Columns { count, names }) => {
                t!("file-several-columns", count, names)
            }
            Error::NoSuchColumn(column, Columns { count, names }) => {
                t!("file-no-such-column", column = column.to_string(), count, names)
            }
        }
    }
}
