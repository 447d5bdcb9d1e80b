//! What a relayed script is owed if the node that has it is lost: a reply to each line, and the end
//! of whatever went on there. A person just gets a sentence.

use serde::{Deserialize, Serialize};

use crate::locale::{Value, t};
use crate::protocol::{
    Code, Ending, Event, Frame, Message, Name, Note, Reply, Seating, Snapshot, TableId, Unrated,
    Whereabouts,
};

/// What a message changes of that. The node that sends the message signals this right behind it.
#[derive(Serialize, Deserialize)]
pub enum Progress {
    Replied,
    Challenged(String),
    /// The script has been shown a table as it stands.
    Shown(Table),
    /// A round begins, and the score of the last goes on if it was at the same table.
    Paired(Table),
    Started,
    Guessed,
    Over(Option<Score>),
}

/// By default, a party.
#[derive(Default, Serialize, Deserialize)]
pub struct Table {
    id: TableId,
    /// `None` for a watcher, and in a party.
    opponent: Option<Name>,
    is_rated: bool,
    is_live: bool,
    guesses: u32,
    score: Score,
}

/// The setter's figures, and then the guesser's, from the rounds that are over.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Score {
    wins: [u32; 2],
    guesses: [u32; 2],
}

impl Progress {
    pub fn of(message: &Message) -> Option<Progress> {
        Some(match message {
            Message::Ok(Reply::Guess(_)) | Message::Event(Event::Guess { .. }) => Progress::Guessed,
            Message::Ok(Reply::Watch(snapshot)) => Progress::Shown(Table::shown(snapshot)),
            Message::Ok(Reply::Resume(resumed)) => match &resumed.whereabouts {
                Whereabouts::Table(snapshot) => Progress::Shown(Table::shown(snapshot)),
                _ => return None,
            },
            Message::Ok(Reply::Host(_) | Reply::Join(_)) => Progress::Shown(Table::default()),
            Message::Ok(Reply::Note(note)) if note.name == "challenge" => {
                let (_, Value::Literal(name)) = note.keys.first()? else { return None };
                Progress::Challenged(name.clone())
            }
            Message::Event(Event::Paired(seating)) => Progress::Paired(Table::seated(seating)),
            Message::Event(Event::Recap(snapshot @ Snapshot::Pair(_))) => {
                Progress::Shown(Table::shown(snapshot))
            }
            Message::Event(Event::Over(ending)) => Progress::Over(Some(Score::after(ending))),
            Message::Event(Event::PartyStart(..)) => Progress::Started,
            Message::Event(Event::GuessOf(..)) => Progress::Guessed,
            Message::Event(Event::PartyOver(..)) => Progress::Over(None),
            _ => return None,
        })
    }
}

impl Table {
    fn seated(seating: &Seating) -> Table {
        Table {
            id: seating.table,
            opponent: seating.role.map(|role| seating.name(role.other()).clone()),
            is_rated: seating.duel_round.is_some(),
            is_live: true,
            ..Table::default()
        }
    }

    fn shown(snapshot: &Snapshot) -> Table {
        let Snapshot::Pair(snapshot) = snapshot else { return Table::default() };
        let so_far = Score { wins: snapshot.seating.wins, ..Score::default() };
        Table {
            is_live: snapshot.ending.is_none(),
            guesses: snapshot.started.as_ref().map_or(0, |(_, view)| view.guesses()),
            score: snapshot.ending.as_ref().map_or(so_far, Score::after),
            ..Table::seated(&snapshot.seating)
        }
    }

    fn last_events(&self) -> Vec<Event> {
        let mut events = Vec::new();
        if self.is_live {
            let over = Note::new("over")
                .key("result", "abandoned")
                .key("cause", "failure")
                .key("guesses", self.guesses)
                .key("setter_wins", self.score.wins[0])
                .key("guesser_wins", self.score.wins[1])
                .key("setter_guesses", self.score.guesses[0])
                .key("guesser_guesses", self.score.guesses[1] + self.guesses)
                .key("next", "nothing");
            events.push(Event::Note(Box::new(over)));
        }
        match &self.opponent {
            None => events.push(Event::Closed(None)),
            Some(name) if !self.is_live => {
                events.push(Event::Left { name: name.clone(), players: None, kicked: false })
            }
            Some(_) if self.is_rated => events.push(Event::Unrated(Unrated::CalledOff)),
            Some(_) => {}
        }
        events
    }
}

impl Score {
    fn after(Ending { setter, guesser, .. }: &Ending) -> Score {
        Score { wins: [setter.wins, guesser.wins], guesses: [setter.guesses, guesser.guesses] }
    }
}

/// Kept by the node that has the socket.
#[derive(Default)]
pub struct Owed {
    /// The lines that have had no reply.
    pub replies: usize,
    pub place: Place,
}

#[derive(Default)]
pub enum Place {
    #[default]
    Lobby,
    /// With these options of `/play`.
    Waiting(String),
    Challenging(String),
    Table(Table),
}

impl Owed {
    pub fn sent(&mut self, input: &Frame) {
        self.replies += usize::from(match input {
            Frame::Line(line) => !line.is_empty(),
            input => matches!(input, Frame::TooLong | Frame::BadEncoding),
        });
    }

    pub fn follow(&mut self, progress: Progress) {
        match (progress, &mut self.place) {
            (Progress::Replied, _) => self.replies = self.replies.saturating_sub(1),
            (Progress::Challenged(name), place) => *place = Place::Challenging(name),
            (Progress::Paired(mut next), Place::Table(table)) if table.id == next.id => {
                next.score = table.score;
                // People swap roles from round to round.
                if next.opponent != Some(Name::COMPUTER) {
                    next.score.wins.reverse();
                    next.score.guesses.reverse();
                }
                *table = next;
            }
            (Progress::Paired(table) | Progress::Shown(table), place) => {
                *place = Place::Table(table);
            }
            (Progress::Started, Place::Table(table)) => (table.is_live, table.guesses) = (true, 0),
            (Progress::Guessed, Place::Table(table)) => table.guesses += 1,
            (Progress::Over(score), Place::Table(table)) => {
                table.is_live = false;
                table.score = score.unwrap_or(table.score);
            }
            (Progress::Started | Progress::Guessed | Progress::Over(_), _) => {}
        }
    }

    pub fn messages(&self) -> Vec<Message> {
        let events = match &self.place {
            Place::Lobby | Place::Waiting(_) => Vec::new(),
            Place::Challenging(name) => {
                vec![Event::Note(Box::new(Note::new("expired").key("name", name)))]
            }
            Place::Table(table) => table.last_events(),
        };
        let refusals = (0..self.replies).map(|_| Code::Storage.because(t!("line-lost")).into());
        refusals.chain(events.into_iter().map(Message::Event)).collect()
    }
}
