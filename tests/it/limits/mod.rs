//! The server under bad input, load and faults. Time is paused: a `sleep` here only moves the clock.

mod addresses;
mod admission;
mod clocks;
mod faults;
mod input;
mod readers;

use std::time::Duration;

use tokio::io::DuplexStream;
use tokio::time::Instant;

use crate::support::{Host, LOOPBACK};

/// A connection through memory, for a test that deals in bytes.
fn raw(host: &Host, buffer: usize) -> DuplexStream {
    let (ours, theirs) = tokio::io::duplex(buffer);
    host.server.attach(theirs, LOOPBACK);
    ours
}

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn seconds_since(start: Instant) -> u64 {
    start.elapsed().as_secs()
}
