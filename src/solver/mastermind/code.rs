//! Codes packed into integers, so that scoring one against another takes a few instructions.

use std::fmt;

use crate::game::mastermind::COLOURS;

/// A code of up to 12 colours. Its length is kept beside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Code {
    /// Four bits a place: 0 where it is empty, else the colour from 1.
    places: u64,
    pub tally: Tally,
}

impl Code {
    /// Every code of a length.
    pub fn all(length: usize) -> Vec<Code> {
        (0..length).fold(vec![Code::default()], |codes, place| {
            let longer = |code: Code| (0..COLOURS.len()).map(move |c| code.with(place, c));
            codes.into_iter().flat_map(longer).collect()
        })
    }

    /// The code with an empty place filled.
    pub fn with(self, place: usize, colour: usize) -> Code {
        let places = self.places | (colour as u64 + 1) << (4 * place);
        Code { places, tally: Tally(self.tally.0 + (1 << (8 * colour))) }
    }

    /// The index in [`COLOURS`] of the colour at each place.
    pub fn colours(self) -> impl Iterator<Item = usize> {
        (0..12).filter_map(move |place| ((self.places >> (4 * place) & 15) as usize).checked_sub(1))
    }

    /// The feedback that either code gets as a guess at the other.
    pub fn answer(self, other: Code) -> Answer {
        const ONES: u64 = 0x1111_1111_1111_1111;
        // Adding 7 carries into a place's fourth bit unless it is 0; multiplying sums the places.
        let differing = ((self.places ^ other.places) + 7 * ONES) >> 3 & ONES;
        let wrong = (differing.wrapping_mul(ONES) >> 60) as u8;
        Answer(wrong * 13 + self.tally.shared(other.tally))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.colours().try_for_each(|colour| write!(f, "{}", COLOURS[colour]))
    }
}

/// How often each colour is in a code: a byte a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tally(pub u64);

impl Tally {
    /// The letters that two codes have in common, wherever they stand.
    pub fn shared(self, other: Tally) -> u8 {
        const ONES: u64 = 0x0101_0101_0101_0101;
        // A byte keeps its top bit where `self` has at least as many, and then holds the excess.
        let difference = (self.0 | ONES << 7) - other.0;
        let excess = difference & ((difference >> 7 & ONES) * 0x7f);
        ((self.0 - excess).wrapping_mul(ONES) >> 56) as u8
    }
}

/// Feedback as one small number: 13 for each place that differs, and 1 for each letter in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Answer(u8);

impl Answer {
    /// One more than the largest [`Answer::index`].
    pub const COUNT: usize = 13 * 13;

    pub fn index(self) -> usize {
        self.0.into()
    }
}
