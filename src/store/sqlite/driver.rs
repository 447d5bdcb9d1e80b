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
        Db(Box::new(Sqlite(connection)))
    }
}

struct Sqlite(Connection);

impl Driver for Sqlite {
    fn query(&self, sql: &str, params: Params<'_>, each: &mut EachRow<'_>) -> Result<(), Cause> {
        let mut statement = self.0.prepare_cached(sql)?;
        let mut rows = statement.query(params)?;
        while let Some(row) = rows.next()? {
            each(row)?;
        }
        Ok(())
    }

    fn execute(&self, sql: &str, params: Params<'_>) -> Result<usize, Cause> {
        Ok(self.0.prepare_cached(sql)?.execute(params)?)
    }

    fn begin(&self, kind: Kind) -> Result<(), Cause> {
        let begin = if kind == Kind::Snapshot { "BEGIN" } else { "BEGIN IMMEDIATE" };
        self.execute(begin, &[]).map(drop)
    }

    /// A writer has the whole file.
    fn lock(&self, _: &[AccountId]) -> Result<(), Cause> {
        Ok(())
    }

    fn commit(&self) -> Result<(), Cause> {
        self.execute("COMMIT", &[]).map(drop)
    }

    fn roll_back(&self) {
        // This fails if an error has rolled it back already.
        let _ = self.execute("ROLLBACK", &[]);
    }

    fn start_job(&mut self, queued: Instant, held_up: HeldUp) {
        let try_again = move |_| {
            held_up();
            let left = LOCK_WAIT.saturating_sub(queued.elapsed());
            std::thread::sleep(left.min(LOCK_RETRY));
            !left.is_zero()
        };
        // Setting a handler fails only on a closed connection.
        let _ = self.0.busy_handler(Some(try_again));
    }

    #[cfg(any(test, feature = "cluster"))]
    fn script(&self, sql: &str) -> Result<(), Cause> {
        Ok(self.0.execute_batch(sql)?)
    }
}

impl Row for rusqlite::Row<'_> {
    fn value(&self, column: usize) -> Result<ValueRef<'_>, Cause> {
        Ok(self.get_ref(column)?)
    }
}
