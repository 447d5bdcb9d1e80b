//! `EVENT` lines.

use bytes::BytesMut;

use super::line::Line;
use super::party;
use crate::protocol::message::Event;
use crate::protocol::name::Name;
use crate::protocol::scene::{Opening, Seating};

pub fn render(event: &Event, out: &mut BytesMut) {
    match event {
        Event::Note(note) => _ = line(out, note.name).keys(&note.keys),
        Event::Paired(seating) => paired(seating, out),
        Event::AskLength => _ = line(out, "ask").text("what", "length"),
        Event::Start(opening) => start(opening, None, out),
        Event::Guess { turn, candidates } => {
            let mut line = line(out, "guess");
            line.turn(turn);
            if let Some([before, after]) = candidates.as_deref() {
                line.candidates(*before).number("after", after.count);
            }
        }
        Event::Over(ending) => {
            let day = ending.daily.as_ref().map(|daily| daily.day);
            line(out, "over").ending(ending).some_number("rung", ending.rung).day("daily", day);
        }
        Event::Recap(snapshot) => {
            paired(&snapshot.seating, out);
            if let Some((opening, _)) = &snapshot.started {
                start(opening, snapshot.secret.as_deref(), out);
            } else if snapshot.asks_length {
                render(&Event::AskLength, out);
            }
        }
        Event::Warning { seconds } => _ = line(out, "warning").number("seconds", *seconds),
        Event::Away { name, seconds } => {
            line(out, "away").number("seconds", *seconds).name("name", name);
        }
        Event::Back(name) => _ = line(out, "back").name("name", name),
        Event::Hint(name) => _ = line(out, "hint").name("name", name),
        Event::Again(name) => _ = line(out, "again").name("name", name),
        Event::Left(name) => _ = line(out, "left").name("name", name),
        Event::Renamed(names) => {
            _ = line(out, "renamed").name("from", &names.0).name("name", &names.1.name)
        }
        Event::Closed => _ = line(out, "closed"),
        Event::Say(said) => _ = line(out, "say").name("from", &said.0.name).text("text", &said.1),
        Event::Challenge(invitation) => {
            let terms = &invitation.terms;
            line(out, "challenge")
                .name("from", &invitation.from.name)
                .rules(terms.rules)
                .list(terms.list.as_deref())
                .some_text("role", terms.role.map(|role| role.other().name()))
                .flag("rated", terms.rated)
                .number("seconds", invitation.seconds);
        }
        Event::Declined(name) => _ = line(out, "declined").name("name", name),
        Event::Expired(name) => _ = line(out, "expired").name("name", name),
        Event::Withdrawn(from) => _ = line(out, "withdrawn").name("from", &from.name),
        Event::Rated { winner, rated, .. } => {
            line(out, "rated")
                .some_text("winner", winner.as_ref().map(Name::as_str))
                .number("rating", rated.rating)
                .number("change", rated.change);
        }
        Event::Party(news) => party::news(news, out),
        Event::Unrated(reason) => {
            line(out, "unrated").text("reason", reason.name()).text("message", &reason.sentence());
        }
    }
}

fn line<'a>(out: &'a mut BytesMut, name: &str) -> Line<'a> {
    Line::new(out, "EVENT", name)
}

fn paired(seating: &Seating, out: &mut BytesMut) {
    line(out, if seating.role.is_some() { "paired" } else { "seated" }).seating(seating);
}

fn start(opening: &Opening, secret: Option<&str>, out: &mut BytesMut) {
    line(out, "start")
        .text("game", opening.game.name())
        .opening(opening)
        .some_text("secret", secret);
}
