//! One open connection, used from a thread that may block.
//!
//! The traffic runs on a thread of its own. So a call works inside any runtime or none, can be
//! given up, and a connection that the server has closed is known before it is used.

use std::collections::HashMap;
use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use futures_util::TryStreamExt;
use tokio::runtime::{Builder, Handle};
use tokio_postgres::{Row, Statement};

use super::connection::{Connection, Patience, late};
use super::dialect::{self, Param};
use super::url::Database;
use crate::store::error::Cause;
use crate::store::sql::HeldUp;

/// A call that takes longer is held up, by a lock or by a server that does not answer.
const BRIEF: Duration = Duration::from_secs(1);

/// The most prepared statements that are kept.
const STATEMENTS: usize = 128;

static TRAFFIC: LazyLock<io::Result<Handle>> = LazyLock::new(|| {
    let runtime = Builder::new_current_thread().enable_all().build()?;
    let handle = runtime.handle().clone();
    let thread = std::thread::Builder::new().name("postgres".into());
    thread.spawn(move || runtime.block_on(std::future::pending::<()>()))?;
    Ok(handle)
});

/// Every query has an index, and a plan made for an empty table must serve when it has grown. A
/// commit is acknowledged only once it is on disk.
const SETTINGS: &str = "SET enable_seqscan = off; SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";

/// How a call is waited for.
pub(super) struct Wait {
    /// `Duration::MAX` is no limit.
    pub limit: Duration,
    pub held_up: Option<HeldUp>,
}

impl Wait {
    fn on<T: Send + 'static>(
        &self,
        call: impl Future<Output = Result<T, Cause>> + Send + 'static,
    ) -> Result<T, Cause> {
        let traffic = TRAFFIC.as_ref().map_err(|error| Cause::Other(error.to_string()))?;
        let (reply, result) = mpsc::sync_channel(1);
        let task = traffic.spawn(async move { _ = reply.send(call.await) });
        let result = result.recv_timeout(BRIEF).or_else(|_| {
            if let Some(held_up) = &self.held_up {
                held_up();
            }
            result.recv_timeout(self.limit.saturating_sub(BRIEF))
        });
        match result {
            Ok(result) => result,
            Err(RecvTimeoutError::Disconnected) => Err(Cause::Unreachable("cut short".into())),
            Err(RecvTimeoutError::Timeout) => {
                task.abort();
                Err(Cause::Unreachable(late(self.limit)))
            }
        }
    }
}

pub(super) struct Link {
    connection: Arc<Connection>,
    /// By their SQL before translation.
    statements: HashMap<String, Statement>,
}

impl Link {
    pub(super) fn open(
        database: &Database,
        patience: Patience,
        held_up: Option<HeldUp>,
    ) -> Result<Link, Cause> {
        let database = database.clone();
        // Connecting has a limit of its own for each host.
        let connection = Wait { limit: Duration::MAX, held_up }.on(async move {
            let opened = Connection::open(&database, patience, SETTINGS, Arc::default()).await;
            opened.map_err(|error| error.cause)
        })?;
        Ok(Link { connection: Arc::new(connection), statements: HashMap::new() })
    }

    pub(super) fn is_closed(&self) -> bool {
        self.connection.is_closed()
    }

    /// Runs statements that are in PostgreSQL's own SQL.
    pub(super) fn script(&self, sql: &str, wait: &Wait) -> Result<(), Cause> {
        let (open, sql) = (Arc::clone(&self.connection), sql.to_owned());
        wait.on(async move { Ok(open.client.batch_execute(&sql).await?) })
    }

    /// Gives the statement's rows, and the number that it changed.
    pub(super) fn run(
        &mut self,
        sql: &str,
        params: Vec<Param>,
        wait: &Wait,
    ) -> Result<(Vec<Row>, usize), Cause> {
        let (open, statement) = (Arc::clone(&self.connection), self.prepared(sql, wait)?);
        wait.on(async move {
            let mut stream = std::pin::pin!(open.client.query_raw(&statement, params).await?);
            let rows = stream.as_mut().try_collect().await?;
            Ok((rows, stream.rows_affected().unwrap_or(0) as usize))
        })
    }

    fn prepared(&mut self, sql: &str, wait: &Wait) -> Result<Statement, Cause> {
        if let Some(statement) = self.statements.get(sql) {
            return Ok(statement.clone());
        }
        let (open, translated) = (Arc::clone(&self.connection), dialect::translate(sql));
        let statement = wait.on(async move { Ok(open.client.prepare(&translated).await?) })?;
        if self.statements.len() == STATEMENTS {
            self.statements.clear();
        }
        self.statements.insert(sql.into(), statement.clone());
        Ok(statement)
    }
}
