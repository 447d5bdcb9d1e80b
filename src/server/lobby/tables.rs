//! The open tables, and how to reach them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use prometheus_client::metrics::gauge::Gauge;

use super::channel::Receiver;
use super::handle::{TableHandle, Visit};
use super::numbers::Numbers;
use crate::game::Game;
use crate::locale::t;
use crate::net::Origin;
use crate::protocol::{Code, Error, Name, Page, Room, Seating, TableId, TableRow, Terms};
use crate::server::peers::{Change, Peers};

/// The most addresses that a party remembers.
const KNOWN: usize = 2000;

type Visits = Receiver<Visit>;

pub struct Listing {
    handle: TableHandle,
    game: Game,
    rated: bool,
    pub room: Option<Room>,
    /// Not in a room, and no daily puzzle or quiz. It changes only between rounds.
    pub public: bool,
    /// A round is under way.
    pub live: bool,
    setter: Name,
    guesser: Name,
}

impl Listing {
    pub fn row(&self, table: TableId) -> TableRow {
        let (setter, guesser) = (self.setter.clone(), self.guesser.clone());
        TableRow { table, game: self.game, setter, guesser, rated: self.rated }
    }
}

pub struct Tables {
    pub by_id: BTreeMap<TableId, Box<Listing>>,
    /// Each with the addresses that have found it.
    pub parties: BTreeMap<Room, (TableId, BTreeSet<Origin>)>,
    in_rooms: BTreeSet<(Room, TableId)>,
    pub numbers: Numbers,
    /// They are told of every change.
    pub peers: Option<Arc<dyn Peers>>,
    live: Gauge,
    live_in_public: usize,
}

impl Tables {
    pub fn new(live: Gauge) -> Self {
        let (by_id, parties, in_rooms, numbers, peers) = Default::default();
        Tables { by_id, parties, in_rooms, numbers, peers, live, live_in_public: 0 }
    }

    pub fn open(&mut self, terms: &Terms) -> (TableId, Visits) {
        let id = self.numbers.take();
        self.open_as(id, terms)
    }

    /// Lists a saved match, under its old number if that is free.
    pub fn reopen(&mut self, old: TableId, terms: &Terms, is_party: bool) -> (TableId, Visits) {
        let is_free = !self.by_id.contains_key(&old) && self.numbers.skip_to(old);
        let id = if is_free { old } else { self.numbers.take() };
        if let Some(room) = terms.room.clone().filter(|_| is_party) {
            self.parties.entry(room).or_insert((id, BTreeSet::new()));
        }
        self.open_as(id, terms)
    }

    fn open_as(&mut self, id: TableId, terms: &Terms) -> (TableId, Visits) {
        self.changed(id);
        let (handle, visits) = TableHandle::open();
        let listing = Listing {
            handle,
            game: terms.rules.game,
            rated: terms.rated,
            room: terms.room.clone(),
            public: terms.room.is_none(),
            live: false,
            setter: Name::COMPUTER,
            guesser: Name::COMPUTER,
        };
        self.in_rooms.extend(terms.room.clone().map(|room| (room, id)));
        self.by_id.insert(id, Box::new(listing));
        (id, visits)
    }

    /// Lists a party in the terms' room, or else under a new code.
    pub fn open_party(
        &mut self,
        terms: &mut Terms,
        host: Origin,
    ) -> Result<((TableId, Room), Visits), Error> {
        let room = loop {
            match terms.room.clone().unwrap_or_else(Room::draw_code) {
                room if self.in_room(&room).is_none() => break room,
                room if terms.room.is_some() => return Err(room_taken(&room)),
                _ => {}
            }
        };
        terms.room = Some(room.clone());
        let (id, visits) = self.open(terms);
        self.parties.insert(room.clone(), (id, BTreeSet::from([host])));
        Ok(((id, room), visits))
    }

    pub fn party(&self, room: &Room) -> Option<TableHandle> {
        self.handle(self.parties.get(room)?.0)
    }

