//! A file as rows and columns. A plain list is a table with one column.

use compact_str::CompactString;

use super::delimiter::{Delimiter, has_own_columns};
use super::entry::{Entry, NotAWord, excerpt, tidy};
use super::error::{Error, MAX_ENTRIES};
use super::header;
use super::label::is_label;
use super::layout::{Column, Layout};
use super::line::{self, has_letter, is_blank, is_number};

/// How many lines are looked at to learn a file's form.
const SAMPLE: usize = 1000;

/// How many rows of titles can stand above a header.
const MAX_TITLES: usize = 5;

/// A quoted cell of more lines than this comes of a stray quote.
const MAX_CELL_LINES: usize = 10;

/// How many columns a message names.
const MAX_NAMED: usize = 6;

pub(super) struct Table {
    rows: Vec<Row>,
    has_columns: bool,
}

struct Row {
    line: usize,
    cells: Vec<CompactString>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    fn filled(&self) -> Vec<&str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !is_blank(cell)).collect()
    }

    fn left_out(&self, what: NotAWord) -> Entry {
        Entry::other(self.line, &self.filled().join(", "), what)
    }
}

impl Table {
    /// `lines` are those of `text` that count, with their numbers.
    pub(super) fn new(text: &str, lines: &[(usize, &str)]) -> Result<Table, Error> {
        let delimiter = Delimiter::of(&lines[..lines.len().min(SAMPLE)]);
        let delimiters = delimiter.map_or(0, |delimiter| delimiter.count(text));
        if delimiters > 4 * MAX_ENTRIES {
            return Err(Error::TooLong);
        }
        let split = |&(line, text): &(usize, &str)| {
            let cells = match delimiter {
                Some(delimiter) => delimiter.cells(text).map(Into::into).collect(),
                None => vec![text.into()],
            };
            Row { line, cells }
        };
        let quoted = delimiter.and_then(Delimiter::byte).and_then(|byte| csv_rows(text, byte));
        let mut rows = quoted.unwrap_or_else(|| lines.iter().map(split).collect());
        // Spreadsheets write empty rows as delimiters, and Markdown rules a table with dashes.
        let is_rule = |cell: &CompactString| is_blank(cell.trim_matches(['-', ':', '=', ' ']));
        rows.retain(|row| !row.cells.iter().all(is_rule));
        Ok(Table { rows, has_columns: delimiter.is_some() })
    }

    pub(super) fn entries(&self, layout: Layout) -> Result<Vec<Entry>, Error> {
        let (titles, has_header) = self.top(layout.header);
        let (titles, rest) = self.rows.split_at(titles);
        let (header, body) = rest.split_at(usize::from(has_header));
        let is_total = |row: &&Row| match row.filled()[..] {
            [name, ref sums @ ..] => header::is_total(name) && sums.iter().any(|s| is_number(s)),
            [] => false,
        };
        let total = body.last().filter(is_total);
        let body = &body[..body.len() - total.iter().len()];
        let columns = choose(header.first(), body, layout.column)?;

        let mut entries: Vec<_> = titles.iter().map(|row| row.left_out(NotAWord::Title)).collect();
        entries.extend(header.iter().map(|row| row.left_out(NotAWord::Header)));
        let is_counted = |cell: &str| line::without_numbers(cell) != cell;
        let counted = columns.first().is_some_and(|&column| mostly(body, column, is_counted));
        for row in body {
            let before = entries.len();
            let chosen = columns.iter().take_while(|&&column| column < row.cells.len());
            for cell in chosen.map(|&column| row.cell(column)).filter(|cell| !is_blank(cell)) {
                let word = line::bare(if counted { line::without_numbers(cell) } else { cell });
                entries.push(match word {
                    _ if !self.has_columns && has_own_columns(word) => {
                        Entry::other(row.line, cell, NotAWord::Columns)
                    }
                    _ if word.ends_with(':') => Entry::other(row.line, cell, NotAWord::Title),
                    _ => Entry::word(row.line, if word.is_empty() { cell } else { word }),
                });
            }
            if entries.len() == before {
                entries.push(row.left_out(NotAWord::EmptyCell));
            }
            if entries.len() > MAX_ENTRIES {
                return Err(Error::TooLong);
            }
        }
        entries.extend(total.map(|row| row.left_out(NotAWord::Total)));
        Ok(entries)
    }

