//! The players at a table, waited on as one.
//!
//! This is polled by hand because a `select!` over players would write after every line, and could
//! not let one player's full socket wait while the others go on.

use std::future::poll_fn;
use std::task::{Context, Poll};

use super::crowd::Crowd;
use crate::net::Connection;
use crate::referee::{Due, Match, SeatId};
use crate::server::player::{Action, Incoming, Player};

type Players = [Option<Box<Player>>; 2];

pub enum Seats {
    /// Both are polled and flushed at every turn. `latest` was served last.
    Two {
        players: Players,
        latest: u8,
    },
    Party(Box<Crowd>),
}

impl Seats {
    #[inline]
    pub fn get(&mut self, seat: SeatId) -> Option<&mut Player> {
        match self {
            Seats::Two { players, .. } => players.get_mut(seat)?.as_deref_mut(),
            Seats::Party(crowd) => crowd.get(seat),
        }
    }

    #[inline]
    pub fn connections(&mut self, seats: [SeatId; 2]) -> Option<[&mut Connection; 2]> {
        let Seats::Two { players, .. } = self else { return None };
        let [first, second] = players.get_disjoint_mut(seats).ok()?;
        Some([first.as_mut()?.connection()?, second.as_mut()?.connection()?])
    }

    pub fn put(&mut self, seat: SeatId, player: Box<Player>) {
        match self {
            Seats::Two { players, .. } => players[seat] = Some(player),
            Seats::Party(crowd) => crowd.put(seat, player),
        }
    }

    pub fn take(&mut self, seat: SeatId) -> Option<Box<Player>> {
        match self {
            Seats::Two { players, .. } => players.get_mut(seat)?.take(),
            Seats::Party(crowd) => crowd.take(seat),
        }
    }

    /// The players at a table of two.
    pub fn iter(&mut self) -> impl Iterator<Item = &mut Player> {
        let players =
            if let Seats::Two { players, .. } = self { &mut players[..] } else { &mut [] };
        players.iter_mut().filter_map(|player| player.as_deref_mut())
    }

    /// The computer has no connection, and so no place here.
    pub fn is_solo(&self) -> bool {
        matches!(self, Seats::Two { players: [_, None], .. })
    }

    pub fn crowd(&mut self) -> Option<&mut Crowd> {
        if let Seats::Party(crowd) = self { Some(crowd) } else { None }
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Seats::Two { players, .. } => players.iter().all(Option::is_none),
            Seats::Party(crowd) => crowd.is_empty(),
        }
    }

    /// The seat's next line, if it has arrived already and nothing stands in its way.
    #[inline]
    pub fn next_at_hand(&mut self, seat: SeatId) -> Option<Incoming> {
        match self {
            Seats::Party(crowd) if crowd.is_paused => None,
            _ => self.get(seat)?.next_at_hand(),
        }
    }

    /// Sends what is queued, and waits for the next thing that any seat needs done. Cancel-safe.
    pub fn next(&mut self, referee: &Match) -> impl Future<Output = (SeatId, Incoming)> {
        poll_fn(move |cx| match self {
            Seats::Two { players, latest } => poll_two(players, latest, referee, cx),
            Seats::Party(crowd) => crowd.poll_next(cx),
        })
    }
}

fn poll_two(
    players: &mut Players,
    latest: &mut u8,
    referee: &Match,
    cx: &mut Context<'_>,
) -> Poll<(SeatId, Incoming)> {
    // Every line that has arrived is answered before one write to each. Then the seats take turns.
    let last = usize::from(*latest);
    let has_more = players[last].as_ref().is_some_and(|player| player.is(Connection::has_input));
    if !has_more && let Some(failed) = flush(players, last, referee, cx) {
        return Poll::Ready(failed);
    }
    let first = if has_more { last } else { other(last) };
    for seat in [first, other(first)] {
        if let Some(Poll::Ready(incoming)) = players[seat].as_mut().map(|p| p.poll_next(cx)) {
            *latest = seat as u8;
            return Poll::Ready((seat, incoming));
        }
    }
    flush(players, last, referee, cx).map_or(Poll::Pending, Poll::Ready)
}

fn other(seat: SeatId) -> SeatId {
    1 - seat
}

/// Writes first to the seat that waits for its reply. Gives the first whose connection has failed.
fn flush(
    players: &mut Players,
    first: SeatId,
    referee: &Match,
    cx: &mut Context<'_>,
) -> Option<(SeatId, Incoming)> {
    [first, other(first)].into_iter().find_map(|seat| {
        let owes_secret = referee.due(seat) == Some(Due::Secret);
        let exit = players[seat].as_mut()?.flush(owes_secret, cx).err()?;
        Some((seat, Action::Exit(exit).into()))
    })
}
