//! An account's counts in each game, and its rung on the ladder. They are kept up as rounds end, so
//! no query counts games.

use super::glicko::{self, Rating};
use crate::game::{Game, Language};
use crate::protocol::{AccountId, Climb, DailyTry, Day, Series, StatsRow, Terms};
use crate::store::{Cause, Db, Error, Store, accounts, daily, params};

pub const STANDING: &str =
    "SELECT played, guessed, solved, duels, rating FROM ratings WHERE account = ? AND game = ?";

pub const SPREAD: &str =
    "SELECT tries, rounds, guesses FROM spreads WHERE account = ? AND game = ? ORDER BY tries";

/// What it took to solve a round.
#[derive(Clone, Copy)]
pub(super) struct Solve {
    pub tries: u32,
    pub guesses: u32,
}

impl Store {
    /// The name as registered, and a row for each game; `None` if there is no such account.
    /// The streaks and the rung are those of one language.
    pub(crate) async fn stats(
        &self,
        name: &str,
        language: Language,
        today: Day,
    ) -> Result<Option<(String, Vec<StatsRow>)>, Error> {
        let name = name.to_owned();
        self.read(move |db| {
            let Some(account) = accounts::find(db, &name)? else { return Ok(None) };
            let rows =
                Game::ALL.iter().map(|&game| standing(db, account.id, game, language, today));
            Ok(Some((account.name, rows.collect::<Result<_, _>>()?)))
        })
        .await
    }

    pub(crate) async fn climb(
        &self,
        account: AccountId,
        language: Language,
    ) -> Result<Climb, Error> {
        self.read(move |db| climb(db, account, language)).await
    }

    /// Neither figure ever goes down. No one waits for this.
    pub(crate) fn keep_climb(
        &self,
        account: AccountId,
        language: Language,
        Climb { highest, next }: Climb,
    ) {
        let keep = "INSERT INTO rungs (account, rung, next, language)
            SELECT id, ?2, ?3, ?4 FROM accounts WHERE id = ?1
            ON CONFLICT (account, language) DO UPDATE SET
                rung = CASE WHEN rungs.rung < ?2 THEN ?2 ELSE rungs.rung END,
                next = CASE WHEN rungs.next < ?3 THEN ?3 ELSE rungs.next END";
        self.writer.write_behind(vec![account], move |db| {
            db.execute(keep, params![account, highest, next, language.code()]).map(drop)
        });
    }
}

fn climb(db: &Db, account: AccountId, language: Language) -> Result<Climb, Cause> {
    let find = "SELECT rung, next FROM rungs WHERE account = ? AND language = ?";
    let found = db.maybe(find, params![account, language.code()])?;
    let (highest, next) = found.unwrap_or((0, 1));
    Ok(Climb { highest, next })
}

/// Counts a round as part of the open transaction.
pub(super) fn count_round(
    db: &Db,
    account: AccountId,
    game: Game,
    has_guessed: bool,
    solve: Option<Solve>,
) -> Result<(), Cause> {
    let count = "INSERT INTO ratings (account, game, played, guessed, solved)
        VALUES (?1, ?2, 1, ?3, ?4)
        ON CONFLICT (account, game) DO UPDATE SET played = ratings.played + 1,
            guessed = ratings.guessed + ?3, solved = ratings.solved + ?4";
    db.execute(count, params![account, game.name(), has_guessed, solve.is_some()])?;

    let Some(Solve { tries, guesses }) = solve else { return Ok(()) };
    let spread = "INSERT INTO spreads VALUES (?1, ?2, ?3, 1, ?4)
        ON CONFLICT (account, game, tries)
        DO UPDATE SET rounds = spreads.rounds + 1, guesses = spreads.guesses + ?4";
    let tries = tries.min(StatsRow::MOST_TRIES);
    db.execute(spread, params![account, game.name(), tries, guesses]).map(drop)
}

fn standing(
    db: &Db,
    account: AccountId,
    game: Game,
    language: Language,
    today: Day,
) -> Result<StatsRow, Cause> {
    let whose = params![account, game.name()];
    let row = db.maybe(STANDING, whose)?;
    let (played, guessed, solved, duels, rating): (_, _, _, _, Option<f64>) =
        row.unwrap_or_default();
    let rating = glicko::shown(rating.unwrap_or(Rating::new().rating));

    let (mut spread, mut all_rounds, mut all_guesses) = (Vec::new(), 0.0, 0.0);
    for (tries, rounds, guesses) in db.all::<(u32, u32, f64)>(SPREAD, whose)? {
        spread.push((tries, rounds));
        all_rounds += f64::from(rounds);
        all_guesses += guesses;
    }
    let mean = (!spread.is_empty()).then(|| all_guesses / all_rounds);
    let series = Series::of(Terms::usual(game, language).rules);
    let daily::Standing { streak, best_streak, .. } =
        daily::standing(db, DailyTry { account, series, day: today })?;
    let climb = (game == Game::LADDER).then(|| climb(db, account, language)).transpose()?;
    Ok(StatsRow {
        game,
        played,
        guessed,
        solved,
        duels,
        rating,
        mean,
        spread,
        streak,
        best_streak,
        climb,
    })
}
