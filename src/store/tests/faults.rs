use std::time::Duration;

use futures_util::future::join_all;

use super::*;

fn storage_cause(result: Result<String, ListError>) -> Cause {
    match result {
        Err(ListError::Storage(error)) => error.cause,
        other => panic!("{other:?}"),
    }
}

#[tokio::test]
async fn on_a_full_disk_just_what_was_acknowledged_is_kept() {
    let (dir, store) = on_disk();
    let (ann, bob) = (member(&store, "ann").await, member(&store, "bob").await);
    // A limit below the present size means the present size.
    execute(&store, "PRAGMA max_page_count = 1").await;

    let mut acknowledged = Vec::new();
    let long_words = ('一'..'龥').map(|letter| letter.to_string().repeat(64));
    for word in long_words {
        match store.add_word(None, &word).await {
            Ok(word) => acknowledged.push(word),
            refused => {
                assert!(matches!(storage_cause(refused), Cause::DiskFull));
                break;
            }
        }
    }
    assert!((1..100).contains(&acknowledged.len()));
    let long = played(&ann, &bob, &play(Rules::new(Game::Word), "fireball", &["factions"; 999]));
    store.record(long.clone(), None);
    let duel = store.record_duel(Game::Word, vec![long], ids(&ann, &bob), Some(0), None).await;
    assert_eq!(duel.unwrap_err().to_string(), "the disk is full; free some space and try again");
    let register = store.register(&"n".repeat(5000), "password").await;
    assert!(matches!(register.unwrap_err().cause, Cause::DiskFull));
    assert_eq!(standing(&store, "ann", Game::Word).await, (0, 0, 0, 1500));

    execute(&store, "PRAGMA max_page_count = 1000").await;
    acknowledged.push(store.add_word(None, "otter").await.unwrap());
    assert_eq!(admins_list(dir.path()).unwrap().words().unwrap(), acknowledged);
}

#[tokio::test]
async fn a_locked_database_refuses_every_write_and_is_still_read() {
    let (dir, store) = on_disk();
    store.add_word(None, "otter").await.unwrap();
    let lock = outsider(&dir);
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();

    // Were each to wait its own two seconds, this would take over half an hour.
    for refused in join_all((0..1000).map(|_| store.add_word(None, "heron"))).await {
        assert!(matches!(storage_cause(refused), Cause::Locked));
    }
    assert_eq!(store.top(Game::Word).await.unwrap(), []);
    assert_eq!(admins_list(dir.path()).unwrap().words().unwrap(), ["otter"]);

    drop(lock);
    store.add_word(None, "heron").await.unwrap();
    assert_eq!(admins(&store).await, ["otter", "heron"]);
}

#[tokio::test]
async fn a_read_does_not_wait_for_a_write_that_is_locked_out() {
    let (dir, store) = on_disk();
    let ann = member(&store, "ann").await;
    let lock = outsider(&dir);
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    store.record(fireball(&guest("visitor"), &ann), None);
    // This keeps the writer's line from ever emptying while the read waits.
    let (release, released) = std::sync::mpsc::channel::<()>();
    store.writer.push(move |_| _ = released.recv()).unwrap();
    let read = tokio::time::timeout(Duration::from_secs(30), page(&store, "ann", 1)).await;
    drop(release);
    assert_eq!(read, Ok(vec![]));
}

/// Waits until a query gives this number, without a write that would have held ones tried again.
async fn await_number(store: &Store, sql: &'static str, wanted: i64) {
    let poll = async {
        while number(store, sql).await != wanted {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), poll).await.expect(sql);
}

#[tokio::test]
async fn writes_that_no_one_waits_for_outlast_a_lock_in_their_order() {
    let (dir, store) = on_disk();
    let ann = member(&store, "ann").await;
    let lock = outsider(&dir);
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    for number in 0..600 {
        store.record(fireball(&guest(&number.to_string()), &ann), None);
    }
    store.keep_climb(
        ann.account.unwrap(),
        Language::ENGLISH,
        crate::protocol::Climb { highest: 3, next: 4 },
    );
    // This is behind them in line, so they have had all of their first wait.
    assert!(matches!(storage_cause(store.add_word(None, "heron").await), Cause::Locked));
    assert_eq!(page(&store, "ann", 1).await, []);

    drop(lock);
    await_number(&store, "SELECT count(*) FROM rungs", 1).await;
    assert_eq!(number(&store, "SELECT count(*) FROM games").await, 600);
    assert_eq!(number(&store, "SELECT count(*) FROM games WHERE setter_guest + 1 = id").await, 600);
}

#[tokio::test]
async fn held_writes_count_against_the_bound_and_closing_writes_them() {
    let (dir, store) = on_disk();
    let ann = member(&store, "ann").await;
    let lock = outsider(&dir);
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let (round, mut accepted) = (fireball(&guest("visitor"), &ann), 0);
    while store.has_room() {
        store.record(round.clone(), None);
        accepted += 1;
        if accepted == 1000 {
            store.writer.caught_up().await;
        }
        assert!(accepted <= queue::CAPACITY + queue::BATCH);
    }
    drop(lock);
    store.close().await;
    let stored = outsider(&dir).query_one("SELECT count(*) FROM games", [], |row| row.get(0));
    assert!(stored.is_ok_and(|stored: i64| (1000..=accepted as i64).contains(&stored)));
}

