//! PostgreSQL as a `Db`: its transactions and locks, and a connection that mends itself.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::TryStreamExt;
use tokio_postgres::Statement;

use super::blocking::wait;
use super::connection::{Connection, Patience};
use super::dialect;
use super::url::Database;
use crate::protocol::AccountId;
use crate::store::error::Cause;
use crate::store::sql::{Driver, EachRow, HeldUp, Kind, LOCK_WAIT, Params};

/// The most prepared statements that are kept.
const STATEMENTS: usize = 128;

/// Every query has an index, and a plan made for an empty table must serve when it has grown. A
/// commit is acknowledged only once it is on disk.
const SETTINGS: &str = "SET enable_seqscan = off; SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";

/// The advisory lock of exclusive transactions. Each schema has its own.
const WRITER: &str =
    "SELECT pg_advisory_xact_lock(hashtext('tableturn'), hashtext(current_schema()))";

pub(super) const SERVER: Patience = Patience {
    connect: Duration::from_secs(4),
    lock: LOCK_WAIT,
    statement: Duration::from_secs(4),
};

pub(super) const COMMAND: Patience = Patience {
    connect: Duration::from_secs(10),
    lock: Duration::from_secs(10),
    statement: Duration::from_secs(120),
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Transaction {
    None,
    Open,
    /// PostgreSQL would answer its COMMIT by rolling back, with no error.
    Failed,
}

pub(super) struct Postgres {
    database: Database,
    patience: Patience,
    held_up: Option<HeldUp>,
    connection: RefCell<Option<Arc<Connection>>>,
    /// Those that the connection has prepared, by their SQL before translation.
    statements: RefCell<HashMap<String, Statement>>,
    transaction: Cell<Transaction>,
    /// When the job under way was queued. One that was in line during a failed wait does not wait
    /// again, so that the waits of a long line do not add up.
    queued: Option<Instant>,
    lost: RefCell<Option<(Instant, String)>>,
    locked_out: Cell<Option<Instant>>,
}

impl Postgres {
    /// It connects at its first use.
    pub(super) fn new(database: Database, patience: Patience) -> Postgres {
        Postgres {
            database,
            patience,
            held_up: None,
            connection: RefCell::new(None),
            statements: RefCell::default(),
            transaction: Cell::new(Transaction::None),
            queued: None,
            lost: RefCell::new(None),
            locked_out: Cell::new(None),
        }
    }

    fn was_in_line_at(&self, failure: Instant) -> bool {
        self.queued.is_some_and(|queued| queued < failure)
    }

    /// Makes a call on the connection, and notes what its failure means for later ones.
    fn call<T: Send + 'static, F: Future<Output = Result<T, Cause>> + Send + 'static>(
        &self,
        limit: Duration,
        held_up: Option<&HeldUp>,
        call: impl FnOnce(Arc<Connection>) -> F,
    ) -> Result<T, Cause> {
        if let Some((when, why)) = &*self.lost.borrow()
            && self.was_in_line_at(*when)
        {
            return Err(Cause::Unreachable(why.clone()));
        }
        let result = self.connected().and_then(|open| wait(limit, held_up, call(open)));
        match &result {
            Ok(_) => return result,
            Err(Cause::Unreachable(why)) => {
                self.connection.take();
                self.lost.replace(Some((Instant::now(), why.clone())));
            }
            Err(Cause::Locked) => self.locked_out.set(Some(Instant::now())),
            Err(_) => {}
        }
        if self.transaction.get() == Transaction::Open {
            self.transaction.set(Transaction::Failed);
        }
        result
    }

    fn batch(&self, sql: &str, limit: Duration, held_up: Option<&HeldUp>) -> Result<(), Cause> {
        let sql = sql.to_owned();
        self.call(limit, held_up, |open| async move { Ok(open.client.batch_execute(&sql).await?) })
    }

    /// Runs what can meet a lock or a dead server, so that reads do not wait long for it.
    fn acquire(&self, sql: &str) -> Result<(), Cause> {
        self.batch(sql, self.patience.statement, self.held_up.as_ref())
    }

    fn connected(&self) -> Result<Arc<Connection>, Cause> {
        if let Some(open) = self.connection.borrow().clone().filter(|open| !open.is_closed()) {
            return Ok(open);
        }
        // On a new connection, the rest of a transaction would be stored alone.
        if self.transaction.get() != Transaction::None {
            return Err(Cause::Unreachable("the connection was lost".into()));
        }
        self.statements.take();
        let (database, patience) = (self.database.clone(), self.patience);
        // Connecting has a limit of its own for each host.
        let open = wait(Duration::MAX, self.held_up.as_ref(), async move {
            let open = Connection::open(&database, patience, SETTINGS, Arc::default()).await;
            open.map(Arc::new).map_err(|error| error.cause)
        })?;
        Ok(Arc::clone(self.connection.borrow_mut().insert(open)))
    }
}

impl Driver for Postgres {
    fn run(&self, sql: &str, params: Params<'_>, each: &mut EachRow<'_>) -> Result<usize, Cause> {
        let params = dialect::params(params)?;
        let (statement, rows, changed) = self.call(self.patience.statement, None, |open| {
            let known = self.statements.borrow().get(sql).cloned();
            let known = known.ok_or_else(|| dialect::translate(sql));
            async move {
                let statement = match known {
                    Ok(statement) => statement,
                    Err(translated) => open.client.prepare(&translated).await?,
                };
                let mut stream = std::pin::pin!(open.client.query_raw(&statement, params).await?);
                let rows: Vec<_> = stream.as_mut().try_collect().await?;
                Ok((statement, rows, stream.rows_affected().unwrap_or(0) as usize))
            }
        })?;
        let mut statements = self.statements.borrow_mut();
        if statements.len() > STATEMENTS {
            statements.clear();
        }
        statements.insert(sql.into(), statement);
        rows.iter().try_for_each(|row| each(row)).and(Ok(changed))
    }

    /// Scripts upgrade and copy whole tables, which takes as long as they are large. So the rest of
    /// their transaction has no time limit in PostgreSQL.
    fn script(&self, sql: &str) -> Result<(), Cause> {
        self.batch("SET LOCAL statement_timeout = 0", self.patience.statement, None)?;
        self.batch(sql, Duration::MAX, None)
    }

    fn begin(&self, kind: Kind) -> Result<(), Cause> {
        let mut begin = String::from(match kind {
            Kind::Snapshot => "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY;",
            Kind::Exclusive | Kind::Concurrent => "BEGIN;",
        });
        if self.locked_out.get().is_some_and(|when| self.was_in_line_at(when)) {
            begin += "SET LOCAL lock_timeout = 1;";
        }
        if kind == Kind::Exclusive {
            begin += WRITER;
        }
        self.acquire(&begin)?;
        self.transaction.set(Transaction::Open);
        Ok(())
    }

    fn lock(&self, accounts: &[AccountId]) -> Result<(), Cause> {
        if accounts.is_empty() {
            return Ok(());
        }
        let ids = accounts.iter().map(|id| id.0.to_string()).collect::<Vec<_>>().join(",");
        self.acquire(&format!(
            "SELECT FROM accounts WHERE id IN ({ids}) ORDER BY id FOR NO KEY UPDATE"
        ))
    }

    fn commit(&self) -> Result<(), Cause> {
        if self.transaction.get() != Transaction::Open {
            return Err(Cause::Other("a part of the transaction has failed".into()));
        }
        self.batch("COMMIT", self.patience.statement, None)?;
        self.transaction.set(Transaction::None);
        Ok(())
    }

    fn roll_back(&self) {
        // Closing the connection rolls back too.
        self.connection.borrow_mut().take_if(|open| {
            let open = Arc::clone(open);
            let roll_back = async move { Ok(open.client.batch_execute("ROLLBACK").await?) };
            wait(self.patience.statement, None, roll_back).is_err()
        });
        self.transaction.set(Transaction::None);
    }

    fn start_job(&mut self, queued: Instant, held_up: HeldUp) {
        (self.queued, self.held_up) = (Some(queued), Some(held_up));
    }
}
