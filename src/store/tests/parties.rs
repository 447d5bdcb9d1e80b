use std::sync::Arc;

use super::*;
use crate::protocol::party::{Mark, PartyId, Results, Standing, Total, Verdict};

async fn csv(store: &Store, id: PartyId) -> String {
    let export = store.export_party(id, ExportFormat::Csv).await.unwrap().unwrap();
    String::from_utf8(export.flatten().collect()).unwrap()
}

#[tokio::test]
async fn a_party_is_stored_once_and_read_back_by_the_page() {
    let solved = Mark { result: Verdict::Solved, guesses: 3, misses: 1, ms: 70 };
    let player = |rank| {
        let total = Total { solved: 1, guesses: 3, misses: 1, ms: 1 << 40 };
        let standing = Standing { rank, name: format!("p{rank}").parse().unwrap(), total };
        (standing, vec![Mark::default(), solved])
    };
    let results = Arc::new(Results {
        room: "class".into(),
        game: Game::Hangman,
        host: "ann".parse().unwrap(),
        secrets: vec!["well, well".into(), "cat".into()],
        players: (1..=1000).map(player).collect(),
    });
    let (store, id) = (in_memory(), PartyId(7));
    for _ in 0..2 {
        store.record_party(id, Arc::clone(&results)).await.unwrap();
    }
    let (party, page) = store.party(id, 50).await.unwrap().unwrap();
    assert_eq!((party.rounds, party.players, page.rows.len()), (2, 1000, 20));
    assert_eq!(page.rows[19], results.players[999].0);
    let csv = csv(&store, id).await;
    assert_eq!(csv.lines().count(), 2001);
    assert!(
        csv.ends_with("1000,p1000,1,\"well, well\",absent,0,0,0\n1000,p1000,2,cat,solved,3,1,70\n")
    );
    assert!(store.party(PartyId(8), 1).await.unwrap().is_none());
}

#[tokio::test]
async fn format_5_is_read_whole() {
    let dir = holding(include_bytes!("../../../tests/fixtures/format-5.db"));
    outsider(&dir).execute("UPDATE parties SET ended = unixepoch()", []).unwrap();
    let store = Store::open(Some(dir.path())).unwrap();
    let csv = csv(&store, "16c440aa0c1864f315f26b47b3764e6e".parse().unwrap()).await;
    assert_eq!(csv.lines().count(), 1 + 30 * 5);
    assert_eq!(csv.lines().nth(2), Some("1,pupil29,2,Café,solved,1,0,1856"));
}
