//! The limits on a file, and why one is refused.

use std::io;
use std::num::NonZeroUsize;

/// The size of the largest file.
pub(crate) const MAX_BYTES: usize = 16 << 20;

/// The most lines that a file may fill, and the most words that it may hold.
pub(super) const MAX_ENTRIES: usize = 1_000_000;

/// The most cells, the empty ones among them included.
pub(super) const MAX_CELLS: usize = 4 * MAX_ENTRIES;

/// Why no word is taken from a file.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("cannot read the list: {0}")]
    Unreadable(io::Error),
    /// With the encoding that it was read in, and the line.
    #[error("the list is not {0} text (line {1} has bytes of another encoding or format)")]
    Encoding(&'static str, usize),
    #[error("the list begins as JSON, but is none: {0}")]
    Json(serde_json::Error),
    #[error("the list is a zip file, but no .xlsx workbook that can be read ({0})")]
    Workbook(String),
    #[error("unpacked, the workbook is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLargeUnpacked,
    #[error("the list is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the list is longer than the limit of {MAX_ENTRIES} words")]
    TooLong,
    /// With a description of the columns.
    #[error("the list has {0}")]
    WhichColumn(String),
    #[error("the list has no column {0}, but {1}")]
    NoSuchColumn(NonZeroUsize, String),
}
