//! Accounts: a name and a password.

use std::num::NonZeroI64;

use rusqlite::types::{FromSql, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, OptionalExtension, ToSql};

use super::error::{Cause, Error};
use super::{Store, passwords};
use crate::protocol::AccountId;

impl ToSql for AccountId {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for AccountId {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        NonZeroI64::column_result(value).map(AccountId)
    }
}

#[derive(PartialEq)]
pub(super) struct Account {
    pub id: AccountId,
    pub name: String,
    hash: String,
}

/// The account of that name, in any case.
pub(super) fn find(db: &Connection, name: &str) -> rusqlite::Result<Option<Account>> {
    db.prepare_cached("SELECT id, name, password FROM accounts WHERE name = ?")?
        .query_one([name], |row| {
            Ok(Account { id: row.get(0)?, name: row.get(1)?, hash: row.get(2)? })
        })
        .optional()
}

pub(super) fn exists(db: &Connection, id: AccountId) -> rusqlite::Result<bool> {
    db.prepare_cached("SELECT 1 FROM accounts WHERE id = ?")?.exists([id])
}

pub(super) fn require(db: &Connection, id: AccountId) -> Result<(), Cause> {
    if exists(db, id)? { Ok(()) } else { Err(Cause::NoAccount) }
}

impl Store {
    /// Every registered name. Blocks, so it is for start-up.
    pub(crate) fn account_names(&self) -> Result<Vec<String>, Error> {
        Ok(self.reader.run_here(|db| {
            let mut names = db.prepare("SELECT name FROM accounts")?;
            Ok(names.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
        })?)
    }

    /// Makes an account; `None` if the name is taken, in any case.
    pub(crate) async fn register(
        &self,
        name: &str,
        password: &str,
    ) -> Result<Option<AccountId>, Error> {
        let (name, hash) = (name.to_owned(), passwords::hash(password).await?);
        let register = self.writer.run(move |db| {
            let change = db.transaction()?;
            let insert =
                "INSERT OR IGNORE INTO accounts (name, password) VALUES (?, ?) RETURNING id";
            let id = change.query_one(insert, (name, hash), |row| row.get(0)).optional()?;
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
            let change = db.transaction()?;
            require(&change, id)?;
            change.execute("UPDATE accounts SET password = ? WHERE id = ?", (hash, id))?;
            change.execute("DELETE FROM sign_ins WHERE account = ?", [id])?;
            Ok(change.commit()?)
        });
        Ok(change.await?)
    }

    async fn account(&self, name: &str) -> Result<Option<Account>, Cause> {
        let name = name.to_owned();
        self.reader.run(move |db| Ok(find(db, &name)?)).await
    }
}
