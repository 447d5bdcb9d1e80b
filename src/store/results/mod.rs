//! The results of a party or a quiz on their way out, a piece at a time, since they may have
//! millions of rows.

pub mod export;
pub mod shell;

use self::export::{ExportFormat, Parts};
use crate::protocol::party::ResultsId;
use crate::store::{Cause, Db, Error, Store, parties, quizzes};

/// A piece ends with the row that takes it past this many bytes, or after this many readings.
pub const PIECE_BYTES: usize = 32 * 1024;
const READINGS_AT_ONCE: usize = 50;

/// Which file of which results.
#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    /// A party's ID, its host's key, or a quiz's key.
    pub id: ResultsId,
    pub format: ExportFormat,
    /// One row for each player, and none for their rounds.
    pub totals: bool,
}

/// The players of a party or a quiz who are yet to be read from the database.
pub(super) trait Unread: Send {
    /// The next few rows, or `None` at the end of the file.
    fn read(&mut self, db: &Db) -> Result<Option<Parts>, Cause>;
}

pub(crate) struct Download {
    /// What has been read, and is not in a piece yet.
    pub(super) parts: Parts,
    pub(super) unread: Box<dyn Unread>,
}

impl Store {
    /// Starts a download. `None` if there are no such results.
    pub(crate) async fn download(&self, wanted: Wanted) -> Result<Option<Download>, Error> {
        self.read(move |db| Download::start(db, wanted)).await
    }

    /// The next piece of a download, and the rest of it. No connection is held between two calls.
    pub(crate) async fn next_piece(
        &self,
        mut download: Download,
    ) -> Result<Option<(Vec<u8>, Download)>, Error> {
        let read = move |db: &Db| Ok(download.next_piece(db)?.map(|piece| (piece, download)));
        Ok(self.reader.run(read).await?)
    }
}

impl Download {
    /// `db` must be a snapshot.
    fn start(db: &Db, wanted: Wanted) -> Result<Option<Download>, Cause> {
        match parties::download::start(db, wanted)? {
            None => quizzes::download::start(db, wanted),
            found => Ok(found),
        }
    }

    /// `None` at the end.
    fn next_piece(&mut self, db: &Db) -> Result<Option<Vec<u8>>, Cause> {
        let (mut piece, mut readings) = (Vec::new(), 0);
        while piece.len() < PIECE_BYTES {
            match self.parts.next() {
                Some(part) => piece.extend_from_slice(part.as_bytes()),
                None if readings >= READINGS_AT_ONCE && !piece.is_empty() => break,
                None => match self.unread.read(&*db.snapshot()?)? {
                    Some(parts) => (self.parts, readings) = (parts, readings + 1),
                    None => break,
                },
            }
        }
        piece.shrink_to_fit();
        Ok(Some(piece).filter(|piece| !piece.is_empty()))
    }
}
