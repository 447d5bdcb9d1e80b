//! An account's standing in each game: its counts, and its Glicko-2 rating.

use rusqlite::{Connection, OptionalExtension};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::Store;
use super::accounts::{self, AccountId};
use super::error::{Cause, Error};
use super::games::{self, Played};
use crate::game::Game;

/// How fast a player's volatility may change.
const TAU: f64 = 0.5;

/// What a duel did to a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rated {
    pub rating: i32,
    pub change: i32,
}

/// One of the best players of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TopRow {
    pub name: String,
    pub rating: i32,
    pub duels: u32,
}

/// An account's standing in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StatsRow {
    pub game: Game,
    /// Rounds in either seat.
    pub played: u32,
    /// Rounds solved as the guesser.
    pub solved: u32,
    pub duels: u32,
    pub rating: i32,
}

pub(super) const BEST: &str = "
    SELECT name, rating, duels FROM ratings JOIN accounts ON id = account
    WHERE game = ? AND duels > 0 ORDER BY rating DESC, account LIMIT 20";

pub(super) const STANDING: &str =
    "SELECT played, solved, duels, rating FROM ratings WHERE account = ? AND game = ?";

impl Store {
    /// Writes a duel's rounds and both new ratings in one transaction. `winner` is an index into
    /// `players`, or `None` for a draw. Once polled, it is written even if it is then dropped.
    pub(crate) async fn record_duel(
        &self,
        game: Game,
        rounds: Vec<Played>,
        players: [AccountId; 2],
        winner: Option<usize>,
    ) -> Result<[Rated; 2], Error> {
        if players[0] == players[1] {
            return Err(Cause::OwnOpponent.into());
        }
        let record = self.writer.run(move |db| {
            let change = db.transaction()?;
            rounds.iter().try_for_each(|round| games::insert(&change, round, true))?;
            let before = [load(&change, players[0], game)?, load(&change, players[1], game)?];
            let rate = |seat: usize| -> rusqlite::Result<Rated> {
                let outcome = match winner {
                    Some(winner) if winner == seat => Outcomes::WIN,
                    Some(_) => Outcomes::LOSS,
                    None => Outcomes::DRAW,
                };
                let after = updated(&before[seat], &[(before[1 - seat], outcome)]);
                save(&change, players[seat], game, &after)?;
                let rating = shown(after.rating);
                Ok(Rated { rating, change: rating - shown(before[seat].rating) })
            };
            let rated = [rate(0)?, rate(1)?];
            change.commit()?;
            Ok(rated)
        });
        Ok(record.await?)
    }

    /// The best 20 of those who have played a duel of the game.
    pub(crate) async fn top(&self, game: Game) -> Result<Vec<TopRow>, Error> {
        self.read(move |db| {
            let mut best = db.prepare_cached(BEST)?;
            best.query_map([game.name()], |row| {
                Ok(TopRow { name: row.get(0)?, rating: shown(row.get(1)?), duels: row.get(2)? })
            })?
            .collect()
        })
        .await
    }

    /// The name as registered, and a row for each game; `None` if there is no such account.
    pub(crate) async fn stats(&self, name: &str) -> Result<Option<(String, Vec<StatsRow>)>, Error> {
        let name = name.to_owned();
        self.read(move |db| {
            let Some(account) = accounts::find(db, &name)? else { return Ok(None) };
            let rows = Game::ALL.iter().map(|&game| standing(db, account.id, game));
            Ok(Some((account.name, rows.collect::<Result<_, _>>()?)))
        })
        .await
    }
}

/// Counts a round as part of the open transaction.
pub(super) fn count_round(
    db: &Connection,
    account: AccountId,
    game: Game,
    solved: bool,
) -> rusqlite::Result<()> {
    let count = "INSERT INTO ratings (account, game, played, solved) VALUES (?1, ?2, 1, ?3)
        ON CONFLICT DO UPDATE SET played = played + 1, solved = solved + ?3";
    db.prepare_cached(count)?.execute((account, game.name(), solved)).map(drop)
}

/// A rating after one rating period. The store makes each duel a period of its own.
fn updated(player: &Glicko2Rating, results: &[(Glicko2Rating, Outcomes)]) -> Glicko2Rating {
    glicko2_rating_period(player, results, &Glicko2Config { tau: TAU, ..Glicko2Config::new() })
}

fn shown(rating: f64) -> i32 {
    rating.round() as i32
}

fn standing(db: &Connection, account: AccountId, game: Game) -> rusqlite::Result<StatsRow> {
    let mut standing = db.prepare_cached(STANDING)?;
    let row = standing.query_one((account, game.name()), |row| row.try_into()).optional()?;
    let (played, solved, duels, rating): (_, _, _, Option<f64>) = row.unwrap_or_default();
    let rating = shown(rating.unwrap_or(Glicko2Rating::new().rating));
    Ok(StatsRow { game, played, solved, duels, rating })
}

fn load(db: &Connection, account: AccountId, game: Game) -> rusqlite::Result<Glicko2Rating> {
    let load = "SELECT rating, deviation, volatility FROM ratings
        WHERE account = ? AND game = ? AND duels > 0";
    let rating = db.prepare_cached(load)?.query_one((account, game.name()), |row| {
        Ok(Glicko2Rating { rating: row.get(0)?, deviation: row.get(1)?, volatility: row.get(2)? })
    });
    Ok(rating.optional()?.unwrap_or_default())
}

/// Writes nothing for an account that was deleted during the duel.
fn save(db: &Connection, id: AccountId, game: Game, new: &Glicko2Rating) -> rusqlite::Result<()> {
    let save = "INSERT INTO ratings (account, game, duels, rating, deviation, volatility)
        SELECT id, ?2, 1, ?3, ?4, ?5 FROM accounts WHERE id = ?1
        ON CONFLICT DO UPDATE SET duels = duels + 1, rating = ?3, deviation = ?4, volatility = ?5";
    let values = (id, game.name(), new.rating, new.deviation, new.volatility);
    db.prepare_cached(save)?.execute(values).map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_glickmans_worked_example() {
        let player = |rating, deviation| Glicko2Rating { rating, deviation, ..Default::default() };
        let results = [
            (player(1400.0, 30.0), Outcomes::WIN),
            (player(1550.0, 100.0), Outcomes::LOSS),
            (player(1700.0, 300.0), Outcomes::LOSS),
        ];
        let after = updated(&player(1500.0, 200.0), &results);
        assert!((after.rating - 1464.06).abs() < 0.05, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.05, "{after:?}");
    }
}
