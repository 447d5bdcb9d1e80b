//! A match of one setter and one guesser: its state, and whose move it is.

mod daily;
mod ending;
pub(super) mod format;
mod play;
mod presence;
mod quiz;
mod rematch;
mod snapshot;

use std::sync::Arc;
use std::time::Duration;

pub use self::daily::{Daily, GuestTry, Puzzle};
use self::format::Format;
use super::chat::Audience;
use super::core::{Core, Expiry, Limits};
use super::effects::Effects;
use super::input::Due;
use super::seat::{Entrant, Presence, Seat, SeatId};
use super::time::Time;
use crate::game::{Role, Round};
use crate::locale::{Text, t};
use crate::protocol::{Code, Ending, Error, Event, Name, Opponent, TableId, Terms};

pub struct Pair {
    pub(super) core: Core,
    pub(super) format: Format,
    pub(super) phase: Phase,
}

pub enum Phase {
    /// The computer waits to be told how long a secret to draw.
    AskingLength,
    /// The computer draws a secret, of this length if one was chosen.
    Drawing(Option<u8>),
    /// A person thinks of a secret.
    Setting,
    Guessing(Round),
    Over(Box<RoundOver>),
}

pub struct RoundOver {
    /// `None` if no secret was set.
    pub round: Option<Round>,
    pub ending: Ending,
    /// Who has asked for a rematch.
    pub again: Option<SeatId>,
    /// The terms that they have proposed for it, unless they want the same again.
    pub proposal: Option<Box<Terms>>,
    /// Once the table has closed, whether each seat's player had gone from it.
    pub have_left: [bool; 2],
}

impl RoundOver {
    pub fn new(round: Option<Round>, ending: Ending) -> RoundOver {
        RoundOver { round, ending, again: None, proposal: None, have_left: [false; 2] }
    }
}

impl Pair {
    /// `first` gets seat 0 and `role`. Seat 1 is `second`'s, or else the computer's.
    pub fn new(
        table: TableId,
        terms: Terms,
        limits: Arc<Limits>,
        first: Entrant,
        role: Role,
        second: Option<Entrant>,
    ) -> Pair {
        let seats = Box::new([Seat::new(Some(first), role), Seat::new(second, role.other())]);
        let format = Format::of(&terms);
        Pair { core: Core::new(table, terms, limits, seats), format, phase: Phase::Setting }
    }

    pub(super) fn due(&self, seat: SeatId) -> Option<Due> {
        match (&self.phase, self.core.seats[seat].role) {
            (Phase::Guessing(_), Role::Guesser) => Some(Due::Guess),
            (Phase::Setting, Role::Setter) => Some(Due::Secret),
            (Phase::AskingLength, Role::Guesser) => Some(Due::Length),
            _ => None,
        }
    }

    /// A round is under way, though it may have no secret yet.
    pub fn is_live(&self) -> bool {
        !matches!(self.phase, Phase::Over(_))
    }

    pub fn is_solo(&self) -> bool {
        self.format.is_solo()
    }

    pub fn is_quiz(&self) -> bool {
        self.format.quiz().is_some()
    }

    /// Whether others get the same secret, so that no one may watch.
    pub fn shares_secret(&self) -> bool {
        self.format.daily().is_some() || self.is_quiz()
    }

    /// Whether a round that ends unplayed goes on at another time. Giving it up would tell its secret.
    fn is_resumable(&self) -> bool {
        match &self.format {
            Format::Daily(daily) => !daily.is_earlier,
            Format::Quiz(sitting) => !sitting.has_ended_round(),
            _ => false,
        }
    }

    fn clue(&self, round: &Round) -> Option<Arc<str>> {
        match self.format.quiz() {
            Some(sitting) => sitting.stored.clue.clone(),
            None => self.core.terms.clue(round.secret()),
        }
    }

    /// Whether the table has closed under this seat's player, who still has its result before them.
    pub fn has_closed_under(&self, seat: SeatId) -> bool {
        let Phase::Over(over) = &self.phase else { return false };
        !over.have_left[seat] && !over.ending.is_paused
    }

    pub fn wants_rematch(&self, seat: SeatId) -> bool {
        matches!(&self.phase, Phase::Over(over) if over.again == Some(seat))
    }

    /// The guesses of the current round, or else of the one just ended.
    pub fn guesses(&self) -> u32 {
        self.round().map_or(0, |round| round.view().guesses())
    }

    /// The terms on which `seat` would play the same again at another table.
    pub fn terms_for(&self, seat: SeatId) -> Terms {
        let opponent = self.format.rung().map_or(self.core.terms.opponent, Opponent::Ladder);
        let role = self.is_solo().then_some(self.core.seats[seat].role);
        // A stranger has not agreed to the clock that friends chose.
        let seconds = self.core.terms.seconds.filter(|_| self.core.terms.room.is_some());
        Terms { role, opponent, seconds, ..self.core.terms.clone() }
    }

