//! Finds a secret that is in no dictionary.
//!
//! The guess is a string that fits the clues, or nearly, found by simulated annealing. That is
//! quick but promises nothing, so it is backed by a slow step that always rules a letter out.

use std::iter::zip;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::{Clue, in_place};
use crate::solver::alphabet::{Alphabet, FOREIGN, Letter, MOST_PLAIN};
use crate::solver::pairs::Pairs;

/// After this many guesses, every second one is a [`sure_step`].
const PATIENCE: u32 = 200;

/// Annealing reads this many of the latest clues, and visits each place this many times.
const CLUES: usize = 300;
const SWEEPS: usize = 200;

/// How hard a clue pulls in the first sweep, and how much harder in the last.
const STRICTNESS: (f32, f32) = (0.3, 0.9);

/// The most strings that are drawn in search of an inoffensive one.
const DRAWS: usize = 4;

/// A bit for each plain letter that may stand at a place.
type Letters = u128;

pub(super) fn next(
    clues: &[Clue],
    length: usize,
    guesses: u32,
    alphabet: &Alphabet,
) -> Vec<Letter> {
    let looks_offensive = |guess: &[Letter]| alphabet.looks_offensive(guess);
    let possible = deduce(clues, length, alphabet.plain());
    let latest = &clues[clues.len().saturating_sub(CLUES)..];
    let (pairs, mut rng) =
        (Pairs::new(alphabet), Xoshiro256PlusPlus::seed_from_u64(guesses.into()));
    let mut guess = anneal(latest, &possible, &pairs, &mut rng);
    // If every draw holds an offensive word, the clues call for it, as those of `spicerack` do.
    for _ in 1..DRAWS {
        if looks_offensive(&guess) {
            guess = anneal(latest, &possible, &pairs, &mut rng);
        }
    }
    let wasted = clues.iter().any(|clue| clue.guess == guess);
    let overdue = guesses > PATIENCE && guesses.is_multiple_of(2);
    // Any other letter cannot be played back, and a step needs the last guess as it was.
    let is_plain = |clue: &&Clue| clue.guess.iter().all(|&letter| letter < alphabet.plain());
    if let Some(last) = clues.last().filter(is_plain)
        && (wasted || overdue || alphabet.is_unfit(&guess))
    {
        let mut steps = sure_steps(last, &possible);
        let clean = steps.clone().find(|step| !looks_offensive(step));
        return clean.or_else(|| steps.next()).unwrap_or(guess);
    }
    guess
}

/// The last guess with one open place changed, so that the two answers settle a letter there.
fn sure_steps(last: &Clue, possible: &[Letters]) -> impl Iterator<Item = Vec<Letter>> + Clone {
    let open = possible.iter().enumerate().filter(|(_, letters)| letters.count_ones() > 1);
    open.flat_map(move |(place, &letters)| {
        each(letters & !bit(last.guess[place])).map(move |letter| {
            let mut guess = last.guess.clone();
            guess[place] = letter;
            guess
        })
    })
}

/// The letters that simple reasoning leaves possible at each place.
fn deduce(clues: &[Clue], length: usize, plain: Letter) -> Vec<Letters> {
    let mut possible = vec![bit(plain).wrapping_sub(1); length];
    // A secret with foreign letters would rule out every plain one; some guess is still needed.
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
                if sure == usize::from(clue.exact) {
                    narrow(here, !bit(letter));
                } else if maybe == usize::from(clue.exact) {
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
fn anneal(clues: &[Clue], possible: &[Letters], pairs: &Pairs, rng: &mut impl Rng) -> Vec<Letter> {
    let mut guess: Vec<Letter> =
        possible.iter().filter_map(|&letters| each(letters).next()).collect();
    let excess_of = |clue: &Clue| i32::from(in_place(&clue.guess, &guess)) - i32::from(clue.exact);
    let mut excess: Vec<i32> = clues.iter().map(excess_of).collect();
    let mut best = (i32::MAX, guess.clone());
    for sweep in 0..SWEEPS {
        let strictness = STRICTNESS.0 + STRICTNESS.1 * sweep as f32 / SWEEPS as f32;
        for place in (0..guess.len()).filter(|&place| possible[place].count_ones() > 1) {
            // What each letter here would add to the sum of the squared excesses.
            let mut strain = [0; MOST_PLAIN + 1];
            for (clue, excess) in zip(clues, &mut excess) {
                *excess -= i32::from(clue.guess[place] == guess[place]);
                strain[usize::from(clue.guess[place]).min(MOST_PLAIN)] += 2 * *excess + 1;
            }
            let least =
                each(possible[place]).map(|letter| strain[usize::from(letter)]).min().unwrap_or(0);
            let beside = |place: usize| guess.get(place).copied().unwrap_or(FOREIGN);
            let (before, after) = (beside(place.wrapping_sub(1)), beside(place + 1));
            let (mut odds, mut total) = ([0.0; MOST_PLAIN], 0.0);
            for letter in each(possible[place]) {
                let usual = pairs.follows(before, letter) * pairs.follows(letter, after);
                let pull = strictness * (least - strain[usize::from(letter)]) as f32;
                odds[usize::from(letter)] = usual.sqrt() * pull.exp();
                total += odds[usize::from(letter)];
            }
            let mut point = rng.random::<f32>() * total;
            let drawn = each(possible[place]).find(|&letter| {
                point -= odds[usize::from(letter)];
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

fn bit(letter: Letter) -> Letters {
    Letters::checked_shl(1, letter.into()).unwrap_or(0)
}

fn each(mut letters: Letters) -> impl Iterator<Item = Letter> + Clone {
    std::iter::from_fn(move || {
        let first = letters.trailing_zeros() as Letter;
        letters &= letters.checked_sub(1)?;
        Some(first)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sure_steps_alone_settle_every_place() {
        let secret = [25, 16, 23, 9, 21];
        let clue = |guess: Vec<Letter>| Clue { exact: in_place(&guess, &secret), guess };
        let step = |clues: &[Clue]| sure_steps(clues.last()?, &deduce(clues, 5, 26)).next();
        let mut clues = vec![clue(vec![0, 16, 0, 0, 0])];
        while let Some(guess) = step(&clues) {
            clues.push(clue(guess));
            assert!(clues.len() <= 1 + 25 * 5);
        }
        assert_eq!(deduce(&clues, 5, 26), secret.map(bit));
    }
}
