//! Taking down what the referee reports for storing, and charging the players' addresses for it.

use std::net::IpAddr;

use tokio_util::sync::CancellationToken;
use tracing::error;

use super::{Duel, Records};
use crate::protocol::party::Results;
use crate::protocol::{AccountId, DailyTry, Event, Played, Unrated};
use crate::referee::{DailyStep, DuelResult};
use crate::server::limits::allowance::{Unstored, unstored};
use crate::server::table::sink::Sink;
use crate::store;

impl Sink {
    pub fn records(&mut self) -> &mut Records {
        self.records.get_or_insert_default()
    }

    pub fn record_party(&mut self, results: Box<Results>) {
        if let Some(crowd) = self.seats.crowd() {
            crowd.is_paused = true;
        }
        self.records().final_results = Some(results.into());
    }

    /// Stores an unrated round, or tells its signed-in players why not.
    pub fn record_round(&mut self, round: Played) {
        let accounts = [round.guesser.account, round.setter.account];
        if accounts == [None, None] {
            return;
        }
        let reason = if !self.shared.store.has_room() {
            error!("a round is not stored, since the database has too much waiting for it");
            Unstored::Storage
        } else if !self.pay(&accounts, store::round_bytes(&round)) {
            Unstored::Allowance
        } else {
            return self.records().rounds.push(round);
        };
        for player in self.seats.iter().filter(|player| player.account.is_some()) {
            player.send(unstored("round", reason));
        }
    }

    /// Charges the first of these accounts whose address has room, so that nobody loses a round for
    /// what their opponent has stored.
    fn pay(&mut self, accounts: &[Option<AccountId>], bytes: usize) -> bool {
        let payers = self.payers(accounts);
        payers.into_iter().any(|address| self.shared.allowance.take_for_play(address, bytes))
    }

    /// The addresses of those of these accounts that are seated, in the same order.
    fn payers(&mut self, accounts: &[Option<AccountId>]) -> Vec<IpAddr> {
        let mut addresses = Vec::new();
        for &account in accounts.iter().flatten() {
            if let Some(player) = self.seats.iter().find(|player| player.account == Some(account)) {
                addresses.push(self.shared.last_address(player.name()));
            }
        }
        addresses
    }

    pub fn record_duel(&mut self, duel: DuelResult) {
        let bytes = duel.rounds.iter().map(store::round_bytes).sum();
        if !self.pay(&duel.accounts.map(Some), bytes) {
            let event = Event::Unrated(Unrated::Allowance);
            return self.seats.iter().for_each(|player| player.send(event.clone()));
        }
        let mailed = CancellationToken::new();
        self.seats.iter().for_each(|player| player.recent().duel_result = Some(mailed.clone()));
        let find = |name| self.shared.directory.lock().find(name).map(|(_, entry)| entry.mailbox);
        let mailboxes = duel.names.each_ref().map(find);
        self.records().duel = Some(Duel { result: duel, mailboxes, _mailed: mailed.drop_guard() });
    }

    pub fn record_daily(&mut self, whose: DailyTry, step: DailyStep<'_>) {
        match step {
            DailyStep::Guess(guess) => {
                // A guess that was not kept could be taken back, so it is `/daily` that is refused.
                for address in self.payers(&[Some(whose.account)]) {
                    self.shared.allowance.charge(address, guess.len());
                }
                self.shared.store.keep_daily_guess(whose, guess);
                // The saved board is to keep up with the stored guesses.
                self.records();
            }
            DailyStep::End { tries, share } => {
                self.shared.store.end_daily(whose, tries, share.into());
                self.records().is_awaited = true;
            }
        }
    }
}
