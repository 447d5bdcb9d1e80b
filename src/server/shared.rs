//! What all of a server's actors have in common.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio_util::task::TaskTracker;
use tracing::debug;

use super::admission::Admission;
use super::config::Config;
use super::connection::{Connection, Exit};
use super::directory::Directory;
use super::limits::{LINGERING, REGISTRATIONS, WRONG_PASSWORDS};
use super::searches::Searches;
use super::throttle::Tally;
use crate::metrics::Metrics;
use crate::store::{self, Store};

/// No lock in here is held across an `await`, and none is taken for a guess.
pub struct Shared {
    pub config: Config,
    pub store: Store,
    pub metrics: Metrics,
    pub admission: Arc<Admission>,
    pub directory: Mutex<Directory>,
    pub searches: Searches,
    pub wrong_passwords: Tally,
    pub registrations: Tally,
    pub lingering: Arc<Semaphore>,
    pub tasks: TaskTracker,
}

impl Shared {
    pub fn open(config: Config) -> Result<Shared, store::Error> {
        let store = Store::open(config.data_dir.as_deref())?;
        let registered =
            store.account_names()?.iter().filter_map(|name| name.parse().ok()).collect();
        let metrics = Metrics::default();
        Ok(Shared {
            admission: Admission::new(&config, metrics.connections.clone()),
            directory: Mutex::new(Directory::new(registered)),
            searches: Searches::new(),
            wrong_passwords: Tally::new(WRONG_PASSWORDS),
            registrations: Tally::new(REGISTRATIONS),
            lingering: Arc::new(Semaphore::new(LINGERING)),
            tasks: TaskTracker::new(),
            config,
            store,
            metrics,
        })
    }

    /// Sees a connection off in a task of its own, so that no actor waits for it.
    pub fn close(&self, connection: Connection, exit: Exit) {
        debug!(parent: &connection.trace.span(), reason = exit.reason(), "closed");
        self.metrics.connection_closed(exit.reason());
        let lingering = Arc::clone(&self.lingering);
        self.tasks.spawn(async move { connection.close(exit, &lingering).await });
    }
}
