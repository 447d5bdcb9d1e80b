//! Accounts: making, finding and deleting them.

pub mod mutes;
mod passwords;
mod preferences;
pub mod shell;
pub mod sign_ins;
mod ssh_keys;

use crate::protocol::{AccountId, name_key};
use crate::store::lists;
use crate::store::{Cause, Db, Error, Store, from_row, params};
use crate::words::list_name::Owner;

pub(super) const BY_NAME: &str = "SELECT id, name, password FROM accounts WHERE key = ?";

const NAMES: &str = "SELECT name FROM accounts ORDER BY key";

/// The most games that one transaction takes from an account that is being deleted.
pub(super) const FORGET_AT_ONCE: usize = 2000;

#[derive(PartialEq)]
pub(super) struct Account {
    pub id: AccountId,
    pub name: String,
    hash: String,
}
from_row!(Account { id, name, hash });

/// The account of that name, in any case.
pub(super) fn find(db: &Db, name: &str) -> Result<Option<Account>, Cause> {
    db.maybe(BY_NAME, params![name_key(name)])
}

pub(super) fn exists(db: &Db, id: AccountId) -> Result<bool, Cause> {
    db.one("SELECT count(*) FROM accounts WHERE id = ?", params![id])
}

fn set_password(db: &Db, id: AccountId, hash: &str) -> Result<(), Cause> {
    db.execute("UPDATE accounts SET password = ? WHERE id = ?", params![hash, id])?;
    db.execute("DELETE FROM ssh_keys WHERE account = ?", params![id])?;
    db.execute("DELETE FROM sign_ins WHERE account = ?", params![id]).map(drop)
}

impl Store {
    /// Every registered name. Blocks, so it is for start-up.
    pub(crate) fn account_names(&self) -> Result<Vec<String>, Error> {
        Ok(self.reader.run_here(|db| db.all(NAMES, &[]))?)
    }

    pub(crate) async fn names(&self) -> Result<Vec<String>, Error> {
        self.read(|db| db.all(NAMES, &[])).await
    }

    /// The account of that name in any case, and its name as registered.
    pub(crate) async fn account_named(
        &self,
        name: &str,
    ) -> Result<Option<(AccountId, String)>, Error> {
        Ok(self.account(name).await?.map(|account| (account.id, account.name)))
    }

    /// Gives the account a new random password, and returns it.
    pub(crate) async fn reset_password(&self, id: AccountId) -> Result<String, Error> {
        let password = passwords::draw();
        self.change_password(id, &password).await.and(Ok(password))
    }

    /// Makes an account; `None` if the name is taken, in any case.
    pub(crate) async fn register(
        &self,
        name: &str,
        password: &str,
    ) -> Result<Option<AccountId>, Error> {
        let (name, hash) = (name.to_owned(), passwords::hash(password).await?);
        let insert = "INSERT INTO accounts (name, key, password) VALUES (?, ?, ?)
            ON CONFLICT DO NOTHING RETURNING id";
        let register = move |db: &Db| db.maybe(insert, params![name, name_key(&name), hash]);
        Ok(self.writer.run(move |db| db.transaction_for(&[])?.commit_after(register)).await?)
    }

    /// The account and its name as registered; `None` for a wrong name or password alike.
    pub(crate) async fn login(
        &self,
        name: &str,
        password: &str,
    ) -> Result<Option<(AccountId, String)>, Error> {
        let Some(account) = self.account(name).await? else {
            // Takes as long as a wrong password.
            passwords::hash(password).await?;
            return Ok(None);
        };
        // During the hashing, the password may have been changed or the account deleted.
        let admitted = passwords::matches(password, &account.hash).await?
            && self.account(name).await?.as_ref() == Some(&account);
        Ok(admitted.then_some((account.id, account.name)))
    }

    /// Also ends every remembered sign-in and SSH key of the account.
    pub(crate) async fn change_password(&self, id: AccountId, new: &str) -> Result<(), Error> {
        let hash = passwords::hash(new).await?;
        self.write_for(id, move |db| set_password(db, id, &hash)).await
    }

    /// Deletes the account, all that it keeps, its name in games, and the games that no other account
    /// played. A long history goes in several transactions, with other writes in between, and
    /// the account with the last.
    pub(crate) async fn delete_account(&self, id: AccountId) -> Result<(), Error> {
        let delete =
            move |db: &Db| db.transaction_for(&[id])?.commit_after(|db| delete_some(db, id));
        while !self.writer.run(delete).await? {}
        Ok(())
    }

    async fn account(&self, name: &str) -> Result<Option<Account>, Cause> {
        let name = name.to_owned();
        self.reader.run(move |db| find(db, &name)).await
    }
}

/// One transaction's share of deleting an account. True if it is gone.
fn delete_some(db: &Db, account: AccountId) -> Result<bool, Cause> {
    let done = forget_some(db, account)?;
    if done {
        lists::own::delete_all(db, &Owner::account(account.0.get()))?;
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
