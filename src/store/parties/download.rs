//! A party's results on their way out, a piece at a time, since they may have two million rows.
//!
//! The standings and the secrets are read at the start, and the players' rounds as they are needed.
//! A party that plays on only adds rounds, so the file is that of the moment at which it started.

use std::sync::Arc;
use std::vec;

use super::export::{ExportFormat, Parts, unpack};
use super::{standings, summary};
use crate::protocol::party::{Mark, PartyId, Standing, Total};
use crate::store::{Cause, Db, params};

/// A piece ends with the row that takes it past this many bytes.
pub const PIECE_BYTES: usize = 32 * 1024;
/// The most players, and the most of their rounds together, that are read at once.
const PLAYERS_AT_ONCE: usize = 100;
const MARKS_AT_ONCE: usize = 4000;

pub(crate) struct Download {
    id: PartyId,
    format: ExportFormat,
    /// As the format writes them.
    secrets: Arc<[String]>,
    /// The players whose rounds are yet to be read, and the place of the first of them.
    unread: vec::IntoIter<Standing>,
    place: usize,
    /// What has been read, and is not in a piece yet.
    parts: Parts,
}

impl Download {
    /// `db` must be a snapshot. A class's results are read whole here.
    pub(super) fn start(
        db: &Db,
        id: PartyId,
        format: ExportFormat,
    ) -> Result<Option<Download>, Cause> {
        let Some(party) = summary(db, id)? else { return Ok(None) };
        let secrets = "SELECT secrets FROM parties WHERE id = ?";
        let secrets = db.one::<String>(secrets, params![id.to_string()])?;
        let secrets: Arc<[_]> = secrets.lines().map(|secret| format.text(secret)).collect();
        let unread = standings(db, id, 0, party.players.into())?.into_iter();
        let parts = format.head(&party, Arc::clone(&secrets));
        let mut download = Download { id, format, secrets, unread, place: 0, parts };
        let first = download.read_players(db)?;
        download.parts = Box::new(download.parts.chain(first));
        Ok(Some(download))
    }

    /// `None` at the end.
    pub(super) fn next_piece(&mut self, db: &Db) -> Result<Option<Vec<u8>>, Cause> {
        loop {
            let mut piece = Vec::new();
            while piece.len() < PIECE_BYTES
                && let Some(part) = self.parts.next()
            {
                piece.extend_from_slice(part.as_bytes());
            }
            if !piece.is_empty() {
                piece.shrink_to_fit();
                return Ok(Some(piece));
            }
            if self.unread.len() == 0 {
                return Ok(None);
            }
            self.parts = self.read_players(db)?;
        }
    }

    /// The next few players, and after the last of all the end of the file.
    fn read_players(&mut self, db: &Db) -> Result<Parts, Cause> {
        let (format, rounds) = (self.format, self.secrets.len());
        let count = (MARKS_AT_ONCE / rounds.max(1)).clamp(1, PLAYERS_AT_ONCE);
        let query = "SELECT name, marks FROM party_players
            WHERE party = ? AND place >= ? ORDER BY place LIMIT ?";
        let range = params![self.id.to_string(), self.place as i64, count as i64];
        let rows: Vec<(String, String)> = db.all(query, range)?;

        let mut players = Vec::new();
        for standing in self.unread.by_ref().take(count) {
            let marks = match rows.iter().find(|(name, _)| name == standing.name.as_str()) {
                Some((_, marks)) => unpack(marks, rounds),
                None => marks_of_moved(db, self.id, &standing, rounds)?,
            };
            players.push(format.player(self.place, &standing, Arc::clone(&self.secrets), marks));
            self.place += 1;
        }
        let end = (self.unread.len() == 0).then(|| format.end().to_owned());
        Ok(Box::new(players.into_iter().flatten().chain(end)))
    }
}

/// The first rounds of a player whom later ones have moved to another place.
fn marks_of_moved(
    db: &Db,
    id: PartyId,
    standing: &Standing,
    rounds: usize,
) -> Result<Vec<Mark>, Cause> {
    let query = "SELECT marks FROM party_players WHERE party = ? AND name = ?";
    let found = db.all::<String>(query, params![id.to_string(), standing.name.as_str()])?;
    // The name may be someone else's by now.
    let is_theirs = |marks: &Vec<Mark>| {
        let mut total = Total::default();
        for &mark in marks {
            total.add(mark);
        }
        total == standing.total
    };
    found.iter().map(|marks| unpack(marks, rounds)).find(is_theirs).ok_or(Cause::ResultsChanged)
}
