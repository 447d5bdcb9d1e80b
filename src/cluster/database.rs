//! The node's one connection to PostgreSQL. Its statements run in the order made.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::timeout;
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{Client, Row};
use tokio_util::task::AbortOnDropHandle;
use tracing::warn;

use crate::locale::t;
use crate::protocol::{Code, Error};
use crate::store::Database;

/// A statement that takes longer is taken for a lost connection.
const TIMEOUT: Duration = Duration::from_secs(3);

/// A node publishes all again after a crash, so none of that waits for the disk. Each schema is an
/// installation, with the channel that `cluster_append_notices` gives it.
const SETTINGS: &str = "SET synchronous_commit = off; SET client_min_messages = error;
    DO $$ BEGIN EXECUTE 'LISTEN tableturn_' || md5(current_schema()); END $$";

pub type Param<'a> = (&'a (dyn ToSql + Sync), Type);

pub struct DbConnection {
    database: Database,
    open: Mutex<Option<Arc<Open>>>,
}

struct Open {
    client: Client,
    _traffic: AbortOnDropHandle<()>,
}

/// Why a statement gave no rows, for the log or for whoever starts the node.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("the database is not connected")]
    Down,
    #[error("cannot reach the database ({0})")]
    Unreachable(String),
    #[error(transparent)]
    Store(#[from] crate::store::Error),
    #[error("the database gave no answer in {} s", TIMEOUT.as_secs())]
    Timeout,
    #[error("{}", .0.as_db_error().map_or(.0.to_string(), |refusal| refusal.message().to_owned()))]
    Refused(#[from] tokio_postgres::Error),
}

impl From<Failure> for Error {
    fn from(_: Failure) -> Error {
        Code::Storage.because(t!("database-unreachable"))
    }
}

impl DbConnection {
    pub fn new(database: Database) -> DbConnection {
        DbConnection { database, open: Mutex::default() }
    }

    pub fn is_up(&self) -> bool {
        self.open.lock().as_ref().is_some_and(|open| !open.client.is_closed())
    }

    /// `notified` is told of every `NOTIFY` from then on.
    pub async fn connect(&self, notified: Arc<Notify>) -> Result<(), Failure> {
        let connected = self.database.connect(TIMEOUT, notified).await;
        let (client, _traffic) = connected.map_err(Failure::Unreachable)?;
        *self.open.lock() = Some(Arc::new(Open { client, _traffic }));
        self.script(SETTINGS).await
    }

    pub async fn script(&self, sql: &str) -> Result<(), Failure> {
        let open = self.open.lock().clone().ok_or(Failure::Down)?;
        self.check(&open, timeout(TIMEOUT, open.client.batch_execute(sql)).await)
    }

    pub async fn rows(&self, sql: &str, params: &[Param<'_>]) -> Result<Vec<Row>, Failure> {
        let open = self.open.lock().clone().ok_or(Failure::Down)?;
        self.check(&open, timeout(TIMEOUT, open.client.query_typed(sql, params)).await)
    }

    /// The first column of the first row, unless there is none or it is null.
    pub async fn value<T>(&self, sql: &str, params: &[Param<'_>]) -> Result<Option<T>, Failure>
    where
        T: tokio_postgres::types::FromSqlOwned,
    {
        Ok(self.rows(sql, params).await?.first().map(|row| row.try_get(0)).transpose()?.flatten())
    }

    /// After any failure it is not known what the database holds, so the node starts over.
    fn check<T, Late>(
        &self,
        open: &Arc<Open>,
        result: Result<Result<T, tokio_postgres::Error>, Late>,
    ) -> Result<T, Failure> {
        result.map_err(|_| Failure::Timeout).and_then(|result| Ok(result?)).inspect_err(|failure| {
            if self.open.lock().take_if(|current| Arc::ptr_eq(current, open)).is_some() {
                warn!(%failure, "out of touch with the other nodes");
            }
        })
    }
}
