//! A party's results as CSV and JSON, and the form in which a player's rounds are stored.

use std::iter::{once, repeat};
use std::sync::Arc;

use serde_json::{Value, json};

use crate::protocol::party::{Mark, Standing, Summary, Verdict};

const HEADER: &str = "rank,name,round,secret,result,guesses,misses,ms\n";
const LIST_HEADER: &str = "party,ended,game,room,host,rounds,players\n";
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// How results are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum ExportFormat {
    /// For a spreadsheet: a header, and a row for each player and round.
    Csv,
    /// For a program: one object, with names and words exactly as they are.
    Json,
}

/// Some of a file, which is written only as it is taken. No part holds more than one row.
pub(super) type Parts = Box<dyn Iterator<Item = String> + Send>;

impl ExportFormat {
    /// A name or a word, as a cell or a string. A cell stays text in a spreadsheet.
    pub fn text(self, text: &str) -> String {
        match self {
            ExportFormat::Csv => csv_cell(&as_text(text)),
            ExportFormat::Json => json!(text).to_string(),
        }
    }

    /// What comes before the players. `secrets` have been through [`ExportFormat::text`].
    pub(super) fn head(self, party: &Summary, secrets: Arc<[String]>) -> Parts {
        if self == ExportFormat::Csv {
            // Without this mark Excel garbles accents. Where it is not needed it only gets in the way.
            let mark = if secrets.iter().all(|secret| secret.is_ascii()) { "" } else { "\u{feff}" };
            return Box::new(once(format!("{mark}{HEADER}")));
        }
        let start = format!("{},\"secrets\":[", left_open(about(party)));
        let secrets = (0..secrets.len()).map(move |at| format!("{}{}", comma(at), secrets[at]));
        Box::new(once(start).chain(secrets).chain(once("],\"standings\":[".to_owned())))
    }

    /// One player, with a mark for each secret.
    pub(super) fn player(
        self,
        place: usize,
        Standing { rank, name, total }: &Standing,
        secrets: Arc<[String]>,
        marks: Vec<Mark>,
    ) -> Parts {
        let rounds = marks.into_iter().enumerate();
        if self == ExportFormat::Csv {
            let player = format!("{rank},{}", self.text(name.as_str()));
            return Box::new(rounds.map(move |(at, Mark { result, guesses, misses, ms })| {
                let (round, secret, result) = (at + 1, &secrets[at], result.name());
                format!("{player},{round},{secret},{result},{guesses},{misses},{ms}\n")
            }));
        }
        let player = json!({
            "rank": rank, "name": name.as_str(), "solved": total.solved, "guesses": total.guesses,
            "misses": total.misses, "ms": total.ms,
        });
        let start = format!("{}\n{},\"rounds\":[", comma(place), left_open(player));
        let rounds = rounds.map(move |(at, Mark { result, guesses, misses, ms })| {
            let round = json!({
                "round": at + 1, "result": result.name(), "guesses": guesses, "misses": misses,
                "ms": ms,
            });
            format!("{}{},\"secret\":{}}}", comma(at), left_open(round), secrets[at])
        });
        Box::new(once(start).chain(rounds).chain(once("]}".to_owned())))
    }

    /// What comes after the players.
    pub(super) fn end(self) -> &'static str {
        match self {
            ExportFormat::Csv => "",
            ExportFormat::Json => "\n]}\n",
        }
    }

    /// A page of the list of parties. An empty page ends the list.
    pub(super) fn parties<'a>(
        self,
        page: impl ExactSizeIterator<Item = &'a Summary>,
        is_first: bool,
    ) -> String {
        if self == ExportFormat::Csv {
            let rows = page.map(|Summary { id, ended, room, game, host, rounds, players }| {
                let (room, host) = (self.text(room), self.text(host));
                format!("{id},{ended},{game},{room},{host},{rounds},{players}\n")
            });
            return is_first.then(|| LIST_HEADER.to_owned()).into_iter().chain(rows).collect();
        }
        let (start, end) = match page.len() {
            0 => (if is_first { "[" } else { "" }, "]\n"),
            _ => (if is_first { "[" } else { "," }, ""),
        };
        let rows: Vec<_> = page.map(|party| about(party).to_string()).collect();
        format!("{start}{}{end}", rows.join(","))
    }
}

/// What comes before the item of a list that has this index.
fn comma(index: usize) -> &'static str {
    if index == 0 { "" } else { "," }
}

/// An object without its closing brace, so that more keys can follow.
fn left_open(object: Value) -> String {
    let mut text = object.to_string();
    text.pop();
    text
}

fn about(party: &Summary) -> Value {
    json!({
        "party": party.id.to_string(), "ended": party.ended, "game": party.game.name(),
        "room": party.room, "host": party.host, "rounds": party.rounds, "players": party.players,
    })
}

fn csv_cell(text: &str) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    // Writing to memory cannot fail.
    let _ = writer.write_record([text]);
    let row = writer.into_inner().unwrap_or_default();
    String::from_utf8_lossy(row.strip_suffix(b"\n").unwrap_or(&row)).into_owned()
}

/// Puts an apostrophe before what a spreadsheet would take for a formula, a number, a date or truth.
fn as_text(cell: &str) -> String {
    let lower = cell.to_lowercase();
    let is_date = MONTHS.iter().any(|month| lower.starts_with(month))
        && lower.ends_with(|last: char| last.is_ascii_digit());
    let is_plain = cell.starts_with(char::is_alphabetic) && !matches!(&*lower, "true" | "false");
    if is_plain && !is_date { cell.to_owned() } else { format!("'{cell}") }
}

/// `solved,3,0,5120;;timeout,9,0,60000`: a row for each round would make a large party a million.
pub(super) fn pack(marks: &[Mark]) -> String {
    let one = |&Mark { result, guesses, misses, ms }: &Mark| match result {
        Verdict::Absent => String::new(),
        _ => format!("{},{guesses},{misses},{ms}", result.name()),
    };
    marks.iter().map(one).collect::<Vec<_>>().join(";")
}

/// The marks of the first `rounds` rounds.
pub(super) fn unpack(marks: &str, rounds: usize) -> Vec<Mark> {
    let one = |mark: &str| {
        let [name, guesses, misses, ms] = mark.split(',').collect::<Vec<_>>()[..] else {
            return None;
        };
        let result = name.parse().ok()?;
        let (guesses, misses, ms) = (guesses.parse().ok()?, misses.parse().ok()?, ms.parse().ok()?);
        Some(Mark { result, guesses, misses, ms })
    };
    marks
        .split(';')
        .chain(repeat(""))
        .take(rounds)
        .map(|mark| one(mark).unwrap_or_default())
        .collect()
}
