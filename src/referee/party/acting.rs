//! A party while it acts on one input, and who hears of what.

use super::scene::PartyRef;
use crate::protocol::{Event, Name, TableId, Terms};
use crate::referee::effects::Effects;
use crate::referee::format::Format;
use crate::referee::party_state::{HOST, Party};
use crate::referee::seat::{Seat, SeatId};
use crate::referee::state::{Limits, Match, Phase};
use crate::referee::time::{Clock, Time};

pub struct PartyMut<'a, E> {
    pub table: TableId,
    pub terms: &'a Terms,
    pub limits: &'a Limits,
    pub party: &'a mut Party,
    pub seats: &'a mut Box<[Seat]>,
    pub phase: &'a mut Phase,
    pub clock: &'a mut Clock,
    pub is_paused: bool,
    pub now: Time,
    pub out: &'a mut E,
}

impl<'a, E: Effects> PartyMut<'a, E> {
    pub fn of(game: &'a mut Match, now: Time, out: &'a mut E) -> Option<Self> {
        let Match {
            table,
            terms,
            limits,
            format: Format::Party(party),
            seats,
            phase,
            clock,
            restart_pause,
        } = game
        else {
            return None;
        };
        Some(PartyMut {
            table: *table,
            terms,
            limits,
            party,
            seats,
            phase,
            clock,
            is_paused: restart_pause.is_some(),
            now,
            out,
        })
    }

    pub fn read(&self) -> PartyRef<'_> {
        let PartyMut { table, terms, party, seats, phase, now, is_paused, .. } = self;
        PartyRef { table: *table, terms, party, seats, phase, now: *now, is_paused: *is_paused }
    }

    /// As the others see it.
    pub fn name(&self, seat: SeatId) -> Name {
        self.read().name(seat).clone()
    }

    /// Tells everyone but `subject`.
    pub fn tell_all(&mut self, subject: Option<SeatId>, event: impl Into<Event>) {
        let event = event.into();
        self.out.tell_watchers(&event);
        for seat in self.party.everyone().filter(|&seat| Some(seat) != subject) {
            self.out.tell(seat, event.clone().into());
        }
    }

    /// Tells of one player. In a large party, only the host and the watchers are told.
    pub fn tell_of(&mut self, subject: SeatId, event: impl Into<Event>) {
        if self.party.is_small() {
            return self.tell_all(Some(subject), event);
        }
        let event = event.into();
        self.out.tell_watchers(&event);
        if subject != HOST {
            self.out.tell(HOST, event.into());
        }
    }
}
