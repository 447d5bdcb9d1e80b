use std::path::Path;

use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use super::{Party, table};
use crate::support::{Host, LOOPBACK, tableturn};

async fn on_disk(dir: &Path) -> Host {
    Host::start_with(|config| config.data_dir = Some(dir.into())).await
}

async fn shell(dir: &Path, arguments: &[&str]) -> Result<String, String> {
    let mut command = tableturn();
    let output = command.arg("results").args(arguments).arg("--data-dir").arg(dir).output().await;
    let output = output.unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// The head and the body. HTTP/1.0 has no chunks to undo.
async fn get(server: &Host, path: &str) -> (String, String) {
    let listener = TcpListener::bind((LOOPBACK, 0)).await.unwrap();
    let mut stream = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
    tableturn::web::serve_page(&server.server, listener);
    stream.write_all(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes()).await.unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).await.unwrap();
    response.split_once("\r\n\r\n").map(|(head, body)| (head.into(), body.into())).unwrap()
}

#[tokio::test]
async fn the_shell_and_the_web_give_the_same_files_with_names_and_words_as_text() {
    let dir = tempfile::tempdir().unwrap();
    let server = on_disk(dir.path()).await;
    let mut party = Party::gather(&server, "hangman", &["-ann", "007"]).await;
    party.set("true").await;
    for (guest, guess) in [(0, "true"), (1, "z"), (1, "true")] {
        party.guess(guest, guess).await;
    }
    let mut late = server.named("may5").await;
    late.ask(&format!("/join {}", party.room)).await.is("OK join");
    party.set("Café").await;
    let id = party.end().await;

    let csv = shell(dir.path(), &[&id]).await.unwrap();
    let untimed: Vec<_> = csv.lines().map(|row| row.rsplit_once(',').unwrap().0).collect();
    let rows = [
        "\u{feff}rank,name,round,secret,result,guesses,misses",
        "1,'-ann,1,'true,solved,1,0",
        "1,'-ann,2,Café,unfinished,0,0",
        "2,'007,1,'true,solved,2,1",
        "2,'007,2,Café,unfinished,0,0",
        "3,'may5,1,'true,absent,0,0",
        "3,'may5,2,Café,unfinished,0,0",
    ];
    assert_eq!(untimed, rows);
    let text = shell(dir.path(), &[&id, "--format", "json"]).await.unwrap();
    let object: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(object["secrets"], json!(["true", "Café"]));
    assert_eq!(object["standings"][1]["name"], "007");
    assert_eq!(object["standings"][1]["rounds"][0]["misses"], 1);

    for (ending, file) in [("csv", csv), ("json", text)] {
        let (head, body) = get(&server, &format!("/results/{id}.{ending}")).await;
        assert!(head.contains("200 OK") && head.contains("attachment"), "{head}");
        assert_eq!(body, file);
    }
    let other = "0".repeat(32);
    assert!(get(&server, &format!("/results/{other}.csv")).await.0.contains("404"));
    assert!(shell(dir.path(), &[&other]).await.unwrap_err().contains("no party has the ID"));
    assert!(shell(dir.path(), &[]).await.unwrap().lines().nth(1).unwrap().starts_with(&id));
    assert!(shell(&dir.path().join("typo"), &[]).await.unwrap_err().contains("no database"));
}

#[tokio::test]
async fn the_guesses_are_for_the_host_alone_and_the_totals_for_all() {
    let dir = tempfile::tempdir().unwrap();
    let server = on_disk(dir.path()).await;
    let mut party = Party::gather(&server, "", &["José", "bob"]).await;
    party.set("cat").await;
    party.host.send("/skip").await;
    party.host.skip_to("EVENT over").await;
    party.set("dog").await;
    for guess in ["fig", "dog"] {
        party.guess(0, guess).await;
    }
    party.host.send("/end").await;
    let ended = party.host.skip_to("EVENT ended").await;
    assert!(!party.guests[0].skip_to("EVENT ended").await.has("key"));
    let [id, key] = ["party", "key"].map(|name| ended.get(name));

    let file = async |name: String| get(&server, &format!("/results/{name}")).await.1;
    for format in ["csv", "json"] {
        assert!(!file(format!("{id}.{format}")).await.contains("fig"));
    }
    let rows = file(format!("{key}.csv")).await;
    let guessed = Vec::from_iter(rows.lines().map(|row| row.rsplit_once(',').unwrap().1));
    assert_eq!(guessed, ["guessed", "", "fig | dog", "", ""]);
    let totals = file(format!("{id}-totals.csv")).await;
    // The mark at the start makes Excel read the accent of a name.
    assert!(
        totals.starts_with("\u{feff}rank,name,played,solved,guesses,misses,ms\n1,José,2,1,2,0,")
    );
    assert_eq!(shell(dir.path(), &[id, "--totals"]).await.unwrap(), totals);
}

