//! SQLite as the database: making, checking and upgrading its file.

mod backup;
mod driver;
mod folder_lock;
pub mod format_2;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

use parking_lot::Mutex;
use rusqlite::backup::{Backup, StepResult};
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as KEEP_LOG_ON_CLOSE;
use rusqlite::{Connection, MAIN_DB, Transaction, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

pub use self::backup::backup;
pub(super) use self::folder_lock::FolderLock;
use crate::store::{Cause, Error};

pub(super) const FILE: &str = "tableturn.db";

/// Format N is what the first N of these make. A step that has been released never changes.
fn steps() -> Vec<M<'static>> {
    vec![
        M::up(include_str!("migrations/1-words.sql")),
        M::up(include_str!("migrations/2-accounts.sql")),
        M::up_with_hook(include_str!("migrations/3-feedback.sql"), |db: &Transaction<'_>| {
            Ok(format_2::count_misses(db)?)
        }),
        M::up(include_str!("migrations/4-lists.sql")),
        M::up(include_str!("migrations/5-parties.sql")),
        M::up(include_str!("migrations/6-daily.sql")),
        M::up(include_str!("migrations/7-moderation.sql")),
        M::up(include_str!("migrations/8-saved-matches.sql")),
        M::up(include_str!("migrations/9-crashes.sql")),
        M::up(include_str!("migrations/10-languages.sql")),
        M::up(include_str!("migrations/11-quizzes.sql")),
    ]
}

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"TTRN");

/// How long opening and importing wait for another program's lock.
const PATIENCE: Duration = Duration::from_secs(10);

/// A larger file is not read whole at start-up, which would be slow.
const MAX_CHECKED_BYTES: i64 = 32 << 20;

/// Opens the database in `dir` at the latest format, making both if they are missing.
pub(super) fn open(dir: &Path) -> Result<Connection, Error> {
    let path = create(dir)?;
    open_file(&path).map_err(|cause| cause.at(&path))
}

/// A connection to the database in `dir` in the format that it has. Makes and upgrades nothing.
pub(super) fn existing(dir: &Path) -> Result<Connection, Error> {
    let path = dir.join(FILE);
    let connect = || {
        if matches!(path.try_exists(), Ok(false)) {
            return Err(Cause::Missing);
        }
        let mut db = connect_to_inspect(&path)?;
        match inspect(&mut db)? {
            0 => Err(Cause::Damaged("the file is empty".into())),
            _ => Ok(db),
        }
    };
    connect().map_err(|cause| cause.at(&path))
}

/// An [upgraded copy](upgraded_copy) of the database in `dir`, if it has an older format.
pub(super) fn copy_if_older(dir: &Path) -> Result<Option<Connection>, Error> {
    // Whatever is wrong with it is found again by opening it.
    let Ok(db) = existing(dir) else { return Ok(None) };
    let copy = || {
        let is_older = format(&db)? < steps().len() as i64;
        is_older.then(|| upgraded_copy(&db)).transpose()
    };
    copy().map_err(|cause| cause.at(&dir.join(FILE)))
}

/// A copy at the latest format, in a temporary file that goes when it is closed.
pub(super) fn upgraded_copy(db: &Connection) -> Result<Connection, Cause> {
    let mut copy = Connection::open("")?;
    if Backup::new(db, &mut copy)?.step(-1)? != StepResult::Done {
        return Err(Cause::Locked);
    }
    Migrations::new(steps()).to_latest(&mut copy)?;
    Ok(copy)
}

/// A further connection, for reading, to a database that [`open`] has accepted.
pub(super) fn reader(dir: &Path) -> Result<Connection, Error> {
    let connect = || -> Result<_, Cause> {
        let db = connect_to(&dir.join(FILE))?;
        db.pragma_update(None, "query_only", true)?;
        Ok(db)
    };
    connect().map_err(|cause| cause.at(dir))
}

fn connect_to(path: &Path) -> rusqlite::Result<Connection> {
    // The leading `./` stops SQLite from reading a folder named `file:…` as a URI.
    let db = Connection::open(Path::new(".").join(path))?;
    // SQLite would put a large statement's journal in a temporary folder. A service or a container
    // may have none that it can write to.
    db.pragma_update(None, "temp_store", "MEMORY")?;
    Ok(db)
}

fn connect_to_inspect(path: &Path) -> rusqlite::Result<Connection> {
    let has_log = path.with_extension("db-wal").exists();
    let db = connect_to(path)?;
    // Closing folds a crashed program's log into the file, and a refused file must not change.
    db.set_db_config(KEEP_LOG_ON_CLOSE, has_log)?;
    db.busy_timeout(PATIENCE)?;
    Ok(db)
}

