//! A copy of the database, made while a server may be writing to it.

use std::fs;
use std::io;
use std::path::Path;

use rusqlite::Connection;

use crate::store::{Cause, Error, sqlite};

/// Copies the database in `dir` to the new file `to`, and gives the copy's size in bytes. Blocks.
///
/// The copy is of one moment, private to its owner, and on disk before it has its name. A server
/// that runs in `dir` is not held up, and a database of an older format is not upgraded.
///
/// # Errors
/// If `dir` holds no sound database, or `to` exists or cannot be written. No copy is then left.
pub fn backup(dir: impl AsRef<Path>, to: impl AsRef<Path>) -> Result<u64, Error> {
    let (db, to) = (sqlite::existing(dir.as_ref())?, to.as_ref());
    if to.symlink_metadata().is_ok() {
        return Err(Cause::BackupExists.at(to));
    }
    // The leading `./` stops SQLite from reading a name such as `file:…` as a URI.
    let partial =
        Path::new(".").join(to).with_added_extension(format!("{}.part", std::process::id()));
    let copied = copy(&db, &partial, to);
    if copied.is_err() {
        let _ = fs::remove_file(&partial);
    }
    copied.map_err(|cause| match cause {
        Cause::Damaged(_) => cause.at(&dir.as_ref().join(sqlite::FILE)),
        _ => cause.at(to),
    })
}

fn copy(db: &Connection, partial: &Path, to: &Path) -> Result<u64, Cause> {
    let failed = |error: io::Error| Cause::BackupFailed(error.to_string());
    let file = sqlite::create_private(partial).map_err(failed)?;
    // One read transaction. SQLite's backup API starts again at each write by another process.
    db.execute("VACUUM INTO CAST(? AS TEXT)", [partial.as_os_str().as_encoded_bytes()])?;
    file.sync_all().map_err(failed)?;
    let bytes = file.metadata().map_err(failed)?.len();
    fs::rename(partial, to).map_err(failed)?;
    // The name is on disk only once its folder is. Not every system can sync a folder.
    if let Some(Ok(folder)) = partial.parent().map(fs::File::open) {
        let _ = folder.sync_all();
    }
    Ok(bytes)
}
