//! Reading a quiz's results for a download.
//!
//! The players and their ranks are those of the moment at which it starts. Each one's rounds are read
//! as they are needed, so they may hold moves that were made since.

use std::iter::once;
use std::vec;

use serde_json::json;

use super::{by_key, ranked, standing};
use crate::protocol::party::{Mark, Standing};
use crate::store::results::export::{Detail, Parts, Writer};
use crate::store::results::{Download, Unread, Wanted};
use crate::store::{Cause, Db, params};

/// The most rounds of one player that are read at once.
const ROUNDS_AT_ONCE: usize = 200;

struct Players {
    writer: Writer,
    /// The id and the rank of each try that is yet to be read, with its place.
    unread: std::iter::Enumerate<vec::IntoIter<(i64, u32)>>,
    /// The try that is being read, and the first of its rounds that is left.
    current: Option<(i64, Standing, usize)>,
    has_ended: bool,
}

pub(in crate::store) fn start(db: &Db, wanted: Wanted) -> Result<Option<Download>, Cause> {
    let Some(quiz) = by_key(db, wanted.id)? else { return Ok(None) };
    let secrets = "SELECT secret FROM quiz_secrets WHERE quiz = ? ORDER BY number";
    let secrets: Vec<String> = db.all(secrets, params![quiz.id])?;
    let detail = if wanted.totals { Detail::Totals } else { Detail::Guesses };
    let writer = Writer::new(wanted.format, detail, secrets.iter().map(String::as_str));
    let tries: Vec<(i64, u32, String)> = db.all(&ranked(&quiz), params![quiz.id])?;
    let about = json!({
        "quiz": quiz.code.to_string(), "game": quiz.rules.game.name(), "maker": quiz.maker.as_str(),
        "rounds": quiz.rounds, "players": tries.len(), "open": quiz.is_open(),
    });
    let parts = writer.head(about, tries.iter().all(|(.., name)| name.is_ascii()));
    let mut unread = Vec::from_iter(tries.iter().map(|&(id, rank, _)| (id, rank)));
    unread.shrink_to_fit();
    let players =
        Players { writer, unread: unread.into_iter().enumerate(), current: None, has_ended: false };
    Ok(Some(Download { parts, unread: Box::new(players) }))
}

impl Unread for Players {
    fn read(&mut self, db: &Db) -> Result<Option<Parts>, Cause> {
        if let Some((id, standing, first)) = self.current.take() {
            return self.read_rounds(db, id, standing, first).map(Some);
        }
        let Some((place, (id, rank))) = self.unread.next() else {
            let is_first_time = !std::mem::replace(&mut self.has_ended, true);
            return Ok(is_first_time.then(|| Box::new(once(self.writer.end())) as Parts));
        };
        let row = standing(db, id, rank)?;
        let open = self.writer.open_player(place, &row.standing, row.done as usize);
        Ok(Some(Box::new(once(open).chain(self.read_rounds(db, id, row.standing, 0)?))))
    }
}

impl Players {
    /// Some of a player's rounds in the quiz's own order, and after the last the player's end.
    fn read_rounds(
        &mut self,
        db: &Db,
        id: i64,
        standing: Standing,
        first: usize,
    ) -> Result<Parts, Cause> {
        if self.writer.detail == Detail::Totals {
            return Ok(Box::new(once(self.writer.close_player())));
        }
        let end = self.writer.rounds().min(first + ROUNDS_AT_ONCE);
        let some = "SELECT number, result, guesses, misses, ms, guessed FROM quiz_rounds
            WHERE try = ? AND number >= ? AND number < ?";
        let stored: Vec<(u32, String, u32, u8, u32, String)> =
            db.all(some, params![id, first as i64, end as i64])?;
        let mut rounds = vec![(Mark::default(), String::new()); end - first];
        for (number, result, guesses, misses, ms, guessed) in stored {
            let mark =
                Mark { result: result.parse().or(super::damaged("result"))?, guesses, misses, ms };
            rounds[number as usize - first] = (mark, guessed);
        }
        let parts = self.writer.player_rounds(&standing, first, rounds);
        if end < self.writer.rounds() {
            self.current = Some((id, standing, end));
            return Ok(parts);
        }
        Ok(Box::new(parts.chain(once(self.writer.close_player()))))
    }
}
