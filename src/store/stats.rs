//! An account's counts in each game. They are kept up as rounds end, so no query counts games.

use rusqlite::{Connection, OptionalExtension};

use super::Store;
use super::accounts;
use super::error::Error;
use super::glicko::{self, Rating};
use crate::game::Game;
use crate::protocol::{AccountId, StatsRow};

pub(super) const STANDING: &str =
    "SELECT played, solved, duels, rating FROM ratings WHERE account = ? AND game = ?";

pub(super) const SPREAD: &str =
    "SELECT tries, rounds, guesses FROM spreads WHERE account = ? AND game = ? ORDER BY tries";

/// What it took to solve a round.
#[derive(Clone, Copy)]
pub(super) struct Solve {
    pub tries: u32,
    pub guesses: u32,
}

impl Store {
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
    solve: Option<Solve>,
) -> rusqlite::Result<()> {
    let count = "INSERT INTO ratings (account, game, played, solved) VALUES (?1, ?2, 1, ?3)
        ON CONFLICT DO UPDATE SET played = played + 1, solved = solved + ?3";
    db.prepare_cached(count)?.execute((account, game.name(), solve.is_some()))?;

    let Some(Solve { tries, guesses }) = solve else { return Ok(()) };
    let spread = "INSERT INTO spreads VALUES (?1, ?2, ?3, 1, ?4)
        ON CONFLICT DO UPDATE SET rounds = rounds + 1, guesses = guesses + ?4";
    let values = (account, game.name(), tries.min(StatsRow::MOST_TRIES), guesses);
    db.prepare_cached(spread)?.execute(values).map(drop)
}

fn standing(db: &Connection, account: AccountId, game: Game) -> rusqlite::Result<StatsRow> {
    let whose = (account, game.name());
    let row = db.prepare_cached(STANDING)?.query_one(whose, |row| row.try_into()).optional()?;
    let (played, solved, duels, rating): (_, _, _, Option<f64>) = row.unwrap_or_default();
    let rating = glicko::shown(rating.unwrap_or(Rating::new().rating));

    let (mut spread, mut all_rounds, mut all_guesses) = (Vec::new(), 0.0, 0.0);
    for bucket in db.prepare_cached(SPREAD)?.query_map(whose, |row| row.try_into())? {
        let (tries, rounds, guesses): (u32, u32, f64) = bucket?;
        spread.push((tries, rounds));
        all_rounds += f64::from(rounds);
        all_guesses += guesses;
    }
    let mean = (!spread.is_empty()).then(|| all_guesses / all_rounds);
    Ok(StatsRow { game, played, solved, duels, rating, mean, spread })
}
