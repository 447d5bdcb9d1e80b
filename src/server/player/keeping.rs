//! A player's place through a drop: its token, and the connection going and coming.

use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::{Kept, Link, Player, Rights};
use crate::net::{Connection, Slot};
use crate::protocol::{Bye, Token};

/// What brings a player back. It is drawn when it is first needed, and lasts as long as their place.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Key {
    pub token: Token,
    /// A person has been shown the token's code. Until then, the code opens nothing.
    pub has_code: bool,
    /// They have sent `/keep`, so their place is kept anywhere, and not only at a table.
    pub is_asked_for: bool,
}

impl Key {
    /// The token, in the form that a person or a script is given.
    pub fn shown(self, is_person: bool) -> Token {
        if is_person && self.has_code { self.token.code() } else { self.token }
    }

    fn forms(self) -> impl Iterator<Item = Token> {
        [Some(self.token), self.has_code.then(|| self.token.code())].into_iter().flatten()
    }
}

impl Player {
    pub fn key(&self) -> Option<Key> {
        self.key
    }

    pub fn has_asked_to_keep(&self) -> bool {
        self.key.is_some_and(|key| key.is_asked_for)
    }

    /// Whether this token opens the player's place.
    pub fn has_token(&self, token: Token) -> bool {
        self.tokens().any(|own| own == token)
    }

    /// The token as this player is to be told it. It is drawn now if they have none.
    pub fn show_token(&mut self) -> Token {
        let new = || Key { token: Token::draw(), has_code: false, is_asked_for: false };
        let (mut key, is_person) = (self.key.unwrap_or_else(new), self.is_person());
        if self.key.is_none() || (is_person && !key.has_code) {
            key.has_code = is_person;
            self.set_key(Some(key));
        }
        key.shown(is_person)
    }

    /// The same for `/keep`.
    pub fn ask_to_keep(&mut self) -> Token {
        let token = self.show_token();
        if let Some(key) = &mut self.key {
            key.is_asked_for = true;
        }
        token
    }

    /// Gives the place a key, or none, in place of any that it had.
    pub fn set_key(&mut self, key: Option<Key>) {
        let mut directory = self.shared.directory.lock();
        self.tokens().for_each(|old| directory.unbind_token(old, &self.inbox));
        self.key = key;
        self.tokens().for_each(|new| directory.bind_token(new, &self.who));
        drop(directory);
        self.note_change();
    }

    pub fn second_token(&self) -> Option<Token> {
        self.extras.as_ref()?.second_token
    }

    /// An SSH key brings its player back by this. Seats that were saved in format 8 may have one too.
    pub fn set_second_token(&mut self, token: impl Into<Option<Token>>) {
        let (old, token) = (self.second_token(), token.into());
        if old == token {
            return;
        }
        self.extras().second_token = token;
        let mut directory = self.shared.directory.lock();
        if let Some(old) = old {
            directory.unbind_token(old, &self.inbox);
        }
        if let Some(new) = token {
            directory.bind_token(new, &self.who);
        }
    }

    pub(super) fn tokens(&self) -> impl Iterator<Item = Token> + use<> {
        self.key.into_iter().flat_map(Key::forms).chain(self.second_token())
    }

    /// Until when the place is held, if the player is away and kept.
    pub fn kept_until(&self) -> Option<Instant> {
        match &self.link {
            Link::Away(Some(kept)) => Some(kept.until),
            _ => None,
        }
    }

    /// Takes the connection out, with all that only it was owed.
    pub fn disconnect(&mut self) -> Option<Connection> {
        if let Some(extras) = &mut self.extras {
            (extras.pending, extras.typing, extras.editing) = Default::default();
        }
        self.shared.directory.lock().set_away(self.who.id, true);
        match std::mem::replace(&mut self.link, Link::Away(None)) {
            Link::Connected(connection) => Some(connection),
            Link::Away(_) => None,
        }
    }

    pub fn hold_place(&mut self, until: Instant, slot: Option<Slot>) {
        self.link = Link::Away(Some(Kept { until, _slot: slot, _spare: None }));
    }

    /// The same, but the place ends as soon as a new connection needs its slot.
    pub fn hold_spare(&mut self, until: Instant, slot: Slot) {
        let found = self.shared.directory.lock().find(self.name());
        let spare =
            found.map(|(_, entry)| slot.into_spare(move || entry.mailbox.dismiss(Bye::Idle)));
        self.link = Link::Away(Some(Kept { until, _slot: None, _spare: spare }));
    }

    /// Holds a place that is kept until then, however long it has been.
    pub fn hold_until(&mut self, until: Instant) {
        if let Link::Away(Some(kept)) = &mut self.link {
            kept.until = until;
        }
    }

    pub fn connect(&mut self, connection: Connection, rights: Rights) {
        self.rights = rights;
        let mut directory = self.shared.directory.lock();
        directory.set_away(self.who.id, false);
        directory.set_connection(&self.who, connection.slot.address, rights.is_admin);
        drop(directory);
        let preferences = self.preferences_with(&connection);
        self.link = Link::Connected(connection);
        self.set_preferences(preferences);
    }
}
