//! What the user says of a file's form.

use std::num::NonZeroUsize;
use std::str::FromStr;

/// What is known of a file of words. By default all is worked out from the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// Where the words are. With `None`, a file with several columns of words is refused, unless
    /// one is headed as the words.
    pub column: Option<Column>,
    /// The column of the clues, from 1. With `None` it is one that is headed as clues, if any is.
    pub clue_column: Option<NonZeroUsize>,
    /// Whether the first row is a header. With `None` it is one if it reads like one.
    pub header: Option<bool>,
    /// The encoding of a text with no byte-order mark. With `None` it is UTF-8.
    pub encoding: Option<Encoding>,
}

/// A character encoding. It is parsed from a name that browsers know, such as `windows-1252`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Encoding, Self::Err> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        known.map(Encoding).ok_or("an encoding has a name such as windows-1252 or shift_jis")
    }
}

/// Where in each line of a file the words are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Column {
    /// In this column, from 1.
    Number(NonZeroUsize),
    /// In every column.
    All,
    /// The file has no columns: each line is taken just as it stands.
    None,
}

impl FromStr for Column {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Column, Self::Err> {
        match text.to_ascii_lowercase().as_str() {
            "all" => Ok(Column::All),
            "none" => Ok(Column::None),
            number => number
                .parse()
                .map(Column::Number)
                .or(Err("a column is a number from 1, or all, or none")),
        }
    }
}
