//! Which day it is.

use std::time::{Instant, SystemTime};

use crate::protocol::Day;

/// The UTC day, and the seconds that are left of it.
pub(crate) fn today() -> (Day, u64) {
    // Nothing, unless a test has paused the runtime's clock and moved it on.
    let ahead = tokio::time::Instant::now().into_std().saturating_duration_since(Instant::now());
    let now = (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + ahead).as_secs();
    (Day((now / Day::SECONDS) as u32), Day::SECONDS - now % Day::SECONDS)
}
