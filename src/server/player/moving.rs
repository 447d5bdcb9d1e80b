//! A player leaving for another node, and arriving from one.

use std::sync::Arc;

use futures_util::FutureExt;
use parking_lot::Mutex;

use super::traveller::{Signal, Traveller};
use super::{Link, Player};
use crate::net::Connection;
use crate::protocol::{Bye, Identity};
use crate::server::lobby::directory::Directory;
use crate::server::lobby::mail::{Mail, Mailbox};

impl Player {
    /// `None` if they are away.
    pub fn traveller(&mut self) -> Option<Traveller> {
        let (Identity { id, name }, account) = (self.who.clone(), self.account);
        let keep = self.keep().map(|keep| (keep.token, keep.asked));
        let chat = self.extras().chat.carried();
        let daily_tries = self.extras().daily_tries.carried();
        let entry = self.directory.lock().find(&name);
        let is_seated = entry.is_some_and(|(_, entry)| entry.activity.table().is_some());
        let link = self.connection()?;
        let (mode, gave_password, is_admin) = (link.mode(), link.gave_password, link.is_admin);
        Some(Traveller {
            id,
            name,
            account,
            mode,
            gave_password,
            is_admin,
            is_seated,
            keep,
            chat,
            daily_tries,
        })
    }

    /// A player who comes from another node, or back from one.
    pub fn arrive(
        mut connection: Connection,
        from: Traveller,
        directory: &Arc<Mutex<Directory>>,
    ) -> Box<Player> {
        connection.set_mode(from.mode);
        (connection.gave_password, connection.is_admin) = (from.gave_password, from.is_admin);
        let (mailbox, inbox) = Mailbox::open();
        let (who, account) = (Identity { id: from.id, name: from.name }, from.account);
        directory.lock().admit(&who, mailbox, connection.slot.address, from.is_admin);
        let (link, directory) = (Link::Connected(connection), Arc::clone(directory));
        let mut player = Box::new(Player { who, account, link, inbox, directory, extras: None });
        player.extras().chat = from.chat.into();
        player.extras().daily_tries = from.daily_tries.into();
        if let Some((token, asked)) = from.keep {
            player.keep_with(token, asked);
        }
        player
    }

    /// Mail does not follow a player to another node, so they first get what they are owed. That
    /// may be their dismissal.
    pub async fn await_last_mail(&mut self) -> Option<Bye> {
        if let Some(result) = self.extras().result.take() {
            result.cancelled().await;
        }
        loop {
            match self.inbox.recv().now_or_never()? {
                Mail::Event(event) => self.deliver(*event),
                Mail::Dismissal(bye) => return Some(bye),
                Mail::SignOut(account, _) if self.account == Some(account) => {
                    return Some(Bye::SignedOut);
                }
                Mail::SignOut(..) | Mail::Handover(_) => {}
            }
        }
    }

    pub(super) fn note_change(&mut self) {
        if let Some(link) = self.connection() {
            link.is_unreported = link.slot.is_relayed;
        }
    }

    #[cold]
    pub(super) fn report(&mut self) {
        if let (Some(traveller), Some(connection)) = (self.traveller(), self.connection()) {
            connection.is_unreported = false;
            connection.send_bytes(&Signal::Traveller(traveller).to_bytes());
        }
    }
}
