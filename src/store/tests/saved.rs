use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::*;
use crate::store::Save;
use crate::store::error::Cause;

fn save(id: i64, moment: i64, state: Option<&str>) -> Arc<Save> {
    Arc::new(Save { id, moment, version: 2, state: state.map(Vec::from) })
}

async fn states(store: &Store) -> Vec<String> {
    let all = "SELECT state FROM saved_matches ORDER BY id";
    let states: Vec<Vec<u8>> = store.read(|db| db.all(all, &[])).await.unwrap();
    states.into_iter().map(|state| String::from_utf8(state).unwrap()).collect()
}

#[tokio::test]
async fn a_match_has_its_latest_state_until_it_ends() {
    let store = in_memory();
    let many = (1..=700).map(|id| save(id, 5, Some("first"))).collect();
    store.save_matches(many).await.unwrap();
    let ended = (4..=700).map(|id| save(id, 6, None));
    let changed = [save(1, 6, Some("later")), save(2, 4, Some("earlier"))];
    store.save_matches(ended.chain(changed).collect()).await.unwrap();
    assert_eq!(states(&store).await, ["later", "first", "first"]);
}

#[tokio::test]
async fn a_stored_round_brings_its_match_up_to_date_but_never_back() {
    let store = in_memory();
    let (ann, bob) = (member(&store, "ann").await, member(&store, "bob").await);
    store.save_matches((1..=4).map(|id| save(id, 5, Some("playing"))).collect()).await.unwrap();
    let round = || fireball(&ann, &bob);
    store.record(round(), Some(save(1, 6, Some("over"))));
    store.record(round(), Some(save(2, 4, Some("an earlier round"))));
    store.record(round(), Some(save(3, 6, None)));
    store.record(round(), Some(save(9, 6, Some("ended since"))));
    let rated = Some(save(4, 6, Some("rated")));
    store.record_duel(Game::Word, vec![round()], ids(&ann, &bob), Some(0), rated).await.unwrap();
    assert_eq!(states(&store).await, ["over", "playing", "rated"]);
}

#[tokio::test]
async fn a_match_is_not_saved_while_an_earlier_write_is_held() {
    let (store, is_locked) = (in_memory(), Arc::new(AtomicBool::new(true)));
    let still_locked = Arc::clone(&is_locked);
    store.writer.write_behind(Vec::new(), move |_| {
        if still_locked.load(Ordering::Relaxed) { Err(Cause::Locked) } else { Ok(()) }
    });
    assert!(store.save_matches(vec![save(1, 5, Some("ahead"))]).await.is_err());
    is_locked.store(false, Ordering::Relaxed);
    store.save_matches(vec![save(2, 5, Some("in order"))]).await.unwrap();
    assert_eq!(states(&store).await, ["in order"]);
}
