//! The figures that `/status` and `--metrics` report.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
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
    rounds: Family<Labels<2>, Counter>,
    closes: Family<Labels<1>, Counter>,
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

    /// All figures. Each series is there from the start, or a rate would miss its first rise.
    pub fn registry(&self) -> Registry {
        for game in Game::ALL {
            for result in RESULTS {
                drop(self.rounds.get_or_create(&[("game", game.name()), ("result", result)]));
            }
        }
        for reason in REASONS {
            drop(self.closes.get_or_create(&[("reason", reason)]));
        }
        let mut registry = Registry::with_prefix("tableturn");
        registry.register("connections", "Open connections", self.connections.clone());
        registry.register("waiting", "Players waiting for an opponent", self.waiting.clone());
        registry.register("tables", "Tables with a round under way", self.tables.clone());
        registry.register("guesses", "Valid guesses", self.guesses.clone());
        registry.register("rounds", "Rounds ended, by game and result", self.rounds.clone());
        registry.register("closes", "Connections closed, by reason", self.closes.clone());
        if let Some(dropped) = &*self.dropped_log_lines.lock() {
            let dropped = ConstCounter::new(dropped.load(Ordering::Relaxed));
            registry.register("log_lines_dropped", "Lines that the log has lost", dropped);
        }
        registry
    }
}
