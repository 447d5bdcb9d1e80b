//! A seat's connection ending or being replaced, and its player leaving the table.

use tokio::time::Instant;

use super::Table;
use crate::locale::t;
use crate::net::{Exit, origin};
use crate::protocol::{Bye, Cause};
use crate::referee::{HOST, Input, Match, Pair, SeatId};
use crate::server::lobby::mail::{Claim, Handover};
use crate::server::player::closing::Hold;
use crate::server::player::{LastRound, Player};

impl Table {
    /// Ends a seat's connection, and gives what the referee is to hear of that.
    pub(super) fn disconnect(&mut self, seat: SeatId, exit: Exit) -> Option<Input> {
        if exit == Exit::Bye(Bye::Banned) {
            let name = self.sink.seats.get(seat)?.name().clone();
            self.report_bans(origin(self.shared().last_address(&name)));
        }
        let (shared, player) = (&self.sink.shared, self.sink.seats.get(seat)?);
        let (is_party, is_drop) = (self.referee.party().is_some(), exit.is_drop());
        let has_place = if is_party { seat == HOST } else { shared.keeps_place(player, true) };
        let is_awaited = is_drop && (has_place || shared.may_hold_seat(player));
        let hold = match is_awaited {
            true if has_place => Hold::Place,
            true if is_party => Hold::Seat,
            _ => Hold::Nothing,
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
    pub(super) fn reconnect(&mut self, seat: SeatId, handover: Handover) -> Option<Input> {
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

    /// The next player whom the referee has sent back to the lobby. Those it dismissed end here.
    pub(super) fn next_released(&mut self) -> Option<Box<Player>> {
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

    pub(super) fn unseat(&mut self, seat: SeatId, unseen: bool) -> Option<Box<Player>> {
        let mut player = self.sink.seats.take(seat)?;
        let Some(pair) = self.referee.pair() else {
            // One who is away can still come back for the ID of the results.
            player.hold_until(Instant::now() + self.sink.shared.limits.grace);
            return Some(player);
        };
        hand_out_daily_try(&self.referee, &mut player);
        let (terms, snapshot) = (pair.terms_for(seat), pair.snapshot(Some(seat)));
        player.recent().round = Some(Box::new(LastRound { terms, snapshot, unseen }));
        Some(player)
    }
}

/// A guest takes their try at the daily puzzle with them, before they can sign in or go on.
pub fn hand_out_daily_try(referee: &Match, player: &mut Player) {
    if let (None, Some(guest_try)) = (player.account, referee.pair().and_then(Pair::guest_try)) {
        player.recent().daily_tries.keep(guest_try);
    }
}
