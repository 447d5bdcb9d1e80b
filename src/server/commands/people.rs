//! What a person means by a line without a slash: a move, a choice from the menu, or a remark.

use compact_str::CompactString;

use super::context::{Context, Situation, first_word};
use super::small_talk::{is_greeting, is_talk, plain};
use super::{list, play, words};
use crate::game::Game;
use crate::locale::t;
use crate::protocol::{Code, Error, Group, Room, Terms, Usage, shorthand};
use crate::referee::{Due, Input};
use crate::server::player::{Action, IfRefused, Outcome};

pub fn serve_bare(cx: &mut Context, line: CompactString) -> Outcome {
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
        Situation::Lobby if line.split('-').map(str::len).eq([3; 3]) => {
            list::run(cx, &format!("resume {line}"))
        }
        Situation::Lobby | Situation::Waiting
            if (resembles_code(&line) || names_party(cx, &line))
                && list::find(first_word(&line).0).is_none() =>
        {
            list::run(cx, &format!("join {line}"))
        }
        situation => {
            // The table stays together for another game, which is named or chosen from the menu.
            if let Situation::AfterRound { solo, .. } = situation
                && let Some(game) = next_game(cx, &line, solo)
            {
                return list::run(cx, &format!("again {game}"));
            }
            let is_challenged = cx
                .shared
                .matchmaker
                .has_challenge(cx.player.who.id, |from| !cx.player.has_muted(from));
            let has_company = matches!(
                situation,
                Situation::Watching | Situation::AfterRound { solo: false, .. }
            );
            match shorthand(&line, is_challenged) {
                Some(command) if has_company && !is_meant(cx, &line, command) => {
                    cx.player.send(t!("needs-menu"));
                    remark(cx, line)
                }
                Some(command) => list::run(cx, command),
                None if has_company && !is_command(&line) => remark(cx, line),
                None if is_talk(&line) && !is_command(&line) => {
                    let text = if is_greeting(&line) {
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
        Some(Usage { name, group, .. }) if *group == Group::Admin || *name == "kick" => {
            Err(Code::NotNow.because(t!("word-may-be-command", name)))
        }
        _ => words::add(cx, line),
    }
}

/// In the menu, the numbers for a game with a person mean this person.
fn next_game(cx: &mut Context, line: &str, is_solo: bool) -> Option<Game> {
    let line = line.trim_end_matches(['.', ')', '?', '!']);
    let number = line.parse().ok().filter(|_| !is_solo && cx.player.typing().at_menu);
    let chosen = Game::ALL.iter().copied().find(|game| Some(game.facts().menu[0]) == number);
    chosen.or(line.parse().ok())
}

/// Among company `5` or `no` is more often an answer to them than a wish to leave them.
fn is_meant(cx: &mut Context, line: &str, command: &str) -> bool {
    match (command, cx.situation) {
        ("/accept" | "/decline", _) | ("/again", Situation::AfterRound { .. }) => true,
        ("/leave", Situation::AfterRound { is_asked, .. }) => is_asked || line.len() == 1,
        ("/again" | "/leave", _) => false,
        _ => cx.player.typing().at_menu,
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
    let room = line.parse::<Room>().ok().filter(|_| shorthand(line, true).is_none());
    room.is_some_and(|room| cx.shared.tables.lock().party(&room).is_some())
}

fn enter(cx: &mut Context) -> Outcome {
    match cx.situation {
        Situation::Lobby => {
            let last = cx.player.last_round().map(|last| last.terms.clone());
            play::on_terms(cx, last.unwrap_or(Terms::new(Game::DEFAULT)))
        }
        Situation::AfterRound { .. } => Ok(Action::Play(Input::Again)),
        _ => Ok(Action::Play(Input::Enter)),
    }
}

/// Should the move be refused, the person is told how to do what they may have meant.
fn make_move(cx: &mut Context, game: Game, line: &str) -> Outcome {
    let is_talk = line.contains(' ') || is_talk(line);
    let command = list::find(line).map(|command| command.usage.name);
    cx.player.typing().if_refused = command.or(is_talk.then_some("say")).map(IfRefused::Suggest);
    Ok(Action::Play(Input::CheckForSlip(Box::new(Input::Line(game.as_people_say(line).into())))))
}

fn remark(cx: &mut Context, line: CompactString) -> Outcome {
    if let Some(command) = list::find(&line) {
        cx.player.send(t!("needs-slash", command = command.usage.name));
    }
    cx.speak()?;
    Ok(Action::Play(Input::Remark(line)))
}

/// Among company `watch out` and `who cares` are talk. A line that may hold a password never is.
fn is_command(line: &str) -> bool {
    let (word, rest) = first_word(line);
    list::find(word).is_some_and(|command| match command.usage.name {
        "play" | "again" => Terms::parse(rest).is_ok(),
        "say" => true,
        _ => takes_credential(&command.usage) || (rest.is_empty() && command.usage.allows("")),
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

/// Whether a line without its slash is a command with a password, a key or a code in it.
pub fn has_credential(line: &str) -> bool {
    let (word, rest) = first_word(line);
    !rest.is_empty() && list::find(word).is_some_and(|command| takes_credential(&command.usage))
}

fn takes_credential(usage: &Usage) -> bool {
    usage.password_at().is_some() || matches!(usage.name, "resume" | "recall")
}

/// Talk or a command's name counts as the secret only when it is typed a second time.
fn confirm_secret(cx: &mut Context, line: &str) -> Result<(), Error> {
    let plain = plain(line);
    let doubt = match list::find(&plain) {
        Some(command) => t!("secret-may-be-command", command = command.usage.name),
        None if is_talk(line) => t!("secret-may-be-talk"),
        None => return Ok(()),
    };
    match cx.player.typing().doubted.replace(plain.as_str().into()) {
        Some(doubted) if doubted == plain => Ok(()),
        _ => Err(Code::NotNow.because(doubt)),
    }
}
