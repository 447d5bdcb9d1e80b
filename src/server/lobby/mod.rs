//! Where players find each other and the tables.
//!
//! The lobby is two maps behind short locks. It never waits on a table or a client: a player
//! changes actors by being sent, whole, down a channel.

mod queue;
mod tables;

use std::sync::Arc;

use parking_lot::Mutex;

pub use self::queue::{Answer, Offer, Queue, Ticket};
pub use self::tables::{Listing, Purpose, Return, TableHandle, TableMail, Tables};
use super::connection::Exit;
use super::directory::Mailbox;
use super::gallery::Feed;
use super::member::Member;
use super::player::Player;
use super::shared::Shared;
use crate::protocol::{Bye, Speaker, Terms};

pub struct Lobby {
    pub shared: Arc<Shared>,
    pub queue: Queue,
    pub tables: Mutex<Tables>,
    /// Gives a player who is at no table an actor. Tables call the lounge through this, since the
    /// lounge is built on them.
    receive: fn(&Arc<Lobby>, Box<Player>, Errand),
}

/// What a player who is at no table is about to do.
pub enum Errand {
    Rest,
    /// Wait for a person, with no `/play` to answer.
    Seek(Terms),
    Trip(Trip),
    Watch(TableHandle, Feed),
}

/// A way to a table that has been checked, so that a refusal leaves the player where they were.
pub enum Trip {
    Play(Terms),
    Challenge { to: Speaker, mailbox: Mailbox, terms: Terms },
    Accept(Offer),
    Visit(TableHandle, Purpose),
}

impl Lobby {
    pub fn new(shared: Shared, receive: fn(&Arc<Lobby>, Box<Player>, Errand)) -> Arc<Lobby> {
        Arc::new(Lobby {
            queue: Queue::new(shared.metrics.waiting.clone()),
            tables: Mutex::new(Tables::new(shared.metrics.tables.clone())),
            shared: Arc::new(shared),
            receive,
        })
    }

    pub fn receive(self: &Arc<Self>, player: Box<Player>, errand: Errand) {
        (self.receive)(self, player, errand);
    }

    /// Closes a player's connection, and ends the challenges that they can no longer answer.
    pub fn see_off(&self, player: Player, exit: Exit) -> Member {
        self.queue.drop_challenges(player.member.who.id);
        player.disconnect(exit)
    }

    /// Takes back a player whom a table could not take.
    pub fn turn_away(self: &Arc<Self>, mut player: Box<Player>, purpose: Purpose) {
        match purpose {
            Purpose::Watch => player.send(Tables::no_such_table()),
            Purpose::Resume(_, Return::ByToken) => player.send(Tables::no_such_seat()),
            Purpose::Resume(_, Return::ByLogin(old)) => old.dismiss(Bye::Replaced),
        }
        self.receive(player, Errand::Rest);
    }
}
