//! A place as it stands, for someone who comes to it or comes back.

use super::name::Name;
use super::pair::PairSnapshot;
use super::party::PartySnapshot;
use super::terms::Terms;
use super::token::Token;
use crate::game::View;

/// A table, as one player or watcher may know it.
#[derive(Clone, Debug)]
pub enum Snapshot {
    Pair(Box<PairSnapshot>),
    Party(Box<PartySnapshot>),
}

impl Snapshot {
    /// The board that the reader has before them.
    pub fn view(&self) -> Option<&View> {
        match self {
            Snapshot::Pair(pair) => pair.started.as_ref().map(|(_, view)| view),
            Snapshot::Party(party) => party.board.as_ref(),
        }
    }

    pub(super) fn token_mut(&mut self) -> &mut Option<Token> {
        match self {
            Snapshot::Pair(pair) => &mut pair.seating.token,
            Snapshot::Party(party) => &mut party.token,
        }
    }
}

/// The answer to `/resume`: who the reader is again, and where.
#[derive(Debug)]
pub struct Resumed {
    pub name: Name,
    pub registered: bool,
    pub whereabouts: Whereabouts,
}

#[derive(Debug)]
pub enum Whereabouts {
    /// With the table that has closed, if the reader may not have seen how it ended.
    Lobby(Option<Snapshot>),
    /// With whoever is challenged, and the seconds that they have left.
    Waiting(Terms, Option<(Name, u64)>),
    Table(Snapshot),
}

impl Whereabouts {
    pub fn snapshot(&self) -> Option<&Snapshot> {
        match self {
            Whereabouts::Lobby(snapshot) => snapshot.as_ref(),
            Whereabouts::Waiting(..) => None,
            Whereabouts::Table(snapshot) => Some(snapshot),
        }
    }
}
