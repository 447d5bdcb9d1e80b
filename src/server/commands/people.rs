//! What a person means by a line without a slash: a move, a choice from the menu, or a remark.

use compact_str::CompactString;

use super::context::{Context, Situation, first_word};
use super::small_talk::{is_greeting, is_talk, plain};
use super::{language, list, menu, play, words};
use crate::game::Game;
use crate::locale::{Language, t};
use crate::protocol::party::ResultsId;
use crate::protocol::{Choice, Code, Error, Group, Room, Terms, Topic, Usage, shorthand};
use crate::referee::{Due, Input};
use crate::server::player::{Action, IfRefused, MenuStep, Outcome};

pub fn serve_bare(cx: &mut Context, line: CompactString) -> Outcome {
    if matches!(cx.situation, Situation::Lobby | Situation::Waiting)
        && let Some(outcome) = language::serve_at_menu(cx, &line)
    {
        return outcome;
    }
    match cx.situation {
        _ if line.is_empty() => enter(cx),
        _ if line == "?" => list::run(cx, "help"),
        Situation::Round { game: Game::LADDER, solo: true, .. }
            if line.eq_ignore_ascii_case("admin") =>
        {
            list::run(cx, "admin")
        }
        Situation::Round { due: Some(due), game, .. } => {
            if due == Due::Secret && game.uses_words() {
                confirm_secret(cx, &line)?;
            }
            make_move(cx, game, &line)
        }
        Situation::Party { due: Some(Due::Guess), game, .. } => make_move(cx, game, &line),
        // A host who greets the class has not set the secret.
        Situation::Party { .. } if is_command(&line) => list::run(cx, &line),
        Situation::Party { due: Some(Due::Secret), .. }
            if first_word(&line).0.eq_ignore_ascii_case("secret") =>
        {
            Err(Code::NotNow.because(t!("secret-not-sent")))
        }
        Situation::Round { .. } if has_credential(&line) => list::run(cx, &line),
        Situation::Round { .. } | Situation::Party { .. } => remark(cx, line),
        Situation::Lobby | Situation::Waiting if line.split('-').map(str::len).eq([3; 3]) => {
            list::run(cx, &format!("resume {line}"))
        }
        Situation::Lobby | Situation::Waiting
            if (resembles_code(&line) || names_party(cx, &line))
                && list::find(first_word(&line).0).is_none() =>
        {
            list::run(cx, &format!("join {line}"))
        }
        Situation::Lobby | Situation::Waiting
            if line.parse().is_ok_and(|it| Room::is_number(&it)) =>
        {
            list::run(cx, &format!("play room={line}"))
        }
        situation => {
            let is_challenged = cx
                .shared
                .matchmaker
                .has_challenge(cx.player.who.id, |from| !cx.player.has_muted(from));
            let has_company = matches!(
                situation,
                Situation::Watching | Situation::AfterRound { solo: false, .. }
            );
            match shorthand(&line, is_challenged, cx.player.pen()) {
                Some(choice) if has_company && !is_meant(cx, &line, choice) => {
                    cx.player.send(t!("needs-menu"));
                    remark(cx, line)
                }
                Some(choice) => menu::choose(cx, choice),
                None if has_company && !is_command(&line) => remark(cx, line),
                None if is_talk(cx, &line) && !is_command(&line) => {
                    let text = if is_greeting(cx, &line) {
                        t!("greeting-in-lobby")
                    } else {
                        t!("talk-in-lobby")
                    };
                    Err(Code::NotNow.because(text))
                }
                None => list::run(cx, &line),
            }
        }
    }
}

/// In admin mode a line is a word for the list, unless it reads as a command.
pub fn serve_admin(cx: &mut Context, line: &str) -> Outcome {
    let (word, rest) = first_word(line);
    match list::find(word).map(|command| &command.usage) {
        Some(_) if rest.is_empty() => list::run(cx, line),
        Some(usage @ Usage { name, .. }) if Topic::Group(Group::Admin).covers(usage) => {
            Err(Code::NotNow.because(t!("word-may-be-command", name)))
        }
        _ => words::add(cx, line),
    }
}

