//! Reading a party's results for a download.
//!
//! The standings and the secrets are read at the start, and the players' rounds as they are needed.
//! A party that plays on only adds rounds, so the file is that of the moment at which it started.

use std::iter::{once, repeat};
use std::vec;

use super::{find, standings, unpack};
use crate::protocol::party::{Mark, ResultsId, Standing, Total, Verdict};
use crate::store::results::export::{Detail, Parts, Writer, about};
use crate::store::results::{Download, Unread, Wanted};
use crate::store::{Cause, Db, params};

/// The most players, and the most of their rounds together, that are read at once.
const PLAYERS_AT_ONCE: usize = 100;
const MARKS_AT_ONCE: usize = 4000;

struct Players {
    id: ResultsId,
    writer: Writer,
    /// Those whose rounds are yet to be read, and the place of the first of them.
    unread: vec::IntoIter<Standing>,
    place: usize,
}

/// A class's results are read whole here.
pub(in crate::store) fn start(db: &Db, wanted: Wanted) -> Result<Option<Download>, Cause> {
    let Some(party) = find(db, wanted.id)? else { return Ok(None) };
    // The guesses are for the host alone, whose key differs from the ID that all were told.
    let detail = match wanted.id != party.id {
        _ if wanted.totals => Detail::Totals,
        true => Detail::Guesses,
        false => Detail::Rounds,
    };
    let secrets = "SELECT secrets FROM parties WHERE id = ?";
    let secrets = db.one::<String>(secrets, params![party.id.to_string()])?;
    let writer = Writer::new(wanted.format, detail, secrets.lines());
    let all = standings(db, party.id, 0, party.players.into())?;
    let head = writer.head(about(&party), all.iter().all(|row| row.name.as_str().is_ascii()));
    let mut players = Players { id: party.id, writer, unread: all.into_iter(), place: 0 };
    let parts = Box::new(head.chain(players.read_some(db)?));
    Ok(Some(Download { parts, unread: Box::new(players) }))
}

impl Unread for Players {
    fn read(&mut self, db: &Db) -> Result<Option<Parts>, Cause> {
        (self.unread.len() > 0).then(|| self.read_some(db)).transpose()
    }
}

impl Players {
    /// The next few, and after the last of all the end of the file.
    fn read_some(&mut self, db: &Db) -> Result<Parts, Cause> {
        let (writer, rounds) = (&self.writer, self.writer.rounds());
        let count = (MARKS_AT_ONCE / rounds.max(1)).clamp(1, PLAYERS_AT_ONCE);
        let query = "SELECT name, marks, guessed FROM party_players
            WHERE party = ? AND place >= ? ORDER BY place LIMIT ?";
        let range = params![self.id.to_string(), self.place as i64, count as i64];
        let rows: Vec<(String, String, String)> = db.all(query, range)?;

        let mut players = Vec::new();
        for standing in self.unread.by_ref().take(count) {
            let (marks, guessed) = match rows.iter().find(|row| row.0 == standing.name.as_str()) {
                Some((_, marks, guessed)) => (unpack(marks, rounds), guessed.clone()),
                None => rounds_of_moved(db, self.id, &standing, rounds)?,
            };
            let played = marks.iter().filter(|mark| mark.result != Verdict::Absent).count();
            let guessed = guessed.lines().chain(repeat("")).map(str::to_owned);
            let rounds =
                writer.player_rounds(&standing, 0, marks.into_iter().zip(guessed).collect());
            let open = writer.open_player(self.place, &standing, played);
            players.push(once(open).chain(rounds).chain(once(writer.close_player())));
            self.place += 1;
        }
        let end = (self.unread.len() == 0).then(|| writer.end());
        Ok(Box::new(players.into_iter().flatten().chain(end)))
    }
}

/// The first rounds of a player whom later ones have moved to another place.
fn rounds_of_moved(
    db: &Db,
    id: ResultsId,
    standing: &Standing,
    rounds: usize,
) -> Result<(Vec<Mark>, String), Cause> {
    let query = "SELECT marks, guessed FROM party_players WHERE party = ? AND name = ?";
    let found =
        db.all::<(String, String)>(query, params![id.to_string(), standing.name.as_str()])?;
    // The name may be someone else's by now.
    let is_theirs = |(marks, _): &(Vec<Mark>, String)| {
        let mut total = Total::default();
        for &mark in marks {
            total.add(mark);
        }
        total == standing.total
    };
    let mut found = found.into_iter().map(|(marks, guessed)| (unpack(&marks, rounds), guessed));
    found.find(is_theirs).ok_or(Cause::ResultsChanged)
}
