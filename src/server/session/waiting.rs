//! Waiting for an opponent: anyone who suits, or the one who was challenged.

use futures_util::future::{BoxFuture, OptionFuture};
use tokio::time::Instant;

use crate::game::Role;
use crate::locale::{duration, t};
use crate::protocol::{Event, Guidance, Identity, Invitation, Name, Note, Terms, Waiting};
use crate::server::limits::{CHALLENGE, PATIENCE};
use crate::server::links;
use crate::server::lobby::mail::Mailbox;
use crate::server::lobby::matchmaker::{Response, Ticket};
use crate::server::player::{Destination, Onward, Player};
use crate::server::shared::Shared;

pub struct Wait {
    ticket: Ticket,
    terms: Terms,
    challenge: Option<Challenge>,
    /// Ends if someone who suits has waited longer at another node.
    advert: Option<BoxFuture<'static, Onward>>,
    /// When a challenge expires, or when the player is told of the computer.
    pub deadline: Option<Instant>,
}

struct Challenge {
    from: Identity,
    to: Name,
    mailbox: Mailbox,
}

/// The reply to a `/play` that has found someone. In a room, the rules are those of who came first.
pub fn seated_reply(player: &Player, asked: &Terms, found: &Terms) -> Note {
    let reply = Note::new("play").key("game", found.rules.game);
    // Should the one who was found have just gone, the player waits on their own terms.
    let reply = with_wait(reply, player, || waiting(&player.shared, asked));
    if (asked.rules, &asked.list, asked.seconds) == (found.rules, &found.list, found.seconds) {
        return reply;
    }
    let options = Terms { role: None, room: None, ..found.clone() };
    let text = t!("room-rules-hold", options = options.to_string());
    reply.message(text.clone()).say(text)
}

/// The reply to a `/play` that has to wait. A round in the same room can be watched instead.
pub fn queued_reply(player: &Player, terms: &Terms) -> Note {
    let (mut reply, waiting) =
        (Note::new("play").key("game", terms.rules.game), waiting(&player.shared, terms));
    if let Some((room, table)) = terms.room.as_ref().zip(waiting.table) {
        reply = reply.key("table", table).line(t!("room-in-play", room));
    }
    with_wait(reply, player, || waiting)
}

pub fn waiting(shared: &Shared, terms: &Terms) -> Waiting {
    let table = terms.room.as_ref().and_then(|room| shared.tables.lock().live_in_room(room));
    Waiting { terms: terms.clone(), challenged: None, table }
}

/// A client that can come back to a wait is told of it just as it would be then.
fn with_wait(reply: Note, player: &Player, waiting: impl FnOnce() -> Waiting) -> Note {
    if player.has_asked_to_keep() { reply.with_keys(waiting().keys()) } else { reply }
}

impl Wait {
    pub fn for_anyone(shared: &Shared, ticket: Ticket, terms: Terms) -> Box<Wait> {
        let advert = shared.peers.get().map(|peers| peers.advertise(&terms));
        let deadline = Some(Instant::now() + PATIENCE);
        Box::new(Wait { ticket, terms, challenge: None, advert, deadline })
    }

    pub fn for_answer(
        player: &mut Player,
        to: Identity,
        mailbox: Mailbox,
        terms: Terms,
    ) -> Box<Wait> {
        let shared = &player.shared;
        let (from, seconds) = (player.who.clone(), CHALLENGE.as_secs());
        let ticket = shared.matchmaker.challenge(&from, to.id, &terms);
        let (name, time) = (to.name, duration(seconds));
        let reply = Note::new("challenge").key("name", &name).key("seconds", seconds);
        let challenged = Some((name.clone(), seconds));
        let reply =
            with_wait(reply, player, || Waiting { terms: terms.clone(), challenged, table: None });
        player.send(reply.say(t!("challenged", name, time)));
        let invitation = Invitation { from: from.clone(), terms: terms.clone(), seconds };
        mailbox.tell(Event::Challenge(Box::new(invitation)));
        let challenge = Some(Challenge { from, to: name, mailbox });
        let deadline = Some(Instant::now() + CHALLENGE);
        Box::new(Wait { ticket, terms, challenge, advert: None, deadline })
    }

    pub fn remind(&self, player: &mut Player) {
        match &self.challenge {
            Some(challenge) => player.send(t!("challenge-waiting", name = challenge.to)),
            None if player.is_person() => {
                let link = links::to_room(&player.shared, &self.terms, player.address());
                player.send(Guidance::Waiting(self.terms.clone(), link));
            }
            None => {}
        }
    }

    pub fn describe(&self, shared: &Shared) -> Waiting {
        let Some(challenge) = &self.challenge else { return waiting(shared, &self.terms) };
        let left = self.deadline.map_or(0, |at| at.duration_since(Instant::now()).as_secs());
        Waiting {
            terms: self.terms.clone(),
            challenged: Some((challenge.to.clone(), left)),
            table: None,
        }
    }

    /// What is waited for anew after a drop. A challenge is not, since it stands meanwhile.
    pub fn terms_to_keep(&self) -> Option<Box<Terms>> {
        self.challenge.is_none().then(|| Box::new(self.terms.clone()))
    }

    pub fn rename(&mut self, old: Name, who: &Identity) {
        self.ticket.rename(who);
        if let Some(challenge) = &mut self.challenge {
            challenge.from = who.clone();
            challenge.mailbox.tell(Event::Renamed(Box::new((old, who.clone()))));
        }
    }

    /// `None` if the one who was challenged has gone. An error is the way to another node, which is
    /// taken only by a player who `can_move` now. Cancel-safe.
    pub async fn answer(&mut self, can_move: bool) -> Result<Option<Response>, Onward> {
        let advert = OptionFuture::from(self.advert.as_mut().filter(|_| can_move));
        tokio::select! {
            biased;
            answer = &mut self.ticket.answer => Ok(answer.ok()),
            Some(onward) = advert => Err(onward),
        }
    }

    /// The table that the player goes to, unless the wait is over without an opponent.
    pub fn take_answer(
        &mut self,
        answer: Option<Response>,
        player: &mut Player,
    ) -> Option<Destination> {
        let challenged = self.challenge.take().map(|challenge| challenge.to);
        let Some(Response::Opponent(opponent, sought)) = answer else {
            let outcome = if answer.is_some() { Event::Declined } else { Event::Expired };
            player.send(outcome(challenged?));
            return None;
        };
        let left_over = sought.and_then(|terms| terms.role).map(Role::other);
        let role = self.terms.role.or(left_over).unwrap_or(Role::Setter);
        Some(Destination::Table(self.terms.clone(), role, opponent))
    }

    /// Acts on the deadline, and tells whether the waiting goes on.
    pub fn outlast_deadline(&mut self, player: &mut Player) -> bool {
        self.deadline = None;
        match &self.challenge {
            Some(challenge) => player.send(Event::Expired(challenge.to.clone())),
            None => player.send(Guidance::StillWaiting(self.terms.rules.game)),
        }
        self.challenge.is_none()
    }

    /// Takes the offer back. Whoever was paired with it at the last moment is to wait anew.
    pub fn withdraw(self) {
        let answer = self.ticket.withdraw();
        if let Some(Challenge { from, mailbox, .. }) = self.challenge {
            mailbox.tell(Event::Withdrawn(from));
        }
        if let Some(Response::Opponent(player, sought)) = answer {
            super::send(player, sought.map_or(Destination::Lobby, Destination::Wait));
        }
    }
}
