//! The figures that `/status` and `--metrics` report.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;

type Labels<const N: usize> = [(&'static str, &'static str); N];

#[derive(Debug, Default)]
pub struct Metrics {
    pub connections: Gauge,
    pub waiting: Gauge,
    pub tables: Gauge,
    pub guesses: Counter,
    rounds: Family<Labels<2>, Counter>,
    closes: Family<Labels<1>, Counter>,
}

impl Metrics {
    pub fn round_ended(&self, game: &'static str, result: &'static str) {
        self.rounds.get_or_create(&[("game", game), ("result", result)]).inc();
    }

    pub fn connection_closed(&self, reason: &'static str) {
        self.closes.get_or_create(&[("reason", reason)]).inc();
    }

    /// All figures in the OpenMetrics text form that Prometheus reads.
    pub fn encode(&self) -> Result<String, std::fmt::Error> {
        let mut registry = Registry::with_prefix("tableturn");
        registry.register("connections", "Open connections", self.connections.clone());
        registry.register("waiting", "Players waiting for an opponent", self.waiting.clone());
        registry.register("tables", "Tables with a round under way", self.tables.clone());
        registry.register("guesses", "Valid guesses", self.guesses.clone());
        registry.register("rounds", "Rounds ended, by game and result", self.rounds.clone());
        registry.register("closes", "Connections closed, by reason", self.closes.clone());
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry)?;
        Ok(text)
    }
}
