//! Comings and goings: dropping, resuming, leaving, and starting to watch.

use std::mem;

use tokio::time::Instant;

use super::seat::{Absence, Occupant};
use super::{ROLES, Table};
use crate::game::Role;
use crate::protocol::{Activity, Aside, Bye, Cause, Event, Reply, Terms};
use crate::server::connection::Exit;
use crate::server::gallery::Gallery;
use crate::server::lobby::{Errand, Purpose, Return, TableMail};
use crate::server::player::{LastRound, Player};

impl Table {
    pub(super) fn open_mail(&mut self, mail: TableMail) {
        let (player, purpose) = match mail {
            TableMail::Visit(visit) => *visit,
            // A watcher who has gone needs no answer.
            TableMail::Look(reply) => return drop(reply.send(self.snapshot(None, false))),
        };
        let seat_for = |token| ROLES.into_iter().find(|&role| self.token(role) == Some(token));
        match purpose {
            Purpose::Watch if self.live => self.admit_watcher(player),
            Purpose::Resume(token, way) if let Some(role) = seat_for(token) => {
                self.resume(player, role, &way);
            }
            purpose => self.lobby.turn_away(player, purpose),
        }
    }

    /// A player's connection ends.
    pub(super) fn depart(&mut self, role: Role, exit: Exit) {
        if exit == Exit::Bye(Bye::Shutdown) {
            return self.dismiss_all(exit);
        }
        let Some(player) = self.seat(role).take_player() else { return };
        let member = self.lobby.see_off(*player, exit);
        let name = member.name().clone();
        if !self.live {
            return self.seat(role.other()).send(Event::Left(name));
        }
        let grace = self.lobby.shared.config.grace_time;
        let (until, token) = (Instant::now() + grace, self.token(role));
        self.seat(role).occupant = Occupant::Away(Box::new(Absence { member, until, token }));
        match exit {
            Exit::Bye(Bye::Quit) => self.end_round(Cause::Quit(role)),
            Exit::Bye(Bye::Kicked) => self.end_round(Cause::Kicked(role)),
            _ if self.is_solo() || grace.is_zero() => self.end_round(Cause::Dropped(role)),
            _ => self.announce_to(role.other(), Event::Away { name, seconds: grace.as_secs() }),
        }
    }

    /// A player who is away is kicked, or the server stops.
    pub(super) fn dismiss_absent(&mut self, role: Role, bye: Bye) {
        match bye {
            Bye::Shutdown => self.dismiss_all(Exit::Bye(bye)),
            _ => self.end_round(Cause::Dropped(role)),
        }
    }

    pub(super) fn dismiss_all(&mut self, exit: Exit) {
        if self.live {
            self.end_round(if exit == Exit::Bye(Bye::Idle) {
                Cause::Idle
            } else {
                Cause::Shutdown
            });
        }
        for role in ROLES {
            self.seat(role).take_player().map(|player| player.disconnect(exit));
        }
    }

    /// A player goes elsewhere after a round.
    pub(super) fn leave_table(&mut self, role: Role, errand: Errand) {
        let name = self.seat(role).name();
        self.seat(role.other()).send(Event::Left(name));
        self.release(role, errand);
    }

    pub(super) fn release(&mut self, role: Role, errand: Errand) {
        if let Some(mut player) = self.seat(role).take_player() {
            let terms = Terms { role: self.is_solo().then_some(role), ..self.terms.clone() };
            player.last_round = Some(Box::new(LastRound { terms, view: self.view().cloned() }));
            self.lobby.receive(player, errand);
        }
    }

    fn admit_watcher(&mut self, mut player: Box<Player>) {
        player.send_so_far(self.view());
        player.send(Reply::Watch(self.snapshot(None, false)));
        let feed =
            self.gallery.get_or_insert_with(|| Gallery::open(&self.lobby.shared.tasks)).admit();
        self.lobby.receive(player, Errand::Watch(self.handle.clone(), feed));
    }

    /// Puts a new connection in a seat. The old one, if it still looks alive, is closed here and
    /// now, so nothing that it sent late can count.
    fn resume(&mut self, mut player: Box<Player>, role: Role, way: &Return) {
        let (member, was_away) = match mem::take(&mut self.seat(role).occupant) {
            Occupant::Present(old) => (Some(old.disconnect(Exit::Bye(Bye::Replaced))), false),
            Occupant::Away(absence) => (Some(absence.member), true),
            Occupant::Computer(_) | Occupant::Empty => (None, false),
        };
        if let (Return::ByToken, Some(member)) = (way, member) {
            (player.member, player.connection.gave_password) = (member, false);
        }
        player.member.set_activity(Activity::Playing(self.id));
        let name = player.member.name().clone();
        player.send(Aside::WelcomeBack(name.clone()));
        self.seat(role).occupant = Occupant::Present(player);

        match way {
            Return::ByLogin(_) => self.recap(role, true),
            Return::ByToken => {
                self.with_view(role, Player::send_so_far);
                let snapshot = self.snapshot(Some(role), true);
                self.seat(role).send(Reply::Resume(snapshot));
            }
        }
        if was_away {
            self.announce_to(role.other(), Event::Back(name));
        }
        if let Some(until) = self.seat(role.other()).kept_until() {
            let (name, left) = (self.seat(role.other()).name(), until - Instant::now());
            self.seat(role).send(Event::Away { name, seconds: left.as_secs() });
        }
    }
}
