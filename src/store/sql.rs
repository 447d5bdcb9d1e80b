//! A connection to either database, so that each call and its SQL are written once.
//!
//! Values are SQLite's five kinds, with truth as 0 or 1. The SQL is what both understand, and
//! what PostgreSQL is taught of SQLite's: `?` and `?N`, `unixepoch()` and `date(x, 'unixepoch')`.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rusqlite::types::{FromSql, ValueRef};
pub(super) use rusqlite::{ToSql, params};

use super::error::Cause;
use crate::protocol::AccountId;

/// How long a server's job waits for another program's lock. The waits of a line do not add up.
pub(super) const LOCK_WAIT: Duration = Duration::from_secs(2);

/// The most rows in one statement of [`Db::insert_all`].
pub(super) const AT_ONCE: usize = 500;

pub(super) type Params<'a> = &'a [&'a dyn ToSql];

/// What differs between the databases. Every call blocks.
pub(super) trait Driver: Send {
    /// Hands each row of a statement to `each`. For one that writes, it gives the rows that changed.
    fn run(&self, sql: &str, params: Params<'_>, each: &mut EachRow<'_>) -> Result<usize, Cause>;

    fn begin(&self, kind: Kind) -> Result<(), Cause>;

    /// Keeps other transactions from locking these accounts, until this one ends.
    fn lock(&self, accounts: &[AccountId]) -> Result<(), Cause>;

    fn commit(&self) -> Result<(), Cause>;

    fn roll_back(&self);

    /// The next calls belong to a job that was queued then. It is to say when it is held up.
    fn start_job(&mut self, queued: Instant, held_up: HeldUp);

    /// Runs several statements, as they are.
    fn script(&self, sql: &str) -> Result<(), Cause>;
}

pub(super) type EachRow<'a> = dyn FnMut(&dyn Row) -> Result<(), Cause> + 'a;
pub(super) type HeldUp = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Snapshot,
    /// Writes, while no other of this kind does.
    Exclusive,
    /// Writes beside others, where the database can.
    Concurrent,
}

pub(super) trait Row {
    fn value(&self, column: usize) -> Result<ValueRef<'_>, Cause>;
}

pub(super) struct Db(pub Box<dyn Driver>);

impl Db {
    /// Gives the number of rows that changed.
    pub(super) fn execute(&self, sql: &str, params: Params<'_>) -> Result<usize, Cause> {
        self.0.run(sql, params, &mut |_| Ok(()))
    }

    pub(super) fn all<T: FromRow>(&self, sql: &str, params: Params<'_>) -> Result<Vec<T>, Cause> {
        let mut all = Vec::new();
        self.0.run(sql, params, &mut |row| T::from_row(row).map(|row| all.push(row)))?;
        Ok(all)
    }

    /// The row of a query that has one at most.
    pub(super) fn maybe<T: FromRow>(
        &self,
        sql: &str,
        params: Params<'_>,
    ) -> Result<Option<T>, Cause> {
        Ok(self.all(sql, params)?.pop())
    }

    pub(super) fn one<T: FromRow>(&self, sql: &str, params: Params<'_>) -> Result<T, Cause> {
        self.maybe(sql, params)?.ok_or_else(|| Cause::Damaged("a row is missing".into()))
    }

    /// Adds rows in few statements, since each is a round trip to PostgreSQL. `table` may be
    /// followed by its columns.
    pub(super) fn insert_all<'a>(
        &self,
        table: &str,
        rows: &[impl AsRef<[&'a dyn ToSql]>],
    ) -> Result<(), Cause> {
        for rows in rows.chunks(AT_ONCE) {
            let row = format!("({})", vec!["?"; rows[0].as_ref().len()].join(","));
            let values = vec![row; rows.len()].join(",");
            let params: Vec<_> = rows.iter().flat_map(AsRef::as_ref).copied().collect();
            self.execute(&format!("INSERT INTO {table} VALUES {values}"), &params)?;
        }
        Ok(())
    }

    /// For reading from one moment.
    pub(super) fn snapshot(&self) -> Result<Transaction<'_>, Cause> {
        self.begin(Kind::Snapshot)
    }

