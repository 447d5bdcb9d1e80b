//! One of a table's two seats.

use tokio::time::Instant;

use super::computer::Computer;
use crate::protocol::{Message, Name, Score, TableId, Token};
use crate::server::member::Member;
use crate::server::player::Player;
use crate::store::AccountId;

pub struct Seat {
    pub occupant: Occupant,
    pub score: Score,
    pub wants_rematch: bool,
}

#[derive(Default)]
pub enum Occupant {
    Present(Box<Player>),
    Away(Box<Absence>),
    Computer(Box<Computer>),
    #[default]
    Empty,
}

/// A player whose connection has gone, and whose seat is kept until a deadline.
pub struct Absence {
    pub member: Member,
    pub until: Instant,
    /// The last token that they were told. It holds on into the second round of a duel.
    pub token: Option<Token>,
}

impl Seat {
    pub fn new(occupant: Occupant) -> Seat {
        Seat { occupant, score: Score::default(), wants_rematch: false }
    }

    pub fn player(&mut self) -> Option<&mut Player> {
        match &mut self.occupant {
            Occupant::Present(player) => Some(player),
            _ => None,
        }
    }

    pub fn member(&self) -> Option<&Member> {
        match &self.occupant {
            Occupant::Present(player) => Some(&player.member),
            Occupant::Away(absence) => Some(&absence.member),
            Occupant::Computer(_) | Occupant::Empty => None,
        }
    }

    pub fn name(&self) -> Name {
        self.member().map_or(Name::COMPUTER, |member| member.name().clone())
    }

    pub fn account(&self) -> Option<AccountId> {
        self.member()?.account
    }

    /// Until when the seat is kept, if its player is away.
    pub fn kept_until(&self) -> Option<Instant> {
        match &self.occupant {
            Occupant::Away(absence) => Some(absence.until),
            _ => None,
        }
    }

    /// The token for a round that begins.
    pub fn next_token(&self, table: TableId) -> Option<Token> {
        match &self.occupant {
            Occupant::Away(absence) => absence.token,
            _ => Some(Token::draw(table)),
        }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.occupant, Occupant::Empty)
    }

    /// Sends to the player, if there is one to hear it.
    pub fn send(&mut self, message: impl Into<Message>) {
        if let Some(player) = self.player() {
            player.send(message);
        }
    }

    /// Empties the seat if a connected player has it, and returns them.
    pub fn take_player(&mut self) -> Option<Box<Player>> {
        match std::mem::take(&mut self.occupant) {
            Occupant::Present(player) => Some(player),
            other => {
                self.occupant = other;
                None
            }
        }
    }
}
