//! What a player takes with them to another node.

use serde::{Deserialize, Serialize};

use super::chat::Carried;
use super::daily::CarriedTry;
use crate::protocol::{AccountId, Mode, Name, PlayerId, Token};
use crate::server::lobby::journey::Journey;

#[derive(Clone, Serialize, Deserialize)]
pub struct Traveller {
    pub id: PlayerId,
    pub name: Name,
    pub account: Option<AccountId>,
    pub mode: Mode,
    pub gave_password: bool,
    pub is_admin: bool,
    /// They have a seat at a table or in a party.
    pub is_seated: bool,
    /// The token of their place, and whether they asked for it.
    pub keep: Option<(Token, bool)>,
    pub chat: Carried,
    #[serde(default)]
    pub daily_tries: Vec<CarriedTry>,
}

/// From the node that has a player, to the one that has their socket.
#[derive(Serialize, Deserialize)]
pub enum Signal {
    /// Who the player is now.
    Traveller(Traveller),
    /// The player is to go on. All that follows is their own input, sent back unserved.
    Move(Journey),
    /// The connection is over. A link that ends without this was lost.
    End,
}

impl Signal {
    /// No message holds this byte, so it can begin a signal among them.
    pub const MARK: u8 = 0;

    pub fn to_bytes(&self) -> Vec<u8> {
        let json = serde_json::to_vec(self).unwrap_or_default();
        [&[Signal::MARK], &json[..], b"\n"].concat()
    }
}
