//! The players of a party, waited on as one.
//!
//! Each seat has a waker of its own, which puts it on a list. So only a seat that has stirred is
//! polled, only one that was told something is flushed, and a guess costs the same among a thousand.

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Wake, Waker, ready};

use futures_util::task::AtomicWaker;
use parking_lot::Mutex;
use tokio::task::coop;

use crate::protocol::party::ResultsId;
use crate::referee::{HOST, SeatId};
use crate::server::player::{Action, Incoming, Player};

/// The host hears of every guess. In a rush, this many turns go into one write to them.
const HOST_BATCH: usize = 32;

#[derive(Default)]
pub struct Crowd {
    chairs: Vec<Chair>,
    seated: usize,
    woken: Arc<Woken>,
    /// The seats to poll, in turn.
    ready: VecDeque<SeatId>,
    /// The seats to flush, but for the host's.
    dirty: Vec<SeatId>,
    /// The seat that was served last, and the turns since the host's was flushed.
    latest: SeatId,
    turns: usize,
    /// No line is read while the results are being stored, so the next one finds that done.
    pub is_paused: bool,
    /// What the host is told at the end, which no referee knows.
    pub hosts_key: Option<ResultsId>,
}

struct Chair {
    player: Option<Box<Player>>,
    seat_waker: Arc<SeatWaker>,
    waker: Waker,
    is_dirty: bool,
}

#[derive(Default)]
struct Woken {
    seats: Mutex<VecDeque<SeatId>>,
    table: AtomicWaker,
}

struct SeatWaker {
    seat: SeatId,
    /// The seat is on `woken` or on `ready`.
    is_listed: AtomicBool,
    woken: Arc<Woken>,
}

impl SeatWaker {
    /// False if the seat is on a list already.
    fn list(&self) -> bool {
        !self.is_listed.swap(true, Ordering::AcqRel)
    }
}

impl Wake for SeatWaker {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        if self.list() {
            self.woken.seats.lock().push_back(self.seat);
            self.woken.table.wake();
        }
    }
}

impl Crowd {
    pub fn put(&mut self, seat: SeatId, player: Box<Player>) {
        for seat in self.chairs.len()..=seat {
            let (is_listed, woken) = (AtomicBool::new(false), Arc::clone(&self.woken));
            let seat_waker = Arc::new(SeatWaker { seat, is_listed, woken });
            let waker = Waker::from(Arc::clone(&seat_waker));
            self.chairs.push(Chair { player: None, seat_waker, waker, is_dirty: false });
        }
        self.seated += usize::from(self.chairs[seat].player.replace(player).is_none());
        self.chairs[seat].waker.wake_by_ref();
    }

    /// Whoever is handed out may be told something, and so is flushed.
    pub fn get(&mut self, seat: SeatId) -> Option<&mut Player> {
        let chair = self.chairs.get_mut(seat)?;
        if !mem::replace(&mut chair.is_dirty, true) && seat != HOST {
            self.dirty.push(seat);
        }
        chair.player.as_deref_mut()
    }

    pub fn take(&mut self, seat: SeatId) -> Option<Box<Player>> {
        self.chairs.get_mut(seat)?.player.take().inspect(|_| self.seated -= 1)
    }

    pub fn is_empty(&self) -> bool {
        self.seated == 0
    }

    /// Sends what is queued, and gives the next thing that any seat needs done.
    pub fn poll_next(&mut self, cx: &mut Context<'_>) -> Poll<(SeatId, Incoming)> {
        loop {
            if let Some(failed) = ready!(self.poll_flush(cx)) {
                return Poll::Ready(failed);
            }
            let Some(seat) = self.next_ready(cx) else {
                return self.flush(HOST).map_or(Poll::Pending, Poll::Ready);
            };
            let chair = &mut self.chairs[seat];
            chair.seat_waker.is_listed.swap(false, Ordering::AcqRel);
            let Some(player) = &mut chair.player else { continue };
            let polled = player.poll_next(&mut Context::from_waker(&chair.waker));
            // It has to be polled until it has nothing more, but the others come first.
            if polled.is_ready() && chair.seat_waker.list() {
                self.ready.push_back(seat);
            }
            // It may have had mail, or its socket may take more.
            self.get(seat);
            (self.latest, self.turns) = (seat, self.turns + 1);
            if let Poll::Ready(incoming) = polled {
                return Poll::Ready((seat, incoming));
            }
        }
    }

    fn next_ready(&mut self, cx: &mut Context<'_>) -> Option<SeatId> {
        if self.is_paused {
            return None;
        }
        // Seats that keep `ready` from ever running empty must not shut the others out.
        if self.ready.is_empty() || self.turns == 0 {
            self.woken.table.register(cx.waker());
            self.ready.append(&mut self.woken.seats.lock());
        }
        self.ready.pop_front()
    }

    /// Gives the first seat whose connection has failed.
    fn poll_flush(&mut self, cx: &mut Context<'_>) -> Poll<Option<(SeatId, Incoming)>> {
        loop {
            // With the task's budget spent, every socket would be tried in vain.
            drop(ready!(coop::poll_proceed(cx)));
            let seat = match self.dirty.pop() {
                Some(seat) => seat,
                None if self.turns >= HOST_BATCH || (self.latest == HOST && self.turns > 0) => {
                    self.turns = 0;
                    HOST
                }
                None => return Poll::Ready(None),
            };
            if let Some(failed) = self.flush(seat) {
                return Poll::Ready(Some(failed));
            }
        }
    }

    fn flush(&mut self, seat: SeatId) -> Option<(SeatId, Incoming)> {
        let chair = self.chairs.get_mut(seat)?;
        let was_dirty = mem::take(&mut chair.is_dirty);
        let player = chair.player.as_mut().filter(|_| was_dirty)?;
        let exit = player.flush(false, &mut Context::from_waker(&chair.waker)).err()?;
        Some((seat, Action::Exit(exit).into()))
    }
}
