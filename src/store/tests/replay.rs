use super::*;
use crate::protocol::{Message, Row, render_script};

/// For each guess in [`FORMAT_2_LETTERS`], its round's ID and the keys that the guesser was sent.
const AS_PLAYED: &str = include_str!("../../../tests/fixtures/format-2-letters.txt");

/// The turns of a round, as a script is sent them.
async fn rows(store: &Store, id: i64, viewer: Option<AccountId>) -> Vec<String> {
    let mut out = bytes::BytesMut::new();
    for turn in store.replay(id, viewer).await.unwrap().unwrap().turns {
        render_script(&Message::Row(Row::History(turn)), crate::locale::Pen::PLAIN, &mut out);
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
        replayed.extend(rows(&store, game.id, None).await);
    }
    assert_eq!(replayed, AS_PLAYED.lines().collect::<Vec<_>>());
    assert_eq!(replay(&store, 1).await.unwrap().secret, "ёлка");
    assert!(replayed[0].starts_with("1 n=1 guess=е hit=no"));
}

#[tokio::test]
async fn format_3_is_read_whole() {
    let dir = holding(include_bytes!("../../../tests/fixtures/format-3.db"));
    let store = Store::open(Some(dir.path())).unwrap();
    let (ann, _) = store.login("ann", "correct horse").await.unwrap().unwrap();
    let mut replayed = Vec::new();
    for id in 1..=4 {
        replayed.extend(rows(&store, id, Some(ann)).await);
    }
    let as_played = include_str!("../../../tests/fixtures/format-3.txt");
    assert_eq!(replayed, as_played.lines().collect::<Vec<_>>());
    assert!(page(&store, "bob", 1).await.iter().map(|game| game.id).eq([4, 2, 1]));
    assert_eq!(standing(&store, "bob", Game::Word).await, (2, 1, 1, 1338));
    assert_eq!(
        store
            .stats("bob", Language::ENGLISH, crate::protocol::Day(20_000))
            .await
            .unwrap()
            .unwrap()
            .1[0]
            .spread,
        [(2, 1)]
    );
    assert_eq!(store.mutes(ann).await.unwrap(), ["troll"]);
    assert_eq!(number(&store, "SELECT count(*) FROM words WHERE word = 'otter'").await, 1);

    execute(&store, "UPDATE sign_ins SET expires = unixepoch() + 86400").await;
    let recalled = store.recall("92ac59ae7cf2b7ade27e394596465541").await.unwrap();
    assert_eq!(recalled, Some((ann, "Ann".into())));
}

#[tokio::test]
async fn stored_feedback_is_not_judged_again() {
    let store = in_memory();
    store.record(fireball(&guest("visitor"), &member(&store, "ann").await), None);
    execute(&store, "UPDATE games SET secret = 'no longer valid 123'").await;
    assert_eq!(rows(&store, 1, None).await[1], "1 n=2 guess=facebook exact=3 solved=no");
}

#[tokio::test]
async fn a_damaged_round_is_named() {
    let store = in_memory();
    store.record(fireball(&guest("visitor"), &member(&store, "ann").await), None);
    execute(&store, "UPDATE games SET turns = turns || 'n=4'").await;
    let error = store.replay(1, None).await.unwrap_err().to_string();
    assert!(error.contains("damaged (game 1 cannot be read)"), "{error}");
}
