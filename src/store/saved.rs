//! The matches under way, as they were last saved. What is in one is not known here.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::lease::{self, Lease};
use super::sql::AT_ONCE;
use super::{Cause, Db, Error, Store, ToSql, params, parties};
use crate::protocol::party::{Results, ResultsId};

/// The most matches that a server takes from a shared database at once, so that others get some.
const TAKEN_AT_ONCE: i64 = 250;

/// A match as it is now. It holds secrets and tokens, so it has no `Debug` form.
pub(crate) struct Save {
    pub id: i64,
    /// The time on the match's own clock. An earlier save never replaces a later one.
    pub moment: i64,
    pub version: i64,
    /// `None` if the match has ended.
    pub state: Option<Vec<u8>>,
}

/// A match that is read back.
pub(crate) struct SavedMatch {
    pub id: i64,
    pub version: i64,
    pub state: Vec<u8>,
    pub age: Duration,
}

impl Store {
    /// Writes all of these or none. The write takes its place in line at once, before the future
    /// is polled. It may be repeated.
    pub(crate) fn save_matches(
        &self,
        saves: Vec<Arc<Save>>,
    ) -> impl Future<Output = Result<(), Error>> + use<> {
        let (lease, writer) = (self.lease(), self.writer.clone());
        let written = self.writer.start(move |db| {
            if saves.is_empty() {
                return Ok(());
            }
            // A match must not get ahead of a round of it that still waits to be stored.
            if writer.is_holding() {
                return Err(Cause::Overloaded);
            }
            db.transaction_for(&[])?.commit_after(|db| write(db, lease.as_ref(), &saves))
        });
        async move { Ok(written.await?) }
    }

    /// The same for a party, whose results so far are stored with it. Without a `save`, only they are.
    pub(crate) fn save_party(
        &self,
        save: Option<Arc<Save>>,
        id: ResultsId,
        results: Arc<Results>,
    ) -> impl Future<Output = Result<(), Error>> + use<> {
        let lease = self.lease();
        let written = self.writer.start(move |db| {
            let change = db.transaction()?;
            if let Some(save) = save {
                write(&change, lease.as_ref(), &[save])?;
            }
            parties::write(&change, id, &results)?;
            change.commit()
        });
        async move { Ok(written.await?) }
    }

    /// Some of the matches that wait for a server, which are this one's from now on. Call it until
    /// it gives none. A match stays saved until it has ended, and only one server gets it.
    pub(crate) async fn take_saved_matches(&self) -> Result<Vec<SavedMatch>, Error> {
        const COLUMNS: &str = "id, version, state, unixepoch() - saved";
        let rows = match self.lease() {
            Some(lease) => {
                let take = format!(
                    "UPDATE saved_matches SET server = ? WHERE id = ANY (ARRAY(
                        SELECT id FROM saved_matches WHERE server IS NULL
                        LIMIT ? FOR UPDATE SKIP LOCKED))
                    RETURNING {COLUMNS}"
                );
                let take = self.writer.run(move |db| {
                    let change = db.transaction_for(&[])?;
                    lease::renew(&change, Some(&lease))?;
                    change.commit_after(|db| db.all(&take, params![lease.server, TAKEN_AT_ONCE]))
                });
                take.await?
            }
            None if self.has_read_matches.load(Relaxed) => Vec::new(),
            // All in a file are this server's. Reading them needs no lock and no room on the disk.
            None => {
                let (all, first_new) =
                    (format!("SELECT {COLUMNS} FROM saved_matches WHERE id < ?"), self.first_match);
                let rows = self.reader.run(move |db| db.all(&all, params![first_new])).await?;
                if self.has_read_matches.swap(true, Relaxed) { Vec::new() } else { rows }
            }
        };
        let read = |(id, version, state, age): (i64, i64, Vec<u8>, i64)| {
            // A clock that was set back gives a negative age.
            let age = Duration::from_secs(age.try_into().unwrap_or(0));
            SavedMatch { id, version, state, age }
        };
        Ok(rows.into_iter().map(read).collect())
    }

    /// The ids from this one on are free for this server's new matches.
    pub(crate) fn first_match_id(&self) -> i64 {
        self.first_match
    }
}

/// Brings a match up to date within the transaction that stores a round of it, so that after a
/// crash the round is either stored or still to be played, and never both.
///
/// It adds no row: a round that had to wait could else bring back a match that has ended since.
pub(super) fn catch_up(db: &Db, lease: Option<&Lease>, save: &Save) -> Result<(), Cause> {
    lease::renew(db, lease)?;
    let Save { id, moment, version, state } = save;
    let update =
        "UPDATE saved_matches SET saved = unixepoch(), moment = ?2, version = ?3, state = ?4
        WHERE id = ?1 AND moment <= ?2";
    match state {
        Some(state) => db.execute(update, params![id, moment, version, state])?,
        None => db.execute("DELETE FROM saved_matches WHERE id = ?", params![id])?,
    };
    Ok(())
}

fn write(db: &Db, lease: Option<&Lease>, saves: &[Arc<Save>]) -> Result<(), Cause> {
    lease::renew(db, lease)?;
    let server = lease.map(|lease| lease.server);
    let now: i64 = db.one("SELECT unixepoch()", &[])?;
    let (mut rows, mut ended) = (Vec::new(), Vec::new());
    for save in saves {
        let Save { id, moment, version, state } = &**save;
        match state {
            Some(state) => rows.push([id as &dyn ToSql, &server, &now, moment, version, state]),
            None => ended.push(id as &dyn ToSql),
        }
    }
    // A round trip to PostgreSQL costs more than many rows. To SQLite, a new statement does.
    let at_once = if server.is_some() { AT_ONCE } else { 1 };
    for rows in batches(&rows, at_once) {
        let values = vec!["(?,?,?,?,?,?)"; rows.len()].join(",");
        let upsert = format!(
            "INSERT INTO saved_matches VALUES {values} ON CONFLICT (id) DO UPDATE
            SET saved = excluded.saved, moment = excluded.moment, version = excluded.version,
                state = excluded.state
            WHERE saved_matches.moment <= excluded.moment"
        );
        db.execute(&upsert, rows.as_flattened())?;
    }
    for ids in batches(&ended, at_once) {
        let list = vec!["?"; ids.len()].join(",");
        db.execute(&format!("DELETE FROM saved_matches WHERE id IN ({list})"), ids)?;
    }
    Ok(())
}

/// Splits into lengths that are powers of two, since each length is a statement that is kept.
fn batches<T>(mut rest: &[T], longest: usize) -> impl Iterator<Item = &[T]> {
    std::iter::from_fn(move || {
        let length = 1 << rest.len().min(longest).checked_ilog2()?;
        rest.split_off(..length)
    })
}
