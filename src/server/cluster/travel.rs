//! A player leaves this node for another, or comes to it.

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;
use tracing::debug;

use super::handshakes::Handshakes;
use super::node::Node;
use super::relay::{End, Relay};
use super::wire::{self, HANDSHAKE_TIMEOUT, Hello, LeasedStream};
use crate::net::limits::STALL;
use crate::net::{Connection, Exit, accept, origin};
use crate::protocol::{Bye, Mode, Terms};
use crate::server::closing::way_back;
use crate::server::limits::COMEBACK;
use crate::server::moderation::sanctions::Held;
use crate::server::peers::{Journey, Remote};
use crate::server::player::{Destination, Player, Signal};
use crate::server::{secrets, session};

pub async fn depart(node: Arc<Node>, mut player: Box<Player>, journey: Journey) {
    // Listed before the last mail is read, so that no dismissal falls between the two.
    let has_socket = player.is(|connection| !connection.slot.is_relayed);
    let remote = Remote { who: player.who.clone(), address: player.address() };
    let registration = has_socket.then(|| node.relayed.register(remote));
    if let Some(bye) = player.await_last_mail().await {
        node.shared.hang_up(&mut player, Exit::Bye(bye), false);
        return;
    }
    node.shared.matchmaker.expire_challenges(player.who.id);
    let (Some(traveller), Some(mut connection)) = (player.traveller(), player.disconnect()) else {
        return;
    };
    let Some(registration) = registration else {
        drop(player);
        connection.send_bytes(&Signal::Traveller(traveller).to_bytes());
        connection.send_bytes(&Signal::Move(journey).to_bytes());
        let _ = timeout(STALL, send_input_back(&mut connection)).await;
        return connection.close(None, &node.shared.lingering).await;
    };
    let mut relay = Relay::new(&node, connection, traveller, registration);
    drop(player);
    match relay.run(journey).await {
        End::Home(wait) => {
            let mut player = Player::arrive(relay.client, relay.traveller, &node.shared.directory);
            match relay.registration.dismissal(player.account, Duration::ZERO).now_or_never() {
                Some(bye) => _ = node.shared.hang_up(&mut player, Exit::Bye(bye), false),
                None => settle(&node, player, wait).await,
            }
        }
        End::Closed(exit) => {
            let sanctions = node.shared.sanctions.read();
            let ban = sanctions.ban(relay.client.slot.address, relay.traveller.account);
            let ban = ban.filter(|_| exit == Exit::Bye(Bye::Banned)).map(Held::farewell);
            node.shared.close(relay.client, exit, ban.or(exit.bye().map(Into::into)));
        }
        End::Stopped(token) => {
            let kept = token.map(|token| way_back(token, node.shared.limits.grace));
            let farewell = kept.unwrap_or(Bye::Shutdown.into());
            node.shared.close(relay.client, Exit::Bye(Bye::Shutdown), Some(farewell));
        }
        End::Saved(token) => {
            node.shared.close(
                relay.client,
                Exit::Bye(Bye::Shutdown),
                Some(way_back(token, COMEBACK)),
            );
        }
    }
}

/// Lines that were sent behind the one that moves the player are for the next node.
async fn send_input_back(connection: &mut Connection) {
    connection.set_mode(Mode::Script);
    while let Ok(input) = connection.turn(true).await {
        if let Some(input) = input {
            let mut bytes = Vec::new();
            wire::encode(&input, &mut bytes);
            connection.send_bytes(&bytes);
        }
    }
}

pub async fn receive(node: Arc<Node>, listener: TcpListener) {
    let mut handshakes = Handshakes::new();
    loop {
        let ((stream, peer), node) = (accept(&listener).await, Arc::clone(&node));
        let handshake = handshakes.begin(origin(peer.ip())).await;
        tokio::spawn(async move {
            let admitted = handshake.run(timeout(HANDSHAKE_TIMEOUT, admit(&node, stream))).await;
            match admitted.and_then(Result::ok).unwrap_or_else(|| Err(ErrorKind::TimedOut.into())) {
                Ok((connection, hello)) => {
                    let player =
                        Player::arrive(connection, hello.traveller, &node.shared.directory);
                    settle(&node, player, hello.wait).await
                }
                Err(error) => {
                    debug!(%peer, %error, "a link from another node was refused");
                    node.shared.metrics.connection_closed("handshake");
                }
            }
        });
    }
}

async fn admit(node: &Node, stream: TcpStream) -> std::io::Result<(Connection, Hello)> {
    let (mut stream, caller, secret) = node.acceptor.accept(stream).await?;
    let caller = node.members.find(&node.db, caller).await.map_err(std::io::Error::other)?;
    let caller = caller.filter(|caller| caller.credentials.has_secret(&secret));
    let caller = caller.ok_or_else(|| std::io::Error::other("it is not one of the nodes"))?;
    let hello = wire::read_hello(&mut stream).await?;
    if hello.wait.is_some() && node.shared.draining.is_cancelled() {
        return Err(std::io::Error::other("no round starts here any more"));
    }
    let slot = node.shared.admission.relayed(hello.address, hello.trusted);
    let mut connection =
        Connection::relayed(LeasedStream::new(stream, caller.gone), slot, hello.encrypted);
    connection.is_routed = hello.wait.is_none();
    Ok((connection, hello))
}

/// Sends a player who has arrived to the lobby, or on with their wait.
async fn settle(node: &Node, player: Box<Player>, wait: Option<String>) {
    let shared = &node.shared;
    let terms = match wait.as_deref().map(Terms::parse) {
        Some(Ok(terms)) => secrets::with_list(terms, &shared.store).await.ok(),
        _ => None,
    };
    session::send(shared, player, terms.map_or(Destination::Lobby, Destination::Wait));
}
