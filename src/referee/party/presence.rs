//! Comings and goings in a party.

use std::mem;
use std::time::Duration;

use super::acting::PartyMut;
use crate::game::Role;
use crate::protocol::party::{Answer, Finale, News};
use crate::protocol::{Bye, Event, Left, Reply};
use crate::referee::effects::Effects;
use crate::referee::party_state::{Course, HOST, Scorecard};
use crate::referee::seat::{Newcomer, Presence, Seat, SeatId};
use crate::referee::state::Phase;
use crate::referee::time::Time;

/// A host is waited for at least this long.
const HOST_GRACE: Duration = Duration::from_secs(300);
/// A round that all others have finished waits this long for a guesser who has dropped.
const GUESSER_GRACE: Duration = Duration::from_secs(15);

impl<E: Effects> PartyMut<'_, E> {
    pub fn join(&mut self, seat: SeatId, newcomer: Newcomer) {
        self.party.invited.retain(|name| *name != newcomer.entrant.who.name);
        self.seat(seat, newcomer);
        self.party.members.insert(seat);
        let card = &mut self.party.cards[seat];
        let own_board = card.board.as_ref().map(|board| board.view().clone());
        let finished = card.marks.get(self.party.played.len());
        if let (Phase::Guessing(blank), None, None) = (&*self.phase, &card.board, finished) {
            card.board = Some(blank.clone());
        }
        self.set_presence(seat, Presence::Here);

        let party_ref = self.read();
        let (scene, start) =
            (party_ref.scene(Some(seat)), party_ref.start(party_ref.part(Some(seat))));
        self.out.tell(seat, Answer::Join(scene).into());
        if let Some(start) = start {
            self.out.tell(seat, News::Start(start, own_board).into());
        }
        if let Some(mark) = finished {
            let name = self.seats[seat].name().clone();
            self.out.tell(seat, News::Finished { name, mark, own: true }.into());
        }
        let players = self.party.members.len();
        self.tell_of(seat, News::Joined { name: self.name(seat), players });
        self.finish_round_if_done();
    }

    fn seat(&mut self, seat: SeatId, Newcomer { entrant, address, is_silenced }: Newcomer) {
        let (id, account) = (entrant.who.id, entrant.account);
        let is_own_seat = self.seats.get(seat).is_some_and(|before| {
            before.who.id == id || (account.is_some() && self.party.cards[seat].account == account)
        });
        let known_as = is_own_seat.then(|| self.name(seat));
        let taken = Seat { presence: Presence::Gone, ..Seat::new(Some(entrant), Role::Guesser) };
        if seat == self.seats.len() {
            // A slice saves every table of two a word, and joining is rare.
            *self.seats = mem::take(self.seats).into_iter().chain([taken]).collect();
            self.party.cards.push(Scorecard::default());
            self.party.order.push(seat);
        } else {
            self.seats[seat] = taken;
            if !is_own_seat {
                self.party.board_bytes -= mem::take(&mut self.party.cards[seat]).board_bytes;
            }
            self.party.cards[seat].kicked = false;
            self.party.rerank(self.terms.rules.game);
        }
        let party_ref = self.read();
        let is_secret_out = (0..self.seats.len()).any(|seat| party_ref.has_finished(seat));
        let card = &mut self.party.cards[seat];
        (card.account, card.address) = (account.or(card.account), Some(address));
        card.may_know_secret |= is_secret_out && card.board.is_none();
        self.choose_alias(seat, known_as, is_silenced);
    }

    pub fn leave(&mut self, seat: SeatId) {
        self.out.tell(seat, Reply::Leave(Left::Table).into());
        self.go(seat);
    }

    /// A host who goes ends the party, and is told of its results if they are still there.
    pub fn go(&mut self, seat: SeatId) {
        if seat != HOST {
            return self.remove(seat, false);
        }
        self.set_presence(HOST, Presence::Gone);
        if let Course::Ending { failed: true, .. } = self.party.course {
            self.out.release(HOST, None);
        }
        self.end(Finale::HostGone);
    }

    pub fn lose_host(&mut self) {
        self.out.release(HOST, Some(Bye::Idle));
        self.go(HOST);
    }

    pub fn drop_out(&mut self, seat: SeatId) {
        let name = self.name(seat);
        self.party.cards[seat].awaited_until = self.now + GUESSER_GRACE;
        if seat == HOST {
            let seconds = self.host_grace().as_secs();
            let until = self.now + self.host_grace();
            self.set_presence(HOST, Presence::Away { until, kept: true });
            let goes_on = self.party.runs_by_itself(self.read().blank().is_some());
            self.tell_all(Some(HOST), News::HostAway { name, seconds, goes_on });
        } else {
            self.set_presence(seat, Presence::Away { until: Time::NEVER, kept: true });
            self.tell_of(seat, News::Away(name));
        }
        self.finish_round_if_done();
    }

    /// The time of a host who is away does not count while the rounds run without them.
    pub fn renew_host_grace(&mut self) {
        let latest = self.now + self.host_grace();
        if let Presence::Away { until, .. } = &mut self.seats[HOST].presence {
            *until = latest;
        }
    }

    fn host_grace(&self) -> Duration {
        self.limits.grace.max(HOST_GRACE)
    }

    pub fn resume(&mut self, seat: SeatId, by_token: bool) {
        let was_away = self.seats[seat].away_until().is_some();
        if was_away {
            self.set_presence(seat, Presence::Here);
        }
        let (name, registered) = (self.name(seat), self.seats[seat].account.is_some());
        let own_name = self.seats[seat].name().clone();
        let scene = self.read().scene(Some(seat));
        let message = match by_token {
            true => Answer::Resume { name: own_name, registered, scene }.into(),
            false => News::Recap(Box::new(scene)).into(),
        };
        self.out.tell(seat, message);
        match seat {
            _ if !was_away => {}
            HOST => self.tell_all(Some(HOST), Event::Back(name)),
            _ => self.tell_of(seat, Event::Back(name)),
        }
        self.finish_round_if_done();
    }

    pub fn remove(&mut self, seat: SeatId, kicked: bool) {
        // One who is put out while away gives up their name too, which they may want back.
        self.out.release(seat, self.seats[seat].away_until().map(|_| Bye::Idle));
        self.set_presence(seat, Presence::Gone);
        self.party.members.remove(&seat);
        let players = self.party.members.len();
        self.tell_of(seat, News::Left { name: self.name(seat), players, kicked });
        self.finish_round_if_done();
    }

    /// Keeps the counts of who is connected and who is waited for.
    fn set_presence(&mut self, seat: SeatId, presence: Presence) {
        let was_here = mem::replace(&mut self.seats[seat].presence, presence) == Presence::Here;
        let change = isize::from(presence == Presence::Here) - isize::from(was_here);
        let party = &mut *self.party;
        if party.members.contains(&seat) {
            party.connected = party.connected.saturating_add_signed(change);
            party.most_connected = party.most_connected.max(party.connected);
        }
        if matches!(self.phase, Phase::Guessing(_)) && party.cards[seat].is_open() {
            party.awaited = party.awaited.saturating_add_signed(change);
        }
        // Rounds that run without their host are given up only when no one has been here for long.
        let is_deserted = change < 0 && party.connected == 0;
        if is_deserted && party.runs_by_itself(matches!(self.phase, Phase::Guessing(_))) {
            self.renew_host_grace();
        }
    }
}
