//! How a game is put to people. Each game has one `impl Wording` beside its rules.

use std::collections::BTreeMap;

use compact_str::CompactString;

use super::board::Board;
use super::rules::Rules;
use super::view::Turn;
use crate::locale::{Ink, Pen, count};

/// A game's sentences and pictures.
pub(super) trait Wording {
    const PHRASES: &Phrases;

    /// What the setter is to think of: `a word of 1 to 32 letters`.
    fn ask_secret(size: Size) -> String;

    /// What the guesser is to type: `a word of 5 letters`.
    fn ask_guess(length: u8) -> String;

    /// A guess or a secret.
    fn paint(text: &str, pen: Pen) -> String {
        pen.paint(Ink::STRONG, text)
    }

    /// The sentence that tells how a guess went, after `Guess 1, cat: `.
    fn verdict(turn: &Turn, pen: Pen) -> String;

    /// The feedback, under [`Phrases::columns`].
    fn cells(turn: &Turn, pen: Pen, pad: Pad) -> Vec<String>;

    /// Keeps what the [`picture`](Wording::picture) needs of a turn.
    fn note(_notes: &mut Notes, _turn: &Turn, _rules: Rules) {}

    /// The lines that show how the round stands.
    fn picture(_notes: &Notes, _pen: Pen) -> Vec<String> {
        Vec::new()
    }
}

/// Fills a letter up to the width that each has in its table, so that marks stand in columns.
pub(super) type Pad<'a> = &'a dyn Fn(&str) -> String;

/// The words of a game that never change.
pub(crate) struct Phrases {
    /// Other names that people know it by.
    pub aliases: &'static [&'static str],
    /// Its numbers in the menu: with a person, against the computer, and with the computer
    /// guessing. People learn them, so a released number keeps its meaning.
    pub menu: [u8; 3],
    /// Its line in the menu.
    pub about: &'static str,
    /// Its paragraph in the help.
    pub rules: &'static str,
    /// What the guesser is told at the start.
    pub tip: &'static str,
    /// What the secret is called, and each of its places.
    pub secret: &'static str,
    pub unit: &'static str,
    /// What a limit on its length counts, if that is more than the `unit`s.
    pub length_unit: Option<&'static str>,
    /// What a round's cost is counted in.
    pub cost: &'static str,
    /// What it takes, after "Use only".
    pub alphabet: &'static str,
    /// The sentence of [`Refusal::Repeat`](super::Refusal::Repeat).
    pub repeat: &'static str,
    /// The headings of the feedback in a history.
    pub columns: &'static [&'static str],
    /// Whether the latest guesses are shown again after each one.
    pub repeats_history: bool,
}

impl Phrases {
    /// What most games say. Each fills in the rest.
    pub(super) const USUAL: Phrases = Phrases {
        aliases: &[],
        menu: [0; 3],
        about: "",
        rules: "",
        tip: "",
        secret: "secret",
        unit: "letter",
        length_unit: None,
        cost: "guess",
        alphabet: "letters, with no spaces, digits or signs",
        repeat: "You have tried that already.",
        columns: &[],
        repeats_history: false,
    };
}

/// The shortest and the longest that a secret may be.
#[derive(Clone, Copy)]
pub(super) struct Size(pub u8, pub u8);

impl Size {
    /// `5 letters`, or `4 to 8 letters`.
    pub fn of(self, unit: &str) -> String {
        let Size(min, max) = self;
        if min == max { count(max, unit) } else { format!("{min} to {}", count(max, unit)) }
    }
}

/// What a reader has seen of a round, in a size that does not grow with its guesses.
#[derive(Debug, Default)]
pub(crate) struct Notes {
    pub board: Option<Board>,
    /// The best mark that each letter has had.
    pub(super) marks: BTreeMap<CompactString, u8>,
}

/// The verdict of a game whose feedback is a count, which alone would not say that it was wrong.
pub(super) fn counted(turn: &Turn, counts: impl std::fmt::Display) -> String {
    format!("{}{counts}.", if turn.solved { "" } else { "not it, " })
}
