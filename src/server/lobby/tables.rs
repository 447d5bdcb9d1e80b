//! The open tables, and how to reach them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::Notify;

use super::changes::{Changes, Numbers};
use super::channel::Receiver;
use super::handle::{TableHandle, Visit};
use crate::game::Game;
use crate::locale::t;
use crate::net::Origin;
use crate::protocol::{
    Code, Error, Key, Name, Page, Room, Seating, TableId, TableRow, Terms, Token,
};

/// The most addresses that a party remembers.
const KNOWN: usize = 2000;

type Visits = Receiver<Visit>;

struct Listing {
    handle: TableHandle,
    game: Game,
    rated: bool,
    room: Option<Room>,
    /// Not in a room, and no daily puzzle. It changes only between rounds.
    public: bool,
    /// A round is under way.
    live: bool,
    /// The setter, then the guesser, each with the key to their seat.
    seats: [(Name, Key); 2],
}

impl Listing {
    fn row(&self, table: TableId) -> TableRow {
        let [setter, guesser] = self.seats.each_ref().map(|(name, _)| name.clone());
        TableRow { table, game: self.game, setter, guesser, rated: self.rated }
    }
}

/// What other nodes are told of a table.
pub struct Description {
    pub row: TableRow,
    pub room: Option<Room>,
    /// It has a round that can be found.
    pub is_live: bool,
    pub is_party: bool,
    /// The addresses that have its party's code.
    pub known_to: BTreeSet<Origin>,
}

pub struct Tables {
    by_id: BTreeMap<TableId, Box<Listing>>,
    /// Each with the addresses that have found it.
    parties: BTreeMap<Room, (TableId, BTreeSet<Origin>)>,
    in_rooms: BTreeSet<(Room, TableId)>,
    ids: Numbers,
    changes: Changes<TableId>,
    live: Gauge,
    live_in_public: usize,
}

impl Tables {
    pub fn new(live: Gauge) -> Self {
        let (by_id, parties, in_rooms, ids, changes) = Default::default();
        Tables { by_id, parties, in_rooms, ids, changes, live, live_in_public: 0 }
    }

    pub fn open(&mut self, terms: &Terms) -> (TableId, Visits) {
        let id = self.ids.take();
        self.open_as(id, terms)
    }

    /// Lists a saved match, under its old number if that is free.
    pub fn reopen(&mut self, old: TableId, terms: &Terms, is_party: bool) -> (TableId, Visits) {
        let is_free = !self.by_id.contains_key(&old) && self.ids.skip_to(old);
        let id = if is_free { old } else { self.ids.take() };
        if let Some(room) = terms.room.clone().filter(|_| is_party) {
            self.parties.entry(room).or_insert((id, BTreeSet::new()));
        }
        self.open_as(id, terms)
    }

