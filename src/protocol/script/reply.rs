//! `OK` lines, and the rows that come before them.

use bytes::BytesMut;

use super::line::Line;
use super::party;
use crate::locale::{Pen, t};
use crate::protocol::help::{Help, Topic};
use crate::protocol::message::{Left, Reply};
use crate::protocol::party::Stage;
use crate::protocol::snapshot::Snapshot;

pub fn render(reply: &Reply, pen: Pen, out: &mut BytesMut) {
    rows(reply, pen, out);
    let command = if let Reply::Note(note) = reply { note.name } else { reply.into() };
    let mut line = Line::new(out, "OK", command);
    match reply {
        Reply::Guess(turn) => line.turn(turn),
        Reply::Note(note) => line.keys(&note.keys, pen),
        Reply::Secret { length } | Reply::Length(length) => line.number("length", *length),
        Reply::Random { length, secret } => line.number("length", *length).text("secret", secret),
        Reply::Hint(advice) => line
            .text("guess", &advice.guess)
            .candidates(advice.candidates)
            .flag("probe", advice.probe)
            .some_number("holding", advice.holding),
        Reply::History(view) => {
            line.number("count", view.as_ref().map_or(0, |view| view.guesses()))
        }
        Reply::Review { rows, guesses } => {
            line.number("count", rows.len()).number("guesses", *guesses)
        }
        Reply::Who(page) => line.page(page),
        Reply::Tables(page) => line.page(page),
        Reply::Watch(snapshot) => line.snapshot(snapshot),
        Reply::Daily { series, day, .. } => {
            line.text("game", series.game.name()).language(series.language).shown("date", Some(day))
        }
        Reply::Resume(resumed) => line.resumed(resumed, pen),
        Reply::Again(Some(asked)) if asked.is_proposal => {
            line.shown("proposal", Some(&asked.terms))
        }
        Reply::Leave(Left::Round) => line.text("state", "over"),
        Reply::Leave(_) => line.text("state", "lobby"),
        Reply::Say { text, heard } => {
            line.some_text("heard", (!heard).then_some("no")).text("text", text)
        }
        Reply::Games { name, page, rows } => {
            line.name("name", name).number("count", rows.len()).number("page", *page)
        }
        Reply::Replay { row, secret, shown } => {
            line.stored_game(row).text("secret", secret).number("count", *shown)
        }
        Reply::Top(game, rows) => line.text("game", game.name()).number("count", rows.len()),
        Reply::Stats(name, _) => line.text("name", name),
        // During a round, `EVENT start` follows instead.
        Reply::Join(party) if matches!(party.stage, Stage::Between(..)) => {
            line.party(party).stage(party).shown("name", party.name.as_ref())
        }
        Reply::Join(party) => line.party(party).shown("name", party.name.as_ref()),
        Reply::Host(party) => line.party(party),
        Reply::Players(page) => line.page(page),
        Reply::Standings(standings) => line.standings(standings),
        Reply::Results(party, standings) => line
            .standings(standings)
            .shown("party", Some(party.id))
            .text("game", party.game.name())
            .text("room", &party.room)
            .text("host", &party.host)
            .text("ended", &party.ended),
        Reply::JoinQuiz(done, Snapshot::Pair(pair)) if let Some(seat) = &pair.seating.quiz => line
            .quiz(&seat.quiz)
            .rules(pair.seating.rules)
            .number("done", *done)
            .name("name", &seat.name)
            .shown("resume", pair.seating.token),
        Reply::QuizResults { quiz, page, .. } => line
            .page(page)
            .quiz(quiz)
            .text("game", quiz.rules.game.name())
            .truth("open", quiz.is_open())
            .number("closes", quiz.closes)
            .truth("roster", quiz.roster),
        _ => &mut line,
    };
}

fn rows(reply: &Reply, pen: Pen, out: &mut BytesMut) {
    match reply {
        Reply::Note(note) => {
            note.rows.iter().for_each(|row| _ = Line::new(out, "ROW", note.name).keys(row, pen))
        }
        Reply::Help(asked) => help(asked, pen, out),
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
                    .truth("registered", row.registered)
                    .some_number("table", row.public_table)
                    .shown("address", row.address);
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
        Reply::Players(page) => page.rows.iter().for_each(|row| party::member(row, out)),
        Reply::Standings(standings) => party::standings("standings", &standings.page.rows, out),
        Reply::Results(_, standings) => party::standings("results", &standings.page.rows, out),
        Reply::QuizResults { page, .. } => {
            for row in &page.rows {
                Line::new(out, "ROW", "results")
                    .standing(&row.standing)
                    .number("done", row.done)
                    .shown("code", Some(row.code));
            }
        }
        _ => {}
    }
}

fn help(Help { topic, commands }: &Help, pen: Pen, out: &mut BytesMut) {
    if let Topic::Game(game) = *topic {
        Line::new(out, "ROW", "help").text("game", game.name()).words(
            "summary",
            t!("{game}-rules"),
            pen,
        );
    }
    for entry in commands {
        Line::new(out, "ROW", "help")
            .text("command", entry.name)
            .text("usage", &entry.synopsis())
            .words("summary", entry.summary(), pen);
    }
}
