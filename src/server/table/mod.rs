//! The actor of one match. It tells the referee what the connections do, and carries out what it decides.
//!
//! A table owns its players' connections, so a guess is read, judged and written to both sockets
//! in one task, with no channel and no lock.

mod crowd;
mod recording;
mod records;
mod saved;
mod saving;
mod seats;
mod sink;
mod storing;
mod visits;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use tokio::time::Instant;
use tracing::{Span, debug_span, error};

use self::records::{PARTY_BYTES, PartyRecord};
use self::saving::Saving;
use self::seats::Seats;
use self::sink::Sink;
use super::commands::{self, Place};
use super::limits::BATCH;
use super::limits::alarm::Alarm;
use super::limits::allowance;
use super::lobby::channel::Receiver;
use super::lobby::handle::Visit;
use super::lobby::mail::{Claim, Handover};
use super::player::closing::Hold;
use super::player::{Action, Destination, Incoming, LastRound, Player};
use super::shared::Shared;
use crate::game::{Game, Role};
use crate::locale::t;
use crate::net::{Exit, origin};
use crate::protocol::party::{PartyId, Plan};
use crate::protocol::{Bye, Cause, Error, Input as Typed, Opponent, Terms};
use crate::referee::{HOST, Input, Match, Pair, Party, PartyInput, Puzzle, SeatId, Time};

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
    /// Seats `first` as `role`, opposite `second` or else the computer, and begins a round.
    pub fn open(
        shared: &Arc<Shared>,
        terms: Terms,
        first: Box<Player>,
        role: Role,
        second: Option<Box<Player>>,
    ) -> Box<Table> {
        let (mut pair, mut sink, visits) = seat_pair(shared, terms, first, role, second);
        pair.begin(&mut sink);
        Table::new(Match::Pair(pair), sink, visits)
    }

    pub fn daily(
        shared: &Arc<Shared>,
        game: Game,
        player: Box<Player>,
        puzzle: Puzzle,
    ) -> Box<Table> {
        let terms = Terms { opponent: Opponent::Computer, ..Terms::new(game) };
        let (mut pair, mut sink, visits) = seat_pair(shared, terms, player, Role::Guesser, None);
        pair.begin_daily(puzzle, &mut sink);
        Table::new(Match::Pair(pair), sink, visits)
    }

    /// Opens a party. If it cannot be opened, the host is told, and given back.
    pub fn host(
        shared: &Arc<Shared>,
        mut terms: Terms,
        plan: Plan,
        mut host: Box<Player>,
    ) -> Result<Box<Table>, Box<Player>> {
        let opened = match shared.allowance.take(host.address(), PARTY_BYTES) {
            true => shared.tables.lock().open_party(&mut terms, host.origin()),
            false => Err(allowance::used_up()),
        };
        let ((id, room), visits) = match opened {
            Ok(opened) => opened,
            Err(refusal) => {
                host.send(refusal);
                return Err(host);
            }
        };
        let mut sink = Sink::new(id, Arc::clone(shared), Seats::Party(Box::default()));
        let party = Party::new(id, room, terms, plan, Arc::clone(&shared.limits), host.entrant());
        sink.seat(HOST, host);
        party.open(&mut sink);
        Ok(Table::new(Match::Party(Box::new(party)), sink, visits))
    }

    fn new(referee: Match, sink: Sink, visits: Receiver<Visit>) -> Box<Table> {
        let saving = Saving::new(&sink.shared.saver);
        let party = referee.party().map(|_| PartyRecord::new(PartyId(rand::random())));
        let mut table = Box::new(Table {
            referee,
            sink,
            visits,
            alarm: Alarm::new(),
            opened_at: Instant::now(),
            opening_time: Time::OPENING,
            saving,
            party,
        });
        table.note_change(Time::OPENING);
        table
    }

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

    async fn step(&mut self) -> Option<Departure> {
        let deadline = [self.referee.deadline(), self.saving.due()].into_iter().flatten().min();
        let deadline = deadline.map(|at| self.opened_at + at.since(self.opening_time));
        tokio::select! {
            biased;
            () = self.alarm.until(deadline) => self.pass_deadline(),
            visit = self.visits.recv() => return self.receive(visit),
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
                // Nearly every line that a busy server reads.
                Incoming::Input(Typed::Line(line))
                    if self.referee.is_live() && commands::is_bare_move(player, &line) =>
                {
                    line
                }
                incoming => {
                    hand_out_try(&self.referee, player);
                    let place = Place::at(&self.referee, seat);
                    let action = commands::interpret(&self.sink.shared, player, place, incoming);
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
                return Some((self.unseat(seat, false)?, destination));
            }
            Action::Handover(handover) => self.reconnect(seat, *handover)?,
            Action::Exit(Exit::Bye(Bye::Shutdown)) => {
                self.saving.is_stopping =
                    self.sink.shared.keeps_rounds && self.referee.can_be_saved();
                (!self.saving.is_stopping).then_some(Input::Shutdown)?
            }
            Action::Exit(exit) => {
                if let Exit::Bye(Bye::Banned) = exit {
                    let address = origin(self.sink.shared.last_address(player.name()));
                    visits::report_bans(address, &mut self.referee, &mut self.sink, now);
                }
                self.disconnect(seat, exit)?
            }
        };
        self.referee.handle(now, seat, input, &mut self.sink);
        None
    }

    /// Ends a seat's connection, and gives what the referee is to hear of that.
    fn disconnect(&mut self, seat: SeatId, exit: Exit) -> Option<Input> {
        let (shared, player) = (&self.sink.shared, self.sink.seats.get(seat)?);
        let (is_party, is_drop) = (self.referee.party().is_some(), exit.is_drop());
        let has_place = if is_party { seat == HOST } else { shared.keeps_place(player, true) };
        let is_awaited = is_drop && (has_place || shared.may_hold_seat(player));
        let hold = match () {
            () if is_awaited && has_place => Hold::Place,
            () if is_awaited && is_party => Hold::Seat,
            () => Hold::Nothing,
        };
        let kept = shared.disconnect(player, exit, hold);
        Some(match exit {
            _ if is_awaited => Input::Dropped { kept },
            Exit::Bye(Bye::Quit) => Input::Gone(Cause::Quit),
            Exit::Bye(Bye::Kicked | Bye::Banned | Bye::SignedOut) => Input::Gone(Cause::Kicked),
            _ => Input::Gone(Cause::Dropped),
        })
    }

    /// Gives a seat to a new connection, if its claim holds.
    fn reconnect(&mut self, seat: SeatId, handover: Handover) -> Option<Input> {
        let (shared, player) = (&self.sink.shared, self.sink.seats.get(seat)?);
        let by_token = match handover.claim {
            Claim::Token(token) => player.has_token(token).then_some(true)?,
            // A script that signs in expects no round against the computer.
            Claim::Account(_)
                if self.referee.pair().is_some_and(Pair::is_solo) && handover.is_script() =>
            {
                return None;
            }
            Claim::Account(_) => self.referee.is_live().then_some(false)?,
        };
        shared.reconnect(player, handover);
        player.send(t!("welcome-back", name = player.name()));
        Some(Input::Returned { by_token })
    }

    fn receive(&mut self, visit: Visit) -> Option<Departure> {
        let now = self.now();
        self.referee.set_time(now);
        if matches!(visit, Visit::Join(_) | Visit::Knock(..)) {
            self.note_change(now);
        }
        let refused = visits::receive(visit, &mut self.referee, &mut self.sink, now)?;
        Some((refused, Box::new(Destination::Lobby)))
    }

    /// The next who came to join just as the table closed.
    fn turn_away(&mut self) -> Option<Departure> {
        loop {
            if let Visit::Join(mut player) = self.visits.close_and_pop()? {
                player.send(Error::party_ended());
                return Some((player, Box::new(Destination::Lobby)));
            }
        }
    }

    /// The next player whom the referee has sent back to the lobby. Those it dismissed end here.
    fn next_released(&mut self) -> Option<Box<Player>> {
        while let Some((seat, bye)) = self.sink.next_released() {
            match (self.unseat(seat, true), bye) {
                (Some(mut player), Some(bye)) => {
                    self.sink.shared.hang_up(&mut player, Exit::Bye(bye), true);
                }
                (Some(player), None) if !player.is_away() || player.kept_until().is_some() => {
                    return Some(player);
                }
                _ => {}
            }
        }
        None
    }

    fn unseat(&mut self, seat: SeatId, unseen: bool) -> Option<Box<Player>> {
        let mut player = self.sink.seats.take(seat)?;
        let Some(pair) = self.referee.pair() else {
            // One who is away can still come back for the ID of the results.
            player.hold_until(Instant::now() + self.sink.shared.limits.grace);
            return Some(player);
        };
        hand_out_try(&self.referee, &mut player);
        let (terms, snapshot) = (pair.terms_for(seat), pair.snapshot(Some(seat)));
        player.recent().round = Some(Box::new(LastRound { terms, snapshot, unseen }));
        Some(player)
    }

    fn now(&self) -> Time {
        self.opening_time + self.opened_at.elapsed()
    }
}

fn seat_pair(
    shared: &Arc<Shared>,
    terms: Terms,
    first: Box<Player>,
    role: Role,
    second: Option<Box<Player>>,
) -> (Pair, Sink, Receiver<Visit>) {
    let (id, visits) = shared.tables.lock().open(&terms);
    let opponent = second.as_ref().map(|player| player.entrant());
    let pair = Pair::new(id, terms, Arc::clone(&shared.limits), first.entrant(), role, opponent);
    let seats = Seats::Two { players: [Some(first), second], latest: 1 };
    (pair, Sink::new(id, Arc::clone(shared), seats), visits)
}

/// A guest takes their try at the daily puzzle with them, before they can sign in or go on.
fn hand_out_try(referee: &Match, player: &mut Player) {
    if let (None, Some(guest_try)) = (player.account, referee.pair().and_then(Pair::guest_try)) {
        player.recent().daily_tries.keep(guest_try);
    }
}
