//! The figures that `/status` and `--metrics` report.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

use crate::game::Game;

const RESULTS: [&str; 4] = ["solved", "lost", "timeout", "abandoned"];
const REASONS: &[&str] = &[
    "quit",
    "shutdown",
    "idle",
    "slow",
    "flood",
    "http",
    "replaced",
    "kicked",
    "banned",
    "signed-out",
    "full",
    "dropped",
    "handshake",
];

type Labels<const N: usize> = [(&'static str, &'static str); N];

#[derive(Debug, Default)]
pub struct Metrics {
    pub connections: Gauge,
    pub waiting: Gauge,
    pub tables: Gauge,
    pub guesses: Counter,
    /// The log belongs to the program, which may say what it has lost.
    pub dropped_log_lines: Mutex<Option<Arc<AtomicU64>>>,
    /// When the certificate in use expires, if there is one.
    pub certificate: Mutex<Option<Gauge>>,
    rounds: Family<Labels<2>, Counter>,
    closes: Family<Labels<1>, Counter>,
    refusals: Family<Labels<1>, Counter>,
    waits: Waits,
}

#[derive(Debug)]
struct Waits(Family<Labels<1>, Histogram, fn() -> Histogram>);

impl Default for Waits {
    fn default() -> Self {
        Waits(Family::new_with_constructor(|| Histogram::new([0.001, 0.01, 0.1, 1.0, 10.0])))
    }
}

impl Metrics {
    pub fn round_ended(&self, game: &'static str, result: &'static str) {
        debug_assert!(RESULTS.contains(&result), "{result} would be missing until it happens");
        self.rounds.get_or_create(&[("game", game), ("result", result)]).inc();
    }

    pub fn connection_closed(&self, reason: &'static str) {
        debug_assert!(REASONS.contains(&reason), "{reason} would be missing until it happens");
        self.closes.get_or_create(&[("reason", reason)]).inc();
    }

    /// The count of what one limit has refused.
    pub fn refusals(&self, limit: &'static str) -> Counter {
        self.refusals.get_or_create(&[("limit", limit)]).clone()
    }

    /// The seconds that jobs of one kind have waited for their turn.
    pub fn queue(&self, name: &'static str) -> Histogram {
        self.waits.0.get_or_create(&[("queue", name)]).clone()
    }

    /// All figures. Each series is there from the start, or a rate would miss its first rise.
    pub fn registry(&self, database_errors: u64, save_lag: Duration) -> Registry {
        for game in Game::ALL {
            for result in RESULTS {
                drop(self.rounds.get_or_create(&[("game", game.name()), ("result", result)]));
            }
        }
        for reason in REASONS {
            drop(self.closes.get_or_create(&[("reason", reason)]));
        }
        self.refusals("chat");
        let mut registry = Registry::with_prefix("tableturn");
        registry.register("connections", "Open connections", self.connections.clone());
        registry.register("waiting", "Players waiting for an opponent", self.waiting.clone());
        registry.register("tables", "Tables with a round under way", self.tables.clone());
        registry.register("guesses", "Valid guesses", self.guesses.clone());
        registry.register("rounds", "Rounds ended, by game and result", self.rounds.clone());
        registry.register("closes", "Connections closed, by reason", self.closes.clone());
        registry.register("refusals", "Refusals, by the limit that was met", self.refusals.clone());
        registry.register(
            "queue_wait_seconds",
            "Waits of slow work for its turn",
            self.waits.0.clone(),
        );
        registry.register(
            "database_errors",
            "Reads and writes that failed",
            ConstCounter::new(database_errors),
        );
        registry.register(
            "save_lag_seconds",
            "How long the slowest save of a match has waited, beyond the usual second",
            ConstGauge::new(save_lag.as_secs_f64()),
        );
        if let Some(expiry) = self.certificate.lock().clone() {
            registry.register(
                "certificate_expiry_timestamp_seconds",
                "The end of the certificate's validity",
                expiry,
            );
        }
        if let Some(dropped) = &*self.dropped_log_lines.lock() {
            let dropped = ConstCounter::new(dropped.load(Ordering::Relaxed));
            registry.register("log_lines_dropped", "Lines that the log has lost", dropped);
        }
        registry
    }
}
