//! A place as it stands, for someone who comes to it or comes back.

use super::name::Name;
use super::note::Keys;
use super::pair::PairSnapshot;
use super::party::{PartySnapshot, Stage};
use super::terms::Terms;
use super::token::{TableId, Token};
use crate::game::View;
use crate::locale::ToValue;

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

    /// Whether the last round at a table of two, or a whole party, is over.
    pub fn is_over(&self) -> bool {
        match self {
            Snapshot::Pair(pair) => pair.ending.is_some(),
            Snapshot::Party(party) => matches!(party.stage, Stage::Ending { .. }),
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
    /// With the table that has closed under the reader, until they turn from it.
    Lobby(Option<Snapshot>),
    Waiting(Waiting),
    Table(Snapshot),
}

/// A wait for an opponent.
#[derive(Debug)]
pub struct Waiting {
    pub terms: Terms,
    /// Whoever is challenged, and the seconds that they have left.
    pub challenged: Option<(Name, u64)>,
    /// A round that is under way in the same room.
    pub table: Option<TableId>,
}

impl Waiting {
    pub fn keys(&self) -> Keys {
        let Waiting { terms, challenged, table } = self;
        let mut keys = vec![("state", "waiting".to_value())];
        terms.rules.for_each_key(|key, value| keys.push((key, value.to_value())));
        let others = [
            ("list", terms.list_name().map(ToString::to_string)),
            ("alphabet", terms.list.as_ref().and_then(|list| list.alphabet.clone())),
            ("role", terms.role.map(|role| role.name().to_owned())),
            ("room", terms.room.as_ref().map(ToString::to_string)),
            ("rated", terms.rated.then(|| "yes".to_owned())),
            ("clock", terms.seconds.map(|seconds| seconds.to_string())),
            ("table", table.map(|table| table.to_string())),
            ("challenged", challenged.as_ref().map(|(name, _)| name.to_string())),
            ("remaining", challenged.as_ref().map(|(_, seconds)| seconds.to_string())),
        ];
        keys.extend(others.into_iter().filter_map(|(key, value)| Some((key, value?.to_value()))));
        keys
    }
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
