//! The store on PostgreSQL, which several processes share.

use futures_util::future::{join_all, try_join_all};
use rusqlite::types::Value;

use super::server::{Postgres, sql};
use super::*;
use crate::store::lists::Source;
use crate::store::sql::{FromRow, Row};

fn node(url: &str) -> Store {
    Store::connect(&url.parse().unwrap()).unwrap()
}

#[track_caller]
pub(super) fn assert_refused(url: &str, cause: &str) {
    let error = Store::connect(&url.parse().unwrap()).err().expect("a refusal").to_string();
    assert!(error.starts_with("postgres://") && error.contains(cause), "{error}");
    assert!(error.lines().count() == 1 && !error.contains("hunter"), "{error}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn every_test_of_the_store_passes_on_postgresql() {
    Postgres::start().run_tests(&["store::tests"]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn many_make_the_schema_at_once_and_an_unfit_database_is_named() {
    let server = Postgres::start();
    let (url, ready) = (server.database(), std::sync::Barrier::new(6));
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| (ready.wait(), node(&url)));
        }
    });
    sql(&url, "UPDATE tableturn_schema SET version = 99");
    assert_refused(&url, "newer release (schema 99");
    assert_refused(&url.replace("hunter2", "hunter3"), "password authentication failed");
    assert_refused(&format!("{url}x"), "does not exist");

    let foreign = server.database();
    sql(&foreign, "CREATE TABLE games (title TEXT)");
    assert_refused(&foreign, "another program's");
    assert_eq!(
        sql(&foreign, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"),
        "games"
    );
    sql(&url, "CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
    assert_refused(&format!("{}/latin", url.rsplit_once('/').unwrap().0), "make one in UTF8");
    server.stop();
    assert_refused(&url, "refused");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn processes_that_write_at_once_lose_nothing() {
    let server = Postgres::start();
    let url = server.database();
    let nodes = [(); 4].map(|()| node(&url));
    let (ann, bob) = (member(&nodes[0], "ann").await, member(&nodes[1], "bob").await);
    assert_eq!(nodes[3].lexicon(None).await.unwrap().iter().count(), 0);

    let work = async |(index, node): (usize, &Store)| {
        let (a, b) = if index % 2 == 0 { (&ann, &bob) } else { (&bob, &ann) };
        let mut rated = 0;
        for letter in 'a'..='e' {
            node.record(fireball(a, b), None);
            let duel = node.record_duel(Game::Word, vec![fireball(b, a)], ids(a, b), None, None);
            rated += duel.await.unwrap().iter().count();
            let words = format!("shared{letter}, {}", letter.to_string().repeat(index + 1));
            node.import(None, Source::Typed(words).read(None).await.unwrap(), false).await.unwrap();
        }
        rated
    };
    assert_eq!(join_all(nodes.iter().enumerate().map(work)).await.iter().sum::<usize>(), 10);
    assert_eq!(standing(&nodes[2], "ann", Game::Word).await, (40, 20, 10, 1500));
    assert_eq!(
        sql(&url, "SELECT count(*), max(number), max(public_number) FROM history"),
        "80|40|40"
    );
    assert_eq!(nodes[3].lexicon(None).await.unwrap().iter().count(), 25);

    let names = nodes.iter().zip(["cy", "Cy", "cY", "CY"]);
    let made = try_join_all(names.map(|(node, name)| node.register(name, "password"))).await;
    assert_eq!(made.unwrap().iter().flatten().count(), 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_outage_fails_every_call_and_then_heals() {
    let server = Postgres::start();
    let store = node(&server.database());
    let is_unreachable = |result: &Result<String, ListError>| {
        matches!(result, Err(ListError::Storage(Error { cause: Cause::Unreachable(_), .. })))
    };
    store.add_word(None, "otter").await.unwrap();
    server.restart();
    store.add_word(None, "heron").await.unwrap();

    server.stop();
    assert!(is_unreachable(&store.add_word(None, "lost").await));
    assert!(store.top(Game::Word).await.is_err());
    server.start_again();
    assert_eq!(admins(&store).await, ["otter", "heron"]);
    store.add_word(None, "mink").await.unwrap();

    server.freeze(true);
    // Were each to wait its own four seconds, this would take over an hour.
    assert!(
        join_all((0..1000).map(|_| store.add_word(None, "lost"))).await.iter().all(is_unreachable)
    );
    server.freeze(false);
    store.add_word(None, "stoat").await.unwrap();
    assert_eq!(admins(&store).await, ["otter", "heron", "mink", "stoat"]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_transaction_with_a_failed_part_is_never_stored_or_acknowledged() {
    let server = Postgres::start();
    let url = server.database();
    let db = url.parse::<Database>().unwrap().open().unwrap();
    let add = |name: &str| db.execute("INSERT INTO lists (name) VALUES (?)", params![name]);

    let change = db.transaction().unwrap();
    assert!(add("a").is_ok() && add("a").is_err() && change.commit().is_err());

    let change = db.transaction().unwrap();
    add("b").unwrap();
    server.restart();
    assert!(add("c").is_err() && add("d").is_err() && change.commit().is_err());
    add("e").unwrap();
    assert_eq!(sql(&url, "SELECT name FROM lists WHERE name > ''"), "e");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_lock_holds_up_only_the_writes_that_need_it() {
    let server = Postgres::start();
    let url = server.database();
    let (store, other) = (node(&url), url.parse::<Database>().unwrap().open().unwrap());
    let (ann, bob) = (member(&store, "ann").await, member(&store, "bob").await);
    let import = other.transaction().unwrap();

    for refused in join_all((0..300).map(|_| store.add_word(None, "heron"))).await {
        assert!(matches!(refused, Err(ListError::Storage(Error { cause: Cause::Locked, .. }))));
    }
    store.record_duel(Game::Word, vec![], ids(&ann, &bob), None, None).await.unwrap();
    assert_eq!(store.top(Game::Word).await.unwrap().len(), 2);
    drop(import);
    store.add_word(None, "heron").await.unwrap();
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn an_import_does_not_read_its_list_again_and_again() {
    let server = Postgres::start();
    let store = node(&server.database());
    let words: Vec<_> = ('一'..).take(12 * crate::store::sql::AT_ONCE).map(String::from).collect();
    store
        .import(None, Source::Typed(words.join(",")).read(None).await.unwrap(), false)
        .await
        .unwrap();

    let rows_read = store.writer.run(|db| {
        db.0.script("SELECT pg_stat_force_next_flush()")?;
        let counts = "SELECT n_tup_ins, seq_tup_read + idx_tup_fetch FROM pg_stat_user_tables
            WHERE relname = 'words'";
        db.one::<(u32, u32)>(counts, &[])
    });
    let (added, read) = rows_read.await.unwrap();
    assert!(added as usize == words.len() && read <= added, "{read} read for {added}");
}

/// Every value of a row, however many.
struct Whole(Vec<Value>);

impl FromRow for Whole {
    fn from_row(row: &dyn Row) -> Result<Whole, Cause> {
        let values = (0..).map_while(|column| row.value(column).ok());
        Ok(Whole(
            values.map(|value| rusqlite::types::FromSql::column_result(value).unwrap()).collect(),
        ))
    }
}

fn rows(db: &Db, table: &str) -> Vec<String> {
    let all: Vec<Whole> = db.all(&format!("SELECT * FROM {table}"), &[]).unwrap();
    let mut all: Vec<_> = all.iter().map(|row| format!("{:?}", row.0)).collect();
    all.sort();
    all
}

/// A file at the latest format, with a row made up for each table that its fixture leaves empty.
fn with_no_empty_table() -> Vec<u8> {
    let dir = holding(FORMAT_2_LETTERS);
    let db = Db::from(sqlite::open(dir.path()).unwrap());
    let value = |kind: &String| match &**kind {
        "TEXT" => "'é'",
        "BLOB" => "x'00ff'",
        "REAL" => "0.1",
        _ => "1",
    };
    for table in db.all::<String>(schemas::TABLES, &[]).unwrap() {
        let kinds = db.all("SELECT type FROM pragma_table_info(?)", params![table]).unwrap();
        let values = kinds.iter().map(value).collect::<Vec<_>>().join(",");
        let if_empty = format!("WHERE NOT EXISTS (SELECT 1 FROM {table})");
        db.execute(&format!("INSERT INTO {table} SELECT {values} {if_empty}"), &[]).unwrap();
    }
    drop(db);
    std::fs::read(dir.path().join(sqlite::FILE)).unwrap()
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn every_row_of_every_fixture_is_copied() {
    let server = Postgres::start();
    let fixtures = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures"));
    let fixtures = fixtures.unwrap().map(|entry| entry.unwrap().path());
    let fixtures: Vec<_> =
        fixtures.filter(|path| path.extension() == Some("db".as_ref())).collect();
    assert!(fixtures.len() >= 5);
    let files = fixtures.iter().map(|fixture| std::fs::read(fixture).unwrap());
    for (index, bytes) in files.chain([with_no_empty_table()]).enumerate() {
        let (dir, to) = (holding(&bytes), server.database().parse().unwrap());
        let mut told = (0, 0);
        let copied = copy(dir.path(), &to, |done, total| told = (done, total)).unwrap();
        assert_eq!(told, (copied, copied));
        assert!(std::fs::read(dir.path().join(sqlite::FILE)).unwrap() == bytes);

        let (from, to) = (Db::from(sqlite::open(dir.path()).unwrap()), to.open().unwrap());
        let mut compared = 0;
        for table in from.all::<String>(schemas::TABLES, &[]).unwrap() {
            let expected = rows(&from, &table);
            assert_eq!(rows(&to, &table), expected, "{table} of {:?}", fixtures.get(index));
            compared += expected.len() as u64;
        }
        assert_eq!(compared, copied);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_copy_goes_on_where_the_file_left_off() {
    let (server, (dir, file)) = (Postgres::start(), on_disk());
    let (ann, gone) = (member(&file, "ann").await, member(&file, "gone").await);
    (0..crate::store::sql::AT_ONCE + 1)
        .for_each(|_| file.record(fireball(&guest("visitor"), &ann), None));
    file.record(fireball(&guest("visitor"), &gone), None);
    file.delete_account(gone.account.unwrap()).await.unwrap();
    file.add_word(None, "otter").await.unwrap();

    let url = server.database();
    let run = || copy(dir.path(), &url.parse().unwrap(), |_, _| {}).map_err(|e| e.to_string());
    assert!(run().unwrap_err().contains("another server is using"));
    file.close().await;
    run().unwrap();
    assert!(run().unwrap_err().contains("not empty"));

    let store = node(&url);
    assert_eq!(member(&store, "new").await.account.unwrap().0.get(), 3);
    store.record(fireball(&guest("visitor"), &ann), None);
    assert!(page(&store, "ann", 1).await.iter().map(|game| game.id).take(2).eq([503, 501]));
    store.add_word(None, "heron").await.unwrap();
    assert_eq!(admins(&store).await, ["otter", "heron"]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_round_whose_commit_gets_no_answer_is_stored_and_rated_once() {
    let server = Postgres::start();
    let url = server.database();
    let store = node(&url);
    let (ann, bob) = (member(&store, "ann").await, member(&store, "bob").await);
    let stored = || sql(&url, "SELECT count(*), sum(rated) FROM games");
    // A commit waits for this standby, which never comes. It is on disk by then, and ending the
    // connection leaves its client without an answer.
    let set_standby = |name: &str| {
        sql(&url, &format!("ALTER SYSTEM SET synchronous_standby_names = '{name}'"));
        sql(&url, "SELECT pg_reload_conf()");
        while sql(&url, "SHOW synchronous_standby_names") != name {}
    };
    let cut_the_commit = async || {
        let cut = "SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
            WHERE wait_event = 'SyncRep'";
        while sql(&url, cut) == "0" {
            tokio::task::yield_now().await;
        }
        set_standby("");
    };
    let stall = async || {
        set_standby("nobody");
        // The checkpointer, which tells the other processes, has read the setting once this is done.
        sql(&url, "CHECKPOINT");
    };

    stall().await;
    store.record(fireball(&ann, &bob), None);
    cut_the_commit().await;
    store.add_word(None, "heron").await.unwrap();
    assert_eq!(stored(), "1|0");

    stall().await;
    let duel =
        store.record_duel(Game::Word, vec![fireball(&bob, &ann)], ids(&ann, &bob), Some(0), None);
    let (rated, ()) = tokio::join!(duel, cut_the_commit());
    assert!(rated.unwrap().is_some_and(|[winner, _]| winner.change > 0));
    assert_eq!(stored(), "2|1");
    assert_eq!(sql(&url, "SELECT max(duels) FROM ratings"), "1");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_duel_that_still_tries_when_its_server_starts_over_is_not_rated() {
    let server = Postgres::start();
    let url = server.database();
    let store = node(&url);
    let (ann, bob) = (member(&store, "ann").await, member(&store, "bob").await);
    let save = Some(Arc::new(Save { id: 1, moment: 0, version: 2, state: None }));
    server.stop();
    let duel =
        store.record_duel(Game::Word, vec![fireball(&ann, &bob)], ids(&ann, &bob), None, save);
    let start_over = async {
        store.disown_writes();
        store.caught_up().await;
        server.start_again();
        store.start_lease_anew().await.unwrap();
    };
    let (rated, ()) = tokio::join!(biased; duel, start_over);
    assert!(matches!(rated.unwrap_err().cause, Cause::Replaced));
    assert_eq!(sql(&url, "SELECT count(*) FROM games"), "0");
}
