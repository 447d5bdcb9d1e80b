//! Waiting for an opponent: anyone who suits, or the one who was challenged.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use tokio::time::Instant;

use crate::game::Role;
use crate::protocol::{Aside, Event, Invitation, Reply, Speaker, Terms};
use crate::server::directory::Mailbox;
use crate::server::limits::{CHALLENGE, PATIENCE};
use crate::server::lobby::{Answer, Errand, Lobby, Ticket};
use crate::server::player::Player;

pub struct Waiting {
    ticket: Ticket,
    terms: Terms,
    challenge: Option<Challenge>,
    /// When a challenge expires, or when the player is told of the computer.
    pub deadline: Option<Instant>,
}

struct Challenge {
    from: Speaker,
    to: Speaker,
    mailbox: Mailbox,
}

/// An opponent has come.
pub struct Match {
    pub terms: Terms,
    /// The seat of the one who waited.
    pub role: Role,
    pub opponent: Box<Player>,
}

impl Waiting {
    pub fn seek(ticket: Ticket, terms: Terms) -> Box<Waiting> {
        Box::new(Waiting {
            ticket,
            terms,
            challenge: None,
            deadline: Some(Instant::now() + PATIENCE),
        })
    }

    pub fn challenge(
        lobby: &Lobby,
        player: &mut Player,
        to: Speaker,
        mailbox: Mailbox,
        terms: Terms,
    ) -> Box<Waiting> {
        let (from, seconds) = (player.member.who.clone(), CHALLENGE.as_secs());
        let ticket = lobby.queue.challenge(&from, to.id, &terms);
        player.send(Reply::Challenge { name: to.name.clone(), seconds });
        let invitation = Invitation { from: from.clone(), terms: terms.clone(), seconds };
        mailbox.tell(Event::Challenge(Box::new(invitation)));
        let challenge = Some(Challenge { from, to, mailbox });
        Box::new(Waiting { ticket, terms, challenge, deadline: Some(Instant::now() + CHALLENGE) })
    }

    pub fn remind(&self, player: &mut Player) {
        let challenged = self.challenge.as_ref().map(|challenge| challenge.to.name.clone());
        player.send(
            challenged.map_or_else(|| Aside::Waiting(self.terms.clone()), Aside::Challenging),
        );
    }

    /// Ready with `None` if the wait is over without an opponent.
    pub fn poll_answer(
        &mut self,
        player: &mut Player,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Match>> {
        let answer = ready!(Pin::new(&mut self.ticket.answer).poll(cx));
        let challenge = self.challenge.take();
        let Ok(Answer::Opponent(opponent, sought)) = answer else {
            // With no answer at all, the one who was challenged has gone.
            let outcome = if answer.is_ok() { Event::Declined } else { Event::Expired };
            challenge.into_iter().for_each(|challenge| player.send(outcome(challenge.to.name)));
            return Poll::Ready(None);
        };
        let left_over = sought.and_then(|terms| terms.role).map(Role::other);
        let role = self.terms.role.or(left_over).unwrap_or(Role::Setter);
        Poll::Ready(Some(Match { terms: self.terms.clone(), role, opponent }))
    }

    /// Acts on the deadline, and tells whether the waiting goes on.
    pub fn outlast_deadline(&mut self, player: &mut Player) -> bool {
        self.deadline = None;
        match &self.challenge {
            Some(challenge) => player.send(Event::Expired(challenge.to.name.clone())),
            None => player.send(Aside::StillWaiting(self.terms.rules.game)),
        }
        self.challenge.is_none()
    }

    /// Takes the offer back. Whoever was paired with it at the last moment waits anew.
    pub fn withdraw(self, lobby: &Arc<Lobby>) {
        let answer = self.ticket.withdraw();
        if let Some(Challenge { from, mailbox, .. }) = self.challenge {
            mailbox.tell(Event::Withdrawn(from));
        }
        if let Some(Answer::Opponent(player, sought)) = answer {
            lobby.receive(player, sought.map_or(Errand::Rest, Errand::Seek));
        }
    }
}
