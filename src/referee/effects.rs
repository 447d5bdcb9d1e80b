//! What a match asks of whoever drives it.

use std::sync::Arc;

use compact_str::CompactString;

use super::seat::SeatId;
use crate::game::{Game, Round, Turn, View};
use crate::locale::Language;
use crate::protocol::party::{Results, Verdict};
use crate::protocol::quiz::{QuizMove, TryId};
use crate::protocol::{
    AccountId, Bye, Cause, Climb, DailyTry, Event, Message, Name, NamedList, Played, Reply,
    Seating, Terms,
};
use crate::solver::Style;

/// A sink rather than a returned list, so that a guess allocates nothing.
pub trait Effects: Sized {
    /// To a seat with no connection, this does nothing.
    fn tell(&mut self, seat: SeatId, message: Message);

    fn tell_watchers(&mut self, event: &Event);

    /// A person's guess: their reply, and the event for the setter and the watchers. It is by far
    /// the commonest effect, so a driver may have a quicker way.
    fn tell_guess(&mut self, guesser: SeatId, setter: SeatId, turn: &Turn) {
        tell_guess_to_each(self, guesser, setter, turn);
    }

    fn is_watched(&self) -> bool;

    /// The server is about to stop, so a party's next round is not to start.
    fn is_draining(&self) -> bool {
        false
    }

    /// The seat's next line must wait until the job is done. A job ends with its connection.
    fn start(&mut self, seat: SeatId, job: Job);

    fn report(&mut self, report: Report<'_>);

    /// The seat's player is out of the match: disconnected with this goodbye, or else in the lobby.
    fn release(&mut self, seat: SeatId, bye: Option<Bye>);
}

pub fn tell_guess_to_each(out: &mut impl Effects, guesser: SeatId, setter: SeatId, turn: &Turn) {
    let event = Event::Guess { turn: turn.clone(), candidates: None };
    out.tell(guesser, Reply::Guess(turn.clone()).into());
    out.tell_watchers(&event);
    out.tell(setter, event.into());
}

/// Work that is slow, random or needs the store.
pub enum Job {
    /// Ends in the seat's reply.
    Hint(View, List, Style),
    /// Ends in the seat's reply. There is no view after a round that had no secret.
    Review(Option<View>, List, Style),
    /// Ends in `Input::RandomDrawn`, or in a refusal.
    Random(Terms),
    /// Loads the list of these terms, and sees that they can be played. Ends in `Input::Proposal`,
    /// or in a refusal.
    CheckProposal(Terms),
    /// Ends in `PartyInput::Drawn`, or in a refusal.
    Secrets(Box<Draw>),
    /// Ends in `Input::ComputerSecret`, or `Input::Failure`.
    ComputerSecret(Terms),
    /// Ends in `Input::ComputerGuess`, or `Input::Failure`. The secret is there only to count what
    /// fits after the guess.
    ComputerGuess(Box<Round>, List),
    /// Ends in `QuizInput::Kept` or `QuizInput::MovedOn`, or in a refusal.
    QuizMove(Arc<QuizMove>),
    /// Ends in `QuizInput::Next`, or in a refusal.
    QuizRound(TryId),
}

/// Secrets for a party, with none drawn twice while others are left.
pub struct Draw {
    pub terms: Terms,
    pub count: usize,
    pub used: Vec<CompactString>,
}

/// What the solver guesses from; `None` for the built-in words.
pub type List = Option<Arc<NamedList>>;

/// What the rest of the server keeps track of.
pub enum Report<'a> {
    /// A round begins, as a watcher sees it. No one has been told yet.
    Begun(&'a Seating),
    Guessed,
    Ended(Game, Cause),
    /// An unrated round, to be stored.
    Played(Played),
    /// A round of a duel has ended. It is stored with the duel.
    DuelRound,
    /// To be stored and rated. Its players are then owed `Event::Rated` or `Event::Unrated`.
    Duel(DuelResult),
    PartyRound,
    /// It counts as solved if anyone solved it.
    PartyRoundOver(Game, Verdict),
    /// To be stored. The match is then owed `PartyInput::Stored`, and again after a failure.
    Results(Box<Results>),
    /// An account's daily puzzle has come this far, and its next try must start from there.
    Daily(DailyTry, DailyStep<'a>),
    /// An account has come at least this far on the ladder.
    Climbed(AccountId, Language, Climb),
}

pub enum DailyStep<'a> {
    Guess(&'a str),
    /// `tries` is `None` if it was not solved.
    End {
        tries: Option<u32>,
        share: &'a str,
    },
}

pub struct DuelResult {
    pub game: Game,
    pub rounds: Vec<Played>,
    pub names: [Name; 2],
    pub accounts: [AccountId; 2],
    /// An index into those two; `None` is a draw.
    pub winner: Option<usize>,
}
