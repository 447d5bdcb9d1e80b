//! The rows that a party's results are stored in, read back.

use super::db::{Db, params};
use super::error::Cause;
use crate::protocol::party::{PartyId, Standing, Summary, Total};

const SUMMARY: &str = "
    SELECT number, id, date(ended, 'unixepoch'), ended, room, game, host, rounds, players
    FROM parties";

/// The most parties that one call lists.
const LISTED_AT_ONCE: i64 = 500;

pub(super) fn summary(db: &Db, id: PartyId) -> Result<Option<Summary>, Cause> {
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
pub(super) fn standings(
    db: &Db,
    id: PartyId,
    first: i64,
    count: i64,
) -> Result<Vec<Standing>, Cause> {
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
