//! What the mode `screen` adds to a script's lines: whole boards, the menu, prompts and sentences.

use bytes::BytesMut;

use super::line::Line;
use super::party;
use crate::game::View;
use crate::locale::{Language, Pen, Text};
use crate::protocol::{Event, Guidance, Menu, Message, Reply, Snapshot};

/// A board comes with this many of its latest guesses, and a party with this many of its players.
const MAX_TURNS: usize = 64;
const MAX_MEMBERS: usize = 200;

/// The number of the computer among the opponents. A screen offers it first, since it starts at once.
const USUAL_OPPONENT: u8 = 3;

/// A message's keys.
pub fn keys(message: &Message, pen: Pen, out: &mut BytesMut) {
    match message {
        Message::Ok(Reply::Watch(snapshot)) | Message::Event(Event::Recap(snapshot)) => {
            rows(snapshot, out)
        }
        Message::Ok(Reply::Resume(resumed))
            if let Some(snapshot) = resumed.whereabouts.snapshot() =>
        {
            rows(snapshot, out)
        }
        Message::Ok(Reply::Join(joined)) => rows(&Snapshot::Party(joined.clone()), out),
        Message::Event(Event::PartyStart(_, Some(view))) => history(view, out),
        _ => {}
    }
    match message {
        // These are only for reading. A board's own rows have come above.
        Message::Row(_) => {}
        Message::Ok(Reply::Menu(which)) => menu(*which, pen, out),
        Message::Ok(Reply::Peek(secret)) => _ = Line::new(out, "OK", "peek").text("secret", secret),
        Message::Guidance(Guidance::Waiting(terms, _)) => {
            _ = Line::new(out, "EVENT", "waiting").rules(terms.rules)
        }
        Message::Guidance(_) => _ = Line::new(out, "EVENT", "guidance"),
        Message::Event(Event::Recap(snapshot)) => {
            _ = Line::new(out, "EVENT", "recap").snapshot(snapshot)
        }
        _ => super::render(message, pen, out),
    }
}

/// One line of a message's sentences.
pub fn text(line: &str, out: &mut BytesMut) {
    Line::new(out, "EVENT", "text").text("line", line);
}

/// Opens a prompt for a `secret` or a `password`, or with `None` closes it.
pub fn prompt(open: Option<(&str, Text)>, pen: Pen, out: &mut BytesMut) {
    let mut line = Line::new(out, "EVENT", "prompt");
    if let Some((what, question)) = open {
        line.text("what", what).words("question", question, pen);
    }
}

pub fn language(language: Language, out: &mut BytesMut) {
    Line::new(out, "EVENT", "lang").text("lang", language.code());
}

fn rows(snapshot: &Snapshot, out: &mut BytesMut) {
    if let Some(view) = snapshot.view() {
        history(view, out);
    }
    if let Snapshot::Party(party) = snapshot {
        party.members.iter().take(MAX_MEMBERS).for_each(|member| party::member(member, out));
    }
}

fn history(view: &View, out: &mut BytesMut) {
    for turn in view.turns().skip((view.guesses() as usize).saturating_sub(MAX_TURNS)) {
        Line::new(out, "ROW", "history").turn(turn);
    }
}

fn menu(menu: Menu, pen: Pen, out: &mut BytesMut) {
    for entry in menu.entries() {
        let about = entry.about.map(|about| pen.write(about));
        Line::new(out, "ROW", "menu")
            .words("label", entry.label, pen)
            .some_text("about", about.as_deref());
    }
    Line::new(out, "OK", "menu")
        .flag("back", menu != Menu::Games)
        .some_number("usual", matches!(menu, Menu::Opponents(_)).then_some(USUAL_OPPONENT))
        .words("title", menu.title(), pen);
}
