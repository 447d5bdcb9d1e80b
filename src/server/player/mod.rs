//! A player: a name, a mailbox, and a connection unless they are away.
//!
//! One task owns a player at a time, their session or their table, and [`Player::next`] is all
//! that it has to wait on. The place outlives the connection for as long as the player is kept.

mod action;
mod chat;
pub mod closing;
mod daily;
mod extras;
mod keeping;

use std::future::poll_fn;
use std::net::IpAddr;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::{Instant, sleep};

pub use self::action::{Action, Destination, Incoming, Onward};
pub use self::chat::too_many_mutes;
pub use self::extras::{AdminMode, Editing, Extras, IfRefused, LastRound, Question};
use self::extras::{Job, Keep, Then};
use super::limits::fair_queue::FairQueue;
use super::lobby::channel::Receiver;
use super::lobby::mail::{Mail, Mailbox};
use super::shared::Shared;
use crate::net::{Connection, Exit, Origin, Rows, Slot};
use crate::protocol::{AccountId, Activity, Bye, Error, Event, Identity, Message, Name};
use crate::referee::Entrant;
use crate::text::Prompt;

pub type Outcome = Result<Action, Error>;

/// Holds a name in the directory. Dropping it frees the name.
pub struct Player {
    pub who: Identity,
    pub account: Option<AccountId>,
    link: Link,
    pub inbox: Receiver<Mail>,
    pub shared: Arc<Shared>,
    /// They are made when they are first used.
    extras: Option<Box<Extras>>,
}

enum Link {
    Connected(Connection),
    Away(Option<Kept>),
}

/// A place that is held through a drop.
struct Kept {
    until: Instant,
    /// With this it counts as a connection meanwhile.
    _slot: Option<Slot>,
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
            link: connection.map_or(Link::Away(None), Link::Connected),
            inbox,
            shared: Arc::clone(shared),
            extras: None,
        });
        let is_admin = player.is(|connection| connection.is_admin);
        directory.admit(&player.who, mailbox, player.address(), is_admin);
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

    pub fn extras(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }

    /// For reading or clearing, which need not make them.
    pub fn any_extras(&mut self) -> Option<&mut Extras> {
        self.extras.as_deref_mut()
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

    pub fn has_muted(&self, who: &Identity) -> bool {
        self.extras.as_ref().is_some_and(|extras| extras.chat.has_muted(who))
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
        let Link::Connected(connection) = &mut self.link else { return false };
        self.shared.directory.lock().set_connection(&self.who, connection.slot.address, is_admin);
        std::mem::replace(&mut connection.is_admin, is_admin)
    }

    /// Whether a line of theirs still waits for its answer.
    pub fn is_busy(&self) -> bool {
        self.extras.as_ref().is_some_and(|extras| extras.job.is_some() || extras.question.is_some())
    }

    pub fn send(&mut self, message: impl Into<Message>) {
        self.relay(&message.into());
    }

    /// Sends a message that others may be sent too.
    pub fn relay(&mut self, message: &Message) {
        if let Message::Event(Event::Say(said)) = message {
            self.extras().chat.hear(said);
        }
        let is_muted = self.extras.as_ref().is_some_and(|extras| extras.chat.stops(message));
        if let (Link::Connected(connection), false) = (&mut self.link, is_muted) {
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
            connection.send_rows(rows);
        }
        self.reply(reply)
    }

    pub fn reply(&mut self, message: impl Into<Message>) -> Outcome {
        self.send(message);
        Ok(Action::Nothing)
    }

    /// Answers the current line once `work` is done. The actor serves everyone else meanwhile.
    pub fn later<T: Send + 'static>(
        &mut self,
        work: impl Future<Output = Result<T, Error>> + Send + 'static,
        then: impl FnOnce(&mut Player, T) -> Outcome + Send + 'static,
    ) -> Outcome {
        let then = |done| -> Then<()> { Box::new(move |player, ()| then(player, done)) };
        let work = work.map(|done| done.map(then)).boxed();
        self.extras().job = Some(Job { pause: None, work });
        Ok(Action::Nothing)
    }

    /// The same, for work that has to wait until it is this address's turn.
    pub fn in_turn<T: Send + 'static>(
        &mut self,
        queue: &FairQueue,
        work: impl Future<Output = Result<T, Error>> + Send + 'static,
        then: impl FnOnce(&mut Player, T) -> Outcome + Send + 'static,
    ) -> Outcome {
        let (queue, origin) = (queue.clone(), self.origin());
        self.later(async move { queue.run(origin, work).await }, then)
    }

    /// Gives a person time to read before the current job is done, unless they type something.
    pub fn pace(&mut self, time: Duration) {
        let is_person = self.is_person();
        if let Extras { job: Some(job), hurried: false, .. } = self.extras() {
            job.pause = is_person.then(|| Box::pin(sleep(time)));
        }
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
    #[inline]
    pub fn flush(&mut self, owes_secret: bool, cx: &mut Context<'_>) -> Result<(), Exit> {
        if self.is_relayed()
            && std::mem::take(&mut self.extras().is_unreported)
            && let Some(peers) = self.shared.peers.get().cloned()
        {
            peers.report_player(self);
        }
        let Link::Connected(connection) = &mut self.link else { return Ok(()) };
        let prompt = match self.extras.as_deref() {
            Some(Extras { question: Some(question), .. }) => Some(question.prompt),
            Some(Extras { job: Some(_), .. }) => None,
            _ => owes_secret.then_some(Prompt::Secret),
        };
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
        if let Some(extras) = &mut self.extras {
            if let Some(job) = &mut extras.job {
                if let Some(pause) = &mut job.pause {
                    extras.hurried = connection.is_impatient(cx);
                    if !extras.hurried {
                        ready!(pause.as_mut().poll(cx));
                    }
                    job.pause = None;
                }
                let then = ready!(job.work.as_mut().poll(cx));
                extras.job = None;
                let outcome = then.and_then(|then| then(self, ()));
                return Poll::Ready(self.settle(outcome).into());
            }
            extras.hurried = false;
        }
        connection.poll_input(cx).map(|input| match input {
            Ok(input) => Incoming::Input(input),
            Err(exit) => Action::Exit(exit).into(),
        })
    }

    /// The next line, if it has arrived already and nothing stands in its way.
    #[inline]
    pub fn next_at_hand(&mut self) -> Option<Incoming> {
        if self.extras.as_ref().is_some_and(|extras| extras.job.is_some()) {
            return None;
        }
        self.connection()?.input_at_hand().map(Incoming::Input)
    }

    /// Tells the player of a refusal, and leaves what else there is to do.
    #[inline]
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
        let mut directory = self.shared.directory.lock();
        directory.remove(&self.who);
        for token in [self.token(), self.seat_token()].into_iter().flatten() {
            directory.unbind_token(token, self.who.id);
        }
    }
}
