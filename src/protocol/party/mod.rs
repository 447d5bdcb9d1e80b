//! A party, as its host asks for it and as it is described to those who are there.

mod plan;
mod results;

use std::sync::Arc;

use compact_str::CompactString;

pub use self::plan::{Chat, MAX_ROUNDS, Plan, options};
pub use self::results::{Mark, Results, ResultsId, Standing, Summary, Total, Verdict, guessed};
use strum::IntoStaticStr;

use super::cause::{Cause, Next};
use super::name::Name;
use super::page::Page;
use super::pair::Opening;
use super::room::Room;
use super::terms::Terms;
use super::token::{TableId, Token};
use crate::game::{Game, Turn, View};

/// What the reader is in a party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    /// A host who does not play.
    Host,
    PlayingHost,
    Guesser,
    Watcher,
}

impl Part {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn hosts(self) -> bool {
        matches!(self, Part::Host | Part::PlayingHost)
    }

    pub fn plays(self) -> bool {
        matches!(self, Part::Guesser | Part::PlayingHost)
    }
}

/// A party as it stands, for one reader. Only a host who does not play finds a live secret in it.
#[derive(Clone, Debug)]
pub struct PartySnapshot {
    pub table: TableId,
    pub room: Room,
    pub terms: Terms,
    pub plan: Plan,
    pub host: Name,
    /// The seconds that a host who has dropped has left.
    pub host_away: Option<u64>,
    pub locked: bool,
    /// For the host: newcomers from some address need their consent.
    pub barred: bool,
    /// For the host: how many they have put out.
    pub removed: usize,
    /// No clock runs, until all are back from a restart.
    pub paused: bool,
    pub players: usize,
    pub part: Part,
    /// The reader's name, and their key to the seat.
    pub name: Option<Name>,
    pub token: Option<Token>,
    pub stage: Stage,
    /// The reader's own board, in the round under way or else the last.
    pub board: Option<View>,
    /// Empty for those who are not told of the others.
    pub members: Vec<Member>,
}

#[derive(Clone, Debug)]
pub enum Stage {
    Gathering,
    Round {
        start: PartyStart,
        secret: Option<CompactString>,
    },
    Between(Arc<PartyEnding>, Option<Own>),
    /// No round follows, and the results are on their way to the disk or on it.
    Ending {
        last: Option<(Arc<PartyEnding>, Option<Own>)>,
        /// The database has failed, and is being tried again.
        is_unsaved: bool,
    },
}

impl Stage {
    /// The board of the round under way, or else the last.
    pub fn opening(&self) -> Option<&Opening> {
        match self {
            Stage::Round { start, .. } => Some(&start.opening),
            Stage::Between(ending, _) | Stage::Ending { last: Some((ending, _)), .. } => {
                Some(&ending.opening)
            }
            Stage::Gathering | Stage::Ending { last: None, .. } => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct PartyStart {
    pub round: u32,
    pub plan: Plan,
    pub part: Part,
    /// The view before the first guess.
    pub blank: View,
    pub opening: Opening,
    /// What is left of the round's time, if there is a clock.
    pub remaining: Option<u64>,
    /// The limit on guesses, unless it is only the server's.
    pub asked_guesses: Option<u32>,
}

/// A round's end, as far as it is the same for all.
#[derive(Debug)]
pub struct PartyEnding {
    pub round: u32,
    pub secret: CompactString,
    pub clue: Option<Arc<str>>,
    pub opening: Opening,
    pub cause: Cause,
    pub solved: usize,
    /// Those who had a board.
    pub players: usize,
    pub next: Next,
    pub top: Vec<Standing>,
}

/// How a round went for the reader, and where that leaves them.
#[derive(Clone, Debug)]
pub struct Own {
    pub mark: Mark,
    pub standing: Standing,
}

/// One who is in the party, with nothing of their guesses but their number.
#[derive(Clone, Debug)]
pub struct Member {
    pub name: Name,
    pub away: bool,
    /// In the round under way, or else the last.
    pub guesses: u32,
    pub result: Option<Verdict>,
    pub latest: Option<Progress>,
}

/// The keys of a guess that hold no letter.
#[derive(Clone, Debug)]
pub struct Progress(pub Vec<(&'static str, CompactString)>);

impl Progress {
    /// A key that is not named here is left out, so that a new game leaks nothing.
    const KEYS: [&str; 7] = ["n", "exact", "misplaced", "marks", "hit", "misses", "left"];

    pub fn of(turn: &Turn) -> Progress {
        let mut keys = Vec::new();
        turn.for_each_key(|key, value| {
            keys.extend(Progress::KEYS.contains(&key).then(|| (key, value.into())));
        });
        Progress(keys)
    }
}

/// A page of the standings, with the reader's own row.
#[derive(Debug)]
pub struct Standings {
    pub page: Page<Standing>,
    pub rounds: u32,
    pub own: Option<Standing>,
    pub game: Game,
}
