//! What a match can be told.

use std::sync::Arc;

use compact_str::CompactString;

use super::seat::Entrant;
use crate::game::Role;
use crate::locale::Language;
use crate::protocol::party::ResultsId;
use crate::protocol::quiz::{QuizMove, QuizTry};
use crate::protocol::{Cause, Name, Terms};
use crate::solver::{Candidates, Style};

/// What one seat says or does. Some hold a secret, so there is no `Debug` form.
pub enum Input {
    /// A line without a slash: a secret, a length or a guess, whichever is due.
    Line(CompactString),
    Secret(CompactString),
    Random,
    Length(CompactString),
    Guess(CompactString),
    Hint(Style),
    History,
    Review(Style),
    Say(CompactString),
    Again,
    /// `/again` with another game or other options.
    Propose(CompactString, Language),
    Leave,
    Party(Box<PartyInput>),

    /// A move that a person has typed. If it is a guess and a slip, it is refused at no cost.
    CheckForSlip(Box<Input>),
    /// A person who has no move to make typed this.
    Remark(CompactString, Language),
    /// A person pressed Enter.
    Enter,
    /// A person asks to see their own secret.
    Peek,
    /// The player has to be told again how the round stands.
    Recap,

    /// The answer to [`Job::Random`](super::Job::Random).
    RandomDrawn(CompactString),
    /// The answer to [`Job::CheckProposal`](super::Job::CheckProposal).
    Proposal(Box<Terms>),
    /// The answer to [`Job::ComputerSecret`](super::Job::ComputerSecret).
    ComputerSecret(Box<Drawn>),
    /// The answer to [`Job::ComputerGuess`](super::Job::ComputerGuess).
    ComputerGuess(Box<ComputerGuess>),
    Quiz(Box<QuizInput>),

    /// The player has another name or account.
    Renamed {
        entrant: Box<Entrant>,
        is_silenced: bool,
    },
    /// The connection has ended. `kept`: the place is held in any phase, not only in a round
    /// between two people.
    Dropped {
        kept: bool,
    },
    /// A new connection has the seat, by a token or else by signing in.
    Returned {
        by_token: bool,
    },
    /// The player has gone for good. This would be the cause of a round's end.
    Gone(fn(Role) -> Cause),
    Shutdown,
    /// The server cannot go on with this match.
    Failure,
}

/// What only a party can be told.
pub enum PartyInput {
    /// With the page.
    Standings(u32),
    Players(u32),
    Start,
    /// In a quiz it gives the round up.
    Skip,
    Lock(bool),
    /// `/unlock` with a name.
    Invite(Name),
    Kick(Name),
    /// A guesser's name in this party alone, and whether they are silenced.
    Name(Name, bool),
    /// A guess that is meant for this round alone, counted from 1.
    GuessIn(u32, CompactString),
    /// The player who has or had the seat is banned. The ban came after this account was made.
    Banned {
        newest_account: i64,
    },
    End,
    /// The answer to [`Job::Secrets`](super::Job::Secrets).
    Drawn(Vec<CompactString>),
    /// The answer to [`Report::Results`](super::Report::Results).
    Stored {
        id: ResultsId,
        is_saved: bool,
    },
}

/// The answers to a quiz's jobs.
pub enum QuizInput {
    /// This move is on disk.
    Kept(Arc<QuizMove>),
    /// The move is not, since another connection has played on to here.
    MovedOn(QuizTry),
    /// The try, with its next round.
    Next(QuizTry),
}

pub struct Drawn {
    pub secret: String,
    /// The ladder's rung that it is from, which past the top is not the one asked for.
    pub rung: Option<u32>,
}

pub struct ComputerGuess {
    pub guess: String,
    /// The secrets that fit before it, and after it.
    pub candidates: [Candidates; 2],
}

/// The move that a seat is waited for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Length,
    Secret,
    Guess,
}
