//! When a table is saved, and how its finished rounds are stored along with it.
//!
//! A change only sets a time. When that comes, the table hands its state to the saver. A round that
//! is stored does not wait for that time: it goes into one transaction with the state that follows
//! it, so that a crash can neither bring it back nor store it twice.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};

use super::Table;
use super::records::{self, Records};
use crate::protocol::party::Results;
use crate::referee::{Input, SeatId, Time};
use crate::server::saver::{Generation, Saver, Update};
use crate::store::{Save, SavedMatch};

/// Of the stored form. It rises when an earlier release could no longer read that. This release
/// reads every earlier one.
pub const VERSION: i64 = 2;

/// How long after a change a match is saved. The changes that follow meanwhile cost nothing more.
const DELAY: Duration = Duration::from_secs(1);
/// A match up to this size, with up to one change a second for each seat, is played by people. It
/// is saved on time whatever the load. Any other takes its turn in the saver's budget.
const BYTES_PER_SEAT: u32 = 4096;
/// How long the end of a duel's or a party's round is held back for the database.
const HOLD: Duration = Duration::from_secs(1);
/// How long a table tries to be saved as the server stops, and the time between its tries.
const LAST_TRIES: (Duration, Duration) = (Duration::from_secs(10), Duration::from_millis(250));

pub struct Saving {
    /// Of its row in the database, which it has from its first save until it ends.
    id: i64,
    has_row: bool,
    generation: Generation,
    /// `Time::NEVER` while there is nothing to save.
    due: Time,
    /// The size of the last save, and the changes since.
    bytes: u32,
    changes: u16,
    /// The next save has been taken from the budget.
    is_booked: bool,
}

impl Saving {
    pub fn new(saver: &Saver) -> Saving {
        Saving::unchanged(saver.new_id(), saver.generation())
    }

    pub fn restored(generation: Generation, saved: &SavedMatch) -> Saving {
        let bytes = saved.state.len().try_into().unwrap_or(u32::MAX);
        Saving { has_row: true, bytes, ..Saving::unchanged(saved.id, generation) }
    }

    fn unchanged(id: i64, generation: Generation) -> Saving {
        let due = Time::NEVER;
        Saving { id, has_row: false, generation, due, bytes: 0, changes: 0, is_booked: false }
    }

    pub fn due(&self) -> Option<Time> {
        Some(self.due).filter(|&due| due != Time::NEVER)
    }
}

impl Table {
    #[inline]
    pub(super) fn note_change(&mut self, now: Time) {
        self.saving.changes = self.saving.changes.saturating_add(1);
        if self.saving.due == Time::NEVER && self.shared().keeps_rounds {
            self.saving.due = now + DELAY;
        }
    }

    pub(super) fn save_if_due(&mut self, now: Time) {
        if now < self.saving.due {
            return;
        }
        let seats = self.referee.taken_seats().count() as u32;
        let Saving { bytes, changes, is_booked, .. } = self.saving;
        let is_light = u32::from(changes) <= seats.max(2) * 2 && bytes <= seats * BYTES_PER_SEAT;
        if !is_light && !is_booked {
            // Each change has made it about this much longer.
            let wait = self.shared().saver.book(bytes.saturating_add(16 * u32::from(changes)));
            (self.saving.due, self.saving.is_booked) = (now + wait, true);
            if !wait.is_zero() {
                return;
            }
        }
        let update = self.update();
        self.put(update);
    }

    /// Writes a match that has just been taken up as this server keeps it.
    pub(super) fn save_afresh(&mut self) {
        if let Some(party) = &mut self.party {
            party.has_unstored_round = true;
        }
        let update = self.update();
        self.put(update);
    }

    /// Stores what the referee has just reported. The players have not been written to yet.
    pub(super) async fn store_records(&mut self) {
        let Some(records) = self.sink.records.take() else { return };
        let Records { rounds, duel, party_round, final_results, is_awaited } = *records;
        let (shared, generation) = (Arc::clone(self.shared()), self.saving.generation);
        if let Some(results) = final_results {
            return self.store_final_results(results);
        }
        if let Some(party) = self.party.as_mut().filter(|_| party_round) {
            party.has_unstored_round = true;
            // Bots can end rounds faster than a large party can be written.
            self.saving.bytes = self.saving.bytes.max(party.cost());
            if !shared.saver.backlog().is_zero() {
                self.saving.due = self.saving.due.min(self.now() + DELAY);
                return;
            }
            shared.saver.book(self.saving.bytes);
        }

        let update = self.update();
        let save = update.as_ref().and_then(|update| update.save.clone());
        match (duel, update) {
            (None, Some(update)) if is_awaited && rounds.is_empty() => {
                let _ = timeout(HOLD, shared.saver.write(generation, update)).await;
            }
            (duel, update) => {
                self.put(update);
                for round in rounds {
                    shared.store.record(round, save.clone());
                }
                if let Some(duel) = duel {
                    let rating = shared.tasks.spawn(duel.rate(Arc::clone(&shared), save));
                    let _ = timeout(HOLD, rating).await;
                } else if is_awaited {
                    let _ = timeout(HOLD, shared.store.caught_up()).await;
                }
            }
        }
    }

