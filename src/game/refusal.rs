//! Why the rules turn a secret or a guess down.

use std::fmt;

use super::Game;

/// A secret or guess that was turned down. It costs nothing, and never repeats the input,
/// which may be a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It has too few letters.
    #[error("That is too short: it must be {0}.")]
    TooShort(Bound),
    /// It has too many letters.
    #[error("That is too long: it must be {0}.")]
    TooLong(Bound),
    /// It holds a character that the game does not use.
    #[error("Use only {}.", alphabet(*.0))]
    BadLetters(Game),
    /// In hangman: several letters, but not as many as the secret has, which is this many.
    #[error("Guess one letter, or the whole secret, whose length is {0} with any spaces.")]
    OneLetter(u8),
    /// In hangman: a letter or a whole try that was made before.
    #[error("You have tried that already.")]
    Repeat,
    /// The round has ended.
    #[error("The round is over.")]
    Over,
}

/// The length that was needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// This many letters.
    Exactly(u8),
    /// This many or more.
    AtLeast(u8),
    /// This many or fewer.
    AtMost(u8),
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (how, count) = match *self {
            Bound::Exactly(count) => ("exactly", count),
            Bound::AtLeast(count) => ("at least", count),
            Bound::AtMost(count) => ("at most", count),
        };
        write!(f, "{how} {count} {}", if count == 1 { "letter" } else { "letters" })
    }
}

fn alphabet(game: Game) -> &'static str {
    match game {
        Game::Word => "letters, with no spaces, digits or signs",
        Game::Mastermind => "the letters ROYGBV (red, orange, yellow, green, blue, violet)",
        Game::Hangman => "letters; spaces, hyphens and apostrophes may stand among them",
    }
}
