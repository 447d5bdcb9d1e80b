//! What all parts of one node share.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::AtomicI64;

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};
use tokio_util::sync::CancellationToken;

use super::database::DbConnection;
use super::members::Members;
use super::notice_log::NoticeLog;
use super::pulse::Pulse;
use super::relayed::RelayedPlayers;
use super::wire::PeerAcceptor;
use crate::server::limits::turns::Turns;
use crate::server::lobby::changes::Changes;
use crate::server::shared::Shared;

pub struct Node {
    pub shared: Arc<Shared>,
    pub db: DbConnection,
    pub members: Members,
    pub acceptor: PeerAcceptor,
    /// Players' questions to the database take turns by address, like all slow work.
    pub lookups: Turns,
    pub notices: NoticeLog,
    pub relayed: Arc<RelayedPlayers>,
    pub unpublished: Mutex<Unpublished>,
    /// Told whenever there is something to publish.
    pub changed: Arc<Notify>,
    /// Told when a player waits for saved matches to be taken up.
    pub matches_wanted: Notify,
    /// Held while publishing, so that two batches cannot overtake each other.
    pub publishing: tokio::sync::Mutex<()>,
    /// Told each time that the database has been given all afresh.
    pub republished: watch::Sender<()>,
    pub offers: AtomicI64,
    pub pulse: Pulse,
    pub stopping: CancellationToken,
}

#[derive(Default)]
pub struct Unpublished {
    /// Each with the number of [`Hold`]s on it.
    pub holds: BTreeMap<String, usize>,
    pub changed_holds: Changes<String>,
    pub withdrawn: Vec<i64>,
}

/// Keeps a name or a room from the other nodes, for as long as it lives.
pub struct Hold {
    node: Arc<Node>,
    key: String,
}

impl Node {
    pub fn hold(self: &Arc<Self>, kind: &str, what: &str) -> Hold {
        let (key, mut unpublished) = (format!("{kind} {what}"), self.unpublished.lock());
        *unpublished.holds.entry(key.clone()).or_default() += 1;
        Hold { node: Arc::clone(self), key }
    }
}

impl Hold {
    pub fn is_shared(&self) -> bool {
        self.node.unpublished.lock().holds.get(&self.key).is_some_and(|&count| count > 1)
    }

    /// Lists it without asking, for what is this node's already.
    pub fn published(self) -> Hold {
        self.node.unpublished.lock().changed_holds.mark(&self.key);
        self
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let mut unpublished = self.node.unpublished.lock();
        let count = unpublished.holds.remove(&self.key).unwrap_or(1) - 1;
        match count {
            0 => unpublished.changed_holds.mark(&self.key),
            _ => _ = unpublished.holds.insert(self.key.clone(), count),
        }
    }
}
