//! Limits on how often something may happen. They run on tokio's clock, which tests can pause.

use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

/// One an `interval` in the long run, and up to `burst` at once.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub interval: Duration,
    pub burst: u32,
}

/// One client's use of a [`Rate`]: the time at which all that it has done would be paid off.
#[derive(Debug)]
pub struct Throttle(Instant);

impl Throttle {
    pub fn new() -> Self {
        Throttle(Instant::now())
    }

    /// How long the client must wait before the next one, if at all.
    pub fn wait(&self, rate: Rate) -> Option<Duration> {
        let debt = self.0.saturating_duration_since(Instant::now());
        debt.checked_sub(rate.interval * (rate.burst - 1)).filter(|wait| !wait.is_zero())
    }

    pub fn spend(&mut self, rate: Rate) {
        self.0 = self.0.max(Instant::now()) + rate.interval;
    }
}

/// Counts what each address has done within a sliding window, across its connections.
#[derive(Debug)]
pub struct Tally {
    limit: usize,
    window: Duration,
    state: Mutex<Marks>,
}

#[derive(Debug)]
struct Marks {
    by_address: HashMap<IpAddr, VecDeque<Instant>>,
    swept: Instant,
}

impl Tally {
    pub fn new((limit, window): (usize, Duration)) -> Self {
        let marks = Marks { by_address: HashMap::new(), swept: Instant::now() };
        Tally { limit, window, state: Mutex::new(marks) }
    }

    /// Lets an address through if it is under the limit, and counts that against it if `mark`.
    /// Otherwise gives the time until it is under the limit again.
    pub fn pass(&self, address: IpAddr, mark: bool) -> Result<(), Duration> {
        let (now, mut state) = (Instant::now(), self.state.lock());
        let counts = |at: &Instant| now - *at < self.window;
        if !counts(&state.swept) {
            state.by_address.retain(|_, marks| marks.back().is_some_and(counts));
            state.swept = now;
        }
        let marks = state.by_address.entry(address).or_default();
        marks.retain(counts);
        match marks.front() {
            Some(oldest) if marks.len() >= self.limit => return Err(self.window - (now - *oldest)),
            _ if mark => marks.push_back(now),
            _ => {}
        }
        Ok(())
    }
}
