//! What can go wrong with a word list.

use std::fmt;

use crate::game::{Game, Refusal};
use crate::locale::{Text, t};
use crate::store::{Cause, Error};
use crate::words::list_name::{BadListName, ListName};
use crate::words::word_file;

/// The most named lists.
pub const MAX_LISTS: usize = 200;

/// The most words of one list, and the most text.
pub const MAX_WORDS: usize = 1_000_000;
pub const MAX_TEXT_MIB: usize = 32;

/// The most lists of one player, the most words of each, and the most text of them all.
pub const MAX_OWN_LISTS: usize = 100;
pub const MAX_OWN_WORDS: usize = 10_000;
pub const MAX_OWN_KIB: usize = 512;

/// The most characters of a clue.
pub const MAX_CLUE: usize = 200;

/// Why a call on a list did nothing.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ListError {
    Refused(#[from] Refusal),
    Duplicate,
    File(word_file::Error),
    NoList(ListName),
    Full,
    TooManyLists(usize),
    OwnFull,
    LongClue,
    NoRoom,
    Storage(#[from] Error),
}

impl ListError {
    /// What a player is told, with the command that would help.
    pub(crate) fn text(&self) -> Text {
        use word_file::Error::{Encoding, NoSuchColumn, WhichColumn};
        let cause = self.cause();
        match self {
            ListError::NoList(_) => t!("list-not-found", cause),
            ListError::File(WhichColumn(_) | NoSuchColumn(..)) => t!("import-choose-column", cause),
            ListError::File(Encoding(..)) => t!("import-name-encoding", cause),
            _ => cause,
        }
    }

    fn cause(&self) -> Text {
        match self {
            ListError::Refused(refusal) => refusal.text(Game::Hangman),
            ListError::Duplicate => t!("list-duplicate"),
            ListError::File(error) => error.text(),
            ListError::NoList(name) => t!("list-missing", name),
            ListError::Full => t!("list-full", words = MAX_WORDS, mib = MAX_TEXT_MIB),
            ListError::TooManyLists(max) => t!("too-many-lists", max),
            ListError::OwnFull => t!("own-list-full", words = MAX_OWN_WORDS, kib = MAX_OWN_KIB),
            ListError::LongClue => t!("clue-too-long", max = MAX_CLUE),
            ListError::NoRoom => t!("lists-no-memory"),
            ListError::Storage(_) => t!("storage-failed"),
        }
    }
}

/// For an operator: in the style of other errors, with no capital and no full stop.
impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let ListError::Storage(error) = self {
            return error.fmt(f);
        }
        let mut sentence = self.cause().to_string();
        if let Some(first) = sentence.get_mut(..1) {
            first.make_ascii_lowercase();
        }
        f.write_str(sentence.strip_suffix('.').unwrap_or(&sentence))
    }
}

impl From<word_file::Error> for ListError {
    fn from(error: word_file::Error) -> ListError {
        ListError::File(error)
    }
}

impl From<Cause> for ListError {
    fn from(cause: Cause) -> ListError {
        ListError::Storage(cause.into())
    }
}

impl From<BadListName> for Error {
    fn from(error: BadListName) -> Error {
        Cause::List(error.to_string()).into()
    }
}

/// For the shell, so with its flags.
impl From<ListError> for Error {
    fn from(error: ListError) -> Error {
        let advice = match error {
            ListError::Storage(error) => return error,
            ListError::File(word_file::Error::WhichColumn(_)) => {
                "; choose one with --column N, or take every cell with --column all, or whole \
                 lines with --column none"
            }
            ListError::File(word_file::Error::Encoding(..)) => {
                "; save it as UTF-8, or name its encoding, as in --encoding windows-1252"
            }
            ListError::NoList(_) => "; `tableturn words lists` names them",
            _ => "",
        };
        Cause::List(format!("{error}{advice}")).into()
    }
}
