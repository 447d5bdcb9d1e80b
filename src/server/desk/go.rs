//! Checks the commands that lead to a table, before the player leaves where they are.

use std::sync::Arc;

use super::company::find;
use super::{Desk, Outcome};
use crate::game::Role;
use crate::protocol::{Activity, Code, Error, Go, Name, Opponent, Speaker, Target, Terms};
use crate::server::lobby::{Purpose, Return, TableHandle, Tables, Trip};
use crate::server::player::Done;
use crate::server::secrets;

impl Desk<'_> {
    pub(super) fn go(&mut self, go: Go) -> Outcome {
        if self.in_round() {
            return Err(self.busy());
        }
        let trip = match go {
            Go::Play(terms) if terms.opponent != Opponent::Person => {
                return self.play_computer(terms);
            }
            Go::Play(terms) => {
                self.check_rated(&terms)?;
                Trip::Play(terms)
            }
            Go::Challenge(name, terms) => self.challenge(&name, terms)?,
            Go::Accept(from) => {
                Trip::Accept(self.take_challenge(from.as_ref(), |terms| self.check_rated(terms))?)
            }
            Go::Watch(target) => Trip::Visit(self.table_to_watch(target)?, Purpose::Watch),
            Go::Resume(given) => {
                let tables = self.lobby.tables.lock();
                let seat =
                    given.and_then(|given| tables.seat(given.table, |_, token| token == given));
                let (table, token) = seat.ok_or_else(Tables::no_such_seat)?;
                Trip::Visit(table, Purpose::Resume(token, Return::ByToken))
            }
        };
        Ok(trip.into())
    }

    /// The computer must have a word of the length or for the rung that is asked.
    fn play_computer(&mut self, terms: Terms) -> Outcome {
        let choosy =
            terms.rules.length.is_some() || matches!(terms.opponent, Opponent::Ladder(2..));
        if !choosy || terms.role == Some(Role::Setter) {
            return Ok(Trip::Play(terms).into());
        }
        let shared = Arc::clone(&self.lobby.shared);
        self.defer(async move {
            secrets::for_computer(&terms, &shared.store).await?;
            Ok(Done::Playable(terms))
        })
    }

    fn challenge(&mut self, name: &Name, mut terms: Terms) -> Result<Trip, Error> {
        self.check_rated(&terms)?;
        let (name, entry) = find(&self.lobby.shared, name)?;
        if entry.id == self.player.member.who.id {
            return Err(
                Code::BadArgument.because("You cannot challenge yourself. /who lists the others.")
            );
        }
        if terms.rated && !self.lobby.shared.directory.lock().is_registered(&name) {
            return Err(Code::Denied.because(format!("{name} is a guest, and cannot play rated.")));
        }
        self.player.member.speak()?;
        terms.role.get_or_insert(Role::Setter);
        Ok(Trip::Challenge { to: Speaker { id: entry.id, name }, mailbox: entry.mailbox, terms })
    }

    fn table_to_watch(&self, target: Target) -> Result<TableHandle, Error> {
        let table = match target {
            Target::Table(id) => self.lobby.tables.lock().public(id),
            Target::Room(room) => self.lobby.tables.lock().in_room(room),
            Target::Player(name) => match find(&self.lobby.shared, &name)?.1.activity {
                Activity::Playing(id) => self.lobby.tables.lock().public(id),
                _ => None,
            },
        };
        table.ok_or_else(Tables::no_such_table)
    }

    fn check_rated(&self, terms: &Terms) -> Result<(), Error> {
        if !terms.rated {
            return Ok(());
        }
        if self.player.member.account.is_none() {
            return Err(
                Code::Denied.because("Rated play needs an account: /register NAME or /login NAME.")
            );
        }
        // With no word of this length, neither player could set a secret.
        secrets::draw(terms.rules, None).map(drop)
    }
}
