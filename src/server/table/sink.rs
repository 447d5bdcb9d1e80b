//! Carries out what the referee decides.

use std::net::IpAddr;
use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use tracing::{debug, error};

use super::records::{Duel, Records};
use super::seats::Seats;
use crate::game::{Game, Turn};
use crate::protocol::party::{News, Results};
use crate::protocol::{
    AccountId, Activity, Bye, Cause, Event, Message, Name, Played, Seating, TableId, Token, Unrated,
};
use crate::referee::{DailyStep, DuelResult, Effects, Job, Report, SeatId, tell_guess_to_each};
use crate::server::allowance::{Unstored, unstored};
use crate::server::lobby::spectators::{Feed, Spectators};
use crate::server::player::Player;
use crate::server::shared::Shared;
use crate::server::{commands, jobs};
use crate::store;

/// Holds the table's listing. Dropping it takes the table off the list.
pub struct Sink {
    pub table: TableId,
    pub shared: Arc<Shared>,
    pub seats: Seats,
    /// The players who are to leave once the referee has finished.
    pub released: Vec<(SeatId, Option<Bye>)>,
    pub records: Option<Box<Records>>,
    spectators: Option<Spectators>,
}

impl Effects for Sink {
    fn tell(&mut self, seat: SeatId, mut message: Message) {
        let Some(player) = self.seats.get(seat) else { return };
        if let Some(seating) = message.seating_mut() {
            seating.token = token_for(player, seating, &self.shared);
        } else if let Some(party) = message.party_mut() {
            party.token = player.token();
        } else if let Message::Event(Event::Party(news)) = &message
            && let News::Ended(id, finale) = **news
        {
            player.extras().last_party = Some(Box::new((id, finale)));
        }
        player.relay(&message);
        if let Message::Err(refusal) = &message {
            commands::follow_refusal(player, refusal);
        }
    }

    /// Watchers who cannot keep up are sent away rather than waited for.
    #[inline]
    fn tell_watchers(&mut self, event: &Event) {
        self.spectators.take_if(|spectators| !spectators.tell(event.clone()));
    }

    #[inline]
    fn tell_guess(&mut self, guesser: SeatId, setter: SeatId, turn: &Turn) {
        let both = self.seats.connections([guesser, setter]).filter(|_| self.spectators.is_none());
        if !both.is_some_and(|[guesser, setter]| guesser.send_guess(setter, turn)) {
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
            let started = jobs::start(&self.shared, player, job);
            player.settle(started);
        }
    }

    #[inline(always)]
    fn report(&mut self, report: Report<'_>) {
        match report {
            Report::Begun(seating) => self.begin_round(seating),
            Report::Guessed => _ = self.shared.metrics.guesses.inc(),
            Report::Ended(game, cause) => self.end_round(game, cause),
            Report::Played(round) => self.record(round),
            Report::Daily(account, game, day, DailyStep::Guess(guess)) => {
                // A guess that was not kept could be taken back, so it is `/daily` that is refused.
                for address in self.payers(&[Some(account)]) {
                    self.shared.allowance.charge(address, guess.len());
                }
                self.shared.store.keep_daily_guess(account, game, day, guess);
                // The saved board is to keep up with the stored guesses.
                self.records();
            }
            Report::Daily(account, game, day, DailyStep::End { tries, share }) => {
                self.shared.store.end_daily(account, (game, day), tries, share.into());
                self.records().is_awaited = true;
            }
            Report::Climbed(account, rung) => self.shared.store.climb(account, rung),
            Report::DuelRound => self.records().is_awaited = true,
            Report::Duel(duel) => self.rate(duel),
            Report::PartyRound => self.shared.tables.lock().set_live(self.table, true),
            Report::PartyRoundOver(game, result) => {
                self.shared.metrics.round_ended(game.name(), result.name());
                self.shared.tables.lock().end_round(self.table);
                (self.records().party_round, self.records().is_awaited) = (true, true);
            }
            Report::Results(results) => self.store(results),
        }
    }

