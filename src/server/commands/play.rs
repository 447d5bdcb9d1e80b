//! Starting a game, and the moves whose words the referee does not read itself.

use compact_str::CompactString;

use super::context::{Context, Situation, first_word};
use super::party;
use super::request::{Concern, request};
use crate::locale::t;
use crate::protocol::party::MAX_ROUNDS;
use crate::protocol::{Code, Error, Opponent, Terms, number};
use crate::referee::{Due, Input, PartyInput};
use crate::server::jobs::secrets;
use crate::server::player::{Action, Destination, Outcome, Player};
use crate::solver::Style;

pub fn play(cx: &mut Context, options: &str) -> Outcome {
    let terms = cx.terms(options)?;
    // No stranger could ask for the same list.
    if terms.has_own_list() && terms.room.is_none() && terms.opponent == Opponent::Person {
        return Err(Code::BadArgument.because(t!("own-list-needs-friend")));
    }
    if terms.seconds.is_some() && terms.room.is_none() {
        return Err(Code::BadArgument.because(t!("seconds-needs-friend")));
    }
    let concern = match terms.room.clone() {
        Some(code) if code.is_code() => Some(Concern::Party(code)),
        room => room.map(Concern::AnyParty),
    };
    request(concern, |cx| on_terms(cx, terms))
}

pub fn on_terms(cx: &mut Context, terms: Terms) -> Outcome {
    check_rated(cx.player, &terms)?;
    cx.player.close_menu();
    if let Some(joining) = party::join_instead(cx, &terms)? {
        return Ok(joining);
    }
    let go = |_: &mut Player, terms| Ok(Destination::Play(terms).into());
    if !secrets::needs_preparing(&terms) {
        return go(cx.player, terms);
    }
    let (account, origin) = (cx.player.account, cx.player.origin());
    cx.player.later(secrets::prepare(terms, account, cx.shared.clone(), origin), go)
}

pub fn again(cx: &mut Context, options: &str) -> Outcome {
    if options.is_empty() {
        return Ok(Action::Play(Input::Again));
    }
    // The other player is told of each proposal.
    if let Situation::AfterRound { solo: false, .. } = cx.situation {
        cx.speak()?;
    }
    Ok(Action::Play(Input::Propose(options.into(), cx.player.language())))
}

pub fn check_rated(player: &Player, terms: &Terms) -> Result<(), Error> {
    if !terms.rated {
        return Ok(());
    }
    if player.account.is_none() {
        return Err(Code::Denied.because(t!("rated-needs-account")));
    }
    // With no word of this length, neither player could set a secret.
    secrets::draw(terms).map(drop)
}

pub fn secret(cx: &mut Context, text: &str) -> Outcome {
    let hosted = match cx.situation {
        Situation::Party { due: Some(Due::Secret), game, .. } if cx.player.is_person() => {
            Some(game)
        }
        _ => None,
    };
    match text {
        "" if let Some(game) = hosted => party::ask_secret(cx.player, game),
        _ if let Some(game) = hosted => party::set_secret(cx.player, game, text),
        "" if cx.player.is_person() => Ok(Action::Play(Input::Peek)),
        "" => Err(Code::BadArgument.because(t!("secret-needs-text"))),
        _ => {
            // The guesser is told of each secret that replaces another.
            if let Situation::Round { solo: false, due: None, .. } = cx.situation {
                cx.speak()?;
            }
            Ok(Action::Play(Input::Secret(as_meant(cx, text))))
        }
    }
}

pub fn guess(cx: &mut Context, mut text: &str) -> Outcome {
    let (mut round, mut is_checked) = (None, cx.player.is_person());
    // No guess has an equals sign, so these options cannot be taken for one.
    loop {
        let (option, rest) = first_word(text);
        match option.to_ascii_lowercase().split_once('=') {
            Some(("round", value)) => round = Some(number("round", value, 1..=MAX_ROUNDS)?),
            Some(("check", value @ ("yes" | "no"))) => is_checked = value == "yes",
            _ => break,
        }
        text = rest;
    }
    let input = match (round, cx.situation) {
        _ if text.is_empty() => {
            return Err(Code::BadArgument.because(t!("guess-needs-text")));
        }
        (None, _) => Input::Guess(as_meant(cx, text)),
        (Some(round), Situation::Party { .. }) => {
            Input::Party(Box::new(PartyInput::GuessIn(round, as_meant(cx, text))))
        }
        _ => {
            return Err(Code::NotNow.because(t!("guess-outside-party")));
        }
    };
    Ok(Action::Play(if is_checked { Input::CheckForSlip(Box::new(input)) } else { input }))
}

pub fn hint(cx: &mut Context, option: &str) -> Outcome {
    Ok(Action::Play(Input::Hint(style(cx, option)?)))
}

pub fn review(cx: &mut Context, option: &str) -> Outcome {
    Ok(Action::Play(Input::Review(style(cx, option)?)))
}

/// People may name a code's colours.
fn as_meant(cx: &Context, text: &str) -> CompactString {
    match cx.situation {
        Situation::Round { game, .. } | Situation::Party { game, .. } if cx.player.is_person() => {
            game.as_people_say(text, cx.player.language()).into()
        }
        _ => text.into(),
    }
}

fn style(cx: &Context, option: &str) -> Result<Style, Error> {
    match option.to_ascii_lowercase().as_str() {
        "" if !cx.player.is_person() => Ok(Style::Any),
        "" | "words" => Ok(Style::Words),
        _ => Err(Code::BadArgument.because(t!("bad-hint-option"))),
    }
}
