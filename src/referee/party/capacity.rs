//! The bound on what a party's boards hold.
//!
//! It grows with the most players who have been connected at once. So a contest of 1,000 bots has
//! room, and one address, which has few connections, gains nothing by coming and going.

use super::Party;
use crate::locale::t;
use crate::protocol::party::Verdict;
use crate::protocol::{Code, Error};
use crate::referee::seat::{Presence, SeatId};

/// The bytes of guesses that any party has room for in a round.
const BASE: usize = 1 << 20;
/// The room that each player adds, and that the others cannot take from them.
const SHARE: usize = 16 << 10;
/// Both are for this many guesses a board. A server that allows more has that much more room.
const USUAL_MAX_GUESSES: u32 = 1000;

impl Party {
    /// Finds room for another guess from this seat, by ending the boards of those who are not here.
    pub fn make_room(&mut self, seat: SeatId) -> Result<(), Error> {
        let scale = (self.core.limits.max_guesses / USUAL_MAX_GUESSES).max(1) as usize;
        let room = (BASE + SHARE * self.most_connected).saturating_mul(scale);
        while self.board_bytes >= room {
            let has_had_share = self.cards[seat].board_bytes >= SHARE.saturating_mul(scale);
            // Someone who is cut off does not lose their board to a greedy one.
            let away = || self.largest_board(|presence| matches!(presence, Presence::Away { .. }));
            let left = self.largest_board(|presence| presence == Presence::Gone);
            match left.or_else(|| away().filter(|_| !has_had_share)) {
                Some(absent) => self.discard_board(absent),
                None if has_had_share => {
                    return Err(Code::Denied.because(t!("party-out-of-room")));
                }
                None => break,
            }
        }
        Ok(())
    }

    fn largest_board(&self, is_meant: impl Fn(Presence) -> bool) -> Option<SeatId> {
        let bytes = |&seat: &SeatId| self.cards[seat].board_bytes;
        let seats =
            (0..self.core.seats.len()).filter(|&seat| is_meant(self.core.seats[seat].presence));
        seats.filter(|seat| bytes(seat) > 0).max_by_key(bytes)
    }

    /// The round's mark stays, so its player gets no fresh board.
    fn discard_board(&mut self, seat: SeatId) {
        if self.cards[seat].is_open() {
            self.close_board(seat, Verdict::Abandoned);
        }
        let card = &mut self.cards[seat];
        card.board = None;
        self.board_bytes -= std::mem::take(&mut card.board_bytes);
    }
}
