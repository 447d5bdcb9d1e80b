//! Who is here under which name, and how to reach them.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;
use std::sync::Arc;

use tokio::time::Instant;

use super::channel::Receiver;
use super::mail::{Mail, Mailbox};
use super::numbers::Numbers;
use super::tables::Tables;
use crate::net::{Origin, origin};
use crate::protocol::{Activity, Bye, Event, Identity, Name, Page, PlayerId, Presence, Token};
use crate::server::peers::{Change, Peers};

#[derive(Clone)]
pub struct Entry {
    pub id: PlayerId,
    pub mailbox: Mailbox,
    pub activity: Activity,
    /// Those of their latest connection.
    pub address: IpAddr,
    pub is_admin: bool,
}

#[derive(Default)]
pub struct Directory {
    pub here: BTreeMap<Name, Entry>,
    /// The names of all accounts. Only their owners may hold them.
    pub registered: BTreeSet<Name>,
    /// The names of accounts that are being made.
    reserved: BTreeSet<Name>,
    /// The places that have a token, by its [`Token::index`].
    pub by_token: BTreeMap<u64, Mailbox>,
    /// The players who have a place but no connection, each with the time, if any, from which their
    /// own address can have their name.
    away: BTreeMap<PlayerId, Option<Instant>>,
    pub numbers: Numbers,
    /// They are told of every change.
    pub peers: Option<Arc<dyn Peers>>,
    closed: bool,
}

impl Directory {
    pub fn new(registered: BTreeSet<Name>) -> Self {
        Directory { registered, ..Directory::default() }
    }

    pub fn new_guest(&mut self) -> Identity {
        let name = self.guest_name();
        Identity { id: self.numbers.last(), name }
    }

    /// Enters a player under their name. Whoever had it is dismissed.
    pub fn admit(&mut self, who: &Identity, mailbox: Mailbox, address: IpAddr) {
        if self.closed {
            mailbox.dismiss(Bye::Shutdown);
        }
        self.enter(
            who,
            Entry { id: who.id, mailbox, activity: Activity::Idle, address, is_admin: false },
        );
    }

    pub fn guest_name(&mut self) -> Name {
        loop {
            let name = Name::guest(self.numbers.take());
            if self.is_free(&name, None) {
                return name;
            }
        }
    }

    /// Whether nobody has this name, other than the guest who asks.
    pub fn is_free(&self, name: &Name, asker: Option<PlayerId>) -> bool {
        !self.is_held(name, asker) && !name.is_reserved() && self.held_twin(name, asker).is_none()
    }

    /// Someone else's name, as they spell it, that is in another script and looks like this one.
    pub fn held_twin(&self, name: &Name, asker: Option<PlayerId>) -> Option<Name> {
        let twin = name.twins().find(|twin| self.is_held(twin, asker))?;
        let spelled = self.here.get_key_value(&twin).map(|(name, _)| name);
        Some(spelled.or(self.registered.get(&twin)).cloned().unwrap_or(twin))
    }

    fn is_held(&self, name: &Name, asker: Option<PlayerId>) -> bool {
        self.is_registered(name) || self.here.get(name).is_some_and(|entry| Some(entry.id) != asker)
    }

    /// Moves a player to another name. Whoever had it is dismissed.
    pub fn rename(&mut self, who: &mut Identity, name: Name) {
        let entry = self.own_entry(who).is_some().then(|| self.here.remove(&who.name));
        self.changed(Change::Player(who.name.clone()));
        who.name = name;
        // One who has just been displaced is on the way out, and takes no name.
        let Some(entry) = entry.flatten() else { return };
        self.enter(who, entry);
    }

    pub fn remove(&mut self, who: &Identity) {
        self.away.remove(&who.id);
        self.changed(Change::Player(who.name.clone()));
        if self.own_entry(who).is_some() {
            self.here.remove(&who.name);
        }
    }

    pub fn set_activity(&mut self, who: &Identity, activity: Activity) {
        if let Some(entry) = self.own_entry(who) {
            entry.activity = activity;
            self.changed(Change::Player(who.name.clone()));
        }
    }

    pub fn set_connection(&mut self, who: &Identity, address: IpAddr, is_admin: bool) {
        if let Some(entry) = self.own_entry(who) {
            (entry.address, entry.is_admin) = (address, is_admin);
            self.changed(Change::Player(who.name.clone()));
        }
    }

