//! A round's rules and turns as text: `key=value` with tabs between, and a line for each turn.
//! The keys are the game's own, so a new game or option needs nothing here.

use std::fmt::{Display, Write};

use crate::game::{Keys, Rules, Turn, View};

/// Of a longer round, only this many guesses are kept for replay.
pub const MAX_KEPT_GUESSES: usize = 10_000;

pub(super) struct Transcript {
    pub rules: String,
    pub turns: String,
}

impl Transcript {
    pub(super) fn of(view: &View) -> Transcript {
        let (mut rules, mut turns) = (Writer::default(), Writer::default());
        view.rules().write_keys(&mut rules);
        for turn in view.turns().take(MAX_KEPT_GUESSES) {
            turn.write_keys(&mut turns);
            turns.0.push('\n');
        }
        Transcript { rules: rules.0, turns: turns.0 }
    }

    /// The turns as they were written; nothing is judged. `None` if the text is damaged.
    pub(super) fn read(&self) -> Option<Vec<Turn>> {
        let rules = Rules::from_keys(|key| value(&self.rules, key))?;
        self.turns.lines().map(|line| Turn::from_keys(rules, |key| value(line, key))).collect()
    }
}

fn value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    line.split('\t').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
}

/// No secret or guess holds a tab or a line end, so nothing is quoted.
#[derive(Default)]
struct Writer(String);

impl Writer {
    fn pair(&mut self, key: &str, value: impl Display) {
        let gap = if self.0.is_empty() || self.0.ends_with('\n') { "" } else { "\t" };
        // Writing to a string cannot fail.
        let _ = write!(self.0, "{gap}{key}={value}");
    }
}

impl Keys for Writer {
    fn text(&mut self, key: &'static str, value: &str) {
        self.pair(key, value);
    }

    fn number(&mut self, key: &'static str, value: u32) {
        self.pair(key, value);
    }

    fn truth(&mut self, key: &'static str, value: bool) {
        self.pair(key, if value { "yes" } else { "no" });
    }
}
