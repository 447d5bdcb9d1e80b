//! The node's one connection to PostgreSQL. Its statements run in the order made.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio_postgres::Row;
use tokio_postgres::types::{ToSql, Type};
use tracing::warn;

use crate::locale::t;
use crate::protocol::{Code, Error};
use crate::store::{self, Connection, Database};

/// A statement that takes longer is taken for a lost connection.
const TIMEOUT: Duration = Duration::from_secs(3);

/// A node publishes all again after a crash, so none of that waits for the disk. Each schema is an
/// installation, with the channel that `cluster_append_notices` gives it.
const SETTINGS: &str = "SET synchronous_commit = off; SET client_min_messages = error;
    DO $$ BEGIN EXECUTE 'LISTEN tableturn_' || md5(current_schema()); END $$";

/// A value that knows its type in SQL, so that its statement need not be prepared first.
pub trait Param: ToSql + Sync {
    fn sql_type(&self) -> Type;
}

macro_rules! params {
    ($($kind:ty => $sql_type:ident),*) => {$(
        impl Param for $kind {
            fn sql_type(&self) -> Type {
                Type::$sql_type
            }
        }
    )*};
}
params!(i32 => INT4, i64 => INT8, &str => TEXT, String => TEXT, Option<&str> => TEXT);
params!(Vec<u8> => BYTEA, Vec<i32> => INT4_ARRAY, Option<Vec<i64>> => INT8_ARRAY);

pub struct DbConnection {
    database: Database,
    open: Mutex<Option<Arc<Connection>>>,
}

/// Why a statement gave no rows, for the log or for whoever starts the node.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("the database is not connected")]
    Down,
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error(transparent)]
    Column(#[from] tokio_postgres::Error),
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
        self.open.lock().as_ref().is_some_and(|open| !open.is_closed())
    }

    /// `notified` is told of every `NOTIFY` from then on.
    pub async fn connect(&self, notified: Arc<Notify>) -> Result<(), Failure> {
        let connection = Connection::open(&self.database, TIMEOUT, SETTINGS, notified).await?;
        *self.open.lock() = Some(Arc::new(connection));
        Ok(())
    }

    pub async fn script(&self, sql: &str) -> Result<(), Failure> {
        let open = self.open.lock().clone().ok_or(Failure::Down)?;
        self.check(&open, open.script(sql).await)
    }

    pub async fn rows(&self, sql: &str, params: &[&dyn Param]) -> Result<Vec<Row>, Failure> {
        let open = self.open.lock().clone().ok_or(Failure::Down)?;
        let typed: Vec<_> = params.iter().map(|&param| (param as _, param.sql_type())).collect();
        self.check(&open, open.rows(sql, &typed).await)
    }

    /// The first column of the first row, unless there is none or it is null.
    pub async fn value<T>(&self, sql: &str, params: &[&dyn Param]) -> Result<Option<T>, Failure>
    where
        T: tokio_postgres::types::FromSqlOwned,
    {
        Ok(self.rows(sql, params).await?.first().map(|row| row.try_get(0)).transpose()?.flatten())
    }

    /// After any failure it is not known what the database holds, so the node starts over.
    fn check<T>(
        &self,
        open: &Arc<Connection>,
        result: Result<T, store::Error>,
    ) -> Result<T, Failure> {
        result.map_err(Failure::from).inspect_err(|failure| {
            if self.open.lock().take_if(|current| Arc::ptr_eq(current, open)).is_some() {
                warn!(%failure, "out of touch with the other nodes");
            }
        })
    }
}
