//! Storing the results of parties.

use std::sync::Arc;

use super::Store;
use super::db::{Db, ToSql, params};
use super::error::{Cause, Error};
use super::export::pack;
use crate::protocol::party::{PartyId, Results, Standing};

impl Store {
    /// Once this has returned, the results are on disk. It may be repeated.
    pub(crate) async fn record_party(&self, id: PartyId, all: Arc<Results>) -> Result<(), Error> {
        Ok(self.writer.run(move |db| record(db, &id.to_string(), &all)).await?)
    }
}

fn record(db: &Db, id: &str, results: &Results) -> Result<(), Cause> {
    let change = db.transaction()?;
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
