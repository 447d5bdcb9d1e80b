//! A table's deadlines: the move, a kept seat, and idleness.
//!
//! All are absolute. Only a valid move restarts the clock, so refused lines, chat and dropping the
//! connection gain no time.

use std::pin::Pin;
use std::task::Context;
use std::time::Duration;

use tokio::time::{Instant, Sleep};

use super::{ROLES, Table};
use crate::game::Role;
use crate::protocol::{Bye, Cause, Event};
use crate::server::alarm::poll_until;
use crate::server::connection::Exit;
use crate::server::limits::{IDLE, WARNING};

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

    pub(super) fn restart_clock(&mut self) {
        (self.since, self.warned) = (Instant::now(), false);
    }

    /// Acts on the next deadline if it has passed, and tells whether it had.
    pub(super) fn poll_clock(&mut self, timer: Pin<&mut Sleep>, cx: &mut Context<'_>) -> bool {
        let next = self.next_deadline();
        let Some((_, due)) = next.filter(|&(at, _)| poll_until(timer, at, cx).is_ready()) else {
            return false;
        };
        let mover = if self.awaits_secret() { Role::Setter } else { Role::Guesser };
        match due {
            Due::Warning(left) => {
                self.warned = true;
                self.seat(mover).send(Event::Warning { seconds: left.as_secs().max(1) });
            }
            Due::Timeout => self.end_round(Cause::TimedOut(mover)),
            Due::GraceOver(role) => self.end_round(Cause::Dropped(role)),
            Due::Idle => self.dismiss_all(Exit::Bye(Bye::Idle)),
        }
        true
    }

    fn next_deadline(&self) -> Option<(Instant, Due)> {
        let own = match self.turn_time() {
            Some(time) if self.warned => Some((time, Due::Timeout)),
            Some(time) => {
                let left = WARNING.min(time / 2);
                Some((time - left, Due::Warning(left)))
            }
            None if self.live && !self.is_solo() => None,
            None => Some((IDLE, Due::Idle)),
        };
        let own = own.and_then(|(after, due)| Some((self.since.checked_add(after)?, due)));
        let kept = |role| Some((self.seat_ref(role).kept_until()?, Due::GraceOver(role)));
        ROLES.into_iter().filter_map(kept).chain(own).min_by_key(|&(at, _)| at)
    }
}
