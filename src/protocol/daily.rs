//! The daily puzzle as it is told: the day, and how everyone did.

use std::fmt;
use std::time::{Duration, UNIX_EPOCH};

use super::records::StatsRow;
use crate::game::{Game, Outcome, View};
use crate::locale::{count, literals};

/// A UTC day, counted from 1970. It displays as `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(pub u32);

impl Day {
    pub const SECONDS: u64 = 24 * 60 * 60;
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let midnight = UNIX_EPOCH + Duration::from_secs(u64::from(self.0) * Day::SECONDS);
        write!(f, "{:.10}", humantime::format_rfc3339_seconds(midnight).to_string())
    }
}

literals!(Day);

/// How the accounts did that have finished a day's puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub lost: u32,
    /// Numbers of guesses (in hangman, misses) in rising order, each with its solvers.
    pub spread: Vec<(u32, u32)>,
}

impl Tally {
    /// The entry of a spread that a round belongs to; `None` if it was not solved.
    pub fn tries(view: &View) -> Option<u32> {
        (view.outcome() == Some(Outcome::Solved)).then(|| view.cost().min(StatsRow::MOST_TRIES))
    }

    pub fn add(&mut self, tries: Option<u32>, accounts: u32) {
        let Some(tries) = tries else { return self.lost += accounts };
        match self.spread.binary_search_by_key(&tries, |&(tries, _)| tries) {
            Ok(index) => self.spread[index].1 += accounts,
            Err(index) => self.spread.insert(index, (tries, accounts)),
        }
    }

    pub fn keys(&self) -> [(&'static str, String); 3] {
        let spread: Vec<_> = self.spread.iter().map(|(tries, n)| format!("{tries}:{n}")).collect();
        let (players, solvers) = (self.lost + self.solvers(), self.solvers());
        [
            ("players", players.to_string()),
            ("solvers", solvers.to_string()),
            ("spread", spread.join(",")),
        ]
    }

    /// A sentence, and a bar for each number of tries.
    pub fn lines(&self, game: Game) -> Vec<String> {
        let (players, solvers) = (self.lost + self.solvers(), self.solvers());
        if players == 0 {
            return vec!["No one with an account has finished it yet.".into()];
        }
        let most = self.spread.iter().map(|&(_, n)| n).max().unwrap_or_default().max(30);
        let bar = |&(tries, n): &(u32, u32)| {
            let plus = if tries == StatsRow::MOST_TRIES { " or more" } else { "" };
            let (label, length) =
                (count(tries, game.phrases().cost) + plus, (n * 30).div_ceil(most));
            format!("  {label:>18}  {} {n}", "#".repeat(length as usize))
        };
        let sentence =
            format!("Solved by {solvers} of {} with an account:", count(players, "player"));
        [sentence].into_iter().chain(self.spread.iter().map(bar)).collect()
    }

    fn solvers(&self) -> u32 {
        self.spread.iter().map(|&(_, accounts)| accounts).sum()
    }
}

/// What the end of a daily round adds to any other's.
#[derive(Clone, Debug)]
pub struct DailyEnding {
    pub day: Day,
    /// `None` if the try is only paused, and its secret is still kept.
    pub result: Option<DailyResult>,
}

#[derive(Clone, Debug)]
pub struct DailyResult {
    pub share: String,
    /// For an account.
    pub streak: Option<u32>,
    pub tally: Tally,
}
