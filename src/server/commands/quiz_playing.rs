//! Coming to a quiz by a code: the quiz's own, an invitation, or that of a try which goes on.

use std::sync::Arc;

use super::context::{Context, first_word, optional};
use super::request::request;
use super::{chat_rules, menu, party};
use crate::locale::t;
use crate::protocol::party::Chat;
use crate::protocol::quiz::{Quiz, QuizTry};
use crate::protocol::{Code, Error, Name, Note, Token};
use crate::server::jobs::quiz::{check_open, playable};
use crate::server::jobs::secrets;
use crate::server::limits::OWN_WRONG_ROOMS;
use crate::server::limits::allowance::used_up;
use crate::server::player::{Destination, MenuStep, Outcome, Player};
use crate::server::shared::Shared;
use crate::store::{Found, MAX_PLAYERS, Newcomer, Refused};

/// About what a try takes of the disk, before its rounds.
const TRY_BYTES: usize = 256;
/// The tries that a place remembers.
const REMEMBERED: usize = 20;

/// What is done with a code that belongs to no quiz. That also counts it as a wrong one.
pub trait Otherwise: FnOnce(&mut Player) -> Outcome + Send + 'static {}

impl<F: FnOnce(&mut Player) -> Outcome + Send + 'static> Otherwise for F {}

/// The code that a text begins with, as `b7x-k2m-9qd`, `B7X K2M 9QD` or a link, and what follows it.
pub fn code_and_rest(text: &str) -> Option<(Token, &str)> {
    let text = text.split_once("#quiz=").map_or(text, |(_, rest)| rest);
    let mut rest = text;
    for _ in 0..3 {
        rest = first_word(rest).1;
        if let Some(code) = Token::parse(text[..text.len() - rest.len()].trim_end()) {
            return code.is_code().then_some((code, rest));
        }
    }
    None
}

pub fn join(cx: &mut Context, code: Token, name: &str, otherwise: impl Otherwise) -> Outcome {
    let name = optional(name).map(|name| chat_rules::new_name(cx, name)).transpose()?;
    check_tries(cx)?;
    find(cx, code, otherwise, move |cx, found| match found.own {
        Some(own) => sit_down(cx.player, own, false),
        None => begin(cx, found.quiz, name),
    })
}

/// Any code will do for `/resume`, since that is what a code alone at the menu is taken for.
pub fn resume(cx: &mut Context, code: Token, otherwise: impl Otherwise) -> Outcome {
    let tries = cx.shared.rates.codes.pass(cx.player.origin(), false);
    tries.map_err(|wait| Code::SlowDown.because(t!("too-many-codes-from-address", wait)))?;
    find(cx, code, otherwise, move |cx, found| match found.own {
        Some(own) => sit_down(cx.player, own, true),
        None if cx.player.is_person() => begin(cx, found.quiz, None),
        None => Err(Code::NotFound.because(t!("quiz-not-joined", code))),
    })
}

/// Says what a code leads to, and goes nowhere.
pub fn look_into(cx: &mut Context, code: Token, otherwise: impl Otherwise) -> Outcome {
    check_tries(cx)?;
    find(cx, code, otherwise, move |cx, Found { quiz, own }| {
        let (game, rounds, maker) = (quiz.rules.game, quiz.rounds, &quiz.maker);
        let reply = Note::new("tables").key("room", code).key("party", "no").key("quiz", "yes");
        let reply = reply.key("game", game).key("rounds", rounds).key("maker", maker);
        let reply = reply.key("roster", if quiz.roster { "yes" } else { "no" });
        let reply = match own {
            Some(own) => reply.key("name", playable(own)?.name),
            None => check_door(&quiz).and(Ok(reply))?,
        };
        cx.reply(reply.say(t!("quiz-title", maker, game, rounds)))
    })
}

/// Refuses whoever has tried too many wrong codes, before they can learn that this one is right.
fn check_tries(cx: &mut Context) -> Result<(), Error> {
    if let Some(wait) = cx.player.wrong_rooms().wait(OWN_WRONG_ROOMS) {
        return Err(Code::SlowDown.because(t!("too-many-codes", wait)));
    }
    let tries = cx.shared.rates.rooms.pass(cx.player.origin(), false);
    tries.map_err(|wait| Code::SlowDown.because(t!("too-many-codes-from-address", wait)))
}

