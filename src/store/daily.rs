//! The daily puzzle: its secrets, each account's try and streak, and how everyone did.
//!
//! In these tables, the column `game` holds a [`Series`].

use super::{Cause, Db, Error, Store, params};
use crate::protocol::{DailyTry, Day, Series, Tally};

/// No secret comes again within this many days.
const YEAR: u32 = 366;

/// The smallest pool, mastermind's, has under three fifths of its secrets used in the two years
/// that an earlier day's draw looks at.
const DRAWS: usize = 1000;

/// An account's standing in one game's puzzle on one day.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Standing {
    pub progress: Progress,
    /// The days solved in a row, if that run is still alive.
    pub streak: u32,
    pub best_streak: u32,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) enum Progress {
    #[default]
    New,
    /// With the guesses so far.
    Started(Vec<String>),
    Ended {
        solved: bool,
        share: String,
    },
}

impl Store {
    /// The day's secret, which the first call of any process draws.
    pub(crate) async fn daily_secret(&self, series: Series, day: Day) -> Result<String, Error> {
        if let Some(secret) = self.reader.run(move |db| secret(db, series, day)).await? {
            return Ok(secret);
        }
        self.write(move |db| draw(db, series, day)).await
    }

    /// An earlier day's. One that no one played is drawn now, unless it is over a year ago.
    pub(crate) async fn earlier_secret(
        &self,
        series: Series,
        day: Day,
        today: Day,
    ) -> Result<Option<String>, Error> {
        if day.0 + YEAR > today.0 {
            return self.daily_secret(series, day).await.map(Some);
        }
        Ok(self.reader.run(move |db| secret(db, series, day)).await?)
    }

    pub(crate) async fn daily_tally(&self, series: Series, day: Day) -> Result<Tally, Error> {
        let spread = "SELECT tries, accounts FROM daily_spreads WHERE game = ? AND day = ?";
        let rows =
            self.read(move |db| db.all::<(i64, u32)>(spread, params![series.to_string(), day.0]));
        let mut tally = Tally::default();
        for (tries, accounts) in rows.await? {
            tally.add(tries.try_into().ok(), accounts);
        }
        Ok(tally)
    }

    pub(crate) async fn daily_standing(&self, whose: DailyTry) -> Result<Standing, Error> {
        self.read(move |db| standing(db, whose)).await
    }

    /// Begins the day's try unless it has been. As a write it comes after every guess that waits
    /// to be written, and is refused where guesses could not be kept.
    pub(crate) async fn begin_daily(&self, whose: DailyTry) -> Result<Standing, Error> {
        let begun = self.write_for(whose.account, move |db| {
            if standing(db, whose)?.progress == Progress::New {
                begin(db, whose)?;
            }
            standing(db, whose)
        });
        begun.await
    }

    /// No one waits for this.
    pub(crate) fn keep_daily_guess(&self, whose: DailyTry, guess: &str) {
        let guesses = [guess.to_owned()];
        self.writer.write_behind(vec![whose.account], move |db| {
            // The write may be repeated, and a guess that was made before tells nothing new.
            match standing(db, whose)?.progress {
                Progress::Started(kept) if kept.contains(&guesses[0]) => Ok(()),
                _ => append(db, whose, &guesses),
            }
        });
    }

    /// Ends a try, once. `tries` is `None` if it was not solved. No one waits for this.
    pub(crate) fn end_daily(&self, whose: DailyTry, tries: Option<u32>, share: String) {
        self.writer.write_behind(vec![whose.account], move |db| end(db, whose, tries, &share));
    }

    /// Adds what the account's owner has guessed as a guest to the account's try. `ending` is as
    /// for [`Store::end_daily`], if the guest played it out. No one waits for this.
    pub(crate) fn adopt_daily(
        &self,
        whose: DailyTry,
        guesses: Vec<String>,
        ending: Option<(Option<u32>, String)>,
    ) {
        self.writer.write_behind(vec![whose.account], move |db| {
            let DailyTry { account, series, day } = whose;
            let latest = "SELECT day FROM daily_tries WHERE account = ? AND game = ?";
            // A try of a day that has passed must not take the place of a later one.
            if db.maybe::<u32>(latest, params![account, series.to_string()])? > Some(day.0) {
                return Ok(());
            }
            let has_own_guesses = match standing(db, whose)?.progress {
                Progress::Ended { .. } => return Ok(()),
                Progress::Started(own) => !own.is_empty(),
                Progress::New => begin(db, whose).and(Ok(false))?,
            };
            match &ending {
                Some((tries, share)) if !has_own_guesses => end(db, whose, *tries, share),
                // The next `/daily` plays both sets of guesses, and finds how they end.
                _ => append(db, whose, &guesses),
            }
        });
    }
}

