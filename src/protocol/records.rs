//! What is on record of rounds and players, as plain rows.

use std::num::NonZeroI64;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::game::{Game, View};
use crate::locale::{Text, t};

/// One account for good: no later account gets the same id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct AccountId(pub NonZeroI64);

/// Whoever sat in a seat.
#[derive(Clone, Debug)]
pub struct Participant {
    pub name: String,
    pub account: Option<AccountId>,
}

/// A finished round.
#[derive(Clone)]
pub struct Played {
    pub setter: Participant,
    pub guesser: Participant,
    pub secret: String,
    /// `solved`, `lost`, `abandoned` or `timeout`.
    pub result: &'static str,
    pub view: View,
    /// It was played in a room or was a daily puzzle, so only its players may see it.
    pub private: bool,
}

/// A stored round, as it is listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRow {
    pub id: i64,
    /// The UTC day on which it ended, as `YYYY-MM-DD`.
    pub date: String,
    pub game: Game,
    pub result: String,
    pub guesses: u32,
    pub setter: String,
    pub guesser: String,
    pub rated: bool,
}

/// What a duel did to a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rated {
    pub rating: i32,
    pub change: i32,
}

/// Why a duel changed no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Unrated {
    /// By a shutdown, or by leaving while the other is away.
    CalledOff,
    /// It ended before its first guess.
    NoGuess,
    /// These two have had [`Unrated::DUELS_A_DAY`] rated duels in the last 24 hours.
    DailyLimit,
    Storage,
    /// Both players' addresses have stored as much as they may.
    Allowance,
}

impl Unrated {
    /// The most duels in 24 hours that change the ratings of the same two players.
    pub const DUELS_A_DAY: u32 = 10;

    pub fn text(self) -> Text {
        t!("unrated-reason", reason = self.name(), max = Unrated::DUELS_A_DAY)
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// One of the best players of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopRow {
    pub name: String,
    pub rating: i32,
    pub duels: u32,
    /// The rating is not sure: its duels are too few, or too long ago.
    pub provisional: bool,
}

/// An account's standing in one game.
#[derive(Clone, Debug, PartialEq)]
pub struct StatsRow {
    pub game: Game,
    /// Rounds in either seat.
    pub played: u32,
    /// Rounds as the guesser, and those of them that were solved.
    pub guessed: u32,
    pub solved: u32,
    pub duels: u32,
    pub rating: i32,
    /// Guesses in a solved round; `None` until there is one.
    pub mean: Option<f64>,
    /// Numbers of guesses (in hangman, misses) in rising order, each with the rounds solved in it.
    pub spread: Vec<(u32, u32)>,
    /// The daily puzzles solved in a row, now and at best.
    pub streak: u32,
    pub best_streak: u32,
    /// Only in the ladder's game.
    pub climb: Option<Climb>,
}

/// How far an account has come on the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climb {
    /// The highest rung that is solved, or 0.
    pub highest: u32,
    /// The rung at which it goes on.
    pub next: u32,
}

impl StatsRow {
    /// The last number of a spread, which stands for this many or more.
    pub const MOST_TRIES: u32 = 20;
}
