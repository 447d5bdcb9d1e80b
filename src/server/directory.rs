//! Who is here under which name, and how to reach them.

use std::collections::{BTreeMap, BTreeSet};

use futures_channel::mpsc::UnboundedSender;

use crate::protocol::{Activity, Bye, Event, Name, Page, Presence, Speaker};

/// What reaches a player from outside the actor that has them.
pub enum Mail {
    Event(Box<Event>),
    Dismissal(Bye),
}

/// Sending never waits. The queue stays short all the same: senders are limited in rate, and its
/// actor empties it into the bounded outbox whatever the socket does.
#[derive(Clone)]
pub struct Mailbox(pub UnboundedSender<Mail>);

impl Mailbox {
    pub fn tell(&self, event: Event) {
        // A player who has gone needs no mail.
        let _ = self.0.unbounded_send(Mail::Event(Box::new(event)));
    }

    pub fn dismiss(&self, bye: Bye) {
        let _ = self.0.unbounded_send(Mail::Dismissal(bye));
    }
}

#[derive(Clone)]
pub struct Entry {
    pub id: u64,
    pub mailbox: Mailbox,
    pub activity: Activity,
}

#[derive(Default)]
pub struct Directory {
    here: BTreeMap<Name, Entry>,
    /// The names of all accounts. Only their owners may hold them.
    registered: BTreeSet<Name>,
    serial: u64,
    closed: bool,
}

impl Directory {
    pub fn new(registered: BTreeSet<Name>) -> Self {
        Directory { registered, ..Directory::default() }
    }

    /// Enters a newcomer under a guest name.
    pub fn enrol(&mut self, mailbox: Mailbox) -> Speaker {
        if self.closed {
            mailbox.dismiss(Bye::Shutdown);
        }
        let name = self.guest_name();
        let id = self.serial;
        self.here.insert(name.clone(), Entry { id, mailbox, activity: Activity::Idle });
        Speaker { id, name }
    }

    pub fn guest_name(&mut self) -> Name {
        loop {
            self.serial += 1;
            let name = Name::guest(self.serial);
            if self.is_free(&name, None) {
                return name;
            }
        }
    }

    /// Whether nobody has this name, other than the guest who asks.
    pub fn is_free(&self, name: &Name, asker: Option<u64>) -> bool {
        let held = self.here.get(name).is_some_and(|entry| Some(entry.id) != asker);
        !held && !name.is_reserved() && !self.registered.contains(name)
    }

    /// Moves a player to another name, and returns whoever had it.
    pub fn rename(&mut self, who: &mut Speaker, name: Name) -> Option<Entry> {
        let entry = self.remove(who);
        who.name = name;
        // One who has just been displaced is on the way out, and takes no name.
        let entry = entry?;
        let displaced = self.here.remove(&who.name);
        self.here.insert(who.name.clone(), entry);
        displaced
    }

    pub fn remove(&mut self, who: &Speaker) -> Option<Entry> {
        self.own_entry(who)?;
        self.here.remove(&who.name)
    }

    pub fn set_activity(&mut self, who: &Speaker, activity: Activity) {
        if let Some(entry) = self.own_entry(who) {
            entry.activity = activity;
        }
    }

    /// Whoever has this name now, with the name as they spell it.
    pub fn find(&self, name: &Name) -> Option<(Name, Entry)> {
        self.here.get_key_value(name).map(|(name, entry)| (name.clone(), entry.clone()))
    }

    pub fn is_registered(&self, name: &Name) -> bool {
        self.registered.contains(name)
    }

    pub fn register(&mut self, name: Name) {
        self.registered.insert(name);
    }

    pub fn unregister(&mut self, name: &Name) {
        self.registered.remove(name);
    }

    pub fn page(&self, number: u32) -> Page<Presence> {
        Page::of(self.here.iter(), self.here.len(), number, |(name, entry)| Presence {
            name: name.clone(),
            activity: entry.activity,
            registered: self.is_registered(name),
        })
    }

    /// Dismisses everyone, and anyone who still comes.
    pub fn close(&mut self) {
        self.closed = true;
        self.here.values().for_each(|entry| entry.mailbox.dismiss(Bye::Shutdown));
    }

    fn own_entry(&mut self, who: &Speaker) -> Option<&mut Entry> {
        self.here.get_mut(&who.name).filter(|entry| entry.id == who.id)
    }
}
