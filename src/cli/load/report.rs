//! What a run saw, for people and as JSON.

use std::fmt;
use std::time::Duration;

use hdrhistogram::Histogram;
use indicatif::HumanCount;
use serde_json::json;
use tokio::time::Instant;

use super::Plan;
use super::check::Fault;

/// How many different errors are spelled out.
const ERRORS_SHOWN: usize = 5;

const PERCENTILES: [(&str, f64); 5] =
    [("p50", 50.0), ("p90", 90.0), ("p99", 99.0), ("p999", 99.9), ("max", 100.0)];

/// The counts and latencies of a run.
#[derive(Clone)]
pub struct Report {
    plan: Plan,
    /// The pairs that have been connected, or have failed to be.
    pub(super) seated: u64,
    /// When the first guess was due, and the time from then to the end of the last round.
    pub(super) start: Option<Instant>,
    elapsed: Option<Duration>,
    /// The run was cut short by a signal.
    pub(super) is_interrupted: bool,
    /// The server's limits on this address have slowed it.
    pub(super) is_throttled: bool,
    pub(super) rounds: u64,
    latency_us: Histogram<u64>,
    /// The pairs that have come back after a restart, and the longest that one took.
    resumed: (u64, Duration),
    /// How often a pair lost a node, and began anew.
    pub(super) reseated: u64,
    errors: u64,
    first_errors: Vec<String>,
}

impl Report {
    pub(super) fn new(plan: Plan) -> anyhow::Result<Report> {
        // A guess can be due at the start, be sent at the end, and then take until the timeout.
        let longest = 2 * (plan.duration + plan.timeout);
        let latency_us = Histogram::new_with_max(longest.as_micros().try_into()?, 3)?;
        Ok(Report {
            plan,
            seated: 0,
            start: None,
            elapsed: None,
            is_interrupted: false,
            is_throttled: false,
            rounds: 0,
            latency_us,
            resumed: (0, Duration::ZERO),
            reseated: 0,
            errors: 0,
            first_errors: Vec::new(),
        })
    }

    /// Ends the time of play, unless it has ended.
    pub(super) fn stop(&mut self) {
        self.elapsed = self.elapsed.or(self.start.map(|start| start.elapsed()));
    }

    pub(super) fn record(&mut self, latency: Duration) {
        self.latency_us.saturating_record(latency.as_micros().try_into().unwrap_or(u64::MAX));
    }

    pub(super) fn resumed(&mut self, pause: Duration) {
        self.resumed = (self.resumed.0 + 1, self.resumed.1.max(pause));
    }

    pub(super) fn fail(&mut self, fault: &Fault) {
        self.errors += 1;
        let text = fault.to_string();
        if self.first_errors.len() < ERRORS_SHOWN && !self.first_errors.contains(&text) {
            self.first_errors.push(text);
        }
    }

    pub(super) fn progress(&self) -> String {
        format!("guesses: {}  errors: {}", HumanCount(self.latency_us.len()), self.errors)
    }

    pub fn is_clean(&self) -> bool {
        self.errors == 0
    }

    pub fn to_json(&self) -> serde_json::Value {
        let mut object = json!({
            "target": self.targets(),
            "game": self.plan.rules.game.name(),
            "depth": self.plan.depth,
            "rate": self.plan.rate,
            "rate_reached": self.is_rate_reached(),
            "throttled": self.is_throttled,
            "interrupted": self.is_interrupted,
            "seconds": self.seconds(),
            "guesses": self.latency_us.len(),
            "rounds": self.rounds,
            "guesses_per_second": self.guesses_per_second(),
            "resumed": self.resumed.0,
            "longest_pause_seconds": self.resumed.1.as_secs_f64(),
            "reseated": self.reseated,
            "errors": self.errors,
            "first_errors": self.first_errors,
        });
        object[self.plan.noun()] = self.plan.pairs.into();
        for (name, percentile) in PERCENTILES {
            object[format!("{name}_us")] = self.latency_us.value_at_percentile(percentile).into();
        }
        object
    }

    fn targets(&self) -> String {
        self.plan.targets.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
    }

    fn guesses_per_second(&self) -> f64 {
        // A schedule's last slot lies before the end of the run, which must not flatter the rate.
        let least = if self.is_whole() { self.plan.duration.as_secs_f64() } else { 0.0 };
        self.latency_us.len() as f64 / self.seconds().max(least).max(f64::MIN_POSITIVE)
    }

    fn seconds(&self) -> f64 {
        self.elapsed.unwrap_or_default().as_secs_f64()
    }

    fn is_whole(&self) -> bool {
        self.is_clean() && !self.is_interrupted
    }

    /// `None` if no rate was asked for, or the run did not last long enough to tell.
    fn is_rate_reached(&self) -> Option<bool> {
        Some(self.latency_us.len() >= self.plan.slots().filter(|_| self.is_whole())?)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Plan { pairs, depth, rules, .. } = self.plan;
        writeln!(f, "target   {}", self.targets())?;
        let (noun, pairs) = (self.plan.noun(), HumanCount(pairs.into()));
        writeln!(f, "{noun:8} {pairs} playing {} at depth {depth}", rules.game)?;
        writeln!(f, "rounds   {}", HumanCount(self.rounds))?;
        let (guesses, seconds) = (self.latency_us.len(), self.seconds());
        let rate = HumanCount(self.guesses_per_second().round() as u64);
        writeln!(f, "guesses  {} in {seconds:.1} s: {rate} a second", HumanCount(guesses))?;
        if let (Some(asked), Some(false)) = (self.plan.rate, self.is_rate_reached()) {
            writeln!(f, "rate     {asked} a second was out of reach; the run reached {rate}")?;
        }
        if guesses > 0 {
            let latencies = PERCENTILES.map(|(name, percentile)| {
                let milliseconds = self.latency_us.value_at_percentile(percentile) as f64 / 1000.0;
                format!("{name} {milliseconds:.2}")
            });
            writeln!(f, "latency  {} (ms)", latencies.join("  "))?;
        }
        if let (pairs @ 1.., pause) = self.resumed {
            let (pairs, pause) = (HumanCount(pairs), pause.as_secs_f64());
            writeln!(f, "resumed  {pairs} pairs after a restart, the slowest in {pause:.2} s")?;
        }
        if self.reseated > 0 {
            writeln!(f, "reseated {} pairs that had lost a node", HumanCount(self.reseated))?;
        }
        if self.is_throttled {
            writeln!(f, "limited  by the server's line rate, so this is not its speed;")?;
            writeln!(f, "         name this machine in the server's --trust")?;
        }
        if self.is_interrupted {
            writeln!(f, "stopped  early, by a signal")?;
        }
        write!(f, "errors   {}", HumanCount(self.errors))?;
        self.first_errors.iter().try_for_each(|error| write!(f, "\n  {error}"))
    }
}
