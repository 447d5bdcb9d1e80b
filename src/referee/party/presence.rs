//! Comings and goings in a party.

use std::mem;
use std::time::Duration;

use super::{HOST, Party, Phase, Scorecard};
use crate::game::Role;
use crate::protocol::{Bye, Cause, Event, Reply};
use crate::referee::effects::{Effects, Report};
use crate::referee::seat::{Newcomer, Presence, Seat, SeatId};
use crate::referee::time::Time;

/// A host is waited for at least this long.
const HOST_GRACE: Duration = Duration::from_secs(300);
/// A round that all others have finished waits this long for a guesser who has dropped.
const GUESSER_GRACE: Duration = Duration::from_secs(15);

impl Party {
    /// Gives a newcomer the seat that [`Party::seat_for`] has just named, and answers their line.
    pub fn join(&mut self, seat: SeatId, newcomer: Newcomer, out: &mut impl Effects) {
        self.invited.retain(|name| *name != newcomer.entrant.who.name);
        self.seat(seat, newcomer);
        self.members.insert(seat);
        let card = &mut self.cards[seat];
        let own_board = card.board.as_ref().map(|board| Box::new(board.view().clone()));
        let finished = card.marks.get(self.played.len());
        if let (Phase::Round(blank), None, None) = (&self.phase, &card.board, finished) {
            card.board = Some(blank.clone());
        }
        self.set_presence(seat, Presence::Here);

        out.tell(seat, Reply::Join(self.describe(Some(seat))).into());
        if let Some(start) = self.opening(self.part(Some(seat))) {
            out.tell(seat, Event::PartyStart(start.into(), own_board).into());
        }
        if let Some(mark) = finished {
            let name = self.core.seats[seat].name().clone();
            out.tell(seat, Event::Finished { name, mark, own: true }.into());
        }
        let players = self.members.len();
        self.tell_of(seat, Event::Joined { name: self.name(seat), players }, out);
        self.finish_round_if_done(out);
    }

    fn seat(&mut self, seat: SeatId, Newcomer { entrant, address, is_silenced }: Newcomer) {
        let (id, account) = (entrant.who.id, entrant.account);
        let is_own_seat = self.core.seats.get(seat).is_some_and(|before| {
            before.who.id == id || (account.is_some() && self.cards[seat].account == account)
        });
        let known_as = is_own_seat.then(|| self.name(seat));
        let taken = Seat { presence: Presence::Gone, ..Seat::new(Some(entrant), Role::Guesser) };
        if seat == self.core.seats.len() {
            // A slice saves every table of two a word, and joining is rare.
            self.core.seats = mem::take(&mut self.core.seats).into_iter().chain([taken]).collect();
            self.cards.push(Scorecard::default());
            self.order.push(seat);
        } else {
            self.core.seats[seat] = taken;
            if !is_own_seat {
                self.board_bytes -= mem::take(&mut self.cards[seat]).board_bytes;
            }
            self.cards[seat].kicked = false;
            self.rerank();
        }
        let is_secret_out = (0..self.core.seats.len()).any(|seat| self.has_finished(seat));
        let card = &mut self.cards[seat];
        (card.account, card.address) = (account.or(card.account), Some(address));
        card.may_know_secret |= is_secret_out && card.board.is_none();
        self.choose_alias(seat, known_as, is_silenced);
    }

    /// A host who goes ends the party, and is told of its results if they are still there.
    pub fn leave(&mut self, seat: SeatId, _: fn(Role) -> Cause, out: &mut impl Effects) {
        if seat != HOST {
            return self.remove(seat, false, out);
        }
        self.set_presence(HOST, Presence::Gone);
        if let Phase::Ending { failed: true, .. } = self.phase {
            out.release(HOST, None);
        }
        self.close(Cause::HostGone, out);
    }

    /// Until when a player who drops now is waited for. A guesser's seat lasts as long as the party.
    pub fn waits_until(&self, seat: SeatId, _: bool) -> Option<Time> {
        Some(if seat == HOST { self.core.now + self.host_grace() } else { Time::NEVER })
    }

    /// Someone has dropped or come back, after which the round may be over.
    pub fn tell_of_presence(&mut self, seat: SeatId, event: Event, out: &mut impl Effects) {
        if seat == HOST {
            self.tell_all(Some(HOST), event, out)
        } else {
            self.tell_of(seat, event, out)
        }
        self.finish_round_if_done(out);
    }

    /// Everyone is away after a restart.
    pub fn reopen(&mut self, out: &mut impl Effects) {
        (self.connected, self.awaited) = (0, 0);
        match self.phase {
            Phase::Round(_) => out.report(Report::PartyRound),
            // A drain held the next round back.
            Phase::Waiting if !self.upcoming.is_empty() => self.pause(),
            _ => {}
        }
    }

    /// The time of a host who is away does not count while the rounds run without them.
    pub fn renew_host_grace(&mut self) {
        let latest = self.core.now + self.host_grace();
        if let Presence::Away { until, .. } = &mut self.core.seats[HOST].presence {
            *until = latest;
        }
    }

    fn host_grace(&self) -> Duration {
        self.core.limits.grace.max(HOST_GRACE)
    }

    pub fn remove(&mut self, seat: SeatId, kicked: bool, out: &mut impl Effects) {
        // One who is put out while away gives up their name too, which they may want back.
        out.release(seat, self.core.seats[seat].away_until().map(|_| Bye::Idle));
        self.set_presence(seat, Presence::Gone);
        self.members.remove(&seat);
        self.tell_of_leaving(seat, kicked, out);
        self.finish_round_if_done(out);
    }

    pub fn tell_of_leaving(&self, seat: SeatId, kicked: bool, out: &mut impl Effects) {
        let (name, players) = (self.name(seat), Some(self.members.len()));
        self.tell_of(seat, Event::Left { name, players, kicked }, out);
    }

    /// Keeps the counts of who is connected and who is waited for.
    pub fn set_presence(&mut self, seat: SeatId, presence: Presence) {
        let was_here =
            mem::replace(&mut self.core.seats[seat].presence, presence) == Presence::Here;
        let change = isize::from(presence == Presence::Here) - isize::from(was_here);
        if matches!(presence, Presence::Away { .. }) {
            self.cards[seat].awaited_until = self.core.now + GUESSER_GRACE;
        }
        if self.members.contains(&seat) {
            self.connected = self.connected.saturating_add_signed(change);
            self.most_connected = self.most_connected.max(self.connected);
        }
        if self.blank().is_some() && self.cards[seat].is_open() {
            self.awaited = self.awaited.saturating_add_signed(change);
        }
        // Rounds that run without their host are given up only when no one has been here for long.
        let is_deserted = change < 0 && self.connected == 0;
        if is_deserted && self.runs_by_itself() {
            self.renew_host_grace();
        }
    }
}
