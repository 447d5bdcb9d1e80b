//! The end of a player's connection: what they are told, and what is kept for them.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;
use tracing::debug;

use crate::locale::{duration, t};
use crate::net::{Connection, Exit};
use crate::protocol::{Bye, Message, Note, Token};
use crate::server::limits::COMEBACK;
use crate::server::lobby::mail::{Claim, Handover};
use crate::server::moderation::sanctions::Held;
use crate::server::player::Player;
use crate::server::shared::Shared;

/// What is kept of a player whose connection ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hold {
    Nothing,
    /// For the grace time, in which it counts as a connection.
    Place,
    /// A seat opposite the computer. It is kept for longer, but only while its address has room.
    Spare,
    /// A guesser's seat in a party. It counts as no connection, since it lasts as long as the party
    /// and could keep its own player out.
    Seat,
}

impl Shared {
    pub fn keeps_place(&self, player: &Player, is_seated: bool) -> bool {
        let is_covered = player.has_asked_to_keep() || (is_seated && player.is_person());
        is_covered && !self.limits.grace.is_zero()
    }

    /// Ends a player's connection, and tells whether their place is kept.
    pub fn hang_up(&self, player: &mut Player, exit: Exit, is_seated: bool) -> bool {
        let kept = exit.is_drop() && self.keeps_place(player, is_seated);
        self.disconnect(player, exit, if kept { Hold::Place } else { Hold::Nothing })
    }

    /// The same, with the caller's choice of what is kept.
    pub fn disconnect(&self, player: &mut Player, exit: Exit, hold: Hold) -> bool {
        let Some(connection) = player.disconnect() else { return false };
        let now = Instant::now();
        match hold {
            Hold::Nothing => {}
            Hold::Place => {
                player.hold_place(now + self.limits.grace, Some(connection.slot.another()))
            }
            Hold::Seat => player.hold_place(now + self.limits.grace, None),
            Hold::Spare => {
                player.hold_spare(now + self.limits.grace_when(true), connection.slot.another());
                self.directory.lock().yield_name_from(player.who.id, now + self.limits.grace);
            }
        }
        let farewell = match exit {
            Exit::Bye(bye @ Bye::Banned) => {
                let sanctions = self.sanctions.read();
                let ban = sanctions.ban(connection.slot.address, player.account);
                let ban = ban.or_else(|| sanctions.own_ban(&player.who, player.account));
                Some(ban.map_or(bye.into(), Held::farewell))
            }
            _ => exit.bye().map(Into::into),
        };
        self.close(connection, exit, farewell);
        hold != Hold::Nothing
    }

    /// Counts a seat that is to wait for a dropped player with no slot, if their address may have it.
    pub fn may_hold_seat(&self, player: &Player) -> bool {
        self.rates.held_seats.pass(player.origin(), player.is_limited()).is_ok()
    }

    /// Gives a player's place to a new connection. The old one, if it still looks alive, is closed
    /// here and now, so nothing that it sent late can count.
    pub fn reconnect(&self, player: &mut Player, mut handover: Handover) {
        let Some(connection) = handover.take() else { return };
        self.hang_up(player, Exit::Bye(Bye::Replaced), false);
        let mut rights = handover.rights;
        match handover.claim {
            Claim::Token(_) => rights.gave_password = false,
            // Whoever had the place before must not be able to take the account back.
            Claim::Account(own) => {
                player.set_second_token(None);
                player.set_key(own);
            }
        }
        player.connect(connection, rights);
    }

    /// Ends a player whose match has been saved.
    pub fn see_off(&self, mut player: Player) {
        let farewell = way_back(player.show_token(), COMEBACK);
        if let Some(connection) = player.disconnect() {
            self.close(connection, Exit::Bye(Bye::Shutdown), Some(farewell));
        }
    }

    /// Sees a connection off in a task of its own, so that no actor waits for it.
    pub fn close(&self, mut connection: Connection, exit: Exit, mut farewell: Option<Message>) {
        if let Some(peers) = self.peers.get().filter(|_| connection.slot.is_relayed) {
            peers.report_end(&mut connection, &mut farewell);
        }
        debug!(peer = %connection.slot.address, reason = exit.reason(), "closed");
        self.metrics.connection_closed(exit.reason());
        let lingering = Arc::clone(&self.lingering);
        self.tasks.spawn(async move { connection.close(farewell, &lingering).await });
    }
}

/// The goodbye of a server that stops while the reader's place lives on, for this long.
pub fn way_back(token: Token, time: Duration) -> Message {
    let seconds = time.as_secs();
    let note = Note::new(Bye::Shutdown.reason()).key("resume", token).key("seconds", seconds);
    let note =
        note.message(t!("restarting")).say(t!("restarting-way-back", time = duration(seconds)));
    Message::Farewell(Box::new(note.item(format!("/resume {token}"))))
}
