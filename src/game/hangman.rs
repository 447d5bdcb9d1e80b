//! Hangman: a word or phrase is found letter by letter.

use std::sync::Arc;

use compact_str::CompactString;
use rand::Rng;
use rand::seq::IteratorRandom;

use super::board::Board;
use super::refusal::Refusal;
use super::rules::{Flag, Game, Rules};
use super::variant::{Facts, Heard, Keys, OwnSecrets, Variant, Words};
use super::view::{Feedback, Turn, View};
use super::word::{no_letter, one_alphabet};
use super::wording::{Notes, Pad, Wording};
use crate::locale::{Ink, Pen, t};
use crate::words::letters::{self, key, separator};
use crate::words::lexicon::Dictionary;

/// What stands in the mask for a letter that is not found yet.
pub(crate) const HIDDEN: &str = "_";

pub(super) struct Hangman;

impl Variant for Hangman {
    const FACTS: &Facts = &Facts {
        name: "hangman",
        aliases: &[],
        lengths: 1..=64,
        rated_length: 6,
        asked_length: None,
        guesses: None,
        flags: &[Flag::Lenient, Flag::StrictAccents],
        uses_words: true,
        counts_misses: true,
        repeats_history: false,
    };

    /// A word or phrase keeps the case that it was typed in.
    fn read(text: &str) -> Result<(CompactString, usize), Refusal> {
        // Respelling drops the Arabic stroke, which may have stood beyond a space.
        let phrase = CompactString::from(letters::spelled(text).trim());
        let characters = || letters::split(&phrase);
        let is_allowed = |c| letters::is_letter(c) || separator(c).is_some();
        let has_letter = phrase.is_empty() || characters().any(letters::is_letter);
        if !(has_letter && characters().all(is_allowed)) {
            return Err(no_letter(&phrase, Game::Hangman));
        }
        one_alphabet(&phrase)?;
        let length = characters().count();
        Ok((phrase, length))
    }

    fn read_guess(view: &View, text: &str) -> Result<(CompactString, usize), Refusal> {
        let (guess, length) = Self::read(text)?;
        match text.parse() {
            Ok(typed) if length > 1 && length != usize::from(view.length()) => {
                Err(Refusal::Ligature(typed))
            }
            _ => Ok((letters::lower(&guess), length)),
        }
    }

    fn check_guess(view: &View, guess: &str, length: usize) -> Result<(), Refusal> {
        let (how, mut earlier) = (view.rules().comparison(), view.turns().map(Turn::guess));
        let is_repeat = if length == 1 {
            // Once `क` has been tried, `कि` could show nothing new.
            earlier.any(|old| is_single(old) && letters::finds(old, guess, how))
        } else if length == usize::from(view.length()) {
            let guess = key(guess, how);
            earlier.any(|old| key(old, how) == guess)
        } else {
            return Err(Refusal::OneLetter(view.length()));
        };
        if is_repeat { Err(Refusal::Repeat) } else { Ok(()) }
    }

    fn judge(secret: &str, view: &View, guess: &str) -> (Feedback, bool) {
        let how = view.rules().comparison();
        let mut board = view.board().cloned().unwrap_or_else(|| blank(secret, view.rules()));
        let mut hit = false;
        if is_single(guess) {
            let show = |(letter, shown)| {
                let is_found = letters::finds(guess, letter, how);
                hit |= is_found;
                if is_found { letter } else { shown }
            };
            board.mask =
                letters::split(secret).zip(letters::split(&board.mask)).map(show).collect();
            letters::push_apart(if hit { &mut board.found } else { &mut board.missed }, guess);
        } else if key(guess, how) == key(secret, how) {
            (hit, board.mask) = (true, secret.into());
        }
        board.misses += u8::from(!hit);
        let solved = board.mask == secret;
        (Feedback::Hangman { hit, board: Arc::new(board) }, solved)
    }

    fn opening(secret: &str, rules: Rules) -> Option<Board> {
        Some(blank(secret, rules))
    }

