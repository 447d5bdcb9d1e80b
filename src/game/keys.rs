//! A turn as named values: what scripts are sent, bots read back, and the store keeps.

use std::sync::Arc;

use super::{Accents, Board, Feedback, Game, Rules, Turn};

/// Takes the named values of a turn.
pub(crate) trait Keys {
    fn text(&mut self, key: &'static str, value: &str);
    fn number(&mut self, key: &'static str, value: u32);
    fn truth(&mut self, key: &'static str, value: bool);
}

impl Rules {
    /// Writes the game, and each rule that is not the default.
    pub(crate) fn write_keys(&self, keys: &mut impl Keys) {
        keys.text("game", self.game.name());
        if let Some(length) = self.length {
            keys.number("length", length.into());
        }
        if let Some(guesses) = self.guesses {
            keys.number("guesses", guesses);
        }
        if self.lenient {
            keys.truth("lenient", true);
        }
        if self.accents == Accents::Strict {
            keys.text("accents", "strict");
        }
    }

    /// Reads those keys back. `None` if the game is missing, or a value is wrong.
    pub(crate) fn from_keys<'a>(get: impl Fn(&str) -> Option<&'a str>) -> Option<Rules> {
        let strict = get("accents") == Some("strict");
        Some(Rules {
            game: get("game")?.parse().ok()?,
            length: get("length").map(str::parse).transpose().ok()?,
            guesses: get("guesses").map(str::parse).transpose().ok()?,
            lenient: get("lenient") == Some("yes"),
            accents: if strict { Accents::Strict } else { Accents::Ignored },
        })
    }
}

impl Turn {
    /// Writes the guess keys of the protocol.
    #[inline]
    pub(crate) fn write_keys(&self, keys: &mut impl Keys) {
        keys.number("n", self.number);
        keys.text("guess", self.guess());
        match &self.feedback {
            Feedback::Word { exact } => keys.number("exact", (*exact).into()),
            Feedback::Mastermind { exact, misplaced } => {
                keys.number("exact", (*exact).into());
                keys.number("misplaced", (*misplaced).into());
            }
            Feedback::Hangman { hit, board } => {
                keys.truth("hit", *hit);
                keys.text("mask", board.mask());
                keys.text("found", board.found());
                keys.text("missed", board.missed());
                keys.number("misses", board.misses().into());
                keys.number("left", board.left().into());
                keys.text("figure", board.figure());
            }
        }
        keys.truth("solved", self.solved);
    }

    /// Reads the guess keys back, with truth as `yes` or `no`. `None` if one is missing or wrong.
    pub fn from_keys<'a>(rules: Rules, get: impl Fn(&str) -> Option<&'a str>) -> Option<Turn> {
        let count = |key| get(key)?.parse().ok();
        let truth = |key| Some(get(key)? == "yes");
        let feedback = match rules.game {
            Game::Word => Feedback::Word { exact: count("exact")? },
            Game::Mastermind => {
                Feedback::Mastermind { exact: count("exact")?, misplaced: count("misplaced")? }
            }
            Game::Hangman => {
                let tried = [get("found")?, get("missed")?];
                let board = Board::new(rules, get("mask")?, tried, count("misses")?)?;
                Feedback::Hangman { hit: truth("hit")?, board: Arc::new(board) }
            }
        };
        let (number, guess) = (get("n")?.parse().ok()?, get("guess")?.into());
        Some(Turn { number, guess, feedback, solved: truth("solved")? })
    }
}
