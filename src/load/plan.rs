//! What a run of the load generator is to do.

use std::net::SocketAddr;
use std::time::Duration;

use tableturn::game::Rules;

/// What to play, against which server, and how hard.
#[derive(Clone, Copy)]
pub struct Plan {
    pub target: SocketAddr,
    pub pairs: u32,
    pub duration: Duration,
    pub rules: Rules,
    /// The most guesses in flight in one pair.
    pub depth: usize,
    /// Guesses a second over all pairs; without it, as many as the server answers.
    pub rate: Option<f64>,
    /// How long after it was due an answer is late.
    pub timeout: Duration,
}
