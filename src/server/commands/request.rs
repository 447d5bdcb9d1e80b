//! A command that has been parsed, and says whom or what it concerns.
//!
//! On a single server it is carried out at once. Among several nodes, its concern decides where.

use super::context::Context;
use super::list::Needs;
use crate::protocol::{Name, Room, TableId, Token};
use crate::server::player::{Action, Outcome};

type Work = Box<dyn FnOnce(&mut Context) -> Outcome + Send>;

pub struct Request {
    pub concern: Option<Concern>,
    pub(super) needs: Needs,
    work: Work,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Concern {
    Everyone,
    Player(Name),
    /// Whoever is signed in to this account, if anyone is.
    Account(Name),
    /// The same, for the account that has this key.
    Key(String),
    /// The place that this token takes back.
    Place(Token),
    Table(TableId),
    /// Any table in this room.
    Room(Room),
    Party(Room),
    /// The party in this room, if there is one.
    AnyParty(Room),
    /// A name that the player would take.
    NewName(Name),
    /// A room that the player would host in.
    NewRoom(Room),
}

/// How a handler ends once it has parsed its arguments, if the rest concerns more than its player.
pub fn request(
    concern: impl Into<Option<Concern>>,
    work: impl FnOnce(&mut Context) -> Outcome + Send + 'static,
) -> Outcome {
    let request = Request { concern: concern.into(), needs: Needs::Nothing, work: Box::new(work) };
    Ok(Action::Request(Box::new(request)))
}

impl Request {
    pub(super) fn carry_out(self, cx: &mut Context) -> Outcome {
        // A round may have begun while the other nodes were being asked.
        self.needs.check(cx)?;
        (self.work)(cx)
    }
}
