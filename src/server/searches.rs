//! Runs the solver off the runtime's threads, a bounded number of searches at once.

use std::sync::Arc;
use std::thread::available_parallelism;

use tokio::sync::Semaphore;

#[derive(Clone)]
pub struct Searches(Arc<Semaphore>);

impl Searches {
    /// Leaves half of the cores to the players.
    pub fn new() -> Self {
        let cores = available_parallelism().map_or(1, usize::from);
        Searches(Arc::new(Semaphore::new((cores / 2).max(1))))
    }

    /// Waits its turn, first come, first served. `None` if the search panicked.
    pub async fn run<T: Send + 'static>(
        &self,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        // The search keeps the permit, so that the bound holds when whoever asked has gone.
        let permit = Arc::clone(&self.0).acquire_owned().await.ok()?;
        let search = move || (search(), permit).0;
        tokio::task::spawn_blocking(search).await.ok()
    }
}
