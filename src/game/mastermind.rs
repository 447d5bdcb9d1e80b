//! Mastermind: five small functions, and the game that is built from them.
//!
//! A code is ASCII in upper case, such as `"GOVG"`, of at most 255 letters.

use std::borrow::Cow;

use compact_str::CompactString;
use rand::Rng;
use rand::seq::IndexedRandom;

use super::codes::Codes;
use super::refusal::Refusal;
use super::rules::{Game, Rules};
use super::variant::{Facts, Heard, Keys, OwnSecrets, Variant, Words};
use super::view::{Feedback, Turn, View};
use super::wording::{Wording, counted};
use crate::locale::{Ink, Language, Pen, t};
use crate::words::letters::{self, Comparison};
use crate::words::lexicon::Dictionary;

/// The letters of a code: red, orange, yellow, green, blue, violet.
pub const COLOURS: [char; 6] = ['R', 'O', 'Y', 'G', 'B', 'V'];

/// The peg that each letter stands on in colour.
const PEGS: [&str; 6] =
    ["1;97;48;5;160", "30;48;5;208", "30;48;5;226", "30;48;5;40", "1;97;48;5;27", "1;97;48;5;92"];

/// The length of a drawn code, unless the players chose one.
pub const DEFAULT_LENGTH: u8 = 4;

/// Draws a code, each of its places uniformly from `letters`.
pub fn generate_code(length: u8, letters: &[char], rng: &mut impl Rng) -> String {
    (0..length).filter_map(|_| letters.choose(rng)).collect()
}

/// Counts the places at which both codes have the same letter.
pub fn correctly_placed(code: &str, other: &str) -> u8 {
    code.bytes().zip(other.bytes()).map(|(a, b)| u8::from(a == b)).sum()
}

/// Keeps the letters of `code` that are not at the same place in `other`.
pub fn keep_letters(code: &str, other: &str) -> impl Iterator<Item = char> + Clone {
    code.bytes().zip(other.bytes()).filter(|(a, b)| a != b).map(|(kept, _)| kept.into())
}

/// Counts how often `letter` is among `letters`.
pub fn occurrences(letter: char, letters: impl IntoIterator<Item = char>) -> u8 {
    letters.into_iter().map(|other| u8::from(other == letter)).sum()
}

/// Counts the letters of `guess` that are in `code` at another place. Each letter of the code
/// answers at most one letter of the guess.
pub fn out_of_place(code: &str, guess: &str) -> u8 {
    let (unmatched, offered) = (keep_letters(code, guess), keep_letters(guess, code));
    let answered =
        |colour| occurrences(colour, unmatched.clone()).min(occurrences(colour, offered.clone()));
    COLOURS.into_iter().map(answered).sum()
}

pub(super) struct Mastermind;

impl Variant for Mastermind {
    const FACTS: &Facts = &Facts {
        name: "mastermind",
        aliases: &[],
        lengths: 1..=12,
        rated_length: DEFAULT_LENGTH,
        asked_length: Some(DEFAULT_LENGTH),
        guesses: None,
        flags: &[],
        uses_words: false,
        counts_misses: false,
        repeats_history: true,
    };

    fn read(text: &str) -> Result<(CompactString, usize), Refusal> {
        read_code(text, &COLOURS, Game::Mastermind)
    }

    fn judge(secret: &str, view: &View, guess: &str) -> (Feedback, bool) {
        let (exact, misplaced) = (correctly_placed(secret, guess), out_of_place(secret, guess));
        (Feedback::Mastermind { exact, misplaced }, exact == view.length())
    }

    fn secrets(length: Option<u8>, _: &Dictionary) -> OwnSecrets<'_> {
        let length = length.unwrap_or(DEFAULT_LENGTH);
        OwnSecrets::Codes(Codes { symbols: &COLOURS, length, repeats: true })
    }

    fn draw(length: Option<u8>, _: Words<'_>, rng: &mut impl Rng) -> Option<String> {
        Some(generate_code(length.unwrap_or(DEFAULT_LENGTH), &COLOURS, rng))
    }

    fn as_people_say(text: &str, language: Language) -> Cow<'_, str> {
        let key = |name: &str| letters::key(name.trim(), Comparison::LOOSE);
        let mut names = Vec::new();
        for pen in [Pen::plain(language), Pen::PLAIN] {
            for (words, colour) in pen.columns(t!("colour-words")).iter().zip(COLOURS) {
                names.extend(words.split(',').map(|name| (key(name), colour)));
            }
        }
        let colour = |name: &str| names.iter().find(|(own, _)| *own == key(name)).map(|it| it.1);
        // A language may have a name of one letter for each colour, and those can be run together.
        let shorten = |word: &str| match colour(word) {
            Some(colour) => colour.to_string(),
            None => letters::split(word).map(colour).collect::<Option<_>>().unwrap_or(word.into()),
        };
        letters::spelled(text).split(is_gap).map(shorten).collect::<String>().into()
    }

    fn write_keys(feedback: &Feedback, keys: &mut impl Keys) {
        let [exact, misplaced] = feedback.counts();
        keys.number("exact", exact.into());
        keys.number("misplaced", misplaced.into());
    }

    fn read_keys<'a>(_: Rules, keys: Heard<impl Fn(&str) -> Option<&'a str>>) -> Option<Feedback> {
        let (exact, misplaced) = (keys.number("exact")?, keys.number("misplaced")?);
        Some(Feedback::Mastermind { exact, misplaced })
    }
}

impl Wording for Mastermind {
    fn paint(&self, code: &str, pen: Pen) -> String {
        let peg = |letter| {
            let ink = COLOURS.into_iter().zip(PEGS).find(|(colour, _)| *colour == letter);
            pen.paint(ink.map_or(Ink::STRONG, |(_, ink)| Ink(ink)), format!(" {letter} "))
        };
        if pen.color { code.chars().map(peg).collect() } else { code.to_owned() }
    }

    fn verdict(&self, turn: &Turn, pen: Pen) -> String {
        let [exact, misplaced] = turn.feedback.counts();
        counted(turn, t!("mastermind-counts", exact, misplaced), pen)
    }
}

/// A code of ASCII `symbols` in upper case, without the spaces and commas among them.
pub(super) fn read_code(
    text: &str,
    symbols: &[char],
    game: Game,
) -> Result<(CompactString, usize), Refusal> {
    let is_code = |code: &str| code.bytes().all(|byte| symbols.contains(&byte.into()));
    let mut code = CompactString::new(text);
    code.make_ascii_uppercase();
    if !is_code(&code) {
        code = letters::spelled(text);
        code.make_ascii_uppercase();
        code.retain(|c| !is_gap(c));
        if !is_code(&code) {
            return Err(Refusal::BadLetters(game));
        }
    }
    let length = code.len();
    Ok((code, length))
}

fn is_gap(c: char) -> bool {
    matches!(c, ',' | '、') || c.is_whitespace()
}
