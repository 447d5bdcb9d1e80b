//! The actor of one match. It tells the referee what the connections do, and carries out what it decides.
//!
//! A table owns its players' connections, so a guess is read, judged and written to both sockets
//! in one task, with no channel and no lock.

mod crowd;
mod opening;
mod presence;
mod records;
mod saving;
mod seats;
mod sink;
mod visits;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use tokio::time::Instant;
use tracing::{Span, debug_span, error};

use self::records::PartyRecord;
use self::saving::Saving;
use self::sink::Sink;
use super::commands::{self, Situation};
use super::limits::BATCH;
use super::limits::alarm::Alarm;
use super::lobby::channel::Receiver;
use super::lobby::handle::Visit;
use super::player::{Action, Destination, Incoming, Player};
use super::shared::Shared;
use crate::net::Exit;
use crate::protocol::{Bye, Cause, Frame};
use crate::referee::{HOST, Input, Match, PartyInput, SeatId, Time};

pub struct Table {
    referee: Match,
    sink: Sink,
    visits: Receiver<Visit>,
    alarm: Alarm,
    /// The referee counts its time from the opening of the match, which may have been in an earlier
    /// run of the server. This is when the table opened here, on the server's clock and on that one.
    opened_at: Instant,
    opening_time: Time,
    saving: Saving,
    party: Option<Box<PartyRecord>>,
}

/// A player who leaves a table, and where for.
pub type Departure = (Box<Player>, Box<Destination>);

impl Table {
    pub fn span(&self) -> Span {
        let game = self.referee.core().terms.rules.game;
        debug_span!(parent: None, "table", id = self.sink.table, %game)
    }

    pub fn shared(&self) -> &Arc<Shared> {
        &self.sink.shared
    }

    /// Runs the match until someone leaves it. `None` once all have.
    pub async fn next_departure(&mut self) -> Option<Departure> {
        loop {
            // First comes what the last step has left to do. The boxes keep the task small.
            if self.may_be_hosted_elsewhere() {
                self.give_match_up();
            } else if std::mem::take(&mut self.saving.is_stopping) {
                Box::pin(self.save_and_close()).await;
            }
            if self.sink.records.is_some() {
                Box::pin(self.store_records()).await;
            }
            if let Some(player) = self.next_released() {
                return Some((player, Box::new(Destination::Lobby)));
            }
            if self.sink.seats.is_empty() {
                self.delete_save();
                self.see_watchers_off();
                return self.turn_away();
            }
            // A panic ends this match with a message, and no other.
            match AssertUnwindSafe(self.step()).catch_unwind().await {
                Ok(None) => {}
                Ok(departure) => return departure,
                Err(_) => {
                    error!(table = self.sink.table, "the table panicked");
                    self.referee.handle(self.now(), 0, Input::Failure, &mut self.sink);
                }
            }
        }
    }

    /// Waits for the next deadline, visitor or line, and deals with it.
    async fn step(&mut self) -> Option<Departure> {
        let deadline = [self.referee.deadline(), self.saving.due()].into_iter().flatten().min();
        let deadline = deadline.map(|at| self.opened_at + at.since(self.opening_time));
        tokio::select! {
            biased;
            () = self.alarm.until(deadline) => self.pass_deadline(),
            visit = self.visits.recv() => return self.receive(visit),
            // This first writes all that is queued to the sockets, and only then reads.
            (seat, incoming) = self.sink.seats.next(&self.referee) => return self.serve(seat, incoming),
        }
        None
    }

    fn pass_deadline(&mut self) {
        if self.may_be_hosted_elsewhere() {
            return;
        }
        let now = self.now();
        if self.referee.deadline().is_some_and(|deadline| deadline <= now) {
            self.referee.tick(now, &mut self.sink);
            self.note_change(now);
        }
        // A round that has just ended is saved with its record.
        if self.sink.records.is_none() {
            self.save_if_due(now);
        }
    }

    /// Serves what a seat has sent, and the moves that came with it.
    fn serve(&mut self, seat: SeatId, mut incoming: Incoming) -> Option<Departure> {
        if self.may_be_hosted_elsewhere() {
            return None;
        }
        let now = self.now();
        self.referee.touch(now);
        self.note_change(now);
        for served in 1.. {
            let player = self.sink.seats.get(seat)?;
            let line = match incoming {
                // A script's move needs no interpreting, and is nearly every line of a busy server.
                Incoming::Frame(Frame::Line(line))
                    if self.referee.is_live() && commands::is_bare_move(player, &line) =>
                {
                    line
                }
                incoming => {
                    presence::hand_out_daily_try(&self.referee, player);
                    let situation = Situation::at(&self.referee, seat);
                    let action =
                        commands::interpret(&self.sink.shared, player, situation, incoming);
                    return self.act(now, seat, action);
                }
            };
            self.referee.handle(now, seat, Input::Line(line), &mut self.sink);
            if served == BATCH || self.sink.has_released() {
                break;
            }
            incoming = self.sink.seats.next_at_hand(seat)?;
        }
        None
    }

    /// Carries out what a command has left to the table, which is mostly to tell the referee.
    fn act(&mut self, now: Time, seat: SeatId, action: Action) -> Option<Departure> {
        let player = self.sink.seats.get(seat)?;
        let input = match action {
            Action::Nothing | Action::Request(_) => return None,
            Action::Play(Input::Party(input)) if matches!(*input, PartyInput::Kick(_)) => {
                // The results that are stored already lose that player with the next save.
                if let Some(record) = self.party.as_mut().filter(|_| seat == HOST) {
                    record.has_unstored_round = true;
                }
                Input::Party(input)
            }
            Action::Play(input) => input,
            Action::Renamed(old) => {
                self.sink.shared.tables.lock().rename(self.sink.table, &old, player.name());
                let is_silenced = commands::is_silenced(&self.sink.shared, player);
                Input::Renamed { entrant: Box::new(player.entrant()), is_silenced }
            }
            // A rematch may have begun while the way was being checked.
            Action::Go(_) if self.referee.is_live() => {
                player.send(commands::in_a_round());
                return None;
            }
            Action::Go(destination) => {
                self.referee.handle(now, seat, Input::Gone(Cause::GaveUp), &mut self.sink);
                return Some((self.unseat(seat)?, destination));
            }
            Action::Handover(handover) => {
                self.reconnect(now, seat, *handover);
                return None;
            }
            Action::Exit(Exit::Bye(Bye::Shutdown))
                if self.sink.shared.keeps_rounds && self.referee.can_be_saved() =>
            {
                self.saving.is_stopping = true;
                return None;
            }
            Action::Exit(Exit::Bye(Bye::Shutdown)) => Input::Shutdown,
            Action::Exit(exit) => self.disconnect(seat, exit)?,
        };
        self.referee.handle(now, seat, input, &mut self.sink);
        None
    }

    fn now(&self) -> Time {
        self.opening_time + self.opened_at.elapsed()
    }
}
