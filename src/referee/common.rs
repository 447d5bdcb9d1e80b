//! What is the same in both kinds of match: looking at a seat's board, dropping, and coming back.

use super::effects::{Effects, Job, List};
use super::input::{Due, Input, PartyInput};
use super::seat::{Presence, SeatId};
use super::time::Time;
use super::{HOST, Match, Pair};
use crate::game::{Round, Slip, View};
use crate::locale::t;
use crate::protocol::{Bye, Cause, Code, Error, Event, Name, Reply, Snapshot, Whereabouts};
use crate::solver::{self, Style};
use crate::words::alphabet_name;

impl Match {
    /// A guess that a person cannot mean, such as the same one again, is handed back for free.
    pub(super) fn check_for_slip(&self, seat: SeatId, input: &Input) -> Result<(), Error> {
        let text = match input {
            Input::Line(text) | Input::Guess(text) => text,
            Input::Party(input) if let PartyInput::GuessIn(_, text) = &**input => text,
            _ => return Ok(()),
        };
        match self.open_board(seat).and_then(|round| round.slip(text)) {
            None => Ok(()),
            Some(Slip::Repeat) => Err(Code::Repeat.because(t!("tried-already"))),
            Some(Slip::OtherAlphabet { typed, wanted }) => {
                let (typed, wanted) = (alphabet_name(typed), alphabet_name(wanted));
                Err(Code::BadLetters.because(t!("other-alphabet", typed, wanted)))
            }
        }
    }

    pub(super) fn hint(
        &self,
        seat: SeatId,
        style: Style,
        out: &mut impl Effects,
    ) -> Result<(), Error> {
        if let Some(reason) = either!(self, kind => kind.why_no_hints()) {
            return Err(Code::Denied.because(reason));
        }
        let board = self.open_board(seat).ok_or_else(|| self.out_of_turn(seat))?;
        self.check_advice(board)?;
        out.start(seat, Job::Hint(board.view().clone(), self.list_for_advice(), style));
        let event = Event::Hint(self.name(seat));
        match self {
            Match::Pair(pair) => pair.tell_others(seat, event, out),
            Match::Party(party) if !party.plan.host_plays => out.tell(HOST, event.into()),
            Match::Party(_) => {}
        }
        Ok(())
    }

    pub(super) fn history(&self, seat: SeatId, out: &mut impl Effects) {
        out.tell(seat, Reply::History(self.view(seat).map(Box::new)).into());
    }

    pub(super) fn review(
        &self,
        seat: SeatId,
        style: Style,
        out: &mut impl Effects,
    ) -> Result<(), Error> {
        if let Some(reason) = either!(self, kind => kind.why_no_review(seat)) {
            return Err(Code::NotNow.because(reason));
        }
        if let Some(round) = self.board(seat) {
            self.check_advice(round)?;
        }
        out.start(seat, Job::Review(self.view(seat), self.list_for_advice(), style));
        Ok(())
    }

    /// Advice names words of the list. So a player's own is used only where they are alone.
    fn list_for_advice(&self) -> List {
        let (terms, is_solo) = (&self.core().terms, self.pair().is_some_and(Pair::is_solo));
        terms.list.clone().filter(|_| is_solo || !terms.has_own_list())
    }

    fn check_advice(&self, round: &Round) -> Result<(), Error> {
        match solver::can_advise(round, self.list_for_advice().as_ref().map(|list| &*list.words)) {
            true => Ok(()),
            false => Err(Code::Unsupported.because(t!("no-advice"))),
        }
    }

    pub(super) fn peek(&self, seat: SeatId, out: &mut impl Effects) -> Result<(), Error> {
        let secret = self.own_secret(seat).ok_or_else(|| self.out_of_turn(seat))?;
        out.tell(seat, Reply::Peek(secret.into()).into());
        Ok(())
    }

    pub(super) fn recap(&self, seat: SeatId, out: &mut impl Effects) {
        if self.is_live() {
            out.tell(seat, Event::Recap(self.snapshot(Some(seat))).into());
        }
    }

    pub(super) fn drop_out(&mut self, seat: SeatId, kept: bool, out: &mut impl Effects) {
        let Some(until) = either!(&*self, kind => kind.waits_until(seat, kept)) else {
            return self.forfeit(seat, out);
        };
        either!(&mut *self, kind => kind.set_presence(seat, Presence::Away { until, kept }));
        let seconds = (until != Time::NEVER).then(|| until.since(self.core().now).as_secs());
        let hosted = self.party().filter(|_| seat == HOST);
        let goes_on = hosted.map(|party| party.runs_by_itself());
        self.tell_of_presence(seat, Event::Away { name: self.name(seat), seconds, goes_on }, out);
    }

    /// A new connection has the seat. It is given all that the old one's screen showed.
    pub(super) fn resume(&mut self, seat: SeatId, by_token: bool, out: &mut impl Effects) {
        let was_away = self.core().seats[seat].away_until().is_some();
        if was_away {
            either!(&mut *self, kind => kind.set_presence(seat, Presence::Here));
        }
        let mut snapshot = self.snapshot(Some(seat));
        if let Snapshot::Pair(pair) = &mut snapshot {
            pair.secret = self.own_secret(seat).map(Into::into);
        }
        if by_token {
            let own = &self.core().seats[seat];
            let (name, registered) = (own.name().clone(), own.account.is_some());
            out.tell(seat, Reply::resume(name, registered, Whereabouts::Table(snapshot)).into());
        } else {
            out.tell(seat, Event::Recap(snapshot).into());
        }
        if was_away {
            self.tell_of_presence(seat, Event::Back(self.name(seat)), out);
        }
        if let Match::Pair(pair) = self {
            pair.remind(seat, out);
        }
    }

    /// A player who has no connection is waited for no longer.
    pub(super) fn forfeit(&mut self, seat: SeatId, out: &mut impl Effects) {
        out.release(seat, Some(Bye::Idle));
        either!(self, kind => kind.leave(seat, Cause::Dropped, out));
    }

    /// As the others see it.
    pub(super) fn name(&self, seat: SeatId) -> Name {
        either!(self, kind => kind.name(seat))
    }

    /// Before a round's end, its secret is handed out here alone.
    pub(super) fn own_secret(&self, seat: SeatId) -> Option<&str> {
        either!(self, kind => kind.own_secret(seat))
    }

    fn tell_of_presence(&mut self, seat: SeatId, event: Event, out: &mut impl Effects) {
        match self {
            Match::Pair(pair) => pair.tell_others(seat, event, out),
            Match::Party(party) => party.tell_of_presence(seat, event, out),
        }
    }

    /// The round that this seat has before it, or else the last one.
    fn board(&self, seat: SeatId) -> Option<&Round> {
        match self {
            Match::Pair(pair) => pair.round(),
            Match::Party(party) => party.cards[seat].board.as_ref(),
        }
    }

    /// The same, while this seat may guess at it.
    fn open_board(&self, seat: SeatId) -> Option<&Round> {
        self.board(seat).filter(|_| self.due(seat) == Some(Due::Guess))
    }

    pub fn view(&self, seat: SeatId) -> Option<View> {
        self.board(seat).map(|round| round.view().clone())
    }

    fn out_of_turn(&self, seat: SeatId) -> Error {
        either!(self, kind => kind.out_of_turn(seat))
    }
}
