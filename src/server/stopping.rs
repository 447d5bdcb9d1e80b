//! How a server drains and stops.

use std::time::Duration;

use tokio::time::{Instant, sleep, timeout, timeout_at};
use tracing::debug;

use super::Server;
use super::limits::{GOODBYES, LAST_WRITES, LEAVING, SAVING};
use crate::locale::{duration, t};
use crate::protocol::{Event, Note};

impl Server {
    /// Stops accepting and lets no round start, tells everyone so, and waits until the last round
    /// has ended or `time` is up. [`Server::shutdown`] should follow, and need not wait for it.
    pub async fn drain(&self, time: Duration) {
        self.shared.draining.cancel();
        let notice = Note::new("draining")
            .key("seconds", time.as_secs())
            .say(t!("draining-notice", time = duration(time.as_secs())));
        self.shared.directory.lock().tell_all(&Event::Note(Box::new(notice)));
        let _ = timeout(time, async {
            // Two looks, since the count dips for an instant between the rounds of a duel.
            let mut empty_looks = 0;
            while empty_looks < 2 {
                sleep(Duration::from_millis(50)).await;
                empty_looks = if self.metrics().tables.get() == 0 { empty_looks + 1 } else { 0 };
            }
        })
        .await;
    }

    /// Stops accepting, saves every match, tells everyone, and writes what is pending to the
    /// database. Saving may take up to 20 seconds, and the rest under five, whatever the clients do.
    ///
    /// Without [`keep_rounds`](super::Config::keep_rounds), or with a database in memory, the rounds end instead.
    pub async fn shutdown(&self) {
        let shared = &self.shared;
        self.stopping.cancel();
        shared.directory.lock().close();
        shared.tasks.close();
        let _ = timeout(SAVING, async {
            while shared.keeps_rounds && !shared.tables.lock().by_id.is_empty() {
                sleep(Duration::from_millis(5)).await;
            }
        })
        .await;
        if timeout(GOODBYES, shared.tasks.wait()).await.is_err() {
            debug!(connections = shared.metrics.connections.get(), "not all took their goodbye");
        }
        // Nothing can be written once the lease has ended, so the writes come first.
        let deadline = Instant::now() + LAST_WRITES;
        let _ = timeout_at(deadline, shared.saver.close()).await;
        // If this fails, the lease runs out instead.
        let _ = timeout(LEAVING, async {
            match shared.peers.get() {
                Some(peers) => peers.leave().await,
                None => _ = shared.store.end_lease().await,
            }
        })
        .await;
        shared.store.close_at(deadline.into_std()).await;
    }
}
