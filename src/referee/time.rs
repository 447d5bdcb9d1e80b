//! Time as a match knows it.

use std::ops::Add;
use std::time::Duration;

/// A moment, counted from the opening of the match. Unlike an `Instant` it cannot overflow, and
/// means the same in another process.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time {
    nanos: u64,
}

impl Time {
    pub const OPENING: Time = Time { nanos: 0 };
    pub const NEVER: Time = Time { nanos: u64::MAX };

    pub fn from_nanos(nanos: u64) -> Time {
        Time { nanos }
    }

    pub fn nanos(self) -> u64 {
        self.nanos
    }

    /// Zero if `earlier` is not.
    pub fn since(self, earlier: Time) -> Duration {
        Duration::from_nanos(self.nanos.saturating_sub(earlier.nanos))
    }
}

impl Add<Duration> for Time {
    type Output = Time;

    fn add(self, span: Duration) -> Time {
        Time { nanos: self.nanos.saturating_add(span.as_nanos().try_into().unwrap_or(u64::MAX)) }
    }
}

/// Only a valid move restarts it, so refused lines, chat and dropping the connection gain no time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// When the current move began; where moves are not timed, when the last line came.
    pub since: Time,
    pub warned: bool,
}
