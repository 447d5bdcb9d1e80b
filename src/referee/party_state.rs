//! What a party has beyond any match: who is in it, their boards, and the standings.

use std::collections::{BTreeSet, VecDeque};
use std::net::IpAddr;
use std::time::Duration;

use compact_str::CompactString;

use super::input::Due;
use super::marks::Marks;
use super::seat::SeatId;
use super::time::Time;
use crate::game::{Game, Round, Turn};
use crate::protocol::party::{Finale, MAX_ROUNDS, Plan, Total, Why};
use crate::protocol::{AccountId, Name, Room};

pub const HOST: SeatId = 0;
/// Up to this many players are told of each other.
const SMALL: usize = 50;

pub struct Party {
    pub room: Room,
    pub plan: Plan,
    pub locked: bool,
    pub bars: Vec<Bar>,
    /// The names that the host has let in, and that have yet to join.
    pub invited: Vec<Name>,
    pub course: Course,
    /// One for each seat.
    pub cards: Vec<Scorecard>,
    /// The guessers who are in, with or without a connection.
    pub members: BTreeSet<SeatId>,
    /// Those of them who have a connection, and those of these whose board is open. They are
    /// counted as they change, so that a guess looks at no other seat.
    pub connected: usize,
    pub awaited: usize,
    pub most_connected: usize,
    /// Until when the round goes on just for those who have dropped.
    pub waits_until: Option<Time>,
    /// The sum over the cards.
    pub board_bytes: usize,
    /// All seats, the best first, as of the last round's end.
    pub order: Vec<SeatId>,
    /// The rank of those who have solved nothing.
    pub last_rank: u32,
    /// When the latest round began.
    pub began: Time,
    /// Why the last round ended.
    pub cause: Why,
    /// The secrets of the rounds that are over.
    pub played: Vec<CompactString>,
    /// Those that are drawn for the rounds that follow by themselves.
    pub upcoming: VecDeque<CompactString>,
    /// When all that has been said would be paid off.
    pub chat_until: Time,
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Course {
    /// A round is under way, or the host is to start one.
    Open,
    Pause {
        until: Time,
    },
    /// The results are being stored. `failed`: not at the first try, which all have been told.
    Ending {
        finale: Finale,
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
    pub fn new(room: Room, plan: Plan, account: Option<AccountId>) -> Party {
        let members: BTreeSet<_> = plan.host_plays.then_some(HOST).into_iter().collect();
        Party {
            room,
            plan,
            locked: false,
            bars: Vec::new(),
            invited: Vec::new(),
            course: Course::Open,
            cards: vec![Scorecard { account, ..Scorecard::default() }],
            connected: members.len(),
            most_connected: members.len(),
            members,
            awaited: 0,
            waits_until: None,
            board_bytes: 0,
            order: vec![HOST],
            last_rank: 1,
            began: Time::OPENING,
            cause: Why::Finished,
            played: Vec::new(),
            upcoming: VecDeque::new(),
            chat_until: Time::OPENING,
        }
    }

    /// Has the next round follow by itself.
    pub fn pause(&mut self, now: Time) {
        self.course = Course::Pause { until: now + Duration::from_secs(self.plan.pause.into()) };
    }

    pub fn is_ending(&self) -> bool {
        matches!(self.course, Course::Ending { .. } | Course::Ended)
    }

    pub fn is_played_out(&self) -> bool {
        self.played.len() >= self.plan.rounds.unwrap_or(MAX_ROUNDS) as usize
    }

    /// Whether the host has started rounds that follow each other, and is needed no more.
    pub fn runs_by_itself(&self, in_round: bool) -> bool {
        let has_sequel = !self.upcoming.is_empty();
        let is_last_round = in_round && self.plan.rounds == Some(self.played.len() as u32 + 1);
        (has_sequel || is_last_round) && !self.is_ending()
    }

    pub fn is_small(&self) -> bool {
        self.members.len() <= SMALL
    }

    pub fn due(&self, seat: SeatId, in_round: bool) -> Option<Due> {
        match in_round {
            true => self.cards[seat].is_open().then_some(Due::Guess),
            false => (seat == HOST && !self.plan.host_plays).then_some(Due::Secret),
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

    pub fn rerank(&mut self, game: Game) {
        let cards = &mut self.cards;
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
