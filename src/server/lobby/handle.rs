//! How a table is reached from outside.

use compact_str::CompactString;
use tokio::sync::oneshot;

use super::channel::{Receiver, Sender, channel};
use super::spectators::Feed;
use crate::protocol::party::ResultsId;
use crate::protocol::{Error, Identity, Reply, Snapshot};
use crate::referee::Newcomer;
use crate::server::player::Player;

/// Each player has at most one in flight, which bounds the channel.
pub enum Visit {
    /// For the table as it stands.
    Look(oneshot::Sender<Snapshot>),
    /// For the same, and all that happens from then on.
    Watch(oneshot::Sender<(Snapshot, Feed)>),
    Standings(u32, oneshot::Sender<Option<Reply>>),
    /// Would this player be let in?
    Knock(Box<Newcomer>, oneshot::Sender<Result<(), Error>>),
    Join(Box<Player>),
    /// A watcher's chat, which is answered with the text that the other watchers read.
    Say(Box<(Identity, CompactString)>, oneshot::Sender<Result<CompactString, Error>>),
    /// The match cannot go on.
    Abandon,
    /// Whether a party's results are on disk.
    Stored(Box<ResultsId>, bool),
}

#[derive(Clone)]
pub struct TableHandle(Sender<Visit>);

impl TableHandle {
    pub fn open() -> (Self, Receiver<Visit>) {
        let (sender, visits) = channel();
        (TableHandle(sender), visits)
    }

    /// `None` if the table has closed.
    pub async fn ask<T>(&self, visit: impl FnOnce(oneshot::Sender<T>) -> Visit) -> Option<T> {
        let (reply, answer) = oneshot::channel();
        // If the table has closed, the reply is dropped, which the wait finds.
        self.0.send(visit(reply));
        answer.await.ok()
    }

    /// Gives the player back if the table has closed.
    pub fn join(&self, player: Box<Player>) -> Option<Box<Player>> {
        match self.0.try_send(Visit::Join(player)) {
            Err(Visit::Join(player)) => Some(player),
            _ => None,
        }
    }

    pub fn abandon(&self) {
        self.0.send(Visit::Abandon);
    }

    pub fn stored(&self, id: ResultsId, is_saved: bool) {
        self.0.send(Visit::Stored(Box::new(id), is_saved));
    }
}
