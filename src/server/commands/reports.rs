//! Players report one another, and admins read it.

use std::sync::Arc;

use tracing::info;

use super::admin::carry_out;
use super::context::{Context, first_word, page};
use crate::locale::{duration, t};
use crate::protocol::{Code, Name, Note, number};
use crate::server::limits::{REPORTS, allowance::used_up};
use crate::server::lobby::notices::{Notice, publish};
use crate::server::moderation::lookup::{look_up, nobody};
use crate::server::moderation::sanctions::unix_now;
use crate::server::player::Outcome;
use crate::store::Report;

/// A page of the longest reports fits in what a client may leave unread.
const ROWS_A_PAGE: u32 = 10;
const CHAT_BYTES: usize = 1500;
/// What a report takes of the disk beside its text.
const ROW_BYTES: usize = 128;

pub fn report(cx: &mut Context, line: &str) -> Outcome {
    let (name, text) = first_word(line);
    let (name, text): (Name, _) = (name.parse()?, text.to_owned());
    if text.is_empty() || name == *cx.player.name() {
        return Err(Code::BadArgument.because(t!("report-needs-text")));
    }
    let (from, origin) = (cx.player.name().to_string(), cx.player.origin());
    let reporter = cx.player.address();
    let chat = cx.player.chat();
    if let Some(wait) = chat.reports.wait(REPORTS) {
        return Err(Code::SlowDown.because(t!("too-many-reports", wait)));
    }
    let heard = chat.heard();
    // In a party a speaker may have another name than the one that an admin can act on.
    let speaker = heard.iter().rev().find(|said| said.0.name == name).map(|said| said.0.id);
    let name = speaker.and_then(|id| cx.shared.directory.lock().name_of(id)).unwrap_or(name);
    let too_many = |wait| Code::SlowDown.because(t!("too-many-reports-from-address", wait));
    cx.shared.rates.reports.pass(origin, false).map_err(too_many)?;
    // A mistyped name costs no report, so this is what limits the looking up.
    cx.speak()?;

    let shared = Arc::clone(cx.shared);
    let keep = async move {
        let found = look_up(&shared, &name, origin).await?;
        // They may have gone since, or have had another name then.
        let here = found.as_ref().and_then(|found| found.here);
        let id = speaker.or(here.map(|(id, _)| id));
        if found.is_none() && id.is_none() {
            return Err(nobody(&name));
        }
        let theirs = heard.iter().filter(|said| Some(said.0.id) == id || said.0.name == name);
        let chat = latest(theirs.map(|said| said.1.as_str()));
        shared.rates.reports.pass(origin, true).map_err(too_many)?;
        if !shared.allowance.take(reporter, ROW_BYTES + text.len() + chat.len()) {
            return Err(used_up());
        }
        let address = here.filter(|&(now, _)| Some(now) == id).map(|(_, at)| at.to_string());
        let name = found.map_or(name, |found| found.name).to_string();
        let report = Report { id: 0, made: 0, from, name, address, text, chat };
        let store = Arc::clone(&shared.store);
        shared.slow.writes.run(origin, async move { Ok(store.report(report).await?) }).await
    };
    cx.player.later(keep, move |player, report| {
        player.chat().reports.spend(REPORTS);
        info!(id = report.id, from = %report.from, %origin, name = %report.name, "reported");
        let reply = Note::new("report").say(t!("reported", name = report.name));
        publish(&player.shared, Notice::Report(report));
        player.reply(reply)
    })
}

/// The last of these lines that fit in a report.
fn latest<'a>(lines: impl DoubleEndedIterator<Item = &'a str>) -> String {
    let mut bytes = 0;
    let mut kept: Vec<_> = (lines.rev())
        .take_while(|line| {
            bytes += line.len();
            bytes <= CHAT_BYTES
        })
        .collect();
    kept.reverse();
    kept.join("\n")
}

pub fn reports(cx: &mut Context, number: &str) -> Outcome {
    let number = page(number)?;
    let before = (number - 1) * ROWS_A_PAGE;
    cx.reply_in_turn(&cx.shared.slow.reads, |shared| async move {
        let (reports, total) = shared.store.reports(before, ROWS_A_PAGE).await?;
        let reply = Note::new("reports").key("count", reports.len()).key("total", total);
        let reply = reports.iter().fold(reply, add_row);
        Ok(reply.say(match before + ROWS_A_PAGE < total {
            true => t!("reports-waiting-more", total, page = (number + 1).to_string()),
            false => t!("reports-waiting", total),
        }))
    })
}

fn add_row(reply: Note, report: &Report) -> Note {
    let Report { id, made, from, name, address, text, chat } = report;
    let mut keys = vec![
        ("id", id.to_string()),
        ("from", from.clone()),
        ("name", name.clone()),
        ("text", text.clone()),
        ("chat", chat.replace('\n', " | ")),
        ("made", made.to_string()),
    ];
    keys.extend(address.clone().map(|address| ("address", address)));
    let age = duration((unix_now() - made).try_into().unwrap_or(0));
    let id = id.to_string();
    let line = match address {
        Some(address) => t!("report-row-at", id, age, from, name, address, text),
        None => t!("report-row", id, age, from, name, text),
    };
    let reply = reply.row(keys).item(line);
    chat.lines().fold(reply, |reply, said| reply.item(t!("report-quote", name, said)))
}

pub fn dismiss(cx: &mut Context, id: &str) -> Outcome {
    let id = number("report", id, 1..=i64::MAX)?;
    carry_out(cx, |shared, admin| async move {
        let _turn = shared.slow.writes.take(admin.origin).await;
        if !shared.store.dismiss(id).await? {
            return Err(Code::NotFound.because(t!("no-such-report", id = id.to_string())));
        }
        admin.log("dismiss", &id.to_string(), "");
        Ok(Note::new("dismiss").key("id", id).say(t!("report-dismissed", id = id.to_string())))
    })
}
