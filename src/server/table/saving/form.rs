//! A table as it is saved, and as it is opened again.
//!
//! [`Saved`] is stored as JSON, under the same rules as the referee's [`SavedMatch`](referee::SavedMatch)
//! within it: a new field needs a default. The fixtures in `tests/fixtures` hold it to that.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::{Saving, VERSION};
use crate::net::Origin;
use crate::protocol::party::ResultsId;
use crate::protocol::{Bye, Identity, Name, Preferences, TableId, Token};
use crate::referee::{self, Damage, Entrant, Input, Match, SeatId, Time};
use crate::server::jobs::secrets;
use crate::server::limits::{COMEBACK, STALE};
use crate::server::player::{Belongings, Key, Player};
use crate::server::saving::saver::Generation;
use crate::server::shared::Shared;
use crate::server::table::Table;
use crate::server::table::records::PartyRecord;
use crate::server::table::seats::Seats;
use crate::server::table::sink::Sink;
use crate::store::{AccountChange, SavedMatch};

#[derive(Serialize, Deserialize)]
struct Saved {
    now: u64,
    referee: referee::SavedMatch,
    /// One for each seat that is taken, in their order.
    places: Vec<Place>,
    /// An account that is reset after this change loses its seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_account_change: Option<i64>,
    /// What a party's results are stored under.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    results: Option<ResultsId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hosts_key: Option<ResultsId>,
}

/// What a player has beyond their seat's name and account.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Place {
    #[serde(skip_serializing_if = "Option::is_none")]
    token: Option<Token>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    has_code: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    asked_to_keep: bool,
    #[serde(alias = "round_token", skip_serializing_if = "Option::is_none")]
    second_token: Option<Token>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    muted: Vec<Name>,
    /// Their name on the server, where their seat has a party's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<Name>,
    /// `None` for the server's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    preferences: Option<Preferences>,
    #[serde(skip_serializing_if = "Option::is_none")]
    belongings: Option<Belongings>,
}

/// Why a saved match is dropped. It quotes nothing, since that could be a secret or a token.
#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error("it has version {0}, and this release reads up to {VERSION}")]
    Version(i64),
    #[error("it is damaged near byte {0}")]
    Unreadable(usize),
    #[error("it is damaged: {0}")]
    Damaged(#[from] Damage),
}

impl Table {
    /// The table in its stored form. `None` once its match has ended.
    pub fn saved_state(&mut self, now: Time) -> Option<Vec<u8>> {
        self.referee.set_time(now);
        let referee = self.referee.save()?;
        let seats: Vec<_> = self.referee.core().taken_seats().collect();
        let has_account = seats.iter().any(|(_, entrant)| entrant.account.is_some());
        let places: Vec<_> =
            seats.iter().filter_map(|(seat, entrant)| self.place(*seat, entrant)).collect();
        // A script that plays the computer as a guest has nothing to come back with.
        if !has_account && places.iter().all(|place| place.token.is_none()) {
            return None;
        }
        let last_account_change =
            has_account.then(|| self.shared().last_account_change.load(Relaxed));
        let results = self.party.as_ref().map(|party| party.id);
        let hosts_key = self.party.as_ref().and_then(|party| party.key);
        let saved =
            Saved { now: now.nanos(), referee, places, last_account_change, results, hosts_key };
        serde_json::to_vec(&saved).ok()
    }

    fn place(&mut self, seat: SeatId, entrant: &Entrant) -> Option<Place> {
        let usual = Preferences { language: self.shared().config.language, color: false };
        let player = self.sink.seats.get(seat)?;
        Some(Place {
            token: player.key().map(|key| key.token),
            has_code: player.key().is_some_and(|key| key.has_code),
            asked_to_keep: player.has_asked_to_keep(),
            second_token: player.second_token(),
            muted: player.muted(),
            name: Some(player.name())
                .filter(|own| own.as_str() != entrant.who.name.as_str())
                .cloned(),
            preferences: Some(player.preferences()).filter(|&own| own != usual),
            belongings: Some(player.copy_of_belongings())
                .filter(|own| *own != Belongings::default()),
        })
    }

