//! The store's tests, a module a topic, and what they share.

mod accounts;
#[cfg(all(unix, feature = "cluster"))]
mod connecting;
mod daily;
mod faults;
mod files;
mod games;
mod lists;
mod moderation;
mod parties;
mod ratings;
mod replay;
mod saved;
mod scale;
mod schemas;
#[cfg(all(unix, feature = "cluster"))]
#[path = "../../../tests/it/support/postgres.rs"]
mod server;
mod sessions;
#[cfg(all(unix, feature = "cluster"))]
mod shared;
mod stats;
mod words;

use rusqlite::Connection;
use tempfile::TempDir;

use super::*;
use crate::game::{Game, Outcome, Round, Rules};
use crate::locale::Language;
use crate::protocol::{AccountId, Participant, Played};
use crate::protocol::{GameRow, Rated, StatsRow, TopRow};

/// Written by release 8f48b5b, in rounds that later rules of letters judge differently.
const FORMAT_2_LETTERS: &[u8] = include_bytes!("../../../tests/fixtures/format-2-letters.db");

/// A new store. `shared` runs these tests once more, with this one in PostgreSQL.
fn in_memory() -> Store {
    #[cfg(all(unix, feature = "cluster"))]
    if let Some(url) = server::shared_database() {
        return Store::connect(&url.parse().unwrap()).unwrap();
    }
    Store::open(None).unwrap()
}

/// Has the database refuse every row of `table` for which `condition` holds.
async fn refuse(store: &Store, table: &str, condition: &str) {
    let postgres = format!("ALTER TABLE {table} ADD CHECK (NOT ({condition}))");
    let trigger = |event| {
        format!(
            "CREATE TRIGGER refuse_{event} AFTER {event} ON {table}
            WHEN EXISTS (SELECT 1 FROM {table} WHERE {condition})
            BEGIN SELECT raise(ROLLBACK, 'no'); END;"
        )
    };
    let sqlite = trigger("INSERT") + &trigger("UPDATE");
    let either = move |db: &Db| db.0.script(&sqlite).or_else(|_| db.0.script(&postgres));
    store.writer.run(either).await.unwrap();
}

fn on_disk() -> (TempDir, Store) {
    let dir = tempfile::tempdir().unwrap();
    let store = Store::open(Some(dir.path())).unwrap();
    (dir, store)
}

fn holding(bytes: &[u8]) -> TempDir {
    let dir = tempfile::tempdir().unwrap();
    std::fs::write(dir.path().join(sqlite::FILE), bytes).unwrap();
    dir
}

/// A connection such as another program would have.
fn outsider(dir: &TempDir) -> Connection {
    Connection::open(dir.path().join(sqlite::FILE)).unwrap()
}

async fn execute(store: &Store, sql: &'static str) {
    store.writer.run(move |db| db.0.script(sql)).await.unwrap();
}

async fn number(store: &Store, sql: &'static str) -> i64 {
    store.read(move |db| db.one(sql, &[])).await.unwrap()
}

/// Keeps a connection busy until the sender is dropped.
async fn occupy(queue: &Queue) -> std::sync::mpsc::Sender<()> {
    let (release, released) = std::sync::mpsc::channel();
    let (start, started) = tokio::sync::oneshot::channel();
    let hold = move |_: &mut Db| {
        start.send(()).unwrap();
        released.recv().unwrap_err();
    };
    queue.push(hold).unwrap();
    started.await.unwrap();
    release
}

/// An account without the cost of hashing a password.
async fn member(store: &Store, name: &str) -> Participant {
    let (key, name) = (crate::protocol::name_key(name), name.to_owned());
    let add = store.writer.run(move |db| {
        let insert = "INSERT INTO accounts (name, key, password) VALUES (?, ?, '')";
        db.execute(insert, params![name, key])?;
        let account = super::accounts::find(db, &name)?.map(|account| account.id);
        Ok(Participant { name, account })
    });
    add.await.unwrap()
}

async fn admins(store: &Store) -> Vec<String> {
    store.words(None).await.unwrap().into_iter().map(|word| word.text.into()).collect()
}

fn guest(name: &str) -> Participant {
    Participant { name: name.into(), account: None }
}

fn ids(a: &Participant, b: &Participant) -> [AccountId; 2] {
    [a.account.unwrap(), b.account.unwrap()]
}

fn play(rules: Rules, secret: &str, guesses: &[&str]) -> Round {
    let mut round = Round::new(rules, secret).unwrap();
    for guess in guesses {
        round.guess(guess).unwrap();
    }
    round
}

fn played(setter: &Participant, guesser: &Participant, round: &Round) -> Played {
    let result = match round.view().outcome() {
        Some(Outcome::Solved) => "solved",
        Some(Outcome::Lost) => "lost",
        None => "abandoned",
    };
    let (setter, guesser, view) = (setter.clone(), guesser.clone(), round.view().clone());
    Played { setter, guesser, secret: round.secret().into(), result, view, private: false }
}

/// A word game that was solved in three.
fn fireball(setter: &Participant, guesser: &Participant) -> Played {
    let round = play(Rules::new(Game::Word), "fireball", &["factions", "facebook", "fireball"]);
    played(setter, guesser, &round)
}

async fn replay(store: &Store, id: i64) -> Option<Replay> {
    store.replay(id, None).await.unwrap()
}

async fn page(store: &Store, name: &str, page: u32) -> Vec<GameRow> {
    store.games(name, page, None).await.unwrap().unwrap()
}

/// Rounds played, rounds solved, duels and rating.
async fn standing(store: &Store, name: &str, game: Game) -> (u32, u32, u32, i32) {
    let (_, rows) =
        store.stats(name, Language::ENGLISH, crate::protocol::Day(20_000)).await.unwrap().unwrap();
    let row: StatsRow = rows.into_iter().find(|row| row.game == game).unwrap();
    (row.played, row.solved, row.duels, row.rating)
}

impl Store {
    async fn close(&self) {
        self.close_at(std::time::Instant::now() + std::time::Duration::from_secs(3)).await;
    }
}

fn admins_list(dir: impl AsRef<std::path::Path>) -> Result<WordList, Error> {
    WordList::at(Location::Folder(dir.as_ref().into()))
}
