//! Finds a secret that is in no dictionary.
//!
//! The guess is a string that fits the clues, or nearly, found by simulated annealing. That is
//! quick but promises nothing, so it is backed by a slow step that always rules a letter out.

use std::iter::zip;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::{Clue, in_place};
use crate::lexicon::english as dictionary;
use crate::solver::english::{self, LETTERS, index};

/// After this many guesses, every second one is a [`sure_step`].
const PATIENCE: u32 = 200;

/// Annealing reads this many of the latest clues, and visits each place this many times.
const CLUES: usize = 300;
const SWEEPS: usize = 200;

/// How hard a clue pulls in the first sweep, and how much harder in the last.
const STRICTNESS: (f32, f32) = (0.3, 0.9);

/// The most strings that are drawn in search of an inoffensive one.
const DRAWS: usize = 4;

/// A bit for each letter that may stand at a place.
type Letters = u32;

const ANY: Letters = (1 << LETTERS) - 1;

pub(super) fn next(clues: &[Clue], length: usize, guesses: u32) -> Vec<u8> {
    let possible = deduce(clues, length);
    let latest = &clues[clues.len().saturating_sub(CLUES)..];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(guesses.into());
    let mut guess = anneal(latest, &possible, &mut rng);
    // If every draw holds an offensive word, the clues call for it, as those of `spicerack` do.
    for _ in 1..DRAWS {
        if dictionary::looks_offensive(&guess) {
            guess = anneal(latest, &possible, &mut rng);
        }
    }
    let wasted = clues.iter().any(|clue| clue.guess == guess);
    let overdue = guesses > PATIENCE && guesses.is_multiple_of(2);
    if wasted || overdue || dictionary::is_offensive(&guess) {
        return clues.last().and_then(|last| sure_step(last, &possible)).unwrap_or(guess);
    }
    guess
}

/// The last guess with one open place changed, so that the two answers settle a letter there.
fn sure_step(last: &Clue, possible: &[Letters]) -> Option<Vec<u8>> {
    // A foreign letter cannot be played back, and the step needs the last guess as it was.
    last.guess.iter().all(u8::is_ascii_lowercase).then_some(())?;
    let open = possible.iter().enumerate().filter(|(_, letters)| letters.count_ones() > 1);
    let steps = open.flat_map(|(place, &letters)| {
        each(letters & !bit(last.guess[place])).map(move |letter| {
            let mut guess = last.guess.clone();
            guess[place] = letter;
            guess
        })
    });
    steps.clone().find(|guess| !dictionary::looks_offensive(guess)).or_else(|| steps.clone().next())
}

/// The letters that simple reasoning leaves possible at each place.
fn deduce(clues: &[Clue], length: usize) -> Vec<Letters> {
    let mut possible = vec![ANY; length];
    // A secret with foreign letters would rule out all of a to z; some guess is still needed.
    let narrow = |possible: &mut Letters, to: Letters| {
        if *possible & to != 0 {
            *possible &= to;
        }
    };
    for (a, b) in zip(clues, clues.iter().skip(1)) {
        let mut changed = (0..length).filter(|&place| a.guess[place] != b.guess[place]);
        if let (Some(place), None) = (changed.next(), changed.next()) {
            let (old, new) = (bit(a.guess[place]), bit(b.guess[place]));
            let to = match a.exact.cmp(&b.exact) {
                std::cmp::Ordering::Less => new,
                std::cmp::Ordering::Equal => !(old | new),
                std::cmp::Ordering::Greater => old,
            };
            narrow(&mut possible[place], to);
        }
    }
    for _ in 0..length {
        let before = possible.clone();
        for clue in clues {
            let pairs = || zip(&possible, &clue.guess).map(|(&here, &letter)| (here, bit(letter)));
            let sure = pairs().filter(|(here, letter)| here == letter).count();
            let maybe = pairs().filter(|(here, letter)| here & letter != 0).count();
            for (here, &letter) in zip(&mut possible, &clue.guess) {
                if sure == clue.exact.into() {
                    narrow(here, !bit(letter));
                } else if maybe == clue.exact.into() {
                    narrow(here, bit(letter));
                }
            }
        }
        if possible == before {
            break;
        }
    }
    possible
}

/// Redraws one letter at a time, ever more strictly by the clues, until the string fits them all.
/// Failing that, it gives the nearest string that it met.
fn anneal(clues: &[Clue], possible: &[Letters], rng: &mut impl Rng) -> Vec<u8> {
    let mut guess: Vec<u8> = possible.iter().filter_map(|&letters| each(letters).next()).collect();
    let excess_of = |clue: &Clue| i32::from(in_place(&clue.guess, &guess)) - i32::from(clue.exact);
    let mut excess: Vec<i32> = clues.iter().map(excess_of).collect();
    let mut best = (i32::MAX, guess.clone());
    for sweep in 0..SWEEPS {
        let strictness = STRICTNESS.0 + STRICTNESS.1 * sweep as f32 / SWEEPS as f32;
        for place in (0..guess.len()).filter(|&place| possible[place].count_ones() > 1) {
            // What each letter here would add to the sum of the squared excesses.
            let mut strain = [0; LETTERS + 1];
            for (clue, excess) in zip(clues, &mut excess) {
                *excess -= i32::from(clue.guess[place] == guess[place]);
                strain[index(clue.guess[place]).min(LETTERS)] += 2 * *excess + 1;
            }
            let least =
                each(possible[place]).map(|letter| strain[index(letter)]).min().unwrap_or(0);
            let beside = |place: usize| guess.get(place).copied().unwrap_or(b' ');
            let (before, after) = (beside(place.wrapping_sub(1)), beside(place + 1));
            let mut odds = [0.0; LETTERS];
            for letter in each(possible[place]) {
                let english = english::follows(before, letter) * english::follows(letter, after);
                let pull = strictness * (least - strain[index(letter)]) as f32;
                odds[index(letter)] = english.sqrt() * pull.exp();
            }
            let mut point = rng.random::<f32>() * odds.iter().sum::<f32>();
            let drawn = each(possible[place]).find(|&letter| {
                point -= odds[index(letter)];
                point <= 0.0
            });
            guess[place] = drawn.unwrap_or(guess[place]);
            for (clue, excess) in zip(clues, &mut excess) {
                *excess += i32::from(clue.guess[place] == guess[place]);
            }
        }
        let error = excess.iter().map(|excess| excess * excess).sum();
        if error < best.0 {
            best = (error, guess.clone());
        }
        if error == 0 {
            break;
        }
    }
    best.1
}

fn bit(letter: u8) -> Letters {
    if letter.is_ascii_lowercase() { 1 << index(letter) } else { 0 }
}

fn each(mut letters: Letters) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let first = b'a' + letters.trailing_zeros() as u8;
        letters &= letters.checked_sub(1)?;
        Some(first)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sure_steps_alone_settle_every_place() {
        let secret = b"zqxjv";
        let clue = |guess: Vec<u8>| Clue { exact: in_place(&guess, secret), guess };
        let mut clues = vec![clue(b"aqaaa".to_vec())];
        while let Some(guess) = sure_step(&clues[clues.len() - 1], &deduce(&clues, 5)) {
            clues.push(clue(guess));
            assert!(clues.len() <= 1 + 25 * 5);
        }
        assert_eq!(deduce(&clues, 5), secret.map(bit));
    }
}
