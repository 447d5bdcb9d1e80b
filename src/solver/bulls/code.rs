//! Codes of different digits, packed for scoring.

use std::fmt;

use crate::solver::search::Answer;

const DIGITS: u8 = 10;

/// A code, or the start of one.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Code {
    /// Four bits for each place.
    digits: u64,
    /// A bit for each digit.
    used: u16,
    length: u8,
}

/// A guess with its bulls, and its bulls and cows together.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Clue {
    pub guess: Code,
    pub exact: u8,
    pub shared: u8,
}

impl Code {
    pub fn parse(text: &str) -> Code {
        let digits = text.chars().filter_map(|digit| digit.to_digit(10));
        digits.fold(Code::default(), |code, digit| code.then(digit as u8))
    }

    /// Hands `found` every code of a length that fits some clues, in rising order.
    pub fn each(length: u8, clues: &[Clue], found: &mut impl FnMut(Code)) {
        Code::default().complete(length, clues, found);
    }

    /// Higher for more digits in common, and then for more in place.
    pub fn answer(self, other: Code) -> Answer {
        Answer::from(self.shared(other) * (self.length + 1) + self.exact(other))
    }

    fn complete(self, open: u8, clues: &[Clue], found: &mut impl FnMut(Code)) {
        let may_reach = |so_far: u8, wanted: u8| (so_far..=so_far + open).contains(&wanted);
        let may_fit = |clue: &Clue| {
            may_reach(self.exact(clue.guess), clue.exact)
                && may_reach(self.shared(clue.guess), clue.shared)
        };
        if !clues.iter().all(may_fit) {
            return;
        }
        if open == 0 {
            return found(self);
        }
        for digit in (0..DIGITS).filter(|digit| self.used & 1 << digit == 0) {
            self.then(digit).complete(open - 1, clues, found);
        }
    }

    fn then(self, digit: u8) -> Code {
        let digits = self.digits | u64::from(digit) << (4 * self.length);
        Code { digits, used: self.used | 1 << digit, length: self.length + 1 }
    }

    /// Among this code's places.
    fn exact(self, other: Code) -> u8 {
        let differing = self.digits ^ other.digits;
        let differing = differing | differing >> 1;
        let own_places = 0x11_1111_1111 & ((1 << (4 * self.length)) - 1);
        (!(differing | differing >> 2) & own_places).count_ones() as u8
    }

    fn shared(self, other: Code) -> u8 {
        (self.used & other.used).count_ones() as u8
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.length).try_for_each(|place| write!(f, "{}", self.digits >> (4 * place) & 15))
    }
}
