//! What a player's lines mean, wherever the player is.
//!
//! A command is one row in [`list`], and a handler in its family's file. A handler answers at once,
//! or [later](Player::later), or leaves an [`Action`] for the actor that has the player.

mod accounts;
mod admin;
mod chat_rules;
pub mod company;
mod context;
mod daily;
mod dictionary;
mod draining;
mod general;
mod importing;
mod keys;
mod language;
pub mod list;
mod menu;
mod party;
mod passwords;
mod pasting;
mod people;
mod play;
mod quiz_making;
mod quiz_playing;
mod records;
mod reports;
pub mod request;
mod sanctions;
mod small_talk;
mod words;

use std::sync::Arc;

use compact_str::CompactString;

pub use self::chat_rules::is_silenced;
use self::context::{Context, first_word};
pub use self::context::{Situation, in_a_round};
pub use self::party::newcomer;
pub use self::request::Request;
use super::player::{Action, IfRefused, Incoming, Outcome, Player};
use super::shared::Shared;
use crate::locale::t;
use crate::net::{Connection, Exit};
use crate::protocol::{Bye, Code, Error, Frame, Guidance, MAX_LINE};
use crate::referee::Input;

/// Deals with what has come from a player, as far as that can be done without their actor.
pub fn interpret(
    shared: &Arc<Shared>,
    player: &mut Player,
    situation: Situation,
    incoming: Incoming,
) -> Action {
    let cx = &mut Context { shared, player, situation };
    let mut outcome = match incoming {
        Incoming::Frame(frame) => serve(cx, frame).and_then(|action| chat_rules::check(cx, action)),
        Incoming::SignOut { deleted } => Ok(accounts::lose(cx, deleted)),
        Incoming::Action(action) => Ok(action),
    };
    while let Ok(Action::Request(request)) = outcome {
        outcome = request.carry_out(cx);
    }
    let outcome = outcome.and_then(|action| draining::check(shared, player, action));
    player.settle(outcome)
}

/// Whether a line in a round can only be a script's move, and so needs no interpreting.
#[inline]
pub fn is_bare_move(player: &Player, line: &str) -> bool {
    let is_bare = !line.is_empty() && !line.starts_with('/');
    is_bare && player.is(Connection::is_script) && !player.rights.is_admin
}

/// Goes on from the referee's refusal of a person's line.
pub fn follow_refusal(player: &mut Player, refusal: &Error) {
    let is_for_the_word = !matches!(refusal.code, Code::NotNow | Code::Draining);
    match player.take_if_refused() {
        Some(IfRefused::Suggest(command)) => player.send(t!("needs-slash", command)),
        Some(IfRefused::AskSecret(game)) if is_for_the_word => _ = party::ask_secret(player, game),
        _ => {}
    }
}

fn serve(cx: &mut Context, frame: Frame) -> Outcome {
    match frame {
        Frame::Line(line) => serve_line(cx, line),
        Frame::TooLong => {
            Err(Code::LineTooLong.because(t!("line-too-long", max = MAX_LINE.to_string())))
        }
        Frame::BadEncoding => Err(Code::BadEncoding.because(t!("line-not-utf8"))),
        Frame::Interrupt => {
            cx.player.take_question();
            menu::cancel(cx.player);
            cx.player.reply(Guidance::Interrupted)
        }
        Frame::Quit => list::run(cx, "quit"),
        Frame::Refusal(_) | Frame::AreYouThere => Ok(Action::Nothing),
        Frame::Flood => Ok(Action::Exit(Exit::Bye(Bye::Flood))),
        // SSH inside SSH or TLS would serve no one, and could be nested without end.
        #[cfg(feature = "ssh")]
        Frame::Ssh(version) if !cx.situation.is_round() && cx.player.is(|it| !it.encrypted) => {
            Ok(super::player::Destination::Ssh(version).into())
        }
        Frame::Ssh(_) => Ok(Action::Exit(Exit::Bye(Bye::Quit))),
        Frame::Http => Ok(Action::Exit(Exit::Bye(Bye::Http))),
    }
}

fn serve_line(cx: &mut Context, line: CompactString) -> Outcome {
    cx.player.take_if_refused();
    if let Some(question) = cx.player.take_question() {
        // Whoever types `/quit` or `/help` at the prompt does not mean it as their password.
        let command = line.strip_prefix('/').and_then(|line| list::find(first_word(line).0));
        let is_cancelled = line.is_empty() || command.is_some();
        if !is_cancelled {
            return (question.then)(cx.player, line);
        }
        cx.player.send(t!("cancelled"));
        if line.is_empty() {
            return Ok(Action::Nothing);
        }
    }
    let is_person = cx.player.is_person();
    if is_person && let Some(outcome) = keys::answer(cx, &line) {
        return outcome;
    }
    if is_person && let Some(outcome) = menu::answer(cx, &line) {
        return outcome;
    }

    match line.as_str() {
        line if line.starts_with('/') => list::run(cx, line),
        line if is_person && let Some(command) = people::mistyped_command(line) => {
            list::run(cx, command)
        }
        "" if !is_person || cx.adds_words() => Ok(Action::Nothing),
        line if cx.adds_words() => match line {
            _ if is_person => people::serve_admin(cx, line),
            _ if line.eq_ignore_ascii_case("endadmin") => list::run(cx, line),
            word => words::add(cx, word),
        },
        _ if is_person => people::serve_bare(cx, line),
        _ if cx.situation.is_round() => Ok(Action::Play(Input::Line(line))),
        line => list::run(cx, line),
    }
}
