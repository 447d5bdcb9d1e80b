//! The limits on players that have no flag. `docs/operating.md` lists the main ones.

pub mod alarm;
pub mod allowance;
pub mod fair_queue;
pub mod rates;

use std::time::Duration;

use crate::net::throttle::Rate;

const fn minutes(count: u64) -> Duration {
    Duration::from_secs(60 * count)
}

/// Lines that are taken from one client before its actor looks at anything else.
pub const BATCH: usize = 32;

/// Silence outside a round between two people.
pub const IDLE: Duration = minutes(30);
/// A longer clock or grace time is taken as this one, which can be added to any instant.
pub const LONGEST: Duration = minutes(100 * 365 * 24 * 60);
/// A person who has waited this long is told of the computer.
pub const PATIENCE: Duration = Duration::from_secs(5);
pub const CHALLENGE: Duration = minutes(1);

/// Chat lines, challenges and new names at a table, together.
pub const CHAT: Rate = Rate { interval: Duration::from_secs(1), burst: 20 };
/// Challenges to one player from one untrusted address.
pub const CHALLENGES: Rate = Rate { interval: Duration::from_secs(1), burst: 64 };
/// Seats that wait for a dropped player and count as no connection, from one untrusted address for
/// each `CONNECTIONS_PER_ADDRESS` that it may have.
pub const HELD_SEATS: Rate = Rate { interval: Duration::from_secs(1), burst: 256 };
/// The chat lines that a player's report can draw on.
pub const HEARD: usize = 20;
/// The chat lines that a player is told again when they come back.
pub const RECENT_CHAT: usize = 20;
/// Reports from one player, and from one address.
pub const REPORTS: Rate = Rate { interval: minutes(12), burst: 5 };
pub const ALL_REPORTS: Rate = Rate { interval: minutes(2), burst: 30 };
/// How often the database is asked what `tableturn accounts` has done.
pub const OUTSIDE_CHANGES: Duration = Duration::from_secs(1);
pub const MUTES: usize = 100;
pub const REVIEWED_GUESSES: u32 = 100;

/// For one account from one address, trusted or not; and apart from those, for admin mode.
pub const WRONG_PASSWORDS: Rate = Rate { interval: Duration::from_secs(12), burst: 5 };
/// From one address for all accounts, and for one account from all addresses.
pub const ALL_WRONG_PASSWORDS: Rate = Rate { interval: Duration::from_secs(1), burst: 200 };
/// Resume codes from one address.
pub const WRONG_CODES: Rate = Rate { interval: Duration::from_secs(2), burst: 60 };
/// Codes of parties and quizzes from one connection, and from one address.
pub const OWN_WRONG_ROOMS: Rate = Rate { interval: Duration::from_secs(5), burst: 15 };
pub const WRONG_ROOMS: Rate = Rate { interval: Duration::from_secs(2), burst: 200 };
/// New tries at quizzes from one untrusted address, for each `CONNECTIONS_PER_ADDRESS` that it may have.
pub const QUIZ_TRIES: Rate = Rate { interval: Duration::from_secs(10), burst: 500 };
/// The most guesses in a round of a quiz, each of which is stored.
pub const QUIZ_GUESSES: u32 = 1000;
/// New parties and quizzes from one untrusted address.
pub const PARTIES: Rate = Rate { interval: minutes(1), burst: 60 };
/// New accounts from one untrusted address, for each `CONNECTIONS_PER_ADDRESS` that it may have.
pub const REGISTRATIONS: Rate = Rate { interval: Duration::from_secs(36), burst: 100 };
/// What one untrusted address may store, for each connection that it may have: 1 MiB a day.
pub const STORED_BYTES: Rate =
    Rate { interval: Duration::from_nanos(86_400_000_000_000 >> 20), burst: 1 << 20 };
/// The most passwords that are hashed at once.
pub const HASHES: usize = 2;

/// How long a shutdown waits for the goodbyes to be taken.
pub const GOODBYES: Duration = Duration::from_millis(1500);
/// How long it waits for the matches to be saved before that, if they are kept.
pub const SAVING: Duration = Duration::from_secs(20);
/// How long it then lets pending writes run on, and how long it tries to end its lease.
pub const LAST_WRITES: Duration = Duration::from_millis(2500);
pub const LEAVING: Duration = Duration::from_millis(800);
/// How long the players of a saved match are waited for, from when a server takes it up.
pub const COMEBACK: Duration = minutes(5);
/// A match that was saved longer ago ends as soon as it is taken up.
pub const STALE: Duration = minutes(24 * 60);
