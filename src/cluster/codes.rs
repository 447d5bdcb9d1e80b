//! Looking for a code at other nodes is a try at it, and is limited as it is at one node.

use std::time::Duration;

use super::lookup::retry;
use super::members::NodeId;
use crate::locale::t;
use crate::net::Origin;
use crate::net::throttle::{Throttle, Throttles};
use crate::protocol::{Code, Error};

pub enum Tried {
    At(Option<NodeId>),
    /// The address has no tries left, for this long.
    Throttled(Duration),
}

/// A miss counts during the retries, or many tries at once would all pass for one. After them, the
/// command's own handler counts it.
pub async fn try_code<F>(
    tries: &Throttles<Origin>,
    origin: Origin,
    look: impl Fn() -> F,
) -> Result<Tried, Error>
where
    F: Future<Output = Result<Option<NodeId>, Error>>,
{
    if let Err(wait) = tries.pass(origin, false) {
        return Ok(Tried::Throttled(wait));
    }
    let mut host = look().await?;
    if let Err(wait) = tries.pass(origin, host.is_none()) {
        return Ok(Tried::Throttled(wait));
    }
    if host.is_none() {
        let retried = retry(look).await;
        if let Some(throttle) = tries.with_room().get_mut(&origin) {
            *throttle = Throttle::from(throttle.debt().saturating_sub(tries.rate.interval));
        }
        host = retried?;
    }
    Ok(Tried::At(host))
}

pub fn too_many(wait: Duration) -> Error {
    Code::SlowDown.because(t!("too-many-codes-from-address", wait))
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use tokio::task::yield_now;

    use super::*;
    use crate::net::throttle::Rate;

    #[tokio::test(start_paused = true)]
    async fn tries_made_at_once_learn_no_more_than_tries_made_in_turn() {
        let rate = Rate { interval: Duration::from_secs(60), burst: 2 };
        let (tries, origin) = (Throttles::new(rate, Default::default()), [192, 0, 2, 1].into());
        let attempt = async |host| {
            let look = || async move {
                yield_now().await;
                Ok(host)
            };
            matches!(try_code(&tries, origin, look).await, Ok(Tried::At(_)))
        };
        assert_eq!(join_all([None, None, Some(1)].map(attempt)).await, [true, true, false]);
        // Counting them for good is left to the handler.
        assert!(attempt(Some(1)).await);
    }
}
