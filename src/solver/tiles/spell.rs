//! Finds a secret that is in no list.

use std::iter::zip;

use super::choice::Limits;
use super::marks::{self, Clue};
use crate::solver::alphabet::{Alphabet, FOREIGN, Letter};
use crate::solver::pairs::Pairs;

/// How much likelier a letter is taken to be for never having been tried.
const NEW_LETTER: f32 = 50.0;

/// The most strings that are made in search of an inoffensive one.
const DRAWS: usize = 4;

/// A string that fits the clues. With guesses to spare, it tries new letters in the places that
/// are settled.
pub(super) fn next(
    clues: &[Clue],
    length: usize,
    limits: Limits,
    alphabet: &Alphabet,
) -> Vec<Letter> {
    let (known, pairs) = (Known::new(clues, length, alphabet.len()), Pairs::new(alphabet));
    let mut start = known.in_place.clone();
    known.seat_found_letters(&mut start);
    let is_unsure = start.contains(&None);
    let draw = |skipped: usize| {
        let mut guess = start.clone();
        let open = (0..length).filter(|&place| start[place].is_none());
        let settled = (0..length).filter(|&place| known.in_place[place].is_some());
        let spare = settled.filter(|_| is_unsure && !limits.hard && limits.left > 1);
        for place in open.chain(spare) {
            let is_new = |letter: Letter| {
                !known.tried[usize::from(letter)] && !guess.contains(&Some(letter))
            };
            let beside = |place: usize| guess.get(place).copied().flatten().unwrap_or(FOREIGN);
            let odds = |&letter: &Letter| {
                let usual = pairs.follows(beside(place.wrapping_sub(1)), letter)
                    * pairs.follows(letter, beside(place + 1));
                usual.sqrt() * if is_new(letter) { NEW_LETTER } else { 1.0 }
            };
            let may_stand = |&letter: &Letter| match guess[place] {
                Some(_) => is_new(letter),
                None => known.allows(letter, place, &guess),
            };
            let mut letters: Vec<_> = (0..alphabet.plain()).filter(may_stand).collect();
            letters.sort_by(|a, b| odds(b).total_cmp(&odds(a)));
            guess[place] = letters.get(skipped).or(letters.last()).copied().or(guess[place]);
        }
        guess.into_iter().map(|letter| letter.unwrap_or(0)).collect::<Vec<_>>()
    };
    let is_clean = |guess: &Vec<Letter>| !alphabet.looks_offensive(guess);
    (0..DRAWS).map(draw).find(is_clean).unwrap_or_else(|| draw(0))
}

/// All that the clues say. The last four are by letter.
struct Known {
    in_place: Vec<Option<Letter>>,
    tried: Vec<bool>,
    /// A bit for each place where it is not.
    not_at: Vec<u8>,
    least: Vec<usize>,
    most: Vec<usize>,
}

impl Known {
    fn new(clues: &[Clue], length: usize, letters: usize) -> Known {
        let mut known = Known {
            in_place: vec![None; length],
            tried: vec![false; letters],
            not_at: vec![0; letters],
            least: vec![0; letters],
            most: vec![length; letters],
        };
        for clue in clues {
            let marked = || zip(clue.guess.iter().copied(), marks::digits(clue.answer, length));
            for (place, (letter, mark)) in
                marked().enumerate().filter(|(_, (letter, _))| *letter != FOREIGN)
            {
                let at = usize::from(letter);
                let found = marked().filter(|&(own, mark)| own == letter && mark > 0).count();
                known.tried[at] = true;
                known.least[at] = known.least[at].max(found);
                match mark {
                    2 => known.in_place[place] = Some(letter),
                    _ => known.not_at[at] |= 1 << place,
                }
                if mark == 0 {
                    known.most[at] = found;
                }
            }
        }
        known
    }

    fn allows(&self, letter: Letter, place: usize, guess: &[Option<Letter>]) -> bool {
        let at = usize::from(letter);
        self.not_at[at] & 1 << place == 0 && times(letter, guess) < self.most[at]
    }

    /// Gives a place to each letter that is known to be somewhere, if there is a way.
    fn seat_found_letters(&self, guess: &mut [Option<Letter>]) -> bool {
        let mut letters = (0..).zip(&self.least).filter(|(_, least)| **least > 0);
        let Some((letter, _)) = letters.find(|&(letter, &least)| times(letter, guess) < least)
        else {
            return true;
        };
        (0..guess.len()).any(|place| {
            if guess[place].is_some() || !self.allows(letter, place, guess) {
                return false;
            }
            guess[place] = Some(letter);
            let seated = self.seat_found_letters(guess);
            guess[place] = guess[place].filter(|_| seated);
            seated
        })
    }
}

fn times(letter: Letter, guess: &[Option<Letter>]) -> usize {
    guess.iter().filter(|&&own| own == Some(letter)).count()
}
