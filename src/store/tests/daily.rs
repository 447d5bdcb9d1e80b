use std::collections::HashSet;

use super::*;
use crate::protocol::Climb;
use crate::protocol::{DailyTry, Day, Series, Tally};

const GAME: Game = Game::Mastermind;

fn whose(account: AccountId, game: Game, day: Day) -> DailyTry {
    DailyTry { account, series: series(game), day }
}

fn series(game: Game) -> Series {
    Series { game, language: Language::ENGLISH }
}

async fn finish(store: &Store, account: AccountId, day: u32, tries: Option<u32>) -> (u32, u32) {
    store.begin_daily(whose(account, GAME, Day(day))).await.unwrap();
    store.end_daily(whose(account, GAME, Day(day)), tries, "shared".into());
    let standing = store.daily_standing(whose(account, GAME, Day(day))).await.unwrap();
    (standing.streak, standing.best_streak)
}

#[tokio::test]
async fn no_secret_comes_again_within_a_year_and_servers_differ() {
    let (store, other) = (in_memory(), in_memory());
    let (mut seen, mut alike) = (HashSet::new(), 0);
    for day in (1000..=1366).map(Day) {
        let secret = store.daily_secret(series(GAME), day).await.unwrap();
        assert_eq!(store.daily_secret(series(GAME), day).await.unwrap(), secret);
        alike += u32::from(other.daily_secret(series(GAME), day).await.unwrap() == secret);
        assert!(seen.insert(secret), "{day}");
    }
    assert!(alike < 20, "{alike}");
}

#[tokio::test]
async fn those_who_ask_first_at_once_get_one_secret() {
    let store = in_memory();
    let ask = || store.daily_secret(series(Game::Word), Day(1000));
    let (first, second) = tokio::try_join!(ask(), ask()).unwrap();
    assert_eq!(first, second);
}

#[tokio::test]
async fn a_streak_is_broken_by_a_loss_or_a_day_missed() {
    let store = in_memory();
    let ann = member(&store, "ann").await.account.unwrap();
    assert_eq!(finish(&store, ann, 10, Some(3)).await, (1, 1));
    assert_eq!(finish(&store, ann, 11, Some(3)).await, (2, 2));
    assert_eq!(store.daily_standing(whose(ann, GAME, Day(12))).await.unwrap().streak, 2);
    assert_eq!(store.daily_standing(whose(ann, GAME, Day(13))).await.unwrap().streak, 0);
    assert_eq!(finish(&store, ann, 13, Some(3)).await, (1, 2));
    assert_eq!(finish(&store, ann, 14, None).await, (0, 2));
    assert_eq!(finish(&store, ann, 15, Some(3)).await, (1, 2));
}

#[tokio::test]
async fn a_try_counts_once_and_a_clock_put_back_gives_no_new_one() {
    let store = in_memory();
    let [ann, bob] = ids(&member(&store, "ann").await, &member(&store, "bob").await);
    finish(&store, ann, 10, None).await;
    assert_eq!(finish(&store, ann, 10, Some(1)).await, (0, 0));
    assert_eq!(finish(&store, ann, 9, Some(1)).await, (0, 0));
    finish(&store, bob, 10, Some(4)).await;
    let tally = store.daily_tally(series(GAME), Day(10)).await.unwrap();
    assert_eq!(tally, Tally { lost: 1, spread: vec![(4, 1)] });
}

#[tokio::test]
async fn the_highest_rung_stays_and_all_goes_with_the_account() {
    let store = in_memory();
    let ann = member(&store, "ann").await.account.unwrap();
    for (highest, next) in [(2, 3), (5, 6), (0, 8), (3, 4)] {
        store.keep_climb(ann, Language::ENGLISH, Climb { highest, next });
    }
    assert_eq!(store.climb(ann, Language::ENGLISH).await.unwrap(), Climb { highest: 5, next: 8 });
    finish(&store, ann, 10, Some(3)).await;
    store.delete_account(ann).await.unwrap();
    store.keep_climb(ann, Language::ENGLISH, Climb { highest: 9, next: 10 });
    let left = "SELECT (SELECT count(*) FROM rungs) + (SELECT count(*) FROM daily_tries)";
    assert_eq!(number(&store, left).await, 0);
}

#[tokio::test]
async fn format_6_is_read_whole() {
    let dir = holding(include_bytes!("../../../tests/fixtures/format-6.db"));
    let (store, day) = (Store::open(Some(dir.path())).unwrap(), Day(20_813));
    let (ann, _) = store.login("ann", "correct horse").await.unwrap().unwrap();
    assert_eq!(store.daily_secret(series(Game::Tiles), day).await.unwrap(), "fizzy");
    assert_eq!(store.daily_tally(series(Game::Tiles), day).await.unwrap().spread, [(3, 1)]);
    let tiles = store.daily_standing(whose(ann, Game::Tiles, day)).await.unwrap();
    assert!(matches!(tiles.progress, Progress::Ended { solved: true, .. }) && tiles.streak == 1);
    let hangman = store.begin_daily(whose(ann, Game::Hangman, day)).await.unwrap();
    assert_eq!(hangman.progress, Progress::Started(vec!["e".into()]));
    assert_eq!(store.climb(ann, Language::ENGLISH).await.unwrap(), Climb { highest: 1, next: 2 });
}

#[tokio::test]
async fn format_10_is_read_whole() {
    let dir = holding(include_bytes!("../../../tests/fixtures/format-10.db"));
    let store = Store::open(Some(dir.path())).unwrap();
    let (cy, _) = store.account_named("CY").await.unwrap().unwrap();
    assert!(store.preferences(cy).await.unwrap().unwrap().color);
    let spanish = store.climb(cy, "es".parse().unwrap()).await.unwrap();
    assert_eq!(spanish, Climb { highest: 4, next: 6 });
    assert_ne!(store.climb(cy, Language::ENGLISH).await.unwrap(), spanish);
}
