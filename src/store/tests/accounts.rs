use super::*;
use crate::store::accounts::FORGET_AT_ONCE;

#[tokio::test]
async fn a_name_is_registered_once_in_any_case() {
    let store = in_memory();
    let (a, b) = tokio::join!(store.register("Ann", "first"), store.register("aNN", "second"));
    let (id, name, password) = match (a.unwrap(), b.unwrap()) {
        (Some(id), None) => (id, "Ann", "first"),
        (None, Some(id)) => (id, "aNN", "second"),
        both => panic!("{both:?}"),
    };
    assert_eq!(store.account_names().unwrap(), [name]);
    assert_eq!(store.login("ANN", password).await.unwrap(), Some((id, name.into())));
    assert_eq!(store.login("ann", &password.to_uppercase()).await.unwrap(), None);
    assert_eq!(store.login("' OR 1 --", password).await.unwrap(), None);
}

#[tokio::test]
async fn a_changed_password_replaces_the_old_one_for_good() {
    let (dir, store) = on_disk();
    let id = store.register("ann", "old password").await.unwrap().unwrap();
    store.change_password(id, "nouveau caf\u{e9}").await.unwrap();
    store.close().await;
    let file = std::fs::read(dir.path().join(sqlite::FILE)).unwrap();
    let file = String::from_utf8_lossy(&file);
    assert!(file.contains("$argon2id$") && !file.contains("nouveau"));

    let store = Store::open(Some(dir.path())).unwrap();
    assert_eq!(store.login("ann", "old password").await.unwrap(), None);
    assert!(store.login("ann", "nouveau cafe\u{301}").await.unwrap().is_some());
    store.delete_account(id).await.unwrap();
    assert!(matches!(store.change_password(id, "new").await.unwrap_err().cause, Cause::NoAccount));
}

#[tokio::test]
async fn deleting_wipes_the_name_and_keeps_the_games_of_others() {
    let (dir, store) = on_disk();
    let (bob, ann) = (member(&store, "bob").await, member(&store, "annabel").await);
    store.record(fireball(&guest("visitor"), &ann), None);
    let duel = vec![fireball(&ann, &bob)];
    store.record_duel(Game::Word, duel, ids(&ann, &bob), Some(0), None).await.unwrap();

    store.delete_account(ann.account.unwrap()).await.unwrap();
    assert_eq!(store.games("annabel", 1, None).await.unwrap(), None);
    assert!(replay(&store, 1).await.is_none());
    let kept = page(&store, "bob", 1).await.remove(0);
    assert_eq!((&*kept.setter, &*kept.guesser), ("(deleted)", "bob"));
    assert_eq!(store.top(Game::Word).await.unwrap().len(), 1);
    store.close().await;
    let file = std::fs::read(dir.path().join(sqlite::FILE)).unwrap();
    assert!(!String::from_utf8_lossy(&file).contains("annabel"));

    let store = Store::open(Some(dir.path())).unwrap();
    let namesake = member(&store, "annabel").await;
    assert_ne!(namesake.account, ann.account);
    assert_eq!(page(&store, "annabel", 1).await, []);
    assert_eq!(standing(&store, "annabel", Game::Word).await, (0, 0, 0, 1500));
    assert_eq!(page(&store, "bob", 1).await, [kept]);

    store.delete_account(bob.account.unwrap()).await.unwrap();
    let left = "SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM ratings)";
    assert_eq!(number(&store, left).await, 0);
}

#[tokio::test]
async fn a_history_longer_than_one_transaction_is_deleted_whole() {
    let store = in_memory();
    let ann = member(&store, "ann").await;
    let round = fireball(&guest("computer"), &ann);
    (0..=FORGET_AT_ONCE).for_each(|_| store.record(round.clone(), None));
    assert_eq!(number(&store, "SELECT count(*) FROM games").await, FORGET_AT_ONCE as i64 + 1);
    store.delete_account(ann.account.unwrap()).await.unwrap();
    assert_eq!(number(&store, "SELECT count(*) FROM games").await, 0);
    assert!(store.account_names().unwrap().is_empty());
}

#[tokio::test]
async fn an_account_may_vanish_during_a_round_or_a_duel() {
    let store = in_memory();
    let (ann, bob) = (member(&store, "ann").await, member(&store, "bob").await);
    store.delete_account(ann.account.unwrap()).await.unwrap();
    store.record(fireball(&ann, &guest("visitor")), None);
    let duel = vec![fireball(&ann, &bob)];
    let rated = store.record_duel(Game::Word, duel, ids(&ann, &bob), Some(1), None).await.unwrap();
    let [_, rated] = rated.unwrap();
    assert_eq!(standing(&store, "bob", Game::Word).await, (1, 1, 1, rated.rating));
    assert_eq!(page(&store, "bob", 1).await[0].setter, "(deleted)");
    assert_eq!(number(&store, "SELECT count(*) FROM games").await, 1);
}

/// Rows as the last release wrote them, with capitals and with no keys.
const NAMES_WITHOUT_KEYS: &str = "INSERT INTO accounts VALUES (70, 'MaryAnn', '');
    INSERT INTO mutes VALUES (70, 'BigBob')";

async fn assert_names_have_keys(store: &Store) {
    let (id, name) = store.account_named("mARYaNN").await.unwrap().unwrap();
    assert_eq!(name, "MaryAnn");
    assert_eq!(store.register("maryann", "otter otter").await.unwrap(), None);
    assert!(store.unmute(id, "bigBOB").await.unwrap());
}

#[tokio::test]
async fn the_names_in_an_older_file_are_found_in_any_case() {
    let dir = holding(include_bytes!("../../../tests/fixtures/format-8.db"));
    outsider(&dir).execute_batch(NAMES_WITHOUT_KEYS).unwrap();
    assert_names_have_keys(&Store::open(Some(dir.path())).unwrap()).await;
}

#[cfg(all(unix, feature = "cluster"))]
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_names_in_an_older_schema_are_found_in_any_case() {
    let postgres = server::Postgres::start();
    let url = postgres.database();
    server::sql(&url, include_str!("../postgres/schema.sql"));
    server::sql(&url, "CREATE TABLE tableturn_schema AS SELECT 1::BIGINT AS version");
    server::sql(&url, NAMES_WITHOUT_KEYS);
    assert_names_have_keys(&Store::connect(&url.parse().unwrap()).unwrap()).await;
}
