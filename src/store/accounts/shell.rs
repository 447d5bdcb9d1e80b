//! The accounts from outside a server, and how a running one hears of what was done to them.

use super::passwords;
use crate::protocol::AccountId;
use crate::store::{Cause, Db, Error, Location, Store, accounts, from_row, params};

/// The changes that are kept for servers to read, which each does every second.
const KEPT_CHANGES: i64 = 10_000;

/// The accounts in a database. A server that runs on it signs out whoever is reset or deleted,
/// within a second or so. Every call blocks.
#[derive(Debug)]
pub struct Accounts {
    db: Db,
}

/// An account that someone other than its owner has reset or deleted.
pub(crate) struct AccountChange {
    pub id: i64,
    pub account: AccountId,
    pub name: String,
    pub deleted: bool,
    /// It was done at a server, which has told the others. Otherwise it was done through [`Accounts`].
    pub announced: bool,
}
from_row!(AccountChange { id, account, name, deleted, announced });

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Change {
    Reset,
    Deletion,
}

impl Accounts {
    /// Opens the database, and upgrades it if it is older.
    ///
    /// # Errors
    /// If it is missing, cannot be reached or written, or is damaged or from a newer release.
    pub fn at(location: &Location) -> Result<Accounts, Error> {
        Ok(Accounts { db: location.existing()?.open()? })
    }

    /// Every name in the database, in alphabetical order. It upgrades nothing.
    ///
    /// # Errors
    /// As [`at`](Accounts::at).
    pub fn names(location: &Location) -> Result<Vec<String>, Error> {
        let db = location.existing()?.open_to_read()?;
        Ok(db.all(accounts::NAMES, &[])?)
    }

    /// Gives an account a new random password, and returns it. `None` if no account has the name.
    ///
    /// # Errors
    /// If the database fails. Nothing has changed then.
    pub fn reset(&mut self, name: &str) -> Result<Option<String>, Error> {
        let password = passwords::draw();
        let hash = passwords::hash_here(&password)?;
        let change = self.db.transaction()?;
        let Some(account) = accounts::find(&change, name)? else { return Ok(None) };
        change.lock(&[account.id])?;
        accounts::set_password(&change, account.id, &hash)?;
        note(&change, account.id, &account.name, Change::Reset, false)?;
        change.commit()?;
        Ok(Some(password))
    }

    /// Deletes an account as its owner could. False if no account has the name.
    ///
    /// # Errors
    /// If the database fails. The account is then still there, perhaps without its oldest games.
    pub fn delete(&mut self, name: &str) -> Result<bool, Error> {
        let Some(account) = accounts::find(&self.db, name)? else { return Ok(false) };
        loop {
            let change = self.db.transaction()?;
            change.lock(&[account.id])?;
            let done = accounts::delete_some(&change, account.id)?;
            if done {
                note(&change, account.id, &account.name, Change::Deletion, false)?;
            }
            change.commit()?;
            if done {
                return Ok(true);
            }
        }
    }
}

/// The transaction is exclusive, so changes come to be seen in the order of their numbers.
fn note(
    db: &Db,
    account: AccountId,
    name: &str,
    change: Change,
    announced: bool,
) -> Result<(), Cause> {
    let add = "INSERT INTO account_changes (account, name, deleted, announced) VALUES (?, ?, ?, ?)
        RETURNING id";
    let id: i64 = db.one(add, params![account, name, change == Change::Deletion, announced])?;
    db.execute("DELETE FROM account_changes WHERE id <= ?", params![id - KEPT_CHANGES]).map(drop)
}

impl Store {
    /// Notes what an admin at this server is about to do to an account. A match of the account's
    /// that is on no server at that moment hears of it only here.
    pub(crate) async fn note_account_change(
        &self,
        account: AccountId,
        name: String,
        change: Change,
    ) -> Result<(), Error> {
        self.write(move |db| note(db, account, &name, change, true)).await
    }

    /// The number of the latest change. Blocks, so it is for start-up.
    pub(crate) fn last_account_change(&self) -> Result<i64, Error> {
        let last = "SELECT coalesce(max(id), 0) FROM account_changes";
        Ok(self.reader.run_here(|db| db.one(last, &[]))?)
    }

    pub(crate) async fn account_changes(&self, after: i64) -> Result<Vec<AccountChange>, Error> {
        let later = "SELECT id, account, name, deleted, announced FROM account_changes
            WHERE id > ? ORDER BY id";
        Ok(self.reader.run(move |db| db.all(later, params![after])).await?)
    }
}
