//! A party's results as CSV and JSON, and the form in which a player's rounds are stored.

use std::fmt;
use std::iter::once;

use serde_json::{Value, json};

use crate::protocol::party::{Mark, Standing, Summary, Verdict};

const HEADER: [&str; 8] = ["rank", "name", "round", "secret", "result", "guesses", "misses", "ms"];
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// How results are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExportFormat {
    /// For a spreadsheet: a header, and a row for each player and round.
    Csv,
    /// For a program: one object, with names and words exactly as they are.
    Json,
}

/// The bytes of a file, a piece at a time, since a party's may have a million rows.
pub struct Export(Box<dyn Iterator<Item = Vec<u8>> + Send>);

impl Iterator for Export {
    type Item = Vec<u8>;

    fn next(&mut self) -> Option<Vec<u8>> {
        self.0.next()
    }
}

impl fmt::Debug for Export {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Export").finish_non_exhaustive()
    }
}

pub(super) struct Sheet {
    pub party: Summary,
    pub secrets: Vec<String>,
    /// Each with their [packed](pack) rounds.
    pub players: Vec<(Standing, String)>,
}

impl Export {
    pub(super) fn of_results(sheet: Sheet, format: ExportFormat) -> Export {
        match format {
            ExportFormat::Csv => csv_results(sheet),
            ExportFormat::Json => json_results(sheet),
        }
    }

    pub(super) fn of_parties(parties: &[Summary], format: ExportFormat) -> Export {
        let row = |Summary { id, ended, room, game, host, rounds, players }: &Summary| {
            let (id, game) = (id.to_string(), game.to_string());
            let counts = [rounds, players].map(u32::to_string);
            [id, ended.clone(), game, as_text(room), as_text(host)].into_iter().chain(counts)
        };
        let header = ["party", "ended", "game", "room", "host", "rounds", "players"];
        Export(Box::new(once(match format {
            ExportFormat::Csv => [csv([header]), csv(parties.iter().map(row))].concat(),
            ExportFormat::Json => {
                format!("{}\n", Value::from_iter(parties.iter().map(about))).into()
            }
        })))
    }
}

fn csv_results(Sheet { secrets, players, .. }: Sheet) -> Export {
    // Without this mark Excel garbles accents. Where it is not needed it only gets in the way.
    let mark = if secrets.iter().all(|secret| secret.is_ascii()) { "" } else { "\u{feff}" };
    let secrets: Vec<_> = secrets.iter().map(|secret| as_text(secret)).collect();
    let rows = move |(Standing { rank, name, .. }, marks): (Standing, String)| {
        let (rank, name) = (rank.to_string(), as_text(name.as_str()));
        csv((1_u32..).zip(&secrets).zip(unpack(&marks)).map(|((round, secret), mark)| {
            let cells = [rank.clone(), name.clone(), round.to_string(), secret.clone()];
            let numbers = [mark.guesses, mark.misses.into(), mark.ms].map(|n| n.to_string());
            cells.into_iter().chain([mark.result.name().to_owned()]).chain(numbers)
        }))
    };
    let head = [mark.as_bytes(), &csv([HEADER])].concat();
    Export(Box::new(once(head).chain(players.into_iter().map(rows))))
}

fn json_results(Sheet { party, secrets, players }: Sheet) -> Export {
    let mut head = about(&party);
    head["secrets"] = json!(secrets);
    let head = head.to_string();
    let head = format!("{},\"standings\":[", head.strip_suffix('}').unwrap_or(&head));
    let player = move |(place, (Standing { rank, name, total }, marks)): (usize, (_, String))| {
        let rounds = (1..).zip(&secrets).zip(unpack(&marks)).map(|((round, secret), mark)| {
            json!({
                "round": round, "secret": secret, "result": mark.result.name(),
                "guesses": mark.guesses, "misses": mark.misses, "ms": mark.ms,
            })
        });
        let player = json!({
            "rank": rank, "name": name.as_str(), "solved": total.solved, "guesses": total.guesses,
            "misses": total.misses, "ms": total.ms, "rounds": Value::from_iter(rounds),
        });
        format!("{}\n{player}", if place == 0 { "" } else { "," })
    };
    let pieces = once(head).chain(players.into_iter().enumerate().map(player));
    Export(Box::new(pieces.chain(once("\n]}\n".to_owned())).map(String::into_bytes)))
}

fn about(party: &Summary) -> Value {
    json!({
        "party": party.id.to_string(), "ended": party.ended, "game": party.game.name(),
        "room": party.room, "host": party.host, "rounds": party.rounds, "players": party.players,
    })
}

fn csv(rows: impl IntoIterator<Item = impl IntoIterator<Item = impl AsRef<[u8]>>>) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    // Writing to memory cannot fail.
    rows.into_iter().for_each(|row| drop(writer.write_record(row)));
    writer.into_inner().unwrap_or_default()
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

fn unpack(marks: &str) -> impl Iterator<Item = Mark> {
    let one = |mark: &str| {
        let [name, guesses, misses, ms] = mark.split(',').collect::<Vec<_>>()[..] else {
            return None;
        };
        let result = Verdict::ALL.into_iter().find(|result| result.name() == name)?;
        let (guesses, misses, ms) = (guesses.parse().ok()?, misses.parse().ok()?, ms.parse().ok()?);
        Some(Mark { result, guesses, misses, ms })
    };
    marks.split(';').map(move |mark| one(mark).unwrap_or_default())
}
