//! Rows and columns, and which of their cells are the entries. A plain list has one column.

use std::collections::BTreeMap;

use compact_str::CompactString;

use super::entry::{Entry, NotAWord, excerpt, tidy};
use super::error::{Columns, Error, MAX_ENTRIES};
use super::header;
use super::layout::{Column, Layout};
use super::shape::{Shape, has_letter, is_blank, is_number, without_marker, without_numbers};

/// How many rows are looked at to learn a file's columns.
pub(super) const SAMPLE: usize = 1000;

/// How many rows of titles can stand above a header.
const MAX_TITLES: usize = 5;

/// How many columns a message names.
const MAX_NAMED: usize = 6;

pub(super) struct Table {
    /// What is left out before the rows, such as titles and the header.
    pub top: Vec<Entry>,
    pub header: Option<Row>,
    pub rows: Vec<Row>,
}

pub(super) struct Row {
    pub line: usize,
    pub cells: Vec<CompactString>,
}

impl Row {
    pub(super) fn new(line: usize, cells: impl IntoIterator<Item: Into<CompactString>>) -> Row {
        Row { line, cells: cells.into_iter().map(Into::into).collect() }
    }

    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !is_blank(cell))
    }

    fn has_columns(&self) -> bool {
        self.filled().nth(1).is_some()
    }

    fn text(&self) -> String {
        Vec::from_iter(self.filled()).join(", ")
    }

    fn left_out(&self, what: NotAWord) -> Entry {
        Entry::other(self.line, &self.text(), what)
    }
}

impl Table {
    pub(super) fn new(mut rows: Vec<Row>, has_header: Option<bool>) -> Table {
        rows.retain(|row| row.filled().next().is_some());
        let (titles, has_header) = top(&rows[..rows.len().min(SAMPLE)], has_header);
        let mut top: Vec<_> =
            rows.drain(..titles).map(|row| row.left_out(NotAWord::Title)).collect();
        let header = has_header.then(|| rows.remove(0));
        top.extend(header.iter().map(|row| row.left_out(NotAWord::Header)));
        Table { top, header, rows }
    }

    pub(super) fn entries(mut self, layout: Layout) -> Result<Vec<Entry>, Error> {
        let (asked, mut entries) = (layout.column, std::mem::take(&mut self.top));
        if asked == Some(Column::None) {
            entries.extend(self.rows.iter().map(|row| Entry::word(row.line, &row.text())));
            return Ok(entries);
        }
        let total = self.rows.pop_if(|row| {
            let has_sum = row.text().split(' ').any(is_number);
            has_sum && row.filled().next().map(without_numbers).is_some_and(header::is_total)
        });
        let clues = self.clue_column(layout)?;
        let columns = self.columns(asked, clues)?;
        let commonest = commonest_shape(self.rows.iter().flat_map(|row| cells(row, &columns)));
        // Among phrases a colon may be part of one, as in a film's title.
        let is_phrase = |row: &&Row| cells(row, &columns).any(|(.., word)| word.contains(' '));
        let has_single_words = self.rows.iter().filter(is_phrase).count() * 2 <= self.rows.len();
        for row in &self.rows {
            let before = entries.len();
            entries.extend(cells(row, &columns).map(|(cell, shape, word)| match word {
                _ if word.ends_with(':') => Entry::other(row.line, cell, NotAWord::Title),
                // The rules have more to say of such a text.
                _ if !could_be_word(word) => Entry::word(row.line, cell),
                _ if has_single_words && word.contains(": ") => {
                    Entry::other(row.line, cell, NotAWord::OtherShape)
                }
                _ if Some(shape) == commonest => Entry::word(row.line, word),
                _ => Entry::other(row.line, cell, NotAWord::OtherShape),
            }));
            if let (Some(column), Some(entry)) = (clues, entries.get_mut(before)) {
                entry.clue = tidy(row.cell(column));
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

    fn all_rows(&self) -> impl Iterator<Item = &Row> + Clone {
        self.header.iter().chain(&self.rows)
    }

    fn width(&self) -> usize {
        self.all_rows().map(|row| row.cells.len()).max().unwrap_or(1)
    }

    fn heading(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |row| row.cell(column))
    }

    /// The one that is asked for, or else one that is headed as clues and is not the words'.
    fn clue_column(&self, layout: Layout) -> Result<Option<usize>, Error> {
        let width = self.width();
        let is_for_words = |at: usize| match layout.column {
            Some(Column::Number(number)) => number.get() == at + 1,
            asked => asked.is_some() || width == 1,
        };
        match layout.clue_column {
            Some(number) if number.get() > width => {
                Err(Error::NoSuchColumn(number, describe(self.all_rows(), width)))
            }
            Some(number) => Ok(Some(number.get() - 1)),
            None => {
                Ok((0..width)
                    .find(|&at| header::is_for_clues(self.heading(at)) && !is_for_words(at)))
            }
        }
    }

    /// The columns to take words from, in order.
    fn columns(&self, asked: Option<Column>, clues: Option<usize>) -> Result<Vec<usize>, Error> {
        let width = self.width();
        // A column of numbers may have the odd `n/a`.
        let mut words_over_numbers = vec![0_isize; width];
        for (column, cell) in self.rows.iter().flat_map(|row| row.cells.iter().enumerate()) {
            words_over_numbers[column] +=
                if is_number(cell.trim()) { -1 } else { has_letter(without_marker(cell)).into() };
        }
        let is_worded = |&at: &usize| words_over_numbers[at] > 0 && Some(at) != clues;
        let worded: Vec<_> = (0..width).filter(is_worded).collect();
        let is_headed =
            |&at: &usize| words_over_numbers[at] >= 0 && header::is_for_words(self.heading(at));
        let headed: Vec<_> = (0..width).filter(is_headed).collect();
        let mut items = self.rows.iter().filter(|row| !row.text().ends_with(':'));
        let is_one_line = self.header.is_none() && items.nth(1).is_none();
        match asked {
            Some(Column::Number(number)) if number.get() > width => {
                Err(Error::NoSuchColumn(number, describe(self.all_rows(), width)))
            }
            Some(Column::Number(number)) => Ok(vec![number.get() - 1]),
            None if headed.len() == 1 => Ok(headed),
            None if worded.len() > 1 && !is_one_line => {
                Err(Error::WhichColumn(describe(self.all_rows(), width)))
            }
            _ if worded.is_empty() => Ok(vec![usize::from(clues == Some(0))]),
            _ => Ok(worded),
        }
    }
}

/// A row's filled cells in some columns, each with its shape and its word alone.
fn cells<'a>(row: &'a Row, columns: &[usize]) -> impl Iterator<Item = (&'a str, Shape, &'a str)> {
    let cells = columns.iter().take_while(|&&at| at < row.cells.len()).map(|&at| row.cell(at));
    cells.filter(|cell| !is_blank(cell)).map(|cell| {
        let (shape, word) = Shape::of(row.cell(0), cell);
        (cell, shape, word)
    })
}

/// Headings, code and the like are no entries in any shape, and so are not counted.
fn commonest_shape<'a>(cells: impl Iterator<Item = (&'a str, Shape, &'a str)>) -> Option<Shape> {
    let mut counts = BTreeMap::<Shape, usize>::new();
    for (_, shape, _) in cells.filter(|(.., word)| could_be_word(word) && !word.ends_with(':')) {
        *counts.entry(shape).or_default() += 1;
    }
    counts.into_iter().max_by_key(|&(shape, count)| (count, shape)).map(|(shape, _)| shape)
}

