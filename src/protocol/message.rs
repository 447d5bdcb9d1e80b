//! All that the server can say.

use std::net::IpAddr;
use std::sync::Arc;

use compact_str::CompactString;

use super::error::Error;
use super::help::Help;
use super::mode::Mode;
use super::name::{Identity, Name};
use super::note::Note;
use super::page::Page;
use super::party::{Answer, Member, News};
use super::records::{GameRow, Rated, StatsRow, TopRow, Unrated};
use super::scene::{Ending, Opening, Resumed, Seating, Snapshot, Whereabouts};
use super::terms::Terms;
use super::token::TableId;
use crate::game::advice::{Advice, Candidates, Review};
use crate::game::{Game, Turn, View};

#[derive(Debug)]
pub enum Message {
    Ok(Reply),
    Err(Error),
    Row(Row),
    Event(Event),
    Aside(Aside),
    Bye(Bye),
    /// A last line that has more to say than its [`Bye`].
    Farewell(Box<Note>),
}

impl Message {
    /// What is listed before this message, and may be too long to render at once. A person who
    /// joins a round is told of it in the message itself.
    #[inline]
    pub fn rows(&self, mode: Mode) -> Option<Box<dyn Iterator<Item = Row> + Send>> {
        let Message::Ok(reply) = self else { return None };
        let (view, members) = match reply {
            Reply::History(view) => (view.as_deref(), &[][..]),
            Reply::Watch(snapshot) | Reply::Daily(snapshot) if mode == Mode::Script => {
                (snapshot.view(), &[][..])
            }
            Reply::Resume(resumed) if mode == Mode::Script => {
                (resumed.whereabouts.snapshot()?.view(), &[][..])
            }
            Reply::Party(answer) if mode == Mode::Script => match &**answer {
                Answer::Watch(scene) | Answer::Resume { scene, .. } => {
                    (scene.board.as_ref(), &scene.members[..])
                }
                _ => return None,
            },
            _ => return None,
        };
        let history = view.cloned().into_iter().flat_map(View::into_turns).map(Row::History);
        let members: Vec<_> = members.iter().cloned().map(Box::new).map(Row::Member).collect();
        Some(Box::new(history.chain(members)))
    }

    /// The seating that this tells a player of, so that their token can be put in.
    #[inline]
    pub fn seating_mut(&mut self) -> Option<&mut Seating> {
        match self {
            Message::Event(Event::Paired(seating)) => Some(seating),
            Message::Event(Event::Recap(snapshot)) => Some(&mut snapshot.seating),
            Message::Ok(Reply::Resume(resumed)) => match &mut resumed.whereabouts {
                Whereabouts::Table(snapshot) => Some(&mut snapshot.seating),
                _ => None,
            },
            _ => None,
        }
    }
}

/// A line was carried out. A short list is part of its reply, so that it can be aligned.
#[derive(Debug)]
pub enum Reply {
    Note(Box<Note>),
    Help(Box<Help>),
    Menu,
    Secret {
        length: u8,
    },
    Random {
        length: u8,
        secret: CompactString,
    },
    /// A person's own secret, shown until they press Enter.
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
    Again {
        waiting: bool,
    },
    Leave(Left),
    Who(Page<Presence>),
    Tables(Page<TableRow>),
    Watch(Box<Snapshot>),
    Daily(Box<Snapshot>),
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
    Party(Box<Answer>),
    Stats(String, Vec<StatsRow>),
}

/// Part of a list that may be too long to render at once.
#[derive(Debug)]
pub enum Row {
    History(Turn),
    Member(Box<Member>),
    Word(String),
}

/// Something happened.
#[derive(Clone, Debug)]
pub enum Event {
    Note(Box<Note>),
    Paired(Box<Seating>),
    AskLength,
    Start(Box<Opening>),
    /// `candidates`: how many secrets fit before and after, when the computer guesses.
    Guess {
        turn: Turn,
        candidates: Option<Box<[Candidates; 2]>>,
    },
    Over(Box<Ending>),
    /// The round so far, for a reader who has changed mode or come back by signing in.
    Recap(Box<Snapshot>),
    /// The reader's time for this move is running out.
    Warning {
        seconds: u64,
    },
    Away {
        name: Name,
        seconds: u64,
    },
    Back(Name),
    /// This player took a hint.
    Hint(Name),
    /// This player wants a rematch.
    Again(Name),
    /// This player has left the table for good.
    Left(Name),
    /// The old name, and who had it.
    Renamed(Box<(Name, Identity)>),
    /// The watched table is no more.
    Closed,
    Say(Said),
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
    Party(Arc<News>),
}

/// A line of chat. All who hear it share it, since each keeps the latest for a report.
pub type Said = Arc<(Identity, CompactString)>;

/// Guidance for people. Scripts get none of it.
#[derive(Debug)]
pub enum Aside {
    Greeting {
        name: Name,
        motd: Arc<[String]>,
        menu: bool,
    },
    Waiting(Terms),
    /// The challenge to this player still waits for its answer.
    Challenging(Name),
    /// Nobody has come yet.
    StillWaiting(Game),
    /// What can be typed now.
    Reminder,
    /// A line without a slash may have been meant as this command.
    NeedsSlash(&'static str),
    /// What could be a choice from the menu, or a no, has been taken as chat.
    NeedsMenu,
    Interrupted,
    Cancelled,
    /// The reply will take a while.
    Working,
    /// This player has their seat back.
    WelcomeBack(Name),
    /// The password about to be typed will cross a network in the clear.
    Unencrypted,
    /// The line just typed held a password.
    WipeLine,
}

/// Why a connection ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    SignedOut,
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
        match self {
            Bye::Quit => "quit",
            Bye::Shutdown => "shutdown",
            Bye::Idle => "idle",
            Bye::Slow => "slow",
            Bye::Flood => "flood",
            Bye::Http => "http",
            Bye::Replaced => "replaced",
            Bye::Kicked => "kicked",
            Bye::Banned => "banned",
            Bye::SignedOut => "signed-out",
            Bye::Full(_) => "full",
        }
    }

    pub fn sentence(self) -> &'static str {
        match self {
            Bye::Quit => "Thanks for playing.",
            Bye::Shutdown => "The server is shutting down.",
            Bye::Idle => "Nothing has been typed for a long time.",
            Bye::Slow => "This connection has stopped taking what the server sends.",
            Bye::Flood => "Too much was sent without a line end.",
            Bye::Http => "This is a game server, not a web server. Connect with nc or telnet.",
            Bye::Replaced => "You have connected again from somewhere else.",
            Bye::Kicked => "An admin has disconnected you.",
            Bye::Banned => "You are banned from this server.",
            Bye::SignedOut => "An admin has reset or deleted your account.",
            Bye::Full(Full::Server) => "The server has too many connections. Try again later.",
            Bye::Full(Full::Address) => "There are too many connections from your address.",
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

message_from!(Ok(Reply), Err(Error), Row(Row), Event(Event), Aside(Aside), Bye(Bye));

impl From<Note> for Message {
    fn from(note: Note) -> Self {
        Message::Ok(Reply::Note(Box::new(note)))
    }
}
