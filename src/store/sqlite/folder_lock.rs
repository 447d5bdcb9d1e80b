//! One server to a data folder: each keeps in memory who is signed in, and which names are taken.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;

use crate::store::{Cause, Error};

/// Held until it is dropped. The system lets go of it when the process ends, however it ends.
pub(crate) struct FolderLock(File);

impl FolderLock {
    /// `None` on a file system that has no locks.
    pub(crate) fn take(dir: &Path) -> Result<Option<FolderLock>, Error> {
        let take = || {
            let file = lockable(dir).map_err(TryLockError::Error)?;
            file.try_lock().map(|()| FolderLock(file))
        };
        match take() {
            Ok(lock) => Ok(Some(lock)),
            Err(TryLockError::WouldBlock) => Err(Cause::InUse.at(dir)),
            Err(TryLockError::Error(error)) => {
                tracing::warn!(%error, "cannot lock the data folder against a second server");
                Ok(None)
            }
        }
    }
}

impl Drop for FolderLock {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is starting shares the descriptor.
        let _ = self.0.unlock();
    }
}

/// The folder itself, so there is no lock file for anyone to delete.
#[cfg(unix)]
fn lockable(dir: &Path) -> io::Result<File> {
    File::open(Path::new(".").join(dir))
}

#[cfg(not(unix))]
fn lockable(dir: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(false).open(dir.join("tableturn.lock"))
}
