//! Rated duels, and the ranking that follows from them.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep};

use super::Entry;
use super::glicko::{self, Outcome, Rating, shown};
use crate::game::Game;
use crate::protocol::{AccountId, Played, Rated, TopRow, Unrated};
use crate::store::lease::Lease;
use crate::store::{Cause, Db, Error, Save, Store, games, params, saved};

/// The number of players in a ranking.
const TOP: usize = 20;

/// How long a duel's players wait for a database that is locked or away, and how often it is tried.
const DUEL_PATIENCE: Duration = Duration::from_secs(20);
const DUEL_RETRY: Duration = Duration::from_secs(1);

const DAY_SECONDS: i64 = 24 * 60 * 60;

pub const BEST: &str = "
    SELECT rating, deviation, volatility, unixepoch() - last_duel, name, duels
    FROM ratings JOIN accounts ON id = account
    WHERE game = ? AND duels > 0 ORDER BY rating - 2 * deviation DESC, account LIMIT ? OFFSET ?";

pub const MEETINGS: &str = "SELECT count(*) FROM recent_duels WHERE low = ? AND high = ?";

pub const FORGET_MEETINGS: &str = "DELETE FROM recent_duels WHERE ended <= unixepoch() - ?";

impl Store {
    /// Writes a duel's rounds and both new ratings in one transaction. `winner` is an index into
    /// `players`, or `None` for a draw. `save` is their match as it is afterwards. A try that has
    /// begun goes on even if this is dropped.
    ///
    /// Gives `None` if these two have reached their daily limit: the rounds are then unrated. So
    /// they are if it fails for a cause that may pass, and they are written once that has.
    pub(crate) async fn record_duel(
        &self,
        game: Game,
        rounds: Vec<Played>,
        players: [AccountId; 2],
        winner: Option<usize>,
        save: Option<Arc<Save>>,
    ) -> Result<Option<[Rated; 2]>, Error> {
        if players[0] == players[1] {
            return Err(Cause::OwnOpponent.into());
        }
        let rounds = rounds.into_iter().map(|round| Entry::new(self, round)).collect();
        let (lease, ratings) = (self.lease(), Mutex::new(None));
        let duel = Arc::new(Duel { game, rounds, players, winner, save, lease, ratings });
        let deadline = Instant::now() + DUEL_PATIENCE;
        loop {
            let own = Arc::clone(&duel);
            match self.writer.run(move |db| own.write(db)).await {
                Err(Cause::Locked | Cause::Unreachable(_) | Cause::Unconfirmed(_))
                    if Instant::now() < deadline =>
                {
                    sleep(DUEL_RETRY).await;
                }
                Err(cause) if cause.may_pass() => {
                    for round in &duel.rounds {
                        self.record_once(round.clone(), duel.save.clone(), duel.lease.clone());
                    }
                    return Err(cause.into());
                }
                done => return Ok(done?),
            }
        }
    }

    /// The 20 whose rating, less twice its deviation as it is today, is highest.
    pub(crate) async fn top(&self, game: Game) -> Result<Vec<TopRow>, Error> {
        self.read(move |db| best(db, game)).await
    }
}

/// A duel on its way into the database.
struct Duel {
    game: Game,
    rounds: Vec<Entry>,
    players: [AccountId; 2],
    winner: Option<usize>,
    save: Option<Arc<Save>>,
    lease: Option<Lease>,
    /// What the latest try made of the ratings, in case its commit has gone through unanswered.
    ratings: Mutex<Option<[Rated; 2]>>,
}

impl Duel {
    fn write(&self, db: &Db) -> Result<Option<[Rated; 2]>, Cause> {
        let change = db.transaction_for(&self.players)?;
        if let Some(first) = self.rounds.first()
            && first.is_stored(&change)?
        {
            return Ok(*self.ratings.lock());
        }
        if let Some(save) = &self.save {
            saved::catch_up(&change, self.lease.as_ref(), save)?;
        }
        let counts = count_meeting(&change, self.players)?;
        for round in &self.rounds {
            games::insert(&change, round, counts)?;
        }
        let ratings =
            counts.then(|| rate(&change, self.game, self.players, self.winner)).transpose()?;
        *self.ratings.lock() = ratings;
        change.commit()?;
        Ok(ratings)
    }
}

