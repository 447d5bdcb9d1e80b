//! What stands between the columns of a file.

use std::ops::Range;

use super::header;
use super::line;

const DASHES: [char; 4] = ['-', '–', '—', '→'];

#[derive(Clone, Copy)]
pub(super) enum Delimiter {
    /// One in ASCII allows CSV's quotes.
    Sign(char),
    /// A dash or an arrow of any shape, with a space on either side, which `yo-yo` lacks.
    Dash,
    /// A colon with more after it, which a heading lacks.
    Colon,
    /// Two spaces or more.
    Spaces,
}

use Delimiter::{Colon, Dash, Sign, Spaces};

/// The likeliest first.
const ALL: [Delimiter; 12] = [
    Sign('\t'),
    Sign(';'),
    Sign(','),
    Sign('|'),
    Dash,
    Sign('='),
    Colon,
    Sign('/'),
    Sign('，'),
    Sign('、'),
    Sign('،'),
    Spaces,
];

impl Delimiter {
    /// The one that most lines have, or that a header has.
    pub(super) fn of(lines: &[(usize, &str)]) -> Option<Delimiter> {
        let count = |it: Delimiter| lines.iter().filter(|(_, line)| it.splits(line)).count();
        let heads = |it: Delimiter| {
            let cells: Vec<_> = it.cells(lines[0].1).map(line::bare).collect();
            // `Spelling  words` has only a space too many.
            !matches!(it, Spaces)
                && cells.len() > 1
                && cells.iter().all(|cell| header::is_header(&[cell, cell]))
        };
        // A comma between digits, as in `otter 5,120`, is part of a number.
        let is_outside_numbers = |it: &Delimiter| {
            lines.iter().any(|(_, line)| it.find(line::without_numbers(line.trim())).is_some())
        };
        let mut likely = ALL.into_iter().filter(is_outside_numbers);
        likely.find(|&it| count(it) * 2 > lines.len() || heads(it))
    }

    /// Its byte, if the file may be CSV.
    pub(super) fn byte(self) -> Option<u8> {
        if let Sign(sign) = self { u8::try_from(sign).ok() } else { None }
    }

    /// The cells of a line, with no regard to quotes.
    pub(super) fn cells(self, line: &str) -> impl Iterator<Item = &str> {
        let line = if let Sign(_) = self { line } else { line::without_comment(line) };
        let mut rest = Some(line::without_marker(line));
        std::iter::from_fn(move || {
            let text = rest.take()?;
            let Some(between) = self.find(text) else { return Some(text) };
            rest = Some(&text[between.end..]);
            Some(&text[..between.start])
        })
    }

    /// How often it stands in a file.
    pub(super) fn count(self, text: &str) -> usize {
        match self {
            Sign(sign) => text.matches(sign).count(),
            _ => text.lines().map(|line| self.cells(line).skip(1).count()).sum(),
        }
    }

    fn splits(self, line: &str) -> bool {
        match self.byte() {
            // What is between quotes splits nothing.
            Some(_) => line.split('"').step_by(2).any(|outside| self.find(outside).is_some()),
            None => self.cells(line).nth(1).is_some(),
        }
    }

    fn find(self, text: &str) -> Option<Range<usize>> {
        let up_to = |rest: &str| text.len() - rest.len();
        match self {
            Sign(sign) => text.find(sign).map(|at| at..at + sign.len_utf8()),
            Colon => text.find(':').map(|at| at..at + 1).filter(|colon| colon.end < text.len()),
            Spaces => text.find("  ").map(|at| at..up_to(text[at..].trim_start())),
            Dash => {
                let mut from = 0;
                loop {
                    let at = from + text[from..].find(DASHES)?;
                    let after = text[at..].trim_start_matches(DASHES).trim_start_matches('>');
                    from = up_to(after);
                    if !after.is_empty() && (text[..at].ends_with(' ') || after.starts_with(' ')) {
                        return Some(at..from);
                    }
                }
            }
        }
    }
}

/// Whether a line of a plain list is plainly not one phrase.
pub(super) fn has_own_columns(text: &str) -> bool {
    let is_tight = |(at, _)| text[at + 1..].starts_with(|next| next != ' ');
    text.match_indices([',', ':']).any(is_tight)
        || [Sign('\t'), Sign(';'), Dash].iter().any(|it| it.find(text).is_some())
}
