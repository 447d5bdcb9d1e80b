//! The finished rounds of signed-in players.

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::accounts::{self, AccountId};
use super::error::{Cause, Error};
use super::{Store, ratings};
use crate::game::{Accents, Game, Refusal, Round, Rules, Turn, View};

/// The number of games on a page.
const PAGE: i64 = 20;

/// Of a longer round, only this many guesses are kept for replay.
pub(super) const MAX_KEPT_GUESSES: usize = 10_000;

/// The most games that one transaction takes from an account that is being deleted.
pub(super) const FORGET_AT_ONCE: usize = 2000;

/// Stands for a player whose account is gone. It is not a valid name, so no one can take it.
const DELETED: &str = "(deleted)";

/// Whoever sat in a seat.
#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub name: String,
    pub account: Option<AccountId>,
}

/// A finished round.
#[derive(Clone)]
pub(crate) struct Played {
    pub rules: Rules,
    pub setter: Player,
    pub guesser: Player,
    pub secret: String,
    /// `solved`, `lost`, `abandoned` or `timeout`.
    pub result: &'static str,
    pub view: View,
}

/// A stored round, as it is listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameRow {
    pub id: i64,
    pub game: Game,
    pub result: String,
    pub guesses: u32,
    pub setter: String,
    pub guesser: String,
    pub rated: bool,
}

pub(super) const ONE_PAGE: &str = "
    SELECT game_id FROM history
    WHERE account = ?1 AND number <= (SELECT max(number) FROM history WHERE account = ?1) - ?2
    ORDER BY number DESC LIMIT ?3";

pub(super) const ONE_GAME: &str = "
    SELECT game, result, guess_count, rated,
        coalesce((SELECT name FROM accounts WHERE id = setter_account), setter_guest, ?2),
        coalesce((SELECT name FROM accounts WHERE id = guesser_account), guesser_guest, ?2)
    FROM games WHERE id = ?1";

impl Store {
    /// Stores an unrated round, without waiting. A failure is logged.
    pub(crate) fn record(&self, round: Played) {
        if round.setter.account.or(round.guesser.account).is_some() {
            self.writer.write_behind(move |db| insert(db, &round, false));
        }
    }

    /// A page, from 1, of an account's rounds, newest first; `None` if there is no such account.
    pub(crate) async fn games(&self, name: &str, page: u32) -> Result<Option<Vec<GameRow>>, Error> {
        let (name, skipped) = (name.to_owned(), i64::from(page.saturating_sub(1)) * PAGE);
        self.read(move |db| {
            let Some(account) = accounts::find(db, &name)? else { return Ok(None) };
            let mut page = db.prepare_cached(ONE_PAGE)?;
            let ids = page.query_map((account.id, skipped, PAGE), |row| row.get(0))?;
            ids.map(|id| game_row(db, id?)).collect::<Result<_, _>>().map(Some)
        })
        .await
    }

    /// A stored round, played again up to [`MAX_KEPT_GUESSES`].
    pub(crate) async fn replay(&self, id: i64) -> Result<Option<(GameRow, Round)>, Error> {
        let stored = self.read(move |db| {
            let Some(listed) = game_row(db, id).optional()? else { return Ok(None) };
            let moves = "SELECT length, max_guesses, lenient, strict_accents, secret, guesses
                FROM games WHERE id = ?";
            let round = db.query_one(moves, [id], |row| play_again(listed.game, row))?;
            Ok(Some((listed, round)))
        });
        let Some((listed, round)) = stored.await? else { return Ok(None) };
        let round = round.map_err(|_| Cause::Damaged(format!("game {id} breaks the rules")))?;
        Ok(Some((listed, round)))
    }
}