/// Goes down the stored floors, in pages that double, until no one further can get in.
fn best(db: &Db, game: Game) -> Result<Vec<TopRow>, Cause> {
    let (mut best, mut seen): (Vec<(f64, TopRow)>, u32) = (Vec::new(), 0);
    'pages: loop {
        let size = seen + TOP as u32 + 1;
        let page = db.all(BEST, params![game.name(), size, seen])?;
        let is_last = page.len() < size as usize;
        for (rating, deviation, volatility, idle, name, duels) in page {
            let stored = Rating { rating, deviation, volatility };
            // Idle time only lowers a floor.
            if best.get(TOP - 1).is_some_and(|(last, _)| glicko::floor(&stored) <= *last) {
                break 'pages;
            }
            let today = today(stored, idle);
            let (floor, provisional) = (glicko::floor(&today), glicko::is_provisional(&today));
            let rank = best.partition_point(|(other, _)| *other >= floor);
            best.insert(rank, (floor, TopRow { name, rating: shown(rating), duels, provisional }));
            best.truncate(TOP);
        }
        if is_last {
            break;
        }
        seen += size;
    }
    Ok(best.into_iter().map(|(_, row)| row).collect())
}

/// Notes a duel between these two; false if they have had all their duels for a day.
fn count_meeting(db: &Db, players: [AccountId; 2]) -> Result<bool, Cause> {
    db.execute(FORGET_MEETINGS, params![DAY_SECONDS])?;
    let [a, b] = players.map(|player| player.0);
    let pair = params![a.min(b), a.max(b)];
    let so_far: u32 = db.one(MEETINGS, pair)?;
    if so_far >= Unrated::DUELS_A_DAY {
        return Ok(false);
    }
    db.execute("INSERT INTO recent_duels (low, high, ended) VALUES (?, ?, unixepoch())", pair)?;
    Ok(true)
}

fn rate(
    db: &Db,
    game: Game,
    players: [AccountId; 2],
    winner: Option<usize>,
) -> Result<[Rated; 2], Cause> {
    let before = [load(db, players[0], game)?, load(db, players[1], game)?];
    let rate = |seat: usize| -> Result<Rated, Cause> {
        let outcome = match winner {
            Some(winner) if winner == seat => Outcome::WIN,
            Some(_) => Outcome::LOSS,
            None => Outcome::DRAW,
        };
        let after = glicko::updated(&before[seat], &[(before[1 - seat], outcome)]);
        save(db, players[seat], game, &after)?;
        let rating = shown(after.rating);
        Ok(Rated { rating, change: rating - shown(before[seat].rating) })
    };
    Ok([rate(0)?, rate(1)?])
}

fn today(stored: Rating, idle_seconds: Option<i64>) -> Rating {
    // A clock that was set back gives a negative time.
    glicko::aged(stored, (idle_seconds.unwrap_or(0) / DAY_SECONDS).try_into().unwrap_or(0))
}

/// The rating as it is today.
fn load(db: &Db, account: AccountId, game: Game) -> Result<Rating, Cause> {
    let load = "SELECT rating, deviation, volatility, unixepoch() - last_duel FROM ratings
        WHERE account = ? AND game = ? AND duels > 0";
    let aged = |(rating, deviation, volatility, idle)| {
        today(Rating { rating, deviation, volatility }, idle)
    };
    Ok(db.maybe(load, params![account, game.name()])?.map(aged).unwrap_or_default())
}

/// Writes nothing for an account that was deleted during the duel.
fn save(db: &Db, id: AccountId, game: Game, new: &Rating) -> Result<(), Cause> {
    let save = "
        INSERT INTO ratings (account, game, duels, rating, deviation, volatility, last_duel)
        SELECT id, ?2, 1, ?3, ?4, ?5, unixepoch() FROM accounts WHERE id = ?1
        ON CONFLICT (account, game) DO UPDATE SET duels = ratings.duels + 1, rating = ?3,
            deviation = ?4, volatility = ?5, last_duel = unixepoch()";
    db.execute(save, params![id, game.name(), new.rating, new.deviation, new.volatility]).map(drop)
}
