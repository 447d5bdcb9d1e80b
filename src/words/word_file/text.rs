//! A text file as rows and columns.

use std::ops::Range;

use super::entry::Entry;
use super::error::{Error, MAX_CELLS, MAX_ENTRIES};
use super::header;
use super::layout::{Column, Encoding, Layout};
use super::shape::{self, is_blank};
use super::table::{Row, SAMPLE, Table};

/// The signs that may stand between two columns. A single byte allows CSV's quotes.
type Delimiter = &'static [&'static str];

/// The likeliest first. A dash has a space on one side, which `yo-yo` lacks.
const DELIMITERS: [Delimiter; 9] = [
    &["\t"],
    &[";"],
    &[","],
    &["|"],
    &[" -->", " ->", " --", " -", "->", "- ", " –", "– ", " —", "— ", "→"],
    &[" =", "="],
    &[":", "："],
    &[" /", "/"],
    &["，", "、", "،"],
];
const SPACES: Delimiter = &["  "];

/// A quoted cell of more lines than this comes of a stray quote.
const MAX_CELL_LINES: usize = 10;

/// The file as text whose lines end in LF. A byte-order mark overrules the encoding.
pub(super) fn decode(bytes: Vec<u8>, encoding: Option<Encoding>) -> Result<String, Error> {
    let encoding = encoding.map_or(encoding_rs::UTF_8, |chosen| chosen.0);
    let (text, encoding, is_malformed) = encoding.decode(&bytes);
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    // UTF-16 with no byte-order mark can be valid UTF-8, and would be imported as nonsense.
    match text.find(|c| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER)) {
        Some(at) => Err(Error::Encoding(encoding.name(), text[..at].split('\n').count())),
        None => Ok(text),
    }
}

pub(super) fn table(text: String, layout: Layout) -> Result<Table, Error> {
    let is_verbatim = layout.column == Some(Column::None);
    let text = if is_verbatim { text } else { with_plain_labels(text) };
    let counts = |(_, line): &(_, &str)| !is_blank(line) && (is_verbatim || !is_comment(line));
    let lines: Vec<_> = (1..).zip(text.lines()).filter(counts).take(MAX_ENTRIES + 1).collect();
    if lines.len() > MAX_ENTRIES {
        return Err(Error::TooLong);
    }
    let whole = |&(line, text): &(usize, &str)| Row::new(line, [text]);
    if is_verbatim {
        return Ok(Table::new(lines.iter().map(whole).collect(), layout.header.or(Some(false))));
    }
    if let Some(stems) = hunspell_stems(&lines) {
        return Ok(Table::new(stems, Some(false)));
    }
    let rows = match delimiter_of(&lines[..lines.len().min(SAMPLE)]) {
        Some(delimiter) if cells(&text, delimiter).count() > MAX_CELLS => Err(Error::TooLong)?,
        Some(delimiter) => csv_rows(&text, delimiter).unwrap_or_else(|| {
            lines.iter().map(|&(line, text)| Row::new(line, cells(text, delimiter))).collect()
        }),
        None => lines.iter().map(whole).collect(),
    };
    Ok(Table::new(rows, layout.header))
}

/// The entries of one typed line, with commas between them. Each is numbered as a line would be.
pub(crate) fn read_typed(line: &str) -> Vec<Entry> {
    let rows = csv_rows(&line.replace(", \"", ",\""), &[","]).unwrap_or_default();
    let words = rows.iter().flat_map(Row::filled).map(shape::without_marker);
    (1..)
        .zip(words)
        .map(|(line, word)| Entry { line, ..Entry::typed(shape::without_quotes(word)) })
        .collect()
}

/// A `#` that is no number sign, a `//`, Markdown's fence, or the line that tells Excel the delimiter.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim();
    let numbers = |rest: &str| rest.starts_with(|c: char| c.is_numeric() || ",;\t".contains(c));
    line.strip_prefix('#').is_some_and(|rest| !numbers(rest))
        || ["//", "```", "sep="].iter().any(|start| line.starts_with(start))
}

/// The text with `A.` and `II.` in lower case, if they count up and so are no initials.
fn with_plain_labels(text: String) -> String {
    fn capitals(line: &str) -> Option<&str> {
        let (label, rest) = line.trim_start().split_once('.')?;
        let is_label = label.starts_with(char::is_uppercase) && rest.starts_with([' ', '\t']);
        (is_label && shape::places(label) != [None; 2]).then_some(label)
    }
    let counts_up = |kind: usize| {
        let places = Vec::from_iter(text.lines().filter_map(capitals).map(shape::places));
        let places = Vec::from_iter(places.iter().map(|both| both[kind].unwrap_or(0)));
        // The count starts again under each heading.
        let follows = |pair: &[usize]| pair[1] == 1 || pair[1] == pair[0] + 1;
        places.starts_with(&[1]) && places.contains(&2) && places.windows(2).all(follows)
    };
    if !counts_up(0) && !counts_up(1) {
        return text;
    }
    let plain = |line: &str| match capitals(line) {
        Some(label) => line.replacen(label, &label.to_ascii_lowercase(), 1),
        None => line.to_owned(),
    };
    text.split_inclusive('\n').map(plain).collect()
}

