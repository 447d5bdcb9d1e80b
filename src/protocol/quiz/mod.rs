//! A quiz: stored secrets that anyone with its code plays alone, and one player's try at them.

mod plan;

use std::sync::Arc;

pub use self::plan::{MAX_ROUNDS, QuizPlan, Rounds, options};
use super::day::unix_now;
use super::name::Name;
use super::party::{Mark, Standing, Total};
use super::token::Token;
use crate::game::Rules;

/// All of a quiz that its players may know.
#[derive(Debug)]
pub struct Quiz {
    pub id: i64,
    pub code: Token,
    pub maker: Name,
    pub rules: Rules,
    /// It holds where the rules have no limit.
    pub max_guesses: u32,
    /// The letters of its secrets, unless they are built in.
    pub alphabet: Option<String>,
    pub rounds: u32,
    /// In Unix seconds.
    pub made: i64,
    pub closes: i64,
    /// Only those who are invited can play.
    pub roster: bool,
    pub hints: bool,
    pub clues: bool,
    /// A round that was not solved shows its secret.
    pub reveal: bool,
    pub players: u32,
}

impl Quiz {
    pub fn is_open(&self) -> bool {
        unix_now() < self.closes
    }
}

/// Which try, and the order in which it gets the quiz's secrets.
#[derive(Clone)]
pub struct TryId {
    pub id: i64,
    pub order: Arc<[u32]>,
}

/// A player's try as it is stored. It holds a secret, so it has no `Debug` form.
pub struct QuizTry {
    pub id: TryId,
    pub quiz: Arc<Quiz>,
    /// It brings the player back for as long as the quiz is open.
    pub code: Token,
    pub name: Name,
    /// The guesses that have been stored, and the rounds that were given up.
    pub moves: u32,
    /// The rounds that are over.
    pub done: u32,
    pub total: Total,
    /// The rest is of the round that is due. It is empty once all are done.
    pub secret: String,
    pub clue: Option<Arc<str>>,
    pub guesses: Vec<String>,
    /// The time that they have spent on it.
    pub ms: u32,
}

/// A guess, or giving a round up, as it is to be stored.
pub struct QuizMove {
    pub whose: TryId,
    /// The try's `moves` and `done` before it.
    pub moves: u32,
    pub done: u32,
    /// `None` gives the round up.
    pub guess: Option<String>,
    /// The round with this move in it. Its result is `Unfinished` if it goes on.
    pub mark: Mark,
    pub guessed: String,
}

/// What a table tells its player of their quiz.
#[derive(Clone, Debug)]
pub struct QuizSeat {
    pub quiz: Arc<Quiz>,
    /// The name that they have in its results.
    pub name: Name,
    /// From 1.
    pub round: u32,
}

/// A row of the results, which only the quiz's maker sees.
#[derive(Debug)]
pub struct QuizStanding {
    pub standing: Standing,
    pub done: u32,
    /// The code of their try, which the maker can tell a player who has lost it.
    pub code: Token,
}
