//! A player's place through a drop: its token, and the connection going and coming.

use tokio::time::Instant;

use super::{Keep, Kept, Link, Player};
use crate::net::{Connection, Slot};
use crate::protocol::Token;

impl Player {
    /// The token that keeps this player's place, if they have one.
    pub fn token(&self) -> Option<Token> {
        self.keep().map(|keep| keep.token)
    }

    pub fn has_asked_to_keep(&self) -> bool {
        self.keep().is_some_and(|keep| keep.asked)
    }

    /// Gives the place a token, in place of any that it had.
    pub fn keep_with(&mut self, token: Token, asked: bool) {
        let old = self.extras().keep.replace(Keep { token, asked });
        let mut directory = self.shared.directory.lock();
        if let Some(old) = old.filter(|old| Some(old.token) != self.seat_token()) {
            directory.unbind_token(old.token, self.who.id);
        }
        directory.bind_token(token, &self.who);
        drop(directory);
        self.note_change();
    }

    /// The token that a script was given for its seat before a restart, while it still has that seat.
    pub fn seat_token(&self) -> Option<Token> {
        self.extras.as_ref()?.seat_token
    }

    pub fn set_seat_token(&mut self, token: Option<Token>) {
        let old = self.seat_token();
        if old == token {
            return;
        }
        self.extras().seat_token = token;
        let mut directory = self.shared.directory.lock();
        if let Some(old) = old.filter(|&old| Some(old) != self.token()) {
            directory.unbind_token(old, self.who.id);
        }
        if let Some(token) = token {
            directory.bind_token(token, &self.who);
        }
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
        if let Some(extras) = self.any_extras() {
            (extras.job, extras.question, extras.doubted) = (None, None, None);
            extras.admin.editing = None;
        }
        self.shared.directory.lock().set_away(self.who.id, true);
        match std::mem::replace(&mut self.link, Link::Away(None)) {
            Link::Connected(connection) => Some(connection),
            Link::Away(_) => None,
        }
    }

    pub fn hold_place(&mut self, until: Instant, slot: Option<Slot>) {
        self.link = Link::Away(Some(Kept { until, _slot: slot }));
    }

    /// Holds a place that is kept until then, however long it has been.
    pub fn hold_until(&mut self, until: Instant) {
        if let Link::Away(Some(kept)) = &mut self.link {
            kept.until = until;
        }
    }

    pub fn connect(&mut self, connection: Connection) {
        let mut directory = self.shared.directory.lock();
        directory.set_away(self.who.id, false);
        directory.set_connection(&self.who, connection.slot.address, connection.is_admin);
        drop(directory);
        self.link = Link::Connected(connection);
        self.note_change();
    }

    pub(super) fn keep(&self) -> Option<Keep> {
        self.extras.as_ref()?.keep
    }
}
