//! When a table is saved.
//!
//! A change only sets a time. When that comes, the table hands its state to the saver and plays on.

mod form;

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout_at};

use super::Table;
use crate::protocol::party::{Results, ResultsId};
use crate::referee::{Input, SeatId, Time};
use crate::server::player::Player;
use crate::server::saving::saver::{Generation, Outcome, Saver, Update};
use crate::store::{Save, SavedMatch};

/// Of the stored form. This release reads every earlier one. A new version needs a new format of
/// the database too, so that no earlier release meets a match that it cannot read.
pub const VERSION: i64 = 2;

/// How long after a change a match is saved. The changes that follow meanwhile cost nothing more.
pub const DELAY: Duration = Duration::from_secs(1);
/// A match within these, for each player who is connected, is played by people. It is saved on
/// time whatever the load. Any other takes its turn in the saver's budget.
const BYTES_PER_PLAYER: u32 = 4096;
const CHANGES_PER_PLAYER: u32 = 2;
/// About how much longer a change makes the save.
const BYTES_PER_CHANGE: u32 = 16;
/// How long a table tries to be saved as the server stops, and the time between its tries.
const LAST_TRIES: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_millis(250);

pub struct Saving {
    /// Of its row in the database.
    pub id: i64,
    /// A save has been handed to the saver, and no deletion since.
    has_been_saved: bool,
    generation: Generation,
    /// `Time::NEVER` while there is nothing to save.
    due: Time,
    /// The size of the last save, and the changes since.
    bytes: u32,
    changes: u16,
    /// The next save has been taken from the budget, and `due` is its turn.
    is_booked: bool,
    /// The server stops, so the next save is the last.
    pub is_stopping: bool,
}

impl Saving {
    pub fn new(saver: &Saver) -> Saving {
        Saving::unchanged(saver.new_id(), saver.generation())
    }

    pub fn restored(generation: Generation, saved: &SavedMatch) -> Saving {
        let bytes = saved.state.len().try_into().unwrap_or(u32::MAX);
        Saving { has_been_saved: true, bytes, ..Saving::unchanged(saved.id, generation) }
    }

    fn unchanged(id: i64, generation: Generation) -> Saving {
        Saving {
            id,
            has_been_saved: false,
            generation,
            due: Time::NEVER,
            bytes: 0,
            changes: 0,
            is_booked: false,
            is_stopping: false,
        }
    }

    pub fn due(&self) -> Option<Time> {
        Some(self.due).filter(|&due| due != Time::NEVER)
    }

    /// Has it saved by then, unless it has a later turn in the budget.
    pub fn save_by(&mut self, time: Time) {
        if !self.is_booked {
            self.due = self.due.min(time);
        }
    }

    /// Takes the next save to be at least this large, and gives its size.
    pub fn count_in(&mut self, bytes: u32) -> u32 {
        self.bytes = self.bytes.max(bytes);
        self.bytes
    }
}

