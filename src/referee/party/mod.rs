//! A match with one secret and many guessers, each on a board of their own.
//!
//! Seat 0 is the host's. A guess looks at no seat but its own and the host's.

mod capacity;
mod chat;
mod door;
pub(super) mod guessed;
pub(super) mod marks;
mod names;
mod play;
mod presence;
mod rounds;
mod snapshot;

use std::collections::{BTreeSet, VecDeque};
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use compact_str::CompactString;

use self::guessed::Guessed;
use self::marks::Marks;
use super::core::{Core, Expiry, Limits};
use super::effects::Effects;
use super::input::Due;
use super::seat::{Entrant, Seat, SeatId};
use super::time::Time;
use crate::game::{Role, Round, Turn};
use crate::protocol::party::{MAX_ROUNDS, Plan, Total};
use crate::protocol::{AccountId, Cause, Event, Name, Room, TableId, Terms};

pub const HOST: SeatId = 0;
/// Up to this many players are told of each other.
const SMALL: usize = 50;

pub struct Party {
    pub(super) core: Core,
    pub(super) room: Room,
    pub plan: Plan,
    pub(super) locked: bool,
    pub(super) bars: Vec<Bar>,
    /// The names that the host has let in, and that have yet to join.
    pub(super) invited: Vec<Name>,
    pub(super) phase: Phase,
    /// One for each seat.
    pub(super) cards: Vec<Scorecard>,
    /// The guessers who are in, with or without a connection.
    pub(super) members: BTreeSet<SeatId>,
    /// Those of them who have a connection, and those of these whose board is open. They are
    /// counted as they change, so that a guess looks at no other seat.
    pub(super) connected: usize,
    pub(super) awaited: usize,
    pub(super) most_connected: usize,
    /// Until when the round goes on just for those who have dropped.
    pub(super) round_waits_until: Option<Time>,
    /// The sum over the cards.
    pub(super) board_bytes: usize,
    /// What the scorecards hold of the guesses of earlier rounds.
    pub(super) guessed_bytes: usize,
    /// All seats, the best first, as of the last round's end.
    pub(super) order: Vec<SeatId>,
    /// The rank of those who have solved nothing.
    pub(super) last_rank: u32,
    /// When the latest round began.
    pub(super) began: Time,
    /// Why the last round ended.
    pub(super) cause: Cause,
    /// The secrets of the rounds that are over.
    pub(super) played: Vec<CompactString>,
    /// Those that are drawn for the rounds that follow by themselves.
    pub(super) upcoming: VecDeque<CompactString>,
    /// When all that has been said would be paid off.
    pub(super) chat_until: Time,
}

/// An address whose newcomers need the host's consent, since someone from there has been banned.
pub struct Bar {
    pub address: IpAddr,
    /// The accounts up to this one are older than the ban, and need no consent.
    pub newest_account: i64,
}

/// What the others see in place of a player's name.
pub struct Alias {
    pub name: Name,
    /// It outlasts the round.
    pub is_lasting: bool,
}

pub enum Phase {
    /// The host is to start a round.
    Waiting,
    /// With the blank board that every guesser gets a copy of.
    Round(Round),
    /// The next round follows by itself.
    Pause {
        until: Time,
    },
    /// The results are being stored. `failed`: not at the first try, which all have been told.
    Ending {
        cause: Cause,
        failed: bool,
    },
    Ended,
}

/// One guesser's part in the party. It outlasts their leaving.
#[derive(Default)]
pub struct Scorecard {
    /// In the round under way, or else the last.
    pub board: Option<Round>,
    /// About what its guesses take of the memory.
    pub board_bytes: usize,
    /// One for each round, up to the last that they finished or saw end.
    pub marks: Marks,
    pub guessed: Guessed,
    pub total: Total,
    pub rank: u32,
    /// The last that they came with: signing out gives no fresh board.
    pub account: Option<AccountId>,
    pub has_guessed: bool,
    pub kicked: bool,
    /// Where they joined from.
    pub address: Option<IpAddr>,
    pub alias: Option<Alias>,
    /// They joined after someone had finished the round under way, and may be that very person.
    pub may_know_secret: bool,
    /// After a drop, no round ends without them before this.
    pub awaited_until: Time,
}

impl Scorecard {
    pub fn is_open(&self) -> bool {
        self.board.as_ref().is_some_and(|board| board.view().outcome().is_none())
    }
}

/// About what a guess at this secret takes of the memory. In hangman it comes with a board.
pub fn turn_bytes(turn: &Turn, secret_bytes: usize) -> usize {
    let board = turn.feedback.board().map_or(0, |board| size_of_val(board) + secret_bytes);
    size_of::<Turn>() + turn.guess().len() + board
}

impl Party {
    /// A party with only its host in it.
    pub fn new(
        table: TableId,
        room: Room,
        terms: Terms,
        plan: Plan,
        limits: Arc<Limits>,
        host: Entrant,
    ) -> Party {
        let role = if plan.host_plays { Role::Guesser } else { Role::Setter };
        let seats = Box::new([Seat::new(Some(host), role)]);
        Party::around(Core::new(table, terms, limits, seats), room, plan)
    }

