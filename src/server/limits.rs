//! The limits that have no flag. `docs/operating.md` lists them for whoever runs the server.

use std::time::Duration;

use super::throttle::Rate;

const fn minutes(count: u64) -> Duration {
    Duration::from_secs(60 * count)
}

/// Connections from one untrusted address, or one IPv6 /64.
pub const CONNECTIONS_PER_ADDRESS: u32 = 64;
/// Closed or refused connections that are given time to read their last line.
pub const LINGERING: usize = 128;
/// How long each of those is given.
pub const LINGER: Duration = Duration::from_millis(500);
pub const HANDSHAKE: Duration = Duration::from_secs(10);
/// Silence after which TCP keepalive starts to probe, and the time between its probes.
pub const KEEPALIVE: (Duration, Duration) = (minutes(1), Duration::from_secs(10));

/// A client with this many bytes unsent is not read from.
pub const BACK_PRESSURE: usize = 8 * 1024;
/// A client with this many bytes unsent is dropped.
pub const UNSENT: usize = 64 * 1024;
/// A client that takes nothing of what others cause for this long is dropped.
pub const STALL: Duration = Duration::from_secs(10);
/// Notices beyond this many bytes interrupt a hidden prompt instead of waiting for it.
pub const HELD: usize = 4 * 1024;
/// Lines that are taken from one client before all replies are sent.
pub const BATCH: usize = 32;

/// Silence outside a round between two people.
pub const IDLE: Duration = minutes(30);
/// The warning comes this long before a move's time is up, or halfway if that is later.
pub const WARNING: Duration = Duration::from_secs(30);
/// A person who has waited this long is told of the computer.
pub const PATIENCE: Duration = Duration::from_secs(5);
pub const CHALLENGE: Duration = minutes(1);

/// Chat lines and challenges, together.
pub const CHAT: Rate = Rate { interval: Duration::from_secs(1), burst: 20 };
pub const MUTES: usize = 100;
pub const REVIEWED_GUESSES: usize = 100;

/// Wrong passwords from one address, trusted or not.
pub const WRONG_PASSWORDS: (usize, Duration) = (5, minutes(1));
/// New accounts from one untrusted address.
pub const REGISTRATIONS: (usize, Duration) = (20, minutes(60));

/// How long a shutdown waits for the goodbyes to be taken.
pub const GOODBYES: Duration = Duration::from_millis(1500);
