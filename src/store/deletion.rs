//! Deleting an account, and its part in games.

use rusqlite::Connection;

use super::Store;
use super::error::Error;
use crate::protocol::AccountId;

/// The most games that one transaction takes from an account that is being deleted.
pub(super) const FORGET_AT_ONCE: usize = 2000;

impl Store {
    /// Deletes the account, all that it keeps, its name in games, and the games that no other account
    /// played. A long history goes in several transactions, with other writes in between, and
    /// the account with the last.
    pub(crate) async fn delete_account(&self, id: AccountId) -> Result<(), Error> {
        let step = move |db: &mut Connection| {
            let change = db.transaction()?;
            let done = forget_some(&change, id)?;
            if done {
                change.execute("DELETE FROM accounts WHERE id = ?", [id])?;
            }
            change.commit()?;
            Ok(done)
        };
        while !self.writer.run(step).await? {}
        Ok(())
    }
}

/// Takes an account out of its oldest games, and deletes those that are then no one's. True if
/// it has no more.
fn forget_some(db: &Connection, account: AccountId) -> rusqlite::Result<bool> {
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
