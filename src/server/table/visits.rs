//! What reaches a table through its handle.

use super::{Departure, Table};
use crate::net::Origin;
use crate::protocol::Error;
use crate::referee::{HOST, Input, Match, Newcomer, Pair, PartyInput, SeatId};
use crate::server::commands;
use crate::server::lobby::handle::Visit;
use crate::server::player::Destination;

impl Table {
    /// Gives back a player who came to join, and has been told why they cannot.
    pub(super) fn receive(&mut self, visit: Visit) -> Option<Departure> {
        let now = self.now();
        self.referee.set_time(now);
        if let Visit::Knock(newcomer, _) = &visit {
            self.report_bans(newcomer.address);
        }
        if matches!(visit, Visit::Join(_) | Visit::Knock(..)) {
            self.note_change(now);
        }
        let Table { referee, sink, party: record, .. } = self;
        // Whoever has asked and gone needs no answer.
        match visit {
            Visit::Look(_) | Visit::Watch(_) if referee.pair().is_some_and(Pair::shares_secret) => {
            }
            // It only wakes the table, which then finds that its match has been given up.
            Visit::Abandon => {}
            Visit::Look(reply) => drop(reply.send(referee.snapshot(None))),
            Visit::Watch(reply) => drop(reply.send((referee.snapshot(None), sink.admit_watcher()))),
            Visit::Standings(page, reply) => {
                drop(reply.send(referee.party().map(|party| party.standings(None, page))))
            }
            Visit::Say(said, reply) => {
                drop(reply.send(referee.watcher_says(said.0, &said.1, sink)))
            }
            Visit::Knock(mut newcomer, reply) => {
                drop(reply.send(seat_for(referee, &mut newcomer).map(drop)))
            }
            Visit::Join(mut player) => {
                let mut newcomer = commands::newcomer(&sink.shared, &mut player);
                match seat_for(referee, &mut newcomer) {
                    Ok(seat) => {
                        sink.seat(seat, player);
                        if let Match::Party(party) = referee {
                            party.join(seat, newcomer, sink);
                        }
                        referee.touch(now);
                    }
                    Err(refusal) => {
                        player.send(refusal);
                        return Some((player, Box::new(Destination::Lobby)));
                    }
                }
            }
            Visit::Stored(id, is_saved) => {
                // Whoever hears of the end finds the room free.
                if is_saved {
                    sink.shared.tables.lock().close(sink.table);
                }
                let crowd = sink.seats.crowd()?;
                crowd.is_paused = false;
                crowd.hosts_key = record.as_ref().and_then(|record| record.key);
                let stored = PartyInput::Stored { id: *id, is_saved };
                referee.handle(now, HOST, Input::Party(Box::new(stored)), sink);
            }
        }
        None
    }

    /// The next who came to join just as the table closed.
    pub(super) fn turn_away(&mut self) -> Option<Departure> {
        loop {
            if let Visit::Join(mut player) = self.visits.close_and_pop()? {
                player.send(Error::party_ended());
                return Some((player, Box::new(Destination::Lobby)));
            }
        }
    }

    /// Tells a party which of its guessers from this address are banned. They may have left it long
    /// before the ban, so it is asked whenever someone comes from there.
    pub(super) fn report_bans(&mut self, address: Origin) {
        let Some(party) = self.referee.party() else { return };
        let sanctions = self.sink.shared.sanctions.read();
        let mut banned = Vec::new();
        for (seat, who, account) in party.guessers_from(address) {
            if let Some(ban) = sanctions.own_ban(who, account) {
                banned.push((seat, ban.sanction.newest_account));
            }
        }
        drop(sanctions);
        for (seat, newest_account) in banned {
            let input = Input::Party(Box::new(PartyInput::Banned { newest_account }));
            self.referee.handle(self.now(), seat, input, &mut self.sink);
        }
    }
}

fn seat_for(referee: &Match, newcomer: &mut Newcomer) -> Result<SeatId, Error> {
    let party = referee.party().ok_or_else(Error::party_ended)?;
    party.recognise(newcomer);
    party.seat_for(newcomer)
}
