//! The renderer for people. It lays messages out for a terminal, in the catalogue's words.

mod ending;
mod event;
mod guidance;
mod help;
mod history;
mod lists;
mod pair;
mod party;
mod prompt;
mod quiz;
mod reply;
mod round;
mod sheet;

use bytes::BytesMut;

pub use self::lists::foot;
use self::pair::SeenPair;
pub use self::prompt::Prompt;
use self::round::SeenRound;
use self::sheet::Sheet;
use crate::game::Game;
use crate::locale::{Language, Text, t};
use crate::protocol::{Bye, Message, Mode, Row, Snapshot, script};

/// Renders messages for one reader, and remembers the round that they are being told of.
#[derive(Debug, Default)]
pub struct Renderer {
    seen: Option<Box<Seen>>,
}

#[derive(Debug)]
enum Seen {
    Pair(SeenPair),
    /// The reader's own board in a party.
    Party(SeenRound),
    /// A duel has ended. This says what can be typed next, once its result has come.
    Duel(Text),
    /// The reader has just been told to press Enter for a new opponent.
    TableClosed,
}

impl Renderer {
    pub fn render(
        &mut self,
        message: &Message,
        mode: Mode,
        language: Language,
        out: &mut BytesMut,
    ) {
        let sheet = &mut Sheet::new(out, mode, language);
        match message {
            Message::Ok(reply) => self.reply(reply, sheet),
            Message::Err(error) => sheet.say(&*error.text),
            Message::Row(Row::History(turn)) => sheet.history_row(turn, turn.number == 1),
            Message::Row(Row::Word(word, clue)) if clue.is_empty() => sheet.item(word),
            Message::Row(Row::Word(word, clue)) => sheet.item(format!("{word} = {clue}")),
            Message::Row(Row::Secret(word)) => sheet.item(word),
            Message::Row(Row::Member(_)) => {}
            Message::Event(event) => self.event(event, sheet),
            Message::Guidance(guidance) => self.guidance(guidance, mode, sheet),
            // Whatever spoke HTTP, or found the server full, may well be a program.
            Message::Bye(Bye::Http | Bye::Full(_)) => script::render(message, sheet.pen, sheet.out),
            Message::Bye(bye) if sheet.is_for_screen => sheet.say(bye.text()),
            Message::Farewell(note) if sheet.is_for_screen => sheet.note(note),
            Message::Bye(bye) => sheet.say_both(bye.text(), t!("goodbye")),
            Message::Farewell(note) => {
                sheet.note(note);
                sheet.say(t!("goodbye"));
            }
        }
    }

    /// Tells of a table that the reader comes to, or comes back to.
    fn snapshot(&mut self, snapshot: &Snapshot, sheet: &mut Sheet) {
        match snapshot {
            Snapshot::Party(party) => self.remember(party::recap(party, sheet).map(Seen::Party)),
            Snapshot::Pair(pair) => {
                let seen = SeenPair::join(pair, sheet);
                if let Some(next) = pair.ending.as_ref().and_then(|ending| seen.end(ending, sheet))
                {
                    sheet.say(seen.rematch(pair, sheet.pen).unwrap_or(next));
                }
                if let Some(name) = &pair.gone {
                    sheet.say(t!("left-table", name));
                }
                self.remember(pair.ending.is_none().then_some(Seen::Pair(seen)));
            }
        }
    }

    fn remember(&mut self, seen: impl Into<Option<Seen>>) {
        self.seen = seen.into().map(Box::new);
    }

    fn game(&self) -> Game {
        match self.seen.as_deref() {
            Some(Seen::Pair(pair)) => pair.game(),
            Some(Seen::Party(round)) => round.game(),
            _ => Game::DEFAULT,
        }
    }
}