/// The stems of a hunspell `.dic`: a count, then lines such as `otter/MS po:noun`.
fn hunspell_stems(lines: &[(usize, &str)]) -> Option<Vec<Row>> {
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
        Some(Row::new(number, [words.join(" ")]))
    };
    Some(stems.iter().filter_map(stem).collect())
}

/// The one that a header has, or that most lines have.
fn delimiter_of(lines: &[(usize, &str)]) -> Option<Delimiter> {
    // A heading has no say, and nor has the comma in `otter 5,120` or what is between quotes.
    let lines = lines.iter().map(|(_, line)| shape::without_comment(line).trim_matches(' '));
    let mut lines: Vec<_> = lines.filter(|line| !line.ends_with(':')).collect();
    // Nor has the prose among the items of a list.
    if lines.iter().filter(|line| shape::has_marker(line)).count() * 2 >= lines.len() {
        lines.retain(|line| shape::has_marker(line));
    }
    let is_common = |delimiter: &Delimiter| {
        let splits = |line: &&&str| {
            let text = shape::without_numbers(shape::without_marker(line));
            // A spreadsheet's row ends in a tab if its last cell is empty.
            (line.ends_with('\t') && *delimiter == ["\t"])
                || text.split('"').step_by(2).any(|unquoted| find(unquoted, delimiter).is_some())
        };
        lines.iter().filter(splits).count() * 2 > lines.len()
    };
    let heads = |delimiter: &Delimiter| {
        let names = || cells(lines.first().unwrap_or(&""), delimiter);
        names().nth(1).is_some() && names().all(header::is_name)
    };
    let likely = DELIMITERS.into_iter().find(|it| is_common(it) || heads(it));
    likely.or(Some(SPACES).filter(is_common))
}

fn find(text: &str, delimiter: Delimiter) -> Option<Range<usize>> {
    text.char_indices().find_map(|(at, _)| {
        let sign = delimiter.iter().find(|&sign| text[at..].starts_with(sign))?;
        Some(at..at + sign.len())
    })
}

/// The cells of a line, with no regard to quotes. The first keeps the marker of a list's item.
fn cells(line: &str, delimiter: Delimiter) -> impl Iterator<Item = &str> {
    let line = line.trim();
    let (mut rest, mut marker) = (Some(line), line.len() - shape::without_marker(line).len());
    std::iter::from_fn(move || {
        let (text, marker) = (rest.take()?, std::mem::take(&mut marker));
        // With nothing after it, a colon ends a heading.
        let between = find(&text[marker..], delimiter).filter(|at| marker + at.end < text.len());
        let Some(between) = between else { return Some(text) };
        rest = Some(text[marker + between.end..].trim_start_matches(' '));
        Some(&text[..marker + between.start])
    })
}

/// The rows by the rules of CSV; `None` if it is none, or a stray quote would swallow lines.
fn csv_rows(text: &str, delimiter: Delimiter) -> Option<Vec<Row>> {
    let &[byte] = delimiter.concat().as_bytes() else { return None };
    let mut format = csv::ReaderBuilder::new();
    format.delimiter(byte).has_headers(false).flexible(true);
    let (mut reader, mut record) = (format.from_reader(text.as_bytes()), csv::StringRecord::new());
    let (mut rows, mut start, mut line) = (Vec::new(), 0, 1);
    // Unlike the reader's, this `text` has lost any byte-order mark, so their offsets agree.
    while reader.read_record(&mut record).ok()? {
        let end = usize::try_from(reader.position().byte()).ok()?;
        let read = text.get(std::mem::replace(&mut start, end)..end)?;
        let (own, blanks) = (read.trim_matches('\n'), read.bytes().take_while(|&b| b == b'\n'));
        let height = own.lines().count();
        if height > MAX_CELL_LINES || (height > 1 && own.matches('"').count() % 2 == 1) {
            return None;
        }
        if !is_comment(own) && !is_blank(own) {
            rows.push(Row::new(line + blanks.count(), &record));
        }
        line += read.matches('\n').count();
    }
    Some(rows)
}
