//! Why the rules turn a secret or a guess down.

use std::cmp::Ordering;
use std::fmt;

use super::rules::Game;
use crate::locale::{Text, literals, t};
use crate::words::{alphabet_name, letters};

/// A secret or guess that was turned down. It costs nothing, and never repeats the input,
/// which may be a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// It has too few letters.
    TooShort(Bound),
    /// It has too many letters.
    TooLong(Bound),
    /// It holds a character that the game does not use.
    BadLetters(Game),
    /// It holds a part of a syllable that cannot begin one, such as a vowel sign alone.
    PartOfLetter,
    /// One of its letters has more marks or joined parts than any script needs.
    OversizedLetter,
    /// A word mixes Latin, Greek and Cyrillic letters. This is one of those that stray.
    MixedAlphabets(char),
    /// In hangman: several letters, but not as many as the secret has, which is this many.
    OneLetter(u8),
    /// In hangman: one character that counts as several letters, such as `œ`.
    Ligature(char),
    /// It repeats what the game allows only once, such as a letter in hangman.
    Repeat,
    /// In tiles: it is not in the dictionary.
    NotAWord,
    /// In hard mode: a letter that was in place is no longer there.
    MustKeep {
        /// The letter.
        letter: Letter,
        /// Its place, from 1.
        place: u8,
    },
    /// In hard mode: a letter that was found is missing.
    MustHold {
        /// The letter.
        letter: Letter,
        /// How often it was found.
        times: u8,
    },
    /// The round has ended.
    Over,
}

impl Refusal {
    /// The sentence for a player of this game. It displays as in a game of words.
    pub fn explain(self, game: Game) -> String {
        self.text(game).to_string()
    }

    pub(crate) fn text(self, game: Game) -> Text {
        use Bound::{AtLeast, AtMost, Exactly};
        match self {
            Refusal::TooShort(Exactly(length)) => t!("too-short-exactly", game, length),
            Refusal::TooShort(AtLeast(length) | AtMost(length)) => t!("too-short", game, length),
            Refusal::TooLong(Exactly(length)) => t!("too-long-exactly", game, length),
            Refusal::TooLong(AtLeast(length) | AtMost(length)) => t!("too-long", game, length),
            Refusal::BadLetters(game) => t!("bad-letters", game),
            Refusal::PartOfLetter => t!("part-of-letter"),
            Refusal::OversizedLetter => t!("oversized-letter", max = letters::MAX_CODE_POINTS),
            Refusal::MixedAlphabets(letter) => {
                let alphabet = alphabet_name(letters::alphabet_of(letter));
                t!("mixed-alphabets", letter, alphabet)
            }
            Refusal::OneLetter(length) => t!("one-letter", length),
            Refusal::Ligature(typed) => {
                let parts = letters::lower(&letters::spelled(&typed.to_string()));
                t!("ligature", typed, parts = Vec::from_iter(letters::split(&parts)).join(" "))
            }
            Refusal::Repeat if game == Game::Bulls => t!("repeated-digit"),
            Refusal::Repeat => t!("tried-already"),
            Refusal::NotAWord => t!("not-a-word"),
            Refusal::MustKeep { letter, place } => t!("must-keep-letter", letter, place),
            Refusal::MustHold { letter, times } => t!("must-hold-letter", letter, times),
            Refusal::Over => t!("round-has-ended"),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text(Game::DEFAULT).fmt(f)
    }
}

impl std::error::Error for Refusal {}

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

/// A letter with its marks, in a form that can be copied.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Letter([Option<char>; 6]);

impl Letter {
    /// It keeps six characters, which is a syllable of three joined consonants and a vowel.
    pub(super) fn new(letter: &str) -> Letter {
        let mut characters = letter.chars();
        Letter(std::array::from_fn(|_| characters.next()))
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(self.0.iter().flatten()))
    }
}

literals!(Letter);

impl fmt::Debug for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Letter({self})")
    }
}

/// Accepts only the length that is wanted.
pub(super) fn exactly(wanted: u8, length: usize) -> Result<u8, Refusal> {
    match length.cmp(&wanted.into()) {
        Ordering::Less => Err(Refusal::TooShort(Bound::Exactly(wanted))),
        Ordering::Equal => Ok(wanted),
        Ordering::Greater => Err(Refusal::TooLong(Bound::Exactly(wanted))),
    }
}

/// Accepts only letters of a size that a script needs. Larger ones are slow to compare.
pub(super) fn letters_fit(text: &str) -> Result<(), Refusal> {
    if letters::has_oversized(text) { Err(Refusal::OversizedLetter) } else { Ok(()) }
}
