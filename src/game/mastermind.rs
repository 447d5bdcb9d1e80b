//! Mastermind: five small functions, and the game that is built from them.
//!
//! A code is ASCII in upper case, such as `"GOVG"`, of at most 255 letters.

use compact_str::CompactString;
use rand::seq::IndexedRandom;

use super::round::Verdict;
use super::rules::exactly;
use super::{Feedback, Game, Refusal, View};

/// The letters of a code: red, orange, yellow, green, blue, violet.
pub const COLOURS: [char; 6] = ['R', 'O', 'Y', 'G', 'B', 'V'];

/// The length of a drawn code, unless the players chose one.
pub const DEFAULT_LENGTH: u8 = 4;

/// Draws a code, each of its places uniformly from `letters`.
pub fn generate_code(length: u8, letters: &[char], rng: &mut impl rand::Rng) -> String {
    (0..length).filter_map(|_| letters.choose(rng)).collect()
}

/// Counts the places at which both codes have the same letter.
pub fn correctly_placed(code: &str, other: &str) -> u8 {
    code.bytes().zip(other.bytes()).map(|(a, b)| u8::from(a == b)).sum()
}

/// Keeps the letters of `code` that are not at the same place in `other`.
pub fn keep_letters(code: &str, other: &str) -> impl Iterator<Item = char> + Clone {
    code.bytes().zip(other.bytes()).filter(|(a, b)| a != b).map(|(kept, _)| kept.into())
}

/// Counts how often `letter` is among `letters`.
pub fn occurrences(letter: char, letters: impl IntoIterator<Item = char>) -> u8 {
    letters.into_iter().map(|other| u8::from(other == letter)).sum()
}

/// Counts the letters of `guess` that are in `code` at another place. Each letter of the code
/// answers at most one letter of the guess.
pub fn out_of_place(code: &str, guess: &str) -> u8 {
    let (unmatched, offered) = (keep_letters(code, guess), keep_letters(guess, code));
    let answered =
        |colour| occurrences(colour, unmatched.clone()).min(occurrences(colour, offered.clone()));
    COLOURS.into_iter().map(answered).sum()
}

/// A code as understood, and its length.
pub(super) fn read(text: &str) -> Result<(CompactString, usize), Refusal> {
    let code: CompactString = text
        .chars()
        .filter(|&c| c != ',' && !c.is_whitespace())
        .map(|c| c.to_ascii_uppercase())
        .collect();
    if !code.chars().all(|c| COLOURS.contains(&c)) {
        return Err(Refusal::BadLetters(Game::Mastermind));
    }
    let length = code.len();
    Ok((code, length))
}

pub(super) fn judge(secret: &str, view: &View, text: &str) -> Result<Verdict, Refusal> {
    let (guess, length) = read(text)?;
    let length = exactly(view.length(), length)?;
    let (exact, misplaced) = (correctly_placed(secret, &guess), out_of_place(secret, &guess));
    let feedback = Feedback::Mastermind { exact, misplaced };
    Ok(Verdict { guess, feedback, solved: exact == length })
}
