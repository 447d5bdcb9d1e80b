//! Comings and goings at a table of two, and the end of the match.

use super::{Pair, Phase, other};
use crate::game::Role;
use crate::protocol::{Bye, Cause, Event, Left, Next, Note, Reply};
use crate::referee::effects::{Effects, Report};
use crate::referee::seat::{Entrant, Presence, SeatId};
use crate::referee::time::Time;

impl Pair {
    /// Until when a player who drops now is waited for, if at all.
    pub fn waits_until(&self, _: SeatId, kept: bool) -> Option<Time> {
        let grace = self.core.limits.grace_when(self.is_solo());
        (!grace.is_zero() && (kept || self.is_between_people())).then(|| self.core.now + grace)
    }

    pub fn set_presence(&mut self, seat: SeatId, presence: Presence) {
        self.core.seats[seat].presence = presence;
    }

    /// Tells a new connection what its snapshot lacks, and has the computer go on.
    pub fn remind(&self, seat: SeatId, out: &mut impl Effects) {
        if let Some(until) = self.core.seats[other(seat)].away_until() {
            let (name, seconds) = (self.name(other(seat)), until.since(self.core.now).as_secs());
            out.tell(seat, Event::Away { name, seconds: Some(seconds), goes_on: None }.into());
        }
        self.prompt_computer(out);
    }

    pub fn reopen(&mut self, out: &mut impl Effects) {
        out.report(Report::Begun(&self.seating(None)));
    }

    pub fn rename(
        &mut self,
        seat: SeatId,
        entrant: Entrant,
        is_silenced: bool,
        out: &mut impl Effects,
    ) {
        let before = std::mem::replace(&mut self.core.seats[seat].who, entrant.who.clone());
        self.core.seats[seat].account = entrant.account;
        // A name can be a remark.
        if before.name.as_str() != entrant.who.name.as_str() && !is_silenced {
            self.tell_others(seat, Event::Renamed(Box::new((before.name, entrant.who))), out);
        }
    }

    /// `/leave` gives a round up. Between rounds, it leaves the table.
    pub fn ask_to_leave(&mut self, seat: SeatId, out: &mut impl Effects) {
        if !self.is_live() {
            out.tell(seat, Reply::Leave(Left::Table).into());
            return self.leave(seat, Cause::GaveUp, out);
        }
        let reply = match self.is_resumable() {
            // The table closes, and the end of the round tells a person what is kept.
            true => Note::new("leave").key("state", "lobby").into(),
            false => Reply::Leave(Left::Round).into(),
        };
        out.tell(seat, reply);
        self.end(Cause::GaveUp(self.core.seats[seat].role), out);
    }

    /// A player goes for good, which ends the round and the match.
    pub fn leave(&mut self, seat: SeatId, cause: fn(Role) -> Cause, out: &mut impl Effects) {
        self.set_presence(seat, Presence::Gone);
        self.end_match(cause(self.core.seats[seat].role), out);
    }

    /// Ends the match through no player's doing.
    pub fn close(&mut self, cause: Cause, out: &mut impl Effects) {
        let (cause, bye) = match cause {
            Cause::Idle => (Cause::Clock, Some(Bye::Idle)),
            Cause::Shutdown => (cause, Some(Bye::Shutdown)),
            _ => (cause, None),
        };
        if bye.is_some() {
            (0..2).for_each(|seat| out.release(seat, bye));
        }
        self.end_match(cause, out);
    }

    fn end_match(&mut self, cause: Cause, out: &mut impl Effects) {
        if self.is_live() { self.end(cause, out) } else { self.clear_table(out) }
    }

    /// Once a seat is empty, whoever stays is told, and goes back to the lobby.
    pub(super) fn clear_table(&mut self, out: &mut impl Effects) {
        if let Phase::Over(over) = &mut self.phase {
            (over.ending.next, over.again, over.proposal) = (Next::Nothing, None, None);
            over.have_left = [0, 1].map(|seat| self.core.seats[seat].is_lapsing());
        }
        for seat in (0..2).filter(|&seat| self.core.seats[seat].is_lapsing()) {
            let left = Event::Left { name: self.name(seat), players: None, kicked: false };
            out.tell(other(seat), left.into());
        }
        let people = self.core.seats.iter_mut().enumerate().filter(|(_, seat)| !seat.is_computer());
        for (id, seat) in people {
            let has_lapsed = matches!(seat.presence, Presence::Away { kept: false, .. });
            out.release(id, has_lapsed.then_some(Bye::Idle));
            seat.presence = Presence::Gone;
        }
    }
}
