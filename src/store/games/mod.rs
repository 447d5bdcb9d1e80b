//! The finished rounds of signed-in players.

mod glicko;
pub mod ratings;
pub mod replay;
pub mod stats;
pub mod transcript;

use std::sync::Arc;

use self::stats::Solve;
use self::transcript::Transcript;
use crate::protocol::{AccountId, GameRow, Participant, Played};
use crate::store::lease::Lease;
use crate::store::{Cause, Db, Error, Save, Store, accounts, params, saved};

/// The number of games on a page.
const PAGE: i64 = 20;

/// What a round takes beside its text: its row, those of two histories, and their indexes.
const ROW_BYTES: usize = 256;

/// Stands for a player whose account is gone. It is not a valid name, so no one can take it.
const DELETED: &str = "(deleted)";

pub(super) const ONE_PAGE: &str = "
    SELECT game_id FROM history
    WHERE account = ?1 AND number <= (SELECT max(number) FROM history WHERE account = ?1) - ?2
    ORDER BY number DESC LIMIT ?3";

pub(super) const ONE_PUBLIC_PAGE: &str = "
    SELECT game_id FROM history
    WHERE account = ?1 AND public_number <= (
        SELECT max(public_number) FROM history WHERE account = ?1 AND public_number IS NOT NULL
    ) - ?2
    ORDER BY public_number DESC LIMIT ?3";

pub(super) const APPEND: &str = "
    INSERT INTO history (account, game_id, number, public_number)
    VALUES (?1, ?2, 1 + coalesce((SELECT max(number) FROM history WHERE account = ?1), 0),
        CASE WHEN ?3 = 0 THEN 1 + coalesce((
            SELECT max(public_number) FROM history WHERE account = ?1 AND public_number IS NOT NULL
        ), 0) END)";

pub(super) const ONE_GAME: &str = "
    SELECT game, result, guess_count, rated, date(ended, 'unixepoch'),
        coalesce((SELECT name FROM accounts WHERE id = setter_account), setter_guest, ?2),
        coalesce((SELECT name FROM accounts WHERE id = guesser_account), guesser_guest, ?2)
    FROM games WHERE id = ?1";

/// A round on its way into the database.
#[derive(Clone)]
pub(super) struct Entry {
    pub round: Played,
    /// It tells whether a commit that got no answer has stored the round.
    pub receipt: Option<i64>,
}

impl Entry {
    pub(super) fn new(store: &Store, round: Played) -> Entry {
        Entry { round, receipt: store.server.map(|_| rand::random()) }
    }

    /// Its accounts must be locked, so that an earlier try has ended one way or the other.
    pub(super) fn is_stored(&self, db: &Db) -> Result<bool, Cause> {
        let Some(receipt) = self.receipt else { return Ok(false) };
        db.one("SELECT count(*) FROM games WHERE receipt = ?", params![receipt])
    }
}

impl Store {
    /// Stores an unrated round, without waiting. `save` is its match as it is afterwards. A failure
    /// is logged.
    pub(crate) fn record(&self, round: Played, save: Option<Arc<Save>>) {
        self.record_once(Entry::new(self, round), save, self.lease());
    }

    /// The same for a round that an earlier try may have stored.
    pub(super) fn record_once(&self, entry: Entry, save: Option<Arc<Save>>, lease: Option<Lease>) {
        let Played { setter, guesser, .. } = &entry.round;
        let accounts: Vec<_> = setter.account.into_iter().chain(guesser.account).collect();
        if accounts.is_empty() {
            return;
        }
        self.writer.write_behind(accounts, move |db| {
            if entry.is_stored(db)? {
                return Ok(());
            }
            if let Some(save) = &save {
                saved::catch_up(db, lease.as_ref(), save)?;
            }
            insert(db, &entry, false)
        });
    }

    /// Whether one more write may wait for the database.
    pub(crate) fn has_room(&self) -> bool {
        self.writer.has_room()
    }

    /// A page, from 1, of an account's rounds, newest first; `None` if there is no such account.
    /// Its private rounds are there only if it is the `viewer`.
    pub(crate) async fn games(
        &self,
        name: &str,
        page: u32,
        viewer: Option<AccountId>,
    ) -> Result<Option<Vec<GameRow>>, Error> {
        let (name, skipped) = (name.to_owned(), i64::from(page.saturating_sub(1)) * PAGE);
        self.read(move |db| {
            let Some(account) = accounts::find(db, &name)? else { return Ok(None) };
            let own = viewer == Some(account.id);
            let page = if own { ONE_PAGE } else { ONE_PUBLIC_PAGE };
            let ids = db.all(page, params![account.id, skipped, PAGE])?;
            ids.into_iter().map(|id| game_row(db, id)).collect::<Result<_, _>>().map(Some)
        })
        .await
    }
}

/// About how much of the disk a round takes.
pub(crate) fn round_bytes(round: &Played) -> usize {
    let Transcript { rules, turns } = Transcript::of(&round.view);
    ROW_BYTES + round.secret.len() + rules.len() + turns.len()
}

/// Adds a round as part of a transaction that has locked its accounts, unless none of its accounts is left.
pub(super) fn insert(db: &Db, entry: &Entry, rated: bool) -> Result<(), Cause> {
    let Entry { round, receipt } = entry;
    let living = |player: &Participant| match player.account {
        Some(id) => accounts::exists(db, id).map(|exists| exists.then_some(id)),
        None => Ok(None),
    };
    let (setter, guesser) = (living(&round.setter)?, living(&round.guesser)?);
    if setter.or(guesser).is_none() {
        return Ok(());
    }
    let (game, guesses) = (round.view.rules().game, round.view.guesses());
    let transcript = Transcript::of(&round.view);
    // The last three columns are format 2's, and may not be NULL.
    let insert = "INSERT INTO games (game, result, rated, private, setter_account, setter_guest,
            guesser_account, guesser_guest, secret, guess_count, rules, turns, receipt,
            lenient, strict_accents, guesses)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, '') RETURNING id";
    let id: i64 = db.one(
        insert,
        params![
            game.name(),
            round.result,
            rated,
            round.private,
            setter,
            round.setter.account.is_none().then_some(&round.setter.name),
            guesser,
            round.guesser.account.is_none().then_some(&round.guesser.name),
            round.secret,
            guesses,
            transcript.rules,
            transcript.turns,
            receipt,
        ],
    )?;

    // One account can sit in both seats, from two connections. That is one game of theirs.
    for account in guesser.into_iter().chain(setter.filter(|_| setter != guesser)) {
        db.execute(APPEND, params![account, id, round.private])?;
        let solved = Some(account) == guesser && round.result == "solved";
        let solve = solved.then(|| Solve { tries: round.view.cost(), guesses });
        stats::count_round(db, account, game, Some(account) == guesser, solve)?;
    }
    Ok(())
}

pub(super) fn game_row(db: &Db, id: i64) -> Result<GameRow, Cause> {
    let (game, result, guesses, rated, date, setter, guesser): (String, _, _, _, _, _, _) =
        db.one(ONE_GAME, params![id, DELETED])?;
    let game = game.parse().map_err(|_| Cause::Other(format!("the game {game:?} is unknown")))?;
    Ok(GameRow { id, date, game, result, guesses, setter, guesser, rated })
}
