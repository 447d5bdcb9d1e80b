//! `EVENT` lines.

use bytes::BytesMut;

use super::line::Line;
use crate::locale::Pen;
use crate::protocol::{Event, Name, PairSnapshot, Snapshot};

pub fn render(event: &Event, pen: Pen, out: &mut BytesMut) {
    if let Event::Recap(Snapshot::Pair(pair)) = event {
        return recap(pair, pen, out);
    }
    let line = &mut Line::new(out, "EVENT", name(event));
    match event {
        Event::Note(note) => line.keys(&note.keys, pen),
        Event::Paired(seating) if seating.wins == [0, 0] => line.seating(seating),
        Event::Paired(seating) => line.seating(seating).wins(seating.wins),
        Event::AskLength => line.text("what", "length"),
        Event::Start(opening) => line.start(opening),
        Event::Guess { turn, candidates: None } => line.turn(turn),
        Event::Guess { turn, candidates: Some(both) } => {
            line.turn(turn).candidates(both[0]).number("after", both[1].count)
        }
        Event::Over(ending) => {
            let day = ending.daily.as_ref().map(|daily| daily.day);
            let is_earlier = ending.daily.as_ref().is_some_and(|daily| daily.is_earlier);
            line.ending(ending)
                .some_number("rung", ending.rung)
                .shown("daily", day)
                .flag("earlier", is_earlier)
        }
        Event::Recap(Snapshot::Party(party)) => line.party(party).stage(party),
        Event::Warning { seconds } => line.number("seconds", *seconds),
        Event::Away { name, seconds, goes_on } => line
            .some_number("seconds", *seconds)
            .name("name", name)
            .flag("goes_on", *goes_on == Some(true)),
        Event::Back(name) | Event::Hint(name) | Event::Declined(name) | Event::Expired(name) => {
            line.name("name", name)
        }
        Event::Again(rematch) => line
            .name("name", &rematch.name)
            .offer(&rematch.terms)
            .shown("proposal", rematch.is_proposal.then_some(&rematch.terms)),
        Event::Left { name, players, kicked } => {
            line.name("name", name).some_number("players", *players).flag("kicked", *kicked)
        }
        Event::Renamed(names) => line.name("from", &names.0).name("name", &names.1.name),
        Event::Say(said) => line.name("from", &said.0.name).text("text", &said.1),
        Event::SaidEarlier(said, place) => {
            line.name("from", &said.0.name).text("text", &said.1).number("earlier", *place)
        }
        Event::Challenge(invitation) => line
            .name("from", &invitation.from.name)
            .offer(&invitation.terms)
            .number("seconds", invitation.seconds),
        Event::Withdrawn(from) => line.name("from", &from.name),
        Event::Rated { winner, rated, .. } => line
            .some_text("winner", winner.as_ref().map(Name::as_str))
            .number("rating", rated.rating)
            .number("change", rated.change),
        Event::Unrated(reason) => {
            line.text("reason", reason.name()).words("message", reason.text(), pen)
        }
        Event::Joined { name, players } => line.name("name", name).number("players", *players),
        Event::Locked(locked) => line.truth("locked", *locked),
        Event::PartyStart(start, board) => line
            .start(&start.opening)
            .number("round", start.round)
            .some_number("remaining", start.remaining)
            .some_number("made", board.as_ref().map(|board| board.guesses())),
        Event::GuessOf(name, turn) => line.turn(turn).name("name", name),
        Event::Progress(name, progress) => line.name("name", name).progress(progress),
        Event::Finished { name, mark, .. } => line.name("name", name).mark(mark),
        Event::PartyOver(ending, own, _) => {
            line.party_ending(ending, own.as_deref()).number("players", ending.players)
        }
        Event::Ended(id, cause, key) => {
            line.shown("party", Some(id)).text("cause", cause.name()).shown("key", *key)
        }
        Event::Unsaved(id) => line.shown("party", Some(id)),
        Event::Closed(_) | Event::Kicked | Event::Barred | Event::Recap(Snapshot::Pair(_)) => line,
    };
}

fn name(event: &Event) -> &'static str {
    match event {
        Event::Note(note) => note.name,
        Event::Paired(seating) if seating.role.is_none() => "seated",
        _ => event.into(),
    }
}

/// A script is told of a pair's round again by the events that began it.
fn recap(pair: &PairSnapshot, pen: Pen, out: &mut BytesMut) {
    render(&Event::Paired(Box::new(pair.seating.clone())), pen, out);
    if let Some((opening, _)) = &pair.started {
        Line::new(out, "EVENT", "start").start(opening).some_text("secret", pair.secret.as_deref());
    } else if pair.asks_length {
        render(&Event::AskLength, pen, out);
    }
}
