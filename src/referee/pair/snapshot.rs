//! A table of two, as it is described to a player or a watcher.

use super::{Pair, Phase, other};
use crate::game::{Role, Round};
use crate::protocol::{Ending, Opening, PairSnapshot, Seating, Snapshot};
use crate::referee::seat::SeatId;

impl Pair {
    /// It holds no secret before the round's end.
    pub fn snapshot(&self, reader: Option<SeatId>) -> Snapshot {
        let over = if let Phase::Over(over) = &self.phase { Some(over) } else { None };
        let opponent = reader.map(other);
        let left = self.turn_time().map(|time| (self.core.clock.since + time).since(self.core.now));
        Snapshot::Pair(Box::new(PairSnapshot {
            seating: self.seating(reader),
            started: self.round().map(|round| (self.opening(round), round.view().clone())),
            secret: None,
            asks_length: matches!(self.phase, Phase::AskingLength),
            seconds_left: left.map(|left| left.as_secs()),
            paused: self.core.restart_pause.is_some() && left.is_some(),
            away: [Role::Setter, Role::Guesser].map(|role| {
                self.seat(role).away_until().map(|until| until.since(self.core.now).as_secs())
            }),
            gone: opponent
                .filter(|&seat| over.is_some_and(|over| over.have_left[seat]))
                .map(|seat| self.name(seat)),
            ending: over.map(|over| {
                // A clue is not saved with its match.
                let told = self.round().filter(|_| over.ending.secret.is_some());
                Ending { clue: told.and_then(|round| self.clue(round)), ..over.ending.clone() }
            }),
            again: over.and_then(|over| over.again).map(|seat| self.core.seats[seat].role),
            proposal: reader.and(over).and_then(|over| over.proposal.clone()),
        }))
    }

    pub(super) fn seating(&self, reader: Option<SeatId>) -> Seating {
        Seating {
            table: self.core.table,
            rules: self.core.terms.rules,
            list: self.core.terms.list.clone(),
            setter: self.seat(Role::Setter).name().clone(),
            guesser: self.seat(Role::Guesser).name().clone(),
            role: reader.map(|seat| self.core.seats[seat].role),
            token: self.format.quiz().filter(|_| reader.is_some()).map(|it| it.stored.code),
            duel_round: self.format.duel_round(),
            first_round: self.format.first_round().map(Box::new),
            wins: [Role::Setter, Role::Guesser].map(|role| self.seat(role).score.wins),
            ladder: self.format.rung().is_some(),
            daily: self.format.daily().map(|daily| daily.day),
            is_earlier: self.format.daily().is_some_and(|daily| daily.is_earlier),
            quiz: self.format.quiz().map(|sitting| Box::new(sitting.seat())),
            turn_seconds: self.move_time().map(|time| time.as_secs()),
            max_guesses: self.core.limits.max_guesses,
        }
    }

    pub(super) fn opening(&self, round: &Round) -> Opening {
        let climb = self.format.rung().map(|rung| (rung, self.seat(Role::Guesser).score.wins));
        let clue = self.core.terms.clues.then(|| self.clue(round)).flatten();
        let number = self.format.quiz().map(|sitting| sitting.round);
        Opening { climb, clue, round: number, ..Opening::of(round.view()) }
    }
}
