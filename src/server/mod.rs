//! The server, for embedding in a program of your own.
//!
//! ```
//! use tableturn::server::{Config, Server};
//! use tokio::net::TcpListener;
//!
//! # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let mut config = Config::default();
//! config.max_guesses = 20;
//! let server = Server::new(config)?;
//! server.listen(TcpListener::bind("127.0.0.1:0").await?);
//! // Later:
//! server.shutdown().await;
//! # Ok(()) }
//! ```

mod accepting;
pub(crate) mod commands;
mod config;
mod for_web;
pub(crate) mod jobs;
pub(crate) mod limits;
mod links;
pub(crate) mod lobby;
pub(crate) mod moderation;
pub(crate) mod peers;
pub(crate) mod player;
pub(crate) mod saving;
pub(crate) mod session;
pub(crate) mod shared;
mod stopping;
mod table;
#[cfg(feature = "screen")]
mod terminals;

use std::fmt;
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, Once};

use tokio_util::sync::CancellationToken;

pub use self::config::Config;
pub use self::config::motd::Motd;
use self::lobby::notices;
use self::saving::recovery;
use self::shared::Shared;
use crate::metrics::Metrics;
pub use crate::net::{Network, Tls};
pub use crate::protocol::TimeZone;
pub use crate::protocol::party::Chat;
pub use crate::protocol::script::solo::SoloLines;
use crate::store;

/// A running server. Clones are handles to the same one, which serves until [`Server::shutdown`].
///
/// The methods that take connections start tasks, so they must be called within a tokio runtime.
#[derive(Clone)]
pub struct Server {
    pub(crate) shared: Arc<Shared>,
    pub(crate) stopping: CancellationToken,
    started: Arc<Once>,
}

impl Server {
    /// Opens the database, which blocks briefly, and makes a server with no listener yet.
    ///
    /// # Errors
    /// If the data folder cannot be used, or its database is damaged or from a newer release.
    pub fn new(config: Config) -> Result<Server, store::Error> {
        let (shared, started) = (Arc::new(Shared::open(config)?), Arc::new(Once::new()));
        Ok(Server { shared, stopping: CancellationToken::new(), started })
    }

    /// Takes up the matches that an earlier run has left, and gives their number. Their players
    /// have five minutes from now to come back.
    ///
    /// A server does this by itself once it serves, and a node as it joins. Call it before
    /// listening, so that no player comes back too early.
    ///
    /// # Errors
    /// If the database fails, in which case the server keeps trying. A match that is damaged is
    /// only dropped, and logged.
    pub async fn restore_rounds(&self) -> Result<usize, store::Error> {
        match self.shared.peers.get() {
            Some(_) => Ok(0),
            None => recovery::take_up_all(&self.shared).await,
        }
    }

    /// Sets the message of the day, for all who come or ask from now on.
    pub fn set_motd(&self, motd: Motd) {
        *self.shared.motd.lock() = motd;
    }

    /// Has the metrics report this count of the lines that the program's log has lost.
    pub fn report_dropped_log_lines(&self, count: Arc<AtomicU64>) {
        *self.metrics().dropped_log_lines.lock() = Some(count);
    }

    pub(crate) fn metrics(&self) -> &Metrics {
        &self.shared.metrics
    }

    /// Runs a task until it ends or the server stops.
    pub(crate) fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.shared.tasks.spawn(self.stopping.clone().run_until_cancelled_owned(task));
    }

    /// Runs a listener's task until the server drains or stops.
    pub(crate) fn spawn_listener(&self, task: impl Future<Output = ()> + Send + 'static) {
        let draining = self.shared.draining.clone();
        self.spawn(async move { _ = draining.run_until_cancelled(task).await });
    }

    /// Starts the server's own tasks. `new` cannot, since it may be called outside a runtime.
    fn start(&self) {
        self.started.call_once(|| {
            if self.shared.config.has_lasting_storage() {
                self.spawn(recovery::run(Arc::clone(&self.shared)));
                self.spawn(notices::follow_account_changes(Arc::clone(&self.shared)));
            }
        });
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("config", &self.shared.config).finish_non_exhaustive()
    }
}
