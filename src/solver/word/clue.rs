//! A turn of the word game, in an alphabet's numbers.

use crate::solver::alphabet::Letter;

pub(super) struct Clue {
    pub guess: Vec<Letter>,
    pub exact: u8,
}

/// The places at which both have the same letter.
pub(super) fn in_place(a: &[Letter], b: &[Letter]) -> u8 {
    std::iter::zip(a, b).map(|(a, b)| u8::from(a == b)).sum()
}
