//! The stored form of a match, which is kept as JSON.
//!
//! These names are stored data. A new field needs a default, so that older saves still open, and
//! no field changes its meaning. What has its default is left out, since a match is saved often.
//! Times are nanoseconds since the match opened. Nothing here has a `Debug` form, because it holds
//! secrets.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use compact_str::CompactString;
use serde::{Deserialize, Serialize, Serializer};

use crate::locale::Language;
use crate::protocol::{AccountId, Name, Room};
use crate::referee::party::guessed::Guessed;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize, Deserialize)]
pub struct Match {
    pub table: u64,
    pub terms: Terms,
    pub limits: Limits,
    pub format: Format,
    pub seats: Vec<Seat>,
    pub phase: Phase,
    pub clock: Clock,
}

/// The keys of the protocol that state a game's rules, such as `game` and `length`.
pub type Rules = BTreeMap<CompactString, CompactString>;

#[derive(Serialize, Deserialize)]
pub struct Terms {
    pub rules: Rules,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<Room>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub opponent: Opponent,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rated: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u16>,
    /// The name of the word list, as it is stored. Its words are read again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub list: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub clues: bool,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub enum Opponent {
    #[default]
    Person,
    Computer,
    Ladder(u32),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Setter,
    Guesser,
}

/// The players keep the time for a move that they sat down to. The other limits are the server's.
#[derive(Serialize, Deserialize)]
pub struct Limits {
    pub turn: Duration,
}

#[derive(Serialize, Deserialize)]
pub struct Clock {
    pub since: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub warned: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Format {
    Casual,
    Duel {
        is_second_round: bool,
        rounds: Vec<DuelRound>,
    },
    Party(Box<Party>),
    Computer,
    Ladder {
        rung: u32,
    },
    Daily {
        day: u32,
        #[serde(default, skip_serializing_if = "is_default")]
        is_earlier: bool,
        account: Option<AccountId>,
        streak: u32,
        tally: Tally,
        #[serde(default, skip_serializing_if = "is_default")]
        language: Language,
    },
}

/// A round that was played out, and is stored with the duel's result.
#[derive(Serialize, Deserialize)]
pub struct DuelRound {
    pub setter: Participant,
    pub guesser: Participant,
    pub round: Round,
    pub private: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Participant {
    pub name: String,
    pub account: Option<AccountId>,
}

#[derive(Serialize, Deserialize)]
pub struct Tally {
    pub lost: u32,
    pub spread: Vec<(u32, u32)>,
}

#[derive(Serialize, Deserialize)]
pub struct Seat {
    pub who: Who,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub account: Option<AccountId>,
    pub role: Role,
    #[serde(default, skip_serializing_if = "is_default")]
    pub presence: Presence,
    #[serde(default, skip_serializing_if = "is_default")]
    pub score: Score,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub effort: Option<Effort>,
}

#[derive(Serialize, Deserialize)]
pub struct Who {
    pub name: Name,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub enum Presence {
    #[default]
    Here,
    Away {
        until: u64,
        kept: bool,
    },
    Gone,
    Computer,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub wins: u32,
    pub guesses: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Effort {
    pub failed: bool,
    pub cost: u32,
}

#[derive(Serialize, Deserialize)]
pub enum Phase {
    AskingLength,
    Drawing(Option<u8>),
    Setting,
    Guessing(Round),
    Over {
        round: Option<Round>,
        ending: Box<Ending>,
        again: Option<usize>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        proposal: Option<Box<Terms>>,
    },
}

/// A round as its moves. Playing them again makes it whole, and proves that it is a round.
#[derive(Serialize, Deserialize)]
pub struct Round {
    pub rules: Rules,
    pub secret: CompactString,
    pub guesses: Vec<CompactString>,
}

#[derive(Serialize, Deserialize)]
pub struct Ending {
    pub cause: Cause,
    pub by: Option<Name>,
    pub guesses: u32,
    pub secret: Option<CompactString>,
    pub setter: Score,
    pub guesser: Score,
    pub next: Next,
    pub rung: Option<u32>,
    pub efforts: Option<[Effort; 2]>,
    pub daily: Option<DailyEnding>,
}

#[derive(Serialize, Deserialize)]
pub enum Cause {
    Solved,
    Lost,
    GaveUp(Role),
    Quit(Role),
    Kicked(Role),
    Dropped(Role),
    TimedOut(Role),
    #[serde(alias = "Idle", alias = "Shutdown")]
    Fault,
}

#[derive(Serialize, Deserialize)]
pub enum Next {
    Rematch,
    SecondRound,
    Nothing,
}

#[derive(Serialize, Deserialize)]
pub struct DailyEnding {
    pub day: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_earlier: bool,
    pub result: Option<DailyResult>,
}

#[derive(Serialize, Deserialize)]
pub struct DailyResult {
    pub share: String,
    pub streak: Option<u32>,
    pub tally: Tally,
}

/// The totals and the ranks are left out, since they follow from the marks.
#[derive(Serialize, Deserialize)]
pub struct Party {
    pub room: Room,
    pub plan: Plan,
    pub locked: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bars: Vec<Bar>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub invited: Vec<Name>,
    #[serde(default)]
    pub most_connected: usize,
    pub course: Course,
    /// One for each seat.
    pub cards: Vec<Card>,
    /// The seats of the guessers who are in.
    pub members: Vec<usize>,
    /// When the latest round began, and why the last one ended.
    pub began: u64,
    pub cause: RoundEnd,
    /// The secrets of the rounds that are over, and of those that are to follow by themselves.
    pub played: Vec<CompactString>,
    pub upcoming: Vec<CompactString>,
}

#[derive(Serialize, Deserialize)]
pub struct Plan {
    pub host_plays: bool,
    pub rounds: Option<u32>,
    pub pause: u32,
    pub seconds: u64,
    pub hints: bool,
    #[serde(default)]
    pub chat: Chat,
}

#[derive(Default, Serialize, Deserialize)]
pub enum Chat {
    On,
    #[default]
    Filtered,
    Off,
}

#[derive(Serialize, Deserialize)]
pub struct Bar {
    pub address: IpAddr,
    pub newest_account: i64,
}

#[derive(Serialize, Deserialize)]
pub struct Alias {
    pub name: Name,
    pub is_lasting: bool,
}

/// A party that has ended is not saved.
#[derive(Serialize, Deserialize)]
pub enum Course {
    Open,
    Pause { until: u64 },
}

#[derive(Serialize, Deserialize)]
pub enum RoundEnd {
    Finished,
    Clock,
    Skipped,
    Ended,
}

#[derive(Serialize, Deserialize)]
pub struct Card {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<Round>,
    pub marks: Vec<Mark>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub guessed: Guessed,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub account: Option<AccountId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_guessed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kicked: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub address: Option<IpAddr>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alias: Option<Alias>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub may_know_secret: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub awaited_until: u64,
}

#[derive(Deserialize)]
pub struct Mark {
    pub result: Verdict,
    pub guesses: u32,
    pub misses: u8,
    pub ms: u32,
    /// The number of further rounds in a row that have the same mark.
    #[serde(default)]
    pub repeats: u16,
}

/// A long party is mostly marks, so each is written as a list. serde reads a struct from either.
impl Serialize for Mark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Mark { result, guesses, misses, ms, repeats } = self;
        match repeats {
            0 => (result, guesses, misses, ms).serialize(serializer),
            _ => (result, guesses, misses, ms, repeats).serialize(serializer),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub enum Verdict {
    Solved,
    Lost,
    Timeout,
    Abandoned,
    Unfinished,
    Absent,
}
