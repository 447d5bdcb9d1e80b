//! The codes that fit a history, counted exactly without listing them.
//!
//! A code is a left half and a right half, and there are at most 6⁶ of each. The letters in
//! place add up over the halves, so the [`Sieve`] tells which halves go together. The letters in
//! common depend only on the sum of the halves' tallies.

use std::collections::HashSet;
use std::ops::Range;

use super::code::{Code, Tally};
use crate::game::mastermind::COLOURS;
use crate::game::{Feedback, View};
use crate::solver::sieve::Sieve;

/// The codes that may be the secret.
pub(super) struct Field {
    left: Vec<Half>,
    right: Vec<Half>,
    /// The tallies that fit, as a set of [`slot`]s.
    tallies: Vec<bool>,
}

#[derive(Clone, Copy)]
struct Half {
    /// Equal in a left and a right half that have the right letters in place between them.
    key: u64,
    slot: usize,
    code: Code,
}

impl Field {
    pub fn new(view: &View) -> Field {
        let length = usize::from(view.length());
        let mut sieve = Sieve::new(length, COLOURS.len());
        let mut tallies = all_tallies(length);
        let mut seen = HashSet::new();
        for turn in view.turns() {
            let Feedback::Mastermind { exact, misplaced } = turn.feedback else { continue };
            let guess = parse(turn.guess());
            sieve.require(guess.colours(), exact);
            if seen.insert(guess.tally) {
                tallies.retain(|tally| tally.shared(guess.tally) == exact + misplaced);
            }
        }
        let mut fitting = vec![false; (length + 1).pow(5)];
        for tally in tallies {
            fitting[slot(tally, length)] = true;
        }
        Field {
            left: halves(0..length / 2, length, 0, |key, p, c| key.wrapping_add(sieve.term(p, c))),
            right: halves(length / 2..length, length, sieve.total(), |key, p, c| {
                key.wrapping_sub(sieve.term(p, c))
            }),
            tallies: fitting,
        }
    }

    pub fn count(&self) -> u64 {
        let mut count = 0;
        self.for_each_block(|left, right| count += (left.len() * right.len()) as u64);
        count
    }

    /// The codes at the given ranks, which rise and are below [`Field::count`].
    pub fn select(&self, ranks: impl Iterator<Item = u64>) -> Vec<Code> {
        let (mut ranks, mut codes, mut passed) = (ranks.peekable(), Vec::new(), 0);
        self.for_each_block(|left, right| {
            let end = passed + (left.len() * right.len()) as u64;
            while let Some(rank) = ranks.next_if(|&rank| rank < end) {
                let at = (rank - passed) as usize;
                let (left, right) = (left[at / right.len()].code, right[at % right.len()].code);
                let colours = left.colours().chain(right.colours()).enumerate();
                codes.push(colours.fold(Code::default(), |code, (p, c)| code.with(p, c)));
            }
            passed = end;
        });
        codes
    }

    /// Visits sets of left and right halves of which every pairing fits.
    fn for_each_block(&self, mut visit: impl FnMut(&[Half], &[Half])) {
        let same_tally = |a: &Half, b: &Half| a.slot == b.slot;
        let mut rights = self.right.chunk_by(|a, b| a.key == b.key).peekable();
        for lefts in self.left.chunk_by(|a, b| a.key == b.key) {
            while rights.next_if(|rights| rights[0].key < lefts[0].key).is_some() {}
            let Some(rights) = rights.next_if(|rights| rights[0].key == lefts[0].key) else {
                continue;
            };
            let rights: Vec<_> =
                rights.chunk_by(same_tally).map(|run| (run[0].slot, run)).collect();
            for left in lefts.chunk_by(same_tally) {
                for &(slot, right) in &rights {
                    if self.tallies[left[0].slot + slot] {
                        visit(left, right);
                    }
                }
            }
        }
    }
}

/// Every way to fill some places, by key and then by tally.
fn halves(
    places: Range<usize>,
    length: usize,
    first_key: u64,
    next_key: impl Fn(u64, usize, usize) -> u64,
) -> Vec<Half> {
    let half = |code: Code| {
        let placed = places.clone().zip(code.colours());
        let key = placed.fold(first_key, |key, (place, colour)| next_key(key, place, colour));
        Half { key, slot: slot(code.tally, length), code }
    };
    let mut halves: Vec<Half> = Code::all(places.len()).into_iter().map(half).collect();
    halves.sort_by_key(|half| (half.key, half.slot));
    halves
}

/// A small number for a tally, such that the halves' numbers add up to the whole's. The last
/// colour is left out: it follows from the length.
fn slot(tally: Tally, length: usize) -> usize {
    tally.0.to_le_bytes()[..5].iter().fold(0, |slot, &n| slot * (length + 1) + usize::from(n))
}

/// Every way to share `length` letters among the colours.
fn all_tallies(length: usize) -> Vec<Tally> {
    let mut partial = vec![(0, length as u64)];
    for _ in 1..COLOURS.len() {
        let share = |(tally, left): (u64, u64)| (0..=left).map(move |n| (tally << 8 | n, left - n));
        partial = partial.into_iter().flat_map(share).collect();
    }
    partial.into_iter().map(|(tally, left)| Tally(tally << 8 | left)).collect()
}

pub(super) fn parse(text: &str) -> Code {
    let colours = text.chars().filter_map(|letter| COLOURS.iter().position(|&c| c == letter));
    colours.enumerate().fold(Code::default(), |code, (place, colour)| code.with(place, colour))
}