/// Adds a round as part of the open transaction, unless none of its accounts is left.
pub(super) fn insert(db: &Connection, round: &Played, rated: bool) -> rusqlite::Result<()> {
    let living = |player: &Player| match player.account {
        Some(id) => accounts::exists(db, id).map(|exists| exists.then_some(id)),
        None => Ok(None),
    };
    let (setter, guesser) = (living(&round.setter)?, living(&round.guesser)?);
    if setter.or(guesser).is_none() {
        return Ok(());
    }
    let rules = round.rules;
    let guesses: Vec<_> = round.view.turns().take(MAX_KEPT_GUESSES).map(Turn::guess).collect();
    let mut insert = db.prepare_cached(
        "INSERT INTO games (game, result, rated, setter_account, setter_guest, guesser_account,
            guesser_guest, length, max_guesses, lenient, strict_accents, secret, guess_count,
            guesses)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    let id = insert.insert(params![
        rules.game.name(),
        round.result,
        rated,
        setter,
        round.setter.account.is_none().then_some(&round.setter.name),
        guesser,
        round.guesser.account.is_none().then_some(&round.guesser.name),
        rules.length,
        rules.guesses,
        rules.lenient,
        rules.accents == Accents::Strict,
        round.secret,
        round.view.guesses(),
        guesses.join("\n"),
    ])?;

    let mut append = db.prepare_cached(
        "INSERT INTO history (account, number, game_id)
        VALUES (?1, coalesce((SELECT max(number) FROM history WHERE account = ?1), 0) + 1, ?2)",
    )?;
    // One account can sit in both seats, from two connections. That is one game of theirs.
    for account in guesser.into_iter().chain(setter.filter(|_| setter != guesser)) {
        append.execute((account, id))?;
        let solved = Some(account) == guesser && round.result == "solved";
        ratings::count_round(db, account, rules.game, solved)?;
    }
    Ok(())
}

/// Takes an account out of its oldest games, and deletes those that are then no one's. True if
/// it has no more.
pub(super) fn forget_some(db: &Connection, account: AccountId) -> rusqlite::Result<bool> {
    let oldest = "SELECT number, game_id FROM history WHERE account = ? ORDER BY number";
    let oldest: Vec<(i64, i64)> = db
        .prepare(oldest)?
        .query_map([account], |row| row.try_into())?
        .take(FORGET_AT_ONCE)
        .collect::<Result<_, _>>()?;
    let mut unlist = db.prepare("DELETE FROM history WHERE account = ? AND number = ?")?;
    let mut unseat = db.prepare(
        "UPDATE games SET setter_account = nullif(setter_account, ?1),
            guesser_account = nullif(guesser_account, ?1)
        WHERE id = ?2",
    )?;
    let mut delete = db.prepare(
        "DELETE FROM games WHERE id = ? AND setter_account IS NULL AND guesser_account IS NULL",
    )?;
    for &(number, id) in &oldest {
        unlist.execute((account, number))?;
        unseat.execute((account, id))?;
        delete.execute([id])?;
    }
    Ok(oldest.len() < FORGET_AT_ONCE)
}

fn game_row(db: &Connection, id: i64) -> rusqlite::Result<GameRow> {
    db.prepare_cached(ONE_GAME)?.query_one((id, DELETED), |row| {
        let game = row.get_ref(0)?.as_str()?.parse();
        Ok(GameRow {
            id,
            game: game.map_err(rusqlite::types::FromSqlError::other)?,
            result: row.get(1)?,
            guesses: row.get(2)?,
            rated: row.get(3)?,
            setter: row.get(4)?,
            guesser: row.get(5)?,
        })
    })
}

fn play_again(game: Game, row: &Row<'_>) -> rusqlite::Result<Result<Round, Refusal>> {
    let (length, guesses, lenient, strict, secret, moves): (_, _, _, bool, String, String) =
        row.try_into()?;
    let accents = if strict { Accents::Strict } else { Accents::Ignored };
    let rules = Rules { game, length, guesses, lenient, accents };
    Ok(Round::new(rules, &secret).and_then(|mut round| {
        moves.lines().try_for_each(|guess| round.guess(guess).map(drop))?;
        Ok(round)
    }))
}
