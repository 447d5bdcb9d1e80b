//! When a pair's guesses are due.

use std::time::Duration;

use tokio::time::Instant;

use super::Plan;

/// The times of one pair's guesses.
pub struct Schedule {
    start: Instant,
    pace: Pace,
}

enum Pace {
    /// A guess is due whenever there is room for it. The first one after `end` is the last.
    Flat { end: Instant, is_done: bool },
    /// The run's guesses are evenly spaced slots, dealt to the pairs in turn.
    Fixed { rate: f64, next: u64, step: u64, slots: u64 },
}

impl Schedule {
    pub fn new(plan: &Plan, start: Instant, pair: u32) -> Schedule {
        let pace = match plan.rate {
            None => Pace::Flat { end: start + plan.duration, is_done: false },
            Some(rate) => {
                let slots = (rate * plan.duration.as_secs_f64()).round().max(1.0) as u64;
                Pace::Fixed { rate, next: pair.into(), step: plan.pairs.into(), slots }
            }
        };
        Schedule { start, pace }
    }

    /// When the next guess is due, if there is one. Its latency counts from then, even if the
    /// server holds it up.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        match self.pace {
            Pace::Flat { is_done, .. } => (!is_done).then_some(now.max(self.start)),
            Pace::Fixed { rate, next, slots, .. } => {
                (next < slots).then(|| self.start + Duration::from_secs_f64(next as f64 / rate))
            }
        }
    }

    /// Notes that the guess which was due is being sent.
    pub fn advance(&mut self, now: Instant) {
        match &mut self.pace {
            Pace::Flat { end, is_done } => *is_done = now >= *end,
            Pace::Fixed { next, step, .. } => *next += *step,
        }
    }

    /// Whether the last guess has been sent.
    pub fn is_done(&self) -> bool {
        self.due(self.start).is_none()
    }
}

#[cfg(test)]
mod tests {
    use tableturn::game::{Game, Rules};

    use super::*;

    #[test]
    fn a_rate_staggers_the_pairs_and_ignores_how_late_they_are() {
        let plan = Plan {
            targets: &[],
            pairs: 3,
            is_party: false,
            duration: Duration::from_secs(2),
            rules: Rules::new(Game::Word),
            depth: 1,
            rate: Some(4.0),
            timeout: Duration::ZERO,
        };
        let start = Instant::now();
        let late = start + Duration::from_secs(60);
        let times = [0, 1, 2].map(|pair| {
            let (mut schedule, mut times) = (Schedule::new(&plan, start, pair), Vec::new());
            while let Some(due) = schedule.due(late) {
                times.push((due - start).as_millis());
                schedule.advance(late);
            }
            times
        });
        assert_eq!(times, [vec![0, 750, 1500], vec![250, 1000, 1750], vec![500, 1250]]);
    }
}
