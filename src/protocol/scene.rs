//! A table as it is described to one player or watcher.

use compact_str::CompactString;

use super::name::Name;
use super::token::{TableId, Token};
use crate::game::{Board, Game, Role, Rules, View};

/// Who sits where, and by which rules.
#[derive(Clone, Debug)]
pub struct Seating {
    pub table: TableId,
    /// As the players asked for them, within the server's limit.
    pub rules: Rules,
    pub setter: Name,
    pub guesser: Name,
    /// The reader's seat; `None` for a watcher.
    pub role: Option<Role>,
    /// The reader's key to that seat.
    pub token: Option<Token>,
    /// In a rated duel, which of its two rounds this is.
    pub duel_round: Option<u8>,
    pub ladder: bool,
    /// The time for a move, if there is a clock.
    pub turn_seconds: Option<u64>,
}

impl Seating {
    pub fn name(&self, role: Role) -> &Name {
        match role {
            Role::Setter => &self.setter,
            Role::Guesser => &self.guesser,
        }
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
}

/// A round as it stands, for someone who joins it or comes back to it.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub seating: Seating,
    /// Once there is a secret.
    pub started: Option<(Opening, View)>,
    /// Only for a setter who has lost their screen.
    pub secret: Option<CompactString>,
    /// The computer waits to be told the length of its code.
    pub asks_length: bool,
    /// What is left of the current move's time, if there is a clock.
    pub seconds_left: Option<u64>,
}

/// How a round ended.
#[derive(Clone, Debug)]
pub struct Ending {
    pub cause: Cause,
    pub guesses: u32,
    pub secret: Option<CompactString>,
    pub setter: Score,
    pub guesser: Score,
    pub next: Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Solved,
    Lost,
    GaveUp(Role),
    Dropped(Role),
    TimedOut(Role),
    /// The server is stopping, or has heard nothing for too long.
    CalledOff,
    /// The server could not go on with this round.
    Fault,
}

impl Cause {
    /// The `result` of `EVENT over`.
    pub fn result(self) -> &'static str {
        match self {
            Cause::Solved => "solved",
            Cause::Lost => "lost",
            Cause::TimedOut(_) => "timeout",
            Cause::GaveUp(_) | Cause::Dropped(_) | Cause::CalledOff | Cause::Fault => "abandoned",
        }
    }
}

/// One player's running score at a table.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub wins: u32,
    /// Made as the guesser, over all rounds.
    pub guesses: u32,
}

/// What can follow a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Rematch,
    /// The duel's second round starts by itself.
    SecondRound,
    /// A seat is empty.
    Nothing,
}
