//! SQLite as a [`Db`].

use std::time::{Duration, Instant};

use rusqlite::Connection;
use rusqlite::types::ValueRef;

use crate::protocol::AccountId;
use crate::store::Cause;
use crate::store::sql::{Db, Driver, EachRow, HeldUp, Kind, LOCK_WAIT, Params, Row};

const LOCK_RETRY: Duration = Duration::from_millis(5);

/// Room for every statement that a server runs often.
const STATEMENTS: usize = 128;

impl From<Connection> for Db {
    fn from(connection: Connection) -> Db {
        connection.set_prepared_statement_cache_capacity(STATEMENTS);
        Db(Box::new(connection))
    }
}

impl Driver for Connection {
    fn run(&self, sql: &str, params: Params<'_>, each: &mut EachRow<'_>) -> Result<usize, Cause> {
        let mut statement = self.prepare_cached(sql)?;
        let mut rows = statement.query(params)?;
        while let Some(row) = rows.next()? {
            each(row)?;
        }
        Ok(self.changes() as usize)
    }

    fn begin(&self, kind: Kind) -> Result<(), Cause> {
        self.script(if kind == Kind::Snapshot { "BEGIN" } else { "BEGIN IMMEDIATE" })
    }

    /// A writer has the whole file.
    fn lock(&self, _: &[AccountId]) -> Result<(), Cause> {
        Ok(())
    }

    fn commit(&self) -> Result<(), Cause> {
        self.script("COMMIT")
    }

    fn roll_back(&self) {
        // This fails if an error has rolled it back already.
        let _ = self.script("ROLLBACK");
    }

    fn start_job(&mut self, queued: Instant, held_up: HeldUp) {
        let try_again = move |_| {
            held_up();
            let left = LOCK_WAIT.saturating_sub(queued.elapsed());
            std::thread::sleep(left.min(LOCK_RETRY));
            !left.is_zero()
        };
        // Setting a handler fails only on a closed connection.
        let _ = self.busy_handler(Some(try_again));
    }

    fn script(&self, sql: &str) -> Result<(), Cause> {
        Ok(self.execute_batch(sql)?)
    }
}

impl Row for rusqlite::Row<'_> {
    fn value(&self, column: usize) -> Result<ValueRef<'_>, Cause> {
        Ok(self.get_ref(column)?)
    }
}
