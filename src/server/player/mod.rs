//! A player: a name, a mailbox, and a connection unless they are away.
//!
//! One task owns a player at a time, their session or their table, and [`Player::next`] is all
//! that it has to wait on. The place outlives the connection for as long as the player is kept.

mod action;
pub mod chat;
pub mod closing;
mod daily;
mod extras;
mod keeping;
mod pending;
mod preferences;
mod screen;

use std::future::poll_fn;
use std::net::IpAddr;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use futures_util::FutureExt;
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

pub use self::action::{Action, Destination, Incoming, Onward};
pub use self::chat::too_many_mutes;
use self::extras::Extras;
pub use self::extras::{AdminMode, Belongings, Editing, IfRefused, LastParty, LastRound, MenuStep};
pub use self::keeping::Key;
use super::lobby::channel::Receiver;
use super::lobby::mail::{Mail, Mailbox};
use super::shared::Shared;
use crate::net::{Connection, Exit, Origin, Rows, Slot, Spare};
use crate::protocol::{
    AccountId, Activity, Bye, Error, Event, Identity, Message, Name, Preferences,
};
use crate::referee::Entrant;
use crate::text::Prompt;

pub type Outcome = Result<Action, Error>;

/// Holds a name in the directory. Dropping it frees the name.
pub struct Player {
    pub who: Identity,
    pub account: Option<AccountId>,
    pub rights: Rights,
    preferences: Preferences,
    key: Option<Key>,
    link: Link,
    pub inbox: Receiver<Mail>,
    pub shared: Arc<Shared>,
    /// They are made when they are first used.
    extras: Option<Box<Extras>>,
}

/// What has been proved on the player's present connection. A token brings none of it back.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Rights {
    /// The account's password, and not just a key that remembers it.
    pub gave_password: bool,
    pub is_admin: bool,
}

enum Link {
    Connected(Connection),
    Away(Option<Kept>),
}

/// A place that is held through a drop.
struct Kept {
    until: Instant,
    /// With one of these it counts as a connection meanwhile.
    _slot: Option<Slot>,
    _spare: Option<Spare>,
}

impl Player {
    /// Enters a player in the directory, as `who` or else as a new guest.
    pub fn new(
        who: Option<Identity>,
        connection: Option<Connection>,
        shared: &Arc<Shared>,
    ) -> Box<Player> {
        let (mailbox, inbox) = Mailbox::open();
        let mut directory = shared.directory.lock();
        let player = Box::new(Player {
            who: who.unwrap_or_else(|| directory.new_guest()),
            account: None,
            rights: Rights::default(),
            preferences: Preferences { language: shared.config.language, color: false },
            key: None,
            link: connection.map_or(Link::Away(None), Link::Connected),
            inbox,
            shared: Arc::clone(shared),
            extras: None,
        });
        directory.admit(&player.who, mailbox, player.address());
        player
    }

    /// A place that is held until then, for someone who is yet to come.
    pub fn expected(until: Instant, shared: &Arc<Shared>) -> Box<Player> {
        let mut player = Player::new(None, None, shared);
        player.hold_place(until, None);
        shared.directory.lock().set_away(player.who.id, true);
        player
    }

    pub fn name(&self) -> &Name {
        &self.who.name
    }

    pub fn entrant(&self) -> Entrant {
        Entrant { who: self.who.clone(), account: self.account }
    }

    pub fn set_activity(&mut self, activity: Activity) {
        self.shared.directory.lock().set_activity(&self.who, activity);
        self.note_change();
    }

    /// Has the player's actor send them away.
    pub fn dismiss(&self, bye: Bye) {
        if let Some((_, entry)) = self.shared.directory.lock().find(self.name()) {
            entry.mailbox.dismiss(bye);
        }
    }

    pub fn connection(&mut self) -> Option<&mut Connection> {
        match &mut self.link {
            Link::Connected(connection) => Some(connection),
            Link::Away(_) => None,
        }
    }

    /// Whether the connection is there, and is like this.
    pub fn is(&self, like: impl FnOnce(&Connection) -> bool) -> bool {
        matches!(&self.link, Link::Connected(connection) if like(connection))
    }

    pub fn is_person(&self) -> bool {
        self.is(|connection| !connection.is_script())
    }

    /// Whether their socket is at another node.
    pub fn is_relayed(&self) -> bool {
        self.is(|connection| connection.slot.is_relayed)
    }

    /// Whether the limits on an untrusted address apply.
    pub fn is_limited(&self) -> bool {
        self.is(|connection| !connection.slot.trusted)
    }

    pub fn ssh_key(&mut self) -> Option<String> {
        self.connection()?.ssh_key.as_deref().cloned()
    }

    pub fn has_muted(&self, who: &Identity) -> bool {
        self.extras.as_ref().is_some_and(|extras| extras.chat.has_muted(who))
    }

    pub fn muted(&self) -> Vec<Name> {
        self.extras.iter().flat_map(|extras| extras.chat.muted().cloned()).collect()
    }

    pub fn is_away(&self) -> bool {
        matches!(self.link, Link::Away(_))
    }

    /// What this player's slow work and wrong tries are counted under.
    pub fn origin(&self) -> Origin {
        match &self.link {
            Link::Connected(connection) => connection.slot.origin(),
            Link::Away(_) => Origin::from([0; 4]),
        }
    }

