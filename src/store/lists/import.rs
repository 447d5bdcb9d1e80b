//! Many words at once: judging a file's entries, and the account of what became of them.

use compact_str::CompactString;

use super::error::{MAX_CLUE, MAX_OWN_WORDS};
use super::rows::{self, Added, Word};
use super::spelling;
use crate::game::{Game, Refusal};
use crate::locale::{Text, t};
use crate::store::{Db, ListError};
use crate::words::list_name::ListName;
use crate::words::word_file::{self, Entry, NotAWord};

/// The most added words that the account repeats.
const FIRST_WORDS: usize = 40;

/// Entries that have been judged, which is slow, so that the transaction need not do it.
pub(crate) struct Import {
    /// The valid spellings, and the line of each.
    words: Vec<Word>,
    lines: Vec<usize>,
    left_out: Vec<LeftOut>,
}

/// What an import came to.
#[derive(Debug)]
#[non_exhaustive]
pub struct Imported {
    /// The number of words added.
    pub added: usize,
    /// How many of them have a clue.
    pub clues: usize,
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
    LongClue,
    Duplicate,
}

impl Reason {
    pub(crate) fn text(&self) -> Text {
        match self {
            Reason::NotAWord(what) => what.text(),
            Reason::Refused(refusal) => refusal.text(Game::Hangman),
            Reason::LongClue => ListError::LongClue.text(),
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
    /// `is_own`: they are for a player's own list.
    pub(super) fn judge(entries: Vec<Entry>, is_own: bool) -> Import {
        // Among words, a number is more likely a year or a page than a secret of bulls.
        let has_numbers = is_own && {
            let numbers = entries.iter().filter(|entry| spelling::number(&entry.text).is_some());
            2 * numbers.count() >= entries.len()
        };
        let spell = if has_numbers { spelling::stored_or_number } else { spelling::stored };
        let mut import = Import { words: Vec::new(), lines: Vec::new(), left_out: Vec::new() };
        for Entry { line, text, clue, not_a_word } in entries {
            let judged = match not_a_word {
                Some(what) => Err(Reason::NotAWord(what)),
                None if clue.chars().count() > MAX_CLUE => Err(Reason::LongClue),
                None => spell(&text).map(|text| Word { text, clue }).map_err(Reason::Refused),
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

    /// About what its words take of the disk, where each is kept with its key and in an index.
    pub(crate) fn bytes(&self) -> usize {
        self.words.iter().map(|word| 32 + 3 * word.text.len() + word.clue.len()).sum()
    }

    /// Adds the words in one transaction, and gives the account.
    pub(super) fn add_to(
        self,
        db: &Db,
        list: Option<&ListName>,
        dry_run: bool,
    ) -> Result<Imported, ListError> {
        let Import { words, lines, mut left_out } = self;
        if list.is_some_and(ListName::is_own) && words.len() > 2 * MAX_OWN_WORDS {
            // This spares the database a transaction that is all but sure to be undone.
            return Err(ListError::OwnFull);
        }
        let Added { is_new, count } = rows::add(db, list, &words, dry_run)?;
        let (mut added, mut clues, mut first) = (0, 0, Vec::new());
        for ((Word { text, clue }, line), is_new) in words.into_iter().zip(lines).zip(is_new) {
            added += usize::from(is_new);
            clues += usize::from(is_new && !clue.is_empty());
            if !is_new {
                left_out.push(LeftOut { line, text, reason: Reason::Duplicate });
            } else if first.len() < FIRST_WORDS {
                first.push(text.into());
            }
        }
        left_out.sort_by_key(|left_out| left_out.line);
        Ok(Imported { added, clues, first, size: count, left_out })
    }
}
