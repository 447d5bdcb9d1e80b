//! The results of parties: storing them, and reading them back.

pub mod download;

use std::iter::repeat;

use crate::protocol::party::{Mark, Results, ResultsId, Standing, Summary, Total, Verdict};
use crate::protocol::{PAGE_SIZE, Page};
use crate::store::{Cause, Db, Error, Store, ToSql, params};

const SUMMARY: &str = "
    SELECT number, id, date(ended, 'unixepoch'), ended, room, game, host, rounds, players
    FROM parties";

/// The most parties that one call lists.
const LISTED_AT_ONCE: i64 = 500;

impl Store {
    /// A party, with a page of its standings.
    pub(crate) async fn party(
        &self,
        id: ResultsId,
        number: u32,
    ) -> Result<Option<(Summary, Page<Standing>)>, Error> {
        self.read(move |db| {
            let Some(party) = find(db, id)? else { return Ok(None) };
            let first = (i64::from(number) - 1) * PAGE_SIZE as i64;
            let rows = standings(db, party.id, first, PAGE_SIZE as i64)?;
            let total = party.players as usize;
            Ok(Some((party, Page { rows, number, total })))
        })
        .await
    }
}

/// Writes a party's results so far, in place of any earlier ones, as part of a transaction.
pub(super) fn write(db: &Db, id: ResultsId, results: &Results) -> Result<(), Cause> {
    let (id, Results { room, game, host, secrets, players, guessed }) = (id.to_string(), results);
    let write = "INSERT INTO parties (id, ended, room, game, host, rounds, players, secrets)
        VALUES (?1, unixepoch(), ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (id) DO UPDATE
        SET ended = unixepoch(), host = ?4, rounds = ?5, players = ?6, secrets = ?7";
    let (rounds, count, secrets) = (secrets.len() as i64, players.len() as i64, secrets.join("\n"));
    db.execute(write, params![id, room, game.name(), host.as_str(), rounds, count, secrets])?;
    db.execute("DELETE FROM party_players WHERE party = ?", params![id])?;

    let values = |(place, (Standing { rank, name, total }, marks)): (i64, &(_, Vec<_>))| {
        let sums = [total.guesses, total.misses, total.ms].map(|sum| sum as i64);
        (place, *rank, name.to_string(), total.solved, sums, pack(marks))
    };
    let values: Vec<_> = (0..).zip(players).map(values).collect();
    let rows = values.iter().zip(guessed).map(
        |((place, rank, name, solved, [guesses, misses, ms], marks), guessed)| {
            [&id as &dyn ToSql, place, rank, name, solved, guesses, misses, ms, marks, guessed]
        },
    );
    db.insert_all("party_players", &rows.collect::<Vec<_>>())
}

/// The party that has this ID, or whose host has it as their key.
fn find(db: &Db, id: ResultsId) -> Result<Option<Summary>, Cause> {
    match summary(db, id)? {
        None => summary(db, ResultsId::of_key(id)),
        found => Ok(found),
    }
}

fn summary(db: &Db, id: ResultsId) -> Result<Option<Summary>, Cause> {
    let row = db.maybe(&format!("{SUMMARY} WHERE id = ?"), params![id.to_string()])?;
    Ok(row.map(read_summary).transpose()?.map(|(_, party)| party))
}

/// Some of the parties whose number is below `before`, the newest first, with their numbers.
pub(super) fn summaries(db: &Db, before: i64) -> Result<Vec<(i64, Summary)>, Cause> {
    let page = format!("{SUMMARY} WHERE number < ? ORDER BY number DESC LIMIT ?");
    db.all(&page, params![before, LISTED_AT_ONCE])?.into_iter().map(read_summary).collect()
}

fn read_summary(
    row: (i64, String, String, i64, String, String, String, u32, u32),
) -> Result<(i64, Summary), Cause> {
    let (number, id, date, ended, room, game, host, rounds, players) = row;
    let ended = format!("{date} {:02}:{:02}", ended / 3600 % 24, ended / 60 % 60);
    let (id, game) = (id.parse().or(damaged("ID"))?, game.parse().or(damaged("game"))?);
    Ok((number, Summary { id, ended, room, game, host, rounds, players }))
}

/// Up to `count` standings, from the place `first` on. The best has place 0.
fn standings(db: &Db, id: ResultsId, first: i64, count: i64) -> Result<Vec<Standing>, Cause> {
    let query = "SELECT rank, name, solved, guesses, misses, ms FROM party_players
        WHERE party = ? AND place >= ? ORDER BY place LIMIT ?";
    let read = |(rank, name, solved, guesses, misses, ms): (u32, String, u32, i64, i64, i64)| {
        let total = Total { solved, guesses: guesses as u64, misses: misses as u64, ms: ms as u64 };
        Ok(Standing { rank, name: name.parse().or(damaged("player"))?, total })
    };
    db.all(query, params![id.to_string(), first, count])?.into_iter().map(read).collect()
}

fn damaged<T>(what: &str) -> Result<T, Cause> {
    Err(Cause::Damaged(format!("a party's {what} cannot be read")))
}

/// `solved,3,0,5120;;timeout,9,0,60000`: a row for each round would make a large party a million.
fn pack(marks: &[Mark]) -> String {
    let one = |&Mark { result, guesses, misses, ms }: &Mark| match result {
        Verdict::Absent => String::new(),
        _ => format!("{},{guesses},{misses},{ms}", result.name()),
    };
    marks.iter().map(one).collect::<Vec<_>>().join(";")
}

/// The marks of the first `rounds` rounds.
fn unpack(marks: &str, rounds: usize) -> Vec<Mark> {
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
