//! What a player needs only now and then, by concern. A bot that only plays has none of it, which
//! keeps an idle connection small.

use std::sync::Arc;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};
use tokio_util::sync::CancellationToken;

use super::Player;
use super::chat::Chat;
use super::daily::GuestTries;
use super::pending::Pending;
use super::screen::Screen;
use crate::game::{Game, View};
use crate::net::throttle::Throttle;
use crate::protocol::party::{ResultsId, Standing};
use crate::protocol::{Cause, Menu, Name, Terms, TimeZone, Token};
use crate::words::list_name::{ListName, Owner};

#[derive(Default)]
pub(super) struct Extras {
    pub pending: Pending,
    pub typing: Typing,
    pub recent: Recent,
    pub screen: Screen,
    pub chat: Chat,
    pub admin: AdminMode,
    pub editing: Option<Box<Editing>>,
    pub wrong_rooms: Throttle,
    pub belongings: Belongings,
    /// It opens the place too, and is never shown.
    pub second_token: Option<Token>,
    /// The node that has the socket has yet to be told who the player is now.
    pub is_unreported: bool,
}

/// What a place has in the database. It goes with the place to another node, and into a save.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Belongings {
    /// What a guest's own lists and quizzes are kept under, once they have any.
    pub guest: Option<Owner>,
    /// The codes of the latest tries at quizzes, so that joining again gives no fresh one.
    pub quiz_tries: Vec<Token>,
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

/// What a person's next line is an answer to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum MenuStep {
    /// A number is a game, unless they have company, whom it is more likely meant for.
    #[default]
    Unasked,
    /// They have been shown this since they came to their table, or to the lobby.
    Menu(Menu),
    /// The secret of a puzzle in this game.
    Puzzle(Game),
    /// One of the lines of a pasted list.
    Words { follows_empty_line: bool },
    /// Their name in the quiz that has this code.
    QuizName(Token),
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
    pub id: ResultsId,
    pub cause: Cause,
    /// Only the host has it.
    pub key: Option<ResultsId>,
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
}

/// The word list that a player works on, and the file that is on its way into it.
#[derive(Default)]
pub struct Editing {
    pub list: Option<ListName>,
    pub upload: Arc<Vec<u8>>,
    /// The words are for homework in this game, which is set as soon as they are in.
    pub homework: Option<Game>,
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

    pub fn editing(&mut self) -> &mut Editing {
        self.extras().editing.get_or_insert_default()
    }

    pub fn belongings(&mut self) -> &mut Belongings {
        &mut self.extras().belongings
    }

    /// The same, for a caller who must not make an idle player any larger.
    pub fn copy_of_belongings(&self) -> Belongings {
        self.extras.as_ref().map(|extras| extras.belongings.clone()).unwrap_or_default()
    }

    /// What their own lists and quizzes are kept under.
    pub fn owner(&mut self) -> Owner {
        if let Some(account) = self.account {
            return Owner::account(account.0.get());
        }
        let new = || Owner::new_guest(TimeZone::UTC.today().0.0);
        self.belongings().guest.get_or_insert_with(new).clone()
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
        if let Some(connection) = self.connection() {
            connection.is_pasting = false;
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
