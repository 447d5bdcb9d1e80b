//! Bulls and Cows: a number whose digits all differ, and how many of a guess's are in place
//! (bulls) or elsewhere (cows).

use compact_str::CompactString;
use rand::Rng;
use rand::seq::SliceRandom;

use super::mastermind::{correctly_placed, read_code};
use super::refusal::Refusal;
use super::rules::{Game, Rules};
use super::variant::{Facts, Heard, Keys, Variant, Words};
use super::view::{Feedback, Turn, View};
use super::wording::{Pad, Wording, counted};
use crate::locale::{Pen, t};

const DIGITS: [char; 10] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'];
const DEFAULT_LENGTH: u8 = 4;

pub(super) struct Bulls;

impl Variant for Bulls {
    const FACTS: &Facts = &Facts {
        name: "bulls",
        aliases: &[],
        lengths: 1..=DIGITS.len() as u8,
        rated_length: DEFAULT_LENGTH,
        asked_length: None,
        guesses: None,
        flags: &[],
        uses_words: false,
        counts_misses: false,
    };

    fn read(text: &str) -> Result<(CompactString, usize), Refusal> {
        let (number, length) = read_code(text, &DIGITS, Game::Bulls)?;
        let all_differ = digit_set(&number).count_ones() as usize == length;
        if all_differ { Ok((number, length)) } else { Err(Refusal::Repeat) }
    }

    fn judge(secret: &str, view: &View, guess: &str) -> (Feedback, bool) {
        let exact = correctly_placed(secret, guess);
        let shared = (digit_set(secret) & digit_set(guess)).count_ones() as u8;
        (Feedback::Bulls { exact, misplaced: shared - exact }, exact == view.length())
    }

    fn draw(length: Option<u8>, _: Words<'_>, rng: &mut impl Rng) -> Option<String> {
        let mut digits = DIGITS;
        digits.shuffle(rng);
        Some(digits.iter().take(length.unwrap_or(DEFAULT_LENGTH).into()).collect())
    }

    fn write_keys(feedback: &Feedback, keys: &mut impl Keys) {
        let [bulls, cows] = herd(feedback);
        keys.number("exact", bulls.into());
        keys.number("misplaced", cows.into());
    }

    fn read_keys<'a>(_: Rules, keys: Heard<impl Fn(&str) -> Option<&'a str>>) -> Option<Feedback> {
        Some(Feedback::Bulls { exact: keys.number("exact")?, misplaced: keys.number("misplaced")? })
    }
}

impl Wording for Bulls {
    const MENU: [u8; 3] = [16, 17, 18];

    fn verdict(turn: &Turn, pen: Pen) -> String {
        let [bulls, cows] = herd(&turn.feedback);
        counted(turn, t!("bulls-counts", bulls, cows), pen)
    }

    fn cells(turn: &Turn, _: Pen, _: Pad) -> Vec<String> {
        herd(&turn.feedback).map(|count| count.to_string()).into()
    }
}

/// A bit for each digit of a number.
fn digit_set(number: &str) -> u16 {
    number.bytes().fold(0, |set, digit| set | 1 << (digit - b'0'))
}

fn herd(feedback: &Feedback) -> [u8; 2] {
    if let Feedback::Bulls { exact, misplaced } = *feedback { [exact, misplaced] } else { [0; 2] }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::SeedableRng;

    use super::*;

    fn score(secret: &str, guess: &str) -> [u8; 2] {
        herd(&Bulls::judge(secret, &View::new(Rules::new(Game::Bulls), 4, None), guess).0)
    }

    #[test]
    fn a_guess_splits_the_numbers_as_counting_says() {
        let numbers = (0..10_000).filter_map(|number| Bulls::read(&format!("{number:04}")).ok());
        let mut classes = BTreeMap::new();
        numbers.for_each(|(number, _)| *classes.entry(score(&number, "0123")).or_insert(0) += 1);
        #[rustfmt::skip]
        let counted = [
            ([0, 0], 360), ([0, 1], 1440), ([0, 2], 1260), ([0, 3], 264), ([0, 4], 9),
            ([1, 0], 480), ([1, 1], 720), ([1, 2], 216), ([1, 3], 8),
            ([2, 0], 180), ([2, 1], 72), ([2, 2], 6), ([3, 0], 24), ([4, 0], 1),
        ];
        assert_eq!(classes, BTreeMap::from(counted));
    }

    #[test]
    fn any_digit_is_as_likely_to_be_drawn_first() {
        let mut rng = rand::rngs::StdRng::seed_from_u64(1);
        let drawn: Vec<_> =
            (0..2000).filter_map(|_| Bulls::draw(None, Words::BuiltIn, &mut rng)).collect();
        assert!(drawn.iter().all(|number| Bulls::read(number) == Ok((number.into(), 4))));
        let starting = |digit| drawn.iter().filter(|number| number.starts_with(digit)).count();
        assert!(DIGITS.map(starting).iter().all(|count| (150..250).contains(count)));
    }
}
