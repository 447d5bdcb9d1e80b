//! A match that goes on after a restart of the server.
//!
//! Everyone is away at first. Until they are all back, or are waited for no longer, there is a
//! [`RestartPause`]: moves can be made, but no clock runs, and a party's round does not end by
//! itself.

use std::time::Duration;

use super::effects::{Effects, Report};
use super::format::Format;
use super::party;
use super::party_state::{Course, HOST};
use super::seat::{Entrant, Presence, SeatId};
use super::state::{Match, Phase, RestartPause};
use super::time::Time;
use crate::protocol::{Event, Note, TableId};

impl Match {
    /// False once the match has ended, though its players may still be there to hear of that.
    pub fn can_be_saved(&self) -> bool {
        match self.party() {
            Some(party) => !party.is_ending(),
            None => self.seats.iter().all(|seat| seat.presence != Presence::Gone),
        }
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

    pub fn table(&self) -> TableId {
        self.table
    }

    /// Takes up a match that was saved at `now`, and waits this long for its `people`, who are
    /// given in the order of their seats.
    pub fn reopen(
        &mut self,
        table: TableId,
        people: impl IntoIterator<Item = (SeatId, Entrant)>,
        (now, patience): (Time, Duration),
        out: &mut impl Effects,
    ) {
        self.table = table;
        let (until, is_party) = (now + patience, self.is_party());
        for (id, Entrant { who, account }) in people {
            let seat = &mut self.seats[id];
            (seat.who, seat.account) = (who, account);
            // A party does not wait for a guesser who had dropped out of it before.
            if seat.presence == Presence::Here || !is_party || id == HOST {
                seat.presence = Presence::Away { until, kept: true };
            }
        }
        self.restart_pause =
            Some(Box::new(RestartPause { counted: now, until, rounds: self.party_rounds() }));
        match (&mut self.format, &self.phase) {
            (Format::Party(party), phase) => {
                (party.connected, party.awaited) = (0, 0);
                if let Phase::Guessing(_) = phase {
                    out.report(Report::PartyRound);
                } else if party.course == Course::Open && !party.upcoming.is_empty() {
                    // A drain held the next round back.
                    party.pause(now);
                }
            }
            _ => out.report(Report::Begun(&self.seating(None))),
        }
    }

    /// While paused, gives back the time that has passed since this was last called.
    pub fn hold_clock(&mut self, now: Time) {
        let Some(pause) = &mut self.restart_pause else { return };
        let span = now.min(pause.until).since(pause.counted);
        pause.counted = pause.counted + span;
        self.clock.since = self.clock.since + span;
        if let Format::Party(party) = &mut self.format {
            party.began = party.began + span;
            if let Course::Pause { until } = &mut party.course {
                *until = *until + span;
            }
        }
    }

    /// Ends the pause once no one is waited for, or a party's host has started another round.
    #[cold]
    pub(super) fn review_pause(&mut self, now: Time, out: &mut impl Effects) {
        let Some(pause) = &self.restart_pause else { return };
        let is_awaited = self.seats.iter().any(|seat| seat.away_until() == Some(pause.until));
        if is_awaited && now < pause.until && pause.rounds == self.party_rounds() {
            return;
        }
        self.restart_pause = None;
        let end = match self.party().map(|party| party.course) {
            Some(Course::Pause { until }) => Some(until),
            _ => self.turn_time().map(|time| self.clock.since + time),
        };
        if end.is_some() || self.is_party() {
            let note = end.into_iter().fold(Note::new("unpaused"), |note, end| {
                let note = note.key("remaining", end.since(now).as_secs());
                note.say("The clock stood still during the restart, and runs again now.".into())
            });
            let event = Event::Note(Box::new(note));
            out.tell_watchers(&event);
            self.taken_seats().for_each(|(seat, _)| out.tell(seat, event.clone().into()));
        }
        party::go_on(self, now, out);
    }

    /// The rounds that a party has begun.
    fn party_rounds(&self) -> usize {
        let is_live = matches!(self.phase, Phase::Guessing(_));
        self.party().map_or(0, |party| party.played.len() + usize::from(is_live))
    }
}
