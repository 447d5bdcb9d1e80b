//! The rounds under way, and how to reach their tables.

use std::collections::{BTreeMap, BTreeSet};

use futures_channel::mpsc::UnboundedSender;
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::oneshot;

use crate::game::{Game, Role};
use crate::protocol::{Code, Error, Name, Page, Room, Snapshot, TableId, TableRow, Token};
use crate::server::directory::Mailbox;
use crate::server::player::Player;

/// Each player has at most one of these in flight, which bounds the channel.
pub enum TableMail {
    Visit(Box<(Box<Player>, Purpose)>),
    /// A watcher asks for the round as it stands.
    Look(oneshot::Sender<Box<Snapshot>>),
}

pub type TableHandle = UnboundedSender<TableMail>;

pub enum Purpose {
    Watch,
    Resume(Token, Return),
}

/// How a player came back for their seat.
pub enum Return {
    ByToken,
    /// They have taken over the account's name, from whoever has this mailbox.
    ByLogin(Mailbox),
}

pub struct Listing {
    pub handle: TableHandle,
    pub game: Game,
    pub rated: bool,
    pub room: Option<Room>,
    /// The setter, then the guesser.
    pub seats: [(Name, Option<Token>); 2],
}

pub struct Tables {
    by_id: BTreeMap<TableId, Box<Listing>>,
    in_rooms: BTreeSet<(Room, TableId)>,
    last_id: TableId,
    count: Gauge,
}

impl Tables {
    pub fn new(count: Gauge) -> Self {
        Tables { by_id: BTreeMap::new(), in_rooms: BTreeSet::new(), last_id: 0, count }
    }

    pub fn next_id(&mut self) -> TableId {
        self.last_id += 1;
        self.last_id
    }

    pub fn list(&mut self, id: TableId, listing: Listing) {
        self.in_rooms.extend(listing.room.clone().map(|room| (room, id)));
        self.by_id.insert(id, Box::new(listing));
        self.count.set(self.by_id.len() as i64);
    }

    /// Takes a round off the list. Its tokens die with it.
    pub fn unlist(&mut self, id: TableId) {
        if let Some(room) = self.by_id.remove(&id).and_then(|listing| listing.room) {
            self.in_rooms.remove(&(room, id));
        }
        self.count.set(self.by_id.len() as i64);
    }

    /// A table in a room is not found this way.
    pub fn public(&self, id: TableId) -> Option<TableHandle> {
        let listing = self.by_id.get(&id).filter(|listing| listing.room.is_none())?;
        Some(listing.handle.clone())
    }

    /// The newest table in a room.
    pub fn in_room(&self, room: Room) -> Option<TableHandle> {
        let (_, id) = self.in_rooms.range((room.clone(), 0)..=(room, TableId::MAX)).next_back()?;
        Some(self.by_id.get(id)?.handle.clone())
    }

    /// The table and the token of the seat at `id` that `is_wanted`.
    pub fn seat(
        &self,
        id: TableId,
        is_wanted: impl Fn(&Name, Token) -> bool,
    ) -> Option<(TableHandle, Token)> {
        let listing = self.by_id.get(&id)?;
        let mut seats = listing.seats.iter();
        let token =
            seats.find_map(|(name, token)| token.filter(|&token| is_wanted(name, token)))?;
        Some((listing.handle.clone(), token))
    }

    pub fn token(&self, id: TableId, role: Role) -> Option<Token> {
        let [setter, guesser] = &self.by_id.get(&id)?.seats;
        if role == Role::Setter { setter.1 } else { guesser.1 }
    }

    pub fn page(&self, number: u32) -> Page<TableRow> {
        let public = self.by_id.iter().filter(|(_, listing)| listing.room.is_none());
        let total = self.by_id.len() - self.in_rooms.len();
        Page::of(public.take(total), total, number, |(&table, listing)| {
            let [setter, guesser] = listing.seats.each_ref().map(|(name, _)| name.clone());
            TableRow { table, game: listing.game, setter, guesser, rated: listing.rated }
        })
    }

    pub fn no_such_table() -> Error {
        Code::NotFound.because("No round is under way there. /tables lists the ones that are.")
    }

    pub fn no_such_seat() -> Error {
        Code::NotFound.because("No seat has that token. A token ends with its round.")
    }
}
