//! What people write around a word: bullets, numbers, quotes and comments.

use super::label::after_label;
use crate::letters;

const BULLETS: [char; 13] =
    ['-', '*', '+', '•', '·', '◦', '▪', '‣', '●', '–', '—', '☐', '\u{f0b7}'];

const QUOTES: [(char, char); 9] = [
    ('"', '"'),
    ('\'', '\''),
    ('`', '`'),
    ('“', '”'),
    ('‘', '’'),
    ('„', '“'),
    ('«', '»'),
    ('「', '」'),
    ('*', '*'),
];

pub(super) fn is_blank(text: &str) -> bool {
    // A spreadsheet writes an empty row of one column as two quotes.
    !has_letter(text) && matches!(letters::visible(text).trim(), "" | "\"\"")
}

pub(super) fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// A `#` that is no number sign, a `//`, Markdown's fence, or the line that tells Excel the delimiter.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim();
    let numbers = |rest: &str| rest.starts_with(|c: char| c.is_numeric() || ",;\t".contains(c));
    line.strip_prefix('#').is_some_and(|rest| !numbers(rest))
        || ["//", "```", "sep="].iter().any(|start| line.starts_with(start))
}

/// A number as a count, a rank or a share is written.
pub(super) fn is_number(text: &str) -> bool {
    text.contains(char::is_numeric)
        && text.chars().all(|c| c.is_numeric() || ".,'%+-eE()".contains(c))
}

/// The text without the numbers that stand before and after it.
pub(super) fn without_numbers(mut text: &str) -> &str {
    while let Some((_, rest)) = text.split_once(' ').filter(|(first, _)| is_number(first)) {
        text = rest.trim_start();
    }
    while let Some((rest, _)) = text.rsplit_once(' ').filter(|(_, last)| is_number(last)) {
        text = rest.trim_end();
    }
    text
}

/// The text without the bullet, number or letter of a list's item.
pub(super) fn without_marker(text: &str) -> &str {
    let text = text.trim();
    let is_emphasis = text.starts_with('*') && text.ends_with('*') && !text.starts_with("* ");
    let after_bullet = text.strip_prefix(BULLETS).filter(|_| !is_emphasis);
    let rest = after_label(text).or(after_bullet).unwrap_or(text).trim_start();
    ["[ ]", "[x]"].iter().find_map(|tick| rest.strip_prefix(tick)).unwrap_or(rest).trim_start()
}

pub(super) fn without_comment(text: &str) -> &str {
    text.split_once(" #").map_or(text, |(before, _)| before)
}

/// The word alone.
pub(super) fn bare(cell: &str) -> &str {
    let mut word = without_marker(without_comment(cell)).trim_end_matches([',', ';']);
    while let Some(inner) =
        QUOTES.iter().find_map(|&(open, close)| word.strip_prefix(open)?.strip_suffix(close))
    {
        word = inner.trim();
    }
    word
}
