//! How high each account has climbed the ladder.

use super::Store;
use super::db::{Db, params};
use super::error::{Cause, Error};
use crate::protocol::AccountId;

impl Store {
    /// The highest rung that it has solved, or 0.
    pub(crate) async fn rung(&self, account: AccountId) -> Result<u32, Error> {
        self.read(move |db| highest(db, account)).await
    }

    /// No one waits for this.
    pub(crate) fn climb(&self, account: AccountId, rung: u32) {
        let climb = "INSERT INTO rungs SELECT id, ?2 FROM accounts WHERE id = ?1
            ON CONFLICT (account) DO UPDATE SET rung = ?2 WHERE rungs.rung < ?2";
        self.writer.write_behind(vec![account], move |db| {
            db.execute(climb, params![account, rung]).map(drop)
        });
    }
}

pub(super) fn highest(db: &Db, account: AccountId) -> Result<u32, Cause> {
    Ok(db.maybe("SELECT rung FROM rungs WHERE account = ?", params![account])?.unwrap_or(0))
}