    /// For writing, while no other transaction of this kind does, in any process.
    pub(super) fn transaction(&self) -> Result<Transaction<'_>, Cause> {
        self.begin(Kind::Exclusive)
    }

    /// For writing only what belongs to these accounts, so that others need not wait.
    pub(super) fn transaction_for(&self, accounts: &[AccountId]) -> Result<Transaction<'_>, Cause> {
        let change = self.begin(Kind::Concurrent)?;
        change.lock(accounts)?;
        Ok(change)
    }

    fn begin(&self, kind: Kind) -> Result<Transaction<'_>, Cause> {
        // Made first, since a start that fails on its lock leaves a transaction to roll back.
        let transaction = Transaction { db: self, open: true };
        self.0.begin(kind)?;
        Ok(transaction)
    }
}

impl fmt::Debug for Db {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Db").finish_non_exhaustive()
    }
}

/// Rolled back when it is dropped, unless it was committed.
pub(super) struct Transaction<'a> {
    db: &'a Db,
    open: bool,
}

impl Transaction<'_> {
    /// Waits for every [`Db::transaction_for`] these accounts, and keeps new ones waiting.
    pub(super) fn lock(&self, accounts: &[AccountId]) -> Result<(), Cause> {
        self.db.0.lock(accounts)
    }

    /// Makes a change, and commits unless that fails.
    pub(super) fn commit_after<T>(
        self,
        change: impl FnOnce(&Db) -> Result<T, Cause>,
    ) -> Result<T, Cause> {
        let result = change(&self)?;
        self.commit()?;
        Ok(result)
    }

    pub(super) fn commit(mut self) -> Result<(), Cause> {
        self.db.0.commit().map_err(|cause| match cause {
            Cause::Unreachable(why) => Cause::Unconfirmed(why),
            other => other,
        })?;
        self.open = false;
        Ok(())
    }
}

impl Deref for Transaction<'_> {
    type Target = Db;

    fn deref(&self) -> &Db {
        self.db
    }
}

impl Drop for Transaction<'_> {
    fn drop(&mut self) {
        if self.open {
            self.db.0.roll_back();
        }
    }
}

/// One value, or a tuple or a struct with one for each column.
pub(super) trait FromRow: Sized {
    fn from_row(row: &dyn Row) -> Result<Self, Cause>;
}

pub(super) fn column<T: FromSql>(row: &dyn Row, column: usize) -> Result<T, Cause> {
    T::column_result(row.value(column)?)
        .map_err(|error| Cause::Damaged(format!("in column {column}: {error}")))
}

macro_rules! from_one_column {
    ($($value:ty),*) => {$(
        impl FromRow for $value {
            fn from_row(row: &dyn Row) -> Result<Self, Cause> {
                column(row, 0)
            }
        }
    )*};
}

from_one_column!(bool, u32, i64, f64, String, Vec<u8>, AccountId);

impl<T: FromSql> FromRow for Option<T> {
    fn from_row(row: &dyn Row) -> Result<Self, Cause> {
        column(row, 0)
    }
}

macro_rules! from_columns {
    ($last:ident) => {};
    ($first:ident $($rest:ident)+) => {
        impl<$first: FromSql, $($rest: FromSql),+> FromRow for ($first, $($rest),+) {
            fn from_row(row: &dyn Row) -> Result<Self, Cause> {
                let mut at = 0;
                Ok((column(row, at)?, $({ at += 1; column::<$rest>(row, at)? }),+))
            }
        }
        from_columns!($($rest)+);
    };
}

from_columns!(A B C D E F G H I J K L);

/// Reads a struct from a row that has a column for each of these fields, in this order.
macro_rules! from_row {
    ($name:ident { $($field:ident),* }) => {
        impl $crate::store::sql::FromRow for $name {
            fn from_row(row: &dyn $crate::store::sql::Row) -> Result<Self, $crate::store::Cause> {
                let mut read = 0;
                Ok($name { $($field: { read += 1; $crate::store::sql::column(row, read - 1)? }),* })
            }
        }
    };
}
pub(super) use from_row;

impl ToSql for AccountId {
    fn to_sql(&self) -> rusqlite::Result<rusqlite::types::ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for AccountId {
    fn column_result(value: ValueRef<'_>) -> rusqlite::types::FromSqlResult<Self> {
        FromSql::column_result(value).map(AccountId)
    }
}
