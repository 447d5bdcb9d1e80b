//! The daily puzzle as it is told: the day, how everyone did, and the line to share.

use std::fmt;
use std::time::{Duration, UNIX_EPOCH};

use super::records::StatsRow;
use crate::game::{Game, Keys, Marks, Outcome, Turn, View};
use crate::text::count;

/// The most guesses that a shared line draws with a row of squares each.
const MAX_ROWS: usize = 8;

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

/// One line that tells how a round went, and no letter of it.
pub fn share(day: Day, view: &View) -> String {
    let game = view.rules().game;
    let score = match (Tally::tries(view), game.facts().guesses) {
        (Some(_), Some(most)) => format!("{}/{most}", view.guesses()),
        (None, Some(most)) => format!("X/{most}"),
        (Some(_), None) => count(view.cost(), game.phrases().cost),
        (None, None) => "not solved".into(),
    };
    let mut rows: Vec<_> = view.turns().map(|turn| squares(turn, view.length())).collect();
    if view.board().is_none() && rows.len() > MAX_ROWS {
        rows.splice(..rows.len() - MAX_ROWS, ["…".into()]);
    }
    let picture = rows.join(if view.board().is_some() { "" } else { " " });
    format!("tableturn {game} {day} {score} {picture}").trim_end().into()
}

/// A turn's feedback in squares. It goes by the feedback's keys, so a new game needs nothing here.
fn squares(turn: &Turn, length: u8) -> String {
    let mut marks = Squares { marks: Vec::new(), length: length.into() };
    turn.write_keys(&mut marks);
    marks.marks.resize(marks.length, Marks::ABSENT);
    marks.marks.iter().map(|&mark| ['⬛', '🟨', '🟩'][usize::from(mark)]).collect()
}

/// Marks that are given place by place come first, and the counts after them are then cut off.
struct Squares {
    marks: Vec<u8>,
    length: usize,
}

impl Keys for Squares {
    fn text(&mut self, key: &'static str, value: &str) {
        if key == "marks" {
            self.marks.splice(..0, value.bytes().map(|digit| digit - b'0'));
        }
    }

    fn number(&mut self, key: &'static str, value: u32) {
        let mark = match key {
            "exact" => Marks::IN_PLACE,
            "misplaced" => Marks::ELSEWHERE,
            _ => return,
        };
        self.marks.extend((0..value).map(|_| mark));
    }

    fn truth(&mut self, key: &'static str, value: bool) {
        if key == "hit" {
            (self.marks, self.length) = (Vec::from_iter(value.then_some(Marks::IN_PLACE)), 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Round, Rules};

    fn shared(game: Game, secret: &str, guesses: &[&str]) -> String {
        let mut round = Round::new(Rules::new(game), secret).unwrap();
        guesses.iter().for_each(|guess| _ = round.guess(guess).unwrap());
        share(Day(19_782), round.view()).replace(&format!("tableturn {game} 2024-02-29 "), "")
    }

    #[test]
    fn the_shared_line_draws_the_feedback_of_each_game() {
        assert_eq!(shared(Game::Tiles, "abide", &["speed", "abide"]), "2/6 ⬛⬛🟨⬛🟨 🟩🟩🟩🟩🟩");
        assert_eq!(shared(Game::Tiles, "abide", &[]), "X/6");
        assert_eq!(shared(Game::Mastermind, "GOVG", &["VVOG"]), "not solved 🟩🟨🟨⬛");
        assert_eq!(shared(Game::Hangman, "cat", &["a", "z", "cat"]), "1 miss 🟩⬛🟩");
        let long = shared(Game::Word, "ox", &[&["ax"; 11][..], &["ox"]].concat());
        assert_eq!(long, format!("12 guesses … {}🟩🟩", "🟩⬛ ".repeat(7)));
    }
}
