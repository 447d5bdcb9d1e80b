//! What can go wrong with a word list.

use super::error::{Cause, Error};
use crate::game::{Game, Refusal};
use crate::words::list_name::{BadListName, ListName};
use crate::words::word_file;

/// The most named lists.
pub(super) const MAX_LISTS: usize = 200;

/// The most words of one list, and the most text.
pub(super) const MAX_WORDS: usize = 1_000_000;
pub(super) const MAX_TEXT_MIB: usize = 32;

/// Why a call on a list did nothing.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ListError {
    #[error("{}", .0.explain(Game::Hangman))]
    Refused(#[from] Refusal),
    #[error("that word is on the list already")]
    Duplicate,
    #[error(transparent)]
    File(#[from] word_file::Error),
    #[error("there is no list named {0}")]
    NoList(ListName),
    #[error("that would be more than a list's limit of {MAX_WORDS} words and {MAX_TEXT_MIB} MiB")]
    Full,
    #[error("that would be more than the limit of {MAX_LISTS} lists; drop one first")]
    TooManyLists,
    #[error("the lists in play take all the memory that is kept for lists; try again later")]
    NoRoom,
    #[error(transparent)]
    Storage(#[from] Error),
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