    pub fn is_party(&self, id: TableId) -> bool {
        let room = self.by_id.get(&id).and_then(|listing| listing.room.as_ref());
        room.and_then(|room| self.parties.get(room)).is_some_and(|(party, _)| *party == id)
    }

    /// Whether someone at this address has the code of the party in this room.
    pub fn is_known_to(&self, room: &Room, address: Origin) -> bool {
        self.parties.get(room).is_some_and(|(_, known)| known.contains(&address))
    }

    pub fn make_known(&mut self, room: &Room, address: Origin) {
        if let Some((id, known)) = self.parties.get_mut(room).filter(|(_, all)| all.len() < KNOWN) {
            known.insert(address);
            let id = *id;
            self.changed(id);
        }
    }

    pub fn handle(&self, id: TableId) -> Option<TableHandle> {
        Some(self.by_id.get(&id)?.handle.clone())
    }

    pub fn begin_round(&mut self, seating: &Seating) {
        let Some(listing) = self.by_id.get_mut(&seating.table) else { return };
        listing.public =
            listing.room.is_none() && seating.daily.is_none() && seating.quiz.is_none();
        (listing.game, listing.rated) = (seating.rules.game, seating.duel_round.is_some());
        (listing.setter, listing.guesser) = (seating.setter.clone(), seating.guesser.clone());
        self.set_live(seating.table, true);
    }

    pub fn rename(&mut self, id: TableId, old: &Name, new: &Name) {
        let Some(listing) = self.by_id.get_mut(&id) else { return };
        for name in [&mut listing.setter, &mut listing.guesser] {
            if name == old {
                *name = new.clone();
            }
        }
        self.changed(id);
    }

    pub fn close(&mut self, id: TableId) {
        self.changed(id);
        self.set_live(id, false);
        if let Some(room) = self.by_id.remove(&id).and_then(|listing| listing.room) {
            if self.parties.get(&room).is_some_and(|&(party, _)| party == id) {
                self.parties.remove(&room);
            }
            self.in_rooms.remove(&(room, id));
        }
    }

    /// A table in a room is not found this way.
    pub fn public(&self, id: TableId) -> Option<TableHandle> {
        let listing = self.by_id.get(&id).filter(|listing| listing.public)?;
        Some(listing.handle.clone())
    }

    /// Whether [`Tables::page`] lists it.
    pub fn is_open_to_all(&self, id: TableId) -> bool {
        self.by_id.get(&id).is_some_and(|listing| listing.live && listing.public)
    }

    /// The newest table in a room.
    pub fn in_room(&self, room: &Room) -> Option<(TableId, TableHandle)> {
        let in_room = (room.clone(), 0)..=(room.clone(), TableId::MAX);
        let &(_, id) = self.in_rooms.range(in_room).next_back()?;
        Some((id, self.handle(id)?))
    }

    /// The same, if a round is under way at it.
    pub fn live_in_room(&self, room: &Room) -> Option<TableId> {
        let (id, _) = self.in_room(room)?;
        self.by_id.get(&id)?.live.then_some(id)
    }

    /// The rounds under way, outside rooms.
    pub fn page(&self, number: u32) -> Page<TableRow> {
        let total = self.live_in_public;
        let public = self.by_id.iter().filter(|(_, listing)| listing.live && listing.public);
        Page::of(public.take(total), total, number, |(&table, listing)| listing.row(table))
    }

    pub fn abandon_all(&self) {
        self.by_id.values().for_each(|listing| listing.handle.abandon());
    }

    pub fn set_live(&mut self, id: TableId, live: bool) {
        let Some(listing) = self.by_id.get_mut(&id).filter(|listing| listing.live != live) else {
            return;
        };
        listing.live = live;
        let change = if live { 1 } else { -1 };
        self.live.inc_by(change as i64);
        if listing.public {
            self.live_in_public = self.live_in_public.saturating_add_signed(change);
        }
        self.changed(id);
    }

    fn changed(&self, id: TableId) {
        if let Some(peers) = &self.peers {
            peers.changed(Change::Table(id));
        }
    }
}

pub fn room_taken(room: &Room) -> Error {
    Code::Taken.because(t!("room-taken", room))
}
