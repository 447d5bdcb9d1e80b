//! The word game: the only feedback is how many letters stand in the right place.

use compact_str::CompactString;

use super::round::Verdict;
use super::rules::exactly;
use super::{Feedback, Game, Refusal, View};
use crate::letters;

/// A word as understood, and its length.
pub(super) fn read(text: &str) -> Result<(CompactString, usize), Refusal> {
    let word = letters::lower(text);
    let length = letters::count(&word).ok_or(Refusal::BadLetters(Game::Word))?;
    Ok((word, length))
}

pub(super) fn judge(secret: &str, view: &View, text: &str) -> Result<Verdict, Refusal> {
    let (guess, length) = read(text)?;
    let length = exactly(view.length(), length)?;
    let exact = letters::in_place(secret, &guess, view.rules().accents) as u8;
    Ok(Verdict { guess, feedback: Feedback::Word { exact }, solved: exact == length })
}
