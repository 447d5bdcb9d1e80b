use std::sync::Arc;

use super::*;
use crate::protocol::party::{Mark, Results, ResultsId, Standing, Total, Verdict};

async fn pieces(store: &Store, mut rest: Download) -> Result<Vec<Vec<u8>>, Error> {
    let mut pieces = Vec::new();
    while let Some((piece, next)) = store.next_piece(rest).await? {
        pieces.push(piece);
        rest = next;
    }
    Ok(pieces)
}

fn wanted(id: ResultsId, format: ExportFormat) -> Wanted {
    Wanted { id, format, totals: false }
}

async fn csv(store: &Store, id: ResultsId) -> String {
    let download = store.download(wanted(id, ExportFormat::Csv)).await.unwrap().unwrap();
    String::from_utf8(pieces(store, download).await.unwrap().concat()).unwrap()
}

/// A party of 300, in which player N took N + 1 guesses in each of 100 rounds with long secrets.
async fn large_party(store: &Store, id: ResultsId) {
    let player = |place: u32| {
        let marks =
            vec![Mark { result: Verdict::Solved, guesses: place + 1, misses: 0, ms: 5 }; 100];
        let mut total = Total::default();
        marks.iter().for_each(|&mark| total.add(mark));
        (Standing { rank: place + 1, name: format!("p{place}").parse().unwrap(), total }, marks)
    };
    let results = Results {
        room: "class".into(),
        game: Game::Hangman,
        host: "ann".parse().unwrap(),
        secrets: vec!["say \"héron\", ".repeat(4).into(); 100],
        players: (0..300).map(player).collect(),
        guessed: vec![String::new(); 300],
    };
    store.save_party(None, id, Arc::new(results)).await.unwrap();
}

#[tokio::test]
async fn a_download_comes_in_small_pieces_that_make_a_whole_file() {
    let (store, id) = (in_memory(), ResultsId(7));
    large_party(&store, id).await;
    let mut files = Vec::new();
    for format in [ExportFormat::Csv, ExportFormat::Json] {
        let download = store.download(wanted(id, format)).await.unwrap().unwrap();
        let pieces = pieces(&store, download).await.unwrap();
        assert!(pieces.iter().all(|piece| piece.len() < crate::store::results::PIECE_BYTES + 1024));
        files.push(pieces.concat());
    }
    let secret = "say \"héron\", ".repeat(4);
    let rows: Vec<_> = csv::Reader::from_reader(&*files[0]).into_records().flatten().collect();
    assert_eq!(rows.len(), 300 * 100);
    assert_eq!(rows[29_999], vec!["300", "p299", "100", &secret, "solved", "300", "0", "5"]);
    let object: serde_json::Value = serde_json::from_slice(&files[1]).unwrap();
    let last = serde_json::json!({
        "round": 100, "secret": secret, "result": "solved", "guesses": 300, "misses": 0, "ms": 5,
    });
    assert_eq!(object["standings"][299]["rounds"][99], last);
    assert_eq!(object["secrets"][99], secret);
}

#[tokio::test]
async fn a_download_is_of_the_moment_at_which_it_started_or_else_fails() {
    let (store, id) = (in_memory(), ResultsId(7));
    large_party(&store, id).await;
    let before = csv(&store, id).await;
    let start = async || store.download(wanted(id, ExportFormat::Csv)).await.unwrap().unwrap();
    let (first, second) = (start().await, start().await);

    // One more round turns the standings upside down.
    let round = "UPDATE parties SET rounds = 101, secrets = secrets || '\notter';
        UPDATE party_players SET place = place + 1000, marks = marks || ';solved,1,0,1', solved = 101;
        UPDATE party_players SET place = 1299 - place";
    execute(&store, round).await;
    assert!(pieces(&store, first).await.unwrap().concat() == before.as_bytes());

    execute(&store, "DELETE FROM party_players WHERE name = 'p250'").await;
    assert!(matches!(pieces(&store, second).await.unwrap_err().cause, Cause::ResultsChanged));
}

#[tokio::test]
async fn the_list_has_every_party_however_many() {
    let (dir, store) = on_disk();
    let list = |format| {
        let parties = Parties::open(&Location::Folder(dir.path().into())).unwrap();
        parties.list(format).flat_map(Result::unwrap).collect::<Vec<u8>>()
    };
    assert_eq!(list(ExportFormat::Json), b"[]\n");
    let many = "WITH RECURSIVE n (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM n WHERE n < 1200)
        INSERT INTO parties (id, ended, room, game, host, rounds, players, secrets)
        SELECT printf('%032x', n), n, 'class', 'word', 'ann', 0, 0, '' FROM n";
    execute(&store, many).await;
    let all: Vec<serde_json::Value> = serde_json::from_slice(&list(ExportFormat::Json)).unwrap();
    assert_eq!((all.len(), &all[1199]["party"]), (1200, &ResultsId(1).to_string().into()));
    assert_eq!(String::from_utf8(list(ExportFormat::Csv)).unwrap().lines().count(), 1201);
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
        guessed: vec![String::new(); 1000],
    });
    let (store, id) = (in_memory(), ResultsId(7));
    for _ in 0..2 {
        store.save_party(None, id, Arc::clone(&results)).await.unwrap();
    }
    let (party, page) = store.party(id, 50).await.unwrap().unwrap();
    assert_eq!((party.rounds, party.players, page.rows.len()), (2, 1000, 20));
    assert_eq!(page.rows[19], results.players[999].0);
    let csv = csv(&store, id).await;
    assert_eq!(csv.lines().count(), 2001);
    assert!(
        csv.ends_with("1000,p1000,1,\"well, well\",absent,0,0,0\n1000,p1000,2,cat,solved,3,1,70\n")
    );
    assert!(store.party(ResultsId(8), 1).await.unwrap().is_none());
}

#[tokio::test]
async fn format_5_is_read_whole() {
    let dir = holding(include_bytes!("../../../tests/fixtures/format-5.db"));
    let store = Store::open(Some(dir.path())).unwrap();
    let csv = csv(&store, "16c440aa0c1864f315f26b47b3764e6e".parse().unwrap()).await;
    assert_eq!(csv.lines().count(), 1 + 30 * 5);
    assert_eq!(csv.lines().nth(2), Some("1,pupil29,2,Café,solved,1,0,1856"));
}
