//! One seat at a table.

use std::net::IpAddr;

use super::time::Time;
use crate::game::Role;
use crate::protocol::{AccountId, Effort, Identity, Name, Participant, Score};

/// A seat's place in the list. It stays with the player when the roles swap.
pub type SeatId = usize;

/// A person, as a match knows them.
#[derive(Clone)]
pub struct Entrant {
    pub who: Identity,
    pub account: Option<AccountId>,
}

/// Someone who asks to join a party.
#[derive(Clone)]
pub struct Newcomer {
    pub entrant: Entrant,
    /// The same for all addresses that one customer can choose from.
    pub address: IpAddr,
    pub is_silenced: bool,
}

pub struct Seat {
    pub who: Identity,
    pub account: Option<AccountId>,
    pub role: Role,
    pub presence: Presence,
    pub score: Score,
    /// How they guessed in the last round, until the other has had a go too.
    pub effort: Option<Effort>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    Here,
    /// `kept`: the seat outlasts the round.
    Away {
        until: Time,
        kept: bool,
    },
    Gone,
    Computer,
}

impl Seat {
    /// With no entrant, it is the computer's.
    pub fn new(entrant: Option<Entrant>, role: Role) -> Seat {
        let (who, account, presence) = match entrant {
            Some(Entrant { who, account }) => (who, account, Presence::Here),
            None => (Identity::named(Name::COMPUTER), None, Presence::Computer),
        };
        Seat { who, account, role, presence, score: Score::default(), effort: None }
    }

    pub fn name(&self) -> &Name {
        &self.who.name
    }

    pub fn is_computer(&self) -> bool {
        self.presence == Presence::Computer
    }

    pub fn away_until(&self) -> Option<Time> {
        match self.presence {
            Presence::Away { until, .. } => Some(until),
            _ => None,
        }
    }

    /// Whether the seat will be empty once the round is over.
    pub fn is_lapsing(&self) -> bool {
        matches!(self.presence, Presence::Gone | Presence::Away { kept: false, .. })
    }

    pub fn participant(&self) -> Participant {
        Participant { name: self.name().to_string(), account: self.account }
    }
}
