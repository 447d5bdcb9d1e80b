//! The connection itself: its mode, its end, and getting a place back after a drop.

use super::context::{Context, Situation};
use super::request::{Concern, request};
use super::{language, list, passwords, quiz_playing};
use crate::locale::{Text, duration, t};
use crate::net::Exit;
use crate::protocol::{Bye, Code, Error, Menu, Mode, Note, Preferences, Token};
use crate::referee::Input;
use crate::server::links;
use crate::server::lobby::mail::Claim;
use crate::server::player::{Action, Destination, Outcome};

/// Rises only if a line ever changes its meaning.
const PROTOCOL_VERSION: u8 = 1;

pub fn mode(cx: &mut Context, name: &str) -> Outcome {
    let mode: Mode = name.parse()?;
    if let Some(connection) = cx.player.connection() {
        // The full screen could read nothing in any other mode.
        if connection.outbox.mode() == Mode::Screen {
            return Err(Code::NotNow.because(t!("screen-is-on")));
        }
        connection.set_mode(mode);
    }
    let mut reply = Note::new("mode").key("mode", mode.name()).key("proto", PROTOCOL_VERSION);
    reply = reply.key("name", cx.player.name());
    if passwords::check_link(cx).is_err() {
        reply = reply
            .key("passwords", "no")
            .key("ssh", links::ssh_command(cx.shared, cx.player.address()));
        if let Some(url) = links::encrypted_page(cx.shared) {
            reply = reply.key("url", url);
        }
    }
    match mode {
        Mode::Screen => return open_screen(cx, reply),
        Mode::Script => {}
        _ => language::keep(
            cx,
            Preferences { color: mode == Mode::Color, ..cx.player.preferences() },
        ),
    }
    cx.player.send(reply.say(t!("mode-set", mode = mode.name())));
    Ok(Action::Play(Input::Recap))
}

/// Gives a full-screen client all that it starts from.
fn open_screen(cx: &mut Context, reply: Note) -> Outcome {
    let reply = reply.key("lang", cx.player.language()).key("token", cx.player.ask_to_keep());
    let reply = reply
        .key("commands", list::synopses().join(","))
        .say(t!("greeting", name = cx.player.name()));
    let motd = cx.shared.motd.lock().clone().0;
    cx.player.send(motd.iter().fold(reply, Note::item));
    match cx.situation {
        Situation::Lobby => menu(cx, ""),
        _ => Ok(Action::Play(Input::Recap)),
    }
}

/// Offers the full screen to a telnet client.
pub fn screen(cx: &mut Context, _: &str) -> Outcome {
    let advice =
        t!("screen-needs-ssh", command = links::ssh_command(cx.shared, cx.player.address()));
    match cx.player.connection() {
        Some(connection) if connection.outbox.mode() == Mode::Screen => {
            Err(Code::NotNow.because(t!("screen-is-on")))
        }
        #[cfg(feature = "screen")]
        Some(connection)
            if !connection.is_script()
                && !connection.is_rerouted
                && !connection.slot.is_relayed =>
        {
            crate::server::terminals::telnet::offer(cx.shared, connection, advice);
            Ok(Action::Nothing)
        }
        _ => Err(Code::Unsupported.because(advice)),
    }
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
    super::menu::show(cx, Menu::Games)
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
    let find_place = move || request(Concern::Place(token), move |cx| take_place(cx, token));
    if !token.is_code() || cx.shared.directory.lock().token_holder(token).is_some() {
        return find_place();
    }
    quiz_playing::resume(cx, token, move |player| {
        list::route(player, find_place()?, format!("/resume {token}"))
    })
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