#[tokio::test]
async fn a_round_outlasts_a_full_disk_and_so_do_those_of_a_duel() {
    let (_dir, store) = on_disk();
    let (ann, bob) = (member(&store, "ann").await, member(&store, "bob").await);
    execute(&store, "PRAGMA max_page_count = 1").await;
    let long = played(&ann, &bob, &play(Rules::new(Game::Word), "fireball", &["factions"; 999]));
    store.record(long.clone(), None);
    store.record_duel(Game::Word, vec![long], ids(&ann, &bob), Some(0), None).await.unwrap_err();
    execute(&store, "PRAGMA max_page_count = 1000").await;
    await_number(&store, "SELECT count(*) FROM games WHERE rated = 0", 2).await;
}

#[tokio::test]
async fn a_duel_is_rated_once_a_lock_is_gone() {
    let (dir, store) = on_disk();
    let (ann, bob) = (member(&store, "ann").await, member(&store, "bob").await);
    let lock = outsider(&dir);
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let duel =
        store.record_duel(Game::Word, vec![fireball(&ann, &bob)], ids(&ann, &bob), Some(0), None);
    let unlock = async {
        store.add_word(None, "heron").await.unwrap_err();
        drop(lock);
    };
    assert!(tokio::join!(biased; duel, unlock).0.unwrap().is_some());
    assert_eq!(number(&store, "SELECT count(*) FROM games").await, 1);
}

#[cfg(all(unix, feature = "cluster"))]
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_round_outlasts_an_outage_of_postgresql() {
    let server = server::Postgres::start();
    let store = Store::connect(&server.database().parse().unwrap()).unwrap();
    let ann = member(&store, "ann").await;
    server.stop();
    store.record(fireball(&guest("visitor"), &ann), None);
    store.add_word(None, "heron").await.unwrap_err();
    server.start_again();
    await_number(&store, "SELECT count(*) FROM games", 1).await;
}

#[tokio::test]
async fn a_bad_write_in_a_batch_fails_alone() {
    let store = in_memory();
    let ann = member(&store, "ann").await;
    refuse(&store, "games", "setter_guest = 'bad'").await;
    let hold = occupy(&store.writer).await;
    for number in 0..200 {
        store.record(fireball(&guest(if number % 90 == 7 { "bad" } else { "good" }), &ann), None);
        if number == 50 {
            store.writer.write_behind(vec![], |_| panic!("on purpose"));
        }
    }
    drop(hold);
    assert_eq!(number(&store, "SELECT count(*) FROM games").await, 197);
    assert_eq!(standing(&store, "ann", Game::Word).await.0, 197);
}

#[tokio::test]
async fn a_stuck_writer_holds_up_no_words_and_its_line_is_bounded() {
    let (_dir, store) = on_disk();
    store.add_word(None, "otter").await.unwrap();
    let hold = occupy(&store.writer).await;
    (0..queue::CAPACITY).for_each(|_| store.writer.push(|_| {}).unwrap());
    assert!(matches!(store.writer.push(|_| {}), Err(Cause::Overloaded)));
    assert!(matches!(storage_cause(store.add_word(None, "heron").await), Cause::Overloaded));
    assert_eq!(admins(&store).await, ["otter"]);

    drop(hold);
    store.writer.caught_up().await;
    store.add_word(None, "heron").await.unwrap();
}

#[tokio::test]
async fn a_panic_fails_its_own_job_alone() {
    let store = in_memory();
    assert!(store.writer.run::<()>(|_| panic!("on purpose")).await.is_err());
    store.add_word(None, "otter").await.unwrap();
}

#[tokio::test]
async fn closing_writes_what_is_pending_and_leaves_one_file() {
    let (dir, store) = on_disk();
    let ann = member(&store, "ann").await;
    let hold = occupy(&store.writer).await;
    (0..10).for_each(|_| store.record(fireball(&guest("visitor"), &ann), None));
    tokio::join!(store.close(), async { drop(hold) });
    assert!(matches!(storage_cause(store.add_word(None, "late").await), Cause::Closed));
    assert_eq!(std::fs::read_dir(dir.path()).unwrap().count(), 1);
    assert_eq!(page(&Store::open(Some(dir.path())).unwrap(), "ann", 1).await.len(), 10);
}

#[tokio::test]
async fn the_two_connections_never_close_at_once() {
    let (dir, store) = on_disk();
    store.add_word(None, "otter").await.unwrap();
    let busy = occupy(&store.reader).await;
    let mut closing = std::pin::pin!(store.close());
    assert!(futures_util::poll!(&mut closing).is_pending());
    store.writer.run(|_| Ok(())).await.expect("the writer outlives the reader");
    drop(busy);
    closing.await;
    assert_eq!(std::fs::read_dir(dir.path()).unwrap().count(), 1);
}

#[tokio::test]
async fn closing_gives_up_at_its_deadline_and_says_so() {
    let (dir, store) = on_disk();
    let hold = occupy(&store.writer).await;
    let close = store.writer.close_at(std::time::Instant::now());
    let (added, (), ()) = tokio::join!(store.add_word(None, "otter"), close, async { drop(hold) });
    assert!(matches!(added, Err(ListError::Storage(_))));
    assert!(admins_list(dir.path()).unwrap().words().unwrap().is_empty());
}
