//! `OK` lines, and the rows that come before them.

use super::line::Line;
use crate::protocol::catalogue::{COMMANDS, Topic};
use crate::protocol::message::Reply;

/// Rises only if a line ever changes its meaning.
const PROTOCOL_VERSION: u8 = 1;

pub fn render(reply: &Reply, out: &mut Vec<u8>) {
    rows(reply, out);
    let mut line = Line::new(out, "OK", command(reply));
    match reply {
        Reply::Guess(turn) => line.turn(turn),
        Reply::Mode { mode, name } => {
            line.text("mode", mode.name()).number("proto", PROTOCOL_VERSION).name("name", name)
        }
        Reply::Status { connections, waiting, tables } => line
            .number("connections", *connections)
            .number("waiting", *waiting)
            .number("tables", *tables),
        Reply::Play(game) => line.text("game", game.name()),
        Reply::Secret { length } | Reply::Length(length) => line.number("length", *length),
        Reply::Random { length, secret } => line.number("length", *length).text("secret", secret),
        Reply::Hint(advice) => line
            .text("guess", &advice.guess)
            .candidates(advice.candidates)
            .flag("probe", advice.probe)
            .some_number("holding", advice.holding),
        Reply::History { count } => line.number("count", *count),
        Reply::Review { rows, guesses } => {
            line.number("count", rows.len()).number("guesses", *guesses)
        }
        Reply::Who(page) => line.page(page),
        Reply::Tables(page) => line.page(page),
        Reply::Challenge { name, seconds } => line.name("name", name).number("seconds", *seconds),
        Reply::Watch(snapshot) | Reply::Resume(snapshot) => line.snapshot(snapshot),
        Reply::Register { name, exposed } | Reply::Login { name, exposed } => {
            line.name("name", name).some_text("encrypted", exposed.then_some("no"))
        }
        Reply::Name(name)
        | Reply::Accept(name)
        | Reply::Decline(name)
        | Reply::Mute(name)
        | Reply::Unmute(name)
        | Reply::Logout(name)
        | Reply::Unregister(name)
        | Reply::Kick(name) => line.name("name", name),
        Reply::Games { name, page, rows } => {
            line.name("name", name).number("count", rows.len()).number("page", *page)
        }
        Reply::Replay { row, secret, shown } => {
            line.stored_game(row).text("secret", secret).number("count", *shown)
        }
        Reply::Top(game, rows) => line.text("game", game.name()).number("count", rows.len()),
        Reply::Stats(name, _) => line.text("name", name),
        Reply::Add(word) => line.text("word", word),
        Reply::Words { count } => line.number("count", *count),
        Reply::EndAdmin { added } => line.number("added", *added),
        Reply::Ping
        | Reply::Help(_)
        | Reply::Menu
        | Reply::Quit
        | Reply::Again { .. }
        | Reply::Leave(_)
        | Reply::Say(_)
        | Reply::Password
        | Reply::Admin
        | Reply::Remove => &mut line,
    };
}

fn rows(reply: &Reply, out: &mut Vec<u8>) {
    match reply {
        Reply::Help(topic) => help(*topic, out),
        Reply::Review { rows, .. } => {
            for row in rows {
                Line::new(out, "ROW", "review")
                    .number("n", row.turn.number)
                    .text("guess", row.turn.guess())
                    .number("before", row.before.count)
                    .number("after", row.after.count)
                    .text("best", &row.best)
                    .some_number("contradicts", row.contradicts)
                    .flag("probe", row.probe)
                    .flag("bestprobe", row.best_is_probe)
                    .flag("approx", row.before.approx || row.after.approx);
            }
        }
        Reply::Who(page) => {
            for row in &page.rows {
                Line::new(out, "ROW", "who")
                    .name("name", &row.name)
                    .text("state", row.activity.name())
                    .truth("registered", row.registered);
            }
        }
        Reply::Tables(page) => {
            for row in &page.rows {
                Line::new(out, "ROW", "tables")
                    .number("table", row.table)
                    .text("game", row.game.name())
                    .name("setter", &row.setter)
                    .name("guesser", &row.guesser)
                    .truth("rated", row.rated);
            }
        }
        Reply::Games { rows, .. } => {
            for row in rows {
                Line::new(out, "ROW", "games").stored_game(row);
            }
        }
        Reply::Top(_, rows) => {
            for (rank, row) in (1_u32..).zip(rows) {
                Line::new(out, "ROW", "top")
                    .number("rank", rank)
                    .text("name", &row.name)
                    .number("rating", row.rating)
                    .number("duels", row.duels)
                    .truth("provisional", row.provisional);
            }
        }
        Reply::Stats(_, rows) => {
            for row in rows {
                Line::new(out, "ROW", "stats").stats(row);
            }
        }
        _ => {}
    }
}

fn help(topic: Topic, out: &mut Vec<u8>) {
    if let Topic::Game(game) = topic {
        Line::new(out, "ROW", "help")
            .text("game", game.name())
            .text("summary", game.phrases().rules);
    }
    let entries = COMMANDS.iter().filter(|&entry| match topic {
        Topic::Overview => true,
        Topic::Group(group) => entry.group == group,
        Topic::Command(asked) => entry == asked,
        Topic::Game(_) => false,
    });
    for entry in entries {
        Line::new(out, "ROW", "help")
            .text("command", entry.name)
            .text("usage", &entry.usage())
            .text("summary", entry.summary);
    }
}

/// The command that a reply answers.
fn command(reply: &Reply) -> &'static str {
    match reply {
        Reply::Mode { .. } => "mode",
        Reply::Ping => "ping",
        Reply::Help(_) => "help",
        Reply::Menu => "menu",
        Reply::Status { .. } => "status",
        Reply::Quit => "quit",
        Reply::Play(_) => "play",
        Reply::Secret { .. } => "secret",
        Reply::Random { .. } => "random",
        Reply::Length(_) => "length",
        Reply::Guess(_) => "guess",
        Reply::Hint(_) => "hint",
        Reply::History { .. } => "history",
        Reply::Review { .. } => "review",
        Reply::Again { .. } => "again",
        Reply::Leave(_) => "leave",
        Reply::Name(_) => "name",
        Reply::Who(_) => "who",
        Reply::Tables(_) => "tables",
        Reply::Challenge { .. } => "challenge",
        Reply::Accept(_) => "accept",
        Reply::Decline(_) => "decline",
        Reply::Watch(_) => "watch",
        Reply::Resume(_) => "resume",
        Reply::Say(_) => "say",
        Reply::Mute(_) => "mute",
        Reply::Unmute(_) => "unmute",
        Reply::Register { .. } => "register",
        Reply::Login { .. } => "login",
        Reply::Logout(_) => "logout",
        Reply::Password => "password",
        Reply::Unregister(_) => "unregister",
        Reply::Games { .. } => "games",
        Reply::Replay { .. } => "replay",
        Reply::Top(..) => "top",
        Reply::Stats(..) => "stats",
        Reply::Admin => "admin",
        Reply::Add(_) => "add",
        Reply::Words { .. } => "words",
        Reply::Remove => "remove",
        Reply::Kick(_) => "kick",
        Reply::EndAdmin { .. } => "endadmin",
    }
}
