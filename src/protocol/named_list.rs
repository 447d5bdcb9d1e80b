//! The word list that a game is played with.

use std::sync::Arc;

use super::error::{Code, Error};
use crate::game::Rules;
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
}

impl NamedList {
    pub fn unloaded(name: ListName) -> NamedList {
        NamedList { name, words: Arc::default(), alphabet: None }
    }

    pub fn new(name: ListName, words: Arc<Lexicon>, rules: Rules) -> NamedList {
        let alphabet = words.letters(rules.comparison()).keyboard().map(str::to_owned);
        NamedList { name, words, alphabet }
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