    /// Opens a saved match here, with all its players away. `changes` are the latest to accounts.
    /// Also gives the number that its table had, which another node cannot give it again.
    pub async fn restore(
        shared: &Arc<Shared>,
        generation: Generation,
        saved: &SavedMatch,
        changes: &[AccountChange],
    ) -> Result<(Box<Table>, TableId), Unfit> {
        let Saved { now, referee, places, last_account_change, results, hosts_key } = read(saved)?;
        let now = Time::from_nanos(now);
        let mut referee = Match::load(referee, now, *shared.limits)?;
        if referee.core().taken_seats().count() != places.len() {
            return Err(Damage::Seats.into());
        }
        // A list that has gone meanwhile stays empty: the round under way does not need it.
        for terms in referee.all_terms_mut() {
            if let Ok(loaded) =
                secrets::with_words(terms.clone(), shared, Origin::from([0; 4])).await
            {
                terms.list = loaded.list;
            }
        }
        let (old_number, is_party) = (referee.core().table, referee.party().is_some());
        let (id, visits) = shared.tables.lock().reopen(old_number, &referee.core().terms, is_party);
        let seats = match is_party {
            true => Seats::Party(Box::default()),
            false => Seats::Two { players: [None, None], latest: 0 },
        };
        let (mut sink, mut people) = (Sink::new(id, Arc::clone(shared), seats), Vec::new());
        let last_seen = last_account_change.unwrap_or(i64::MAX);
        let missed = &changes[changes.partition_point(|change| change.id <= last_seen)..];
        for ((seat, mut entrant), place) in referee.core().taken_seats().zip(&places) {
            entrant.who.name = place.name.clone().unwrap_or(entrant.who.name);
            let dismissal = dismissal(shared, &entrant, missed);
            let player = place.restore(shared, entrant);
            if let Some(bye) = dismissal {
                player.dismiss(bye);
            }
            people.push((seat, player.entrant()));
            sink.seat(seat, player);
        }
        referee.reopen(id, people, COMEBACK, &mut sink);
        if !referee.is_live() {
            sink.rest();
        }

        let mut table = Table::new(referee, sink, visits);
        table.opening_time = now;
        table.saving = Saving::restored(generation, saved);
        if let (Some(party), Some(id)) = (&mut table.party, results) {
            *party = PartyRecord::new(id, hosts_key);
        }
        if saved.age > STALE {
            // It ends as it would have at the stop, so that what was played is stored.
            table.referee.handle(now, 0, Input::Shutdown, &mut table.sink);
        } else if !shared.keeps_rounds || (table.party.is_some() && results.is_none()) {
            table.save_afresh();
        }
        Ok((table, old_number))
    }
}

impl Place {
    fn restore(&self, shared: &Arc<Shared>, Entrant { who, account }: Entrant) -> Box<Player> {
        let mut player = Player::expected(Instant::now() + COMEBACK, shared);
        let mut directory = shared.directory.lock();
        // The account may have been deleted meanwhile, or the name taken.
        let is_registered = directory.is_registered(&who.name);
        let is_unheld = directory.find(&who.name).is_none_or(|(has, _)| has.id == player.who.id);
        if is_unheld && (account.is_some() || !is_registered) {
            directory.rename(&mut player.who, who.name);
            player.account = account.filter(|_| is_registered);
        }
        drop(directory);
        let (has_code, is_asked_for) = (self.has_code, self.asked_to_keep);
        let token = self.token.or(self.second_token);
        player.set_key(token.map(|token| Key { token, has_code, is_asked_for }));
        player.set_second_token(self.second_token.filter(|&second| Some(second) != token));
        player.set_preferences(self.preferences.unwrap_or(player.preferences()));
        if let Some(belongings) = &self.belongings {
            player.belongings().clone_from(belongings);
        }
        for name in &self.muted {
            player.chat().mute(Identity::named(name.clone()));
        }
        player
    }
}

/// What has been done to an account while its seat was on no server.
fn dismissal(shared: &Shared, entrant: &Entrant, missed: &[AccountChange]) -> Option<Bye> {
    let account = entrant.account?;
    if let Some(change) = missed.iter().rfind(|change| change.account == account) {
        return Some(Bye::SignedOut { deleted: change.deleted });
    }
    shared.sanctions.read().own_ban(&entrant.who, Some(account)).map(|_| Bye::Banned)
}

fn read(saved: &SavedMatch) -> Result<Saved, Unfit> {
    if !(1..=VERSION).contains(&saved.version) {
        return Err(Unfit::Version(saved.version));
    }
    serde_json::from_slice(&saved.state).map_err(|error| Unfit::Unreadable(error.column()))
}
