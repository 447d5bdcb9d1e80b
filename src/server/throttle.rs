//! The one limit on how often something may happen. It runs on tokio's clock, which tests can pause.

use std::collections::BTreeMap;
use std::time::Duration;

use parking_lot::Mutex;
use prometheus_client::metrics::counter::Counter;
use tokio::time::Instant;

/// One an `interval` in the long run, and up to `burst` at once.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub interval: Duration,
    pub burst: u32,
}

impl Rate {
    pub fn times(self, factor: u32) -> Rate {
        Rate { interval: self.interval / factor, burst: self.burst.saturating_mul(factor) }
    }
}

/// One client's use of a [`Rate`]: the time at which all that it has done would be paid off.
#[derive(Debug, Default)]
pub struct Throttle(Option<Instant>);

impl Throttle {
    /// How long the client must wait before the next one, if at all.
    pub fn wait(&self, rate: Rate) -> Option<Duration> {
        let debt = self.0?.saturating_duration_since(Instant::now());
        debt.checked_sub(rate.interval * (rate.burst - 1)).filter(|wait| !wait.is_zero())
    }

    pub fn spend(&mut self, rate: Rate) {
        let now = Instant::now();
        self.0 = Some(self.0.map_or(now, |paid_off| paid_off.max(now)) + rate.interval);
    }

    /// The time until all is paid off.
    pub fn debt(&self) -> Duration {
        self.0.map_or(Duration::ZERO, |at| at.saturating_duration_since(Instant::now()))
    }

    pub fn owing(debt: Duration) -> Throttle {
        Throttle(Instant::now().checked_add(debt))
    }

    /// Counts one, or else gives the time to wait.
    pub fn pass(&mut self, rate: Rate) -> Result<(), Duration> {
        self.wait(rate).map_or(Ok(()), Err)?;
        self.spend(rate);
        Ok(())
    }
}

/// A throttle for each address or name, across connections. Those that are paid off are forgotten.
pub struct Throttles<K> {
    rate: Rate,
    refusals: Counter,
    by_key: Mutex<(BTreeMap<K, Throttle>, Instant)>,
}

impl<K: Ord> Throttles<K> {
    pub fn new(rate: Rate, refusals: Counter) -> Self {
        Throttles { rate, refusals, by_key: Mutex::new((BTreeMap::new(), Instant::now())) }
    }

    /// Lets `key` through if it is under the limit, and `counts` that against it. Otherwise gives
    /// the time to wait.
    pub fn pass(&self, key: K, counts: bool) -> Result<(), Duration> {
        let (now, (by_key, swept)) = (Instant::now(), &mut *self.by_key.lock());
        if now - *swept >= self.rate.interval * self.rate.burst {
            by_key.retain(|_, throttle| throttle.0 > Some(now));
            *swept = now;
        }
        let passed = match counts {
            true => by_key.entry(key).or_default().pass(self.rate),
            false => by_key.get(&key).and_then(|own| own.wait(self.rate)).map_or(Ok(()), Err),
        };
        passed.inspect_err(|_| _ = self.refusals.inc())
    }

    /// Takes back one that was counted.
    #[cfg(feature = "cluster")]
    pub fn refund(&self, key: &K) {
        if let Some(Throttle(paid_off)) = self.by_key.lock().0.get_mut(key) {
            *paid_off = paid_off.and_then(|at| at.checked_sub(self.rate.interval));
        }
    }
}
