//! All that the server can say.

use std::net::IpAddr;
use std::sync::Arc;

use compact_str::CompactString;
use strum::IntoStaticStr;

use super::cause::Cause;
use super::day::Day;
use super::error::Error;
use super::help::Help;
use super::menu::Menu;
use super::mode::Mode;
use super::name::{Identity, Name};
use super::note::Note;
use super::page::Page;
use super::pair::{Ending, Opening, Rematch, Seating};
use super::party::{
    Mark, Member, Own, Part, PartyEnding, PartySnapshot, PartyStart, Progress, ResultsId,
    Standings, Summary,
};
use super::quiz::{Quiz, QuizStanding};
use super::records::{GameRow, Rated, StatsRow, TopRow, Unrated};
use super::snapshot::{Resumed, Snapshot, Whereabouts};
use super::terms::Terms;
use super::token::{TableId, Token};
use crate::game::advice::{Advice, Candidates, Review};
use crate::game::{Game, Turn, View};
use crate::locale::{Text, t};
use crate::protocol::daily::Series;

#[derive(Debug)]
pub enum Message {
    Ok(Reply),
    Err(Error),
    Row(Row),
    Event(Event),
    Guidance(Guidance),
    Bye(Bye),
    /// A last line that has more to say than its [`Bye`].
    Farewell(Box<Note>),
}

impl Message {
    /// What is listed before this message, and may be too long to render at once. A person who
    /// joins a round is told of it in the message itself.
    pub fn rows(&self, mode: Mode) -> Option<Box<dyn Iterator<Item = Row> + Send>> {
        let history = |view: Option<&View>| {
            view.cloned().into_iter().flat_map(View::into_turns).map(Row::History)
        };
        let snapshot = match self {
            Message::Ok(Reply::History(view)) => return Some(Box::new(history(view.as_deref()))),
            _ if mode != Mode::Script => return None,
            Message::Ok(
                Reply::Watch(snapshot)
                | Reply::Daily { snapshot, .. }
                | Reply::JoinQuiz(_, snapshot),
            ) => snapshot,
            Message::Ok(Reply::Resume(resumed)) => resumed.whereabouts.snapshot()?,
            _ => return None,
        };
        let members = match snapshot {
            Snapshot::Party(party) => party.members.clone(),
            Snapshot::Pair(_) => Vec::new(),
        };
        let members = members.into_iter().map(|member| Row::Member(Box::new(member)));
        Some(Box::new(history(snapshot.view()).chain(members)))
    }

    /// Where a message that tells a player of their seat has their token, which no referee knows.
    pub fn token_mut(&mut self) -> Option<&mut Option<Token>> {
        match self {
            Message::Event(Event::Paired(seating)) => Some(&mut seating.token),
            Message::Event(Event::Recap(snapshot)) => Some(snapshot.token_mut()),
            Message::Ok(Reply::Host(party) | Reply::Join(party)) => Some(&mut party.token),
            Message::Ok(Reply::Resume(resumed)) => match &mut resumed.whereabouts {
                Whereabouts::Table(snapshot) => Some(snapshot.token_mut()),
                _ => None,
            },
            _ => None,
        }
    }
}

