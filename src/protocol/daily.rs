//! The daily puzzle as it is told: which one, and how everyone did.

use std::fmt;

use super::records::StatsRow;
use super::{AccountId, Day};
use crate::game::{Game, Outcome, Rules, View};
use crate::locale::{Language, Pen, Text, t};

/// There is a puzzle each day for each game, and for a game of words in each language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    pub game: Game,
    pub language: Language,
}

impl Series {
    pub fn of(rules: Rules) -> Series {
        Series { game: rules.game, language: rules.language }
    }

    pub fn rules(self) -> Rules {
        let mut rules = Rules::new(self.game);
        rules.language = self.language;
        rules
    }

    pub fn parse(text: &str) -> Option<Series> {
        let (game, language) = text.split_once(':').unwrap_or((text, "en"));
        Some(Series { game: game.parse().ok()?, language: language.parse().ok()? })
    }
}

/// As it is stored: `tiles` in English, and `tiles:es` in Spanish.
impl fmt::Display for Series {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.language {
            Language::ENGLISH => write!(f, "{}", self.game),
            language => write!(f, "{}:{language}", self.game),
        }
    }
}

/// An account has one try at each puzzle.
#[derive(Clone, Copy, Debug)]
pub struct DailyTry {
    pub account: AccountId,
    pub series: Series,
    pub day: Day,
}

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
    pub fn lines(&self, game: Game, pen: Pen) -> Vec<Text> {
        let (players, solvers) = (self.lost + self.solvers(), self.solvers());
        if players == 0 {
            return vec![t!("tally-empty")];
        }
        let most = self.spread.iter().map(|&(_, count)| count).max().unwrap_or_default().max(30);
        let mut lines = vec![t!("tally", solvers, players)];
        for &(tries, count) in &self.spread {
            let cost = game.cost_text(tries);
            let label =
                if tries == StatsRow::MOST_TRIES { t!("tally-or-more", cost) } else { cost };
            let label = format!("{:>20}", pen.write(label));
            let bar = "#".repeat((count * 30).div_ceil(most) as usize);
            lines.push(t!("tally-bar", label, bar, count));
        }
        lines
    }

    fn solvers(&self) -> u32 {
        self.spread.iter().map(|&(_, accounts)| accounts).sum()
    }
}

/// What the end of a daily round adds to any other's.
#[derive(Clone, Debug)]
pub struct DailyEnding {
    pub day: Day,
    /// It is not today's, and so counts for nothing.
    pub is_earlier: bool,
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
