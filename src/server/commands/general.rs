//! The connection itself: its mode, its end, and getting a place back after a drop.

use super::context::{Context, Situation};
use super::language;
use super::request::{Concern, request};
use crate::locale::{Text, duration, t};
use crate::net::Exit;
use crate::protocol::{Bye, Code, Error, Mode, Note, Preferences, Reply, Token};
use crate::referee::Input;
use crate::server::lobby::mail::Claim;
use crate::server::player::{Action, Destination, MenuStep, Outcome};

/// Rises only if a line ever changes its meaning.
const PROTOCOL_VERSION: u8 = 1;

pub fn mode(cx: &mut Context, name: &str) -> Outcome {
    let mode: Mode = name.parse()?;
    if let Some(connection) = cx.player.connection() {
        connection.set_mode(mode);
    }
    if mode != Mode::Script {
        language::keep(cx, Preferences { color: mode == Mode::Color, ..cx.player.preferences() });
    }
    let reply = Note::new("mode").key("mode", mode.name()).key("proto", PROTOCOL_VERSION);
    let reply = reply.key("name", cx.player.name());
    cx.player.send(reply.say(t!("mode-set", mode = mode.name())));
    Ok(Action::Play(Input::Recap))
}

pub fn ping(cx: &mut Context, _: &str) -> Outcome {
    cx.reply(Note::new("ping").say(t!("pong")))
}

pub fn motd(cx: &mut Context, _: &str) -> Outcome {
    let lines = cx.shared.motd.lock().clone().0;
    let mut reply = Note::new("motd").key("count", lines.len());
    for line in lines.iter() {
        reply = reply.row([("text", line)]).item(line);
    }
    cx.reply(if lines.is_empty() { reply.say(t!("no-motd")) } else { reply })
}

pub fn quit(cx: &mut Context, _: &str) -> Outcome {
    cx.player.send(Note::new("quit"));
    Ok(Action::Exit(Exit::Bye(Bye::Quit)))
}

pub fn menu(cx: &mut Context, _: &str) -> Outcome {
    cx.player.typing().menu = MenuStep::Games;
    cx.reply(Reply::Menu(None))
}

pub fn keep(cx: &mut Context, _: &str) -> Outcome {
    let token = cx.player.ask_to_keep();
    let reply =
        Note::new("keep").key("token", token).key("seconds", cx.shared.limits.grace.as_secs());
    cx.reply(reply.say(way_back(cx, token)))
}

pub fn resume(cx: &mut Context, text: &str) -> Outcome {
    if text.is_empty() && cx.player.is_person() && cx.player.key().is_some() {
        let token = cx.player.show_token();
        return cx.reply(Note::new("resume").say(way_back(cx, token)));
    } else if text.is_empty() {
        return Err(Code::BadArgument.because(t!("resume-needs-code")));
    } else if cx.situation.is_round() {
        return Err(cx.situation.busy());
    }
    let token = Token::parse(text).ok_or_else(no_such_place)?;
    if cx.player.has_token(token) {
        return Err(Code::NotNow.because(t!("own-code")));
    }
    request(Concern::Place(token), move |cx| take_place(cx, token))
}

fn take_place(cx: &mut Context, token: Token) -> Outcome {
    let holder = cx.shared.directory.lock().token_holder(token);
    if token.is_code() {
        let tries = cx.shared.rates.codes.pass(cx.player.origin(), holder.is_none());
        tries.map_err(|wait| Code::SlowDown.because(t!("too-many-codes-from-address", wait)))?;
    }
    let mailbox = holder.ok_or_else(no_such_place)?;
    let (claim, otherwise) = (Claim::Token(token), Err(no_such_place()));
    Ok(Destination::Takeover { mailbox, claim, otherwise }.into())
}

fn way_back(cx: &Context, token: Token) -> Text {
    if let Situation::Party { .. } = cx.situation {
        return t!("way-back", token);
    }
    let is_solo = matches!(
        cx.situation,
        Situation::Round { solo: true, .. } | Situation::AfterRound { solo: true, .. }
    );
    let grace = duration(cx.shared.limits.grace_when(is_solo).as_secs());
    t!("way-back-within", time = grace, token)
}

fn no_such_place() -> Error {
    Code::NotFound.because(t!("no-such-place"))
}
