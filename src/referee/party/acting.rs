//! A party while it acts on one input, and who hears of what.

use std::time::Duration;

use compact_str::CompactString;

use super::scene::PartyRef;
use crate::protocol::{Code, Error, Event, Name, Reply, Said, TableId, Terms};
use crate::referee::effects::Effects;
use crate::referee::format::Format;
use crate::referee::party_state::{HOST, Party};
use crate::referee::seat::{Presence, Seat, SeatId};
use crate::referee::state::{Limits, Match, Phase};
use crate::referee::time::{Clock, Time};

/// A line of chat is written to everyone, so it uses up this much of the party's time for each.
const CHAT_COST: Duration = Duration::from_millis(1);
/// It is never counted as fewer.
const CHAT_AUDIENCE: usize = 100;
const CHAT_BURST: Duration = Duration::from_secs(10);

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

    pub fn name(&self, seat: SeatId) -> Name {
        self.seats[seat].name().clone()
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

    /// Those who have finished know the secret, so only its other keepers hear them.
    pub fn say(&mut self, speaker: SeatId, text: CompactString) -> Result<(), Error> {
        if speaker != HOST {
            self.count_chat()?;
        }
        let party_ref = self.read();
        let is_aside = party_ref.has_finished(speaker);
        let hears = |&seat: &SeatId| {
            let may_know = party_ref.has_finished(seat) || party_ref.own_secret(seat).is_some();
            let is_here = self.seats[seat].presence == Presence::Here;
            seat != speaker && is_here && (may_know || !is_aside)
        };
        let hearers: Vec<_> = self.party.everyone().filter(hears).collect();
        let heard = !hearers.is_empty() || (!is_aside && self.out.is_watched());
        self.out.tell(speaker, Reply::Say { text: text.clone(), heard }.into());
        let said = Event::Say(Said::new((self.seats[speaker].who.clone(), text)));
        hearers.into_iter().for_each(|seat| self.out.tell(seat, said.clone().into()));
        if !is_aside {
            self.out.tell_watchers(&said);
        }
        Ok(())
    }

    fn count_chat(&mut self) -> Result<(), Error> {
        if self.party.chat_until.since(self.now) >= CHAT_BURST {
            let advice = "Too much is being said in this party. Wait a second, and send it again.";
            return Err(Code::SlowDown.because(advice));
        }
        let audience = self.party.members.len().max(CHAT_AUDIENCE) as u32;
        self.party.chat_until = self.party.chat_until.max(self.now) + CHAT_COST * audience;
        Ok(())
    }
}