    /// The current round once it has a secret, or else the one just ended.
    pub(super) fn round(&self) -> Option<&Round> {
        match &self.phase {
            Phase::Guessing(round) => Some(round),
            Phase::Over(over) => over.round.as_ref(),
            _ => None,
        }
    }

    pub(super) fn own_secret(&self, seat: SeatId) -> Option<&str> {
        match (&self.phase, self.core.seats[seat].role) {
            (Phase::Guessing(round), Role::Setter) => Some(round.secret()),
            _ => None,
        }
    }

    pub(super) fn name(&self, seat: SeatId) -> Name {
        self.core.seats[seat].name().clone()
    }

    pub(super) fn turn_time(&self) -> Option<Duration> {
        self.move_time().filter(|_| self.is_live())
    }

    /// The time for a move at this table, if it has a clock.
    fn move_time(&self) -> Option<Duration> {
        let chosen = self.core.terms.seconds.map(|seconds| Duration::from_secs(seconds.into()));
        let time = chosen.unwrap_or(self.core.limits.turn);
        (!self.is_solo() && !time.is_zero()).then_some(time)
    }

    pub(super) fn next_expiry(&self) -> Option<(Time, Expiry)> {
        let turn_time = self.turn_time();
        let is_closing = || self.core.seats.iter().any(|seat| seat.presence == Presence::Gone);
        // With no clock, two people may think for as long as they like.
        let has_clock = turn_time.is_some() || !(self.is_between_people() || is_closing());
        let clock = has_clock.then(|| self.core.clock_expiry(turn_time));
        let expiries = [self.core.grace_expiry(0), self.core.grace_expiry(1), clock];
        expiries.into_iter().flatten().min_by_key(|&(at, _)| at)
    }

    pub(super) fn audience(&self, speaker: SeatId) -> Audience {
        let seats = if self.is_solo() { Vec::new() } else { vec![other(speaker)] };
        Audience { seats, has_watchers: true }
    }

    pub(super) fn why_no_hints(&self) -> Option<Text> {
        match &self.format {
            _ if !self.is_live() => None,
            Format::Quiz(sitting) if !sitting.stored.quiz.hints => Some(t!("no-hints-in-quiz")),
            Format::Duel(_) => Some(t!("no-hints-in-duel")),
            Format::Daily(_) => Some(t!("no-hints-in-daily")),
            _ => None,
        }
    }

    pub(super) fn why_no_review(&self, _: SeatId) -> Option<Text> {
        match &self.phase {
            // The computer's choices would tell the secret.
            Phase::Over(over) if over.round.is_some() && over.ending.secret.is_none() => {
                Some(t!("no-review-in-quiz"))
            }
            Phase::Over(_) => None,
            _ => Some(t!("round-not-over")),
        }
    }

    pub(super) fn out_of_turn(&self, seat: SeatId) -> Error {
        Code::NotNow.because(match (&self.phase, self.core.seats[seat].role) {
            (Phase::Over(_), _) => t!("between-rounds"),
            (Phase::Guessing(_), Role::Guesser) => t!("your-guess-is-due"),
            (Phase::Guessing(_), Role::Setter) => t!("others-guess-is-due"),
            (Phase::AskingLength, _) => t!("length-is-due"),
            (_, Role::Setter) => t!("your-secret-is-due"),
            (_, Role::Guesser) => t!("others-secret-is-due"),
        })
    }

    /// Tells the other seat and the watchers.
    pub(super) fn tell_others(&self, seat: SeatId, event: Event, out: &mut impl Effects) {
        out.tell_watchers(&event);
        out.tell(other(seat), event.into());
    }

    fn tell_all(&self, event: Event, out: &mut impl Effects) {
        out.tell(0, event.clone().into());
        self.tell_others(0, event, out);
    }

    /// Whether a round is under way, with no computer in it.
    fn is_between_people(&self) -> bool {
        self.is_live() && !self.is_solo()
    }

    fn seat_of(&self, role: Role) -> SeatId {
        if self.core.seats[0].role == role { 0 } else { 1 }
    }

    fn seat(&self, role: Role) -> &Seat {
        &self.core.seats[self.seat_of(role)]
    }

    /// Whose move it is, while a round is under way.
    fn mover(&self) -> Role {
        match self.phase {
            Phase::Setting | Phase::Drawing(_) => Role::Setter,
            _ => Role::Guesser,
        }
    }
}

/// The seat across the table.
fn other(seat: SeatId) -> SeatId {
    1 - seat
}
