use super::*;
use crate::protocol::{Message, Row, render_script};

/// For each guess in [`FORMAT_2_LETTERS`], its round's ID and the keys that the guesser was sent.
const AS_PLAYED: &str = include_str!("../../../tests/fixtures/format-2-letters.txt");

/// The turns of a round, as a script is sent them.
async fn rows(store: &Store, id: i64) -> Vec<String> {
    let mut out = Vec::new();
    for turn in replay(store, id).await.unwrap().turns {
        render_script(&Message::Row(Row::History(turn)), &mut out);
    }
    let lines = str::from_utf8(&out).unwrap().lines();
    lines.map(|line| line.replace("ROW history", &id.to_string())).collect()
}

#[tokio::test]
async fn rounds_of_format_2_replay_as_they_were_played() {
    let dir = holding(FORMAT_2_LETTERS);
    let store = Store::open(Some(dir.path())).unwrap();
    let mut replayed = Vec::new();
    for game in page(&store, "bob", 1).await.iter().rev() {
        replayed.extend(rows(&store, game.id).await);
    }
    assert_eq!(replayed, AS_PLAYED.lines().collect::<Vec<_>>());
    assert_eq!(replay(&store, 1).await.unwrap().secret, "ёлка");
    assert!(replayed[0].starts_with("1 n=1 guess=е hit=no"));
}

#[tokio::test]
async fn stored_feedback_is_not_judged_again() {
    let store = in_memory();
    store.record(fireball(&guest("visitor"), &member(&store, "ann").await));
    execute(&store, "UPDATE games SET secret = 'no longer valid 123'").await;
    assert_eq!(rows(&store, 1).await[1], "1 n=2 guess=facebook exact=3 solved=no");
}

#[tokio::test]
async fn a_damaged_round_is_named() {
    let store = in_memory();
    store.record(fireball(&guest("visitor"), &member(&store, "ann").await));
    execute(&store, "UPDATE games SET turns = turns || 'n=4'").await;
    let error = store.replay(1, None).await.unwrap_err().to_string();
    assert!(error.contains("damaged (game 1 cannot be read)"), "{error}");
}