/// Among company `5` or `no` is more often an answer to them than a wish to leave them.
fn is_meant(cx: &mut Context, line: &str, choice: Choice) -> bool {
    match (choice, cx.situation) {
        (Choice::Command("/accept" | "/decline"), _)
        | (Choice::Command("/again") | Choice::Named(_), Situation::AfterRound { .. }) => true,
        (Choice::Command("/leave"), Situation::AfterRound { is_asked, .. }) => {
            is_asked || line.chars().count() == 1
        }
        (Choice::Command("/again" | "/leave"), _) => false,
        _ => cx.player.menu_step() != MenuStep::Unasked,
    }
}

/// Letters and then digits, as a party's code is even when it is mistyped.
fn resembles_code(line: &str) -> bool {
    let line = line.replace([' ', '-', '.'], "");
    let digits = line.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    (5..=7).contains(&line.len())
        && (2..=4).contains(&digits.len())
        && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the line is a room that a host has chosen, and no number of the menu.
fn names_party(cx: &Context, line: &str) -> bool {
    let room =
        line.parse::<Room>().ok().filter(|_| shorthand(line, true, cx.player.pen()).is_none());
    room.is_some_and(|room| cx.shared.tables.lock().party(&room).is_some())
}

fn enter(cx: &mut Context) -> Outcome {
    match cx.situation {
        Situation::Lobby => {
            let last = cx.player.last_round().map(|last| last.terms.clone());
            play::on_terms(cx, last.unwrap_or(Terms::usual(Game::DEFAULT, cx.player.language())))
        }
        Situation::AfterRound { .. } => Ok(Action::Play(Input::Again)),
        _ => Ok(Action::Play(Input::Enter)),
    }
}

/// Should the move be refused, the person is told how to do what they may have meant.
fn make_move(cx: &mut Context, game: Game, line: &str) -> Outcome {
    let is_talk = line.contains(' ') || is_talk(cx, line);
    let command = list::find(line).map(|command| command.usage.name);
    cx.player.typing().if_refused = command.or(is_talk.then_some("say")).map(IfRefused::Suggest);
    let line = game.as_people_say(line, cx.player.language());
    Ok(Action::Play(Input::CheckForSlip(Box::new(Input::Line(line.into())))))
}

fn remark(cx: &mut Context, line: CompactString) -> Outcome {
    if let Some(command) = list::find(&line) {
        cx.player.send(t!("needs-slash", command = command.usage.name));
    }
    cx.speak()?;
    Ok(Action::Play(Input::Remark(line, cx.player.language())))
}

/// Among company `watch out` and `who cares` are talk. A line that may hold a password never is.
fn is_command(line: &str) -> bool {
    let (word, rest) = first_word(line);
    list::find(word).is_some_and(|command| match command.usage.name {
        "play" | "again" => Terms::parse(rest, Language::ENGLISH).is_ok(),
        "say" => true,
        _ => {
            has_credential(line)
                || takes_credential(&command.usage)
                || (rest.is_empty() && command.usage.allows(""))
        }
    })
}

/// The command in a line that has a backslash for its slash. Any sign will do before a command
/// with a password or a code, which must never go out as chat or as a move.
pub fn mistyped_command(line: &str) -> Option<&str> {
    let command = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let is_meant = match line.strip_prefix('\\') {
        Some(_) => list::find(first_word(command).0).is_some(),
        None => command != line && has_credential(command),
    };
    is_meant.then_some(command)
}

/// Whether a line without its slash is a command with a password, a key, a code or a secret in it.
pub fn has_credential(line: &str) -> bool {
    let (word, rest) = first_word(line);
    list::find(word).is_some_and(|command| match command.usage.name {
        "results" | "invite" | "close" => first_word(rest).0.parse::<ResultsId>().is_ok(),
        "quiz" => rest.to_ascii_lowercase().contains("secret="),
        _ => !rest.is_empty() && takes_credential(&command.usage),
    })
}

fn takes_credential(usage: &Usage) -> bool {
    usage.password_at().is_some() || matches!(usage.name, "resume" | "recall")
}

/// Talk or a command's name counts as the secret only when it is typed a second time.
fn confirm_secret(cx: &mut Context, line: &str) -> Result<(), Error> {
    let plain = plain(line);
    let doubt = match list::find(&plain) {
        Some(command) => t!("secret-may-be-command", command = command.usage.name),
        None if is_talk(cx, line) => t!("secret-may-be-talk"),
        None => return Ok(()),
    };
    match cx.player.typing().doubted.replace(plain.as_str().into()) {
        Some(doubted) if doubted == plain => Ok(()),
        _ => Err(Code::NotNow.because(doubt)),
    }
}
