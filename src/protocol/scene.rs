//! A table as it is described to one player or watcher.

use std::sync::Arc;

use compact_str::CompactString;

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
    /// A guesser alone with a board, as in a party. `rules` are those in force.
    pub fn of_board(mut rules: Rules, asked_guesses: Option<u32>) -> Seating {
        let max_guesses = std::mem::replace(&mut rules.guesses, asked_guesses).unwrap_or(u32::MAX);
        Seating {
            table: 0,
            rules,
            list: None,
            setter: Name::COMPUTER,
            guesser: Name::COMPUTER,
            role: Some(Role::Guesser),
            token: None,
            duel_round: None,
            ladder: false,
            daily: None,
            turn_seconds: None,
            max_guesses,
        }
    }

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

impl Opening {
    pub fn of(view: &View) -> Opening {
        let (game, length, board) = (view.rules().game, view.length(), view.board().cloned());
        Opening { game, length, board, climb: None }
    }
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
    /// That time stands still, until all are back from a restart.
    pub paused: bool,
    /// The rounds won by the setter, and by the guesser.
    pub wins: [u32; 2],
    /// Between rounds, how the last one ended.
    pub ending: Option<Ending>,
    /// Who has asked for a rematch.
    pub again: Option<Role>,
}

/// The answer to `/resume`: who the reader is again, and where.
#[derive(Debug)]
pub struct Resumed {
    pub name: Name,
    pub registered: bool,
    pub whereabouts: Whereabouts,
}

#[derive(Debug)]
pub enum Whereabouts {
    /// With the table that has closed, if the reader may not have seen how it ended.
    Lobby(Option<Snapshot>),
    /// With whoever is challenged, and the seconds that they have left.
    Waiting(Terms, Option<(Name, u64)>),
    Table(Snapshot),
}

impl Whereabouts {
    pub fn snapshot(&self) -> Option<&Snapshot> {
        match self {
            Whereabouts::Lobby(snapshot) => snapshot.as_ref(),
            Whereabouts::Waiting(..) => None,
            Whereabouts::Table(snapshot) => Some(snapshot),
        }
    }
}

impl Snapshot {
    pub fn view(&self) -> Option<&View> {
        self.started.as_ref().map(|(_, view)| view)
    }

    pub fn state(&self) -> &'static str {
        match (self.seating.role, &self.ending) {
            (None, _) => "watching",
            (_, None) => "playing",
            (_, Some(_)) => "over",
        }
    }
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Solved,
    Lost,
    GaveUp(Role),
    Quit(Role),
    Kicked(Role),
    Dropped(Role),
    TimedOut(Role),
    /// Nothing has been heard for too long.
    Idle,
    Shutdown,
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
            _ => "abandoned",
        }
    }

    /// The `cause` of `EVENT over`; `None` if the round was played out.
    pub fn name(self) -> Option<&'static str> {
        Some(match self {
            Cause::Solved | Cause::Lost => return None,
            Cause::GaveUp(_) => "gave-up",
            Cause::Quit(_) => "quit",
            Cause::Kicked(_) => "kicked",
            Cause::Dropped(_) => "dropped",
            Cause::TimedOut(_) | Cause::Idle => "clock",
            Cause::Shutdown => "shutdown",
            Cause::Fault => "failure",
        })
    }

    /// The seat that forfeits the round.
    pub fn culprit(self) -> Option<Role> {
        match self {
            Cause::GaveUp(role)
            | Cause::Quit(role)
            | Cause::Kicked(role)
            | Cause::Dropped(role)
            | Cause::TimedOut(role) => Some(role),
            _ => None,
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

impl Next {
    pub fn name(self) -> &'static str {
        match self {
            Next::Rematch => "rematch",
            Next::SecondRound => "second-round",
            Next::Nothing => "nothing",
        }
    }
}
