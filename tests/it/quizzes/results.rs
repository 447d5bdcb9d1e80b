//! The downloads of a quiz's results.

use serde_json::{Value, json};

use super::*;
use crate::support::tableturn;

#[tokio::test]
async fn a_download_has_a_row_for_each_player_and_round_or_each_player() {
    let dir = tempfile::tempdir().unwrap();
    let host = Host::start_with(|config| config.data_dir = Some(dir.path().into())).await;
    let mut maker = host.script().await;
    let Made { code, key } = quiz(&mut maker, "bulls secret=0123").await;
    maker.ask(&format!("/invite {key} True")).await.is("OK invite");
    for (name, guesses) in [("José", "4567\n0123"), ("May 2", "9876")] {
        let (mut player, _) = pupil(&host, &format!("{code} {name}")).await;
        player.send(&format!("{guesses}\n/ping")).await;
        player.skip_to("OK ping").await;
    }
    let results = async |options: &[&str]| {
        let mut shell = tableturn();
        let output = shell.arg("results").args(options).arg("--data-dir").arg(dir.path()).output();
        String::from_utf8(output.await.unwrap().stdout).unwrap()
    };
    let without_time = |csv: String, column: usize| {
        let row = |row: &str| {
            let mut cells = Vec::from_iter(row.split(','));
            cells.remove(column);
            cells.join(",")
        };
        Vec::from_iter(csv.lines().map(row))
    };

    let rows = [
        "\u{feff}rank,name,round,secret,result,guesses,misses,guessed",
        "1,José,1,'0123,solved,2,0,'4567 | 0123",
        "2,'May 2,1,'0123,unfinished,1,0,'9876",
        "2,'True,1,'0123,absent,0,0,",
    ];
    assert_eq!(without_time(results(&[&key]).await, 7), rows);
    let totals = [
        "\u{feff}rank,name,played,solved,guesses,misses",
        "1,José,1,1,2,0",
        "2,'May 2,0,0,0,0",
        "2,'True,0,0,0,0",
    ];
    assert_eq!(without_time(results(&[&key, "--totals"]).await, 6), totals);

    let json: Value = results(&[&key, "--format", "json"]).await.parse().unwrap();
    assert_eq!(json["standings"][0]["rounds"][0]["guessed"], json!(["4567", "0123"]));
    assert_eq!((&json["quiz"], &json["secrets"]), (&json!(code), &json!(["0123"])));
    let json: Value = results(&[&key, "--format", "json", "--totals"]).await.parse().unwrap();
    assert_eq!(json["standings"].as_array().unwrap().len(), 3);

    assert_eq!(results(&[&code]).await, "");
    assert!(results(&["--delete", &key]).await.starts_with("deleted"));
    maker.ask(&format!("/results {key}")).await.is("ERR not-found");
}

#[tokio::test]
async fn a_long_quiz_is_read_in_parts_that_make_a_whole_file() {
    let dir = tempfile::tempdir().unwrap();
    let host = Host::start_with(|config| config.data_dir = Some(dir.path().into())).await;
    let mut maker = host.script().await;
    let Made { key, .. } = quiz(&mut maker, "mastermind rounds=450").await;
    for number in 0..25 {
        maker.ask(&format!("/invite {key} Pupil {number}")).await.is("OK invite");
    }
    maker.list(&format!("/results {key} 2")).await.1.is("OK results count=5 total=25 pages=2");
    let mut shell = tableturn();
    let output = shell.args(["results", &key, "--format", "json", "--data-dir"]).arg(dir.path());
    let json: Value = serde_json::from_slice(&output.output().await.unwrap().stdout).unwrap();
    let players = json["standings"].as_array().unwrap();
    assert_eq!(players.len(), 25);
    for player in players {
        let rounds =
            player["rounds"].as_array().unwrap().iter().map(|round| round["round"].as_u64());
        assert!(rounds.eq((1..=450).map(Some)));
    }
}
