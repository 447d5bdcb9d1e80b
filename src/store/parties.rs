//! Storing the results of parties.

use super::db::{Db, ToSql, params};
use super::error::Cause;
use super::export::pack;
use crate::protocol::party::{PartyId, Results, Standing};
/// Writes a party's results so far, in place of any earlier ones, as part of a transaction.
pub(super) fn write(db: &Db, id: PartyId, results: &Results) -> Result<(), Cause> {
    let (id, Results { room, game, host, secrets, players }) = (id.to_string(), results);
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
    let rows = values.iter().map(|(place, rank, name, solved, [guesses, misses, ms], marks)| {
        [&id as &dyn ToSql, place, rank, name, solved, guesses, misses, ms, marks]
    });
    db.insert_all("party_players", &rows.collect::<Vec<_>>())
}
