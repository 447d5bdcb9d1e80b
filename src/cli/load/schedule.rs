//! When a pair's guesses are due.

use std::time::Duration;

use tableturn::game::Turn;
use tokio::time::Instant;

use super::Plan;

/// How long after the end of a run its last guesses may still be sent, if they are behind. A pause of
/// the tool's own would otherwise count as a rate that was not reached.
const CATCHING_UP: Duration = Duration::from_millis(100);

/// The times of one pair's guesses.
pub struct Schedule {
    start: Instant,
    /// The first guess after this is the last, however many are left.
    end: Instant,
    is_over: bool,
    pace: Pace,
}

/// A guess that awaits its answer. Its latency counts from when it was due, and whether it is late
/// from when it was sent, so that a rate which is out of reach is no error.
pub struct InFlight {
    pub turn: Turn,
    pub due: Instant,
    pub sent: Instant,
}

enum Pace {
    /// A guess is due whenever there is room for it.
    Flat,
    /// The run's guesses are evenly spaced slots, dealt to the pairs in turn.
    Fixed { rate: f64, next: u64, step: u64, slots: u64 },
}

impl Schedule {
    pub fn new(plan: &Plan, start: Instant, pair: u32) -> Schedule {
        let (pace, end) = match plan.rate.zip(plan.slots()) {
            None => (Pace::Flat, start + plan.duration),
            Some((rate, slots)) => {
                let pace = Pace::Fixed { rate, next: pair.into(), step: plan.pairs.into(), slots };
                (pace, start + plan.duration + CATCHING_UP)
            }
        };
        Schedule { start, end, is_over: false, pace }
    }

    /// When the next guess is due, if there is one. Its latency counts from then, even if the
    /// server holds it up.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        match self.pace {
            _ if self.is_over => None,
            Pace::Flat => Some(now.max(self.start)),
            Pace::Fixed { rate, next, slots, .. } => {
                (next < slots).then(|| self.start + Duration::from_secs_f64(next as f64 / rate))
            }
        }
    }

    /// Notes that the guess which was due is being sent.
    pub fn advance(&mut self, now: Instant) {
        self.is_over = now >= self.end;
        if let Pace::Fixed { next, step, .. } = &mut self.pace {
            *next += *step;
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
    fn a_rate_staggers_the_pairs_and_ignores_how_late_they_are_until_its_end() {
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
        let late = start + Duration::from_secs(2);
        let times = [0, 1, 2].map(|pair| {
            let (mut schedule, mut times) = (Schedule::new(&plan, start, pair), Vec::new());
            while let Some(due) = schedule.due(late) {
                times.push((due - start).as_millis());
                schedule.advance(late);
            }
            times
        });
        assert_eq!(times, [vec![0, 750, 1500], vec![250, 1000, 1750], vec![500, 1250]]);

        let mut behind = Schedule::new(&plan, start, 0);
        behind.advance(start + Duration::from_secs(3));
        assert!(behind.is_done());
    }
}
