//! A match that goes on after a restart of the server.
//!
//! Everyone is away at first. Until they are all back, or are waited for no longer, there is a
//! [`RestartPause`]: moves can be made, but no clock runs, and a party's round does not end by
//! itself.

use std::time::Duration;

use super::core::RestartPause;
use super::effects::Effects;
use super::pair::{Pair, Phase};
use super::seat::{Entrant, Presence, SeatId};
use super::time::Time;
use super::{HOST, Match};
use crate::locale::t;
use crate::protocol::Identity;
use crate::protocol::{Event, Note, TableId, Terms};

impl Match {
    /// False once the match has ended, though its players may still be there to hear of that.
    pub fn can_be_saved(&self) -> bool {
        match self {
            // The database has all of a quiz already.
            Match::Pair(pair) if pair.is_quiz() => false,
            Match::Pair(pair) => pair.core.seats.iter().all(|seat| seat.presence != Presence::Gone),
            Match::Party(party) => !party.is_ending(),
        }
    }

    /// The terms in play and any that are proposed, whose word lists are yet to be loaded.
    pub fn all_terms_mut(&mut self) -> impl Iterator<Item = &mut Terms> {
        let (core, proposal) = match self {
            Match::Pair(Pair { core, phase: Phase::Over(over), .. }) => {
                (core, over.proposal.as_deref_mut())
            }
            Match::Pair(pair) => (&mut pair.core, None),
            Match::Party(party) => (&mut party.core, None),
        };
        std::iter::once(&mut core.terms).chain(proposal)
    }

    /// Takes up a match that has been loaded, and waits this long for its `people`.
    pub fn reopen(
        &mut self,
        table: TableId,
        people: impl IntoIterator<Item = (SeatId, Entrant)>,
        patience: Duration,
        out: &mut impl Effects,
    ) {
        let (is_party, rounds) = (self.party().is_some(), self.party_rounds());
        let core = self.core_mut();
        let until = core.now + patience;
        for (id, Entrant { who, account }) in people {
            let seat = &mut core.seats[id];
            // A guesser's name is the party's own.
            let name = if is_party && id != HOST { seat.who.name.clone() } else { who.name };
            (seat.who, seat.account) = (Identity { id: who.id, name }, account);
            // A party does not wait for a guesser who had dropped out of it before.
            if seat.presence == Presence::Here || !is_party || id == HOST {
                seat.presence = Presence::Away { until, kept: true };
            }
        }
        core.table = table;
        core.restart_pause = Some(Box::new(RestartPause { until, rounds }));
        either!(self, kind => kind.reopen(out));
    }

    /// Moves the match on to this time. During the pause, its clocks get that time back.
    pub fn set_time(&mut self, now: Time) {
        let core = self.core_mut();
        let before = std::mem::replace(&mut core.now, now);
        if let Some(pause) = &core.restart_pause {
            let span = now.min(pause.until).since(before);
            core.clock.since = core.clock.since + span;
            if let Match::Party(party) = self {
                party.hold_clock(span);
            }
        }
    }

    /// Ends the pause once no one is waited for, or a party's host has started another round.
    pub(super) fn end_pause_if_due(&mut self, out: &mut impl Effects) {
        let core = self.core();
        let Some(pause) = &core.restart_pause else { return };
        let is_awaited = core.seats.iter().any(|seat| seat.away_until() == Some(pause.until));
        if !is_awaited || pause.until <= core.now || pause.rounds != self.party_rounds() {
            self.end_pause(out);
        }
    }

    fn end_pause(&mut self, out: &mut impl Effects) {
        self.core_mut().restart_pause = None;
        let (core, party) = (self.core(), self.party());
        let move_end = self.turn_time().map(|time| core.clock.since + time);
        let note = Note::new("unpaused");
        let note = match party.and_then(|party| party.next_round()).or(move_end) {
            Some(end) => note.key("remaining", end.since(core.now).as_secs()).say(t!("unpaused")),
            None if party.is_some() => note,
            None => return,
        };
        let event = Event::Note(Box::new(note));
        out.tell_watchers(&event);
        core.taken_seats().for_each(|(seat, _)| out.tell(seat, event.clone().into()));
        // A round that was held open for those who were to come back may be over now.
        if let Match::Party(party) = self {
            party.finish_round_if_done(out);
        }
    }

    /// The rounds that a party has begun.
    fn party_rounds(&self) -> usize {
        self.party().map_or(0, |party| party.played.len() + usize::from(party.blank().is_some()))
    }
}
