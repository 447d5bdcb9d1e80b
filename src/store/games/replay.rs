//! A stored round, read back as it was played.

use super::transcript::Transcript;
use crate::game::Turn;
use crate::protocol::{AccountId, GameRow};
use crate::store::sqlite::format_2;
use crate::store::{Cause, Error, Store, from_row, games, off_thread, params};

pub const MOVES: &str = "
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

struct Moves {
    secret: String,
    /// These two are `None` in a round from format 2, which has the other three in their place.
    rules: Option<String>,
    turns: Option<String>,
    lenient: bool,
    strict_accents: bool,
    guesses: String,
}
from_row!(Moves { secret, rules, turns, lenient, strict_accents, guesses });

impl Store {
    /// `None` if there is no such round, or it is private and `viewer` did not play in it.
    pub(crate) async fn replay(
        &self,
        id: i64,
        viewer: Option<AccountId>,
    ) -> Result<Option<Replay>, Error> {
        let stored = self.read(move |db| match db.maybe::<Moves>(MOVES, params![id, viewer])? {
            Some(moves) => Ok(Some((games::game_row(db, id)?, moves))),
            None => Ok(None),
        });
        let Some((row, moves)) = stored.await? else { return Ok(None) };
        // A long round is decoded where it holds up neither the next query nor a table.
        let replay = off_thread(move || moves.replay(row)).await.ok().flatten();
        Ok(Some(replay.ok_or_else(|| Cause::Damaged(format!("game {id} cannot be read")))?))
    }
}

impl Moves {
    fn replay(self, row: GameRow) -> Option<Replay> {
        let Moves { secret, rules, turns, lenient, strict_accents, guesses } = self;
        let transcript = if let (Some(rules), Some(turns)) = (rules, turns) {
            Transcript { rules, turns }
        } else {
            let game = row.game.name();
            let round =
                format_2::Round { game, strict_accents, secret: &secret, guesses: &guesses };
            // Of the rules, only this one shows in a turn.
            let rules = format!("game={game}{}", if lenient { "\tlenient=yes" } else { "" });
            Transcript { rules, turns: round.turns() }
        };
        Some(Replay { row, secret, turns: transcript.read()? })
    }
}
