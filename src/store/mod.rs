//! The database behind a few typed calls.
//!
//! The server keeps all that outlives it in one SQLite file, `tableturn.db`, in its data folder,
//! or else in a PostgreSQL [`Database`]. [`WordList`] reaches the word lists in either, also while a
//! server runs, and [`backup`] copies the file.

mod account_list;
mod accounts;
mod backup;
mod calendar;
mod daily;
mod database;
mod db;
mod deletion;
mod download;
mod error;
mod export;
mod folder_lock;
mod format_2;
mod games;
mod glicko;
mod import;
mod lease;
mod list_error;
mod lists;
mod loaded;
mod location;
mod mutes;
#[cfg(not(feature = "cluster"))]
mod no_postgres;
mod parties;
mod party_results;
mod party_rows;
mod passwords;
#[cfg(feature = "cluster")]
mod postgres;
mod queue;
mod ratings;
mod replay;
mod reports;
mod rungs;
mod sanctions;
mod saved;
mod sign_ins;
mod sqlite;
mod stats;
mod transcript;
mod word;
mod word_list;
mod words;

#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::time::Instant;

use parking_lot::Mutex;

pub use account_list::Accounts;
pub(crate) use account_list::{AccountChange, Change};
pub use backup::backup;
pub(crate) use calendar::today;
pub(crate) use daily::{Progress, Standing};
use db::Db;
pub(crate) use download::Download;
use error::Cause;
pub use error::Error;
pub use export::ExportFormat;
use folder_lock::FolderLock;
pub(crate) use games::round_bytes;
pub use import::{Imported, LeftOut};
use lease::ServerId;
pub(crate) use list_error::ListError;
pub(crate) use lists::Source;
use loaded::Loaded;
pub use location::Location;
#[cfg(not(feature = "cluster"))]
pub use no_postgres::Database;
pub use party_results::Parties;
#[cfg(feature = "cluster")]
pub use postgres::{Database, copy};
use queue::Queue;
pub(crate) use replay::Replay;
pub(crate) use reports::Report;
pub(crate) use sanctions::{MAX_SANCTIONS, Penalty, Sanction};
pub(crate) use saved::{Save, SavedMatch};
pub(crate) use word::FIRST_RUNGS;
pub use word_list::WordList;

pub use crate::words::word_file::{Column, Encoding, Layout};

/// The platform's data folder for tableturn; `None` if the user has no home folder.
pub fn default_dir() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "tableturn").map(|dirs| dirs.data_local_dir().into())
}

/// The server's database. All but the calls that say they block need a tokio runtime.
pub(crate) struct Store {
    writer: Queue,
    /// A connection of its own, so that reading goes on while the writer waits for the disk.
    reader: Queue,
    loaded: Arc<Loaded>,
    folder_lock: Mutex<Option<FolderLock>>,
    /// `None` with SQLite, where a server has the database to itself.
    server: Option<ServerId>,
    lease_number: Arc<AtomicU32>,
    first_match: i64,
    has_read_matches: AtomicBool,
}

impl Store {
    /// Opens the database in `dir`, or with `None` a new one in memory. Blocks.
    pub(crate) fn open(dir: Option<&Path>) -> Result<Store, Error> {
        // Before any upgrade, which a server that runs there would not expect.
        let folder_lock = dir.map(|dir| database::create(dir).and_then(|_| FolderLock::take(dir)));
        let folder_lock = folder_lock.transpose()?.flatten();
        let (writer, reader) = match dir {
            Some(dir) => {
                (Queue::new(database::open(dir)?.into()), Queue::new(database::reader(dir)?.into()))
            }
            None => {
                let only = Queue::new(database::in_memory()?.into());
                (only.clone(), only)
            }
        };
        let first_match = reader.run_here(|db| saved::first_free_id(db))?;
        Ok(Store::new(writer, reader, folder_lock, None, first_match))
    }

    /// Opens a PostgreSQL database, which other servers may share. Blocks.
    pub(crate) fn connect(database: &Database) -> Result<Store, Error> {
        let server = rand::random();
        lease::begin(&database.open()?, server)?;
        // There are so many ids that no two servers will meet.
        let first_match = rand::random_range(1 << 32..1 << 62);
        let [writer, reader] = [(); 2].map(|()| Queue::new(database.for_server()));
        Ok(Store::new(writer, reader, None, Some(server), first_match))
    }

    fn new(
        writer: Queue,
        reader: Queue,
        folder_lock: Option<FolderLock>,
        server: Option<ServerId>,
        first_match: i64,
    ) -> Store {
        Store {
            writer,
            reader,
            loaded: Arc::new(Loaded::new(loaded::MAX_BYTES)),
            folder_lock: Mutex::new(folder_lock),
            server,
            lease_number: Arc::default(),
            first_match,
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
    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Db) -> Result<T, Cause> + Send + 'static,
    ) -> Result<T, Error> {
        self.caught_up().await;
        let read = self.reader.run(move |db| query(&*db.snapshot()?));
        Ok(read.await?)
    }
}
