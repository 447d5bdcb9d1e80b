//! The actor of one match.
//!
//! A table owns its players' connections, so a guess is read, judged and written to both sockets
//! in one task, with no channel and no lock. This file is its loop; the others are what it does.

mod clock;
mod computer;
mod duel;
mod ending;
mod moves;
mod presence;
mod scene;
mod seat;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::task::{Context, Poll};

use futures_channel::mpsc::{UnboundedReceiver, unbounded};
use futures_util::StreamExt;
use tracing::{debug_span, error};

use self::clock::Clock;
use self::duel::Duel;
use self::seat::{Occupant, Seat};
use super::actor::{self, Actor, Trace};
use super::desk::{self, Request, Situation};
use super::directory::Mail;
use super::gallery::Gallery;
use super::limits::BATCH;
use super::lobby::{Errand, Lobby, TableHandle, TableMail};
use super::player::Player;
use crate::game::{Role, Round};
use crate::protocol::{Cause, Event, Opponent, TableId, Terms};

const ROLES: [Role; 2] = [Role::Guesser, Role::Setter];

struct Table {
    id: TableId,
    lobby: Arc<Lobby>,
    terms: Terms,
    setter: Seat,
    guesser: Seat,
    /// A round is under way, though it may have no secret yet.
    live: bool,
    /// The current round once it has a secret, or else the one just ended.
    round: Option<Round>,
    duel: Option<Box<Duel>>,
    clock: Clock,
    gallery: Option<Gallery>,
    handle: TableHandle,
    mail: UnboundedReceiver<TableMail>,
    trace: Trace,
}

/// Seats `player` as `role`, opposite `other` or else the computer, and starts the table's actor.
pub fn open(
    lobby: &Arc<Lobby>,
    mut terms: Terms,
    player: Box<Player>,
    role: Role,
    other: Option<Box<Player>>,
) {
    let other = other.map_or_else(|| Occupant::Computer(Box::default()), Occupant::Present);
    let (setter, guesser) = match role {
        Role::Setter => (Occupant::Present(player), other),
        Role::Guesser => (other, Occupant::Present(player)),
    };
    terms.rules.guesses =
        terms.rules.guesses.map(|asked| asked.min(lobby.shared.config.max_guesses));
    let id = lobby.tables.lock().next_id();
    let span = debug_span!(parent: None, "table", id, game = %terms.rules.game);
    let (handle, mail) = unbounded();
    let mut table = Table {
        id,
        lobby: Arc::clone(lobby),
        terms,
        setter: Seat::new(setter),
        guesser: Seat::new(guesser),
        live: false,
        round: None,
        duel: None,
        clock: Clock::new(),
        gallery: None,
        handle,
        mail,
        trace: Trace::new(span.clone()),
    };
    span.in_scope(|| table.begin_round());
    actor::spawn(table, &lobby.shared.tasks);
}

impl Actor for Table {
    type End = ();

    /// A panic ends this match with a message, and no other.
    fn poll(&mut self, cx: &mut Context<'_>) -> Poll<()> {
        catch_unwind(AssertUnwindSafe(|| self.serve(cx))).unwrap_or_else(|_| {
            error!(table = self.id, "the table panicked");
            if self.live {
                self.end_round(Cause::Fault);
            }
            Poll::Ready(())
        })
    }

    /// Sends whoever is left back to the lobby, and whoever is still on their way here too.
    fn finish(mut self, (): ()) {
        self.mail.close();
        for role in ROLES {
            self.release(role, Errand::Rest);
        }
        while let Ok(mail) = self.mail.try_recv() {
            self.open_mail(mail);
        }
    }

    fn trace(&self) -> &Trace {
        &self.trace
    }
}

impl Table {
    /// Serves all that has arrived, then writes once to each player. Ready when a seat is empty.
    fn serve(&mut self, cx: &mut Context<'_>) -> Poll<()> {
        loop {
            while let Poll::Ready(Some(mail)) = self.mail.poll_next_unpin(cx) {
                self.open_mail(mail);
            }
            // Set when something may be ready that has not promised to wake the task.
            let mut again = false;
            for role in ROLES {
                again |= self.poll_seat(role, cx);
            }
            again |= self.poll_clock(cx);
            if self.setter.is_empty() || self.guesser.is_empty() {
                return Poll::Ready(());
            }
            for role in ROLES {
                let owes_secret = role == Role::Setter && self.awaits_secret();
                let flushed = self.seat(role).player().map(|player| player.flush(owes_secret, cx));
                if let Some(Err(exit)) = flushed {
                    self.depart(role, exit);
                    again = true;
                }
            }
            if !again {
                return Poll::Pending;
            }
        }
    }

