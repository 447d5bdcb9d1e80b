//! The time that a line waits for its answer, for a sample of the lines.

use std::num::NonZeroU32;
use std::sync::LazyLock;
use std::time::Instant;

use prometheus_client::metrics::histogram::Histogram;

/// One line in so many is timed. Timing them all would add to the cost of every guess.
const ONE_IN: u32 = 16;

/// Every connection has one, so it holds its start in four bytes: as microseconds that wrap around
/// after an hour, which is longer than any answer takes.
#[derive(Default)]
pub struct Stopwatch(Option<NonZeroU32>);

impl Stopwatch {
    /// A line has been read. Lines are chosen at random, so that no rhythm of a client's is missed.
    #[inline]
    pub fn start(&mut self) {
        self.0 = if rand::random_ratio(1, ONE_IN) { NonZeroU32::new(micros()) } else { None };
    }

    /// Its answer is ready.
    #[inline]
    pub fn stop(&mut self, times: &Histogram) {
        if let Some(start) = self.0.take() {
            times.observe(f64::from(micros().wrapping_sub(start.get())) / 1e6);
        }
    }
}

fn micros() -> u32 {
    static FIRST: LazyLock<Instant> = LazyLock::new(Instant::now);
    FIRST.elapsed().as_micros() as u32
}
