//! A table of two, as it is described to one player or watcher.

use std::cmp::Ordering;
use std::sync::Arc;

use compact_str::CompactString;

use super::cause::{Cause, Next};
use super::daily::DailyEnding;
use super::day::Day;
use super::name::Name;
use super::named_list::NamedList;
use super::quiz::QuizSeat;
use super::terms::Terms;
use super::token::{TableId, Token};
use crate::game::{Board, Game, Outcome, Role, Rules, View};

/// Who sits where, and by which rules.
#[derive(Clone, Debug)]
pub struct Seating {
    pub table: TableId,
    /// As the players asked for them, within the server's limit.
    pub rules: Rules,
    pub list: Option<Arc<NamedList>>,
    pub setter: Name,
    pub guesser: Name,
    /// The reader's seat; `None` for a watcher.
    pub role: Option<Role>,
    /// The reader's key to that seat.
    pub token: Option<Token>,
    /// In a rated duel, which of its two rounds this is.
    pub duel_round: Option<u8>,
    /// In a duel's second round, how the first went.
    pub first_round: Option<Box<FirstRound>>,
    /// The rounds won so far by the setter, and by the guesser.
    pub wins: [u32; 2],
    pub ladder: bool,
    /// The day whose puzzle this is.
    pub daily: Option<Day>,
    /// That day is not today.
    pub is_earlier: bool,
    pub quiz: Option<Box<QuizSeat>>,
    /// The time for a move, if there is a clock.
    pub turn_seconds: Option<u64>,
    /// The server's limit on guesses, which holds where the rules have none.
    pub max_guesses: u32,
}

impl Seating {
    pub fn name(&self, role: Role) -> &Name {
        match role {
            Role::Setter => &self.setter,
            Role::Guesser => &self.guesser,
        }
    }

    pub fn is_solo(&self) -> bool {
        self.setter == Name::COMPUTER || self.guesser == Name::COMPUTER
    }
}

/// What the guesser of a duel's second round has to beat.
#[derive(Clone, Debug)]
pub struct FirstRound {
    pub secret: String,
    pub effort: Effort,
}

impl FirstRound {
    pub fn result(&self) -> &'static str {
        if self.effort.failed { Cause::Lost.result() } else { Cause::Solved.result() }
    }
}

/// What is known of a secret without its guesses.
#[derive(Clone, Debug)]
pub struct Opening {
    pub game: Game,
    pub length: u8,
    pub board: Option<Board>,
    /// On the ladder: the rung, and the wins so far.
    pub climb: Option<(u32, u32)>,
    /// The round had a secret already, and its setter has replaced that.
    pub is_replacement: bool,
    /// In a quiz, which of its rounds this is, from 1.
    pub round: Option<u32>,
    /// Only where the rules show it from the start.
    pub clue: Option<Arc<str>>,
}

impl Opening {
    pub fn of(view: &View) -> Opening {
        let (game, length, board) = (view.rules().game, view.length(), view.board().cloned());
        Opening { game, length, board, climb: None, is_replacement: false, round: None, clue: None }
    }
}

/// A round as it stands, for someone who joins it or comes back to it.
#[derive(Clone, Debug)]
pub struct PairSnapshot {
    pub seating: Seating,
    /// Once there is a secret.
    pub started: Option<(Opening, View)>,
    /// Only for a setter who has lost their screen.
    pub secret: Option<CompactString>,
    /// The computer waits to be told the length of its code.
    pub asks_length: bool,
    /// What is left of the current move's time, if there is a clock.
    pub seconds_left: Option<u64>,
    /// That time stands still, until all are back from a restart.
    pub paused: bool,
    /// The seconds for which a setter, and a guesser, who has dropped is still waited for.
    pub away: [Option<u64>; 2],
    /// The reader's opponent, if they have left for good.
    pub gone: Option<Name>,
    /// Between rounds, how the last one ended.
    pub ending: Option<Ending>,
    /// Who has asked for a rematch.
    pub again: Option<Role>,
    /// The terms that they have proposed for it, unless they want the same again.
    pub proposal: Option<Box<Terms>>,
}

/// A player's wish for another round at their table.
#[derive(Clone, Debug)]
pub struct Rematch {
    pub name: Name,
    /// Those of the next round. A role in them is the one that this player asks for.
    pub terms: Terms,
    /// These are new terms, and not the same again.
    pub is_proposal: bool,
}

/// How a round ended.
#[derive(Clone, Debug)]
pub struct Ending {
    pub cause: Cause,
    /// The player who brought it about, unless it was played out.
    pub by: Option<Name>,
    pub guesses: u32,
    pub secret: Option<CompactString>,
    pub clue: Option<Arc<str>>,
    /// The round is a try that goes on at another time, so nothing of it is told.
    pub is_paused: bool,
    pub setter: Score,
    pub guesser: Score,
    pub next: Next,
    pub rung: Option<u32>,
    /// Once each has had a go at guessing: how the setter did then, and the guesser now.
    pub efforts: Option<[Effort; 2]>,
    pub daily: Option<Box<DailyEnding>>,
}

impl Ending {
    /// Once each has had a go at guessing: the one who did better, or `Some(None)` for a draw.
    pub fn better(&self) -> Option<Option<Role>> {
        let [setter, guesser] = self.efforts?;
        Some(match setter.cmp(&guesser) {
            Ordering::Less => Some(Role::Setter),
            Ordering::Equal => None,
            Ordering::Greater => Some(Role::Guesser),
        })
    }
}

/// How well a round was guessed. The lesser is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort {
    pub failed: bool,
    /// Guesses, or misses in a game that counts those.
    pub cost: u32,
}

impl Effort {
    pub fn of(view: &View) -> Effort {
        Effort { failed: view.outcome() != Some(Outcome::Solved), cost: view.cost() }
    }
}

/// One player's running score at a table.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub wins: u32,
    /// Made as the guesser, over all rounds.
    pub guesses: u32,
}