impl Table {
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
        let changes = u32::from(self.saving.changes);
        let is_light = self.is_small() && changes <= self.players() * CHANGES_PER_PLAYER;
        if !is_light && !self.saving.is_booked {
            let bytes = self.saving.bytes.saturating_add(changes * BYTES_PER_CHANGE);
            let wait = self.shared().saver.book(bytes);
            if !wait.is_zero() {
                (self.saving.due, self.saving.is_booked) = (now + wait, true);
                return;
            }
        }
        let update = self.update();
        self.put(update);
    }

    pub(super) fn is_small(&self) -> bool {
        self.saving.bytes <= self.players() * BYTES_PER_PLAYER
    }

    /// Those who are connected, counted as two at least.
    fn players(&self) -> u32 {
        self.referee.core().connected().max(2) as u32
    }

    /// Writes a match that has just been taken up as this server keeps it.
    pub(super) fn save_afresh(&mut self) {
        if let Some(party) = &mut self.party {
            party.has_unstored_round = true;
        }
        let update = self.update();
        self.put(update);
    }

    /// Saves the match as the server stops, and only then sends everyone away, each with their way
    /// back. If it has never been saved and cannot be now, the round ends.
    pub(super) async fn save_and_close(&mut self) {
        let (saver, generation) = (Arc::clone(&self.shared().saver), self.saving.generation);
        for seat in self.occupied_seats() {
            // Whoever has no token yet needs one in the save.
            self.sink.seats.get(seat).map(Player::show_token);
        }
        let mut outcome = Outcome::Behind;
        if let Some(mut update) = self.update() {
            let _ = timeout_at(Instant::now() + LAST_TRIES, async {
                loop {
                    outcome = saver.write(generation, update.clone()).await;
                    if outcome == Outcome::Written {
                        break;
                    }
                    update.is_first = outcome == Outcome::NeverWritten;
                    sleep(RETRY).await;
                }
            })
            .await;
        }
        match outcome {
            // An earlier save will come back too, so its secret must not be told.
            Outcome::Written | Outcome::Behind => self.see_everyone_off(),
            Outcome::NeverWritten => {
                self.referee.handle(self.now(), 0, Input::Shutdown, &mut self.sink);
            }
        }
    }

    /// Whether this server has been out of touch for so long that another may have the match.
    pub(super) fn may_be_hosted_elsewhere(&self) -> bool {
        let shared = self.shared();
        self.saving.generation != shared.saver.generation()
            || shared.peers.get().is_some_and(|peers| peers.was_frozen())
    }

    /// Plays no further, and tells no secret: the match goes on from its last save.
    pub(super) fn give_match_up(&mut self) {
        if self.shared().keeps_rounds {
            return self.see_everyone_off();
        }
        // Nothing was saved, so the match is nowhere else. It is called off, and that is stored.
        self.saving.generation = self.shared().saver.generation();
        self.referee.handle(self.now(), 0, Input::Failure, &mut self.sink);
    }

    /// Has the row of a match that has ended deleted.
    pub(super) fn delete_save(&mut self) {
        let deletion = self.take_deletion();
        self.put(deletion);
    }

    /// The update that stores an ended party's results, and deletes its row with them.
    pub(super) fn last_update(
        &mut self,
        results: (ResultsId, Arc<Results>),
    ) -> (Generation, Update) {
        let save = self.take_deletion().and_then(|deletion| deletion.save);
        let update = Update { id: self.saving.id, save, results: Some(results), is_first: false };
        (self.saving.generation, update)
    }

    /// All that is to be written of the table as it stands, if anything.
    pub(super) fn update(&mut self) -> Option<Update> {
        let (id, now, shared) = (self.saving.id, self.now(), Arc::clone(self.shared()));
        (self.saving.due, self.saving.changes, self.saving.is_booked) = (Time::NEVER, 0, false);
        let is_first = !self.saving.has_been_saved;
        let state = if shared.keeps_rounds { self.saved_state(now) } else { None };
        let save = match state {
            Some(state) => {
                self.saving.bytes = state.len().try_into().unwrap_or(u32::MAX);
                self.saving.has_been_saved = true;
                let moment = now.nanos().try_into().unwrap_or(i64::MAX);
                Some(Arc::new(Save { id, moment, version: VERSION, state: Some(state) }))
            }
            None => self.take_deletion().and_then(|deletion| deletion.save),
        };
        let party = self.party.as_mut().filter(|party| party.has_unstored_round);
        let results = party.and_then(|party| {
            let results = self.referee.party()?.results();
            (!results.secrets.is_empty()).then(|| party.hand_over(&shared, Arc::new(results)))
        });
        (save.is_some() || results.is_some()).then_some(Update { id, save, results, is_first })
    }

    pub(super) fn put(&self, update: Option<Update>) {
        if let Some(update) = update {
            self.shared().saver.put(self.saving.generation, update);
        }
    }

    /// The same, but it waits for the first try.
    pub(super) async fn write(&mut self, update: Option<Update>) {
        if let Some(update) = update {
            let saver = Arc::clone(&self.shared().saver);
            saver.write(self.saving.generation, update).await;
        }
    }

    fn take_deletion(&mut self) -> Option<Update> {
        mem::take(&mut self.saving.has_been_saved).then(|| Update::deletion(self.saving.id))
    }

    fn see_everyone_off(&mut self) {
        for seat in self.occupied_seats() {
            if let Some(player) = self.sink.seats.take(seat) {
                self.sink.shared.see_off(*player);
            }
        }
        self.sink.records = None;
        // The row is left for whoever takes the match up.
        self.saving.has_been_saved = false;
    }

    fn occupied_seats(&mut self) -> Vec<SeatId> {
        (0..self.referee.core().seat_count())
            .filter(|&seat| self.sink.seats.get(seat).is_some())
            .collect()
    }
}
