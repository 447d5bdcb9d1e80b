//! The games in people's words.

use std::fmt;

use super::refusal::{Bound, Refusal};
use crate::letters;

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Refusal::TooShort(bound) => write!(f, "That is too short: it must be {bound}."),
            Refusal::TooLong(bound) => write!(f, "That is too long: it must be {bound}."),
            Refusal::BadLetters(game) => write!(f, "Use only {}.", game.facts().alphabet),
            Refusal::PartOfLetter => f.write_str(
                "A vowel or sign that is joined to a letter cannot stand alone. In hangman, the \
                 letter that a syllable begins with finds all of it.",
            ),
            Refusal::MixedAlphabets(letter) => write!(
                f,
                "The letter {letter} is {}, and a word must keep to one alphabet.",
                letters::alphabet_of(letter)
            ),
            Refusal::OneLetter(length) => write!(
                f,
                "Guess one letter, or the whole secret, whose length is {length} with any spaces."
            ),
            Refusal::Repeat => f.write_str("You have tried that already."),
            Refusal::Over => f.write_str("The round is over."),
        }
    }
}

impl std::error::Error for Refusal {}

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
