//! What a server asks of the other nodes, when it is one of several.

use std::net::IpAddr;

use futures_util::future::BoxFuture;
use ipnet::IpNet;

pub use super::lobby::journey::{Journey, NodeId};
use super::lobby::mail::Mailbox;
use super::player::{Outcome, Player};
use crate::net::Origin;
use crate::protocol::{Error, Identity, Name, Page, PlayerId, Presence, TableRow, Terms};

pub type Answer<T> = BoxFuture<'static, Result<T, Error>>;

pub trait Peers: Send + Sync {
    /// Takes a command over if it concerns other nodes. Its line is then read again, here or there.
    fn route(&self, player: &mut Player, command: &str, rest: &str) -> Option<Outcome>;

    fn send(&self, player: Box<Player>, journey: Journey);

    /// Offers a wait to the other nodes while it is polled, and ends if it is to go on at one.
    fn advertise(&self, terms: &Terms) -> BoxFuture<'static, NodeId>;

    /// It takes a third of a second to find no one, so hold no turn meanwhile.
    fn find(&self, name: Name, asker: Origin) -> Answer<Option<Remote>>;

    /// Whether anyone but this player is in this network, at any node.
    fn has_others_at(&self, network: IpNet, player: PlayerId, asker: Origin) -> Answer<bool>;

    /// Those with this name, or all, whose socket is here while they are at or between other nodes.
    fn relayed(&self, name: Option<&Name>) -> Vec<Relayed>;

    fn counts(&self) -> Answer<Counts>;

    fn players(&self, page: u32, for_admin: bool) -> Answer<Page<Presence>>;

    fn tables(&self, page: u32) -> Answer<Page<TableRow>>;

    /// Has every other node carry out a notice.
    fn publish(&self, notice: serde_json::Value);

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

pub struct Counts {
    pub connections: i64,
    pub waiting: i64,
    pub tables: i64,
    pub nodes: Option<i64>,
}
