//! What reaches a player from outside the actor that has them.

use tokio::sync::oneshot;

use super::channel::{Receiver, Sender, channel};
use crate::net::Connection;
use crate::protocol::{AccountId, Bye, Event, Token};
use crate::server::player::{Key, Rights};

pub enum Mail {
    Event(Box<Event>),
    Dismissal(Bye),
    /// The account has been reset, or if `true` deleted.
    SignOut(AccountId, bool),
    Handover(Box<Handover>),
}

/// Sending never waits. The queue stays short all the same: senders are limited in rate, and its
/// actor empties it into the bounded outbox whatever the socket does.
#[derive(Clone)]
pub struct Mailbox(Sender<Mail>);

/// A new connection that asks for a player's place. Unless it is taken, dropping this sends it back.
pub struct Handover {
    pub claim: Claim,
    pub rights: Rights,
    offer: Option<(Connection, oneshot::Sender<Connection>)>,
}

#[derive(Clone, Copy)]
pub enum Claim {
    Token(Token),
    /// It has signed in to the player's account. It may bring a key that is to keep its place.
    Account(Option<Key>),
}

impl Mailbox {
    pub fn open() -> (Mailbox, Receiver<Mail>) {
        let (sender, inbox) = channel();
        (Mailbox(sender), inbox)
    }

    pub fn leads_to(&self, inbox: &Receiver<Mail>) -> bool {
        self.0.leads_to(inbox)
    }

    pub fn is(&self, other: &Mailbox) -> bool {
        self.0.is(&other.0)
    }

    pub fn tell(&self, event: Event) {
        self.0.send(Mail::Event(Box::new(event)));
    }

    pub fn dismiss(&self, bye: Bye) {
        self.0.send(Mail::Dismissal(bye));
    }

    pub fn sign_out(&self, account: AccountId, deleted: bool) {
        self.0.send(Mail::SignOut(account, deleted));
    }

    /// The receiver gets the connection back if it is not wanted, and else nothing.
    pub fn hand_over(
        &self,
        connection: Connection,
        claim: Claim,
        rights: Rights,
    ) -> oneshot::Receiver<Connection> {
        let (back, returned) = oneshot::channel();
        let offer = Some((connection, back));
        self.0.send(Mail::Handover(Box::new(Handover { claim, rights, offer })));
        returned
    }
}

impl Handover {
    pub fn is_script(&self) -> bool {
        self.offer.as_ref().is_some_and(|(connection, _)| connection.is_script())
    }

    pub fn take(&mut self) -> Option<Connection> {
        self.offer.take().map(|(connection, _)| connection)
    }
}

impl Drop for Handover {
    fn drop(&mut self) {
        if let Some((connection, back)) = self.offer.take() {
            let _ = back.send(connection);
        }
    }
}
