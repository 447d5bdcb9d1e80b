//! Whether this process has stood still, as a paused virtual machine does.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use tokio::time::Instant;

use super::members::{HEARTBEAT, LEASE};

/// A process that has not run for this long may have lost its lease.
const FROZEN: Duration = LEASE.saturating_sub(HEARTBEAT).saturating_sub(HEARTBEAT);

/// When this process was last seen to run. Every table asks before it acts, so there is no lock.
pub struct Pulse {
    start: Instant,
    last_millis: AtomicU64,
}

impl Pulse {
    pub fn new() -> Pulse {
        Pulse { start: Instant::now(), last_millis: 0.into() }
    }

    pub fn was_frozen(&self, now: Instant) -> bool {
        now - self.start > Duration::from_millis(self.last_millis.load(Relaxed)) + FROZEN
    }

    pub fn beat(&self, now: Instant) {
        self.last_millis.store((now - self.start).as_millis() as u64, Relaxed);
    }
}
