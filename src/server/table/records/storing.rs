//! Storing what a table's referee has reported, before its players are written to.
//!
//! A round goes into one transaction with the state of the match that follows it, so that a crash
//! can neither bring it back nor store it twice.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

use super::{Duel, Records};
use crate::protocol::Played;
use crate::protocol::party::Results;
use crate::server::table::Table;
use crate::server::table::saving::DELAY;
use crate::store::Save;

/// How long the players are kept from the end of a round, for the database to take it.
const PATIENCE: Duration = Duration::from_secs(1);

impl Table {
    pub async fn store_records(&mut self) {
        let Some(records) = self.sink.records.take() else { return };
        // All that is left after the time-out is waiting: each write has been handed over by then.
        let _ = timeout(PATIENCE, async {
            match *records {
                Records { final_results: Some(results), .. } => self.store_party(results).await,
                Records { party_round: true, .. } => self.store_party_round().await,
                Records { duel: Some(duel), rounds, .. } => self.store_duel(duel, rounds).await,
                Records { rounds, is_awaited, .. } => self.store_rounds(rounds, is_awaited).await,
            }
        })
        .await;
    }

    async fn store_rounds(&mut self, rounds: Vec<Played>, is_awaited: bool) {
        if is_awaited && rounds.is_empty() {
            let update = self.update();
            return self.write(update).await;
        }
        self.save_with(rounds);
        if is_awaited {
            let shared = Arc::clone(self.shared());
            shared.store.caught_up().await;
        }
    }

    /// `rounds` are unrated ones that ended before it, at the same turn.
    async fn store_duel(&mut self, duel: Duel, rounds: Vec<Played>) {
        let shared = Arc::clone(self.shared());
        let hold = shared.saver.hold(self.saving.id);
        let save = self.save_with(rounds);
        let _ = shared.tasks.spawn(duel.rate(Arc::clone(&shared), save, hold)).await;
    }

    /// Hands over the match as it stands, and these rounds with it. Gives that state of the match.
    fn save_with(&mut self, rounds: Vec<Played>) -> Option<Arc<Save>> {
        let update = self.update();
        let save = update.as_ref().and_then(|update| update.save.clone());
        self.put(update);
        for round in rounds {
            self.shared().store.record(round, save.clone());
        }
        save
    }

    /// Bots can end rounds faster than a party can be written. Once they have used the budget up,
    /// their results wait for the next save.
    async fn store_party_round(&mut self) {
        let (now, saver) = (self.now(), Arc::clone(&self.shared().saver));
        let Some(party) = &mut self.party else { return };
        party.has_unstored_round = true;
        let is_unhurried =
            party.last_round.replace(now).is_none_or(|last| now.since(last) >= DELAY);
        let bytes = self.saving.count_in(party.cost());
        if !(is_unhurried && self.is_small()) {
            if !saver.backlog().is_zero() {
                return self.saving.save_by(now + DELAY);
            }
            saver.book(bytes);
        }
        let update = self.update();
        self.write(update).await;
    }

    /// The party stays saved until its results are stored, even if everyone leaves meanwhile.
    async fn store_party(&mut self, results: Arc<Results>) {
        let shared = Arc::clone(self.shared());
        let Some(party) = &mut self.party else { return };
        let results = party.hand_over(&shared, results);
        let (generation, update) = self.last_update(results);
        let table = shared.tables.lock().handle(self.sink.table);
        let (tried, has_tried) = tokio::sync::oneshot::channel();
        let store = super::store_results(Arc::clone(&shared), table, generation, update, tried);
        shared.tasks.spawn(store);
        let _ = has_tried.await;
    }
}
