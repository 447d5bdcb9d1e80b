//! Rated duels, and the ranking that follows from them.

use rusqlite::{Connection, OptionalExtension, Row};

use super::Store;
use super::error::{Cause, Error};
use super::games;
use super::glicko::{self, Outcome, Rating, shown};
use crate::game::Game;
use crate::protocol::{AccountId, Played, Rated, TopRow, Unrated};

/// The number of players in a ranking.
const TOP: usize = 20;

const DAY_SECONDS: i64 = 24 * 60 * 60;

pub(super) const BEST: &str = "
    SELECT rating, deviation, volatility, unixepoch() - last_duel, name, duels
    FROM ratings JOIN accounts ON id = account
    WHERE game = ? AND duels > 0 ORDER BY rating - 2 * deviation DESC, account";

pub(super) const MEETINGS: &str =
    "SELECT count(*) FROM recent_duels WHERE low = min(?1, ?2) AND high = max(?1, ?2)";

pub(super) const FORGET_MEETINGS: &str = "DELETE FROM recent_duels WHERE ended <= unixepoch() - ?";

impl Store {
    /// Writes a duel's rounds and both new ratings in one transaction. `winner` is an index into
    /// `players`, or `None` for a draw. Once polled, it is written even if it is then dropped.
    ///
    /// Gives `None` if these two have reached their daily limit: the rounds are then unrated.
    pub(crate) async fn record_duel(
        &self,
        game: Game,
        rounds: Vec<Played>,
        players: [AccountId; 2],
        winner: Option<usize>,
    ) -> Result<Option<[Rated; 2]>, Error> {
        if players[0] == players[1] {
            return Err(Cause::OwnOpponent.into());
        }
        let record = self.writer.run(move |db| {
            let change = db.transaction()?;
            let counts = count_meeting(&change, players)?;
            rounds.iter().try_for_each(|round| games::insert(&change, round, counts))?;
            let rated = counts.then(|| rate(&change, game, players, winner)).transpose()?;
            change.commit()?;
            Ok(rated)
        });
        Ok(record.await?)
    }

    /// The 20 whose rating, less twice its deviation as it is today, is highest.
    pub(crate) async fn top(&self, game: Game) -> Result<Vec<TopRow>, Error> {
        self.read(move |db| {
            let mut by_stored_floor = db.prepare_cached(BEST)?;
            let mut rows = by_stored_floor.query([game.name()])?;
            let mut best: Vec<(f64, TopRow)> = Vec::new();
            while let Some(row) = rows.next()? {
                let (stored, today) = ratings(row)?;
                // Idle time only lowers a floor, so no one from here on can get in.
                if best.get(TOP - 1).is_some_and(|(last, _)| glicko::floor(&stored) <= *last) {
                    break;
                }
                let (name, duels, floor) = (row.get(4)?, row.get(5)?, glicko::floor(&today));
                let (rating, provisional) = (shown(today.rating), glicko::is_provisional(&today));
                let rank = best.partition_point(|(other, _)| *other >= floor);
                best.insert(rank, (floor, TopRow { name, rating, duels, provisional }));
                best.truncate(TOP);
            }
            Ok(best.into_iter().map(|(_, row)| row).collect())
        })
        .await
    }
}

/// Notes a duel between these two; false if they have had all their duels for a day.
fn count_meeting(db: &Connection, players: [AccountId; 2]) -> rusqlite::Result<bool> {
    db.prepare_cached(FORGET_MEETINGS)?.execute([DAY_SECONDS])?;
    let so_far: u32 = db.prepare_cached(MEETINGS)?.query_one(players, |row| row.get(0))?;
    if so_far >= Unrated::DUELS_A_DAY {
        return Ok(false);
    }
    let note = "INSERT INTO recent_duels VALUES (min(?1, ?2), max(?1, ?2), unixepoch())";
    db.prepare_cached(note)?.execute(players).map(|_| true)
}

fn rate(
    db: &Connection,
    game: Game,
    players: [AccountId; 2],
    winner: Option<usize>,
) -> rusqlite::Result<[Rated; 2]> {
    let before = [load(db, players[0], game)?, load(db, players[1], game)?];
    let rate = |seat: usize| -> rusqlite::Result<Rated> {
        let outcome = match winner {
            Some(winner) if winner == seat => Outcome::WIN,
            Some(_) => Outcome::LOSS,
            None => Outcome::DRAW,
        };
        let after = glicko::updated(&before[seat], &[(before[1 - seat], outcome)]);
        save(db, players[seat], game, &after)?;
        let rating = shown(after.rating);
        Ok(Rated { rating, change: rating - shown(before[seat].rating) })
    };
    Ok([rate(0)?, rate(1)?])
}

/// A rating as it was stored, and as it is after the idle seconds in the row's fourth column.
fn ratings(row: &Row<'_>) -> rusqlite::Result<(Rating, Rating)> {
    let stored = Rating { rating: row.get(0)?, deviation: row.get(1)?, volatility: row.get(2)? };
    let idle_days = row.get::<_, Option<i64>>(3)?.unwrap_or(0) / DAY_SECONDS;
    // A clock that was set back gives a negative time.
    Ok((stored, glicko::aged(stored, idle_days.try_into().unwrap_or(0))))
}

/// The rating as it is today.
fn load(db: &Connection, account: AccountId, game: Game) -> rusqlite::Result<Rating> {
    let load = "SELECT rating, deviation, volatility, unixepoch() - last_duel FROM ratings
        WHERE account = ? AND game = ? AND duels > 0";
    let found = db.prepare_cached(load)?.query_one((account, game.name()), ratings).optional()?;
    Ok(found.map(|(_, today)| today).unwrap_or_default())
}

/// Writes nothing for an account that was deleted during the duel.
fn save(db: &Connection, id: AccountId, game: Game, new: &Rating) -> rusqlite::Result<()> {
    let save = "
        INSERT INTO ratings (account, game, duels, rating, deviation, volatility, last_duel)
        SELECT id, ?2, 1, ?3, ?4, ?5, unixepoch() FROM accounts WHERE id = ?1
        ON CONFLICT DO UPDATE SET duels = duels + 1, rating = ?3, deviation = ?4, volatility = ?5,
            last_duel = unixepoch()";
    let values = (id, game.name(), new.rating, new.deviation, new.volatility);
    db.prepare_cached(save)?.execute(values).map(drop)
}
