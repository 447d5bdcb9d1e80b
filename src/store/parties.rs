//! The results of parties that have ended.

use std::sync::Arc;

use super::Store;
use super::db::{Db, ToSql, params};
use super::error::{Cause, Error};
use super::export::{Export, ExportFormat, Sheet, pack};
use super::location::Location;
use crate::protocol::party::{PartyId, Results, Standing, Summary, Total};
use crate::protocol::{PAGE_SIZE, Page};

const KEPT_SECONDS: i64 = PartyId::KEPT_DAYS as i64 * 86_400;
/// The most old parties that one new one clears away.
const CLEARED_AT_ONCE: i64 = 20;
const LATEST: i64 = 20;

const SUMMARY: &str =
    "SELECT id, date(ended, 'unixepoch'), ended, room, game, host, rounds, players
                       FROM parties WHERE ended > unixepoch() - ?";

impl Store {
    /// Once this has returned, the results are on disk. It may be repeated.
    pub(crate) async fn record_party(&self, id: PartyId, all: Arc<Results>) -> Result<(), Error> {
        Ok(self.writer.run(move |db| record(db, &id.to_string(), &all)).await?)
    }

    /// A party, with a page of its standings.
    pub(crate) async fn party(
        &self,
        id: PartyId,
        number: u32,
    ) -> Result<Option<(Summary, Page<Standing>)>, Error> {
        self.read(move |db| {
            let Some(party) = summary(db, id)? else { return Ok(None) };
            let first = (i64::from(number) - 1) * PAGE_SIZE as i64;
            let rows = players(db, id, "''", first, PAGE_SIZE as i64)?;
            let rows = rows.into_iter().map(|(standing, _)| standing).collect();
            let total = party.players as usize;
            Ok(Some((party, Page { rows, number, total })))
        })
        .await
    }

    pub(crate) async fn export_party(
        &self,
        id: PartyId,
        format: ExportFormat,
    ) -> Result<Option<Export>, Error> {
        self.read(move |db| export(db, id, format)).await
    }
}

/// The results of a server's parties, from outside it. Every call blocks.
#[derive(Debug)]
pub struct Parties(Db);

impl Parties {
    /// How long results are kept.
    pub const KEPT_DAYS: u32 = PartyId::KEPT_DAYS;

    /// Opens the database, also while a server runs on it.
    ///
    /// # Errors
    /// If there is none, or it is damaged, from a newer release or another program's.
    pub fn open(location: &Location) -> Result<Parties, Error> {
        Ok(Parties(location.existing()?.open_to_read()?))
    }

    /// The 20 that ended last, the newest first.
    ///
    /// # Errors
    /// If storage fails.
    pub fn latest(&self, format: ExportFormat) -> Result<Export, Error> {
        let latest = format!("{SUMMARY} ORDER BY number DESC LIMIT ?");
        let rows = self.0.all(&latest, params![KEPT_SECONDS, LATEST])?;
        let parties = rows.into_iter().map(read_summary).collect::<Result<Vec<_>, _>>()?;
        Ok(Export::of_parties(&parties, format))
    }

    /// One party's results; `None` if none has this ID.
    ///
    /// # Errors
    /// If storage fails.
    pub fn export(&self, id: &str, format: ExportFormat) -> Result<Option<Export>, Error> {
        let Ok(id) = id.parse() else { return Ok(None) };
        Ok(export(&*self.0.snapshot()?, id, format)?)
    }
}

fn record(db: &Db, id: &str, results: &Results) -> Result<(), Cause> {
    let change = db.transaction()?;
    let old = "SELECT id FROM parties WHERE ended <= unixepoch() - ? ORDER BY ended LIMIT ?";
    for old in change.all::<String>(old, params![KEPT_SECONDS, CLEARED_AT_ONCE])? {
        change.execute("DELETE FROM party_players WHERE party = ?", params![old])?;
        change.execute("DELETE FROM parties WHERE id = ?", params![old])?;
    }
    let Results { room, game, host, secrets, players } = results;
    let add = "INSERT INTO parties (id, ended, room, game, host, rounds, players, secrets)
               VALUES (?, unixepoch(), ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING";
    let (rounds, count, secrets) = (secrets.len() as i64, players.len() as i64, secrets.join("\n"));
    let party = params![id, room, game.name(), host.as_str(), rounds, count, secrets];
    if change.execute(add, party)? == 1 {
        let values = |(place, (Standing { rank, name, total }, marks)): (i64, &(_, Vec<_>))| {
            let sums = [total.guesses, total.misses, total.ms].map(|sum| sum as i64);
            (place, *rank, name.to_string(), total.solved, sums, pack(marks))
        };
        let values: Vec<_> = (0..).zip(players).map(values).collect();
        let rows =
            values.iter().map(|(place, rank, name, solved, [guesses, misses, ms], marks)| {
                [&id as &dyn ToSql, place, rank, name, solved, guesses, misses, ms, marks]
            });
        change.insert_all("party_players", &rows.collect::<Vec<_>>())?;
    }
    change.commit()
}

fn export(db: &Db, id: PartyId, format: ExportFormat) -> Result<Option<Export>, Cause> {
    let Some(party) = summary(db, id)? else { return Ok(None) };
    let secrets = "SELECT secrets FROM parties WHERE id = ?";
    let secrets = db.one::<String>(secrets, params![id.to_string()])?;
    let secrets = secrets.lines().map(str::to_owned).collect();
    let players = players(db, id, "marks", 0, party.players.into())?;
    Ok(Some(Export::of_results(Sheet { party, secrets, players }, format)))
}

fn summary(db: &Db, id: PartyId) -> Result<Option<Summary>, Cause> {
    let row = db.maybe(&format!("{SUMMARY} AND id = ?"), params![KEPT_SECONDS, id.to_string()])?;
    row.map(read_summary).transpose()
}

fn read_summary(
    row: (String, String, i64, String, String, String, u32, u32),
) -> Result<Summary, Cause> {
    let (id, date, ended, room, game, host, rounds, players) = row;
    let ended = format!("{date} {:02}:{:02}", ended / 3600 % 24, ended / 60 % 60);
    let (id, game) = (id.parse().or(damaged("ID"))?, game.parse().or(damaged("game"))?);
    Ok(Summary { id, ended, room, game, host, rounds, players })
}

/// `extra` is a column to read beside the standing.
fn players(
    db: &Db,
    id: PartyId,
    extra: &str,
    first: i64,
    count: i64,
) -> Result<Vec<(Standing, String)>, Cause> {
    let query = format!(
        "SELECT rank, name, solved, guesses, misses, ms, {extra} FROM party_players
         WHERE party = ? AND place >= ? ORDER BY place LIMIT ?"
    );
    let read = |row: (u32, String, u32, i64, i64, i64, String)| {
        let (rank, name, solved, guesses, misses, ms, extra) = row;
        let total = Total { solved, guesses: guesses as u64, misses: misses as u64, ms: ms as u64 };
        Ok((Standing { rank, name: name.parse().or(damaged("player"))?, total }, extra))
    };
    db.all(&query, params![id.to_string(), first, count])?.into_iter().map(read).collect()
}

fn damaged<T>(what: &str) -> Result<T, Cause> {
    Err(Cause::Damaged(format!("a party's {what} cannot be read")))
}