fn find(
    cx: &mut Context,
    code: Token,
    otherwise: impl Otherwise,
    then: impl FnOnce(&mut Context, Found) -> Outcome + Send + 'static,
) -> Outcome {
    let (account, earlier) = (cx.player.account, cx.player.belongings().quiz_tries.clone());
    let look = move |shared: Arc<Shared>| async move {
        let found = shared.store.find_quiz(code, account, earlier).await?;
        if let Some(found) = &found {
            secrets::load(found.quiz.rules.language).await?;
        }
        Ok(found)
    };
    cx.player.in_turn(&cx.shared.slow.reads, look, |player, found| match found {
        Some(found) => request(None, |cx| then(cx, found)),
        None => otherwise(player),
    })
}

/// Refuses someone who has no try at the quiz, if they cannot have one.
fn check_door(quiz: &Quiz) -> Result<(), Error> {
    check_open(quiz)?;
    if quiz.roster {
        return Err(Code::Denied.because(t!("quiz-needs-invitation", maker = quiz.maker)));
    }
    Ok(())
}

fn begin(cx: &mut Context, quiz: Quiz, name: Option<Name>) -> Outcome {
    check_door(&quiz)?;
    if cx.shared.draining.is_cancelled() {
        return Err(Error::draining());
    }
    let name = match name {
        Some(name) => party::check_not_reserved(&name).and(Ok(name))?,
        // A guest's number would tell the maker nothing.
        None if cx.player.is_person() && cx.player.name().is_generated() => {
            cx.situation.require_free()?;
            let question = t!("ask-quiz-name", maker = quiz.maker);
            return menu::ask(cx.player, MenuStep::QuizName(quiz.code), question);
        }
        None => cx.player.name().clone(),
    };
    // The maker may be a teacher, so names are filtered as they are in a party.
    if Chat::Filtered.check_name(&name, cx.player.language()).is_err() {
        return Err(Code::Denied.because(t!("name-not-allowed")));
    }
    pay_for_try(cx)?;
    let newcomer = Newcomer { name: name.clone(), account: cx.player.account };
    let begin = move |shared: Arc<Shared>| async move {
        let begun = shared.store.begin_try(quiz.id, newcomer).await?;
        begun.map_err(|why| refusal(why, &name, &format!("/join {}", quiz.code)))
    };
    cx.player.in_turn(&cx.shared.slow.writes, begin, |player, own| sit_down(player, own, false))
}

/// Counts a new try, or an invitation, against the limits of the player's address.
pub fn pay_for_try(cx: &Context) -> Result<(), Error> {
    let tries = cx.shared.rates.quiz_tries.pass(cx.player.origin(), cx.player.is_limited());
    tries.map_err(|wait| Code::SlowDown.because(t!("too-many-quiz-tries", wait)))?;
    if cx.shared.allowance.take(cx.player.address(), TRY_BYTES) { Ok(()) } else { Err(used_up()) }
}

/// `command` is what was typed before the name.
pub fn refusal(why: Refused, name: &Name, command: &str) -> Error {
    match why {
        Refused::Full => Code::Denied.because(t!("quiz-full", max = MAX_PLAYERS)),
        Refused::NameTaken(offer) => {
            Code::Taken.because(t!("quiz-name-taken", name, offer, command))
        }
    }
}

fn sit_down(player: &mut Player, own: QuizTry, is_resumed: bool) -> Outcome {
    player.close_menu();
    let own = Box::new(playable(own)?);
    if let Some(account) = player.account {
        player.shared.store.claim_tries(vec![own.code], account);
    }
    let tries = &mut player.belongings().quiz_tries;
    tries.retain(|&code| code != own.code);
    tries.insert(0, own.code);
    tries.truncate(REMEMBERED);
    Ok(Destination::Quiz { own, is_resumed }.into())
}