/// A line was carried out, and the variant is named after its command. A short list is part of its reply, so that it can be aligned.
#[derive(Debug, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reply {
    Note(Box<Note>),
    Help(Box<Help>),
    Menu(Menu),
    Secret {
        length: u8,
    },
    Random {
        length: u8,
        secret: CompactString,
    },
    /// A person's own secret, shown until they press Enter.
    #[strum(serialize = "secret")]
    Peek(CompactString),
    Length(u8),
    Guess(Turn),
    Hint(Box<Advice>),
    /// There is no view before a secret is set.
    History(Option<Box<View>>),
    Review {
        rows: Vec<Review>,
        guesses: u32,
    },
    /// What has been asked for, unless the next round begins at once.
    Again(Option<Box<Rematch>>),
    Leave(Left),
    Who(Page<Presence>),
    Tables(Page<TableRow>),
    Watch(Snapshot),
    Daily {
        series: Series,
        day: Day,
        snapshot: Snapshot,
    },
    Resume(Box<Resumed>),
    Say {
        text: CompactString,
        heard: bool,
    },
    Games {
        name: Name,
        page: u32,
        rows: Vec<GameRow>,
    },
    /// `shown`: how many of its guesses were kept.
    Replay {
        row: Box<GameRow>,
        secret: CompactString,
        shown: u32,
    },
    Top(Game, Vec<TopRow>),
    Stats(String, Vec<StatsRow>),
    Host(Box<PartySnapshot>),
    Join(Box<PartySnapshot>),
    Players(Page<Member>),
    Standings(Box<Standings>),
    Results(Box<Summary>, Box<Standings>),
    /// A quiz's player has sat down, having done this many rounds.
    #[strum(serialize = "join")]
    JoinQuiz(u32, Snapshot),
    /// With the key that was given, and the link to the page of these results.
    #[strum(serialize = "results")]
    QuizResults {
        quiz: Arc<Quiz>,
        key: ResultsId,
        link: Option<String>,
        page: Page<QuizStanding>,
    },
}

impl Reply {
    pub fn resume(name: Name, registered: bool, whereabouts: Whereabouts) -> Reply {
        Reply::Resume(Box::new(Resumed { name, registered, whereabouts }))
    }
}

/// Part of a list that may be too long to render at once.
#[derive(Debug)]
pub enum Row {
    History(Turn),
    Member(Box<Member>),
    /// With its clue, which is empty if it has none.
    Word(CompactString, CompactString),
    Secret(String),
}

/// Something happened. The variant has the name that a script reads.
#[derive(Clone, Debug, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Event {
    Note(Box<Note>),
    Paired(Box<Seating>),
    #[strum(serialize = "ask")]
    AskLength,
    Start(Box<Opening>),
    /// `candidates`: how many secrets fit before and after, when the computer guesses.
    Guess {
        turn: Turn,
        candidates: Option<Box<[Candidates; 2]>>,
    },
    Over(Box<Ending>),
    /// The round so far, for a reader who has changed mode or come back by signing in.
    #[strum(serialize = "party")]
    Recap(Snapshot),
    /// The reader's time for this move, or for a party's round, is running out.
    Warning {
        seconds: u64,
    },
    /// `seconds`: how long the seat is kept, unless it is for as long as the party lasts.
    /// `goes_on`: for a party's host, whether the rounds run without them.
    Away {
        name: Name,
        seconds: Option<u64>,
        goes_on: Option<bool>,
    },
    Back(Name),
    /// This player took a hint.
    Hint(Name),
    Again(Box<Rematch>),
    /// This player has left the table for good. `players`: those who are still in a party.
    Left {
        name: Name,
        players: Option<usize>,
        kicked: bool,
    },
    /// The old name, and who had it.
    Renamed(Box<(Name, Identity)>),
    /// The watched table is no more. This is how it was left, if its match came to an end.
    Closed(Option<Snapshot>),
    Say(Said),
    /// One of the latest lines of chat, with its place among them, for a reader who has come back.
    #[strum(serialize = "say")]
    SaidEarlier(Said, usize),
    Challenge(Box<Invitation>),
    Declined(Name),
    /// The reader's challenge to this player got no answer.
    Expired(Name),
    /// This player's challenge no longer stands.
    Withdrawn(Identity),
    Rated {
        winner: Option<Name>,
        /// The reader is the winner.
        won: bool,
        rated: Rated,
    },
    Unrated(Unrated),

    // Only in a party.
    Joined {
        name: Name,
        players: usize,
    },
    #[strum(serialize = "lock")]
    Locked(bool),
    /// For the host: someone who was here is banned, and newcomers from there need consent.
    Barred,
    /// With the board of one who comes back to it.
    #[strum(serialize = "start")]
    PartyStart(Arc<PartyStart>, Option<Box<View>>),
    /// For a host who does not play.
    #[strum(serialize = "guess")]
    GuessOf(Name, Turn),
    Progress(Name, Progress),
    /// `own`: it is the reader's board.
    Finished {
        name: Name,
        mark: Mark,
        own: bool,
    },
    #[strum(serialize = "over")]
    PartyOver(Arc<PartyEnding>, Option<Box<Own>>, Part),
    /// The reader is out of the party.
    Kicked,
    /// The host is also given the key to the results with their guesses.
    Ended(ResultsId, Cause, Option<ResultsId>),
    /// The database has failed, and is being tried again.
    Unsaved(ResultsId),
}

