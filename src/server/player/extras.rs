//! What a player needs only now and then, by concern. A bot that only plays has none of it, which
//! keeps an idle connection small.

use std::sync::Arc;

use compact_str::CompactString;
use tokio_util::sync::CancellationToken;

use super::Player;
use super::chat::Chat;
use super::daily::GuestTries;
use super::pending::Pending;
use crate::game::Game;
use crate::net::throttle::Throttle;
use crate::protocol::party::PartyId;
use crate::protocol::{Cause, Snapshot, Terms, Token};
use crate::words::list_name::ListName;

#[derive(Default)]
pub(super) struct Extras {
    pub pending: Pending,
    pub typing: Typing,
    pub recent: Recent,
    pub chat: Chat,
    pub admin: AdminMode,
    pub wrong_rooms: Throttle,
    pub saved_token: Option<Token>,
    /// The node that has the socket has yet to be told who the player is now.
    pub is_unreported: bool,
}

/// What a person's last lines mean for their next one.
#[derive(Default)]
pub struct Typing {
    /// A secret that reads like something else, and has to be typed again to count.
    pub doubted: Option<CompactString>,
    pub if_refused: Option<IfRefused>,
    /// They have asked for the menu since they came to this table, so a number is a choice from it.
    pub at_menu: bool,
    /// They have chosen this game from the menu, so a number is the choice of an opponent.
    pub chosen_game: Option<Game>,
}

/// What a person gets next if the referee refuses their last line.
pub enum IfRefused {
    /// The command that it may have been meant as.
    Suggest(&'static str),
    /// The prompt for a party's secret, so that the next try is not sent as chat.
    AskSecret(Game),
}

/// What a player takes with them from their tables.
#[derive(Default)]
pub struct Recent {
    pub round: Option<Box<LastRound>>,
    pub party: Option<Box<(PartyId, Cause)>>,
    pub daily_tries: GuestTries,
    /// Cancelled once a duel's result has been mailed.
    pub duel_result: Option<CancellationToken>,
}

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

impl Player {
    pub fn typing(&mut self) -> &mut Typing {
        &mut self.extras().typing
    }

    pub fn recent(&mut self) -> &mut Recent {
        &mut self.extras().recent
    }

    pub fn chat(&mut self) -> &mut Chat {
        &mut self.extras().chat
    }

    pub fn admin(&mut self) -> &mut AdminMode {
        &mut self.extras().admin
    }

    /// The limit on the wrong codes of parties that this connection may try.
    pub fn wrong_rooms(&mut self) -> &mut Throttle {
        &mut self.extras().wrong_rooms
    }

    pub fn last_round(&self) -> Option<&LastRound> {
        self.extras.as_ref()?.recent.round.as_deref()
    }

    pub fn take_if_refused(&mut self) -> Option<IfRefused> {
        self.extras.as_mut()?.typing.if_refused.take()
    }

    pub fn chosen_game(&self) -> Option<Game> {
        self.extras.as_ref()?.typing.chosen_game
    }

    pub fn forget_chosen_game(&mut self) {
        if let Some(extras) = &mut self.extras {
            extras.typing.chosen_game = None;
        }
    }

    /// The player comes to a new round or table, where what went before means nothing.
    pub fn start_afresh(&mut self) {
        self.forget_chosen_game();
        if let Some(extras) = &mut self.extras {
            (extras.typing.doubted, extras.typing.at_menu) = (None, false);
            (extras.recent.round, extras.admin.interrupts_round) = (None, false);
        }
    }

    pub(super) fn extras(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }
}

#[cfg(test)]
impl Player {
    pub fn has_extras(&self) -> bool {
        self.extras.is_some()
    }
}