    fn release(&mut self, seat: SeatId, bye: Option<Bye>) {
        self.released.push((seat, bye));
    }
}

impl Sink {
    pub fn new(table: TableId, shared: Arc<Shared>, seats: Seats) -> Sink {
        Sink { table, shared, seats, released: Vec::new(), records: None, spectators: None }
    }

    pub fn admit_watcher(&mut self) -> Feed {
        self.spectators.get_or_insert_with(|| Spectators::open(&self.shared.tasks)).admit()
    }

    /// Gives a player a seat in a party or a saved match, and the key to it.
    pub fn seat(&mut self, seat: SeatId, mut player: Box<Player>) {
        if player.token().is_none() && !player.is_away() {
            player.keep_with(Token::draw_for(player.is_person()), false);
        }
        player.set_activity(Activity::Playing(self.table));
        let extras = player.extras();
        (extras.last_round, extras.last_party, extras.admin.interrupts_round) = (None, None, false);
        self.seats.put(seat, player);
    }

    /// Lists the table as being between rounds.
    pub fn rest(&mut self) {
        self.shared.tables.lock().end_round(self.table);
        let activity = Activity::BetweenRounds(self.table);
        self.seats.iter().for_each(|player| player.set_activity(activity));
    }

    /// The token of a script's seat at a table of two. It stays the same from round to round, so
    /// that it also fits a match that a crash has set back.
    pub fn seat_token(&mut self, seat: SeatId) -> Option<Token> {
        seat_token(self.seats.get(seat)?, self.table, &self.shared)
    }

    fn records(&mut self) -> &mut Records {
        self.records.get_or_insert_default()
    }

    fn store(&mut self, results: Box<Results>) {
        if let Some(crowd) = self.seats.crowd() {
            crowd.is_paused = true;
        }
        self.records().final_results = Some(results.into());
    }

    /// Stores an unrated round, or tells its signed-in players why not.
    fn record(&mut self, round: Played) {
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

    fn rate(&mut self, duel: DuelResult) {
        let bytes = duel.rounds.iter().map(store::round_bytes).sum();
        if !self.pay(&duel.accounts.map(Some), bytes) {
            let event = Event::Unrated(Unrated::Allowance);
            return self.seats.iter().for_each(|player| player.send(event.clone()));
        }
        let mailed = CancellationToken::new();
        self.seats.iter().for_each(|player| player.extras().result = Some(mailed.clone()));
        let find = |name| self.shared.directory.lock().find(name).map(|(_, entry)| entry.mailbox);
        let mailboxes = duel.names.each_ref().map(find);
        self.records().duel = Some(Duel { result: duel, mailboxes, _mailed: mailed.drop_guard() });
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
            if let Some(extras) = player.any_extras() {
                (extras.last_round, extras.doubted, extras.at_menu) = (None, None, false);
                extras.admin.interrupts_round = false;
            }
        }
        self.shared.tables.lock().begin_round(seating);
    }
}

impl Drop for Sink {
    fn drop(&mut self) {
        self.shared.tables.lock().close(self.table);
    }
}

/// A person gets a short code for their place. A script gets that of its seat in a round between people.
fn token_for(player: &mut Player, seating: &Seating, shared: &Shared) -> Option<Token> {
    if !player.is_person() {
        let is_solo = [&seating.setter, &seating.guesser].contains(&&Name::COMPUTER);
        let is_live = shared.tables.lock().is_live(seating.table);
        return seat_token(player, seating.table, shared).filter(|_| is_live && !is_solo);
    }
    if player.token().is_none() && !shared.limits.grace.is_zero() {
        player.keep_with(Token::draw_code(), false);
    }
    player.token()
}

fn seat_token(player: &Player, table: TableId, shared: &Shared) -> Option<Token> {
    player.seat_token().or_else(|| shared.tables.lock().token(table, player.name()))
}
