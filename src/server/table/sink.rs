//! Carries out what the referee decides.

use std::net::IpAddr;
use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use tracing::{debug, error};

use super::results;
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
            }
            Report::Daily(account, game, day, DailyStep::End { tries, share }) => {
                self.shared.store.end_daily(account, (game, day), tries, share.into());
            }
            Report::Climbed(account, rung) => self.shared.store.climb(account, rung),
            Report::Duel(duel) => self.rate(duel),
            Report::PartyRound => self.shared.tables.lock().set_live(self.table, true),
            Report::PartyRoundOver(game, result) => {
                self.shared.metrics.round_ended(game.name(), result.name());
                self.shared.tables.lock().end_round(self.table);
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
        Sink { table, shared, seats, released: Vec::new(), spectators: None }
    }

    pub fn admit_watcher(&mut self) -> Feed {
        self.spectators.get_or_insert_with(|| Spectators::open(&self.shared.tasks)).admit()
    }

    /// Gives a player a seat in a party or a saved match, and the key to it.
    pub fn seat(&mut self, seat: SeatId, mut player: Box<Player>) {
        if player.token().is_none() {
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

    fn store(&mut self, all: Box<Results>) {
        self.seats.crowd().into_iter().for_each(|crowd| crowd.is_paused = true);
        let table = self.shared.tables.lock().handle(self.table);
        self.shared.tasks.spawn(results::store(Arc::clone(&self.shared), table, all.into()));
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
            return self.shared.store.record(round);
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
        let (rating, _guard) = (rate(&self.shared, duel), mailed.drop_guard());
        self.shared.tasks.spawn(async move { (rating.await, _guard) });
    }

    fn end_round(&mut self, game: Game, cause: Cause) {
        debug!(result = cause.result(), "round over");
        self.shared.metrics.round_ended(game.name(), cause.result());
        self.rest();
    }

    fn begin_round(&mut self, seating: &Seating) {
        debug!(setter = %seating.setter, guesser = %seating.guesser, "round begun");
        let mut away = Vec::new();
        for player in self.seats.iter() {
            player.set_activity(Activity::Playing(self.table));
            away.extend(player.is_away().then(|| player.name().clone()));
            if let Some(extras) = player.any_extras() {
                (extras.last_round, extras.doubted, extras.at_menu) = (None, None, false);
                extras.admin.interrupts_round = false;
            }
        }
        self.shared.tables.lock().begin_round(seating, |name| away.contains(name));
    }
}

impl Drop for Sink {
    fn drop(&mut self) {
        self.shared.tables.lock().close(self.table);
    }
}

/// A person gets a short code for their place. A script gets the token of a round between people.
fn token_for(player: &mut Player, seating: &Seating, shared: &Shared) -> Option<Token> {
    if !player.is_person() {
        let is_solo = [&seating.setter, &seating.guesser].contains(&&Name::COMPUTER);
        return shared.tables.lock().token(seating.table, player.name()).filter(|_| !is_solo);
    }
    if player.token().is_none() && !shared.limits.grace.is_zero() {
        player.keep_with(Token::draw_code(), false);
    }
    player.token()
}

/// The result goes by mail, since by the time that it is on disk the players may have moved on.
fn rate(shared: &Arc<Shared>, duel: DuelResult) -> impl Future<Output = ()> + use<> {
    let DuelResult { game, rounds, names, accounts, winner } = duel;
    let players = names.each_ref().map(|name| shared.directory.lock().find(name));
    let shared = Arc::clone(shared);
    async move {
        // The clocks ran on while this node stood still, and a player elsewhere has gone home.
        if shared.peers.get().is_some_and(|peers| peers.was_frozen()) {
            let players = players.into_iter().flatten();
            return players
                .for_each(|(_, entry)| entry.mailbox.tell(Event::Unrated(Unrated::CalledOff)));
        }
        let events = match shared.store.record_duel(game, rounds, accounts, winner).await {
            Ok(Some(ratings)) => [0, 1].map(|player| Event::Rated {
                winner: winner.map(|index| names[index].clone()),
                won: winner == Some(player),
                rated: ratings[player],
            }),
            Ok(None) => [Unrated::DailyLimit; 2].map(Event::Unrated),
            Err(error) => {
                error!(%error, "a duel could not be saved");
                [Unrated::Storage; 2].map(Event::Unrated)
            }
        };
        for (player, event) in players.into_iter().zip(events) {
            player.inspect(|(_, entry)| entry.mailbox.tell(event));
        }
    }
}
