//! Why a round or a party has ended, and what follows.

use strum::IntoStaticStr;

use crate::game::{Outcome, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    // A pair's round.
    Solved,
    Lost,
    GaveUp(Role),
    Quit(Role),
    Kicked(Role),
    Dropped(Role),
    #[strum(serialize = "clock")]
    TimedOut(Role),

    // A party's round.
    /// Everyone has finished.
    Finished,
    Skipped,
    /// The party has ended.
    Ended,

    // A party.
    Host,
    /// Its last round has been played.
    Rounds,
    HostGone,
    Idle,

    // Either kind.
    /// A party's round has had its time, or nothing has been heard at a pair's table for too long.
    Clock,
    Shutdown,
    /// The server could not go on.
    Failure,
}

impl Cause {
    /// The key `cause`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The key `result` of a pair's round.
    pub fn result(self) -> &'static str {
        match self {
            Cause::Solved | Cause::Lost => self.name(),
            Cause::TimedOut(_) => "timeout",
            _ => "abandoned",
        }
    }

    pub fn is_played_out(self) -> bool {
        matches!(self, Cause::Solved | Cause::Lost)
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

impl From<Outcome> for Cause {
    fn from(outcome: Outcome) -> Cause {
        if outcome == Outcome::Solved { Cause::Solved } else { Cause::Lost }
    }
}

/// What can follow a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Next {
    Rematch,
    /// The duel's second round starts by itself.
    SecondRound,
    /// A seat is empty.
    Nothing,
    /// The party's host starts the next round.
    Host,
    /// The party's next round starts by itself, after these seconds.
    Round(u64),
    /// The party ends.
    End,
}

impl Next {
    pub fn name(self) -> &'static str {
        self.into()
    }
}
