//! The limits on connections that have no flag. `docs/operating.md` lists the main ones.

use std::time::Duration;

use super::throttle::Rate;

/// Connections from one untrusted address, or one IPv6 /64, unless it is configured.
pub const CONNECTIONS_PER_ADDRESS: u32 = 64;
/// Closed or refused connections that are given time to read their last line.
pub const LINGERING: usize = 128;
/// How long each of those is given.
pub const LINGER: Duration = Duration::from_millis(500);
pub const HANDSHAKE: Duration = Duration::from_secs(10);
/// From an SSH client's first line to its shell. On a first visit, a person has to accept the host's
/// key within this time.
pub const SSH_LOGIN: Duration = Duration::from_secs(60);
/// New connections from one untrusted address, for each `CONNECTIONS_PER_ADDRESS` that it may have;
/// and apart from those, its TLS and SSH handshakes.
pub const OPENINGS: Rate = Rate { interval: Duration::from_millis(20), burst: 500 };
/// Silence after which TCP keepalive starts to probe, and the time between its probes.
pub const KEEPALIVE: (Duration, Duration) = (Duration::from_secs(60), Duration::from_secs(10));
/// The most that the system holds for a client that is not trusted and does not read. Left to
/// itself, Linux takes up to 4 MiB for each socket.
pub const SOCKET_UNSENT: u32 = 128 * 1024;
/// A client with this many bytes unsent is not read from.
pub const BACK_PRESSURE: usize = 8 * 1024;
/// A client with this many bytes unsent is dropped.
pub const UNSENT: usize = 64 * 1024;
/// A client that takes nothing of what others cause for this long is dropped.
pub const STALL: Duration = Duration::from_secs(10);
