//! The word game: split the dictionary's words while any fit, then spell the secret out.

mod probe;
mod spell;

use super::english::{self, LETTERS, Word, index};
use super::sieve::Sieve;
use super::{Advice, Candidates, is_last_guess};
use crate::game::{Feedback, View};
use crate::letters;

/// Only this many of the latest turns are read.
const MEMORY: usize = 5000;

/// In a clue: a letter beyond a to z, which is in no secret that the solver supports.
const FOREIGN: u8 = b'?';

/// A turn, in plain letters.
struct Clue {
    guess: Vec<u8>,
    exact: u8,
}

pub(super) fn candidates(view: &View) -> Candidates {
    count(view, &fitting(view, &clues(view)))
}

pub(super) fn advise(view: &View) -> Advice {
    let clues = clues(view);
    let words = fitting(view, &clues);
    let guess = match words.first() {
        None => spell::next(&clues, view.length().into(), view.guesses()),
        Some(likeliest) if is_last_guess(view) => likeliest.text.to_vec(),
        Some(_) => probe::best(english::likeliest(&words)),
    };
    Advice { guess: english::text(&guess), candidates: count(view, &words) }
}

fn clues(view: &View) -> Vec<Clue> {
    let plain = |letter| english::plain(letter, view.rules().accents).unwrap_or(FOREIGN);
    let forgotten = (view.guesses() as usize).saturating_sub(MEMORY);
    let clues = view.turns().skip(forgotten).filter_map(|turn| {
        let Feedback::Word { exact } = turn.feedback else { return None };
        Some(Clue { guess: letters::split(turn.guess()).map(plain).collect(), exact })
    });
    clues.collect()
}

fn fitting(view: &View, clues: &[Clue]) -> Vec<Word> {
    let length = view.length().into();
    let mut sieve = Sieve::<LETTERS>::new(length);
    for clue in clues {
        sieve.require(clue.guess.iter().copied().map(index), clue.exact);
    }
    english::words(length)
        .filter(|word| sieve.passes(word.text.iter().copied().map(index)))
        .collect()
}

fn count(view: &View, words: &[Word]) -> Candidates {
    let approx = view.guesses() as usize > MEMORY && !words.is_empty();
    Candidates { count: words.len() as u64, approx }
}

/// The places at which both have the same letter.
fn in_place(a: &[u8], b: &[u8]) -> u8 {
    std::iter::zip(a, b).map(|(a, b)| u8::from(a == b)).sum()
}
