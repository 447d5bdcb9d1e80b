//! A round's rules and turns as text: `key=value` with tabs between, and a line for each turn.
//! The keys are the game's own, so a new game or option needs nothing here.

use crate::game::{Rules, Turn, View};

/// Of a longer round, only this many guesses are kept for replay.
pub const MAX_KEPT_GUESSES: usize = 10_000;

pub(super) struct Transcript {
    pub rules: String,
    pub turns: String,
}

impl Transcript {
    pub(super) fn of(view: &View) -> Transcript {
        let (mut rules, mut turns) = (String::new(), String::new());
        view.rules().for_each_key(|key, value| append(&mut rules, key, value));
        for turn in view.turns().take(MAX_KEPT_GUESSES) {
            turn.for_each_key(|key, value| append(&mut turns, key, value));
            turns.push('\n');
        }
        Transcript { rules, turns }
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
fn append(text: &mut String, key: &str, value: &str) {
    let gap = if text.is_empty() || text.ends_with('\n') { "" } else { "\t" };
    text.extend([gap, key, "=", value]);
}
