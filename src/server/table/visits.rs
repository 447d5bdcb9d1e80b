//! What reaches a table through its handle.

use super::sink::Sink;
use crate::referee::{HOST, Input, Match, PartyInput, Time};
use crate::server::player::{Player, Visit};

/// Gives back a player who came to join, and has been told why they cannot.
pub fn receive(
    visit: Visit,
    referee: &mut Match,
    sink: &mut Sink,
    now: Time,
) -> Option<Box<Player>> {
    // Whoever has asked and gone needs no answer.
    match visit {
        Visit::Look(_) | Visit::Watch(_) if referee.is_daily() => {}
        // It only wakes the table, which then finds that its match has been given up.
        Visit::Abandon => {}
        Visit::Look(reply) => drop(reply.send(referee.sight(now))),
        Visit::Watch(reply) => drop(reply.send((referee.sight(now), sink.admit_watcher()))),
        Visit::Standings(page, reply) => drop(reply.send(referee.standings(page))),
        Visit::Knock(entrant, reply) => drop(reply.send(referee.seat_for(&entrant).map(drop))),
        Visit::Join(mut player) => match referee.seat_for(&player.entrant()) {
            Ok(seat) => {
                let entrant = player.entrant();
                sink.seat(seat, player);
                referee.touch(now);
                referee.join(now, seat, entrant, sink);
            }
            Err(refusal) => {
                player.send(refusal);
                return Some(player);
            }
        },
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
