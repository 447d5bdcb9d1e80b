//! The one limit on how often something may happen. It runs on tokio's clock, which tests can pause.

use std::collections::BTreeMap;
use std::time::Duration;

use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};
use prometheus_client::metrics::counter::Counter;
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

/// The most keys that one [`Throttles`] remembers, so that many addresses cannot fill the memory.
const MAX_KEYS: usize = 16_384;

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
/// It is serialised as its debt, since no other machine has this clock.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Duration", into = "Duration")]
pub struct Throttle(Option<Instant>);

impl From<Duration> for Throttle {
    fn from(debt: Duration) -> Throttle {
        Throttle(Instant::now().checked_add(debt))
    }
}

impl From<Throttle> for Duration {
    fn from(throttle: Throttle) -> Duration {
        throttle.debt()
    }
}

impl Throttle {
    /// How long the client must wait before the next one, if at all.
    pub fn wait(&self, rate: Rate) -> Option<Duration> {
        let debt = self.0?.saturating_duration_since(Instant::now());
        debt.checked_sub(rate.interval * (rate.burst - 1)).filter(|wait| !wait.is_zero())
    }

    pub fn spend(&mut self, rate: Rate) {
        self.spend_many(rate, 1);
    }

    pub fn spend_many(&mut self, rate: Rate, count: u32) {
        let now = Instant::now();
        self.0 = Some(self.0.map_or(now, |paid_off| paid_off.max(now)) + rate.interval * count);
    }

    /// The time until all is paid off.
    pub fn debt(&self) -> Duration {
        self.0.map_or(Duration::ZERO, |at| at.saturating_duration_since(Instant::now()))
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
    pub rate: Rate,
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
        let mut by_key = self.with_room();
        let passed = match counts {
            true => by_key.entry(key).or_default().pass(self.rate),
            false => by_key.get(&key).and_then(|own| own.wait(self.rate)).map_or(Ok(()), Err),
        };
        passed.inspect_err(|_| _ = self.refusals.inc())
    }

    /// Counts `count` against `key`, if that leaves `reserve` of its burst.
    pub fn take(&self, key: K, count: u32, reserve: u32) -> bool {
        let (Rate { interval, burst }, mut by_key) = (self.rate, self.with_room());
        let throttle = by_key.entry(key).or_default();
        let fits = throttle.debt() + interval * count <= interval * (burst - reserve);
        if fits {
            throttle.spend_many(self.rate, count);
        } else {
            self.refusals.inc();
        }
        fits
    }

    /// Counts `count` against `key`, even past its limit. It owes two bursts at most, so that it is
    /// never shut out for longer than it takes to pay one off.
    pub fn spend(&self, key: K, count: u32) {
        let mut by_key = self.with_room();
        let throttle = by_key.entry(key).or_default();
        let debt = throttle.debt() + self.rate.interval * count;
        *throttle = Throttle::from(debt.min(2 * self.rate.interval * self.rate.burst));
    }

    /// Counts one against `key`, and gives the time until its turn, if it is past the limit.
    pub fn book(&self, key: K) -> Option<Duration> {
        let mut by_key = self.with_room();
        let throttle = by_key.entry(key).or_default();
        let wait = throttle.wait(self.rate);
        throttle.spend(self.rate);
        wait.inspect(|_| _ = self.refusals.inc())
    }

    /// The table, with room for one more key. A full one forgets the half that owes the least, so
    /// whoever has done the most stays limited.
    pub fn with_room(&self) -> MappedMutexGuard<'_, BTreeMap<K, Throttle>> {
        MutexGuard::map(self.by_key.lock(), |(by_key, swept)| {
            let now = Instant::now();
            if now - *swept >= self.rate.interval * self.rate.burst {
                by_key.retain(|_, throttle| throttle.0 > Some(now));
                *swept = now;
            }
            if by_key.len() >= MAX_KEYS {
                let mut times: Vec<_> = by_key.values().map(|throttle| throttle.0).collect();
                let median = *times.select_nth_unstable(MAX_KEYS / 2).1;
                by_key.retain(|_, throttle| throttle.0 > median);
            }
            by_key
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn the_table_is_bounded_and_keeps_whoever_owes_the_most() {
        let rate = Rate { interval: Duration::from_secs(60), burst: 5 };
        let throttles = Throttles::new(rate, Counter::default());
        throttles.spend(0, 5);
        for key in 1..3 * MAX_KEYS {
            throttles.pass(key, true).unwrap();
        }
        assert!(throttles.by_key.lock().0.len() <= MAX_KEYS);
        assert!(throttles.pass(0, true).is_err());
    }
}
