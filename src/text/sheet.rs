//! Lines, paragraphs and tables for an 80-column terminal.

use bytes::BytesMut;
use textwrap::core::display_width;

use crate::locale::{Ink, Language, Pen, Text, ToValue, Value, fenced};
use crate::protocol::{Mode, Note, Paragraph};

/// One less than the screen, since some terminals wrap a full row twice.
const WIDTH: usize = 79;

pub struct Sheet<'a> {
    pub out: &'a mut BytesMut,
    pub pen: Pen,
    /// The reader draws boards and menus, and wraps lines, for themselves.
    pub is_for_screen: bool,
}

impl<'a> Sheet<'a> {
    pub fn new(out: &'a mut BytesMut, mode: Mode, language: Language) -> Sheet<'a> {
        Sheet {
            out,
            pen: Pen { language, color: mode == Mode::Color },
            is_for_screen: mode == Mode::Screen,
        }
    }

    /// Writes one line as it is. Other players' text goes through here: wrapping it would let
    /// them choose how a line starts.
    pub fn line(&mut self, text: impl ToValue) {
        self.out.extend_from_slice(self.write(text).trim_end().as_bytes());
        self.out.extend_from_slice(b"\r\n");
    }

    /// Writes one line, indented as one of a list.
    pub fn item(&mut self, text: impl ToValue) {
        self.line(format!("  {}", self.write(text)));
    }

    pub fn note(&mut self, note: &Note) {
        for paragraph in &note.text {
            match paragraph {
                Paragraph::Wrapped(text) => self.say(text),
                Paragraph::Line(text) => self.line(text),
                Paragraph::Item(text) => self.item(text),
            }
        }
    }

    pub fn gap(&mut self) {
        if !self.is_for_screen {
            self.line("");
        }
    }

    /// Writes sentences, wrapped to the screen.
    pub fn say(&mut self, text: impl ToValue) {
        self.hang("", text);
    }

    /// Writes two messages as one paragraph.
    pub fn say_both(&mut self, first: impl ToValue, second: impl ToValue) {
        self.say(format!("{} {}", self.write(first), self.write(second)));
    }

    /// Writes sentences to the right of a label.
    pub fn hang(&mut self, label: &str, text: impl ToValue) {
        if self.is_for_screen {
            return self.line(format!("{label}{}", self.write(text)));
        }
        let indent = " ".repeat(display_width(label));
        let options = textwrap::Options::new(WIDTH)
            // A no-break space, as French has before a colon, then holds its words together.
            .word_separator(textwrap::WordSeparator::AsciiSpace)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .initial_indent(label)
            .subsequent_indent(&indent);
        for line in textwrap::wrap(&self.write(text), options) {
            self.line(&*line);
        }
    }

    /// Writes rows with each column as wide as its widest cell.
    pub fn table<const N: usize>(&mut self, rows: impl IntoIterator<Item = [String; N]>) {
        let rows: Vec<_> = rows.into_iter().collect();
        let widest = |column: usize| rows.iter().map(|row| display_width(&row[column])).max();
        let widths: [usize; N] = std::array::from_fn(|column| widest(column).unwrap_or(0));
        for row in &rows {
            self.row(row, &widths);
        }
    }

    /// Writes terms in a column, each with what it means wrapped to its right.
    pub fn glossary(&mut self, rows: impl IntoIterator<Item = (Value, Text)>) {
        let rows = Vec::from_iter(rows.into_iter().map(|(term, about)| (self.write(term), about)));
        let width = rows.iter().map(|(term, _)| display_width(term)).max().unwrap_or(0);
        for (term, about) in rows {
            self.hang(&format!("  {term:width$}  "), about);
        }
    }

    pub fn headed_table<const N: usize>(
        &mut self,
        headings: Text,
        rows: impl IntoIterator<Item = [String; N]>,
    ) {
        let mut headings = self.pen.columns(headings).into_iter();
        let headings =
            [(); N].map(|()| self.paint(Ink::FAINT, headings.next().unwrap_or_default()));
        self.table(std::iter::once(headings).chain(rows));
    }

    /// Writes cells padded by the columns that they take on screen, not by their characters.
    pub fn row(&mut self, cells: &[String], widths: &[usize]) {
        let pad = |(cell, width): (&String, &usize)| {
            format!("  {}{:2$}", fenced(cell), "", width.saturating_sub(display_width(cell)))
        };
        self.line(cells.iter().zip(widths).map(pad).collect::<String>());
    }

    pub fn write(&self, text: impl ToValue) -> String {
        self.pen.write(text)
    }

    pub fn paint(&self, ink: Ink, text: impl ToValue) -> String {
        self.pen.paint(ink, text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_by_display_width() {
        let mut out = BytesMut::new();
        let mut sheet =
            Sheet { out: &mut out, pen: Pen { color: true, ..Pen::PLAIN }, is_for_screen: false };
        let cells = ["漢字".to_owned(), "e\u{301}".to_owned(), sheet.paint(Ink::STRONG, "ab")];
        sheet.table(cells.map(|cell| [cell, "|".to_owned()]));
        assert_eq!(
            str::from_utf8(&out).unwrap(),
            "  漢字  |\r\n  e\u{301}     |\r\n  \x1b[1mab\x1b[0m    |\r\n"
        );
    }
}
