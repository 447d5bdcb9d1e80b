//! What an account keeps between connections: mutes, and remembered sign-ins.

use super::*;
use crate::store::accounts::mutes::MAX_MUTES;
use crate::store::accounts::sign_ins::MAX_KEYS;

async fn two(store: &Store) -> [AccountId; 2] {
    ids(&member(store, "Ann").await, &member(store, "bob").await)
}

#[tokio::test]
async fn mutes_are_kept_in_any_case_up_to_a_limit() {
    let store = in_memory();
    let [ann, bob] = two(&store).await;
    for name in ["Troll", "TROLL", "bore"] {
        assert!(store.mute(ann, name).await.unwrap());
    }
    assert_eq!(store.mutes(ann).await.unwrap(), ["bore", "Troll"]);
    assert!(!store.unmute(bob, "troll").await.unwrap());
    assert!(store.unmute(ann, "troll").await.unwrap());
    assert_eq!(store.mutes(ann).await.unwrap(), ["bore"]);

    for number in 0..=MAX_MUTES {
        assert_eq!(store.mute(bob, &format!("n{number}")).await.unwrap(), number < MAX_MUTES);
    }
    assert!(store.mute(bob, "N0").await.unwrap());
    assert_eq!(store.mutes(bob).await.unwrap().len(), MAX_MUTES);

    store.delete_account(bob).await.unwrap();
    assert_eq!(number(&store, "SELECT count(*) FROM mutes").await, 1);
    assert!(matches!(store.mute(bob, "ann").await.unwrap_err().cause, Cause::NoAccount));
}

#[tokio::test]
async fn a_key_outlasts_a_restart_and_is_not_in_the_file() {
    let (dir, store) = on_disk();
    let [ann, _] = two(&store).await;
    let (key, other) = (store.remember(ann).await.unwrap(), store.remember(ann).await.unwrap());
    store.close().await;
    let file = std::fs::read(dir.path().join(sqlite::FILE)).unwrap();
    assert!(!String::from_utf8_lossy(&file).contains(&key));

    let store = Store::open(Some(dir.path())).unwrap();
    assert_eq!(store.recall(&key).await.unwrap(), Some((ann, "Ann".into())));
    for wrong in ["", &key[1..], "' OR 1 --"] {
        assert_eq!(store.recall(wrong).await.unwrap(), None);
    }
    store.forget(&key).await.unwrap();
    assert_eq!(store.recall(&key).await.unwrap(), None);
    assert!(store.recall(&other).await.unwrap().is_some());
}

#[tokio::test]
async fn a_key_ends_with_age_newer_keys_a_new_password_or_its_account() {
    let store = in_memory();
    let [ann, bob] = two(&store).await;
    let opens = async |key: &str| store.recall(key).await.unwrap().is_some();

    let old = store.remember(ann).await.unwrap();
    execute(&store, "UPDATE sign_ins SET expires = expires - 89 * 86400").await;
    assert!(opens(&old).await);
    execute(&store, "UPDATE sign_ins SET expires = expires - 86400").await;
    assert!(!opens(&old).await);

    let (bobs, mut anns) = (store.remember(bob).await.unwrap(), Vec::new());
    for _ in 0..=MAX_KEYS {
        anns.push(store.remember(ann).await.unwrap());
    }
    assert!(!opens(&anns[0]).await && opens(&anns[1]).await);

    store.change_password(ann, "new password").await.unwrap();
    assert!(!opens(&anns[1]).await && opens(&bobs).await);
    store.delete_account(bob).await.unwrap();
    assert_eq!(number(&store, "SELECT count(*) FROM sign_ins").await, 0);
    assert!(matches!(store.remember(bob).await.unwrap_err().cause, Cause::NoAccount));
}
