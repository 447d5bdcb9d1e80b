//! What a run of the load generator is to do.

use std::time::Duration;

use tableturn::game::Rules;

use super::transport::Target;

/// The pairs that connect at one time: few enough for any server's accept queue.
pub const SEATING_AT_ONCE: usize = 50;

/// The time that each pair's task is given to start, which must not count as the server's.
pub const HEAD_START: Duration = Duration::from_micros(20);

/// What to play, against which server, and how hard.
#[derive(Clone, Copy)]
pub struct Plan {
    /// One server, or nodes of one cluster. Never empty.
    pub targets: &'static [Target],
    /// Or the guessers of a party.
    pub pairs: u32,
    pub is_party: bool,
    pub duration: Duration,
    pub rules: Rules,
    /// The most guesses in flight in one pair.
    pub depth: usize,
    /// Guesses a second over all pairs; without it, as many as the server answers.
    pub rate: Option<f64>,
    /// How long after its line was sent an answer is late.
    pub timeout: Duration,
}

impl Plan {
    pub fn is_cluster(&self) -> bool {
        self.targets.len() > 1
    }

    /// With a rate, the number of guesses that the whole run is to make.
    pub fn slots(&self) -> Option<u64> {
        Some((self.rate? * self.duration.as_secs_f64()).round().max(1.0) as u64)
    }

    /// The game and its limit on guesses, as `/play` and `/host` take them.
    pub fn game(&self) -> String {
        let limit = self.rules.guesses.map(|most| format!(" guesses={most}"));
        format!("{}{}", self.rules.game, limit.unwrap_or_default())
    }

    /// The flag that says how many play.
    pub fn noun(&self) -> &'static str {
        if self.is_party { "party" } else { "pairs" }
    }
}
