//! What a handler is given, and the arguments that several take.

use std::sync::Arc;

use crate::game::Game;
use crate::locale::{Language, t};
use crate::protocol::party::Chat;
use crate::protocol::{AccountId, Code, Error, Identity, Message, Name, Terms, number};
use crate::referee::{Due, HOST, Match, SeatId};
use crate::server::limits::fair_queue::FairQueue;
use crate::server::lobby::directory::Entry;
use crate::server::moderation::lookup::nobody;
use crate::server::player::{Outcome, Player};
use crate::server::shared::Shared;

const MAX_PAGE: u32 = 1_000_000;

pub struct Context<'a> {
    pub shared: &'a Arc<Shared>,
    pub player: &'a mut Player,
    pub situation: Situation,
}

/// Where a player is, as far as the meaning of a line depends on it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Situation {
    Lobby,
    /// For an opponent, or for the answer to a challenge.
    Waiting,
    Watching,
    /// `casual_start`: it is unrated, and has had no guess.
    Round {
        game: Game,
        language: Language,
        solo: bool,
        due: Option<Due>,
        casual_start: bool,
    },
    /// `again`: the player has asked for a rematch. `is_asked`: the other has.
    AfterRound {
        solo: bool,
        again: bool,
        is_asked: bool,
    },
    /// `has_finished`: the player's board is done, and others still guess.
    Party {
        game: Game,
        language: Language,
        due: Option<Due>,
        hosts: bool,
        has_finished: bool,
        chat: Chat,
    },
}

impl Situation {
    pub fn at(referee: &Match, seat: SeatId) -> Situation {
        let (terms, due) = (&referee.core().terms, referee.due(seat));
        let (game, language) = (terms.rules.game, terms.rules.language);
        match referee {
            Match::Party(party) => {
                let has_finished = party.has_finished(seat);
                Situation::Party {
                    game,
                    language,
                    due,
                    hosts: seat == HOST,
                    has_finished,
                    chat: party.plan.chat,
                }
            }
            Match::Pair(pair) if pair.is_live() => {
                let casual_start = !terms.rated && pair.guesses() == 0;
                Situation::Round { game, language, solo: pair.is_solo(), due, casual_start }
            }
            Match::Pair(pair) => {
                let [again, is_asked] = [seat, 1 - seat].map(|seat| pair.wants_rematch(seat));
                Situation::AfterRound { solo: pair.is_solo(), again, is_asked }
            }
        }
    }

    pub fn is_round(self) -> bool {
        matches!(self, Situation::Round { .. } | Situation::Party { .. })
    }

    /// The refusal of what cannot be done in a round or a party.
    pub fn busy(self) -> Error {
        match self {
            Situation::Party { hosts: true, .. } => Code::NotNow.because(t!("busy-hosting")),
            Situation::Party { .. } => Code::NotNow.because(t!("busy-in-party")),
            _ => in_a_round(),
        }
    }

    /// Refuses a player who is in a round, or may be at any moment.
    pub fn require_free(self) -> Result<(), Error> {
        match self {
            _ if self.is_round() => Err(self.busy()),
            Situation::Waiting | Situation::AfterRound { again: true, .. } => {
                Err(Code::NotNow.because(t!("busy-waiting")))
            }
            _ => Ok(()),
        }
    }
}

pub fn in_a_round() -> Error {
    Code::NotNow.because(t!("busy-in-round"))
}

impl Context<'_> {
    pub fn reply(&mut self, message: impl Into<Message>) -> Outcome {
        self.player.reply(message)
    }

    /// Replies with what slow work gives, once it is this address's turn in the queue.
    pub fn reply_in_turn<M, W>(
        &mut self,
        queue: &FairQueue,
        work: impl FnOnce(Arc<Shared>) -> W,
    ) -> Outcome
    where
        M: Into<Message> + Send + 'static,
        W: Future<Output = Result<M, Error>> + Send + 'static,
    {
        self.player.in_turn(queue, work, Player::reply)
    }

    /// Counts a chat line, a challenge or a new name against the player's rate, and against their
    /// address's, so that a new connection brings no fresh allowance.
    pub fn speak(&mut self) -> Result<(), Error> {
        let spoken = self.player.chat().speak();
        spoken.inspect_err(|_| _ = self.shared.metrics.refusals("chat").inc())?;
        let spoken = self.shared.rates.chat.pass(self.player.origin(), self.player.is_limited());
        spoken.map_err(|wait| Code::SlowDown.because(t!("too-much-chat-from-address", wait)))
    }

    /// Reads `[GAME] [OPTION…]` as this player means it.
    pub fn terms(&mut self, options: &str) -> Result<Terms, Error> {
        Ok(Terms::parse(options, self.player.language())?.of_owner(|| self.player.owner()))
    }

    /// Whoever has this name now.
    pub fn find(&self, name: &Name) -> Result<(Identity, Entry), Error> {
        self.shared.directory.lock().find(name).ok_or_else(|| nobody(name))
    }

    pub fn account(&self) -> Result<AccountId, Error> {
        let guest = || Code::Denied.because(t!("not-signed-in"));
        self.player.account.ok_or_else(guest)
    }

    /// Whether a bare line is a word for the admin's list.
    pub fn adds_words(&mut self) -> bool {
        self.player.rights.is_admin
            && (!self.situation.is_round() || self.player.admin().interrupts_round)
    }

    /// Says why a name that is not free is not.
    pub fn taken(&self, name: &Name) -> Error {
        let directory = self.shared.directory.lock();
        Code::Taken.because(if directory.is_registered(name) {
            t!("name-registered", name)
        } else if name.is_reserved() {
            t!("name-reserved", name)
        } else if let Some(name) = directory.held_twin(name, Some(self.player.who.id)) {
            t!("name-looks-taken", name)
        } else if directory.is_away(name) {
            t!("name-kept", name)
        } else {
            t!("name-taken", name)
        })
    }
}

pub fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

pub fn optional(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.is_empty())
}

/// The text without a `lang=CODE` at its end, and that language.
pub fn with_language(text: &str) -> Result<(&str, Option<Language>), Error> {
    let (rest, last) = text.rsplit_once(' ').unwrap_or(("", text));
    match last.to_lowercase().strip_prefix("lang=") {
        Some(code) => Ok((rest.trim_end(), Some(code.parse()?))),
        None => Ok((text, None)),
    }
}

pub fn page(text: &str) -> Result<u32, Error> {
    optional(text).map_or(Ok(1), |text| number("page", text, 1..=MAX_PAGE))
}

pub fn game_or(default: Game, text: &str) -> Result<Game, Error> {
    let game = optional(text).map_or(Ok(default), str::parse);
    game.map_err(|error| Code::BadArgument.because(error.text()))
}