/// A line of chat. All who hear it share it, since each keeps the latest for a report.
pub type Said = Arc<(Identity, CompactString)>;

/// Guidance for people. Scripts get none of it.
#[derive(Debug)]
pub enum Guidance {
    Greeting {
        name: Name,
        motd: Arc<[String]>,
        menu: bool,
    },
    /// With a link to the room, for a friend who has a browser.
    Waiting(Terms, Option<String>),
    /// Nobody has come yet.
    StillWaiting(Game),
    /// What can be typed now.
    Reminder,
    Interrupted,
    /// The line just typed held a password.
    WipeLine,
    Text(Text),
}

/// Why a connection ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Bye {
    Quit,
    Shutdown,
    Idle,
    Slow,
    Flood,
    Http,
    Replaced,
    Kicked,
    Banned,
    /// An admin has reset or deleted the account, while it could not go on as a guest.
    SignedOut {
        deleted: bool,
    },
    Full(Full),
}

/// Which limit on connections was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Full {
    Server,
    Address,
}

impl Bye {
    pub fn reason(self) -> &'static str {
        self.into()
    }

    pub fn text(self) -> Text {
        match self {
            Bye::Full(Full::Address) => t!("bye-address-full"),
            Bye::SignedOut { deleted: true } => t!("bye-account-deleted"),
            Bye::SignedOut { deleted: false } => t!("bye-account-reset"),
            _ => t!("bye", reason = self.reason()),
        }
    }
}

/// What `/leave` ended.
#[derive(Clone, Copy, Debug)]
pub enum Left {
    Queue,
    Round,
    Table,
}

#[derive(Clone, Debug)]
pub struct Invitation {
    pub from: Identity,
    /// The challenger's terms, with the challenger's role.
    pub terms: Terms,
    pub seconds: u64,
}

#[derive(Debug)]
pub struct Presence {
    pub name: Name,
    pub activity: Activity,
    pub registered: bool,
    /// The table at which anyone can watch them.
    pub public_table: Option<TableId>,
    /// Only for an admin.
    pub address: Option<IpAddr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Idle,
    Waiting,
    Playing(TableId),
    BetweenRounds(TableId),
    Watching,
}

impl Activity {
    pub fn table(self) -> Option<TableId> {
        match self {
            Activity::Playing(table) | Activity::BetweenRounds(table) => Some(table),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Activity::Idle | Activity::BetweenRounds(_) => "idle",
            Activity::Waiting => "waiting",
            Activity::Playing(_) => "playing",
            Activity::Watching => "watching",
        }
    }
}

#[derive(Debug)]
pub struct TableRow {
    pub table: TableId,
    pub game: Game,
    pub setter: Name,
    pub guesser: Name,
    pub rated: bool,
}

macro_rules! message_from {
    ($($variant:ident($kind:ty)),*) => {$(
        impl From<$kind> for Message {
            fn from(content: $kind) -> Self {
                Message::$variant(content)
            }
        }
    )*};
}

message_from!(Ok(Reply), Err(Error), Row(Row), Event(Event), Guidance(Guidance), Bye(Bye));

/// A sentence alone is guidance.
impl From<Text> for Message {
    fn from(text: Text) -> Self {
        Message::Guidance(Guidance::Text(text))
    }
}

impl From<Note> for Message {
    fn from(note: Note) -> Self {
        Message::Ok(Reply::Note(Box::new(note)))
    }
}