fn could_be_word(text: &str) -> bool {
    let is_foreign = |c: char| c.is_numeric() || "()[]{}<>=_/\\".contains(c);
    has_letter(text) && !text.contains(is_foreign)
}

/// The number of titles at the top, and whether a header follows them.
fn top(rows: &[Row], has_header: Option<bool>) -> (usize, bool) {
    if rows.is_empty() || has_header == Some(false) {
        return (0, false);
    }
    let is_table = rows.iter().any(Row::has_columns);
    let could_be_title = |row: &&Row| !row.has_columns() && (is_table || row.text().contains(' '));
    let lone = rows.iter().take(MAX_TITLES.min(rows.len() - 1)).take_while(could_be_title).count();
    // The only blank line in a list sets off what is above it.
    let mut gaps = (1..rows.len()).filter(|&at| rows[at - 1].line + 1 < rows[at].line);
    let set_off = gaps.next().filter(|&at| at <= lone && gaps.next().is_none()).unwrap_or(0);
    let titles = if is_table { lone } else { set_off };
    if is_header(&rows[titles..]) {
        // Over a header, another row may name groups of columns.
        let rest = &rows[titles + 1..];
        let is_grouped = is_above_numbers(rest) && rest[0].filled().all(header::is_name);
        return (titles + usize::from(is_grouped), true);
    }
    // With no header to go by, a title is unlike what follows, and one line of a plain list.
    let alike = rows[set_off..].iter().filter(could_be_title).count();
    let is_title = (is_table || set_off == 1) && alike * 4 < rows.len() - set_off;
    (if is_title { set_off } else { 0 }, has_header == Some(true) || (!is_title && is_header(rows)))
}

/// Whether the first of some rows reads like the header of the others.
fn is_header(rows: &[Row]) -> bool {
    let [first, below @ ..] = rows else { return false };
    (first.has_columns() && first.filled().all(header::is_name))
        || (!below.is_empty() && first.filled().any(header::is_for_words))
        || (!below.is_empty() && first.filled().skip(1).any(header::is_for_clues))
        || is_above_numbers(rows)
}

/// Whether the first of some rows has a name over a column of numbers.
fn is_above_numbers(rows: &[Row]) -> bool {
    let [first, below @ ..] = rows else { return false };
    let numbers = |column| below.iter().filter(|row| is_number(row.cell(column))).count();
    let is_named = |&at: &usize| has_letter(first.cell(at)) && !is_number(first.cell(at));
    let mut named = (0..first.cells.len().min(SAMPLE)).filter(is_named);
    first.has_columns() && named.any(|column| numbers(column) * 2 > below.len())
}

fn describe<'a>(rows: impl Iterator<Item = &'a Row> + Clone, width: usize) -> Columns {
    let name = |column| {
        let first = rows.clone().map(|row| row.cell(column)).find(|cell| !is_blank(cell))?;
        Some(format!("{} \"{}\"", column + 1, excerpt(&tidy(without_marker(first)))))
    };
    let mut names: Vec<_> = (0..width.min(MAX_NAMED)).filter_map(name).collect();
    names.extend((width > MAX_NAMED).then(|| "…".into()));
    Columns { count: width, names: names.join(", ") }
}
