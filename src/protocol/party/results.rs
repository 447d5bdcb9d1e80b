//! Who did how well in a party.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use blake2::{Blake2s256, Digest};
use compact_str::CompactString;
use strum::{EnumString, IntoStaticStr};

use crate::game::{Game, Outcome, View};
use crate::locale::{literals, t};
use crate::protocol::error::{Code, Error};
use crate::protocol::name::Name;

/// What the results of a party or a quiz are kept under: 128 random bits, so that only those who are told find them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ResultsId(pub u128);

impl fmt::Display for ResultsId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

literals!(ResultsId);

impl FromStr for ResultsId {
    type Err = Error;

    fn from_str(text: &str) -> Result<ResultsId, Error> {
        let id = u128::from_str_radix(text, 16).ok().filter(|_| text.len() == 32);
        id.map(ResultsId).ok_or_else(ResultsId::unknown)
    }
}

impl ResultsId {
    /// The ID that all of a party's players are told, given the key that its host alone is told.
    pub fn of_key(ResultsId(key): ResultsId) -> ResultsId {
        let hash = Blake2s256::digest(key.to_be_bytes());
        ResultsId(hash[..16].iter().fold(0, |id, &byte| id << 8 | u128::from(byte)))
    }

    pub fn unknown() -> Error {
        Code::NotFound.because(t!("no-such-results"))
    }
}

/// How one player's round ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Solved,
    Lost,
    Timeout,
    /// They had left or dropped.
    Abandoned,
    /// The host ended the round.
    Unfinished,
    /// They were not in the party.
    #[default]
    Absent,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Verdict {
        match outcome {
            Outcome::Solved => Verdict::Solved,
            Outcome::Lost => Verdict::Lost,
        }
    }
}

/// A board's guesses as they are stored, with a tab between two.
pub fn guessed(board: &View) -> String {
    Vec::from_iter(board.turns().map(|turn| turn.guess())).join("\t")
}

/// One player's round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    pub result: Verdict,
    pub guesses: u32,
    pub misses: u8,
    /// From the round's start to the end of this board.
    pub ms: u32,
}

impl Mark {
    pub fn of(board: &View, result: Verdict, ms: u32) -> Mark {
        let misses = board.board().map_or(0, |board| board.misses());
        Mark { result, guesses: board.guesses(), misses, ms }
    }
}

/// The sums over the rounds that a player has solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Total {
    pub solved: u32,
    pub guesses: u64,
    pub misses: u64,
    pub ms: u64,
}

impl Total {
    pub fn add(&mut self, mark: Mark) {
        if mark.result == Verdict::Solved {
            self.solved += 1;
            self.guesses += u64::from(mark.guesses);
            self.misses += u64::from(mark.misses);
            self.ms += u64::from(mark.ms);
        }
    }

    /// Guesses, or misses in a game that counts those.
    pub fn cost(self, game: Game) -> u64 {
        if game.facts().counts_misses { self.misses } else { self.guesses }
    }

    /// The lesser is the better.
    pub fn merit(self, game: Game) -> impl Ord + Copy {
        (Reverse(self.solved), self.cost(game), self.ms)
    }
}

/// Those who are level share a rank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub rank: u32,
    pub name: Name,
    pub total: Total,
}

/// All that is kept of a party.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pub room: String,
    pub game: Game,
    pub host: Name,
    /// One for each round.
    pub secrets: Vec<CompactString>,
    /// The best first, each with a mark for each round.
    pub players: Vec<(Standing, Vec<Mark>)>,
    /// For each of those, a line for each round, with a tab between two guesses.
    pub guessed: Vec<String>,
}

/// A party that has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: ResultsId,
    /// `YYYY-MM-DD HH:MM` in UTC.
    pub ended: String,
    pub room: String,
    pub game: Game,
    pub host: String,
    pub rounds: u32,
    pub players: u32,
}
