//! What a command leaves for the actor that has the player.

use futures_util::future::BoxFuture;

use super::Player;
use crate::game::Role;
use crate::net::Exit;
use crate::protocol::party::Plan;
use crate::protocol::quiz::QuizTry;
use crate::protocol::{Error, Frame, Identity, Name, Reply, Series, Terms};
use crate::referee;
use crate::server::commands::Request;
use crate::server::lobby::handle::TableHandle;
use crate::server::lobby::mail::{Claim, Handover, Mailbox};
use crate::server::lobby::matchmaker::Offer;
use crate::server::lobby::spectators::Feed;

pub enum Incoming {
    /// From the client, and yet to be understood.
    Frame(Frame),
    /// Their account has been reset, or deleted, by someone else.
    SignOut {
        deleted: bool,
    },
    Action(Action),
}

pub enum Action {
    Nothing,
    /// A command that is ready to be carried out, which `interpret` does.
    Request(Box<Request>),
    /// For the referee, at a table.
    Play(referee::Input),
    /// The player has signed in or out, or had this name until now.
    Renamed(Name),
    Go(Box<Destination>),
    Handover(Box<Handover>),
    Exit(Exit),
}

/// Where a player goes next. It has been checked, so that a refusal leaves them where they were.
pub enum Destination {
    Lobby,
    /// To the next person, or to the computer. `/play` is answered on arrival.
    Play(Terms),
    /// `/daily` is answered on arrival.
    Daily(Series, Box<referee::Puzzle>),
    /// `/join`, or `/resume`, is answered on arrival.
    Quiz {
        own: Box<QuizTry>,
        is_resumed: bool,
    },
    /// Back to waiting for a person, with no line to answer.
    Wait(Terms),
    Challenge {
        to: Identity,
        mailbox: Mailbox,
        terms: Terms,
    },
    Accept(Offer),
    /// To a new table, in this role, opposite this opponent.
    Table(Terms, Role, Box<Player>),
    /// Nowhere: the client has sent this line, and its connection goes on as SSH.
    #[cfg(feature = "ssh")]
    Ssh(compact_str::CompactString),
    /// To another node.
    Elsewhere(Onward),
    Host(Terms, Plan),
    Join(TableHandle),
    Watch {
        table: TableHandle,
        feed: Feed,
        reply: Reply,
    },
    /// Into the place of whoever has this mailbox. If they refuse, the player is told this error,
    /// or has signed in to their account and takes its name from them.
    Takeover {
        mailbox: Mailbox,
        claim: Claim,
        otherwise: Result<Name, Error>,
    },
}

impl Destination {
    /// Whether a player who goes there is done with the last table that they had before them.
    pub fn leaves_table_behind(&self) -> bool {
        !matches!(
            self,
            Destination::Lobby
                | Destination::Takeover { .. }
                | Destination::Watch { reply: Reply::Resume(_), .. }
        )
    }
}

/// Takes a player to another node, and stays with them for as long as this one has their socket.
pub type Onward = Box<dyn FnOnce(Box<Player>) -> BoxFuture<'static, ()> + Send>;

impl From<Action> for Incoming {
    fn from(action: Action) -> Self {
        Incoming::Action(action)
    }
}

impl From<Destination> for Action {
    fn from(destination: Destination) -> Self {
        Action::Go(Box::new(destination))
    }
}
