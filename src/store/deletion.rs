//! Deleting an account, and its part in games.

use super::Store;
use super::db::{Db, params};
use super::error::{Cause, Error};
use crate::protocol::AccountId;

/// The most games that one transaction takes from an account that is being deleted.
pub(super) const FORGET_AT_ONCE: usize = 2000;

impl Store {
    /// Deletes the account, all that it keeps, its name in games, and the games that no other account
    /// played. A long history goes in several transactions, with other writes in between, and
    /// the account with the last.
    pub(crate) async fn delete_account(&self, id: AccountId) -> Result<(), Error> {
        let delete_some = move |db: &mut Db| {
            let change = db.transaction_for(&[id])?;
            let done = step(&change, id)?;
            change.commit()?;
            Ok(done)
        };
        while !self.writer.run(delete_some).await? {}
        Ok(())
    }
}

/// One transaction's share of deleting an account. True if it is gone.
pub(super) fn step(db: &Db, account: AccountId) -> Result<bool, Cause> {
    let done = forget_some(db, account)?;
    if done {
        db.execute("DELETE FROM accounts WHERE id = ?", params![account])?;
    }
    Ok(done)
}

/// Takes an account out of its oldest games, and deletes those that are then no one's. True if
/// it has no more.
fn forget_some(db: &Db, account: AccountId) -> Result<bool, Cause> {
    let first = "SELECT min(number) FROM history WHERE account = ?";
    let Some(first) = db.one::<Option<i64>>(first, params![account])? else { return Ok(true) };
    let oldest = params![account, first + FORGET_AT_ONCE as i64];
    let unseat = "UPDATE games
        SET setter_account = nullif(setter_account, ?1), guesser_account = nullif(guesser_account, ?1)
        WHERE id IN (SELECT game_id FROM history WHERE account = ?1 AND number < ?2)";
    let delete = "DELETE FROM games WHERE setter_account IS NULL AND guesser_account IS NULL
        AND id IN (SELECT game_id FROM history WHERE account = ? AND number < ?)";
    db.execute(unseat, oldest)?;
    db.execute(delete, oldest)?;
    Ok(db.execute("DELETE FROM history WHERE account = ? AND number < ?", oldest)? < FORGET_AT_ONCE)
}
