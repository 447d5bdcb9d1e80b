//! The database behind a few typed calls.
//!
//! The server keeps all that outlives it in one SQLite file, `tableturn.db`, in its data folder,
//! or else in a PostgreSQL [`Database`]. [`WordList`] reaches the word lists in either, also while a
//! server runs, and [`backup`] copies the file.
//!
//! Each topic has a file or a folder, whose SQL is written once for both databases. A topic's
//! `shell.rs` has the blocking calls that the command line makes from outside a server.

mod accounts;
mod daily;
mod error;
mod games;
mod lease;
mod lists;
mod location;
mod moderation;
mod parties;
#[cfg_attr(not(feature = "cluster"), path = "no_postgres.rs")]
mod postgres;
mod queue;
mod quizzes;
mod results;
mod saved;
mod sql;
mod sqlite;

#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::time::Instant;

use parking_lot::Mutex;

pub use accounts::shell::Accounts;
pub(crate) use accounts::shell::{AccountChange, Change};
pub(crate) use daily::{Progress, Standing};
use error::Cause;
pub use error::Error;
pub(crate) use games::{replay::Replay, round_bytes};
use lease::ServerId;
use lists::cache::Cache;
pub use lists::import::{Imported, LeftOut};
pub use lists::shell::WordList;
pub(crate) use lists::{
    Source,
    error::{ListError, MAX_CLUE, MAX_OWN_KIB},
    spelling::FIRST_RUNGS,
};
pub use location::Location;
pub(crate) use moderation::{MAX_SANCTIONS, Penalty, Report, Sanction};
#[cfg(feature = "cluster")]
pub(crate) use postgres::Connection;
pub use postgres::Database;
#[cfg(feature = "cluster")]
pub use postgres::copy;
use queue::Queue;
pub(crate) use quizzes::{
    NewQuiz, OwnQuiz,
    tries::{Found, Kept, MAX_PLAYERS, Newcomer, Refused},
};
pub(crate) use results::{Download, Wanted};
pub use results::{export::ExportFormat, shell::Parties};
pub(crate) use saved::{Save, SavedMatch};
use sql::{Db, ToSql, from_row, params};
use sqlite::FolderLock;
pub use sqlite::backup;

use crate::protocol::AccountId;
pub use crate::words::word_file::{Column, Encoding, FileEntry, Layout, read_words};

/// The platform's data folder for tableturn; `None` if the user has no home folder.
pub fn default_dir() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "tableturn").map(|dirs| dirs.data_local_dir().into())
}

/// The server's database. All but the calls that say they block need a tokio runtime.
pub(crate) struct Store {
    writer: Queue,
    /// A connection of its own, so that reading goes on while the writer waits for the disk.
    reader: Queue,
    lexicons: Arc<Cache>,
    folder_lock: Mutex<Option<FolderLock>>,
    /// `None` with SQLite, where a server has the database to itself.
    server: Option<ServerId>,
    /// See [`Store::generation`].
    generation: Arc<AtomicU32>,
    first_match: i64,
    has_read_matches: AtomicBool,
}

impl Store {
    /// Opens the database in `dir`, or with `None` a new one in memory. Blocks.
    pub(crate) fn open(dir: Option<&Path>) -> Result<Store, Error> {
        let Some(dir) = dir else {
            let only = Queue::new(sqlite::in_memory()?.into());
            return Ok(Store::new(only.clone(), only));
        };
        sqlite::create(dir)?;
        // The lock comes before any upgrade, which a server that runs there would not expect.
        let folder_lock = Mutex::new(FolderLock::take(dir)?);
        let writer = Queue::new(sqlite::open(dir)?.into());
        let reader = Db::from(sqlite::reader(dir)?);
        let first_match = reader.one("SELECT coalesce(max(id), 0) + 1 FROM saved_matches", &[])?;
        Ok(Store { folder_lock, first_match, ..Store::new(writer, Queue::new(reader)) })
    }

    /// Opens a PostgreSQL database, which other servers may share. Blocks.
    pub(crate) fn connect(database: &Database) -> Result<Store, Error> {
        let server = rand::random();
        lease::begin(&database.open()?, server)?;
        // There are so many ids that no two servers will meet.
        let first_match = rand::random_range(1 << 32..1 << 62);
        let store =
            Store::new(Queue::new(database.for_server()), Queue::new(database.for_server()));
        Ok(Store { server: Some(server), first_match, ..store })
    }

    fn new(writer: Queue, reader: Queue) -> Store {
        Store {
            writer,
            reader,
            lexicons: Arc::new(Cache::new(lists::cache::MAX_BYTES)),
            folder_lock: Mutex::default(),
            server: None,
            generation: Arc::default(),
            first_match: 1,
            has_read_matches: false.into(),
        }
    }

    /// Waits for the writes that are queued, unless another program holds them up.
    pub(crate) async fn caught_up(&self) {
        self.writer.caught_up_or_locked_out().await;
    }

    /// How many reads and writes have failed, also those that no one waited for.
    pub(crate) fn failures(&self) -> u64 {
        self.writer.failures_with(&self.reader)
    }

    /// Writes what is pending, until `deadline` at most. Later calls fail.
    pub(crate) async fn close_at(&self, deadline: Instant) {
        // SQLite folds the log into the file as the last connection closes. Of two that close at
        // once, each can leave that to the other.
        self.reader.close_at(deadline).await;
        self.writer.close_at(deadline).await;
        self.folder_lock.lock().take();
    }

    /// Reads from one snapshot, which holds every write that was queued before, unless another
    /// program holds those up.
    async fn read<T: Send + 'static>(&self, query: impl Job<T>) -> Result<T, Error> {
        self.caught_up().await;
        Ok(self.reader.run(move |db| query(&*db.snapshot()?)).await?)
    }

    /// Makes a change in one transaction, which takes turns with those of other processes.
    async fn write<T: Send + 'static>(&self, change: impl Job<T>) -> Result<T, Error> {
        Ok(self.writer.run(move |db| db.transaction()?.commit_after(change)).await?)
    }

    /// Changes what belongs to one account, in a transaction that locks only that account.
    async fn write_for<T: Send + 'static>(
        &self,
        account: AccountId,
        change: impl Job<T>,
    ) -> Result<T, Error> {
        let write = self.writer.run(move |db| {
            let transaction = db.transaction_for(&[account])?;
            if !accounts::exists(&transaction, account)? {
                return Err(Cause::NoAccount);
            }
            transaction.commit_after(change)
        });
        Ok(write.await?)
    }
}

/// Work on a connection, which is done on another thread.
trait Job<T>: FnOnce(&Db) -> Result<T, Cause> + Send + 'static {}

impl<T, F: FnOnce(&Db) -> Result<T, Cause> + Send + 'static> Job<T> for F {}

/// Does slow work that needs no database, off the runtime's threads.
async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Cause> {
    tokio::task::spawn_blocking(work).await.map_err(|error| Cause::Other(error.to_string()))
}
