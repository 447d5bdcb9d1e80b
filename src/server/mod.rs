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
mod alarm;
pub(crate) mod closing;
pub(crate) mod commands;
mod config;
mod jobs;
pub(crate) mod limits;
pub(crate) mod lobby;
pub(crate) mod moderation;
mod motd;
pub(crate) mod notices;
pub(crate) mod peers;
pub(crate) mod player;
pub(crate) mod saving;
pub(crate) mod secrets;
pub(crate) mod session;
pub(crate) mod shared;
mod table;

use std::future::ready;
use std::net::IpAddr;
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, Once};
use std::time::Duration;
use std::{fmt, io};

use futures_util::stream::{self, TryStream};
use prometheus_client::registry::Registry;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_util::sync::CancellationToken;
use tracing::debug;

pub use self::config::{Chat, Config};
use self::limits::{GOODBYES, LAST_WRITES, LEAVING, SAVING};
pub use self::motd::Motd;
use self::saving::recovery;
use self::shared::Shared;
use crate::locale::{duration, t};
use crate::metrics::Metrics;
use crate::net::{Meter, read_header};
pub(crate) use crate::net::{Metered, Proxies, Visitor, accept, limit_unsent, origin};
pub use crate::net::{Network, Tls};
use crate::protocol::party::PartyId;
use crate::protocol::{Error, Event, Note};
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

    /// Serves all who connect to `listener`.
    pub fn listen(&self, listener: TcpListener) {
        self.accept_each(listener, Server::attach);
    }

    /// Serves all who connect to `listener`, over TLS.
    pub fn listen_tls(&self, listener: TcpListener, tls: Tls) {
        tls.report_to(self.metrics());
        self.accept_each(listener, move |server, stream, peer| {
            let handshake = server.clone().shake_hands(tls.clone(), stream, peer);
            server.attach_after(handshake, peer, true);
        });
    }

    /// Serves those who connect through one of [`Config::proxies`], which must start with a PROXY
    /// header of version 1 or 2. Anyone else's connection is closed.
    pub fn listen_proxied(&self, listener: TcpListener) {
        self.accept_each(listener, |server, stream, peer| {
            if !server.proxies().include(peer) {
                return server.fail_handshake(peer, &io::Error::other("it is not a proxy"));
            }
            let server = server.clone();
            server.clone().spawn(async move {
                match read_header(stream, peer).await {
                    Ok((stream, Visitor { address, encrypted })) => {
                        let stream = ready(Ok(server.metered(stream, address)));
                        server.attach_after(stream, address, encrypted);
                    }
                    Err(error) => server.fail_handshake(peer, &error),
                }
            });
        });
    }

    /// Serves one client over any stream. `peer` is the address that its limits are counted under.
    pub fn attach(
        &self,
        stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
        peer: IpAddr,
    ) {
        match self.shared.admission.admit(peer) {
            Ok(slot) if slot.trusted => self.welcome(stream, slot, false),
            Ok(slot) => self.welcome(self.metered(stream, peer), slot, false),
            Err(full) => self.refuse(ready(Ok(self.metered(stream, peer))), full),
        }
    }

    /// Sets the message of the day, for all who come or ask from now on.
    pub fn set_motd(&self, motd: Motd) {
        *self.shared.motd.lock() = motd;
    }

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
    /// Without [`Config::keep_rounds`], or with a database in memory, the rounds end instead.
    pub async fn shutdown(&self) {
        let shared = &self.shared;
        self.stopping.cancel();
        shared.directory.lock().close();
        shared.tasks.close();
        let _ = timeout(SAVING, async {
            while shared.keeps_rounds && !shared.tables.lock().is_empty() {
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

    /// Has the metrics report this count of the lines that the program's log has lost.
    pub fn report_dropped_log_lines(&self, count: Arc<AtomicU64>) {
        *self.metrics().dropped_log_lines.lock() = Some(count);
    }

    /// A party's results. Each piece is made when it is asked for, and it is this address's turn to
    /// read.
    pub(crate) async fn party_results(
        &self,
        peer: IpAddr,
        id: PartyId,
        format: store::ExportFormat,
    ) -> Result<impl TryStream<Ok = Vec<u8>, Error = Error> + use<>, Error> {
        let (shared, origin) = (Arc::clone(&self.shared), origin(peer));
        let start = async move { Ok(shared.store.download(id, format).await?) };
        let download = self.shared.slow.reads.run(origin, start).await?;
        let shared = Arc::clone(&self.shared);
        let next = move |rest: store::Download| {
            let (reads, shared) = (shared.slow.reads.clone(), Arc::clone(&shared));
            let read = async move { Ok(shared.store.next_piece(rest).await?) };
            async move { reads.run(origin, read).await }
        };
        Ok(stream::try_unfold(download.ok_or_else(PartyId::unknown)?, next))
    }

    pub(crate) fn metrics(&self) -> &Metrics {
        &self.shared.metrics
    }

    /// All that Prometheus is told.
    pub(crate) fn figures(&self) -> Registry {
        self.metrics().registry(self.shared.store.failures(), self.shared.saver.lag())
    }

    pub(crate) fn is_draining(&self) -> bool {
        self.shared.draining.is_cancelled()
    }

    pub(crate) fn proxies(&self) -> Proxies<'_> {
        Proxies(&self.shared.config.proxies)
    }

    pub(crate) fn trusts(&self, address: IpAddr) -> bool {
        self.shared.admission.trusts(address)
    }

    pub(crate) fn bans(&self, address: IpAddr) -> bool {
        self.shared.sanctions.read().ban(address, None).is_some()
    }

    /// Limits how fast a client's own stream is read, beneath any TLS, HTTP or WebSocket.
    pub(crate) fn metered<S>(&self, stream: S, peer: IpAddr) -> Metered<S> {
        // A proxy stands for many addresses. Its requests and lines count against each visitor.
        let meter = if self.proxies().include(peer) { None } else { self.meter(peer) };
        Metered { stream, meter }
    }

    pub(crate) fn meter(&self, peer: IpAddr) -> Option<Box<Meter>> {
        if self.trusts(peer) {
            return None;
        }
        self.shared.read_meters.open(origin(peer))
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
