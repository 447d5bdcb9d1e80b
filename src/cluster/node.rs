//! What all parts of one node share.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::sync::atomic::AtomicI64;

use parking_lot::{Mutex, MutexGuard};
use tokio::sync::{Notify, watch};
use tokio_util::sync::CancellationToken;

use super::database::DbConnection;
use super::members::Members;
use super::notice_log::NoticeLog;
use super::pulse::Pulse;
use super::relayed::RelayedPlayers;
use super::tls::Acceptor;
use crate::server::limits::fair_queue::FairQueue;
use crate::server::peers::Change;
use crate::server::shared::Shared;

pub struct Node {
    pub shared: Arc<Shared>,
    pub db: DbConnection,
    pub members: Members,
    pub acceptor: Acceptor,
    /// Players' questions to the database take turns by address, like all slow work.
    pub lookups: FairQueue,
    pub notices: NoticeLog,
    pub relayed: Arc<RelayedPlayers>,
    /// Each key with the number of [`Hold`]s on it. It is locked before `unpublished`.
    pub holds: Mutex<BTreeMap<String, usize>>,
    pub unpublished: Mutex<Changes>,
    /// Told whenever there is something to publish.
    pub changed: Notify,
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

/// The keys of the rows that the database has yet to be given anew.
#[derive(Default)]
pub struct Changes {
    pub lobby: BTreeSet<Change>,
    pub holds: BTreeSet<String>,
    pub withdrawn_offers: Vec<i64>,
}

/// Keeps a name or a room from the other nodes, for as long as it lives.
pub struct Hold {
    node: Arc<Node>,
    key: String,
}

impl Node {
    /// What is added to these is published with the next batch.
    pub fn changes(&self) -> MutexGuard<'_, Changes> {
        let changes = self.unpublished.lock();
        self.changed.notify_one();
        changes
    }

    pub fn hold(self: &Arc<Self>, kind: &str, what: &str) -> Hold {
        let key = format!("{kind} {what}");
        *self.holds.lock().entry(key.clone()).or_default() += 1;
        Hold { node: Arc::clone(self), key }
    }
}

impl Hold {
    pub fn is_shared(&self) -> bool {
        self.node.holds.lock().get(&self.key).is_some_and(|&count| count > 1)
    }

    /// Lists it without asking, for what is this node's already.
    pub fn published(self) -> Hold {
        self.node.changes().holds.insert(self.key.clone());
        self
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let mut holds = self.node.holds.lock();
        match holds.get_mut(&self.key) {
            Some(count @ 2..) => *count -= 1,
            _ => {
                holds.remove(&self.key);
                self.node.changes().holds.insert(self.key.clone());
            }
        }
    }
}
