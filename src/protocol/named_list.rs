//! The word list that a game is played with.

use std::sync::Arc;

use super::error::{Code, Error};
use crate::game::{Rules, Secrets};
use crate::words::lexicon::Lexicon;
use crate::words::list_name::{BadListName, ListName};

/// Shared by all who play with it, and the same for as long as their table lasts.
#[derive(Debug)]
pub struct NamedList {
    pub name: ListName,
    /// Empty until the server has loaded it, which it does before anyone waits or plays.
    pub words: Arc<Lexicon>,
    /// Its letters in lower case and in order, unless they are too many.
    pub alphabet: Option<String>,
    /// Of a player's own list: the entries that the game takes, which may be codes or of any length.
    pub own_secrets: Option<Secrets>,
}

impl NamedList {
    pub fn unloaded(name: ListName) -> NamedList {
        NamedList { name, words: Arc::default(), alphabet: None, own_secrets: None }
    }

    pub fn new(name: ListName, words: Arc<Lexicon>, rules: Rules) -> NamedList {
        let own_secrets = name.is_own().then(|| rules.secrets(Some(&words)));
        NamedList { alphabet: NamedList::alphabet(&words, rules), own_secrets, name, words }
    }

    /// The letters that a guesser needs for these words.
    pub fn alphabet(words: &Lexicon, rules: Rules) -> Option<String> {
        let letters = rules.game.uses_words().then(|| words.letters(rules.comparison()));
        letters?.keyboard().map(str::to_owned)
    }
}

impl PartialEq for NamedList {
    fn eq(&self, other: &NamedList) -> bool {
        self.name == other.name
    }
}

impl Eq for NamedList {}

impl From<BadListName> for Error {
    fn from(error: BadListName) -> Error {
        Code::BadArgument.because(error.text())
    }
}
