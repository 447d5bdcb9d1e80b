//! Which server may write which saved matches, in a database that several can share.
//!
//! Each server has a row, and each saved match names its server. Deleting the row frees those
//! matches for other servers. Every write of a match first renews the row, and fails if it has
//! gone, so a server that was taken for dead cannot write over a match that has moved.

use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::{Cause, Db, Error, Store, params};

/// Drawn at random when the server starts.
pub(crate) type ServerId = i64;

/// A server that has not been seen for this many seconds is not waited for.
const LONG_GONE: i64 = 3600;

/// A server's right to write, as it was when a write was asked for.
#[derive(Clone)]
pub(super) struct Lease {
    pub server: ServerId,
    generation: u32,
    /// The store's own count. A write may still be trying when that has risen.
    current: Arc<AtomicU32>,
}

impl Store {
    /// `None` unless other servers can share the database.
    pub(super) fn lease(&self) -> Option<Lease> {
        let current = Arc::clone(&self.generation);
        Some(Lease { server: self.server?, generation: current.load(Relaxed), current })
    }

    /// How often this server has had to give all its matches up.
    pub(crate) fn generation(&self) -> u32 {
        self.generation.load(Relaxed)
    }

    /// Starts a new generation, so every write of a match fails that has been asked for so far.
    pub(crate) fn disown_writes(&self) {
        self.generation.fetch_add(1, Relaxed);
    }

    /// `None` unless other servers can share the database.
    pub(crate) fn server_id(&self) -> Option<ServerId> {
        self.server
    }

    /// False if this server's matches have been given to others.
    pub(crate) async fn renew_lease(&self) -> Result<bool, Error> {
        let Some(lease) = self.lease() else { return Ok(true) };
        let renewed = self.writer.run(move |db| match renew(db, Some(&lease)) {
            Err(Cause::Replaced) => Ok(false),
            renewed => renewed.map(|()| true),
        });
        Ok(renewed.await?)
    }

    /// Frees all of this server's matches, and lets it save new ones.
    pub(crate) async fn start_lease_anew(&self) -> Result<(), Error> {
        let Some(server) = self.server else { return Ok(()) };
        Ok(self.writer.run(move |db| begin(db, server)).await?)
    }

    /// Frees all of this server's matches, as it stops.
    pub(crate) async fn end_lease(&self) -> Result<(), Error> {
        let Some(server) = self.server else { return Ok(()) };
        let end = "DELETE FROM servers WHERE id = ?";
        Ok(self.writer.run(move |db| db.execute(end, params![server])).await.map(drop)?)
    }

    /// The other servers that have matches, each with when it was last seen.
    pub(crate) async fn other_servers(&self) -> Result<Vec<(ServerId, i64)>, Error> {
        let Some(server) = self.server else { return Ok(Vec::new()) };
        let others = "SELECT id, seen FROM servers
            WHERE id <> ? AND EXISTS (SELECT 1 FROM saved_matches WHERE server = servers.id)";
        Ok(self.reader.run(move |db| db.all(others, params![server])).await?)
    }

    /// Frees another server's matches, unless it has been seen since.
    pub(crate) async fn end_lease_of(&self, (server, seen): (ServerId, i64)) -> Result<(), Error> {
        let end = "DELETE FROM servers WHERE id = ? AND seen = ?";
        Ok(self.writer.run(move |db| db.execute(end, params![server, seen])).await.map(drop)?)
    }
}

pub(super) fn begin(db: &Db, server: ServerId) -> Result<(), Cause> {
    let change = db.transaction_for(&[])?;
    let clear = "DELETE FROM servers WHERE id = ? OR seen < unixepoch() - ?";
    change.execute(clear, params![server, LONG_GONE])?;
    change.execute("INSERT INTO servers VALUES (?, unixepoch())", params![server])?;
    change.commit()
}

/// Within a transaction this locks the row, so the lease cannot end before the commit.
pub(super) fn renew(db: &Db, lease: Option<&Lease>) -> Result<(), Cause> {
    let Some(Lease { server, generation, current }) = lease else { return Ok(()) };
    if *generation != current.load(Relaxed) {
        return Err(Cause::Replaced);
    }
    match db.execute("UPDATE servers SET seen = unixepoch() WHERE id = ?", params![server])? {
        0 => Err(Cause::Replaced),
        _ => Ok(()),
    }
}
