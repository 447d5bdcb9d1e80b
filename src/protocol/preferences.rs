//! What a player has chosen of how they are written to.

use serde::{Deserialize, Serialize};

use crate::locale::Language;

/// These are kept with the player's place, and with their account.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    pub language: Language,
    /// At a terminal, they are in the mode `color`.
    pub color: bool,
}
