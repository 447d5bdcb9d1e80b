//! The end of a round: the score, the record, and what follows.

use tracing::debug;

use super::seat::{Occupant, Seat};
use super::{ROLES, Table};
use crate::game::{Role, View};
use crate::protocol::{Activity, Cause, Ending, Event, Next};
use crate::store::{self, Played};

impl Table {
    pub(super) fn end_round(&mut self, cause: Cause) {
        self.live = false;
        self.clock.restart();
        self.lobby.tables.lock().unlist(self.id);
        let guesses = self.view().map_or(0, View::guesses);
        self.lobby.shared.metrics.round_ended(self.terms.rules.game.name(), cause.result());
        debug!(result = cause.result(), guesses, "round over");

        let winner = self.winner(cause);
        if let Some(winner) = winner {
            self.seat(winner).score.wins += 1;
        }
        self.guesser.score.guesses = self.guesser.score.guesses.saturating_add(guesses);
        let played = self.record(cause);
        let by_the_rules = matches!(cause, Cause::Solved | Cause::Lost);
        let next = match &self.duel {
            Some(duel) if by_the_rules && duel.round() == 1 => Next::SecondRound,
            _ if cause == Cause::Fault || self.anyone_is_away() => Next::Nothing,
            _ => Next::Rematch,
        };
        self.announce(Event::Over(Box::new(Ending {
            cause,
            by: cause.culprit().map(|role| self.seat_ref(role).name()),
            guesses,
            secret: self.round.as_ref().map(|round| round.secret().into()),
            setter: self.setter.score,
            guesser: self.guesser.score,
            next,
            rung: None,
            efforts: None,
        })));

        match &mut self.duel {
            Some(duel) => duel.rounds.extend(played),
            None => played.into_iter().for_each(|played| self.lobby.shared.store.record(played)),
        }
        if next == Next::SecondRound {
            return self.next_round();
        }
        self.end_duel(by_the_rules, winner);
        for role in ROLES {
            let seat = self.seat(role);
            match &mut seat.occupant {
                Occupant::Away(_) => seat.occupant = Occupant::Empty,
                Occupant::Computer(computer) => **computer = Default::default(),
                Occupant::Present(player) => player.member.set_activity(Activity::Idle),
                Occupant::Empty => {}
            }
        }
    }

    /// Nobody wins a round that is given up while they are away: that is leaving without penalty.
    fn winner(&self, cause: Cause) -> Option<Role> {
        match cause {
            Cause::Solved => Some(Role::Guesser),
            Cause::Lost => Some(Role::Setter),
            _ => Some(cause.culprit()?.other())
                .filter(|&other| self.seat_ref(other).kept_until().is_none()),
        }
    }

    fn anyone_is_away(&self) -> bool {
        self.setter.kept_until().or(self.guesser.kept_until()).is_some()
    }

    /// The round as it is stored. Rounds among guests are not, so they touch no disk.
    fn record(&self, cause: Cause) -> Option<Played> {
        let round = self.round.as_ref()?;
        self.setter.account().or(self.guesser.account())?;
        let player =
            |seat: &Seat| store::Player { name: seat.name().to_string(), account: seat.account() };
        Some(Played {
            setter: player(&self.setter),
            guesser: player(&self.guesser),
            secret: round.secret().to_owned(),
            result: cause.result(),
            view: round.view().clone(),
            private: self.terms.room.is_some(),
        })
    }
}
