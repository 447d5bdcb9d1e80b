//! Finding the words in a file, as people keep one: a plain or bulleted list, a spreadsheet's
//! export, a frequency list or a hunspell dictionary. Whether they make secrets is judged elsewhere.

mod delimiter;
mod entry;
mod error;
mod header;
mod label;
mod layout;
mod line;
mod table;

#[cfg(test)]
mod tests;

use std::io::Read;

pub(crate) use entry::{Entry, NotAWord, excerpt, tidy};
use error::MAX_ENTRIES;
pub(crate) use error::{Error, MAX_BYTES};
pub use layout::{Column, Layout};
use table::Table;

/// The entries of a file, in its order. Blank lines and comments give none.
pub(crate) fn read(file: impl Read, layout: Layout) -> Result<Vec<Entry>, Error> {
    let text = match layout.column {
        Some(Column::None) => decode(file)?,
        _ => label::with_plain_labels(decode(file)?),
    };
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