    pub fn address(&self) -> IpAddr {
        match &self.link {
            Link::Connected(connection) => connection.slot.address,
            Link::Away(_) => self.origin(),
        }
    }

    /// Opens or closes admin mode, and tells whether it was open.
    pub fn set_admin(&mut self, is_admin: bool) -> bool {
        self.shared.directory.lock().set_connection(&self.who, self.address(), is_admin);
        std::mem::replace(&mut self.rights.is_admin, is_admin)
    }

    pub fn send(&mut self, message: impl Into<Message>) {
        self.send_shared(&message.into());
    }

    /// Sends a message that others may be sent too.
    pub fn send_shared(&mut self, message: &Message) {
        if let Message::Event(Event::Say(said)) = message {
            self.chat().hear(said);
        }
        if self.extras.as_ref().is_some_and(|extras| extras.chat.stops(message)) {
            return;
        }
        self.note_on_screen(message);
        if let Link::Connected(connection) = &mut self.link {
            connection.send(message);
            if connection.slot.is_relayed
                && let Some(peers) = self.shared.peers.get()
            {
                peers.report_message(connection, message);
            }
        }
    }

    /// Sends a list of any length, and then its reply.
    pub fn send_list(&mut self, rows: Rows, reply: impl Into<Message>) -> Outcome {
        if let Some(connection) = self.connection() {
            connection.outbox.push_rows(rows);
        }
        self.reply(reply)
    }

    pub fn reply(&mut self, message: impl Into<Message>) -> Outcome {
        self.send(message);
        Ok(Action::Nothing)
    }

    /// Sends what is queued, and waits for the next thing to act on. Cancel-safe.
    pub fn next(&mut self) -> impl Future<Output = Incoming> {
        poll_fn(move |cx| {
            // Every line that has arrived is answered before one write.
            if !self.is(Connection::has_input) {
                self.flush(false, cx)?;
            }
            let incoming = self.poll_next(cx);
            if incoming.is_pending() {
                self.flush(false, cx)?;
            }
            incoming.map(Ok)
        })
        .map(|incoming| incoming.unwrap_or_else(|exit| Action::Exit(exit).into()))
    }

    /// Writes as much as the stream takes now, ending with the prompt that is due.
    pub fn flush(&mut self, owes_secret: bool, cx: &mut Context<'_>) -> Result<(), Exit> {
        if self.is_relayed()
            && std::mem::take(&mut self.extras().is_unreported)
            && let Some(peers) = self.shared.peers.get().cloned()
        {
            peers.report_player(self);
        }
        let prompt = match self.pending() {
            Some(pending) if let Some(question) = &pending.question => Some(question.prompt),
            Some(pending) if pending.has_job() => None,
            _ => owes_secret.then_some(Prompt::Secret),
        };
        let Link::Connected(connection) = &mut self.link else { return Ok(()) };
        connection.flush(prompt, cx)
    }

    /// Mail comes first, then the job if there is one, and else the next line.
    pub fn poll_next(&mut self, cx: &mut Context<'_>) -> Poll<Incoming> {
        while let Poll::Ready(mail) = self.inbox.poll_recv(cx) {
            match mail {
                Mail::Event(event) => self.deliver(*event),
                Mail::Dismissal(bye) => return Poll::Ready(Action::Exit(Exit::Bye(bye)).into()),
                Mail::SignOut(account, deleted) if self.account == Some(account) => {
                    return Poll::Ready(Incoming::SignOut { deleted });
                }
                Mail::SignOut(..) => {}
                Mail::Handover(handover) => return Poll::Ready(Action::Handover(handover).into()),
            }
        }
        let Link::Connected(connection) = &mut self.link else { return Poll::Pending };
        if let Some(extras) = &mut self.extras
            && let Some(then) = ready!(extras.pending.poll_job(connection, cx))
        {
            let outcome = then.and_then(|then| then(self, ()));
            return Poll::Ready(self.settle(outcome).into());
        }
        connection.poll_frame(cx).map(|input| match input {
            Ok(input) => Incoming::Frame(input),
            Err(exit) => Action::Exit(exit).into(),
        })
    }

    /// The next line, if it has arrived already and nothing stands in its way.
    #[inline]
    pub fn next_at_hand(&mut self) -> Option<Incoming> {
        if self.pending().is_some_and(|pending| pending.has_job()) {
            return None;
        }
        self.connection()?.frame_at_hand().map(Incoming::Frame)
    }

    /// Tells the player of a refusal, and leaves what else there is to do.
    pub fn settle(&mut self, outcome: Outcome) -> Action {
        self.note_change();
        outcome.unwrap_or_else(|error| {
            self.send(error);
            Action::Nothing
        })
    }

    fn note_change(&mut self) {
        if self.is_relayed() {
            self.extras().is_unreported = true;
        }
    }

    pub fn deliver(&mut self, event: Event) {
        // At a table a new name has to be told. By mail it is only a challenger's.
        if !matches!(&event, Event::Renamed(names) if self.has_muted(&names.1)) {
            self.send(event);
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.shared.matchmaker.expire_challenges(self.who.id);
        let mut directory = self.shared.directory.lock();
        directory.remove(&self.who);
        self.tokens().for_each(|token| directory.unbind_token(token, &self.inbox));
    }
}
