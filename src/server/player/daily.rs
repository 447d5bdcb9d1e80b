//! A guest's tries at the daily puzzle, which become their account's when they sign in.

use crate::protocol::{Day, Series};
use crate::referee::GuestTry;
use crate::store::Progress;

/// At most one for each series.
#[derive(Default)]
pub struct GuestTries(pub Vec<GuestTry>);

impl GuestTries {
    /// The first try that is played out stays, since it has shown the secret to any later one.
    pub fn keep(&mut self, latest: GuestTry) {
        if self.of(latest.series, latest.day).is_some_and(|kept| kept.end.is_some()) {
            return;
        }
        self.0.retain(|kept| kept.series != latest.series);
        self.0.push(latest);
    }

    pub fn progress(&self, series: Series, day: Day) -> Progress {
        match self.of(series, day).cloned() {
            Some(GuestTry { end: Some((tries, share)), .. }) => {
                Progress::Ended { solved: tries.is_some(), share }
            }
            Some(GuestTry { guesses, .. }) => Progress::Started(guesses),
            None => Progress::New,
        }
    }

    fn of(&self, series: Series, day: Day) -> Option<&GuestTry> {
        self.0.iter().find(|kept| (kept.series, kept.day) == (series, day))
    }
}
