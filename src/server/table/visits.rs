//! What reaches a table through its handle.

use super::sink::Sink;
use crate::net::Origin;
use crate::protocol::Error;
use crate::referee::{HOST, Input, Match, Pair, PartyInput, Time};
use crate::server::commands;
use crate::server::lobby::handle::Visit;
use crate::server::player::Player;

/// Gives back a player who came to join, and has been told why they cannot.
pub fn receive(
    visit: Visit,
    referee: &mut Match,
    sink: &mut Sink,
    now: Time,
) -> Option<Box<Player>> {
    // Whoever has asked and gone needs no answer.
    match visit {
        Visit::Look(_) | Visit::Watch(_) if referee.pair().is_some_and(Pair::is_daily) => {}
        // It only wakes the table, which then finds that its match has been given up.
        Visit::Abandon => {}
        Visit::Look(reply) => drop(reply.send(referee.snapshot(None))),
        Visit::Watch(reply) => drop(reply.send((referee.snapshot(None), sink.admit_watcher()))),
        Visit::Standings(page, reply) => {
            drop(reply.send(referee.party().map(|party| party.standings(None, page))))
        }
        Visit::Say(said, reply) => drop(reply.send(referee.watcher_says(said.0, &said.1, sink))),
        Visit::Knock(newcomer, reply) => {
            report_bans(newcomer.address, referee, sink, now);
            let party = referee.party().ok_or_else(Error::party_ended);
            drop(reply.send(party.and_then(|party| party.seat_for(&newcomer)).map(drop)));
        }
        Visit::Join(mut player) => {
            let Match::Party(party) = referee else { return Some(player) };
            let newcomer = commands::newcomer(&sink.shared, &player);
            match party.seat_for(&newcomer) {
                Ok(seat) => {
                    sink.seat(seat, player);
                    party.join(seat, newcomer, sink);
                    referee.touch(now);
                }
                Err(refusal) => {
                    player.send(refusal);
                    return Some(player);
                }
            }
        }
        Visit::Stored(id, is_saved) => {
            // Whoever hears of the end finds the room free.
            if is_saved {
                sink.shared.tables.lock().close(sink.table);
            }
            sink.seats.crowd()?.is_paused = false;
            let stored = PartyInput::Stored { id: *id, is_saved };
            referee.handle(now, HOST, Input::Party(Box::new(stored)), sink);
        }
    }
    None
}

/// Tells a party which of its guessers from this address are banned. They may have left it long
/// before the ban, so it is asked whenever someone comes from there.
pub fn report_bans(address: Origin, referee: &mut Match, sink: &mut Sink, now: Time) {
    let Some(party) = referee.party() else { return };
    let sanctions = sink.shared.sanctions.read();
    let mut banned = Vec::new();
    for (seat, who, account) in party.guessers_from(address) {
        if let Some(ban) = sanctions.own_ban(who, account) {
            banned.push((seat, ban.sanction.newest_account));
        }
    }
    drop(sanctions);
    for (seat, newest_account) in banned {
        let input = Input::Party(Box::new(PartyInput::Banned { newest_account }));
        referee.handle(now, seat, input, sink);
    }
}
