//! Bulls and Cows: a number whose digits all differ, and how many of a guess's are in place
//! (bulls) or elsewhere (cows).

use compact_str::CompactString;
use rand::Rng;
use rand::seq::SliceRandom;

use super::codes::Codes;
use super::mastermind::{Mastermind, correctly_placed, read_code};
use super::refusal::Refusal;
use super::rules::{Game, Rules};
use super::variant::{Facts, Heard, Keys, OwnSecrets, Variant, Words};
use super::view::{Feedback, Turn, View};
use super::wording::{Wording, counted};
use crate::locale::{Pen, t};
use crate::words::lexicon::Dictionary;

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
        repeats_history: true,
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

    fn secrets(length: Option<u8>, _: &Dictionary) -> OwnSecrets<'_> {
        let length = length.unwrap_or(DEFAULT_LENGTH);
        OwnSecrets::Codes(Codes { symbols: &DIGITS, length, repeats: false })
    }

    fn draw(length: Option<u8>, _: Words<'_>, rng: &mut impl Rng) -> Option<String> {
        let mut digits = DIGITS;
        digits.shuffle(rng);
        Some(digits.iter().take(length.unwrap_or(DEFAULT_LENGTH).into()).collect())
    }

    fn write_keys(feedback: &Feedback, keys: &mut impl Keys) {
        Mastermind::write_keys(feedback, keys);
    }

    fn read_keys<'a>(_: Rules, keys: Heard<impl Fn(&str) -> Option<&'a str>>) -> Option<Feedback> {
        Some(Feedback::Bulls { exact: keys.number("exact")?, misplaced: keys.number("misplaced")? })
    }
}

impl Wording for Bulls {
    fn verdict(&self, turn: &Turn, pen: Pen) -> String {
        let [bulls, cows] = turn.feedback.counts();
        counted(turn, t!("bulls-counts", bulls, cows), pen)
    }
}

/// A bit for each digit of a number.
fn digit_set(number: &str) -> u16 {
    number.bytes().fold(0, |set, digit| set | 1 << (digit - b'0'))
}
