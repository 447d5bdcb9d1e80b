//! How a game is put to people. Each game has one `impl Wording` beside its rules.
//!
//! Its sentences are in the catalogue, under ids that begin with its name.

use std::collections::BTreeMap;

use compact_str::CompactString;

use super::board::Board;
use super::games::dispatch;
use super::rules::{Game, Rules};
use super::view::Turn;
use crate::locale::{Ink, Pen, Text, t};

/// A game's feedback and pictures.
pub(super) trait Wording {
    /// Its numbers in the menu: with a person, against the computer, and with the computer
    /// guessing. People learn them, so a released number keeps its meaning.
    const MENU: [u8; 3];
    /// Whether the latest guesses are shown again after each one.
    const REPEATS_HISTORY: bool = true;

    /// A guess or a secret.
    fn paint(text: &str, pen: Pen) -> String {
        pen.paint(Ink::STRONG, text)
    }

    /// How a guess went, which follows `Guess 1, cat:`.
    fn verdict(turn: &Turn, pen: Pen) -> String;

    /// The feedback, under the game's columns.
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

/// What a reader has seen of a round, in a size that does not grow with its guesses.
#[derive(Debug, Default)]
pub(crate) struct Notes {
    pub board: Option<Board>,
    /// The best mark that each letter has had.
    pub(super) marks: BTreeMap<CompactString, u8>,
}

/// The verdict of a game whose feedback is a count, which alone would not say that it was wrong.
pub(super) fn counted(turn: &Turn, counts: Text, pen: Pen) -> String {
    pen.write(if turn.solved { t!("verdict-right", counts) } else { t!("verdict-wrong", counts) })
}

impl Game {
    /// The headings over [`Turn::cells`].
    pub fn columns(self) -> Vec<String> {
        let game = self;
        Pen::PLAIN.columns(t!("{game}-columns"))
    }

    pub(crate) fn menu_numbers(self) -> [u8; 3] {
        dispatch!(self, V => V::MENU)
    }

    pub(crate) fn repeats_history(self) -> bool {
        dispatch!(self, V => V::REPEATS_HISTORY)
    }

    /// What a round has cost: so many guesses, or misses.
    pub(crate) fn cost_text(self, count: u32) -> Text {
        if self.facts().counts_misses { t!("misses", count) } else { t!("guesses", count) }
    }

    pub(crate) fn paint(self, text: &str, pen: Pen) -> String {
        dispatch!(self, V => V::paint(text, pen))
    }

    pub(crate) fn picture(self, notes: &Notes, pen: Pen) -> Vec<String> {
        dispatch!(self, V => V::picture(notes, pen))
    }
}

impl Turn {
    /// Its feedback as a row of a table, under [`Game::columns`].
    pub fn cells(&self) -> Vec<String> {
        self.painted_cells(Pen::PLAIN, &|letter| letter.to_owned())
    }

    pub(crate) fn painted_cells(&self, pen: Pen, pad: Pad) -> Vec<String> {
        dispatch!(self.game, V => V::cells(self, pen, pad))
    }

    pub(crate) fn verdict(&self, pen: Pen) -> String {
        dispatch!(self.game, V => V::verdict(self, pen))
    }

    pub(crate) fn note_in(&self, notes: &mut Notes, rules: Rules) {
        dispatch!(self.game, V => V::note(notes, self, rules));
    }
}