    pub(super) fn around(core: Core, room: Room, plan: Plan) -> Party {
        let account = core.seats.first().and_then(|host| host.account);
        let members: BTreeSet<_> = plan.host_plays.then_some(HOST).into_iter().collect();
        Party {
            core,
            room,
            plan,
            locked: false,
            bars: Vec::new(),
            invited: Vec::new(),
            phase: Phase::Waiting,
            cards: vec![Scorecard { account, ..Scorecard::default() }],
            connected: members.len(),
            most_connected: members.len(),
            members,
            awaited: 0,
            round_waits_until: None,
            board_bytes: 0,
            guessed_bytes: 0,
            order: vec![HOST],
            last_rank: 1,
            began: Time::OPENING,
            cause: Cause::Finished,
            played: Vec::new(),
            upcoming: VecDeque::new(),
            chat_until: Time::OPENING,
        }
    }

    /// The round under way, before any guess.
    pub(super) fn blank(&self) -> Option<&Round> {
        if let Phase::Round(blank) = &self.phase { Some(blank) } else { None }
    }

    /// When the next round starts by itself.
    pub(super) fn next_round(&self) -> Option<Time> {
        if let Phase::Pause { until } = self.phase { Some(until) } else { None }
    }

    pub fn is_ending(&self) -> bool {
        matches!(self.phase, Phase::Ending { .. } | Phase::Ended)
    }

    pub fn is_played_out(&self) -> bool {
        self.played.len() >= self.plan.rounds.unwrap_or(MAX_ROUNDS) as usize
    }

    /// Whether the host has started rounds that follow each other, and is needed no more.
    pub fn runs_by_itself(&self) -> bool {
        let has_more = !self.upcoming.is_empty();
        let is_last_round =
            self.blank().is_some() && self.plan.rounds == Some(self.played.len() as u32 + 1);
        (has_more || is_last_round) && !self.is_ending()
    }

    pub fn is_small(&self) -> bool {
        self.members.len() <= SMALL
    }

    pub fn due(&self, seat: SeatId) -> Option<Due> {
        match self.blank().is_some() {
            true => self.cards[seat].is_open().then_some(Due::Guess),
            false => (seat == HOST && !self.plan.host_plays).then_some(Due::Secret),
        }
    }

    pub(super) fn turn_time(&self) -> Option<Duration> {
        let seconds = self.plan.seconds;
        (self.blank().is_some() && seconds > 0).then(|| Duration::from_secs(seconds))
    }

    pub(super) fn next_expiry(&self) -> Option<(Time, Expiry)> {
        let clock = match self.phase {
            Phase::Pause { until } => (until, Expiry::Next),
            Phase::Ending { failed: false, .. } | Phase::Ended => return None,
            _ => self.core.clock_expiry(self.turn_time()),
        };
        let needs_host = !self.runs_by_itself() || self.connected == 0;
        let host = self.core.grace_expiry(HOST).filter(|_| needs_host);
        let wait = self.round_waits_until.map(|until| (until, Expiry::Next));
        [host, Some(clock), wait].into_iter().flatten().min_by_key(|&(at, _)| at)
    }

    /// Puts the round's end, or the next one's start, off by this much.
    pub(super) fn hold_clock(&mut self, span: Duration) {
        self.began = self.began + span;
        if let Phase::Pause { until } = &mut self.phase {
            *until = *until + span;
        }
    }

    /// Tells everyone but `subject`.
    fn tell_all(&self, subject: Option<SeatId>, event: Event, out: &mut impl Effects) {
        out.tell_watchers(&event);
        for seat in self.everyone().filter(|&seat| Some(seat) != subject) {
            out.tell(seat, event.clone().into());
        }
    }

    /// Tells of one player. In a large party, only the host and the watchers are told.
    fn tell_of(&self, subject: SeatId, event: Event, out: &mut impl Effects) {
        if self.is_small() {
            return self.tell_all(Some(subject), event, out);
        }
        out.tell_watchers(&event);
        if subject != HOST {
            out.tell(HOST, event.into());
        }
    }

    /// The host, and then the guessers.
    pub fn everyone(&self) -> impl Iterator<Item = SeatId> {
        std::iter::once(HOST).chain(self.members.range(HOST + 1..).copied())
    }

    /// Whoever leaves stays in the standings, once they have had a board. One who is put out does
    /// not: that is how a host gets rid of a rude name.
    pub fn is_listed(&self, seat: SeatId) -> bool {
        let card = &self.cards[seat];
        let had_a_board = card.board.is_some() || card.marks.rounds() > 0;
        !card.kicked && (self.members.contains(&seat) || had_a_board)
    }

    pub fn listed(&self) -> impl Iterator<Item = SeatId> + Clone {
        self.order.iter().copied().filter(|&seat| self.is_listed(seat))
    }

    pub fn rank(&self, seat: SeatId) -> u32 {
        let card = &self.cards[seat];
        if card.total.solved == 0 { self.last_rank } else { card.rank }
    }

    pub fn rerank(&mut self) {
        let (cards, game) = (&mut self.cards, self.core.terms.rules.game);
        self.order.sort_by_key(|&seat| (cards[seat].kicked, cards[seat].total.merit(game), seat));
        let (mut rank, mut level) = (0, None);
        self.last_rank = 1;
        for (place, &seat) in (1..).zip(&self.order) {
            let card = &mut cards[seat];
            if card.total.solved == 0 || card.kicked {
                break;
            }
            let merit = Some(card.total.merit(game));
            if level != merit {
                (rank, level) = (place, merit);
            }
            (card.rank, self.last_rank) = (rank, place + 1);
        }
    }
}
