//! Players who wait for an opponent, and challenges that wait for an answer.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use parking_lot::Mutex;
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::oneshot;
use tokio::time::Instant;

use crate::game::{Role, Rules};
use crate::locale::t;
use crate::protocol::{Code, Error, Identity, Invitation, PlayerId, Room, Terms};
use crate::server::limits::CHALLENGE;
use crate::server::player::Player;
use crate::words::list_name::ListName;

/// Offers can meet only within one pool.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Pool {
    Open { rules: Rules, rated: bool, list: Option<ListName> },
    Room { room: Room, rated: bool },
    Challenges { to: PlayerId },
}

/// Sorted so that the longest waiting of a pool and role is the first of a range.
type Key = (Pool, Option<Role>, u64);

/// A waiting player, as the one who takes them up sees them.
pub struct Offer {
    pub from: Identity,
    pub terms: Terms,
    made: Instant,
    pub answer: oneshot::Sender<Response>,
}

pub enum Response {
    /// A player who comes to play, with the terms that they sought; `None` if they were challenged.
    Opponent(Box<Player>, Option<Terms>),
    Declined,
}

/// The waiting player's end of an offer. Dropping it takes the offer back.
pub struct Ticket {
    matchmaker: Matchmaker,
    key: Key,
    pub answer: oneshot::Receiver<Response>,
}

/// A player who takes an offer up is sent, whole, to the task of the one who made it.
pub struct Matchmaker(Arc<Mutex<Offers>>);

struct Offers {
    by_key: BTreeMap<Key, Offer>,
    serial: u64,
    waiting: Gauge,
}

pub enum Seek {
    Found(Offer),
    Queued(Ticket),
}

impl Matchmaker {
    pub fn new(waiting: Gauge) -> Self {
        Matchmaker(Arc::new(Mutex::new(Offers { by_key: BTreeMap::new(), serial: 0, waiting })))
    }

    /// Takes the oldest offer that suits these terms, or else leaves one.
    pub fn seek(&self, from: &Identity, terms: &Terms) -> Seek {
        let pool = match terms.room.clone() {
            Some(room) => Pool::Room { room, rated: terms.rated },
            None => Pool::Open {
                rules: terms.rules,
                rated: terms.rated,
                list: terms.list_name().cloned(),
            },
        };
        let mut offers = self.0.lock();
        let oldest = [None, Some(Role::Setter), Some(Role::Guesser)]
            .into_iter()
            .filter(|role| role.is_none() || *role != terms.role)
            .filter_map(|role| offers.by_key.range(all_of(&pool, role)).next())
            .map(|(key, _)| key.clone())
            .min_by_key(|(_, _, serial)| *serial);
        match oldest.and_then(|key| offers.remove(&key)) {
            Some(offer) => Seek::Found(offer),
            None => Seek::Queued(self.post(&mut offers, pool, terms.role, from, terms)),
        }
    }

    /// Leaves an offer that only one player can take.
    pub fn challenge(&self, from: &Identity, to: PlayerId, terms: &Terms) -> Ticket {
        self.post(&mut self.0.lock(), Pool::Challenges { to }, None, from, terms)
    }

    pub fn is_waited_in(&self, room: &Room) -> bool {
        let pool = |rated| Pool::Room { room: room.clone(), rated };
        let keys = (pool(false), None, 0)..=(pool(true), Some(Role::Guesser), u64::MAX);
        self.0.lock().by_key.range(keys).next().is_some()
    }

    pub fn has_challenge(&self, to: PlayerId, is_meant: impl Fn(&Identity) -> bool) -> bool {
        let offers = self.0.lock();
        offers
            .by_key
            .range(all_of(&Pool::Challenges { to }, None))
            .any(|(_, offer)| is_meant(&offer.from))
    }

    /// Those that stand, the oldest first.
    pub fn challenges(&self, to: PlayerId) -> Vec<Invitation> {
        let offers = self.0.lock();
        let standing = offers.by_key.range(all_of(&Pool::Challenges { to }, None));
        Vec::from_iter(standing.map(|(_, Offer { from, terms, made, .. })| Invitation {
            from: from.clone(),
            terms: terms.clone(),
            seconds: CHALLENGE.saturating_sub(made.elapsed()).as_secs(),
        }))
    }

    pub fn expire_challenges(&self, to: PlayerId) {
        let challenges = all_of(&Pool::Challenges { to }, None);
        self.0.lock().by_key.extract_if(challenges, |_, _| true).for_each(drop);
    }

    /// Takes the one challenge that `is_meant`, if `check` allows its terms.
    pub fn take_challenge(
        &self,
        to: PlayerId,
        is_meant: impl Fn(&Identity) -> bool,
        check: impl FnOnce(&Terms) -> Result<(), Error>,
    ) -> Result<Offer, Error> {
        let none = || Code::NotFound.because(t!("no-such-challenge"));
        let mut offers = self.0.lock();
        let challenges = offers.by_key.range(all_of(&Pool::Challenges { to }, None));
        let mut meant = challenges.filter(|(_, offer)| is_meant(&offer.from));
        let (key, offer) = meant.next().ok_or_else(none)?;
        if meant.next().is_some() {
            return Err(Code::BadArgument.because(t!("several-challenges")));
        }
        check(&offer.terms)?;
        let key = key.clone();
        offers.remove(&key).ok_or_else(none)
    }

    fn post(
        &self,
        offers: &mut Offers,
        pool: Pool,
        role: Option<Role>,
        from: &Identity,
        terms: &Terms,
    ) -> Ticket {
        offers.serial += 1;
        offers.waiting.inc_by(pool.waiting());
        let key = (pool, role, offers.serial);
        let (sender, answer) = oneshot::channel();
        let offer = Offer {
            from: from.clone(),
            terms: terms.clone(),
            made: Instant::now(),
            answer: sender,
        };
        offers.by_key.insert(key.clone(), offer);
        Ticket { matchmaker: Matchmaker(Arc::clone(&self.0)), key, answer }
    }
}

impl Offers {
    fn remove(&mut self, key: &Key) -> Option<Offer> {
        self.by_key.remove(key).inspect(|_| _ = self.waiting.dec_by(key.0.waiting()))
    }
}

impl Pool {
    /// What an offer here adds to the number of waiting players.
    fn waiting(&self) -> i64 {
        (!matches!(self, Pool::Challenges { .. })).into()
    }
}

impl Ticket {
    pub fn rename(&self, who: &Identity) {
        if let Some(offer) = self.matchmaker.0.lock().by_key.get_mut(&self.key) {
            offer.from = who.clone();
        }
    }

    /// Takes the offer back. Pairing races with leaving, so an answer may have come already.
    pub fn withdraw(mut self) -> Option<Response> {
        self.answer.close();
        self.answer.try_recv().ok()
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.matchmaker.0.lock().remove(&self.key);
    }
}

fn all_of(pool: &Pool, role: Option<Role>) -> RangeInclusive<Key> {
    (pool.clone(), role, 0)..=(pool.clone(), role, u64::MAX)
}
