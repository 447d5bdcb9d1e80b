//! The limit on links whose caller has not proved itself yet.
//!
//! Anyone can open one and say nothing. So when there are too many, a slow one makes way.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;

use crate::net::Origin;

const MAX_OPEN: usize = 256;
/// None is evicted sooner, so that a burst of real links only queues.
const MIN_AGE: Duration = Duration::from_millis(500);

pub struct Handshakes {
    permits: Arc<Semaphore>,
    /// The oldest first.
    open: Vec<Open>,
}

struct Open {
    origin: Origin,
    began: Instant,
    over: CancellationToken,
}

/// The right to one handshake. Dropping it lets the next in.
pub struct Handshake {
    _permit: Option<OwnedSemaphorePermit>,
    over: CancellationToken,
}

impl Handshakes {
    pub fn new() -> Handshakes {
        Handshakes { permits: Arc::new(Semaphore::new(MAX_OPEN)), open: Vec::new() }
    }

    pub async fn begin(&mut self, origin: Origin) -> Handshake {
        self.open.retain(|open| !open.over.is_cancelled());
        let acquire = || Arc::clone(&self.permits).acquire_owned();
        let permit = tokio::select! {
            biased;
            permit = acquire() => permit,
            () = self.evict() => acquire().await,
        };
        let over = CancellationToken::new();
        self.open.push(Open { origin, began: Instant::now(), over: over.clone() });
        Handshake { _permit: permit.ok(), over }
    }

    /// Ends the oldest from the address that has the most.
    async fn evict(&self) {
        let mut counts = BTreeMap::<Origin, usize>::new();
        for open in &self.open {
            *counts.entry(open.origin).or_default() += 1;
        }
        if let Some(oldest) = self.open.iter().min_by_key(|open| Reverse(counts[&open.origin])) {
            sleep_until(oldest.began + MIN_AGE).await;
            oldest.over.cancel();
        }
    }
}

impl Handshake {
    /// `None` if it had to make way.
    pub async fn run<T>(self, work: impl Future<Output = T>) -> Option<T> {
        self.over.run_until_cancelled(work).await
    }
}

impl Drop for Handshake {
    fn drop(&mut self) {
        self.over.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn silent_callers_make_way_and_evict_no_other_address() {
        let (mut handshakes, start) = (Handshakes::new(), Instant::now());
        let slow_node = handshakes.begin([192, 0, 2, 1].into()).await;
        let flood = async {
            for _ in 0..MAX_OPEN + 10 {
                let silent = handshakes.begin([192, 0, 2, 2].into()).await;
                tokio::spawn(silent.run(std::future::pending::<()>()));
            }
        };
        tokio::time::timeout(MIN_AGE * 2, flood).await.unwrap();
        assert_eq!(start.elapsed(), MIN_AGE);
        assert!(!slow_node.over.is_cancelled());
    }
}