#[tokio::test]
async fn a_shutdown_keeps_the_results_however_old_they_get() {
    let dir = tempfile::tempdir().unwrap();
    let server = Host::start_with(|config| {
        (config.data_dir, config.keep_rounds) = (Some(dir.path().into()), false);
    });
    let server = server.await;
    let mut party = Party::gather(&server, "", &["ann", "bob"]).await;
    party.set("cat").await;
    party.guess(1, "cat").await;
    let hearing = async {
        let ended = party.guests[0].skip_to("EVENT ended cause=shutdown").await;
        party.guests[0].expect("BYE shutdown").await;
        ended.get("party").to_owned()
    };
    let (id, ()) = tokio::join!(hearing, server.server.shutdown());

    let (server, line) = (on_disk(dir.path()).await, format!("/results {id}"));
    let mut reader = server.script().await;
    let db = rusqlite::Connection::open(dir.path().join("tableturn.db")).unwrap();
    db.execute("UPDATE parties SET ended = ended - 3650 * 86400", []).unwrap();
    Party::gather(&server, "", &[]).await.end().await;
    assert_eq!(table(&mut reader, &line, &["rank", "name"]).await, ["1 bob", "2 ann"]);
    reader.ask(&format!("{line} 2")).await.is("OK results count=0 total=2");
    assert!(shell(dir.path(), &[]).await.unwrap().contains(&id));
}

#[tokio::test]
async fn the_shell_deletes_results_by_id_or_by_day() {
    let dir = tempfile::tempdir().unwrap();
    let server = on_disk(dir.path()).await;
    let db = rusqlite::Connection::open(dir.path().join("tableturn.db")).unwrap();
    let mut ids = Vec::new();
    for ended in ["2020-02-28 12:00:00", "2020-02-29 23:59:59", "2020-03-01 00:00:00", "2021-01-01"]
    {
        let mut party = Party::gather(&server, "", &[&format!("pupil{}", ids.len())]).await;
        party.set("cat").await;
        let id = party.end().await;
        db.execute("UPDATE parties SET ended = unixepoch(?) WHERE id = ?", [ended, &id]).unwrap();
        ids.push(id);
    }
    let shell = async |arguments: &[&str]| shell(dir.path(), arguments).await;
    for date in ["2020-02-30", "1.3.2020", "2020-03-01T12", ""] {
        assert!(shell(&["--delete-before", date]).await.unwrap_err().contains("YYYY-MM-DD"));
    }
    shell(&["--delete", &ids[2], "--delete-before", "2030-01-01"]).await.unwrap_err();

    let deleted = shell(&["--delete-before", "2020-03-01"]).await.unwrap();
    assert_eq!(deleted, "deleted the results of 2 parties and quizzes\n");
    assert_eq!(
        shell(&["--delete", &ids[3]]).await.unwrap(),
        "deleted the results of 1 party or quiz\n"
    );
    assert!(shell(&["--delete", &ids[3]]).await.unwrap_err().contains("no party has the ID"));

    let mut reader = server.script().await;
    reader.ask(&format!("/results {}", ids[3])).await.is("ERR not-found");
    assert_eq!(table(&mut reader, &format!("/results {}", ids[2]), &["name"]).await, ["pupil2"]);
    let left = db.query_one("SELECT count(*) FROM party_players", [], |row| row.get::<_, u32>(0));
    assert_eq!(left.unwrap(), 1);
}

#[tokio::test]
async fn a_database_that_fails_loses_no_standings() {
    let dir = tempfile::tempdir().unwrap();
    let server = on_disk(dir.path()).await;
    let mut party = Party::gather(&server, "", &["ann"]).await;
    party.set("cat").await;
    party.guess(0, "cat").await;
    let db = rusqlite::Connection::open(dir.path().join("tableturn.db")).unwrap();
    db.execute_batch("ALTER TABLE party_players RENAME TO away").unwrap();
    party.host.send("/end").await;
    let id = party.host.skip_to("EVENT unsaved").await.get("party").to_owned();
    assert_eq!(table(&mut party.host, "/standings", &["name", "solved"]).await, ["ann 1"]);
    party.guests[0].send("/leave").await;
    party.guests[0].skip_to("OK leave").await;

    db.execute_batch("ALTER TABLE away RENAME TO party_players").unwrap();
    party.host.skip_to(&format!("EVENT ended party={id}")).await;
    assert_eq!(table(&mut party.host, "/results", &["name", "solved"]).await, ["ann 1"]);
}
