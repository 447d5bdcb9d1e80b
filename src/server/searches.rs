//! Runs the solver off the runtime's threads, a bounded number of searches at once.

use std::sync::Arc;
use std::thread::available_parallelism;

use tokio::sync::Semaphore;

#[derive(Clone)]
pub struct Searches {
    running: Arc<Semaphore>,
    long_jobs: Arc<Semaphore>,
}

impl Searches {
    /// Leaves half of the cores to the players.
    pub fn new() -> Self {
        let cores = available_parallelism().map_or(1, usize::from);
        Searches::within((cores / 2).max(1))
    }

    fn within(at_once: usize) -> Self {
        let permits = || Arc::new(Semaphore::new(at_once));
        Searches { running: permits(), long_jobs: permits() }
    }

    /// Waits its turn, first come, first served. `None` if the search panicked.
    pub async fn run<T: Send + 'static>(
        &self,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        // The search keeps the permit, so that the bound holds when whoever asked has gone.
        let permit = Arc::clone(&self.running).acquire_owned().await.ok()?;
        let search = move || (search(), permit).0;
        tokio::task::spawn_blocking(search).await.ok()
    }

    /// Runs one step of a long job. These queue among themselves first, so that however many
    /// there are, a move waits for one step only.
    pub async fn run_step<T: Send + 'static>(
        &self,
        step: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let _place = self.long_jobs.acquire().await.ok()?;
        self.run(step).await
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::{join, join_all};
    use parking_lot::Mutex;

    use super::*;

    #[tokio::test]
    async fn a_move_overtakes_the_long_jobs_that_wait() {
        let (searches, order) = (Searches::within(1), Arc::new(Mutex::new(String::new())));
        let note = |mark| {
            let order = Arc::clone(&order);
            move || order.lock().push(mark)
        };
        // No search starts until all have taken their places.
        let gate = searches.running.acquire().await.unwrap();
        let steps = join_all((0..4).map(|_| searches.run_step(note('s'))));
        join(join(steps, searches.run(note('m'))), async { drop(gate) }).await;
        assert_eq!(*order.lock(), "smsss");
    }
}