    /// The number of titles at the top, and whether a header follows them.
    fn top(&self, has_header: Option<bool>) -> (usize, bool) {
        match (&self.rows[..], has_header) {
            ([], _) | (_, Some(false)) => return (0, false),
            ([only], None) => return (0, only.filled().len() > 1 && self.is_header(0)),
            ([_], _) => return (0, true),
            _ => {}
        }
        let above = &self.rows[..MAX_TITLES.min(self.rows.len() - 2)];
        let lone = above.iter().take_while(|row| self.could_be_title(row)).count();
        // The only blank line in a list sets off what is above it.
        let rows = &self.rows[..self.rows.len().min(SAMPLE)];
        let mut gaps = (1..rows.len()).filter(|&at| rows[at - 1].line + 1 < rows[at].line);
        let set_off = gaps.next().filter(|&at| at <= lone && gaps.next().is_none());

        // In a plain list nothing else tells a title from a phrase.
        let may_be_header = |&index: &usize| self.has_columns || index == set_off.unwrap_or(0);
        let mut places = (1..=lone).rev().filter(may_be_header).chain([0]);
        if let Some(titles) = places.find(|&index| self.is_header(index)) {
            // Over a header, another row may name groups of columns.
            let names = |row: &Row| row.filled().len() > 1 && header::is_header(&row.filled());
            let grouped =
                !names(&self.rows[titles]) && self.rows.get(titles + 1).is_some_and(names);
            return (titles + usize::from(grouped), true);
        }
        // With no header to go by, a title is unlike what follows, and one line of a plain list.
        let is_title = |&titles: &usize| {
            let alike = rows[titles..].iter().filter(|row| self.could_be_title(row)).count();
            (self.has_columns || titles == 1) && alike * 4 < rows.len() - titles
        };
        (set_off.filter(is_title).unwrap_or(0), has_header == Some(true))
    }

    fn could_be_title(&self, row: &Row) -> bool {
        match row.filled()[..] {
            [only] => self.has_columns || line::bare(only).contains(' '),
            _ => false,
        }
    }

    fn is_header(&self, index: usize) -> bool {
        let (row, below) = (&self.rows[index], &self.rows[index + 1..]);
        let names_numbers =
            |column| has_letter(row.cell(column)) && mostly(below, column, is_number);
        let cells: Vec<_> = row.filled().into_iter().map(line::bare).collect();
        let is_item = !self.has_columns && line::without_marker(row.cell(0)) != row.cell(0);
        let is_full = cells.len() > 1 || below.first().is_some_and(|next| next.filled().len() == 1);
        (is_full && !is_item && header::is_header(&cells))
            || (cells.len() > 1 && (0..row.cells.len().min(SAMPLE)).any(names_numbers))
    }
}

/// Whether most of the first rows pass a test in one column.
fn mostly(rows: &[Row], column: usize, test: impl Fn(&str) -> bool) -> bool {
    let sample = &rows[..rows.len().min(SAMPLE)];
    sample.iter().filter(|row| test(row.cell(column))).count() * 2 > sample.len()
}

/// The rows by the rules of CSV; `None` if a stray quote would swallow lines.
fn csv_rows(text: &str, delimiter: u8) -> Option<Vec<Row>> {
    let mut format = csv::ReaderBuilder::new();
    format.delimiter(delimiter).has_headers(false).flexible(true);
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
        if !line::is_comment(own) {
            let cells = record.iter().map(Into::into).collect();
            rows.push(Row { line: line + blanks.count(), cells });
        }
        line += read.matches('\n').count();
    }
    Some(rows)
}

/// The cells of one line with commas, which may have a space before a quote.
pub(super) fn cells_of(line: &str) -> Vec<CompactString> {
    let rows = csv_rows(&line.replace(", \"", ",\""), b',');
    rows.into_iter().flatten().flat_map(|row| row.cells).collect()
}

/// The columns to take words from, in order.
fn choose(header: Option<&Row>, body: &[Row], asked: Option<Column>) -> Result<Vec<usize>, Error> {
    let width = header.into_iter().chain(body).map(|row| row.cells.len()).max().unwrap_or(1);
    // A column of numbers may have the odd `n/a`.
    let mut words_over_numbers = vec![0_isize; width];
    for (column, cell) in body.iter().flat_map(|row| row.cells.iter().enumerate()) {
        let cell = cell.trim();
        words_over_numbers[column] +=
            if is_number(cell) || is_label(cell) { -1 } else { has_letter(cell).into() };
    }
    let worded: Vec<_> = (0..width).filter(|&column| words_over_numbers[column] > 0).collect();
    let described = || describe(header.into_iter().chain(body), width);
    match asked {
        Some(Column::Number(number)) if number.get() > width => {
            Err(Error::NoSuchColumn(number, described()))
        }
        Some(Column::Number(number)) => Ok(vec![number.get() - 1]),
        None if worded.len() > 1 => Err(Error::WhichColumn(described())),
        _ if worded.is_empty() => Ok(vec![0]),
        _ => Ok(worded),
    }
}

/// The columns by their first cells, as `2 columns: 1 "word", 2 "hint"`.
fn describe<'a>(rows: impl Iterator<Item = &'a Row> + Clone, width: usize) -> String {
    let name = |column| {
        let first = rows.clone().map(|row| row.cell(column)).find(|cell| !is_blank(cell))?;
        Some(format!("{} \"{}\"", column + 1, excerpt(&tidy(first))))
    };
    let mut names: Vec<_> = (0..width.min(MAX_NAMED)).filter_map(name).collect();
    names.extend((width > MAX_NAMED).then(|| "…".into()));
    format!("{width} column{}: {}", if width == 1 { "" } else { "s" }, names.join(", "))
}
