//! Carries out what the referee decides.

use std::collections::VecDeque;
use std::sync::Arc;

use tracing::debug;

use super::records::Records;
use super::seats::Seats;
use crate::game::{Game, Turn};
use crate::protocol::Reply;
use crate::protocol::{Activity, Bye, Cause, Event, Message, Seating, TableId};
use crate::referee::{Effects, HOST, Job, Report, SeatId, tell_guess_to_each};
use crate::server::lobby::spectators::{Feed, Spectators};
use crate::server::player::{LastParty, Player};
use crate::server::shared::Shared;
use crate::server::{commands, jobs};

type Released = VecDeque<(SeatId, Option<Bye>)>;

/// Holds the table's listing. Dropping it takes the table off the list.
pub struct Sink {
    pub table: TableId,
    pub shared: Arc<Shared>,
    pub seats: Seats,
    /// The players who are to leave once the referee has finished. There are seldom any, and the
    /// box keeps an idle table small.
    released: Option<Box<Released>>,
    pub records: Option<Box<Records>>,
    spectators: Option<Spectators>,
}

impl Effects for Sink {
    fn tell(&mut self, seat: SeatId, mut message: Message) {
        let (is_solo, is_party) = (self.seats.is_solo(), self.seats.crowd().is_some());
        let hosts_key = self.seats.crowd().and_then(|crowd| crowd.hosts_key);
        let Some(player) = self.seats.get(seat) else { return };
        // A try at a quiz has a code of its own, which outlasts the place.
        if let Some(token @ None) = message.token_mut() {
            // A token is drawn only for a seat that would be kept.
            let is_kept =
                if player.is_person() { !self.shared.limits.grace.is_zero() } else { !is_solo };
            *token = (is_kept || is_party || player.key().is_some()).then(|| player.show_token());
        } else if let Message::Event(Event::Ended(id, cause, key)) = &mut message {
            *key = hosts_key.filter(|_| seat == HOST);
            let last = LastParty { id: *id, cause: *cause, key: *key, own: None };
            player.recent().party = Some(Box::new(last));
        }
        // A party knows a guesser by a name of its own, which its snapshot has.
        if let Message::Ok(Reply::Resume(resumed)) = &mut message {
            resumed.name = player.name().clone();
        }
        player.send_shared(&message);
        if let Message::Err(refusal) = &message {
            commands::follow_refusal(player, refusal);
        }
    }

    /// Watchers who cannot keep up are sent away rather than waited for.
    fn tell_watchers(&mut self, event: &Event) {
        self.spectators.take_if(|spectators| !spectators.tell(event.clone()));
    }

    #[inline]
    fn tell_guess(&mut self, guesser: SeatId, setter: SeatId, turn: &Turn) {
        // Two scripts with no watcher share one rendering. Anyone else is told through `tell`.
        let both = self.seats.connections([guesser, setter]).filter(|_| self.spectators.is_none());
        let is_sent = both.is_some_and(|[guesser, setter]| guesser.send_guess(setter, turn));
        if !is_sent {
            tell_guess_to_each(self, guesser, setter, turn);
        }
    }

    fn is_watched(&self) -> bool {
        self.spectators.as_ref().is_some_and(Spectators::has_any)
    }

    fn is_draining(&self) -> bool {
        self.shared.draining.is_cancelled()
    }

    fn start(&mut self, seat: SeatId, job: Job) {
        if let Some(player) = self.seats.get(seat).filter(|player| !player.is_away()) {
            let started = jobs::start(player, job);
            player.settle(started);
        }
    }

    #[inline]
    fn report(&mut self, report: Report<'_>) {
        match report {
            Report::Begun(seating) => self.begin_round(seating),
            Report::Guessed => _ = self.shared.metrics.guesses.inc(),
            Report::Ended(game, cause) => self.end_round(game, cause),
            Report::Played(round) => self.record_round(round),
            Report::Daily(whose, step) => self.record_daily(whose, step),
            Report::Climbed(account, language, climb) => {
                self.shared.store.keep_climb(account, language, climb)
            }
            Report::DuelRound => self.records().is_awaited = true,
            Report::Duel(duel) => self.record_duel(duel),
            Report::PartyRound => self.shared.tables.lock().set_live(self.table, true),
            Report::PartyRoundOver(game, result) => {
                self.shared.metrics.round_ended(game.name(), result.name());
                self.shared.tables.lock().set_live(self.table, false);
                (self.records().party_round, self.records().is_awaited) = (true, true);
            }
            Report::Results(results) => self.record_party(results),
        }
    }

    fn release(&mut self, seat: SeatId, bye: Option<Bye>) {
        self.released.get_or_insert_default().push_back((seat, bye));
    }
}

impl Sink {
    pub fn new(table: TableId, shared: Arc<Shared>, seats: Seats) -> Sink {
        Sink { table, shared, seats, released: None, records: None, spectators: None }
    }

    pub fn has_released(&self) -> bool {
        self.released.is_some()
    }

    /// The next seat that is to leave, with its goodbye if it is dismissed.
    pub fn next_released(&mut self) -> Option<(SeatId, Option<Bye>)> {
        let next = self.released.as_mut()?.pop_front();
        self.released.take_if(|rest| rest.is_empty());
        next
    }

    pub fn admit_watcher(&mut self) -> Feed {
        self.spectators.get_or_insert_with(|| Spectators::open(&self.shared.tasks)).admit()
    }

    /// Gives a player a seat in a party or a saved match.
    pub fn seat(&mut self, seat: SeatId, mut player: Box<Player>) {
        player.set_activity(Activity::Playing(self.table));
        player.start_afresh();
        player.recent().party = None;
        self.seats.put(seat, player);
    }

    /// Lists the table as being between rounds.
    pub fn rest(&mut self) {
        self.shared.tables.lock().set_live(self.table, false);
        let activity = Activity::BetweenRounds(self.table);
        self.seats.iter().for_each(|player| player.set_activity(activity));
    }

    fn end_round(&mut self, game: Game, cause: Cause) {
        debug!(result = cause.result(), "round over");
        self.shared.metrics.round_ended(game.name(), cause.result());
        self.rest();
    }

    fn begin_round(&mut self, seating: &Seating) {
        debug!(setter = %seating.setter, guesser = %seating.guesser, "round begun");
        for player in self.seats.iter() {
            player.set_activity(Activity::Playing(self.table));
            player.start_afresh();
        }
        self.shared.tables.lock().begin_round(seating);
    }
}

impl Drop for Sink {
    fn drop(&mut self) {
        self.shared.tables.lock().close(self.table);
    }
}
