//! How a game is put to people. Each game has one `impl Wording` beside its rules.
//!
//! Its sentences are in the catalogue, under ids that begin with its name.

use std::collections::BTreeMap;

use compact_str::CompactString;

use super::board::Board;
use super::games::dispatch;
use super::rules::{Game, Rules};
use super::view::Turn;
use crate::locale::{Ink, Language, Pen, Text, t};

/// A game's feedback and pictures.
pub(crate) trait Wording {
    /// A guess or a secret.
    fn paint(&self, text: &str, pen: Pen) -> String {
        pen.paint(Ink::STRONG, text)
    }

    /// How a guess went, which follows `Guess 1, cat:`.
    fn verdict(&self, turn: &Turn, pen: Pen) -> String;

    /// The feedback, under the game's columns. Unless it says otherwise, these are its counts.
    fn cells(&self, turn: &Turn, _pen: Pen, _pad: Pad) -> Vec<String> {
        let mut counts = Vec::new();
        turn.for_each_key(|key, value| {
            counts.extend(matches!(key, "exact" | "misplaced").then(|| value.to_owned()));
        });
        counts
    }

    /// Keeps what the [`picture`](Wording::picture) needs of a turn.
    fn note(&self, _notes: &mut Notes, _turn: &Turn, _rules: Rules) {}

    /// The lines that show how the round stands.
    fn picture(&self, _notes: &Notes, _pen: Pen) -> Vec<String> {
        Vec::new()
    }
}

/// Fills a letter up to the width that each has in its table, so that marks stand in columns.
pub(crate) type Pad<'a> = &'a dyn Fn(&str) -> String;

/// What a reader has seen of a round, in a size that does not grow with its guesses.
#[derive(Debug, Default)]
pub(crate) struct Notes {
    pub board: Option<Board>,
    pub(super) language: Language,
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

    pub(crate) fn wording(self) -> &'static dyn Wording {
        dispatch!(self, V => &V {})
    }

    /// What a round has cost: so many guesses, or misses.
    pub(crate) fn cost_text(self, count: u32) -> Text {
        if self.facts().counts_misses { t!("misses", count) } else { t!("guesses", count) }
    }
}

impl Turn {
    /// Its feedback as a row of a table, under [`Game::columns`].
    pub fn cells(&self) -> Vec<String> {
        self.game.wording().cells(self, Pen::PLAIN, &|letter| letter.to_owned())
    }
}
