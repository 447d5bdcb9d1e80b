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

mod alarm;
mod commands;
mod config;
mod jobs;
mod limits;
mod lobby;
mod player;
mod secrets;
mod session;
mod shared;
mod table;
mod throttle;
mod transport;
mod turns;

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::{fmt, io};

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tracing::debug;

pub use self::config::{Config, Network};
use self::limits::{GOODBYES, HANDSHAKE};
use self::player::{Destination, Player};
use self::shared::Shared;
pub use self::transport::Tls;
use self::transport::{Connection, Meter, Slot, Stream, linger, write_last};
pub(crate) use self::transport::{Metered, accept, origin};
use crate::metrics::Metrics;
use crate::protocol::{Aside, Bye, Full, Terms, render_script};
use crate::store;

/// A running server. Clones are handles to the same one, which serves until [`Server::shutdown`].
///
/// The methods that take connections start tasks, so they must be called within a tokio runtime.
#[derive(Clone)]
pub struct Server {
    shared: Arc<Shared>,
    stopping: CancellationToken,
}

impl Server {
    /// Opens the database, which blocks briefly, and makes a server with no listener yet.
    ///
    /// # Errors
    /// If the data folder cannot be used, or its database is damaged or from a newer release.
    pub fn new(config: Config) -> Result<Server, store::Error> {
        Ok(Server { shared: Arc::new(Shared::open(config)?), stopping: CancellationToken::new() })
    }

    /// Serves all who connect to `listener`.
    pub fn listen(&self, listener: TcpListener) {
        self.accept_each(listener, Server::attach);
    }

    /// Serves all who connect to `listener`, over TLS.
    pub fn listen_tls(&self, listener: TcpListener, tls: Tls) {
        self.accept_each(listener, move |server, stream, peer| {
            server.attach_after(tls.0.accept(server.metered(stream, peer)), peer, true);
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
            Err(full) => self.refuse(std::future::ready(Ok(self.metered(stream, peer))), full),
        }
    }

    /// Stops accepting, ends every round, tells everyone, and writes what is pending to the
    /// database. It takes under five seconds, whatever the clients do.
    pub async fn shutdown(&self) {
        let shared = &self.shared;
        self.stopping.cancel();
        shared.directory.lock().close();
        shared.tasks.close();
        if timeout(GOODBYES, shared.tasks.wait()).await.is_err() {
            debug!(connections = shared.metrics.connections.get(), "not all took their goodbye");
        }
        shared.store.close().await;
    }

    /// Has the metrics report this count of the lines that the program's log has lost.
    pub fn report_dropped_log_lines(&self, count: Arc<AtomicU64>) {
        *self.metrics().dropped_log_lines.lock() = Some(count);
    }

    pub(crate) fn metrics(&self) -> &Metrics {
        &self.shared.metrics
    }

    /// Limits how fast a client's own stream is read, beneath any TLS, HTTP or WebSocket.
    pub(crate) fn metered<S>(&self, stream: S, peer: IpAddr) -> Metered<S> {
        let shared = &self.shared;
        let rate = if shared.admission.trusts(peer) { 0 } else { shared.config.rate_limit };
        Metered { stream, meter: Meter::new(rate) }
    }

    /// Runs a task until it ends or the server stops.
    pub(crate) fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.shared.tasks.spawn(self.stopping.clone().run_until_cancelled_owned(task));
    }

    fn accept_each(
        &self,
        listener: TcpListener,
        serve: impl Fn(&Server, TcpStream, IpAddr) + Send + 'static,
    ) {
        let server = self.clone();
        self.spawn(async move {
            loop {
                let (stream, peer) = accept(&listener).await;
                serve(&server, stream, peer.ip());
            }
        });
    }

    /// Serves the stream that a handshake yields. It counts against the limits from the start.
    pub(crate) fn attach_after<S: Stream>(
        &self,
        handshake: impl Future<Output = io::Result<S>> + Send + 'static,
        peer: IpAddr,
        encrypted: bool,
    ) {
        let slot = match self.shared.admission.admit(peer) {
            Ok(slot) => slot,
            Err(full) => return self.refuse(handshake, full),
        };
        let server = self.clone();
        self.spawn(async move {
            match timeout(HANDSHAKE, handshake).await.unwrap_or_else(|late| Err(late.into())) {
                Ok(stream) => server.welcome(stream, slot, encrypted),
                Err(error) => {
                    debug!(%peer, %error, "the handshake failed");
                    server.shared.metrics.connection_closed("handshake");
                }
            }
        });
    }

    fn welcome(&self, stream: impl Stream, slot: Slot, encrypted: bool) {
        let shared = &self.shared;
        let peer = slot.address;
        let connection = Connection::new(stream, slot, encrypted, shared.config.rate_limit);
        let mut player = Player::enrol(connection, &shared.directory);
        debug!(%peer, player = player.who.id, "opened");
        let game = shared.config.auto_play;
        player.send(Aside::Greeting { name: player.name().clone(), menu: game.is_none() });
        let destination = game.map(Terms::new).map_or(Destination::Lobby, Destination::Wait);
        session::send(shared, player, destination);
    }

    /// Says why there is no room. In a flood of connections, those past a bound are just closed.
    fn refuse<S: Stream>(
        &self,
        stream: impl Future<Output = io::Result<S>> + Send + 'static,
        full: Full,
    ) {
        let (shared, bye) = (&self.shared, Bye::Full(full));
        shared.metrics.connection_closed(bye.reason());
        let permit = Arc::clone(&shared.lingering).try_acquire_owned().ok();
        let mut line = bytes::BytesMut::new();
        render_script(&bye.into(), &mut line);
        self.spawn(async move {
            let patience = if permit.is_some() { HANDSHAKE } else { std::time::Duration::ZERO };
            if let Ok(Ok(mut stream)) = timeout(patience, stream).await
                && write_last(&mut stream, &line).await
                && permit.is_some()
            {
                linger(stream).await;
            }
        });
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("config", &self.shared.config).finish_non_exhaustive()
    }
}
