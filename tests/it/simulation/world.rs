//! What the clients know between them, and the checks that need two of them.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::time::Duration;

use parking_lot::Mutex;
use rand::Rng;
use rand::seq::IndexedRandom;
use tableturn::server::Server;
use tokio::time::Instant;

pub const TURN_TICKS: u32 = 40;
pub const GRACE_TICKS: u32 = 10;
/// Names and tables are picked from this many of the newest, so that clients run into each other.
const RECENT: usize = 30;

pub struct World {
    pub server: Server,
    /// Everything happens on a whole tick, so that much happens at once.
    pub tick: Duration,
    pub paused: bool,
    ledger: Mutex<Ledger>,
}

#[derive(Default)]
struct Ledger {
    counts: BTreeMap<String, u64>,
    names: Vec<String>,
    gone: HashMap<String, Instant>,
    tokens: Vec<String>,
    tables: Vec<String>,
    players: HashMap<String, [String; 2]>,
    latest_secrets: HashMap<String, String>,
    secrets: HashSet<String>,
    /// By table and secret.
    endings: HashMap<(String, String), String>,
}

impl World {
    pub fn new(server: Server, tick: Duration, paused: bool) -> World {
        World { server, tick, paused, ledger: Mutex::default() }
    }

    pub fn count(&self, happening: impl Into<String>) {
        *self.ledger.lock().counts.entry(happening.into()).or_default() += 1;
    }

    pub fn count_of(&self, happening: &str) -> u64 {
        self.ledger.lock().counts.get(happening).copied().unwrap_or(0)
    }

    pub fn summary(&self) -> String {
        format!("{:?}", self.ledger.lock().counts)
    }

    pub fn arrived(&self, name: &str) {
        let mut ledger = self.ledger.lock();
        ledger.gone.remove(name);
        ledger.names.push(name.to_owned());
    }

    pub fn keeps(&self, token: String) {
        self.ledger.lock().tokens.push(token);
    }

    pub fn tokens(&self) -> Vec<String> {
        self.ledger.lock().tokens.clone()
    }

    pub fn left(&self, name: &str) {
        self.ledger.lock().gone.insert(name.to_owned(), Instant::now());
    }

    /// On a paused clock, time passes only once the server has dealt with all that it was sent.
    pub fn has_long_gone(&self, name: &str) -> bool {
        self.paused && self.ledger.lock().gone.get(name).is_some_and(|&at| at < Instant::now())
    }

    /// All who are told of a table are told of the same two players.
    pub fn seated(&self, table: &str, players: [&str; 2]) {
        let mut players = players.map(str::to_owned);
        players.sort();
        assert_ne!(players[0], players[1]);
        let mut ledger = self.ledger.lock();
        match ledger.players.insert(table.to_owned(), players.clone()) {
            Some(known) => assert_eq!(known, players, "at table {table}"),
            None => ledger.tables.push(table.to_owned()),
        }
    }

    pub fn made_up(&self, secret: &str) {
        self.ledger.lock().secrets.insert(secret.to_owned());
    }

    pub fn is_made_up(&self, secret: &str) -> bool {
        self.ledger.lock().secrets.contains(secret)
    }

    /// Guessers are tipped off, since they would never win otherwise.
    pub fn tip_off(&self, table: &str, secret: &str) {
        self.ledger.lock().latest_secrets.insert(table.to_owned(), secret.to_owned());
    }

    pub fn tip(&self, table: &str) -> Option<String> {
        self.ledger.lock().latest_secrets.get(table).cloned()
    }

    /// All who see a round end see the same end.
    pub fn ended(&self, table: &str, secret: &str, over: &str) {
        let key = (table.to_owned(), secret.to_owned());
        assert_eq!(self.ledger.lock().endings.entry(key).or_insert(over.to_owned()), over);
    }

    pub fn some_name(&self, rng: &mut impl Rng) -> String {
        recent(&self.ledger.lock().names, rng)
    }

    pub fn some_table(&self, rng: &mut impl Rng) -> String {
        recent(&self.ledger.lock().tables, rng)
    }
}

fn recent(all: &[String], rng: &mut impl Rng) -> String {
    all[all.len().saturating_sub(RECENT)..].choose(rng).map_or("10".into(), String::clone)
}
