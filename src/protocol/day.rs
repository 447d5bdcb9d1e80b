//! Days, and the time zone in which they turn.

use std::fmt;
use std::str::FromStr;
use std::time::{Instant, SystemTime};

use jiff::civil::{Date, date};
use jiff::{Span, Timestamp, tz};

use crate::locale::{literals, t};

const FIRST: Date = date(1970, 1, 1);

/// A day of the calendar, counted from 1970. It displays as `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    pub fn parse(text: &str) -> Option<Day> {
        Day::of(Date::strptime("%Y-%m-%d", text).ok()?)
    }

    fn of(date: Date) -> Option<Day> {
        Some(Day((date - FIRST).get_days().try_into().ok()?))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        FIRST.saturating_add(Span::new().try_days(self.0).unwrap_or_default()).fmt(f)
    }
}

literals!(Day);

/// The time zone in which the server's day turns. It is parsed from a name such as `Europe/Paris`.
#[derive(Clone, Debug)]
pub struct TimeZone(tz::TimeZone);

impl TimeZone {
    /// Coordinated Universal Time.
    pub const UTC: TimeZone = TimeZone(tz::TimeZone::UTC);

    /// The day, and the seconds that are left of it.
    pub(crate) fn today(&self) -> (Day, u64) {
        self.day_at(unix_now())
    }

    /// The day of a moment in Unix seconds, and the seconds that are left of it.
    pub(crate) fn day_at(&self, moment: i64) -> (Day, u64) {
        let time =
            Timestamp::from_second(moment).unwrap_or_default().to_zoned_datetime(self.0.clone());
        let next = time.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
        let left = next.map_or(0, |next| next.timestamp().as_second() - moment);
        (Day::of(time.date()).unwrap_or(Day(0)), left.unsigned_abs())
    }
}

impl FromStr for TimeZone {
    type Err = String;

    fn from_str(name: &str) -> Result<TimeZone, String> {
        // This one needs no database of zones, which takes time to list.
        if name.eq_ignore_ascii_case("utc") {
            return Ok(TimeZone::UTC);
        }
        tz::TimeZone::get(name).map(TimeZone).map_err(|_| t!("unknown-timezone", name).to_string())
    }
}

/// The time in Unix seconds.
pub fn unix_now() -> i64 {
    // This is zero, unless a test has paused the runtime's clock and moved it on.
    let ahead = tokio::time::Instant::now().into_std().saturating_duration_since(Instant::now());
    (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + ahead).as_secs() as i64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_turns_at_the_zones_midnight_also_when_the_clocks_change() {
        let paris = TimeZone(tz::TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap());
        let at = |zone: &TimeZone, time: &str| {
            let (day, left) = zone.day_at(time.parse::<Timestamp>().unwrap().as_second());
            (day.to_string(), left / 3600)
        };
        assert_eq!(at(&TimeZone::UTC, "2027-03-27T23:00:00Z"), ("2027-03-27".to_owned(), 1));
        assert_eq!(at(&paris, "2027-03-27T23:00:00Z"), ("2027-03-28".to_owned(), 23));
        assert_eq!(Day::parse("2024-02-29"), Some(Day(19_782)));
        assert_eq!(["2027-02-29", "1969-12-31", "today"].map(Day::parse), [None; 3]);
    }
}
