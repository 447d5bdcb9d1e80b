//! A table's deadlines: the move, a kept seat, and idleness.
//!
//! All are absolute. Only a valid move restarts the clock, so refused lines, chat and dropping the
//! connection gain no time.

use std::task::Context;
use std::time::Duration;

use tokio::time::Instant;

use super::{ROLES, Table};
use crate::game::Role;
use crate::protocol::{Bye, Cause, Event};
use crate::server::alarm::Alarm;
use crate::server::connection::Exit;
use crate::server::limits::{IDLE, WARNING};

pub struct Clock {
    /// When the current move began; where moves are not timed, when the last line came. `None`
    /// is just now: the time is read once for a batch of lines.
    since: Option<Instant>,
    warned: bool,
    alarm: Alarm,
}

impl Clock {
    pub fn new() -> Self {
        Clock { since: None, warned: false, alarm: Alarm::new() }
    }

    pub fn elapsed(&self) -> Duration {
        self.since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    pub fn restart(&mut self) {
        (self.since, self.warned) = (None, false);
    }
}

#[derive(Clone, Copy)]
enum Due {
    Warning(Duration),
    Timeout,
    GraceOver(Role),
    Idle,
}

impl Table {
    /// The time for a move, while there is a clock.
    pub(super) fn turn_time(&self) -> Option<Duration> {
        let time = self.lobby.shared.config.turn_time;
        (self.live && !self.is_solo() && !time.is_zero()).then_some(time)
    }

    /// Acts on the next deadline if it has passed, and tells whether it had.
    pub(super) fn poll_clock(&mut self, cx: &mut Context<'_>) -> bool {
        let since = *self.clock.since.get_or_insert_with(Instant::now);
        let next = self.next_deadline(since);
        let Some((_, due)) = next.filter(|&(at, _)| self.clock.alarm.poll_until(at, cx).is_ready())
        else {
            return false;
        };
        let mover = if self.awaits_secret() { Role::Setter } else { Role::Guesser };
        match due {
            Due::Warning(left) => {
                self.clock.warned = true;
                self.seat(mover).send(Event::Warning { seconds: left.as_secs().max(1) });
            }
            Due::Timeout => self.end_round(Cause::TimedOut(mover)),
            Due::GraceOver(role) => self.end_round(Cause::Dropped(role)),
            Due::Idle => self.dismiss_all(Exit::Bye(Bye::Idle)),
        }
        true
    }

    fn next_deadline(&self, since: Instant) -> Option<(Instant, Due)> {
        let own = match self.turn_time() {
            Some(time) if self.clock.warned => Some((time, Due::Timeout)),
            Some(time) => {
                let left = WARNING.min(time / 2);
                Some((time - left, Due::Warning(left)))
            }
            None if self.live && !self.is_solo() => None,
            None => Some((IDLE, Due::Idle)),
        };
        let own = own.and_then(|(after, due)| Some((since.checked_add(after)?, due)));
        let kept = |role| Some((self.seat_ref(role).kept_until()?, Due::GraceOver(role)));
        ROLES.into_iter().filter_map(kept).chain(own).min_by_key(|&(at, _)| at)
    }
}
