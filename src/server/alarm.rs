//! One timer for an actor whose next deadline moves with every line.

use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::task::unconstrained;
use tokio::time::{Instant, Sleep, sleep};

use super::limits::IDLE;

pub struct Alarm(Pin<Box<Sleep>>);

impl Alarm {
    pub fn new() -> Self {
        Alarm(Box::pin(sleep(IDLE)))
    }

    /// Ready once `deadline` has passed.
    ///
    /// A deadline that has only moved later costs nothing: the timer is left to fire early, once,
    /// and is set anew then.
    pub fn poll_until(&mut self, deadline: Instant, cx: &mut Context<'_>) -> Poll<()> {
        let mut timer = self.0.as_mut();
        if deadline < timer.deadline() {
            timer.as_mut().reset(deadline);
        }
        loop {
            // A flood of lines that uses up the task's budget must not hold the clock up.
            ready!(Pin::new(&mut unconstrained(timer.as_mut())).poll(cx));
            if timer.deadline() == deadline {
                return Poll::Ready(());
            }
            timer.as_mut().reset(deadline);
        }
    }
}
