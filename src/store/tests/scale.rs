use std::time::Instant;

use super::*;
use crate::store::accounts::{self, sign_ins};
use crate::store::games::{self, ratings, replay, stats};

#[test]
fn no_query_scans_or_sorts() {
    let db = sqlite::in_memory().unwrap();
    for query in [
        accounts::BY_NAME,
        games::ONE_PAGE,
        games::ONE_PUBLIC_PAGE,
        games::ONE_GAME,
        games::APPEND,
        replay::MOVES,
        ratings::BEST,
        ratings::MEETINGS,
        ratings::FORGET_MEETINGS,
        stats::STANDING,
        stats::SPREAD,
        sign_ins::HOLDER,
    ] {
        let mut plan = db.prepare(&format!("EXPLAIN QUERY PLAN {query}")).unwrap();
        let steps = plan.raw_query().mapped(|row| row.get::<_, String>("detail"));
        let steps = steps.collect::<Result<Vec<_>, _>>().unwrap().join("\n");
        assert!(steps.contains("SEARCH"), "{steps}");
        assert!(!steps.contains("SCAN") && !steps.contains("TEMP B-TREE"), "{steps}");
    }
}

/// Prints the median time of a call, and gives its last result.
async fn measure<T>(what: &str, runs: usize, mut call: impl AsyncFnMut() -> T) -> T {
    let (mut times, mut result) = (Vec::new(), None);
    for _ in 0..runs {
        let start = Instant::now();
        result = Some(call().await);
        times.push(start.elapsed());
    }
    times.sort();
    println!("{what:<24}{:>10.2?}", times[runs / 2]);
    result.unwrap()
}

/// One player has nine games in ten. Times are printed, never asserted.
#[tokio::test]
#[ignore = "a benchmark: cargo test --release --lib many_games -- --ignored --nocapture"]
async fn many_games() {
    let total: u32 = if cfg!(debug_assertions) { 10_000 } else { 1_000_000 };
    let (dir, store) = on_disk();
    execute(&store, "BEGIN").await;
    let (keen, mut others) = (member(&store, "keen").await, Vec::new());
    for number in 0..total / 100 {
        others.push(member(&store, &format!("player{number}")).await);
    }
    for (number, other) in (0..total).zip(others.iter().cycle()) {
        let round =
            fireball(other, &if number % 10 == 0 { guest("visitor") } else { keen.clone() });
        store
            .writer
            .run(move |db| games::insert(db, &games::Entry { round, receipt: None }, false))
            .await
            .unwrap();
    }
    let rate_all = "UPDATE ratings
        SET duels = 1, rating = 1000 + account % 1000, deviation = 99, volatility = 0.06,
            last_duel = unixepoch() - account % 365 * 86400; COMMIT";
    execute(&store, rate_all).await;
    store.close().await;
    let bytes = std::fs::metadata(dir.path().join(sqlite::FILE)).unwrap().len();
    println!("{total} games in {} MB", bytes / 1_000_000);

    let open = async || {
        let store = Store::open(Some(dir.path())).unwrap();
        assert_eq!(store.account_names().unwrap().len(), others.len() + 1);
    };
    measure("start-up", 5, open).await;
    let store = Store::open(Some(dir.path())).unwrap();
    let (most, last) = (total / 10 * 9, total / 10 * 9 / 20);
    let first_page = measure("games, first page", 99, async || page(&store, "keen", 1).await).await;
    let last_page =
        measure("games, last page", 99, async || page(&store, "keen", last).await).await;
    assert_eq!((first_page[0].id, last_page[19].id), (total.into(), 2));
    let stats = measure("stats", 99, async || standing(&store, "keen", Game::Word).await).await;
    assert_eq!(stats.0, most);
    assert_eq!(measure("top", 99, async || store.top(Game::Word).await.unwrap()).await.len(), 20);
    assert!(measure("replay", 99, async || replay(&store, 777).await).await.is_some());

    let long =
        play(Rules::new(Game::Word), "достопримечательность", &["благотворительностями"; 999]);
    store.record(played(&guest("visitor"), &others[1], &long), None);
    let id = page(&store, &others[1].name, 1).await[0].id;
    let long = measure("replay, 999 guesses", 99, async || replay(&store, id).await).await;
    assert_eq!(long.unwrap().turns.len(), 999);

    let other = &others[0];
    let rounds = vec![fireball(&keen, other), fireball(other, &keen)];
    let duel =
        async || store.record_duel(Game::Word, rounds.clone(), ids(&keen, other), None, None).await;
    // Lifts the daily limit, so that every one is rated.
    let forget = "CREATE TRIGGER forget AFTER INSERT ON recent_duels
        BEGIN DELETE FROM recent_duels; END";
    execute(&store, forget).await;
    measure("a duel, on disk", 99, duel).await.unwrap().unwrap();
    let burst = async || {
        (0..1000).for_each(|_| store.record(rounds[0].clone(), None));
        standing(&store, "keen", Game::Word).await
    };
    assert_eq!(measure("1,000 rounds, on disk", 3, burst).await.0, most + 2 * 99 + 3000);
    store.change_password(keen.account.unwrap(), "password").await.unwrap();
    for (what, name) in [("a wrong password", "keen"), ("a wrong name", "nobody")] {
        assert_eq!(
            measure(what, 9, async || store.login(name, "wrong").await.unwrap()).await,
            None
        );
    }
    let delete = async || store.delete_account(keen.account.unwrap()).await;
    measure("deleting that player", 1, delete).await.unwrap();
}
