//! The results of a party or a quiz, as CSV and JSON.

use std::iter::once;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::protocol::party::{Mark, Standing, Summary, Total};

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
pub type Parts = Box<dyn Iterator<Item = String> + Send>;

/// How much a file tells of each player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Totals,
    Rounds,
    /// The rounds, with the guesses as they were made.
    Guesses,
}

/// Writes the parts of one file of results.
#[derive(Clone)]
pub struct Writer {
    format: ExportFormat,
    pub detail: Detail,
    /// As the format writes them.
    secrets: Arc<[String]>,
}

impl Writer {
    pub fn new<'a>(
        format: ExportFormat,
        detail: Detail,
        secrets: impl Iterator<Item = &'a str>,
    ) -> Writer {
        Writer { format, detail, secrets: secrets.map(|secret| format.text(secret)).collect() }
    }

    pub fn rounds(&self) -> usize {
        self.secrets.len()
    }

    /// What comes before the players. `about` is the JSON object that the file begins as.
    pub fn head(&self, about: Value, are_names_ascii: bool) -> Parts {
        if self.format == ExportFormat::Csv {
            let is_ascii = are_names_ascii && self.secrets.iter().all(|secret| secret.is_ascii());
            // Without this mark Excel garbles accents. Where it is not needed it only gets in the way.
            let mark = if is_ascii { "" } else { "\u{feff}" };
            let header = match self.detail {
                Detail::Totals => "rank,name,played,solved,guesses,misses,ms",
                Detail::Rounds => "rank,name,round,secret,result,guesses,misses,ms",
                Detail::Guesses => "rank,name,round,secret,result,guesses,misses,ms,guessed",
            };
            return Box::new(once(format!("{mark}{header}\n")));
        }
        let (start, secrets) =
            (format!("{},\"secrets\":[", left_open(about)), self.secrets.clone());
        let secrets = (0..secrets.len()).map(move |at| format!("{}{}", comma(at), secrets[at]));
        Box::new(once(start).chain(secrets).chain(once("],\"standings\":[".to_owned())))
    }

    /// What comes before a player's rounds. `place` counts the players from 0.
    pub fn open_player(&self, place: usize, standing: &Standing, played: usize) -> String {
        let Standing { rank, name, total: Total { solved, guesses, misses, ms } } = standing;
        match (self.format, self.detail) {
            (ExportFormat::Csv, Detail::Totals) => {
                let name = self.format.text(name.as_str());
                format!("{rank},{name},{played},{solved},{guesses},{misses},{ms}\n")
            }
            (ExportFormat::Csv, _) => String::new(),
            (ExportFormat::Json, detail) => {
                let player = json!({
                    "rank": rank, "name": name.as_str(), "played": played, "solved": solved,
                    "guesses": guesses, "misses": misses, "ms": ms,
                });
                let rounds = if detail == Detail::Totals { "" } else { ",\"rounds\":[" };
                format!("{}\n{}{rounds}", comma(place), left_open(player))
            }
        }
    }

    /// A player's rounds from the one at `first` on, each with its guesses as they are stored.
    pub fn player_rounds(
        &self,
        standing: &Standing,
        first: usize,
        rounds: Vec<(Mark, String)>,
    ) -> Parts {
        if self.detail == Detail::Totals {
            return Box::new(std::iter::empty());
        }
        let Writer { format, detail, secrets } = self.clone();
        let player = format!("{},{}", standing.rank, format.text(standing.name.as_str()));
        Box::new((first..).zip(rounds).map(move |(at, (mark, guessed))| {
            let Mark { result, guesses, misses, ms } = mark;
            let (round, secret, result) = (at + 1, &secrets[at], result.name());
            let guessed = Vec::from_iter(guessed.split_terminator('\t'));
            if format == ExportFormat::Csv {
                let last = match detail {
                    Detail::Guesses if guessed.is_empty() => ",".to_owned(),
                    Detail::Guesses => format!(",{}", format.text(&guessed.join(" | "))),
                    _ => String::new(),
                };
                return format!(
                    "{player},{round},{secret},{result},{guesses},{misses},{ms}{last}\n"
                );
            }
            let mut round = json!({
                "round": round, "result": result, "guesses": guesses, "misses": misses, "ms": ms,
            });
            if detail == Detail::Guesses {
                round["guessed"] = json!(guessed);
            }
            format!("{}{},\"secret\":{secret}}}", comma(at), left_open(round))
        }))
    }

    pub fn close_player(&self) -> String {
        match (self.format, self.detail) {
            (ExportFormat::Csv, _) => String::new(),
            (ExportFormat::Json, Detail::Totals) => "}".to_owned(),
            (ExportFormat::Json, _) => "]}".to_owned(),
        }
    }

    /// What comes after the players.
    pub fn end(&self) -> String {
        match self.format {
            ExportFormat::Csv => String::new(),
            ExportFormat::Json => "\n]}\n".to_owned(),
        }
    }
}

impl ExportFormat {
    /// A name or a word, as a cell or a string. A cell stays text in a spreadsheet.
    pub fn text(self, text: &str) -> String {
        match self {
            ExportFormat::Csv => csv_cell(&as_text(text)),
            ExportFormat::Json => json!(text).to_string(),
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

pub fn about(party: &Summary) -> Value {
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
