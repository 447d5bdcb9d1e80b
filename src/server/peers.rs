//! All that a server knows of the other nodes, when it is one of several. `cluster/` implements it.

use std::net::IpAddr;

use futures_util::future::BoxFuture;
use ipnet::IpNet;

use super::commands::Request;
use super::lobby::mail::Mailbox;
use super::lobby::notices::Notice;
use super::player::{Onward, Outcome, Player};
use crate::net::{Connection, Origin};
use crate::protocol::Token;
use crate::protocol::{Error, Identity, Message, Name, PlayerId, TableId, Terms};

pub type Query<T> = BoxFuture<'static, Result<T, Error>>;

pub trait Peers: Send + Sync {
    // Where a player is to be.

    /// Gives the request back, now or later, or else sends the player and `line` to another node.
    fn route(&self, player: &mut Player, request: Box<Request>, line: String) -> Outcome;
    /// Offers a wait to the other nodes while it is polled, and ends if it is to go on at one.
    fn advertise(&self, terms: &Terms) -> BoxFuture<'static, Onward>;
    /// Takes a relayed player back to the node that has their socket, to play there.
    fn play_at_home(&self, terms: &Terms) -> Onward;

    // Questions about all nodes.

    /// It takes a third of a second to find no one, so hold no turn meanwhile.
    fn find(&self, name: Name, asker: Origin) -> Query<Option<Remote>>;
    /// Whether anyone but this player is in this network.
    fn has_others_at(&self, network: IpNet, player: PlayerId, asker: Origin) -> Query<bool>;
    /// Whether another node has the place of this token.
    fn has_place(&self, token: Token, asker: Origin) -> Query<bool>;
    fn survey(&self, survey: Survey) -> Query<Message>;

    // What the other nodes are told.

    /// Has every other node carry out a notice.
    fn publish(&self, notice: &Notice);
    fn changed(&self, change: Change);

    // A relayed player is at one node, and their socket is at another.

    /// Those with this name, or all, whose socket is here.
    fn relayed(&self, name: Option<&Name>) -> Vec<Relayed>;
    /// Tells the node that has the socket who the player is now.
    fn report_player(&self, player: &mut Player);
    /// Tells it what the message that has just been queued means.
    fn report_message(&self, connection: &mut Connection, message: &Message);
    /// Tells it that the connection is about to be closed.
    fn report_end(&self, connection: &mut Connection, farewell: &mut Option<Message>);

    // This node's own standing.

    /// Whether this process has just been stopped for so long that the others may have given it up.
    fn was_frozen(&self) -> bool;
    fn leave(&self) -> BoxFuture<'static, ()>;
}

/// A player at any node.
#[derive(Clone)]
pub struct Remote {
    pub who: Identity,
    pub address: IpAddr,
}

#[derive(Clone)]
pub struct Relayed {
    pub player: Remote,
    /// It takes dismissals and sign-outs only.
    pub mailbox: Mailbox,
}

/// What `/who`, `/tables` and `/status` ask about the whole lobby.
pub enum Survey {
    Players { page: u32, for_admin: bool },
    Tables { page: u32 },
    Status,
}

/// A part of the lobby that has come, changed or gone.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    Player(Name),
    /// By its index.
    Token(u64),
    Table(TableId),
}
