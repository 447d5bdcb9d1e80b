//! The limit on lines a second. Lines past it are read later, not lost.

use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::time::{Sleep, sleep};

use crate::server::throttle::{Rate, Throttle};

/// A burst may hold this many seconds' worth of lines.
const BURST_SECONDS: u32 = 4;

pub struct Meter {
    rate: Rate,
    throttle: Throttle,
    pause: Option<Pin<Box<Sleep>>>,
}

impl Meter {
    /// `None` if `per_second` is zero, which is no limit.
    pub fn new(per_second: u32) -> Option<Box<Meter>> {
        let interval = Duration::from_secs(1).checked_div(per_second)?;
        let rate = Rate { interval, burst: per_second.saturating_mul(BURST_SECONDS) };
        Some(Box::new(Meter { rate, throttle: Throttle::new(), pause: None }))
    }

    pub fn poll_allowed(&mut self, cx: &mut Context<'_>) -> Poll<()> {
        if let Some(pause) = &mut self.pause {
            ready!(pause.as_mut().poll(cx));
            self.pause = None;
        }
        Poll::Ready(())
    }

    pub fn count_line(&mut self) {
        self.throttle.spend(self.rate);
        self.pause = self.throttle.wait(self.rate).map(|wait| Box::pin(sleep(wait)));
    }
}
