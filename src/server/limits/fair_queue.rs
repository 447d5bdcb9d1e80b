//! Slow work takes turns by address, so that whoever asks for a lot delays mostly themselves.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;
use prometheus_client::metrics::histogram::Histogram;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::Instant;

use crate::locale::t;
use crate::protocol::{Code, Error};

/// One kind of slow work, of which a fixed number of jobs run at once.
///
/// A job waits in its address's own line first, which lets only that number through to the common
/// line. A newcomer therefore waits for one job of each other address, however many they have.
#[derive(Clone)]
pub struct FairQueue(Arc<Lines>);

struct Lines {
    at_once: usize,
    waits: Histogram,
    common: Arc<Semaphore>,
    by_address: Mutex<HashMap<IpAddr, Line>>,
}

struct Line {
    front: Arc<Semaphore>,
    jobs: usize,
}

/// A place in line, and then the right to work. Dropping it lets the next job in.
pub struct Turn {
    lines: Arc<Lines>,
    address: IpAddr,
    /// The common one goes first, so that the address's next job finds others ahead of it.
    permits: [Option<OwnedSemaphorePermit>; 2],
}

impl FairQueue {
    pub fn new(at_once: usize, waits: Histogram) -> FairQueue {
        let common = Arc::new(Semaphore::new(at_once));
        FairQueue(Arc::new(Lines { at_once, waits, common, by_address: Mutex::default() }))
    }

    pub async fn take(&self, address: IpAddr) -> Turn {
        let (front, joined) = (self.0.join(address), Instant::now());
        let mut turn = Turn { lines: Arc::clone(&self.0), address, permits: [None, None] };
        turn.permits[1] = front.acquire_owned().await.ok();
        turn.permits[0] = Arc::clone(&self.0.common).acquire_owned().await.ok();
        self.0.waits.observe(joined.elapsed().as_secs_f64());
        turn
    }

    /// Runs a job in its turn. Once begun, it goes on and keeps the turn even if whoever asked has
    /// gone, so dropping a connection buys no extra work.
    pub async fn run<T: Send + 'static>(
        &self,
        address: IpAddr,
        job: impl Future<Output = Result<T, Error>> + Send + 'static,
    ) -> Result<T, Error> {
        let turn = self.take(address).await;
        let done = tokio::spawn(async move { (job.await, turn).0 }).await;
        done.map_err(|_| Code::Storage.because(t!("job-failed")))?
    }

    /// The same for a search, which runs off the runtime's threads.
    pub async fn compute<T: Send + 'static>(
        &self,
        address: IpAddr,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        let turn = self.take(address).await;
        let done = tokio::task::spawn_blocking(move || (search(), turn).0).await;
        done.map_err(|_| Code::Unsupported.because(t!("search-failed")))
    }
}

impl Lines {
    fn join(&self, address: IpAddr) -> Arc<Semaphore> {
        let mut by_address = self.by_address.lock();
        let new = || Line { front: Arc::new(Semaphore::new(self.at_once)), jobs: 0 };
        let line = by_address.entry(address).or_insert_with(new);
        line.jobs += 1;
        Arc::clone(&line.front)
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let mut by_address = self.lines.by_address.lock();
        if let Some(line) = by_address.get_mut(&self.address) {
            line.jobs -= 1;
            if line.jobs == 0 {
                by_address.remove(&self.address);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::{join, join_all};

    use super::*;

    const GREEDY: [u8; 4] = [192, 0, 2, 1];
    const BYSTANDER: [u8; 4] = [192, 0, 2, 2];

    #[tokio::test]
    async fn a_bystander_waits_for_one_job_of_an_address_that_has_many() {
        let (queue, order) =
            (FairQueue::new(1, Histogram::new([])), Arc::new(Mutex::new(String::new())));
        let job = |address: [u8; 4], mark| {
            let order = Arc::clone(&order);
            queue.compute(address.into(), move || order.lock().push(mark))
        };
        // No job starts until all have taken their places.
        let running = queue.take(GREEDY.into()).await;
        let jobs = join(join_all((0..5).map(|_| job(GREEDY, 'g'))), job(BYSTANDER, 'b'));
        let _ = join(jobs, async { drop(running) }).await;
        assert_eq!(*order.lock(), "bggggg");
        assert!(queue.0.by_address.lock().is_empty());
    }

    #[tokio::test]
    async fn a_turn_lasts_as_long_as_its_job_even_if_the_caller_goes() {
        let queue = FairQueue::new(1, Histogram::new([]));
        let (finish, finished) = tokio::sync::oneshot::channel::<()>();
        assert!(queue.run(GREEDY.into(), finished.map(Ok)).now_or_never().is_none());
        assert!(queue.take(BYSTANDER.into()).now_or_never().is_none());
        drop(finish);
        queue.take(BYSTANDER.into()).await;
    }
}