    /// Ends the token that a seat has had.
    pub fn renew_token(&mut self, id: TableId, name: &Name) {
        let seats = self.by_id.get_mut(&id).into_iter().flat_map(|listing| &mut listing.seats);
        for (_, key) in seats.filter(|(seated, _)| seated == name) {
            *key = rand::random();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.by_id.is_empty()
    }

    fn open_as(&mut self, id: TableId, terms: &Terms) -> (TableId, Visits) {
        self.changes.mark(&id);
        let (handle, visits) = TableHandle::open();
        let listing = Listing {
            handle,
            game: terms.rules.game,
            rated: terms.rated,
            room: terms.room.clone(),
            public: terms.room.is_none(),
            live: false,
            seats: [(); 2].map(|()| (Name::COMPUTER, Key::default())),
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
            self.changes.mark(id);
        }
    }

    pub fn handle(&self, id: TableId) -> Option<TableHandle> {
        Some(self.by_id.get(&id)?.handle.clone())
    }

    /// Lists a round. Each player keeps the key that they had at this table.
    pub fn begin_round(&mut self, seating: &Seating) {
        let Some(listing) = self.by_id.get_mut(&seating.table) else { return };
        listing.public = listing.room.is_none() && seating.daily.is_none();
        listing.seats = [&seating.setter, &seating.guesser].map(|name| {
            let old = listing.seats.iter().find(|(old, _)| old == name);
            (name.clone(), old.map_or_else(rand::random, |&(_, key)| key))
        });
        self.set_live(seating.table, true);
    }

    pub fn rename(&mut self, id: TableId, old: &Name, new: &Name) {
        let seats = self.by_id.get_mut(&id).into_iter().flat_map(|listing| &mut listing.seats);
        seats.filter(|(name, _)| name == old).for_each(|(name, _)| *name = new.clone());
        self.changes.mark(&id);
    }

    /// Until the next round, the seats' keys open nothing.
    pub fn end_round(&mut self, id: TableId) {
        self.set_live(id, false);
    }

    pub fn close(&mut self, id: TableId) {
        self.changes.mark(&id);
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

    /// The newest table in a room.
    pub fn in_room(&self, room: &Room) -> Option<(TableId, TableHandle)> {
        let in_room = (room.clone(), 0)..=(room.clone(), TableId::MAX);
        let &(_, id) = self.in_rooms.range(in_room).next_back()?;
        Some((id, self.handle(id)?))
    }

    /// The same, if a round is under way at it.
    pub fn live_in_room(&self, room: &Room) -> Option<TableId> {
        self.in_room(room).map(|(id, _)| id).filter(|&id| self.is_live(id))
    }

    pub fn is_live(&self, id: TableId) -> bool {
        self.by_id.get(&id).is_some_and(|listing| listing.live)
    }

    /// The token of a player's seat.
    pub fn token(&self, table: TableId, name: &Name) -> Option<Token> {
        let &(_, key) = self.by_id.get(&table)?.seats.iter().find(|(seated, _)| seated == name)?;
        Some(Token::Round { key, table })
    }

    pub fn token_holder(&self, token: Token) -> Option<Name> {
        let Token::Round { key, table } = token else { return None };
        self.seats(table).find(|(_, own)| *own == key).map(|(name, _)| name.clone())
    }

    /// The rounds under way, outside rooms.
    pub fn page(&self, number: u32) -> Page<TableRow> {
        let total = self.live_in_public;
        let public = self.by_id.iter().filter(|(_, listing)| listing.live && listing.public);
        Page::of(public.take(total), total, number, |(&table, listing)| listing.row(table))
    }

    /// From now on tables get these numbers, and `follower` is told of changes.
    pub fn share(&mut self, ids: Numbers, follower: &Arc<Notify>) {
        self.ids = ids;
        self.changes.track(follower);
    }

    /// With `all`, every open table counts as changed.
    pub fn take_changes(&mut self, all: bool) -> BTreeSet<TableId> {
        let mut changed = self.changes.take();
        changed.extend(self.by_id.keys().take_while(|_| all));
        changed
    }

    pub fn describe(&self, id: TableId) -> Option<Description> {
        let listing = self.by_id.get(&id)?;
        let party = listing.room.as_ref().and_then(|room| self.parties.get(room));
        let party = party.filter(|(party, _)| *party == id);
        Some(Description {
            row: listing.row(id),
            room: listing.room.clone(),
            is_live: listing.live && (listing.public || listing.room.is_some()),
            is_party: party.is_some(),
            known_to: party.map(|(_, known)| known.clone()).unwrap_or_default(),
        })
    }

    pub fn abandon_all(&self) {
        self.by_id.values().for_each(|listing| listing.handle.abandon());
    }

    fn seats(&self, id: TableId) -> impl Iterator<Item = &(Name, Key)> {
        self.by_id.get(&id).filter(|listing| listing.live).into_iter().flat_map(|l| &l.seats)
    }

    pub fn set_live(&mut self, id: TableId, live: bool) {
        let Some(listing) = self.by_id.get_mut(&id).filter(|listing| listing.live != live) else {
            return;
        };
        listing.live = live;
        self.changes.mark(&id);
        let change = if live { 1 } else { -1 };
        self.live.inc_by(change as i64);
        if listing.public {
            self.live_in_public = self.live_in_public.saturating_add_signed(change);
        }
    }
}

pub fn room_taken(room: &Room) -> Error {
    Code::Taken.because(t!("room-taken", room))
}
