//! The players whose socket is here while they are at another node, or on their way.
//!
//! One who is between two nodes is in neither's directory, so a dismissal could miss them at both.
//! The node with the socket therefore gets it too.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio::time::{Instant, sleep_until};

use crate::protocol::{AccountId, Bye, Identity, Name};
use crate::server::lobby::channel::Receiver;
use crate::server::lobby::mail::{Mail, Mailbox};
use crate::server::peers::{Relayed, Remote};
use crate::server::player::Player;

/// Two can have one name while one of them takes the other's place, so each has a number too.
type Key = (Name, u64);

#[derive(Default)]
pub struct RelayedPlayers {
    by_name: Mutex<BTreeMap<Key, Relayed>>,
    serial: AtomicU64,
}

/// Keeps a player listed, for as long as it lives.
pub struct Registration {
    players: Arc<RelayedPlayers>,
    key: Key,
    inbox: Receiver<Mail>,
    /// The oldest mail, and when it was read.
    pending: Option<(Mail, Instant)>,
}

impl RelayedPlayers {
    pub fn register(self: &Arc<Self>, player: &Player) -> Registration {
        let player = Remote { who: player.who.clone(), address: player.address() };
        let key = (player.who.name.clone(), self.serial.fetch_add(1, Ordering::Relaxed));
        let (mailbox, inbox) = Mailbox::open();
        self.by_name.lock().insert(key.clone(), Relayed { player, mailbox });
        Registration { players: Arc::clone(self), key, inbox, pending: None }
    }

    /// Those with this name, or all.
    pub fn list(&self, name: Option<&Name>) -> Vec<Relayed> {
        let by_name = self.by_name.lock();
        let listed = match name {
            Some(name) => by_name.range((name.clone(), 0)..=(name.clone(), u64::MAX)),
            None => by_name.range(..),
        };
        listed.map(|(_, relayed)| relayed.clone()).collect()
    }
}

impl Registration {
    pub fn set_identity(&mut self, who: Identity) {
        let mut by_name = self.players.by_name.lock();
        if let Some(mut relayed) = by_name.remove(&self.key) {
            self.key.0 = who.name.clone();
            relayed.player.who = who;
            by_name.insert(self.key.clone(), relayed);
        }
    }

    /// The dismissal that has come already, if any.
    pub fn dismissed(&mut self, account: Option<AccountId>) -> Option<Bye> {
        self.dismissal(account, Duration::ZERO).now_or_never()
    }

    /// Ends `delay` after a dismissal, or after a sign-out of this account. Cancel-safe.
    pub async fn dismissal(&mut self, account: Option<AccountId>, delay: Duration) -> Bye {
        loop {
            let (bye, due) = match self.pending {
                Some((Mail::Dismissal(bye), at)) => (bye, at + delay),
                Some((Mail::SignOut(of, deleted), at)) if Some(of) == account => {
                    (Bye::SignedOut { deleted }, at + delay)
                }
                _ => {
                    self.pending = None;
                    self.pending = Some((self.inbox.recv().await, Instant::now()));
                    continue;
                }
            };
            if Instant::now() < due {
                sleep_until(due).await;
            }
            return bye;
        }
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        self.players.by_name.lock().remove(&self.key);
    }
}
