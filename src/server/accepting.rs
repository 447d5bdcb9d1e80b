//! From a listener to a greeted player: the limits, the handshake, and turning a client away.

use std::future::ready;
use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_rustls::server::TlsStream;
use tracing::debug;

use super::player::{Destination, Player};
use super::{Server, session};
use crate::net::limits::HANDSHAKE;
use crate::net::{
    Connection, Metered, Slot, Stream, Tls, accept, limit_unsent, linger, origin, write_last,
};
use crate::protocol::{Aside, Bye, Full, Message, Terms, render_script};

impl Server {
    pub(super) fn accept_each(
        &self,
        listener: TcpListener,
        serve: impl Fn(&Server, TcpStream, IpAddr) + Send + 'static,
    ) {
        self.start();
        let server = self.clone();
        self.spawn_listener(async move {
            loop {
                let (stream, peer) = accept(&listener).await;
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
            self.shared.tries.pace_handshake(origin(peer)).await;
        }
        tls.acceptor().accept(self.metered(stream, peer)).await
    }

    pub(crate) fn fail_handshake(&self, peer: IpAddr, error: &io::Error) {
        debug!(%peer, %error, "the handshake failed");
        self.metrics().connection_closed("handshake");
    }

    /// Greets a client, at the pace that its address is allowed. One that waits keeps its slot, so
    /// no more can wait than may connect.
    pub(super) fn welcome(&self, stream: impl Stream, slot: Slot, encrypted: bool) {
        let wait = if slot.trusted { None } else { self.shared.tries.openings.book(slot.origin()) };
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
        let connection = Connection::new(stream, slot, encrypted, meter);
        let mut player = Player::new(None, Some(connection), shared);
        drop(sanctions);
        debug!(%peer, player = player.who.id, "opened");
        let game = shared.config.auto_play;
        let motd = shared.motd.lock().clone().0;
        player.send(Aside::Greeting { name: player.name().clone(), motd, menu: game.is_none() });
        let destination = game.map(Terms::new).map_or(Destination::Lobby, Destination::Wait);
        session::send(shared, player, destination);
    }

    pub(super) fn refuse<S: Stream>(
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
        render_script(farewell, &mut line);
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
}