    /// The party stays saved until its results are stored, even if everyone leaves meanwhile.
    fn store_final_results(&mut self, results: Arc<Results>) {
        let (shared, generation) = (Arc::clone(self.shared()), self.saving.generation);
        let Some(party) = &mut self.party else { return };
        let results = Some(party.hand_over(&shared, results));
        let update = Update { id: self.saving.id, save: self.take_deletion(), results };
        let table = shared.tables.lock().handle(self.sink.table);
        shared.tasks.spawn(records::store_results(Arc::clone(&shared), table, generation, update));
    }

    /// Saves the match as the server stops, and only then sends everyone away, each with their way
    /// back. If it has never been saved and cannot be now, the round ends.
    pub(super) async fn save_and_close(&mut self) {
        let (shared, generation) = (Arc::clone(self.shared()), self.saving.generation);
        let has_earlier_save = self.saving.has_row;
        for seat in self.taken_seats() {
            self.ensure_token(seat);
        }
        let (deadline, mut is_saved) = (Instant::now() + LAST_TRIES.0, false);
        if let Some(update) = self.update() {
            while !is_saved && Instant::now() < deadline {
                is_saved = shared.saver.write(generation, update.clone()).await;
                if !is_saved {
                    sleep(LAST_TRIES.1).await;
                }
            }
        }
        // An earlier save will come back, so its secret must not be told.
        match is_saved || has_earlier_save {
            true => self.see_everyone_off(),
            false => self.referee.handle(self.now(), 0, Input::Shutdown, &mut self.sink),
        }
    }

    /// Whether this server has been out of touch for so long that another may have the match.
    #[inline]
    pub(super) fn may_have_moved(&self) -> bool {
        let shared = self.shared();
        self.saving.generation != shared.saver.generation()
            || shared.peers.get().is_some_and(|peers| peers.was_frozen())
    }

    /// Plays no further, and tells no secret: the match goes on from its last save.
    pub(super) fn give_match_up(&mut self) {
        match self.shared().keeps_rounds {
            true => self.see_everyone_off(),
            false => {
                self.saving.generation = self.shared().saver.generation();
                self.referee.handle(self.now(), 0, Input::Failure, &mut self.sink);
            }
        }
    }

    /// Has the row of a match that has ended deleted.
    pub(super) fn delete_save(&mut self) {
        let save = self.take_deletion();
        self.put(save.map(|save| Update { id: save.id, save: Some(save), results: None }));
    }

    fn see_everyone_off(&mut self) {
        for seat in self.taken_seats() {
            let token = self.ensure_token(seat);
            if let (Some(token), Some(player)) = (token, self.sink.seats.take(seat)) {
                self.sink.shared.see_off(*player, token);
            }
        }
        self.sink.records = None;
        // The row is left for whoever takes the match up.
        self.saving.has_row = false;
    }

    fn taken_seats(&mut self) -> Vec<SeatId> {
        (0..self.referee.seat_count()).filter(|&seat| self.sink.seats.get(seat).is_some()).collect()
    }

    fn put(&self, update: Option<Update>) {
        if let Some(update) = update {
            self.shared().saver.put(self.saving.generation, update);
        }
    }

    /// All that is to be written of the table as it stands, if anything.
    fn update(&mut self) -> Option<Update> {
        let (id, now, shared) = (self.saving.id, self.now(), Arc::clone(self.shared()));
        (self.saving.due, self.saving.changes, self.saving.is_booked) = (Time::NEVER, 0, false);
        let save = match shared.keeps_rounds.then(|| self.saved_state(now)).flatten() {
            Some(state) => {
                self.saving.bytes = state.len().try_into().unwrap_or(u32::MAX);
                self.saving.has_row = true;
                let moment = now.nanos().try_into().unwrap_or(i64::MAX);
                Some(Arc::new(Save { id, moment, version: VERSION, state: Some(state) }))
            }
            None => self.take_deletion(),
        };
        let party = self.party.as_mut().filter(|party| party.has_unstored_round);
        let results = party.and_then(|party| {
            let results = self.referee.results()?;
            Some(party.hand_over(&shared, Arc::new(results)))
        });
        (save.is_some() || results.is_some()).then_some(Update { id, save, results })
    }

    /// What deletes the match's row, if it has one.
    fn take_deletion(&mut self) -> Option<Arc<Save>> {
        std::mem::take(&mut self.saving.has_row).then(|| deletion(self.saving.id))
    }
}

/// The save of a match that has ended.
pub fn deletion(id: i64) -> Arc<Save> {
    Arc::new(Save { id, moment: i64::MAX, version: VERSION, state: None })
}
