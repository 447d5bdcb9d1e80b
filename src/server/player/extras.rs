//! What a player needs only now and then. A bot that only plays has none of it, which keeps an idle
//! connection small.

use std::pin::Pin;
use std::sync::Arc;

use compact_str::CompactString;
use futures_util::future::BoxFuture;
use tokio::time::Sleep;
use tokio_util::sync::CancellationToken;

use super::chat::Chat;
use super::daily::GuestTries;
use super::{Outcome, Player};
use crate::game::Game;
use crate::net::throttle::Throttle;
use crate::protocol::party::PartyId;
use crate::protocol::{Cause, Error, Snapshot, Terms, Token};
use crate::text::Prompt;
use crate::words::list_name::ListName;

#[derive(Default)]
pub struct Extras {
    /// A command that is being carried out off the actor. No line is read until it is done.
    pub(super) job: Option<Job>,
    /// The reader wants the rest of the computer's moves at once.
    pub(super) hurried: bool,
    pub(super) keep: Option<Keep>,
    /// The token of a seat that dates from before a restart, when its table had another listing.
    pub(super) seat_token: Option<Token>,
    pub question: Option<Question>,
    /// A secret that reads like something else, and has to be typed again to count.
    pub doubted: Option<CompactString>,
    pub if_refused: Option<IfRefused>,
    /// They have asked for the menu since they came to this table, so a number is a choice from it.
    pub at_menu: bool,
    pub last_round: Option<Box<LastRound>>,
    pub last_party: Option<Box<(PartyId, Cause)>>,
    pub daily_tries: GuestTries,
    pub wrong_rooms: Throttle,
    pub admin: AdminMode,
    pub chat: Chat,
    /// Keeps a name or a room from the other nodes, until the next command.
    pub claim: Option<Box<dyn Send + Sync>>,
    /// The node that has the socket has yet to be told who the player is now.
    pub(super) is_unreported: bool,
    /// Cancelled once a duel's result has been mailed.
    pub result: Option<CancellationToken>,
}

pub(super) type Then<T> = Box<dyn FnOnce(&mut Player, T) -> Outcome + Send>;

pub(super) struct Job {
    pub pause: Option<Pin<Box<Sleep>>>,
    pub work: BoxFuture<'static, Result<Then<()>, Error>>,
}

/// A hidden prompt, and what is done with its answer.
pub struct Question {
    pub prompt: Prompt,
    pub then: Then<CompactString>,
}

/// What a person gets next if the referee refuses their last line.
pub enum IfRefused {
    /// The command that it may have been meant as.
    Suggest(&'static str),
    /// The prompt for a party's secret, so that the next try is not sent as chat.
    AskSecret(Game),
}

#[derive(Clone, Copy)]
pub(super) struct Keep {
    pub token: Token,
    /// With `/keep`, and so anywhere. Otherwise it is a person's, and holds at a table.
    pub asked: bool,
}

/// What a player takes with them from a table.
pub struct LastRound {
    pub terms: Terms,
    pub snapshot: Snapshot,
    /// They did not choose to leave, so they may not have seen how it ended.
    pub unseen: bool,
}

#[derive(Default)]
pub struct AdminMode {
    pub added: usize,
    /// It was opened during the current round, so bare lines are words rather than moves.
    pub interrupts_round: bool,
    pub editing: Option<Box<Editing>>,
}

/// The word list that an admin works on, and the file that is on its way into it.
#[derive(Default)]
pub struct Editing {
    pub list: Option<ListName>,
    pub upload: Arc<Vec<u8>>,
}
