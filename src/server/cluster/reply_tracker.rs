//! Follows what a relayed script is told, so that it can be told how things stand if the other node
//! is lost. A person just gets a sentence.

use crate::protocol::script::parser::{Kind, Line};
use crate::protocol::{Code, Event, Input, Message, Note};

#[derive(Default)]
pub struct ReplyTracker {
    /// Lines that have had no reply.
    unanswered: usize,
    /// The options of the wait that the player came with, for as long as it lasts.
    pub wait: Option<String>,
    place: Place,
    /// The guesses that have been listed for the reply that is to follow.
    history_rows: u32,
    /// The token of the seat.
    pub token: Option<String>,
}

#[derive(Default)]
enum Place {
    #[default]
    Lobby,
    Challenging(String),
    Table(Table),
}

#[derive(Default)]
struct Table {
    /// `None` for a watcher, and in a party.
    opponent: Option<String>,
    is_watched: bool,
    is_rated: bool,
    is_live: bool,
    guesses: u32,
    /// The setter's, and the guesser's.
    wins: [u32; 2],
    /// In the same order, the guesses of the earlier rounds.
    earlier_guesses: [u32; 2],
}

impl ReplyTracker {
    pub fn new(wait: Option<String>) -> ReplyTracker {
        ReplyTracker { wait, ..ReplyTracker::default() }
    }

    pub fn sent(&mut self, input: &Input) {
        self.unanswered += usize::from(match input {
            Input::Line(line) => !line.is_empty(),
            input => matches!(input, Input::TooLong | Input::BadEncoding),
        });
    }

    /// Nothing is owed to a person.
    pub fn forget_lines(&mut self) {
        self.unanswered = 0;
    }

    pub fn heard(&mut self, line: &[u8]) {
        if line.starts_with(b"OK ") || line.starts_with(b"ERR ") {
            self.unanswered = self.unanswered.saturating_sub(1);
        }
        // Nearly every line is a guess, and is not worth parsing.
        if line.starts_with(b"OK guess ") || line.starts_with(b"EVENT guess ") {
            if let Place::Table(table) = &mut self.place {
                table.guesses += 1;
            }
        } else if let Some(line) =
            str::from_utf8(line).ok().and_then(|line| Line::parse(line.trim_end()).ok())
        {
            self.follow(&line);
        }
    }

    fn follow(&mut self, line: &Line) {
        let number = |key| line.get(key).and_then(|value| value.parse().ok());
        let wins = number("setter_wins").zip(number("guesser_wins")).map(<[u32; 2]>::from);
        let totals = number("setter_guesses").zip(number("guesser_guesses")).map(<[u32; 2]>::from);
        match (line.kind(), line.name(), &mut self.place) {
            (Kind::Event, "paired" | "seated", _)
            | (Kind::Ok, "watch" | "resume" | "join" | "host", _) => {
                let before = match std::mem::take(&mut self.place) {
                    Place::Table(table) if line.kind() == Kind::Event => table,
                    _ => Table::default(),
                };
                let opponent = line.get("opponent").map(str::to_owned);
                let swapped = |[setter, guesser]: [u32; 2]| match line.get("opponent") {
                    Some("computer") => [setter, guesser],
                    _ => [guesser, setter],
                };
                let table = Table {
                    is_watched: matches!(line.name(), "seated" | "watch")
                        || line.get("state") == Some("watching"),
                    is_rated: line.get("rated") == Some("yes"),
                    is_live: line.get("result").is_none() && line.get("room").is_none(),
                    guesses: std::mem::take(&mut self.history_rows),
                    wins: wins.unwrap_or(swapped(before.wins)),
                    earlier_guesses: totals.unwrap_or(swapped(before.earlier_guesses)),
                    opponent,
                };
                (self.wait, self.token) = (None, line.get("resume").map(str::to_owned));
                if line.get("table").is_some() && line.get("state") != Some("lobby") {
                    self.place = Place::Table(table);
                }
            }
            (Kind::Row, "history", _) => self.history_rows = number("n").unwrap_or(0),
            (Kind::Ok, "history", _) => self.history_rows = 0,
            (Kind::Event, "start", Place::Table(table)) => {
                (table.is_live, table.guesses) = (true, 0)
            }
            (Kind::Event, "over", Place::Table(table)) => {
                (table.is_live, table.wins) = (false, wins.unwrap_or(table.wins));
                table.earlier_guesses = totals.unwrap_or(table.earlier_guesses);
            }
            (Kind::Event, "left", Place::Table(table)) if table.opponent.is_none() => {}
            (Kind::Ok, "leave", _) if line.get("state") == Some("over") => {}
            (Kind::Ok, "challenge", _) => {
                (self.wait, self.place) =
                    (None, Place::Challenging(line.get("name").unwrap_or_default().into()));
            }
            (Kind::Ok, "leave", _)
            | (Kind::Event, "left" | "closed" | "ended" | "declined" | "expired", _) => {
                (self.wait, self.place) = (None, Place::Lobby);
            }
            _ => {}
        }
    }

    /// What the lost node owes: a reply to each line, and the end of whatever went on there.
    pub fn loss(&self) -> Vec<Message> {
        let event = |note| Message::Event(Event::Note(Box::new(note)));
        let lost = Code::Storage.because("The machine that had that line has gone. Send it again.");
        let mut owed: Vec<_> = (0..self.unanswered).map(|_| lost.clone().into()).collect();
        match &self.place {
            Place::Lobby => {}
            Place::Challenging(name) => owed.push(event(Note::new("expired").key("name", name))),
            Place::Table(table) => {
                let over = Note::new("over").key("result", "abandoned").key("cause", "failure");
                let over = over.key("guesses", table.guesses).key("setter_wins", table.wins[0]);
                let over = over.key("guesser_wins", table.wins[1]);
                let [setter_guesses, guesser_guesses] = table.earlier_guesses;
                let over = over.key("setter_guesses", setter_guesses);
                let over = over.key("guesser_guesses", guesser_guesses + table.guesses);
                let over = over.key("next", "nothing");
                owed.extend(table.is_live.then(|| event(over)));
                let was_duel = table.is_live && table.is_rated && !table.is_watched;
                owed.extend(
                    was_duel.then(|| Event::Unrated(crate::protocol::Unrated::CalledOff).into()),
                );
                match &table.opponent {
                    Some(_) if table.is_live => {}
                    Some(name) => owed.push(event(Note::new("left").key("name", name))),
                    None => owed.push(Event::Closed.into()),
                }
            }
        }
        owed
    }
}
