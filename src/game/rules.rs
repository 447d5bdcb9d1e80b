//! Which game is played, and by which options.

use std::fmt;
use std::str::FromStr;

use super::{Accents, Bound, Refusal};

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
}

impl Game {
    /// Every game.
    pub const ALL: &[Game] = &[Game::Word, Game::Mastermind, Game::Hangman];

    /// The game's name in commands and replies.
    pub const fn name(self) -> &'static str {
        match self {
            Game::Word => "word",
            Game::Mastermind => "mastermind",
            Game::Hangman => "hangman",
        }
    }

    /// The length of the longest secret.
    pub const fn max_length(self) -> u8 {
        match self {
            Game::Word => 32,
            Game::Mastermind => 12,
            Game::Hangman => 64,
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that is no game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the games are word, mastermind and hangman")]
#[non_exhaustive]
pub struct UnknownGame;

impl FromStr for Game {
    type Err = UnknownGame;

    fn from_str(name: &str) -> Result<Self, UnknownGame> {
        let mut games = Game::ALL.iter().copied();
        games.find(|game| game.name().eq_ignore_ascii_case(name)).ok_or(UnknownGame)
    }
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
    /// Whether accents count.
    pub accents: Accents,
}

impl Rules {
    /// The game with no option set.
    pub const fn new(game: Game) -> Self {
        Rules { game, length: None, guesses: None, lenient: false, accents: Accents::Ignored }
    }

    /// Accepts the length of a secret that these rules allow.
    pub(crate) fn check_length(&self, length: usize) -> Result<u8, Refusal> {
        let max = self.game.max_length();
        match (self.length, u8::try_from(length)) {
            (Some(wanted), _) => exactly(wanted.clamp(1, max), length),
            (None, Ok(0)) => Err(Refusal::TooShort(Bound::AtLeast(1))),
            (None, Ok(length)) if length <= max => Ok(length),
            (None, _) => Err(Refusal::TooLong(Bound::AtMost(max))),
        }
    }
}

/// Accepts only the length that is wanted.
pub(super) fn exactly(wanted: u8, length: usize) -> Result<u8, Refusal> {
    match length.cmp(&wanted.into()) {
        std::cmp::Ordering::Less => Err(Refusal::TooShort(Bound::Exactly(wanted))),
        std::cmp::Ordering::Equal => Ok(wanted),
        std::cmp::Ordering::Greater => Err(Refusal::TooLong(Bound::Exactly(wanted))),
    }
}
