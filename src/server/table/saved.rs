//! A table as it is saved when the server stops, and as it is opened again.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::Table;
use super::seats::Seats;
use super::sink::Sink;
use crate::protocol::{Identity, Name, Token};
use crate::referee::{self, Damage, Entrant, Match, SeatId, Time};
use crate::server::limits::{COMEBACK, STALE};
use crate::server::notices::{self, Notice};
use crate::server::player::Player;
use crate::server::secrets;
use crate::server::shared::Shared;
use crate::store::{self, AccountChange, SavedMatch};

const VERSION: i64 = 2;

#[derive(Serialize, Deserialize)]
struct Saved {
    now: u64,
    referee: referee::SavedMatch,
    /// One for each seat that is taken, in their order.
    places: Vec<Place>,
    /// An account that is reset after this change loses its seat.
    #[serde(default)]
    last_account_change: Option<i64>,
}

/// What a player has beyond their seat's name and account.
#[derive(Serialize, Deserialize)]
struct Place {
    /// The one that the player is told.
    token: Token,
    asked_to_keep: bool,
    round_token: Option<Token>,
    muted: Vec<Name>,
}

/// Why a saved match is dropped. It quotes nothing, since that could be a secret or a token.
#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error("it has version {0}, and this release reads {VERSION}")]
    Version(i64),
    #[error("it was saved {0} hours ago")]
    Stale(u64),
    #[error("it is damaged near byte {0}")]
    Unreadable(usize),
    #[error("it is damaged: {0}")]
    Damaged(#[from] Damage),
    #[error("its accounts cannot be checked: {0}")]
    Storage(#[from] store::Error),
}

impl Table {
    /// Saves the match, and only then sends everyone away, each with their way back. If this gives
    /// false, nothing has changed.
    pub(super) async fn save_and_close(&mut self) -> bool {
        let (now, shared) = (self.now(), Arc::clone(&self.sink.shared));
        self.referee.hold_clock(now);
        let seats: Vec<SeatId> = self.referee.taken_seats().map(|(seat, _)| seat).collect();
        let places: Vec<_> = seats.iter().filter_map(|&seat| self.place(seat)).collect();
        let tokens: Vec<_> = places.iter().map(|place| place.token).collect();
        let last_account_change = Some(shared.last_account_change.load(Relaxed));
        let Some(referee) = self.referee.save() else { return false };
        let saved = Saved { now: now.nanos(), referee, places, last_account_change };
        let Ok(state) = serde_json::to_vec(&saved) else { return false };
        let saved = SavedMatch { version: VERSION, state };
        if !shared.saver.save(&shared.store, saved, tokens.clone()).await {
            return false;
        }
        for (seat, token) in seats.into_iter().zip(tokens) {
            self.sink
                .seats
                .take(seat)
                .into_iter()
                .for_each(|player| shared.see_off(*player, token));
        }
        true
    }

    /// Opens a saved match here, with all its players away.
    pub async fn restore(
        shared: &Arc<Shared>,
        (saved, age): (SavedMatch, Duration),
    ) -> Result<Box<Table>, Unfit> {
        let Saved { now, referee, places, last_account_change } = read(&saved, age)?;
        let (now, mut referee) = (Time::from_nanos(now), Match::load(referee, *shared.limits)?);
        if referee.taken_seats().count() != places.len() {
            return Err(Damage::Seats.into());
        }
        let has_account = referee.taken_seats().any(|(_, entrant)| entrant.account.is_some());
        let changes = match last_account_change.filter(|_| has_account) {
            Some(last) => shared.store.account_changes(last).await?,
            None => Vec::new(),
        };
        // A list that has gone meanwhile stays empty: the round under way does not need it.
        if let Ok(terms) = secrets::with_list(referee.terms().clone(), &shared.store).await {
            referee.set_list(terms.list);
        }
        let (id, visits) =
            shared.tables.lock().reopen(referee.table(), referee.terms(), referee.is_party());
        let seats = match referee.is_party() {
            true => Seats::Party(Box::default()),
            false => Seats::Two { players: [None, None], latest: 0 },
        };
        let (mut sink, mut people) = (Sink::new(id, Arc::clone(shared), seats), Vec::new());
        for ((seat, entrant), place) in referee.taken_seats().zip(&places) {
            let player = place.restore(shared, entrant);
            people.push((seat, player.entrant()));
            sink.seat(seat, player);
        }
        referee.reopen(id, people.clone(), (now, COMEBACK), &mut sink);
        for ((_, entrant), place) in people.iter().zip(&places) {
            shared.tables.lock().restore_token(id, &entrant.who.name, place.round_token);
        }
        for AccountChange { account, name, deleted, .. } in changes {
            if people.iter().any(|(_, entrant)| entrant.account == Some(account)) {
                notices::apply(shared, &Notice::SignOut { name, account, deleted });
            }
        }
        if !referee.is_live() {
            sink.rest();
        }
        let mut table = Table::assemble(referee, sink, visits);
        table.opened.1 = now;
        Ok(table)
    }

    fn place(&mut self, seat: SeatId) -> Option<Place> {
        let player = self.sink.seats.get(seat)?;
        let round_token = self.sink.shared.tables.lock().token(self.sink.table, player.name());
        let asked_to_keep = player.has_asked_to_keep();
        let token = match player.token() {
            Some(own) if asked_to_keep || matches!(own, Token::Code(_)) => own,
            // Away since an earlier restart, which may have given the table another number.
            Some(own @ Token::Round { .. }) if player.is_away() => own,
            _ if player.is_person() => Token::draw_code(),
            // A script that is away knows only the token of its round, if there is one.
            own => {
                round_token.filter(|_| !self.referee.is_solo()).or(own).unwrap_or_else(Token::draw)
            }
        };
        let muted = player.extras().chat.muted().cloned().collect();
        Some(Place { token, asked_to_keep, round_token, muted })
    }
}

impl Place {
    fn restore(&self, shared: &Shared, Entrant { who, account }: Entrant) -> Box<Player> {
        let mut player = Player::expected(Instant::now() + COMEBACK, &shared.directory);
        let mut directory = shared.directory.lock();
        // The account may have been deleted meanwhile, or the name taken.
        let is_registered = directory.is_registered(&who.name);
        let is_unheld = directory.find(&who.name).is_none_or(|(has, _)| has.id == player.who.id);
        if is_unheld && (account.is_some() || !is_registered) {
            directory.rename(&mut player.who, who.name);
            player.account = account.filter(|_| is_registered);
        }
        drop(directory);
        player.keep_with(self.token, self.asked_to_keep);
        self.muted.iter().for_each(|name| player.extras().chat.mute(Identity::named(name.clone())));
        player
    }
}

fn read(saved: &SavedMatch, age: Duration) -> Result<Saved, Unfit> {
    if !(1..=VERSION).contains(&saved.version) {
        return Err(Unfit::Version(saved.version));
    }
    if age > STALE {
        return Err(Unfit::Stale(age.as_secs() / 3600));
    }
    serde_json::from_slice(&saved.state).map_err(|error| Unfit::Unreadable(error.column()))
}
