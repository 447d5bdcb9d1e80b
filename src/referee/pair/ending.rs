//! The end of a pair's round: the score, and a duel's result.

use std::mem;

use super::daily::guesses_of;
use super::format::Format;
use super::quiz::Sitting;
use super::{Pair, Phase, RoundOver};
use crate::game::{Role, Round};
use crate::protocol::{Cause, Climb, Effort, Ending, Event, Next, Played, Unrated};
use crate::referee::effects::{Effects, Report};
use crate::referee::seat::{Seat, SeatId};

impl Pair {
    pub fn time_out(&mut self, out: &mut impl Effects) {
        self.end(Cause::TimedOut(self.mover()), out);
    }

    pub fn end(&mut self, cause: Cause, out: &mut impl Effects) {
        let round = match mem::replace(&mut self.phase, Phase::Setting) {
            Phase::Guessing(round) => Some(round),
            _ => None,
        };
        let is_paused = self.is_resumable() && !cause.is_played_out();
        if let (true, Format::Daily(daily), Some(round)) = (is_paused, &mut self.format, &round) {
            daily.guesses_when_left = guesses_of(round.view());
        }
        let winner = self.winner(cause, round.is_some() && !is_paused);
        let mut ending = self.score(cause, round.as_ref(), winner);
        // Nothing of a try that will go on is stored, shown or reviewed.
        let round = round.filter(|_| !is_paused);
        let quiz = self.format.quiz();
        if is_paused || (cause != Cause::Solved && quiz.is_some_and(|it| !it.stored.quiz.reveal)) {
            (ending.secret, ending.clue) = (None, None);
        }
        let last_word = quiz.filter(|sitting| sitting.is_finished()).map(Sitting::ended);
        if is_paused || last_word.is_some() {
            (ending.next, ending.is_paused) = (Next::Nothing, is_paused);
        }
        ending.daily = self.format.daily().map(|daily| Box::new(daily.end(round.as_ref(), out)));
        if let Some(rung) = ending.rung.filter(|_| cause.is_played_out()) {
            let highest = if cause == Cause::Solved { rung } else { 0 };
            self.report_climb(Climb { highest, next: rung + 1 }, out);
        }
        let (next, better) = (ending.next, ending.better());
        let played = round.as_ref().and_then(|round| self.record(round, cause));
        out.report(Report::Ended(self.core.terms.rules.game, cause));
        self.tell_all(Event::Over(Box::new(ending.clone())), out);
        if let Some(ended) = last_word {
            out.tell(self.seat_of(Role::Guesser), ended.into());
        }
        self.phase = Phase::Over(Box::new(RoundOver::new(round, ending)));
        self.core.restart_clock();

        match &mut self.format {
            Format::Duel(duel) => {
                duel.rounds.extend(played);
                out.report(Report::DuelRound);
            }
            _ if let Some(played) = played => out.report(Report::Played(played)),
            _ => {}
        }
        if next == Next::SecondRound {
            return self.follow(None, out);
        }
        self.settle_duel(winner, better, out);
        if next == Next::Nothing {
            self.clear_table(out);
        }
    }

    /// Only the ladder of the built-in words is on an account's record.
    pub(super) fn report_climb(&self, climb: Climb, out: &mut impl Effects) {
        if let (Some(account), None) = (self.seat(Role::Guesser).account, &self.core.terms.list) {
            out.report(Report::Climbed(account, self.core.terms.rules.language, climb));
        }
    }

    fn winner(&self, cause: Cause, has_started: bool) -> Option<SeatId> {
        match cause {
            Cause::Solved => Some(self.seat_of(Role::Guesser)),
            Cause::Lost => Some(self.seat_of(Role::Setter)),
            _ if self.is_solo() && !has_started => None,
            // Nobody wins while they are away: that is leaving without penalty.
            _ => Some(self.seat_of(cause.culprit()?.other()))
                .filter(|&winner| self.core.seats[winner].away_until().is_none()),
        }
    }

    /// Adds the round to the running score, and describes its end.
    fn score(&mut self, cause: Cause, round: Option<&Round>, winner: Option<SeatId>) -> Ending {
        let (setter, guesser) = (self.seat_of(Role::Setter), self.seat_of(Role::Guesser));
        let guesses = round.map_or(0, |round| round.view().guesses());
        if let Some(winner) = winner {
            self.core.seats[winner].score.wins += 1;
        }
        let made = &mut self.core.seats[guesser].score.guesses;
        *made = made.saturating_add(guesses);

        let effort = round
            .filter(|_| cause.is_played_out() && !self.is_solo())
            .map(|round| Effort::of(round.view()));
        let efforts = self.core.seats[setter].effort.take().zip(effort).map(<[Effort; 2]>::from);
        self.core.seats[guesser].effort = effort.filter(|_| efforts.is_none());

        let next = match cause {
            _ if effort.is_some() && self.format.duel_round() == Some(1) => Next::SecondRound,
            Cause::Clock | Cause::Shutdown | Cause::Failure => Next::Nothing,
            _ if self.core.seats.iter().any(Seat::is_lapsing) => Next::Nothing,
            _ => Next::Rematch,
        };
        Ending {
            cause,
            by: cause.culprit().map(|role| self.seat(role).name().clone()),
            guesses,
            secret: round.map(|round| round.secret().into()),
            clue: round.and_then(|round| self.clue(round)),
            is_paused: false,
            setter: self.core.seats[setter].score,
            guesser: self.core.seats[guesser].score,
            next,
            rung: self.format.rung(),
            efforts,
            daily: None,
        }
    }

    /// The round as it is stored. Rounds among guests are not, so they touch no disk. A quiz has a record
    /// of its own, which only its maker can read.
    fn record(&self, round: &Round, cause: Cause) -> Option<Played> {
        self.core.seats.iter().find_map(|seat| seat.account).filter(|_| !self.is_quiz())?;
        Some(Played {
            setter: self.seat(Role::Setter).participant(),
            guesser: self.seat(Role::Guesser).participant(),
            secret: round.secret().to_owned(),
            result: cause.result(),
            view: round.view().clone(),
            private: self.core.terms.room.is_some()
                || self.shares_secret()
                || self.core.terms.has_own_list(),
        })
    }

    /// A duel that was played out goes to the better guesser, and any other to `last_winner`.
    fn settle_duel(
        &mut self,
        last_winner: Option<SeatId>,
        better: Option<Option<Role>>,
        out: &mut impl Effects,
    ) {
        let winner = match better {
            Some(role) => role.map(|role| self.seat_of(role)),
            None => last_winner,
        };
        let Format::Duel(duel) = &mut self.format else { return };
        let result = match last_winner {
            Some(_) => duel.settle(self.core.terms.rules.game, &self.core.seats, winner),
            None => Err(Unrated::CalledOff),
        };
        match result {
            Ok(result) => out.report(Report::Duel(result)),
            Err(reason) => {
                duel.rounds.drain(..).for_each(|round| out.report(Report::Played(round)));
                self.tell_all(Event::Unrated(reason), out);
            }
        }
    }
}