    fn secrets(length: Option<u8>, dictionary: &Dictionary) -> OwnSecrets<'_> {
        OwnSecrets::Words(dictionary.secrets(length))
    }

    fn draw(length: Option<u8>, words: Words<'_>, rng: &mut impl Rng) -> Option<String> {
        let lengths = Self::FACTS.lengths_for(length);
        words.draw(|own| own.secrets(length), |list| list.words_and_phrases(lengths), rng)
    }

    fn random_guess(view: &View, rng: &mut impl Rng) -> Option<String> {
        view.rules().language.letters().chars().choose(rng).map(String::from)
    }

    fn write_keys(feedback: &Feedback, keys: &mut impl Keys) {
        if let Feedback::Hangman { hit, board } = feedback {
            keys.truth("hit", *hit);
            keys.text("mask", board.mask());
            keys.text("found", board.found());
            keys.text("missed", board.missed());
            keys.number("misses", board.misses().into());
            keys.number("left", board.left().into());
            keys.text("figure", board.figure());
        }
    }

    fn read_keys<'a>(
        rules: Rules,
        keys: Heard<impl Fn(&str) -> Option<&'a str>>,
    ) -> Option<Feedback> {
        let tried = [keys.text("found")?, keys.text("missed")?];
        let board = Board::new(rules, keys.text("mask")?, tried, keys.number("misses")?)?;
        Some(Feedback::Hangman { hit: keys.truth("hit")?, board: Arc::new(board) })
    }
}

impl Wording for Hangman {
    fn verdict(&self, turn: &Turn, pen: Pen) -> String {
        match is_hit(turn) {
            true => pen.paint(Ink::GOOD, t!("hangman-hit")),
            false => pen.paint(Ink::BAD, t!("hangman-miss")),
        }
    }

    fn cells(&self, turn: &Turn, pen: Pen, _: Pad) -> Vec<String> {
        let result = if is_hit(turn) { t!("hangman-cell-hit") } else { t!("hangman-cell-miss") };
        let mask = turn.feedback.board().map(|board| spaced_mask(board, pen));
        vec![pen.write(result), mask.unwrap_or_default()]
    }

    fn note(&self, notes: &mut Notes, turn: &Turn, _: Rules) {
        notes.board = turn.feedback.board().cloned();
    }

    /// The mask, the letters tried, and the figure.
    fn picture(&self, notes: &Notes, pen: Pen) -> Vec<String> {
        let Some(board) = &notes.board else { return Vec::new() };
        let mut lines =
            vec![String::new(), format!("  {}", spaced_mask(board, pen)), String::new()];
        let spaced = |tried| Vec::from_iter(letters::split(tried)).join(" ");
        if !board.found().is_empty() {
            lines.push(pen.write(t!("hangman-found", letters = spaced(board.found()))));
        }
        if !board.missed().is_empty() {
            lines.push(pen.write(t!("hangman-missed", letters = spaced(board.missed()))));
        }
        let (drawn, left) = (board.misses(), board.left());
        if drawn > 0 {
            let figure = pen.paint(Ink::BAD, board.figure());
            lines.push(pen.write(t!("hangman-figure", figure, drawn, pieces = drawn + left, left)));
        }
        if drawn == 1 {
            lines.push(pen.write(t!("hangman-whole-figure", whole = board.whole_figure())));
        }
        lines
    }
}

fn is_hit(turn: &Turn) -> bool {
    matches!(turn.feedback, Feedback::Hangman { hit: true, .. })
}

fn spaced_mask(board: &Board, pen: Pen) -> String {
    let paint = |shown| pen.paint(if shown == HIDDEN { Ink::STRONG } else { Ink::GOOD }, shown);
    letters::split(board.mask()).map(paint).collect::<Vec<_>>().join(" ")
}

fn is_single(guess: &str) -> bool {
    guess.len() == 1 || letters::split(guess).nth(1).is_none()
}

/// The board before the first guess.
fn blank(secret: &str, rules: Rules) -> Board {
    let hide = |character| if letters::is_letter(character) { HIDDEN } else { character };
    Board::opening(rules, letters::split(secret).map(hide).collect())
}
