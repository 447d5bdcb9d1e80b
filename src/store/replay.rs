//! A stored round, read back as it was played.

use super::db::params;
use super::error::{Cause, Error};
use super::transcript::Transcript;
use super::{Store, format_2, games};
use crate::game::Turn;
use crate::protocol::{AccountId, GameRow};

pub(super) const MOVES: &str = "
    SELECT secret, rules, turns, lenient, strict_accents, guesses FROM games
    WHERE id = ?1 AND (private = 0 OR ?2 IN (setter_account, guesser_account))";

/// A stored round, with the feedback that its players got.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Replay {
    pub row: GameRow,
    pub secret: String,
    /// Of a very long round, only the first.
    pub turns: Vec<Turn>,
}

enum Moves {
    Judged(Transcript),
    Format2 { lenient: bool, strict_accents: bool, guesses: String },
}

impl Store {
    /// `None` if there is no such round, or it is private and `viewer` did not play in it.
    pub(crate) async fn replay(
        &self,
        id: i64,
        viewer: Option<AccountId>,
    ) -> Result<Option<Replay>, Error> {
        let stored = self.read(move |db| {
            let Some(found) = db.maybe(MOVES, params![id, viewer])? else { return Ok(None) };
            let (secret, rules, turns, lenient, strict_accents, guesses): (String, _, _, _, _, _) =
                found;
            let moves = match (rules, turns) {
                (Some(rules), Some(turns)) => Moves::Judged(Transcript { rules, turns }),
                _ => Moves::Format2 { lenient, strict_accents, guesses },
            };
            Ok(Some((games::game_row(db, id)?, secret, moves)))
        });
        let Some((row, secret, moves)) = stored.await? else { return Ok(None) };
        // A long round is decoded where it holds up neither the next query nor a table.
        let decode = tokio::task::spawn_blocking(move || {
            let turns = moves.transcript(row.game.name(), &secret).read()?;
            Some(Replay { row, secret, turns })
        });
        let damaged = || Cause::Damaged(format!("game {id} cannot be read"));
        Ok(Some(decode.await.ok().flatten().ok_or_else(damaged)?))
    }
}

impl Moves {
    fn transcript(self, game: &str, secret: &str) -> Transcript {
        match self {
            Moves::Judged(transcript) => transcript,
            Moves::Format2 { lenient, strict_accents, guesses } => {
                let round = format_2::Round { game, strict_accents, secret, guesses: &guesses };
                // Of the rules, only this one shows in a turn.
                let rules = format!("game={game}{}", if lenient { "\tlenient=yes" } else { "" });
                Transcript { rules, turns: round.turns() }
            }
        }
    }
}
