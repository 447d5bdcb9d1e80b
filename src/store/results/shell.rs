//! Reading and deleting the results of parties and quizzes, from outside a server.

use std::time::SystemTime;

use super::Wanted;
use crate::protocol::party::ResultsId;
use crate::store::parties::summaries;
use crate::store::{Cause, Db, Download, Error, ExportFormat, Location, params};

/// The results of a server's parties and quizzes, from outside it. Every call blocks.
#[derive(Debug)]
pub struct Parties(Db);

impl Parties {
    /// Opens the database to read it, also while a server runs on it.
    ///
    /// # Errors
    /// If there is none, or it is damaged, from a newer release or another program's.
    pub fn open(location: &Location) -> Result<Parties, Error> {
        Ok(Parties(location.existing()?.open_to_read()?))
    }

    /// A file that lists all parties, the newest first, a piece at a time.
    pub fn list(&self, format: ExportFormat) -> impl Iterator<Item = Result<Vec<u8>, Error>> {
        let (mut before, mut is_done) = (i64::MAX, false);
        pieces(move || {
            if is_done {
                return Ok(None);
            }
            let (is_first, page) = (before == i64::MAX, summaries(&self.0, before)?);
            let piece = format.parties(page.iter().map(|(_, party)| party), is_first);
            match page.last() {
                Some((number, _)) => before = *number,
                None => is_done = true,
            }
            Ok(Some(piece.into()))
        })
    }

    /// A file of the results of a party or a quiz, a piece at a time; `None` if none has this ID or key.
    ///
    /// # Errors
    /// If storage fails.
    pub fn export(
        &self,
        id: &str,
        format: ExportFormat,
    ) -> Result<Option<impl Iterator<Item = Result<Vec<u8>, Error>> + use<'_>>, Error> {
        self.download(id, format, false)
    }

    /// The same with one row for each player.
    ///
    /// # Errors
    /// If storage fails.
    pub fn totals(
        &self,
        id: &str,
        format: ExportFormat,
    ) -> Result<Option<impl Iterator<Item = Result<Vec<u8>, Error>> + use<'_>>, Error> {
        self.download(id, format, true)
    }

    fn download(
        &self,
        id: &str,
        format: ExportFormat,
        totals: bool,
    ) -> Result<Option<impl Iterator<Item = Result<Vec<u8>, Error>> + use<'_>>, Error> {
        let Ok(id) = id.parse() else { return Ok(None) };
        let wanted = Wanted { id, format, totals };
        let download = Download::start(&*self.0.snapshot()?, wanted)?;
        Ok(download.map(|mut download| pieces(move || download.next_piece(&self.0))))
    }

    /// Deletes a party's results, or a whole quiz, for good. False if none has this ID or key.
    ///
    /// # Errors
    /// As for [`Parties::open`], or if storage fails.
    pub fn delete(location: &Location, id: &str) -> Result<bool, Error> {
        let db = location.existing()?.open()?;
        let Ok(id) = id.parse::<ResultsId>() else { return Ok(false) };
        Ok(db.transaction()?.commit_after(|db| {
            Ok(delete(db, &id.to_string())? || delete(db, &ResultsId::of_key(id).to_string())?)
        })?)
    }

    /// Deletes for good the results of all parties that ended before `time`, and the quizzes that closed
    /// before it, and gives their number.
    ///
    /// # Errors
    /// As for [`Parties::delete`]. The parties that are left then are whole.
    pub fn delete_before(location: &Location, time: SystemTime) -> Result<usize, Error> {
        let db = location.existing()?.open()?;
        let time = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs() as i64;
        let oldest = "SELECT id FROM parties WHERE ended < ?1
            UNION ALL SELECT key FROM quizzes WHERE closes < ?1 AND closes < unixepoch() LIMIT 1";
        let mut deleted = 0;
        loop {
            // A transaction for each, so that a running server's writes are not held up for long.
            let change = db.transaction()?;
            let Some(id) = change.maybe::<String>(oldest, params![time])? else {
                return Ok(deleted);
            };
            deleted += usize::from(delete(&change, &id)?);
            change.commit()?;
        }
    }
}

/// Calls `next` until it has no more, or has failed once.
fn pieces(
    mut next: impl FnMut() -> Result<Option<Vec<u8>>, Cause>,
) -> impl Iterator<Item = Result<Vec<u8>, Error>> {
    let mut has_failed = false;
    std::iter::from_fn(move || {
        if has_failed {
            return None;
        }
        next().inspect_err(|_| has_failed = true).map_err(Error::from).transpose()
    })
}

fn delete(db: &Db, id: &str) -> Result<bool, Cause> {
    db.execute("DELETE FROM party_players WHERE party = ?", params![id])?;
    let parties = db.execute("DELETE FROM parties WHERE id = ?", params![id])?;
    Ok(parties + db.execute("DELETE FROM quizzes WHERE key = ?", params![id])? > 0)
}
