//! The limits on a file, and why one is refused.

use std::io;
use std::num::NonZeroUsize;

/// The size of the largest file.
pub(crate) const MAX_BYTES: usize = 16 << 20;

/// The most lines that a file may fill, and the most words that it may hold.
pub(super) const MAX_ENTRIES: usize = 1_000_000;

/// Why no word is taken from a file.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("cannot read the list: {0}")]
    Unreadable(io::Error),
    #[error("the list is not UTF-8 (line {0} has bytes of another encoding); save it as UTF-8")]
    NotUtf8(usize),
    #[error(
        "the list is not UTF-8 (line {0} has a zero byte, as UTF-16 and office documents have); \
         save it as UTF-8 text or CSV"
    )]
    ZeroByte(usize),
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
