//! Which game is played, and by which options.

use crate::locale::{Language, Text, t};
use crate::words::letters::{Accents, Comparison};
use crate::words::lexicon::Dictionary;

/// One of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Game {
    /// Find a word, told only how many letters are in place.
    Word,
    /// Find a code of colours, told how many are in place and how many elsewhere.
    Mastermind,
    /// Find a word or phrase letter by letter.
    Hangman,
    /// Find a word in a few guesses, each of whose letters is marked.
    Tiles,
    /// Find a number whose digits differ, told how many are in place and how many elsewhere.
    Bulls,
}

/// One of the two seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// Holds the secret.
    Setter,
    /// Finds it.
    Guesser,
}

impl Role {
    /// The role's name in commands and replies.
    pub const fn name(self) -> &'static str {
        match self {
            Role::Setter => "setter",
            Role::Guesser => "guesser",
        }
    }

    /// The seat across the table.
    #[must_use]
    pub const fn other(self) -> Role {
        match self {
            Role::Setter => Role::Guesser,
            Role::Guesser => Role::Setter,
        }
    }
}

/// A game and its options. Start from [`Rules::new`] and set the fields that differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The game.
    pub game: Game,
    /// The length that the secret must have.
    pub length: Option<u8>,
    /// The number of guesses after which the round is lost.
    pub guesses: Option<u32>,
    /// Hangman is lost at the 13th miss, not the 11th.
    pub lenient: bool,
    /// In a game of words: the alphabet, and the built-in words.
    pub language: Language,
    /// Whether accents count.
    pub accents: Accents,
    /// In tiles, a guess must use all that the marks so far have shown.
    pub hard: bool,
    /// In tiles, the secret and the guesses need not be in the dictionary.
    pub any: bool,
}

/// A rule that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flag {
    Lenient,
    StrictAccents,
    Hard,
    Any,
}

impl Flag {
    pub const ALL: [Flag; 4] = [Flag::Lenient, Flag::StrictAccents, Flag::Hard, Flag::Any];

    /// The key and the value that turn it on.
    pub fn key(self) -> (&'static str, &'static str) {
        self.option().split_once('=').unwrap_or((self.option(), "yes"))
    }

    /// As it is typed after `/play`.
    pub fn option(self) -> &'static str {
        match self {
            Flag::Lenient => "lenient",
            Flag::StrictAccents => "accents=strict",
            Flag::Hard => "hard",
            Flag::Any => "any",
        }
    }

    /// As it stands beside a game's name, and its line in the help.
    pub fn texts(self) -> (Text, Text) {
        match self {
            Flag::Lenient => (t!("rule-lenient"), t!("option-lenient")),
            Flag::StrictAccents => (t!("rule-accents"), t!("option-accents")),
            Flag::Hard => (t!("rule-hard"), t!("option-hard")),
            Flag::Any => (t!("rule-any"), t!("option-any")),
        }
    }
}

impl Rules {
    /// The built-in words of their language.
    pub fn dictionary(self) -> &'static Dictionary {
        Dictionary::of(self.language)
    }

    #[inline]
    pub(crate) fn comparison(self) -> Comparison {
        Comparison { accents: self.accents, language: self.language }
    }

    /// The flags that are on.
    pub(crate) fn flags(self) -> impl Iterator<Item = Flag> {
        Flag::ALL.into_iter().filter(move |flag| match flag {
            Flag::Lenient => self.lenient,
            Flag::StrictAccents => self.accents == Accents::Strict,
            Flag::Hard => self.hard,
            Flag::Any => self.any,
        })
    }

    pub(crate) fn set(&mut self, flag: Flag, on: bool) {
        match flag {
            Flag::Lenient => self.lenient = on,
            Flag::StrictAccents if on => self.accents = Accents::Strict,
            Flag::StrictAccents => self.accents = Accents::Ignored,
            Flag::Hard => self.hard = on,
            Flag::Any => self.any = on,
        }
    }
}
