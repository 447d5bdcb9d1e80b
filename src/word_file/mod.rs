//! Finding the words in a file, as people keep one: a plain or bulleted list, a spreadsheet's
//! export, a frequency list or a hunspell dictionary. Whether they make secrets is judged elsewhere.

mod header;
mod line;
mod table;

#[cfg(test)]
mod tests;

use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::str::FromStr;

use compact_str::CompactString;

use crate::letters;
use table::Table;

/// The size of the largest file.
pub(crate) const MAX_BYTES: usize = 16 << 20;

/// The most lines that a file may fill, and the most words that it may hold.
const MAX_ENTRIES: usize = 1_000_000;

/// The most characters of a line that a message repeats.
const MAX_QUOTED: usize = 40;

/// What is known of a file of words. By default all is worked out from the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// Where the words are. With `None`, a file with several columns of words is refused.
    pub column: Option<Column>,
    /// Whether the first row is a header. With `None` it is one if it reads like one.
    pub header: Option<bool>,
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

/// What a file offers as one word or phrase.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// From 1.
    pub line: usize,
    pub text: CompactString,
    pub not_a_word: Option<NotAWord>,
}

/// What a line is, by the form of its file, if it is not a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NotAWord {
    #[error("That is taken for a header.")]
    Header,
    #[error("That is taken for a title.")]
    Title,
    #[error("That is taken for a row of totals.")]
    Total,
    #[error("That line has columns, and most others have none.")]
    Columns,
    #[error("That row has nothing in the column of words.")]
    EmptyCell,
}

impl Entry {
    fn word(line: usize, text: &str) -> Entry {
        Entry { line, text: tidy(text), not_a_word: None }
    }

    fn other(line: usize, text: &str, what: NotAWord) -> Entry {
        Entry { not_a_word: Some(what), ..Entry::word(line, text) }
    }
}

/// The entries of a file, in its order. Blank lines and comments give none.
pub(crate) fn read(file: impl Read, layout: Layout) -> Result<Vec<Entry>, Error> {
    let text = decode(file)?;
    let filled = (1..).zip(text.lines()).filter(|(_, line)| !line::is_blank(line));
    let mut lines: Vec<_> = filled.take(MAX_ENTRIES + 1).collect();
    if lines.len() > MAX_ENTRIES {
        return Err(Error::TooLong);
    }
    if layout.column == Some(Column::None) {
        let entry = |(index, &(number, line))| match (index, layout.header) {
            (0, Some(true)) => Entry::other(number, line, NotAWord::Header),
            _ => Entry::word(number, line),
        };
        return Ok(lines.iter().enumerate().map(entry).collect());
    }
    lines.retain(|(_, line)| !line::is_comment(line));
    if let Some(stems) = hunspell_stems(&lines) {
        return Ok(stems);
    }
    Table::new(&text, &lines)?.entries(layout)
}

/// The entries of one typed line, with commas between them. Each is numbered as a line would be.
pub(crate) fn read_typed(text: &str) -> Vec<Entry> {
    let cells = table::cells_of(text);
    let filled = cells.iter().filter(|cell| !line::is_blank(cell));
    (1..).zip(filled).map(|(number, cell)| Entry::word(number, line::bare(cell))).collect()
}

/// What shows of the text, with one space between its words and none around them.
pub(crate) fn tidy(text: &str) -> CompactString {
    let visible = letters::visible(text);
    if !visible.contains(' ') {
        return visible;
    }
    visible.split_whitespace().collect::<Vec<_>>().join(" ").into()
}

/// The start of a [`tidy`] text, for a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// The file as text whose lines end in LF.
fn decode(file: impl Read) -> Result<String, Error> {
    let mut bytes = Vec::new();
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(Error::Unreadable)?;
    if bytes.len() > MAX_BYTES {
        return Err(Error::TooLarge);
    }
    let with_lf = |text: &str| text.replace("\r\n", "\n").replace('\r', "\n");
    let line_at = |at| with_lf(&String::from_utf8_lossy(&bytes[..at])).split('\n').count();
    // UTF-16 with no byte-order mark can be valid UTF-8, and would be imported as nonsense.
    if let Some(at) = bytes.iter().position(|&byte| byte == 0) {
        return Err(Error::ZeroByte(line_at(at)));
    }
    let text = str::from_utf8(&bytes).map_err(|bad| Error::NotUtf8(line_at(bad.valid_up_to())))?;
    Ok(with_lf(text.trim_start_matches('\u{feff}')))
}

/// The stems of a hunspell `.dic`: a count, then lines such as `otter/MS po:noun`.
fn hunspell_stems(lines: &[(usize, &str)]) -> Option<Vec<Entry>> {
    let ((_, count), stems) = lines.split_first()?;
    count.split_whitespace().next()?.parse::<u64>().ok()?;
    let flagged = stems.iter().filter(|(_, line)| line.contains('/')).count();
    if flagged == 0 || flagged * 10 < stems.len() || count.contains('/') {
        return None;
    }
    let stem = |&(number, line): &(usize, &str)| {
        // A line that is indented, or starts with a slash, is a comment.
        let stem = line.split(['/', '\t']).next().filter(|stem| !stem.starts_with(' '))?;
        let words: Vec<_> = stem.split(' ').take_while(|word| !word.contains(':')).collect();
        (!stem.is_empty()).then(|| Entry::word(number, &words.join(" ")))
    };
    Some(stems.iter().filter_map(stem).collect())
}
