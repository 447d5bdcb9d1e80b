//! What people write around a word, and the shape that it gives a line.

use crate::words::letters;

const BULLETS: [char; 13] =
    ['-', '*', '+', '•', '·', '◦', '▪', '‣', '●', '–', '—', '☐', '\u{f0b7}'];

/// Each opening quote, followed by its closing one.
const QUOTES: [&str; 9] = ["\"\"", "''", "``", "“”", "‘’", "„“", "«»", "「」", "**"];

/// What tells an entry from the prose or code around it. Of two shapes that are as common as each
/// other, the greater is taken for that of the entries.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Shape {
    /// Unlike `otter,swims` and `Peru - Lima`.
    is_one_phrase: bool,
    has_marker: bool,
    has_quotes: bool,
    /// Unlike `otter 5120`.
    is_uncounted: bool,
}

impl Shape {
    /// The shape of a cell in a row that begins with `first`, and the word alone.
    pub(super) fn of<'a>(first: &str, cell: &'a str) -> (Shape, &'a str) {
        let item = without_marker(without_comment(cell));
        let uncounted = without_numbers(item);
        let quoted = uncounted.trim_end_matches([',', ';']);
        let word = without_quotes(quoted);
        let is_tight = |(at, _)| word[at + 1..].starts_with(|next| next != ' ');
        let has_columns = word.match_indices([',', ':']).any(is_tight)
            || ["\t", "\n", ";", " - ", " – ", " — "].iter().any(|sign| word.contains(sign));
        let shape = Shape {
            is_one_phrase: !has_columns,
            has_marker: has_marker(first),
            // A spreadsheet quotes just the cells that hold a comma.
            has_quotes: word != quoted && !quoted.starts_with('*') && !word.contains(','),
            is_uncounted: uncounted == item,
        };
        (shape, word)
    }
}

pub(super) fn is_blank(text: &str) -> bool {
    // An empty row of one column is two quotes, and Markdown rules a table with dashes.
    let is_filler = |c| matches!(c, ' ' | '-' | ':' | '=');
    !has_letter(text) && matches!(letters::visible(text).trim_matches(is_filler), "" | "\"\"")
}

pub(super) fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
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

pub(super) fn without_comment(text: &str) -> &str {
    text.split_once(" #").map_or(text, |(before, _)| before)
}

pub(super) fn without_quotes(word: &str) -> &str {
    let mut word = word.trim().trim_end_matches([',', ';']);
    while let Some(inner) = QUOTES.iter().find_map(|pair| {
        let mut quotes = pair.chars();
        word.strip_prefix(quotes.next()?)?.strip_suffix(quotes.next()?)
    }) {
        word = inner.trim();
    }
    word
}

pub(super) fn has_marker(text: &str) -> bool {
    without_marker(text) != text.trim()
}

/// The text without the bullet, number or letter of a list's item.
pub(super) fn without_marker(text: &str) -> &str {
    let text = text.trim();
    let is_emphasis = text.starts_with('*') && text.ends_with('*') && !text.starts_with("* ");
    let after_bullet = text.strip_prefix(BULLETS).filter(|_| !is_emphasis);
    let rest = after_label(text).or(after_bullet).unwrap_or(text).trim_start();
    ["[ ]", "[x]"].iter().find_map(|tick| rest.strip_prefix(tick)).unwrap_or(rest).trim_start()
}

/// What follows `1.`, `(12)`, `a.`, `iv.` or `A)`; but not `1.5`, `e.g.` or the initial in `A. Milne`.
fn after_label(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(['(', '#']);
    let (label, rest) = text.split_once(['.', ')', ':', '、'])?;
    let is_label = if !label.is_empty() && label.chars().all(char::is_numeric) {
        !rest.starts_with(char::is_numeric)
    } else {
        let sign = &text[label.len()..];
        let is_initial = label.starts_with(char::is_uppercase) && !sign.starts_with(')');
        let stands_apart = rest.is_empty() || rest.starts_with([' ', '\t']);
        stands_apart && !is_initial && !sign.starts_with(':') && places(label) != [None; 2]
    };
    is_label.then_some(rest)
}

/// A label's place in the alphabet, and its value as a Roman number below 40.
pub(super) fn places(label: &str) -> [Option<usize>; 2] {
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    let letter = label.parse().ok().filter(char::is_ascii_alphabetic);
    let units = label.trim_start_matches(['x', 'X']);
    let tens = label.len() - units.len();
    let units = UNITS.iter().position(|known| known.eq_ignore_ascii_case(units));
    let roman = units.map(|units| 10 * tens + units).filter(|number| (1..40).contains(number));
    [letter.map(|letter| letter as usize % 32), roman]
}
