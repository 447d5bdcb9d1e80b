//! A player leaves this node for another, or comes to it.

use std::future::ready;
use std::io;
use std::sync::Arc;

use futures_util::FutureExt;
use serde::{Deserialize, Serialize};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tracing::debug;

use super::handshakes::Handshakes;
use super::link::{self, Signal, Stay};
use super::members::NodeId;
use super::node::Node;
use super::player::PlayerState;
use super::pool::IDLE_TIME;
use super::relay::{Relay, exchange};
use super::tls::{HANDSHAKE_TIMEOUT, Stream};
use crate::locale::Language;
use crate::net::limits::STALL;
use crate::net::{Connection, Exit, Slot, accept, origin};
use crate::protocol::{Bye, Mode, Terms};
use crate::server::commands::list;
use crate::server::commands::request::request;
use crate::server::jobs::secrets;
use crate::server::lobby::mail::Mail;
use crate::server::player::{Destination, Onward, Player};
use crate::server::session;

#[derive(Serialize, Deserialize)]
pub struct Transfer {
    /// `None` is the node that has the player's socket.
    pub to: Option<NodeId>,
    pub purpose: Purpose,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Purpose {
    /// This command is carried out there, before any line that follows it.
    Command(String),
    /// A wait with these options of `/play` goes on there.
    Wait(String),
}

impl Transfer {
    pub fn onward(self, node: &Arc<Node>) -> Onward {
        let node = Arc::clone(node);
        Box::new(move |player| depart(node, player, self).boxed())
    }
}

async fn depart(node: Arc<Node>, mut player: Box<Player>, transfer: Transfer) {
    // Listed before the last mail is read, so that no dismissal falls between the two.
    let has_socket = player.is(|connection| !connection.slot.is_relayed);
    let registration = has_socket.then(|| node.relayed.register(&player));
    if let Some(bye) = read_last_mail(&mut player) {
        node.shared.hang_up(&mut player, Exit::Bye(bye), false);
        return;
    }
    let Some(state) = PlayerState::of(&mut player) else { return };
    let Some(mut connection) = player.disconnect() else { return };
    match registration {
        Some(registration) => {
            let relay = Relay::new(node, connection, state, registration);
            drop(player);
            relay.run(transfer).await;
        }
        // The node that has the socket calls the next one itself.
        None => {
            drop(player);
            Signal::Player(Box::new(state)).send(&mut connection);
            Signal::Transfer(transfer).send(&mut connection);
            let _ = timeout(STALL, send_input_back(&mut connection)).await;
            connection.close(None, &node.shared.lingering).await;
        }
    }
}

/// Mail does not follow a player, so they first get what has come. That may be their dismissal.
fn read_last_mail(player: &mut Player) -> Option<Bye> {
    loop {
        match player.inbox.recv().now_or_never()? {
            Mail::Event(event) => player.deliver(*event),
            Mail::Dismissal(bye) => return Some(bye),
            Mail::SignOut(account, deleted) if player.account == Some(account) => {
                return Some(Bye::SignedOut { deleted });
            }
            Mail::SignOut(..) | Mail::Handover(_) => {}
        }
    }
}

/// Lines that were sent behind the one that moves the player are for the next node.
async fn send_input_back(connection: &mut Connection) {
    connection.set_mode(Mode::Script);
    while let Ok(input) = exchange(connection, true).await {
        if let Some(input) = input {
            link::encode(&input, connection.outbox.tail(true));
        }
    }
}

pub async fn accept_links(node: Arc<Node>, listener: TcpListener) {
    let mut handshakes = Handshakes::new();
    loop {
        let (stream, peer) = accept(&listener).await;
        let handshake = handshakes.begin(origin(peer.ip())).await;
        let node = Arc::clone(&node);
        tokio::spawn(async move {
            let opened = handshake.run(timeout(HANDSHAKE_TIMEOUT, open(&node, stream))).await;
            match opened.and_then(Result::ok).unwrap_or(Err(io::ErrorKind::TimedOut.into())) {
                Ok((stream, gone)) => {
                    node.stopping.run_until_cancelled(serve_link(&node, stream, gone)).await;
                }
                Err(error) => {
                    debug!(%peer, %error, "a link from another node was refused");
                    node.shared.metrics.connection_closed("handshake");
                }
            }
        });
    }
}

/// Also gives the token that is cancelled when the caller loses its lease.
async fn open(node: &Node, stream: TcpStream) -> io::Result<(Stream, CancellationToken)> {
    let (stream, caller, secret) = node.acceptor.accept(stream).await?;
    match node.members.find(&node.db, caller).await.map_err(io::Error::other)? {
        Some(caller) if caller.credentials.has_secret(&secret) => Ok((stream, caller.gone)),
        _ => Err(io::Error::other("it is not one of the nodes")),
    }
}

/// Takes in one player after another, until the link fails or is no longer used.
async fn serve_link(node: &Node, mut stream: Stream, gone: CancellationToken) -> Option<()> {
    let shared = &node.shared;
    loop {
        // The caller closes an idle link well before this, unless it has died.
        let hello = timeout(2 * IDLE_TIME, link::read_hello(&mut stream));
        let hello = gone.run_until_cancelled(hello).await?.ok()?.ok()?;
        if matches!(hello.purpose, Purpose::Wait(_)) && shared.draining.is_cancelled() {
            return None;
        }
        let (stay, returned) = Stay::begin(stream, gone.clone());
        let slot = Slot {
            admission: Arc::clone(&shared.admission),
            address: hello.address,
            trusted: hello.trusted,
            is_relayed: true,
        };
        // The node that has the socket meters it.
        let connection = Connection::new(stay, slot, hello.encrypted, None);
        settle(hello.player.arrive(connection, shared), Some(hello.purpose)).await;
        stream = returned.await.ok()?;
    }
}

/// Gives a player who has arrived a task, which goes on with what they came for.
pub async fn settle(mut player: Box<Player>, purpose: Option<Purpose>) {
    let mut destination = Destination::Lobby;
    match purpose {
        Some(Purpose::Command(line)) => {
            // It has been routed already, so it is carried out here whatever it concerns.
            let command = request(None, move |cx| {
                let (command, rest) = list::split(&line)?;
                command.start(cx, rest)
            });
            let _ = player.later(ready(Ok(())), |_, ()| command);
        }
        Some(Purpose::Wait(options)) => {
            let terms = Terms::parse(&options, Language::ENGLISH);
            if let Ok(terms) = terms.map(|terms| terms.of_owner(|| player.owner()))
                && let Ok(terms) = secrets::with_words(terms, &player.shared, player.origin()).await
            {
                destination = Destination::Wait(terms);
            }
        }
        None => {}
    }
    session::send(player, destination);
}
