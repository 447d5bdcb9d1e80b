//! One timer for an actor whose next deadline moves with every line.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Poll, ready};

use tokio::task::unconstrained;
use tokio::time::{Instant, Sleep, sleep};

use crate::server::limits::IDLE;

pub struct Alarm {
    timer: Pin<Box<Sleep>>,
    /// The timer has this task's waker, so there is no need to poll it until it fires.
    armed: bool,
}

impl Alarm {
    pub fn new() -> Self {
        Alarm { timer: Box::pin(sleep(IDLE)), armed: false }
    }

    /// Waits for the deadline, or with `None` for ever. Cancel-safe, within one task.
    ///
    /// A deadline that has only moved later costs nothing: the timer is left to fire early, once,
    /// and is set anew then.
    pub fn until(&mut self, deadline: Option<Instant>) -> impl Future<Output = ()> {
        poll_fn(move |cx| {
            let Some(deadline) = deadline else { return Poll::Pending };
            if deadline < self.timer.deadline() {
                self.timer.as_mut().reset(deadline);
            } else if self.armed && !self.timer.is_elapsed() {
                return Poll::Pending;
            }
            self.armed = true;
            loop {
                // A flood of lines that uses up the task's budget must not hold the clock up.
                ready!(Pin::new(&mut unconstrained(self.timer.as_mut())).poll(cx));
                if self.timer.deadline() == deadline {
                    return Poll::Ready(());
                }
                self.timer.as_mut().reset(deadline);
            }
        })
    }
}
