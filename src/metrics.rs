//! The figures that `/status` and `--metrics` report.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::metrics::info::Info;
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

const TRANSPORTS: [&str; 5] = ["tcp", "tls", "websocket", "proxy", "ssh"];

/// The version of this program.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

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
    pub traffic: Traffic,
    accepted: Family<Labels<1>, Counter>,
    rounds: Family<Labels<2>, Counter>,
    closes: Family<Labels<1>, Counter>,
    refusals: Family<Labels<1>, Counter>,
    waits: Waits,
}

/// What each connection counts as it reads and writes.
#[derive(Clone, Debug)]
pub struct Traffic {
    pub received: Counter,
    pub sent: Counter,
    /// For a sample of the lines: the seconds from reading one until its answer is ready.
    pub answers: Histogram,
}

impl Default for Traffic {
    fn default() -> Self {
        let answers = Histogram::new([1e-5, 1e-4, 0.001, 0.01, 0.1, 1.0, 10.0]);
        Traffic { received: Counter::default(), sent: Counter::default(), answers }
    }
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

    pub fn connection_accepted(&self, transport: &'static str) {
        debug_assert!(TRANSPORTS.contains(&transport), "{transport} would be missing at first");
        self.accepted.get_or_create(&[("transport", transport)]).inc();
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
        for transport in TRANSPORTS {
            drop(self.accepted.get_or_create(&[("transport", transport)]));
        }
        let mut all = Registry::default();
        register_process(all.sub_registry_with_prefix("process"));
        let registry = all.sub_registry_with_prefix("tableturn");
        registry.register("build", "The program's version", Info::new([("version", VERSION)]));
        registry.register("accepted", "Connections accepted, by transport", self.accepted.clone());
        let Traffic { received, sent, answers } = self.traffic.clone();
        registry.register("received_bytes", "Bytes of lines received", received);
        registry.register("sent_bytes", "Bytes of lines sent", sent);
        registry.register("command_seconds", "Time to answer a line, for one line in 16", answers);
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
        all
    }
}

/// The figures that Prometheus's own clients give of any process, as far as this system has them.
fn register_process(registry: &mut Registry) {
    let process = metrics_process::collector::collect();
    if let Some(seconds) = process.cpu_seconds_total {
        registry.register("cpu_seconds", "User and system CPU time", ConstCounter::new(seconds));
    }
    for (name, help, value) in [
        ("resident_memory_bytes", "Resident memory", process.resident_memory_bytes),
        ("virtual_memory_bytes", "Virtual memory", process.virtual_memory_bytes),
        ("open_fds", "Open file descriptors", process.open_fds),
        ("max_fds", "The limit on file descriptors", process.max_fds),
        ("start_time_seconds", "The start, in Unix time", process.start_time_seconds),
    ] {
        if let Some(value) = value {
            registry.register(name, help, ConstGauge::new(value as f64));
        }
    }
}