    /// Tells whether the seats must be polled again.
    fn poll_seat(&mut self, role: Role, cx: &mut Context<'_>) -> bool {
        match &mut self.seat(role).occupant {
            Occupant::Present(player) => match desk::poll_mail(player, cx) {
                Poll::Ready(exit) => self.depart(role, exit),
                Poll::Pending => return self.poll_batch(role, cx),
            },
            Occupant::Away(absence) => match absence.member.poll_mail(cx) {
                Poll::Ready(Mail::Dismissal(bye)) => self.dismiss_absent(role, bye),
                Poll::Ready(Mail::Event(_)) => {}
                Poll::Pending => return false,
            },
            Occupant::Computer(computer) => match computer.poll_decision(cx) {
                Poll::Ready(decision) => self.play_decision(decision),
                Poll::Pending => return false,
            },
            Occupant::Empty => return false,
        }
        true
    }

    /// Serves a player's lines, and tells whether the seats must be polled again: if more lines
    /// may wait, if the seats may have changed hands, or if the computer may have a move to make.
    fn poll_batch(&mut self, role: Role, cx: &mut Context<'_>) -> bool {
        let mut again = false;
        for _ in 0..BATCH {
            if !self.poll_player(role, cx) {
                return again;
            }
            again |= self.is_solo() || self.round.is_none();
        }
        true
    }

    /// Serves one line, and tells whether there was one.
    fn poll_player(&mut self, role: Role, cx: &mut Context<'_>) -> bool {
        let situation = self.situation(role);
        let (seat, other) = match role {
            Role::Setter => (&mut self.setter, &mut self.guesser),
            Role::Guesser => (&mut self.guesser, &mut self.setter),
        };
        let Some(player) = seat.player() else { return false };
        match &mut other.occupant {
            Occupant::Empty => return false,
            // A line takes full effect, the computer's answer included, before the next is read.
            Occupant::Computer(computer) if computer.is_thinking() => {
                let connection = &mut player.connection;
                let hurry = computer.is_pausing()
                    && (connection.is_script() || connection.is_impatient(cx));
                if hurry {
                    computer.hurry();
                }
                return hurry;
            }
            _ => {}
        }
        let Poll::Ready(request) = desk::poll_request(player, situation, &self.lobby, cx) else {
            return false;
        };
        match request {
            Request::Served => {}
            Request::Enter => self.enter(role),
            Request::Recap => self.recap(role, false),
            Request::Move(play) => self.play(role, play),
            Request::Trip(trip) => self.leave_table(role, Errand::Trip(*trip)),
            Request::Exit(exit) => self.depart(role, exit),
        }
        if self.turn_time().is_none() {
            self.clock.restart();
        }
        true
    }

    fn situation(&self, role: Role) -> Situation {
        match self.live {
            true => Situation::Round { game: self.terms.rules.game, solo: self.is_solo() },
            false if self.seat_ref(role).wants_rematch => Situation::Waiting,
            false => Situation::AfterRound,
        }
    }

    fn is_solo(&self) -> bool {
        self.terms.opponent != Opponent::Person
    }

    fn awaits_secret(&self) -> bool {
        self.live && self.round.is_none()
    }

    fn seat(&mut self, role: Role) -> &mut Seat {
        match role {
            Role::Setter => &mut self.setter,
            Role::Guesser => &mut self.guesser,
        }
    }

    fn seat_ref(&self, role: Role) -> &Seat {
        match role {
            Role::Setter => &self.setter,
            Role::Guesser => &self.guesser,
        }
    }

    /// Tells one player and the watchers.
    fn announce_to(&mut self, role: Role, event: Event) {
        self.tell_watchers(&event);
        self.seat(role).send(event);
    }

    /// Tells everyone.
    fn announce(&mut self, event: Event) {
        self.guesser.send(event.clone());
        self.announce_to(Role::Setter, event);
    }

    /// A gallery that cannot keep up is closed rather than waited for.
    fn tell_watchers(&mut self, event: &Event) {
        self.gallery.take_if(|gallery| !gallery.tell(event.clone()));
    }
}
