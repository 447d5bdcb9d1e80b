//! A player leaves this node for another, or comes to it.

use std::sync::Arc;

use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tracing::debug;

use super::node::Node;
use super::relay::{End, Relay};
use super::wire::{self, HANDSHAKE_TIMEOUT, Hello, LeasedStream};
use crate::protocol::{Bye, Mode, Terms};
use crate::server::closing::way_back;
use crate::server::limits::STALL;
use crate::server::peers::Journey;
use crate::server::player::{Destination, Player, Signal, Traveller};
use crate::server::transport::{Connection, Exit, accept};
use crate::server::{secrets, session};

/// Links whose caller has not proved itself yet. More wait to be accepted.
const UNPROVEN: usize = 64;

pub async fn depart(node: Arc<Node>, mut player: Box<Player>, journey: Journey) {
    if let Some(bye) = player.await_last_mail().await {
        node.shared.hang_up(&mut player, Exit::Bye(bye), false);
        return;
    }
    node.shared.matchmaker.expire_challenges(player.who.id);
    let (Some(traveller), Some(mut connection)) = (player.traveller(), player.disconnect()) else {
        return;
    };
    if connection.slot.is_relayed {
        drop(player);
        connection.send_bytes(&Signal::Traveller(traveller).to_bytes());
        connection.send_bytes(&Signal::Move(journey).to_bytes());
        let _ = timeout(STALL, send_input_back(&mut connection)).await;
        return connection.close(None, &node.shared.lingering).await;
    }
    let mut relay = Relay::new(&node, connection, traveller);
    drop(player);
    match relay.run(journey).await {
        End::Home(wait) => arrive(&node, relay.client, relay.traveller, wait).await,
        End::Closed(exit) => node.shared.close(relay.client, exit, exit.bye().map(Into::into)),
        End::Stopped(token) => {
            let kept = token.map(|token| way_back(token, node.shared.limits.grace));
            let farewell = kept.unwrap_or(Bye::Shutdown.into());
            node.shared.close(relay.client, Exit::Bye(Bye::Shutdown), Some(farewell));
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
    let unproven = Arc::new(Semaphore::new(UNPROVEN));
    while let Ok(permit) = Arc::clone(&unproven).acquire_owned().await {
        let ((stream, peer), node) = (accept(&listener).await, Arc::clone(&node));
        tokio::spawn(async move {
            let admitted = timeout(HANDSHAKE_TIMEOUT, admit(&node, stream)).await;
            drop(permit);
            match admitted.unwrap_or_else(|late| Err(late.into())) {
                Ok((connection, hello)) => {
                    arrive(&node, connection, hello.traveller, hello.wait).await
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
    let (stream, hello) = node.acceptor.admit(stream).await?;
    if hello.wait.is_some() && node.shared.draining.is_cancelled() {
        return Err(std::io::Error::other("no round starts here any more"));
    }
    let caller = node.members.find(&node.db, hello.from).await.map_err(std::io::Error::other)?;
    let caller = caller.ok_or_else(|| std::io::Error::other("it has no lease"))?;
    let slot = node.shared.admission.relayed(hello.address, hello.trusted);
    let mut connection =
        Connection::relayed(LeasedStream::new(stream, caller.gone), slot, hello.encrypted);
    connection.is_routed = hello.wait.is_none();
    Ok((connection, hello))
}

async fn arrive(node: &Node, connection: Connection, traveller: Traveller, wait: Option<String>) {
    let shared = &node.shared;
    let player = Player::arrive(connection, traveller, &shared.directory);
    let terms = match wait.as_deref().map(Terms::parse) {
        Some(Ok(terms)) => secrets::with_list(terms, &shared.store).await.ok(),
        _ => None,
    };
    session::send(shared, player, terms.map_or(Destination::Lobby, Destination::Wait));
}
