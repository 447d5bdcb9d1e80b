//! Many words at once: judging a file's entries, and the account of what became of them.

use compact_str::CompactString;

use super::rows::{self, Added};
use super::spelling;
use crate::game::{Game, Refusal};
use crate::locale::{Text, t};
use crate::store::{Db, ListError};
use crate::words::list_name::ListName;
use crate::words::word_file::{self, Entry, NotAWord};

/// The most added words that the account repeats.
const FIRST_WORDS: usize = 40;

/// Entries that have been judged, which is slow, so that the transaction need not do it.
pub(super) struct Import {
    /// The valid spellings, and the line of each.
    words: Vec<CompactString>,
    lines: Vec<usize>,
    left_out: Vec<LeftOut>,
}

/// What an import came to.
#[derive(Debug)]
#[non_exhaustive]
pub struct Imported {
    /// The number of words added.
    pub added: usize,
    /// The first few of them, which show whether the file was understood.
    pub first: Vec<String>,
    /// The number of words that the list has with them.
    pub size: usize,
    /// All else, in the order of the file.
    pub left_out: Vec<LeftOut>,
}

/// A line of a file that was not added. It displays as the text in quotes and the reason, in one
/// line that is safe for a terminal.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.text())]
#[non_exhaustive]
pub struct LeftOut {
    /// Its number, from 1.
    pub line: usize,
    text: CompactString,
    pub(crate) reason: Reason,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub(crate) enum Reason {
    NotAWord(NotAWord),
    Refused(Refusal),
    Duplicate,
}

impl Reason {
    pub(crate) fn text(&self) -> Text {
        match self {
            Reason::NotAWord(what) => what.text(),
            Reason::Refused(refusal) => refusal.text(Game::Hangman),
            Reason::Duplicate => t!("list-duplicate"),
        }
    }
}

impl LeftOut {
    pub(crate) fn text(&self) -> Text {
        t!("left-out", line = self.excerpt(), reason = self.reason.text())
    }

    pub(crate) fn excerpt(&self) -> String {
        word_file::excerpt(&self.text)
    }
}

impl Imported {
    /// Whether the file had any word in it, new or not.
    pub fn had_words(&self) -> bool {
        self.added > 0 || self.left_out.iter().any(|line| line.reason == Reason::Duplicate)
    }
}

impl Import {
    pub(super) fn judge(entries: Vec<Entry>) -> Import {
        let mut import = Import { words: Vec::new(), lines: Vec::new(), left_out: Vec::new() };
        for Entry { line, text, not_a_word } in entries {
            let judged = match not_a_word {
                Some(what) => Err(Reason::NotAWord(what)),
                None => spelling::stored(&text).map_err(Reason::Refused),
            };
            match judged {
                Ok(word) => {
                    import.words.push(word);
                    import.lines.push(line);
                }
                Err(reason) => import.left_out.push(LeftOut { line, text, reason }),
            }
        }
        import
    }

    /// Adds the words in one transaction, and gives the account.
    pub(super) fn add_to(
        self,
        db: &Db,
        list: Option<&ListName>,
        dry_run: bool,
    ) -> Result<Imported, ListError> {
        let Import { words, lines, mut left_out } = self;
        let Added { is_new, count } = rows::add(db, list, &words, dry_run)?;
        let (mut added, mut first) = (0, Vec::new());
        for ((text, line), is_new) in words.into_iter().zip(lines).zip(is_new) {
            added += usize::from(is_new);
            if !is_new {
                left_out.push(LeftOut { line, text, reason: Reason::Duplicate });
            } else if first.len() < FIRST_WORDS {
                first.push(text.into());
            }
        }
        left_out.sort_by_key(|left_out| left_out.line);
        Ok(Imported { added, first, size: count, left_out })
    }
}
