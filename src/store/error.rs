//! What can go wrong in storage, each in one line.

use std::fmt::Display;
use std::path::Path;

use rusqlite::ErrorCode;

/// A failure of storage, or a word list that cannot be imported. It displays as one line that
/// names the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}{cause}", prefix(.place.as_deref()))]
pub struct Error {
    pub(super) place: Option<String>,
    pub(super) cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("cannot write here ({0}); mend the permissions, or choose another --data-dir")]
    Unwritable(String),
    #[error(
        "the database is from a newer release (format {found}, and this one reads up to \
         {known}); upgrade tableturn, or choose another --data-dir"
    )]
    Newer { found: i64, known: usize },
    #[error("this is another program's database; move it away, or choose another --data-dir")]
    Foreign,
    #[error("the database is damaged ({0}); restore a backup, or move it away to start afresh")]
    Damaged(String),
    #[error("the database is locked by another program; try again when that has finished")]
    Locked,
    #[error("another server is using this folder; stop it, or choose another --data-dir")]
    InUse,
    #[error("there is no database here; give the server's --data-dir")]
    Missing,
    #[error("this exists already; give the backup a new name")]
    BackupExists,
    #[error("cannot write here ({0})")]
    BackupFailed(String),
    #[error("the database's URL is wrong: {0}")]
    BadUrl(String),
    #[cfg_attr(not(feature = "cluster"), allow(dead_code))]
    #[error("cannot reach the database ({0})")]
    Unreachable(String),
    #[error("cannot reach the database, which may have stored the write ({0})")]
    Unconfirmed(String),
    #[cfg(feature = "cluster")]
    #[error("{0}")]
    Unfit(String),
    #[error("the disk is full; free some space and try again")]
    DiskFull,
    #[error(
        "the disk failed or has no room ({0}); check its free space, the quota and `ulimit -f`"
    )]
    Disk(String),
    #[error("the database has too much waiting for it; try again in a moment")]
    Overloaded,
    #[error("this server was taken for dead, and its matches have gone to another")]
    Replaced,
    #[error("the database is closed")]
    Closed,
    #[error("the database failed: {0}")]
    Other(String),
    #[error(
        "a player was renamed or removed, or the results deleted, meanwhile; ask for them again"
    )]
    ResultsChanged,
    #[error("the account no longer exists")]
    NoAccount,
    #[error("a duel needs two different accounts")]
    OwnOpponent,
    #[error("cannot hash the password: {0}")]
    Hashing(String),
    #[error("{0}")]
    List(String),
}

impl Cause {
    /// Names the file or folder where it has happened.
    pub(super) fn at(self, path: &Path) -> Error {
        self.on(path.display())
    }

    /// The same, for any place.
    pub(super) fn on(self, place: impl Display) -> Error {
        Error { place: Some(place.to_string()), cause: self }
    }

    /// Whether the same write may succeed later.
    pub(super) fn may_pass(&self) -> bool {
        matches!(
            self,
            Cause::Locked
                | Cause::Unreachable(_)
                | Cause::Unconfirmed(_)
                | Cause::DiskFull
                | Cause::Disk(_)
        )
    }
}

impl Error {
    /// Whether the write may have been stored, though it has failed.
    pub(crate) fn is_unconfirmed(&self) -> bool {
        matches!(self.cause, Cause::Unconfirmed(_))
    }
}

fn prefix(place: Option<&str>) -> String {
    place.map(|place| format!("{place}: ")).unwrap_or_default()
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Error {
        Error { place: None, cause }
    }
}

// These convert to `Cause` and not to `Error`, which keeps rusqlite out of the public API.
impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Cause {
        let detail = error.to_string().lines().next().unwrap_or_default().to_owned();
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Cause::Locked,
            Some(ErrorCode::DiskFull) => Cause::DiskFull,
            Some(ErrorCode::SystemIoFailure) => Cause::Disk(detail),
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Cause::Damaged(detail),
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                Cause::Unwritable(detail)
            }
            _ => Cause::Other(detail),
        }
    }
}

impl From<rusqlite_migration::Error> for Cause {
    fn from(error: rusqlite_migration::Error) -> Cause {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => Cause::Other(other.to_string()),
        }
    }
}
