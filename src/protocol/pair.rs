//! A table of two, as it is described to one player or watcher.

use std::sync::Arc;

use compact_str::CompactString;

use super::cause::{Cause, Next};
use super::daily::{DailyEnding, Day};
use super::name::Name;
use super::named_list::NamedList;
use super::terms::Terms;
use super::token::{TableId, Token};
use crate::game::{Board, Game, Role, Rules, View};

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
    pub ladder: bool,
    /// The day whose puzzle this is.
    pub daily: Option<Day>,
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
}

impl Opening {
    pub fn of(view: &View) -> Opening {
        let (game, length, board) = (view.rules().game, view.length(), view.board().cloned());
        Opening { game, length, board, climb: None, is_replacement: false }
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
    /// The rounds won by the setter, and by the guesser.
    pub wins: [u32; 2],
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
    pub setter: Score,
    pub guesser: Score,
    pub next: Next,
    pub rung: Option<u32>,
    /// Once each has had a go at guessing: how the setter did then, and the guesser now.
    pub efforts: Option<[Effort; 2]>,
    pub daily: Option<Box<DailyEnding>>,
}

/// How well a round was guessed. The lesser is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort {
    pub failed: bool,
    /// Guesses, or misses in a game that counts those.
    pub cost: u32,
}

/// One player's running score at a table.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub wins: u32,
    /// Made as the guesser, over all rounds.
    pub guesses: u32,
}
