//! Mastermind: a book where there is one, else the best split of the codes that fit.

mod code;
mod field;
mod split;

#[cfg(test)]
mod tests;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::book;
use super::question::{Question, Solver, is_last_guess};
use crate::game::View;
use crate::game::advice::{Advice, Candidates};
use crate::game::mastermind::COLOURS;
use code::Code;
use field::Field;
use split::Splitter;

/// The most candidates that a guess is rated against. More are sampled.
const SAMPLE: u64 = 1000;

/// The most scorings that go into guesses which are not candidates.
const SCORINGS: usize = 3_000_000;

/// Where that is too few for every code: how many neighbours of candidates are tried, and how
/// many places are drawn anew in one, on average.
const NEIGHBOURS: usize = 10_000;
const CHANGES: usize = 3;

pub(super) struct Mastermind;

impl Solver for Mastermind {
    fn candidates(&self, question: Question) -> Candidates {
        Candidates::exactly(Field::new(question.view).count())
    }

    fn advise(&self, Question { view, .. }: Question) -> Advice {
        let field = Field::new(view);
        let count = field.count();
        let guess = book::guess(view).map_or_else(|| search(view, &field, count), str::to_owned);
        Advice::new(guess, Candidates::exactly(count))
    }
}

fn search(view: &View, field: &Field, count: u64) -> String {
    let length = usize::from(view.length());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(count);
    // One code from each of `size` equal stretches of the field: all of them, if it is small.
    let size = count.min(SAMPLE);
    let sample =
        field.select((0..size).map(|n| rng.random_range(n * count / size..(n + 1) * count / size)));
    let splitter = Splitter::new(&sample);
    let affordable = SCORINGS / sample.len().max(32);
    let best = if count > SAMPLE || is_last_guess(view) {
        splitter.best(std::iter::empty())
    } else if (COLOURS.len() as u64).pow(length as u32) <= affordable as u64 {
        // Listed only if no candidate is good enough.
        splitter.best(std::iter::once(length).flat_map(Code::all))
    } else {
        let neighbours = sample.iter().cycle().map(|code| {
            code.colours().enumerate().fold(Code::default(), |near, (place, colour)| {
                let keep = rng.random_range(0..length) >= CHANGES;
                near.with(place, if keep { colour } else { rng.random_range(0..COLOURS.len()) })
            })
        });
        splitter.best(neighbours.take(affordable.min(NEIGHBOURS)))
    };
    // The secret itself is always in the field, so there is a best guess.
    best.map(|code| code.to_string()).unwrap_or_default()
}
