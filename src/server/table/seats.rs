//! The players at a table, waited on as one.
//!
//! This is polled by hand because a `select!` over players would write after every line, and could
//! not let one player's full socket wait while the others go on.

use std::future::poll_fn;
use std::task::{Context, Poll};

use crate::referee::{Due, Match, SeatId};
use crate::server::player::{Action, Incoming, Player};
use crate::server::transport::Connection;

pub struct Seats {
    players: Box<[Option<Box<Player>>]>,
    /// The seat that was served last.
    latest: SeatId,
}

impl Seats {
    pub fn new(players: impl Into<Box<[Option<Box<Player>>]>>) -> Seats {
        Seats { players: players.into(), latest: 0 }
    }

    #[inline]
    pub fn get(&mut self, seat: SeatId) -> Option<&mut Player> {
        self.players.get_mut(seat)?.as_deref_mut()
    }

    #[inline]
    pub fn connections(&mut self, seats: [SeatId; 2]) -> Option<[&mut Connection; 2]> {
        let [first, second] = self.players.get_disjoint_mut(seats).ok()?;
        Some([first.as_mut()?.connection()?, second.as_mut()?.connection()?])
    }

    pub fn take(&mut self, seat: SeatId) -> Option<Box<Player>> {
        self.players.get_mut(seat)?.take()
    }

    pub fn iter(&mut self) -> impl Iterator<Item = &mut Player> {
        self.players.iter_mut().filter_map(|player| player.as_deref_mut())
    }

    pub fn is_empty(&self) -> bool {
        self.players.iter().all(Option::is_none)
    }

    /// Sends what is queued, and waits for the next thing that any seat needs done. Cancel-safe.
    pub fn next(&mut self, referee: &Match) -> impl Future<Output = (SeatId, Incoming)> {
        poll_fn(move |cx| {
            // Every line that has arrived is answered before one write to each. Then the seats
            // take turns.
            let has_more = self.get(self.latest).is_some_and(|p| p.is(Connection::has_input));
            if !has_more && let Some(failed) = self.flush(referee, cx) {
                return Poll::Ready(failed);
            }
            let first = self.latest + usize::from(!has_more);
            for seat in (first..self.players.len()).chain(0..first) {
                if let Some(Poll::Ready(incoming)) = self.get(seat).map(|p| p.poll_next(cx)) {
                    self.latest = seat;
                    return Poll::Ready((seat, incoming));
                }
            }
            self.flush(referee, cx).map_or(Poll::Pending, Poll::Ready)
        })
    }

    /// Gives the first seat whose connection has failed.
    fn flush(&mut self, referee: &Match, cx: &mut Context<'_>) -> Option<(SeatId, Incoming)> {
        (0..self.players.len()).find_map(|seat| {
            let owes_secret = referee.due(seat) == Some(Due::Secret);
            let exit = self.get(seat)?.flush(owes_secret, cx).err()?;
            Some((seat, Action::Exit(exit).into()))
        })
    }
}
