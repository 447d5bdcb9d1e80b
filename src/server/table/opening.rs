//! Opening a table: its listing in the lobby, its referee, and its first messages.

use std::sync::Arc;

use tokio::time::Instant;

use super::Table;
use super::records::{PARTY_BYTES, PartyRecord};
use super::saving::Saving;
use super::seats::Seats;
use super::sink::Sink;
use crate::game::Role;
use crate::protocol::party::{Plan, ResultsId};
use crate::protocol::quiz::{Quiz, QuizTry};
use crate::protocol::{Opponent, Series, Terms};
use crate::referee::{HOST, Match, Pair, Party, Puzzle, Time};
use crate::server::limits::alarm::Alarm;
use crate::server::limits::allowance;
use crate::server::lobby::channel::Receiver;
use crate::server::lobby::handle::Visit;
use crate::server::player::Player;

impl Table {
    /// Seats `first` as `role`, opposite `second` or else the computer, and begins a round.
    pub fn open(
        terms: Terms,
        first: Box<Player>,
        role: Role,
        second: Option<Box<Player>>,
    ) -> Box<Table> {
        let (mut pair, mut sink, visits) = seat_pair(terms, first, role, second);
        pair.begin(&mut sink);
        let mut table = Table::new(Match::Pair(pair), sink, visits);
        table.await_absent(0);
        table
    }

    pub fn daily(series: Series, player: Box<Player>, puzzle: Puzzle) -> Box<Table> {
        let terms =
            Terms { opponent: Opponent::Computer, ..Terms::usual(series.game, series.language) };
        let (mut pair, mut sink, visits) = seat_pair(terms, player, Role::Guesser, None);
        pair.begin_daily(puzzle, &mut sink);
        Table::new(Match::Pair(pair), sink, visits)
    }

    pub fn quiz(player: Box<Player>, own: QuizTry, is_resumed: bool) -> Box<Table> {
        let Quiz { rules, clues, .. } = *own.quiz;
        let terms = Terms { rules, clues, opponent: Opponent::Computer, ..Terms::new(rules.game) };
        let (mut pair, mut sink, visits) = seat_pair(terms, player, Role::Guesser, None);
        pair.begin_quiz(own, is_resumed, &mut sink);
        Table::new(Match::Pair(pair), sink, visits)
    }

    /// Opens a party. If it cannot be opened, the host is told, and given back.
    pub fn host(
        mut terms: Terms,
        plan: Plan,
        mut host: Box<Player>,
    ) -> Result<Box<Table>, Box<Player>> {
        let shared = Arc::clone(&host.shared);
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
        let mut sink = Sink::new(id, Arc::clone(&shared), Seats::Party(Box::default()));
        let party = Party::new(id, room, terms, plan, Arc::clone(&shared.limits), host.entrant());
        sink.seat(HOST, host);
        party.open(&mut sink);
        Ok(Table::new(Match::Party(Box::new(party)), sink, visits))
    }

    pub(super) fn new(referee: Match, sink: Sink, visits: Receiver<Visit>) -> Box<Table> {
        let saving = Saving::new(&sink.shared.saver);
        let party = referee.party().map(|_| PartyRecord::with_key(ResultsId(rand::random())));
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
}

fn seat_pair(
    terms: Terms,
    first: Box<Player>,
    role: Role,
    second: Option<Box<Player>>,
) -> (Pair, Sink, Receiver<Visit>) {
    let shared = Arc::clone(&first.shared);
    let (id, visits) = shared.tables.lock().open(&terms);
    let opponent = second.as_ref().map(|player| player.entrant());
    let pair = Pair::new(id, terms, Arc::clone(&shared.limits), first.entrant(), role, opponent);
    let seats = Seats::Two { players: [Some(first), second], latest: 1 };
    (pair, Sink::new(id, shared, seats), visits)
}
