//! A party, as its host asks for it and as it is described to those who are there.

mod plan;
mod results;

use std::sync::Arc;

use compact_str::CompactString;

pub use self::plan::{Chat, MAX_ROUNDS, OPTIONS, Plan};
pub use self::results::{Mark, PartyId, Results, Standing, Summary, Total, Verdict};
use super::name::{Name, Room};
use super::page::Page;
use super::scene::Opening;
use super::terms::Terms;
use super::token::{TableId, Token};
use crate::game::{Game, Turn, View};

/// What the reader is in a party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A host who does not play.
    Host,
    PlayingHost,
    Guesser,
    Watcher,
}

impl Part {
    pub fn hosts(self) -> bool {
        matches!(self, Part::Host | Part::PlayingHost)
    }

    pub fn plays(self) -> bool {
        matches!(self, Part::Guesser | Part::PlayingHost)
    }
}

/// A party as it stands, for one reader. Only a host who does not play finds a live secret in it.
#[derive(Clone, Debug)]
pub struct Scene {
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
        start: Start,
        secret: Option<CompactString>,
    },
    Between(Arc<Over>, Option<Own>),
    /// The results are on their way to the disk.
    Ending,
}

#[derive(Clone, Debug)]
pub struct Start {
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
pub struct Over {
    pub round: u32,
    pub secret: CompactString,
    pub game: Game,
    pub cause: Why,
    pub solved: usize,
    /// Those who had a board.
    pub players: usize,
    pub next: Sequel,
    pub top: Vec<Standing>,
}

/// Why a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    Finished,
    Clock,
    Skipped,
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// The host starts the next round.
    Host,
    /// It starts by itself, after these seconds.
    Round(u64),
    End,
}

/// How a round went for the reader, and where that leaves them.
#[derive(Clone, Debug)]
pub struct Own {
    pub mark: Mark,
    pub standing: Standing,
}

/// Why a party ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finale {
    Host,
    Rounds,
    HostGone,
    Idle,
    Shutdown,
    Failure,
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

/// Something happened in a party.
#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "it is boxed as a whole")]
pub enum News {
    Joined {
        name: Name,
        players: usize,
    },
    Left {
        name: Name,
        players: usize,
        kicked: bool,
    },
    /// A guesser has dropped.
    Away(Name),
    HostAway {
        name: Name,
        seconds: u64,
        /// The rounds run by themselves, so the party lasts while anyone is there.
        goes_on: bool,
    },
    Locked(bool),
    /// For the host: someone who was here is banned, and newcomers from there need consent.
    Barred,
    /// With the board of one who comes back to it.
    Start(Start, Option<View>),
    Guess(Name, Turn),
    Progress(Name, Progress),
    Warning {
        seconds: u64,
    },
    /// `own`: it is the reader's board.
    Finished {
        name: Name,
        mark: Mark,
        own: bool,
    },
    Over(Arc<Over>, Option<Own>, Part),
    /// The reader is out of the party.
    Kicked,
    Ended(PartyId, Finale),
    /// The database has failed, and is being tried again.
    Unsaved(PartyId),
    Recap(Box<Scene>),
}

#[derive(Debug)]
pub enum Answer {
    Host(Scene),
    Join(Scene),
    Watch(Scene),
    Resume { name: Name, registered: bool, scene: Scene },
    Players(Page<Member>),
    Standings { page: Page<Standing>, rounds: u32, own: Option<Standing>, game: Game },
    Results(Summary, Page<Standing>),
}
