//! From a listener to a greeted player: the limits, the handshake, and turning a client away.

use std::future::{poll_fn, ready};
use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_rustls::server::TlsStream;
use tracing::debug;

use super::player::{Destination, Player};
use super::{Server, session};
use crate::locale::Pen;
use crate::net::limits::HANDSHAKE;
use crate::net::{
    Connection, Meter, Metered, Proxies, Slot, Stream, Tls, Visitor, accept, limit_unsent, linger,
    origin, read_header, write_last,
};
use crate::protocol::{Bye, Frame, Full, Message, render_script};

/// An SSH client speaks at once, so a client that has been silent for this long is none.
const SSH_SPEAKS_WITHIN: Duration = Duration::from_millis(250);

impl Server {
    /// Serves all who connect to `listener`, with the line protocol or with SSH.
    pub fn listen(&self, listener: TcpListener) {
        if let Ok(address) = listener.local_addr() {
            self.shared.port.get_or_init(|| address.port());
        }
        self.accept_each(listener, "tcp", Server::attach);
    }

    /// Serves all who connect to `listener`, over TLS.
    pub fn listen_tls(&self, listener: TcpListener, tls: Tls) {
        tls.report_to(self.metrics());
        self.accept_each(listener, "tls", move |server, stream, peer| {
            let handshake = server.clone().shake_hands(tls.clone(), stream, peer);
            server.attach_after(handshake, peer, true);
        });
    }

    /// Serves those who connect through one of the [`proxies`](super::Config::proxies), which must start with a PROXY
    /// header of version 1 or 2. Anyone else's connection is closed.
    pub fn listen_proxied(&self, listener: TcpListener) {
        self.accept_each(listener, "proxy", |server, stream, peer| {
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

    fn accept_each(
        &self,
        listener: TcpListener,
        transport: &'static str,
        serve: impl Fn(&Server, TcpStream, IpAddr) + Send + 'static,
    ) {
        self.start();
        let server = self.clone();
        self.spawn_listener(async move {
            loop {
                let (stream, peer) = accept(&listener).await;
                server.metrics().connection_accepted(transport);
                if !server.trusts(peer.ip()) {
                    limit_unsent(&stream);
                }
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
                Err(error) => server.fail_handshake(peer, &error),
            }
        });
    }

    /// Opens TLS on a client's own stream, at the pace that its address is allowed.
    pub(crate) async fn shake_hands(
        self,
        tls: Tls,
        stream: TcpStream,
        peer: IpAddr,
    ) -> io::Result<TlsStream<Metered<TcpStream>>> {
        if !self.shared.admission.trusts(peer) && !self.proxies().include(peer) {
            self.shared.rates.pace_handshake(origin(peer)).await;
        }
        tls.acceptor().accept(self.metered(stream, peer)).await
    }

    pub(crate) fn fail_handshake(&self, peer: IpAddr, error: &io::Error) {
        debug!(%peer, %error, "the handshake failed");
        self.metrics().connection_closed("handshake");
    }

    /// Greets a client, at the pace that its address is allowed. One that waits keeps its slot, so
    /// no more can wait than may connect.
    fn welcome(&self, stream: impl Stream, slot: Slot, encrypted: bool) {
        let wait = if slot.trusted { None } else { self.shared.rates.openings.book(slot.origin()) };
        let Some(wait) = wait else { return self.greet(stream, slot, encrypted) };
        let server = self.clone();
        self.spawn(async move {
            sleep(wait).await;
            server.greet(stream, slot, encrypted);
        });
    }

    fn greet(&self, stream: impl Stream, slot: Slot, encrypted: bool) {
        let shared = &self.shared;
        let peer = slot.address;
        self.start();
        // Held until the player is in the directory, where a later ban would find them.
        let sanctions = shared.sanctions.read();
        if let Some(ban) = sanctions.ban(peer, None) {
            return self.turn_away(ready(Ok(stream)), Bye::Banned, &ban.farewell());
        }
        let meter = if slot.trusted { None } else { shared.line_meters.open(slot.origin()) };
        let mut connection = Connection::new(stream, slot, encrypted, meter);
        connection.outbox.set_language(shared.config.language);
        let mut player = Player::new(None, Some(connection), shared);
        drop(sanctions);
        debug!(%peer, player = player.who.id, "opened");
        session::greet(&mut player);
        match session::first_destination(&player) {
            wait @ Destination::Wait(_) if cfg!(feature = "ssh") && !encrypted => {
                shared.tasks.spawn(wait_unless_ssh(player, wait));
            }
            destination => session::send(player, destination),
        }
    }

    fn refuse<S: Stream>(
        &self,
        stream: impl Future<Output = io::Result<S>> + Send + 'static,
        full: Full,
    ) {
        self.turn_away(stream, Bye::Full(full), &Bye::Full(full).into());
    }

    /// Says why, in place of the greeting. In a flood, connections past a bound are just closed.
    fn turn_away<S: Stream>(
        &self,
        stream: impl Future<Output = io::Result<S>> + Send + 'static,
        bye: Bye,
        farewell: &Message,
    ) {
        let shared = &self.shared;
        shared.metrics.connection_closed(bye.reason());
        let permit = Arc::clone(&shared.lingering).try_acquire_owned().ok();
        let mut line = bytes::BytesMut::new();
        render_script(farewell, Pen::plain(shared.config.language), &mut line);
        self.spawn(async move {
            let patience = if permit.is_some() { HANDSHAKE } else { Duration::ZERO };
            if let Ok(Ok(mut stream)) = timeout(patience, stream).await
                && write_last(&mut stream, &line).await
                && permit.is_some()
            {
                linger(stream).await;
            }
        });
    }

    pub(crate) fn proxies(&self) -> Proxies<'_> {
        Proxies(&self.shared.config.proxies)
    }

    pub(crate) fn trusts(&self, address: IpAddr) -> bool {
        self.shared.admission.trusts(address)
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
}

/// An SSH client that was paired before its first line had come would leave an opponent alone.
async fn wait_unless_ssh(mut player: Box<Player>, wait: Destination) {
    let first = poll_fn(|cx| match player.connection() {
        Some(connection) => connection.flush(None, cx).map(|()| connection.poll_peek(cx))?,
        None => Poll::Pending,
    });
    let is_ssh = matches!(timeout(SSH_SPEAKS_WITHIN, first).await, Ok(Ok(Frame::Ssh(_))));
    session::send(player, if is_ssh { Destination::Lobby } else { wait });
}
