//! Accounts: a name and a password.

use super::db::{Db, params};
use super::error::{Cause, Error};
use super::{Store, passwords};
use crate::protocol::AccountId;

pub(super) const BY_NAME: &str =
    "SELECT id, name, password FROM accounts WHERE name COLLATE NOCASE = ? COLLATE NOCASE";

#[derive(PartialEq)]
pub(super) struct Account {
    pub id: AccountId,
    pub name: String,
    hash: String,
}

/// The account of that name, in any case.
pub(super) fn find(db: &Db, name: &str) -> Result<Option<Account>, Cause> {
    let found = db.maybe(BY_NAME, params![name])?;
    Ok(found.map(|(id, name, hash)| Account { id, name, hash }))
}

pub(super) fn exists(db: &Db, id: AccountId) -> Result<bool, Cause> {
    db.one("SELECT count(*) FROM accounts WHERE id = ?", params![id])
}

pub(super) fn require(db: &Db, id: AccountId) -> Result<(), Cause> {
    if exists(db, id)? { Ok(()) } else { Err(Cause::NoAccount) }
}

pub(super) fn set_password(db: &Db, id: AccountId, hash: &str) -> Result<(), Cause> {
    db.execute("UPDATE accounts SET password = ? WHERE id = ?", params![hash, id])?;
    db.execute("DELETE FROM sign_ins WHERE account = ?", params![id]).map(drop)
}

const NAMES: &str = "SELECT name FROM accounts";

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
        let register = self.writer.run(move |db| {
            let change = db.transaction_for(&[])?;
            let insert = "INSERT INTO accounts (name, password) VALUES (?, ?)
                ON CONFLICT DO NOTHING RETURNING id";
            let id = change.maybe(insert, params![name, hash])?;
            change.commit()?;
            Ok(id)
        });
        Ok(register.await?)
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

    /// Also ends every remembered sign-in of the account.
    pub(crate) async fn change_password(&self, id: AccountId, new: &str) -> Result<(), Error> {
        let hash = passwords::hash(new).await?;
        let change = self.writer.run(move |db| {
            let change = db.transaction_for(&[id])?;
            require(&change, id)?;
            set_password(&change, id, &hash)?;
            change.commit()
        });
        Ok(change.await?)
    }

    async fn account(&self, name: &str) -> Result<Option<Account>, Cause> {
        let name = name.to_owned();
        self.reader.run(move |db| find(db, &name)).await
    }
}
