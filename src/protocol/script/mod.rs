//! The renderer for programs.

mod event;
mod keys;
mod line;
pub mod parser;
mod party;
mod reply;
pub mod screen;
pub mod solo;

use bytes::BytesMut;

use self::line::Line;
use super::message::{Message, Row};
use crate::game::Turn;
use crate::locale::Pen;

/// A guesser's reply and the setter's event, which differ only in their first word.
#[inline]
pub fn render_guess(turn: &Turn, reply: &mut BytesMut, event: &mut BytesMut) {
    let after_kind = reply.len() + "OK".len();
    Line::new(reply, "OK", "guess").turn(turn);
    event.extend_from_slice(b"EVENT");
    event.extend_from_slice(&reply[after_kind..]);
}

pub fn render(message: &Message, pen: Pen, out: &mut BytesMut) {
    match message {
        Message::Ok(reply) => reply::render(reply, pen, out),
        Message::Event(event) => event::render(event, pen, out),
        Message::Err(error) => {
            Line::new(out, "ERR", error.code.name())
                .words("message", &*error.text, pen)
                .text("id", error.text.id())
                .brief(&error.text, pen)
                .some_text(
                    "offer",
                    error.text.argument("offer").map(|it| pen.write(it)).as_deref(),
                );
        }
        Message::Row(Row::History(turn)) => {
            Line::new(out, "ROW", "history").turn(turn);
        }
        Message::Row(Row::Member(member)) => party::member(member, out),
        Message::Row(Row::Word(word, clue)) => {
            let clue = Some(clue.as_str()).filter(|clue| !clue.is_empty());
            Line::new(out, "ROW", "words").text("word", word).some_text("clue", clue);
        }
        Message::Row(Row::Secret(word)) => {
            _ = Line::new(out, "ROW", "dictionary").text("word", word)
        }
        Message::Bye(bye) => {
            Line::new(out, "BYE", bye.reason()).words("message", bye.text(), pen);
        }
        Message::Farewell(note) => _ = Line::new(out, "BYE", note.name).keys(&note.keys, pen),
        Message::Guidance(_) => {}
    }
}