pub(super) fn in_memory() -> Result<Connection, Cause> {
    let mut db = Connection::open_in_memory()?;
    Migrations::new(steps()).to_latest(&mut db)?;
    Ok(db)
}

/// Makes the folder and an empty file, both private to their owner, unless they are there.
pub(super) fn create(dir: &Path) -> Result<PathBuf, Error> {
    let cause = |error: io::Error| match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Cause::DiskFull,
        _ => Cause::Unwritable(error.to_string()),
    };
    create_missing(dir).map_err(|error| cause(error).at(dir))
}

fn create_missing(dir: &Path) -> io::Result<PathBuf> {
    // Closing a file drops the locks that SQLite holds on it anywhere in this process, so no
    // other thread may get as far as SQLite while the new file is open here.
    static CREATING: Mutex<()> = Mutex::new(());
    let _alone = CREATING.lock();

    let mut folder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    if dir.is_file() {
        return Err(io::ErrorKind::NotADirectory.into());
    }
    folder.recursive(true).create(dir)?;
    let path = dir.join(FILE);
    match create_private(&path).map(drop) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(path),
    }
}

/// Makes a new file that is private to its owner.
fn create_private(path: &Path) -> io::Result<fs::File> {
    let mut file = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
    file.write(true).create_new(true).open(path)
}

fn open_file(path: &Path) -> Result<Connection, Cause> {
    // SQLite takes a file of one byte for an empty one, and would write over it.
    if fs::metadata(path).is_ok_and(|file| file.len() == 1) {
        return Err(Cause::Damaged("file is not a database".into()));
    }
    let mut db = connect_to_inspect(path)?;
    if db.is_readonly(MAIN_DB)? {
        return Err(Cause::Unwritable("the file is read-only".into()));
    }
    db.set_transaction_behavior(TransactionBehavior::Immediate);

    // Of two processes that upgrade at once, one finds its steps taken, or is refused the
    // switch to WAL without a wait. It looks again.
    let deadline = Instant::now() + PATIENCE;
    loop {
        let found = inspect(&mut db)?;
        match upgrade(&mut db) {
            Ok(()) => break,
            Err(Cause::Locked) if Instant::now() < deadline => std::thread::sleep(PATIENCE / 1000),
            Err(_) if format(&db)? != found => {}
            Err(cause) => return Err(cause),
        }
    }
    db.set_db_config(KEEP_LOG_ON_CLOSE, false)?;
    Ok(db)
}

fn upgrade(db: &mut Connection) -> Result<(), Cause> {
    db.execute_batch(
        "PRAGMA journal_mode = WAL;
         PRAGMA journal_size_limit = 8388608;
         PRAGMA synchronous = FULL;
         PRAGMA fullfsync = ON;
         PRAGMA secure_delete = ON;
         -- In KiB. Saved matches would fill any cache, and the system keeps the pages anyway.
         PRAGMA cache_size = -256;",
    )?;
    Ok(Migrations::new(steps()).to_latest(db)?)
}

/// Gives the format of a database that is ours and sound, or empty. Writes nothing.
fn inspect(db: &mut Connection) -> Result<i64, Cause> {
    let db = db.transaction_with_behavior(TransactionBehavior::Deferred)?;
    let owner: i32 = db.pragma_query_value(None, "application_id", |row| row.get(0))?;
    let (found, present) = (format(&db)?, schema(&db)?);
    if (owner, found) == (0, 0) && present.is_empty() {
        return Ok(found);
    }
    if owner != APPLICATION_ID {
        return Err(Cause::Foreign);
    }
    let known = steps().len();
    let taken = match usize::try_from(found) {
        Ok(0) | Err(_) => return Err(Cause::Damaged(format!("its format is {found}"))),
        Ok(taken) if taken <= known => taken,
        Ok(_) => return Err(Cause::Newer { found, known }),
    };
    let mut model = Connection::open_in_memory()?;
    Migrations::new(steps()).to_version(&mut model, taken)?;
    if let Some(name) = schema(&model)?.difference(&present).next() {
        return Err(Cause::Damaged(format!("`{name}` is missing")));
    }
    check_pages(&db)?;
    Ok(found)
}

fn check_pages(db: &Connection) -> Result<(), Cause> {
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    if db.query_one(size, [], |row| row.get::<_, i64>(0))? > MAX_CHECKED_BYTES {
        return Ok(());
    }
    let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    match verdict.lines().last().unwrap_or_default() {
        "ok" => Ok(()),
        fault => Err(Cause::Damaged(fault.into())),
    }
}

fn format(db: &Connection) -> rusqlite::Result<i64> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// The names of all tables, indexes and triggers.
fn schema(db: &Connection) -> rusqlite::Result<BTreeSet<String>> {
    db.prepare("SELECT name FROM sqlite_schema")?.query_map([], |row| row.get(0))?.collect()
}
