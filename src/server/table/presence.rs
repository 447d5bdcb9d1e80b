//! A seat's connection ending or being replaced, and its player leaving the table.

use tokio::time::Instant;

use super::Table;
use crate::locale::t;
use crate::net::{Exit, origin};
use crate::protocol::{Bye, Cause, Event, Snapshot};
use crate::referee::{Effects, HOST, Input, Match, Pair, SeatId, Time};
use crate::server::lobby::mail::{Claim, Handover};
use crate::server::player::closing::Hold;
use crate::server::player::{LastRound, Player};
use crate::words::list_name::ListName;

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
            true if has_place && self.referee.pair().is_some_and(Pair::is_solo) => Hold::Spare,
            true if has_place => Hold::Place,
            true if is_party => Hold::Seat,
            _ => Hold::Nothing,
        };
        let kept = shared.disconnect(player, exit, hold);
        Some(match exit {
            _ if is_awaited => Input::Dropped { kept },
            Exit::Bye(Bye::Quit) => Input::Gone(Cause::Quit),
            Exit::Bye(Bye::Kicked | Bye::Banned | Bye::SignedOut { .. }) => {
                Input::Gone(Cause::Kicked)
            }
            _ => Input::Gone(Cause::Dropped),
        })
    }

    /// Gives a seat to a new connection, if its claim holds.
    pub(super) fn reconnect(&mut self, now: Time, seat: SeatId, handover: Handover) {
        let (shared, Some(player)) = (&self.sink.shared, self.sink.seats.get(seat)) else { return };
        let (holds, by_token) = match handover.claim {
            Claim::Token(token) => (player.has_token(token), true),
            Claim::Account(_) => {
                // A script that signs in expects no round against the computer.
                let is_solo = self.referee.pair().is_some_and(Pair::is_solo);
                (self.referee.is_live() && !(is_solo && handover.is_script()), false)
            }
        };
        if !holds {
            return;
        }
        shared.reconnect(player, handover);
        player.send(t!("welcome-back", name = player.name()));
        self.referee.handle(now, seat, Input::Returned { by_token }, &mut self.sink);
        if let Some(player) = self.sink.seats.get(seat) {
            player.catch_up();
        }
    }

    /// A challenge stands while its challenger is away, so they may come to a table away.
    pub(super) fn await_absent(&mut self, seat: SeatId) {
        let until = Instant::now() + self.sink.shared.limits.grace;
        if let Some(player) = self.sink.seats.get(seat).filter(|player| player.is_away()) {
            player.hold_until(until);
            self.referee.handle(Time::OPENING, seat, Input::Dropped { kept: true }, &mut self.sink);
        }
    }

    /// Leaves the watchers with the table as it ended.
    pub(super) fn see_watchers_off(&mut self) {
        if self.sink.is_watched() {
            let last = Some(self.referee.snapshot(None)).filter(Snapshot::is_over);
            if last.is_some() {
                self.sink.tell_watchers(&Event::Closed(last));
            }
        }
    }

    /// The next player whom the referee has sent back to the lobby. Those it dismissed end here.
    pub(super) fn next_released(&mut self) -> Option<Box<Player>> {
        while let Some((seat, bye)) = self.sink.next_released() {
            match (self.unseat(seat), bye) {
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

    pub(super) fn unseat(&mut self, seat: SeatId) -> Option<Box<Player>> {
        let mut player = self.sink.seats.take(seat)?;
        if self.referee.has_closed_under(seat) {
            player.keep_closed_table(|| self.referee.snapshot(Some(seat)));
        } else {
            player.clear_screen();
        }
        match &self.referee {
            // Its last round is not to be reviewed, or played again, from the lobby.
            Match::Pair(pair) if pair.is_quiz() => {}
            Match::Pair(pair) => {
                hand_out_daily_try(&self.referee, &mut player);
                let (mut terms, view) = (pair.terms_for(seat), self.referee.view(seat));
                if terms
                    .list_name()
                    .and_then(ListName::owner)
                    .is_some_and(|it| it != player.owner())
                {
                    terms.list = None;
                }
                player.recent().round = Some(Box::new(LastRound { terms, view }));
            }
            Match::Party(party) => {
                // One who is away can still come back for the ID of the results.
                player.hold_until(Instant::now() + self.sink.shared.limits.grace);
                if let Some(last) = &mut player.recent().party {
                    last.own = party.own_standing(seat);
                }
            }
        }
        Some(player)
    }
}

/// A guest takes their try at the daily puzzle with them, before they can sign in or go on.
pub fn hand_out_daily_try(referee: &Match, player: &mut Player) {
    if let (None, Some(guest_try)) = (player.account, referee.pair().and_then(Pair::guest_try)) {
        player.recent().daily_tries.keep(guest_try);
    }
}
