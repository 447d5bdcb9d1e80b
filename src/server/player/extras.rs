//! What a player needs only now and then, by concern. A bot that only plays has none of it, which
//! keeps an idle connection small.

use std::sync::Arc;

use compact_str::CompactString;
use tokio_util::sync::CancellationToken;

use super::Player;
use super::chat::Chat;
use super::daily::GuestTries;
use super::pending::Pending;
use super::screen::Screen;
use crate::game::{Game, View};
use crate::net::throttle::Throttle;
use crate::protocol::party::{PartyId, Standing};
use crate::protocol::{Cause, Name, Terms, Token};
use crate::words::list_name::ListName;

#[derive(Default)]
pub(super) struct Extras {
    pub pending: Pending,
    pub typing: Typing,
    pub recent: Recent,
    pub screen: Screen,
    pub chat: Chat,
    pub admin: AdminMode,
    pub wrong_rooms: Throttle,
    /// It opens the place too, and is never shown.
    pub second_token: Option<Token>,
    /// The node that has the socket has yet to be told who the player is now.
    pub is_unreported: bool,
}

/// What a person's last lines mean for their next one.
#[derive(Default)]
pub struct Typing {
    /// A secret that reads like something else, and has to be typed again to count.
    pub doubted: Option<CompactString>,
    pub if_refused: Option<IfRefused>,
    pub menu: MenuStep,
    /// They have just been asked whether their SSH key should sign them in.
    pub is_asked_about_key: bool,
}

/// What a number that a person types is a choice of.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum MenuStep {
    /// Of a game, unless they have company, whom it is more likely meant for.
    #[default]
    Unasked,
    /// Of a game: they have asked for the menu since they came to this table.
    Games,
    /// Of an opponent in this game.
    Opponents(Game),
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
    pub party: Option<Box<LastParty>>,
    /// The name that they have asked for in the party that they are on their way to.
    pub party_name: Option<Name>,
    pub daily_tries: GuestTries,
    /// Cancelled once a duel's result has been mailed.
    pub duel_result: Option<CancellationToken>,
}

pub struct LastRound {
    pub terms: Terms,
    /// There is none if no secret was set.
    pub view: Option<View>,
}

#[derive(Clone)]
pub struct LastParty {
    pub id: PartyId,
    pub cause: Cause,
    /// The player's own row in its results.
    pub own: Option<Standing>,
}

#[derive(Default)]
pub struct AdminMode {
    /// It opens admin mode again at this place, so that a client need not keep the password.
    pub key: Option<Token>,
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

    pub fn take_key_question(&mut self) -> bool {
        self.extras
            .as_mut()
            .is_some_and(|extras| std::mem::take(&mut extras.typing.is_asked_about_key))
    }

    pub fn menu_step(&self) -> MenuStep {
        self.extras.as_ref().map(|extras| extras.typing.menu).unwrap_or_default()
    }

    pub fn close_menu(&mut self) {
        if let Some(extras) = &mut self.extras {
            extras.typing.menu = MenuStep::Unasked;
        }
    }

    /// The player comes to a new round or table, where what went before means nothing.
    pub fn start_afresh(&mut self) {
        self.close_menu();
        if let Some(extras) = &mut self.extras {
            extras.typing.doubted = None;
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
