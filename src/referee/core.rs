//! What a match of either kind consists of.

use std::sync::Arc;
use std::time::Duration;

use super::effects::{Effects, Report};
use super::seat::{Entrant, Presence, Seat, SeatId};
use super::time::{Clock, Time};
use crate::game::{Round, Turn};
use crate::protocol::{Error, TableId, Terms};

/// The warning comes this long before a move's time is up, or halfway if that is later.
const WARNING: Duration = Duration::from_secs(30);

/// What the server allows in any match.
#[derive(Clone, Copy, Default)]
pub struct Limits {
    /// The time for a move between two people; zero is no clock.
    pub turn: Duration,
    /// How long a dropped player's seat is kept.
    pub grace: Duration,
    /// Silence outside a round between two people.
    pub idle: Duration,
    pub max_guesses: u32,
    /// No one may put an offensive word before another person.
    pub filtered: bool,
}

impl Limits {
    /// How long a dropped player's seat is kept. The computer minds no wait, so a seat opposite it
    /// is kept for as long as its player could have sat there in silence.
    pub fn grace_when(&self, is_solo: bool) -> Duration {
        if is_solo && !self.grace.is_zero() { self.grace.max(self.idle) } else { self.grace }
    }
}

pub struct Core {
    pub table: TableId,
    pub terms: Terms,
    pub(super) limits: Arc<Limits>,
    pub(super) seats: Box<[Seat]>,
    /// The time of the input that is being acted on, or else of the last one.
    pub(super) now: Time,
    pub(super) clock: Clock,
    pub(super) restart_pause: Option<Box<RestartPause>>,
}

/// After a restart, the time in which the players are waited for and no clock runs.
pub struct RestartPause {
    pub until: Time,
    /// The rounds that a party had begun.
    pub rounds: usize,
}

/// What a deadline is for.
#[derive(Clone, Copy)]
pub enum Expiry {
    /// With the time that is left.
    Warning(Duration),
    /// The time for a move, or for a party's round, is up.
    Move,
    /// A player who has dropped is waited for no longer.
    Grace(SeatId),
    Idle,
    /// A party's pause is over, or its wait for the guessers who have dropped.
    Next,
}

impl Core {
    pub(super) fn new(
        table: TableId,
        terms: Terms,
        limits: Arc<Limits>,
        seats: Box<[Seat]>,
    ) -> Core {
        let (terms, now, clock) = (within(terms, &limits), Time::OPENING, Clock::default());
        Core { table, terms, limits, seats, now, clock, restart_pause: None }
    }

    pub(super) fn set_terms(&mut self, terms: Terms) {
        self.terms = within(terms, &self.limits);
    }

    /// The number of people who have a connection.
    pub fn connected(&self) -> usize {
        self.seats.iter().filter(|seat| seat.presence == Presence::Here).count()
    }

    pub fn seat_count(&self) -> usize {
        self.seats.len()
    }

    /// The seats that have a person, with or without a connection.
    pub fn taken_seats(&self) -> impl Iterator<Item = (SeatId, Entrant)> {
        let seats = self.seats.iter().enumerate();
        seats
            .filter(|(_, seat)| matches!(seat.presence, Presence::Here | Presence::Away { .. }))
            .map(|(id, seat)| (id, Entrant { who: seat.who.clone(), account: seat.account }))
    }

    pub(super) fn new_round(&self, secret: &str) -> Result<Round, Error> {
        let mut rules = self.terms.rules;
        rules.guesses.get_or_insert(self.limits.max_guesses);
        Round::new(rules, secret).map_err(|why| Error::refused(why, rules.game))
    }

    pub(super) fn restart_clock(&mut self) {
        self.clock = Clock { since: self.now, warned: false };
    }

    /// The clock's next deadline, when a move may take `turn_time`. With none, it is for idleness.
    pub(super) fn clock_expiry(&self, turn_time: Option<Duration>) -> (Time, Expiry) {
        let (after, expiry) = match turn_time {
            Some(time) if self.clock.warned => (time, Expiry::Move),
            Some(time) => {
                let left = WARNING.min(time / 2);
                (time - left, Expiry::Warning(left))
            }
            None => (self.limits.idle, Expiry::Idle),
        };
        (self.clock.since + after, expiry)
    }

    pub(super) fn grace_expiry(&self, seat: SeatId) -> Option<(Time, Expiry)> {
        Some((self.seats[seat].away_until()?, Expiry::Grace(seat)))
    }
}

/// The terms, as far as the server allows them.
fn within(mut terms: Terms, limits: &Limits) -> Terms {
    terms.rules.guesses = terms.rules.guesses.map(|asked| asked.min(limits.max_guesses));
    terms
}

/// Has a guess judged by the rules of the game, and counted.
pub fn judge<'a>(
    round: &'a mut Round,
    text: &str,
    out: &mut impl Effects,
) -> Result<&'a Turn, Error> {
    let game = round.view().rules().game;
    let turn = round.guess(text).map_err(|why| Error::refused(why, game))?;
    out.report(Report::Guessed);
    Ok(turn)
}