fn begin(db: &Db, DailyTry { account, series, day }: DailyTry) -> Result<(), Cause> {
    let begin = "INSERT INTO daily_tries VALUES (?1, ?2, ?3, '', NULL, 0, 0, 0)
        ON CONFLICT (account, game) DO UPDATE SET day = ?3, guesses = '', share = NULL";
    db.execute(begin, params![account, series.to_string(), day.0]).map(drop)
}

fn append(db: &Db, whose: DailyTry, guesses: &[String]) -> Result<(), Cause> {
    let DailyTry { account, series, day } = whose;
    let lines = guesses.join("\n") + "\n";
    let append = "UPDATE daily_tries SET guesses = guesses || ?
        WHERE account = ? AND game = ? AND day = ? AND share IS NULL";
    db.execute(append, params![lines, account, series.to_string(), day.0]).map(drop)
}

fn end(db: &Db, whose: DailyTry, tries: Option<u32>, share: &str) -> Result<(), Cause> {
    let before = standing(db, whose)?;
    let streak = tries.map_or(0, |_| before.streak + 1);
    let (solved_day, best) = (tries.map_or(0, |_| whose.day.0), streak.max(before.best_streak));
    let end = "UPDATE daily_tries
        SET guesses = '', share = ?, solved_day = ?, streak = ?, best_streak = ?
        WHERE account = ? AND game = ? AND day = ? AND share IS NULL";
    let (account, game, day) = (whose.account, whose.series.to_string(), whose.day.0);
    if db.execute(end, params![share, solved_day, streak, best, account, game, day])? == 1 {
        let count = "INSERT INTO daily_spreads VALUES (?, ?, ?, 1)
            ON CONFLICT (game, day, tries) DO UPDATE SET accounts = daily_spreads.accounts + 1";
        db.execute(count, params![game, day, tries.map_or(-1, i64::from)])?;
    }
    Ok(())
}

pub(super) fn standing(db: &Db, whose: DailyTry) -> Result<Standing, Cause> {
    let DailyTry { account, series, day } = whose;
    let latest = "SELECT day, guesses, share, solved_day, streak, best_streak FROM daily_tries
        WHERE account = ? AND game = ?";
    let latest: Option<(u32, String, Option<String>, u32, u32, u32)> =
        db.maybe(latest, params![account, series.to_string()])?;
    let Some((tried, guesses, share, solved_day, streak, best_streak)) = latest else {
        return Ok(Standing::default());
    };
    let progress = match share {
        None if tried == day.0 => Progress::Started(guesses.lines().map(Into::into).collect()),
        // A clock that is put back over midnight must not wipe the try of the day after.
        share if tried == day.0 || tried == day.0 + 1 => {
            Progress::Ended { solved: solved_day >= day.0, share: share.unwrap_or_default() }
        }
        _ => Progress::New,
    };
    Ok(Standing { progress, streak: if solved_day + 1 >= day.0 { streak } else { 0 }, best_streak })
}

fn secret(db: &Db, series: Series, day: Day) -> Result<Option<String>, Cause> {
    let secret = "SELECT secret FROM daily_secrets WHERE game = ? AND day = ?";
    db.maybe(secret, params![series.to_string(), day.0])
}

fn draw(db: &Db, series: Series, day: Day) -> Result<String, Cause> {
    if let Some(secret) = secret(db, series, day)? {
        return Ok(secret);
    }
    let (key, first) = (series.to_string(), day.0.saturating_sub(YEAR));
    let used: Vec<String> = db
        .all("SELECT secret FROM daily_secrets WHERE game = ? AND day >= ?", params![key, first])?;
    let mut draws = (0..DRAWS).filter_map(|_| series.rules().draw(None, &mut rand::rng()));
    let secret = draws.find(|secret| !used.contains(secret));
    let secret = secret.ok_or_else(|| Cause::Other(format!("no secret is left for {series}")))?;
    db.execute(
        "INSERT INTO daily_secrets VALUES (?, ?, ?)",
        params![series.to_string(), day.0, secret],
    )?;
    Ok(secret)
}
