//! Which database a command works on.

use std::fmt;
use std::path::PathBuf;

use super::{Cause, Database, Db, Error, sqlite};

/// Where a server's data is. It displays as the file, or as the URL without its password.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Location {
    /// The SQLite file in this folder.
    Folder(PathBuf),
    /// A PostgreSQL database.
    Postgres(Database),
}

impl Location {
    /// A connection for a command, at the latest format. It makes what is missing. Blocks.
    pub(super) fn open(&self) -> Result<Db, Error> {
        match self {
            Location::Folder(dir) => {
                let file = sqlite::open(dir)?;
                // Room for a whole index, in KiB: a long list in no order touches all of it.
                file.pragma_update(None, "cache_size", -128 * 1024).map_err(Cause::from)?;
                Ok(file.into())
            }
            Location::Postgres(database) => database.open(),
        }
    }

    /// The same for a command that only reads. An older release may still be serving the file, so
    /// one of its format is not upgraded, but read from a temporary copy.
    pub(super) fn open_to_read(&self) -> Result<Db, Error> {
        match self {
            Location::Folder(dir) if let Some(copy) = sqlite::copy_if_older(dir)? => {
                Ok(copy.into())
            }
            _ => self.open(),
        }
    }

    /// Refuses a folder with no database, which for most commands is the wrong folder.
    pub(super) fn existing(&self) -> Result<&Location, Error> {
        if let Location::Folder(dir) = self {
            sqlite::existing(dir)?;
        }
        Ok(self)
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Location::Folder(dir) => dir.join(sqlite::FILE).display().fmt(f),
            Location::Postgres(database) => database.fmt(f),
        }
    }
}