    pub fn set_away(&mut self, id: PlayerId, away: bool) {
        _ = if away { self.away.insert(id, None) } else { self.away.remove(&id) };
    }

    pub fn is_away(&self, name: &Name) -> bool {
        self.here.get(name).is_some_and(|entry| self.away.contains_key(&entry.id))
    }

    pub fn yield_name_from(&mut self, id: PlayerId, time: Instant) {
        self.away.insert(id, Some(time));
    }

    /// Ends the place of a long-gone player who yields this name, since the asker is likely to be
    /// that very person.
    pub fn reclaim(&mut self, name: &Name, asker: Origin) {
        let Some(entry) = self.here.get(name) else { return };
        let is_due =
            matches!(self.away.get(&entry.id), Some(Some(time)) if *time <= Instant::now());
        if is_due && origin(entry.address) == asker && !self.is_registered(name) {
            entry.mailbox.dismiss(Bye::Replaced);
            self.here.remove(name);
        }
    }

    /// Whoever has this name now, with the name as they spell it.
    pub fn find(&self, name: &Name) -> Option<(Identity, Entry)> {
        let (name, entry) = self.here.get_key_value(name)?;
        Some((Identity { id: entry.id, name: name.clone() }, entry.clone()))
    }

    /// It looks at everyone, so it is for what is rare.
    pub fn name_of(&self, id: PlayerId) -> Option<Name> {
        self.here.iter().find(|(_, entry)| entry.id == id).map(|(name, _)| name.clone())
    }

    pub fn bind_token(&mut self, token: Token, who: &Identity) {
        if let Some(entry) = self.own_entry(who).cloned() {
            self.changed(Change::Token(token.index()));
            self.by_token.insert(token.index(), entry.mailbox);
        }
    }

    /// A token that has moved on to another player stays theirs.
    pub fn unbind_token(&mut self, token: Token, inbox: &Receiver<Mail>) {
        if self.token_holder(token).is_some_and(|holder| holder.leads_to(inbox)) {
            self.by_token.remove(&token.index());
            self.changed(Change::Token(token.index()));
        }
    }

    pub fn token_holder(&self, token: Token) -> Option<Mailbox> {
        self.by_token.get(&token.index()).cloned()
    }

    /// Whether this token opens a place that has no connection. It looks at everyone if the token is
    /// anyone's, so it is for what is rare.
    pub fn is_token_away(&self, token: Token) -> bool {
        let Some(holder) = self.by_token.get(&token.index()) else { return false };
        self.here
            .values()
            .any(|entry| entry.mailbox.is(holder) && self.away.contains_key(&entry.id))
    }

    pub fn is_registered(&self, name: &Name) -> bool {
        self.registered.contains(name) || self.reserved.contains(name)
    }

    pub fn set_reserved(&mut self, name: &Name, reserved: bool) {
        _ = if reserved { self.reserved.insert(name.clone()) } else { self.reserved.remove(name) };
    }

    pub fn page(&self, number: u32, for_admin: bool, tables: &Tables) -> Page<Presence> {
        Page::of(self.here.iter(), self.here.len(), number, |(name, entry)| Presence {
            name: name.clone(),
            activity: entry.activity,
            registered: self.is_registered(name),
            public_table: entry.activity.table().filter(|&table| tables.is_open_to_all(table)),
            address: for_admin.then_some(entry.address),
        })
    }

    pub fn tell_all(&self, event: &Event) {
        for entry in self.here.values() {
            entry.mailbox.tell(event.clone());
        }
    }

    /// Dismisses everyone, and anyone who still comes.
    pub fn close(&mut self) {
        self.closed = true;
        for entry in self.here.values() {
            entry.mailbox.dismiss(Bye::Shutdown);
        }
    }

    fn enter(&mut self, who: &Identity, entry: Entry) {
        // Removed first, since the new holder may spell the name another way.
        if let Some(displaced) = self.here.remove(&who.name) {
            displaced.mailbox.dismiss(Bye::Replaced);
        }
        self.here.insert(who.name.clone(), entry);
        self.changed(Change::Player(who.name.clone()));
    }

    fn changed(&self, change: Change) {
        if let Some(peers) = &self.peers {
            peers.changed(change);
        }
    }

    fn own_entry(&mut self, who: &Identity) -> Option<&mut Entry> {
        self.here.get_mut(&who.name).filter(|entry| entry.id == who.id)
    }
}
