//! Every format of the database has a fixture, and what that holds is served whole.

use std::path::Path;

use rusqlite::Connection;
use tempfile::TempDir;

use crate::support::{ADMIN_PASSWORD, Host, tableturn};

fn copy_of(format: usize) -> (TempDir, Connection) {
    let fixture = format!("{}/tests/fixtures/format-{format}.db", env!("CARGO_MANIFEST_DIR"));
    let dir = tempfile::tempdir().unwrap();
    let copy = dir.path().join("tableturn.db");
    std::fs::copy(&fixture, &copy).expect(&fixture);
    (dir, Connection::open(copy).unwrap())
}

fn serving(dir: &TempDir) -> Host {
    Host::in_memory(|config| config.data_dir = Some(dir.path().into()))
}

#[tokio::test]
async fn every_migration_has_a_fixture_of_its_format_that_upgrades() {
    let migrations = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/store/sqlite/migrations");
    let newest = migrations.read_dir().unwrap().count();
    for format in 1..=newest {
        let (dir, database) = copy_of(format);
        let version = || database.query_row("PRAGMA user_version", [], |row| row.get(0));
        assert_eq!(version(), Ok(format as u32));
        serving(&dir).server.shutdown().await;
        assert_eq!(version(), Ok(newest as u32));
    }
}

#[tokio::test]
async fn a_command_that_only_reads_leaves_an_older_file_to_its_release() {
    let (dir, database) = copy_of(2);
    std::fs::write(dir.path().join("new.txt"), "stoat").unwrap();
    for (command, printed) in [
        ("words list", "otter"),
        ("words lists", ""),
        ("words import new.txt --dry-run", "Would add 1 word"),
        ("accounts list", "\n"),
        ("results", ""),
    ] {
        let mut shell = tableturn();
        shell.args(command.split(' ')).args(["--data-dir", "."]).current_dir(dir.path());
        // The flag overrides it.
        let output = shell.env("TABLETURN_DATABASE", "nonsense").output().await.unwrap();
        assert!(output.status.success(), "{command}: {output:?}");
        assert!(str::from_utf8(&output.stdout).unwrap().contains(printed), "{output:?}");
        assert_eq!(database.query_row("PRAGMA user_version", [], |row| row.get(0)), Ok(2));
    }
}

#[tokio::test(start_paused = true)]
async fn format_7_has_its_bans_silences_and_reports() {
    let (dir, database) = copy_of(7);
    database.execute("UPDATE reports SET made = unixepoch()", []).unwrap();
    let host = serving(&dir);
    host.connect_from("192.0.2.7".parse().unwrap(), 512).expect("BYE banned").await;
    let mut peer = host.script().await;
    peer.ask("/login bob correct horse").await.is("OK login");
    peer.send("/play word vs=computer\n/say hello").await;
    peer.skip_to("ERR denied").await;
    peer.ask(&format!("/admin {ADMIN_PASSWORD}")).await.is("OK admin");
    peer.list("/reports").await.0[0].is("ROW reports from=cy name=bob text=rude");
}

#[tokio::test(start_paused = true)]
async fn format_11_has_its_own_lists_and_its_quizzes_with_their_tries() {
    let (dir, database) = copy_of(11);
    database.execute("UPDATE quizzes SET closes = unixepoch() + 3600", []).unwrap();
    let host = serving(&dir);
    let mut teacher = host.script().await;
    teacher.ask("/login teacher correct horse").await.is("OK login");
    teacher.ask("/list my:week12").await.is("OK list words=3");
    teacher.list("/words").await.0[1].is("ROW words word=Otter clue=swims");
    let key = teacher.list("/quizzes").await.0[0].get("key").to_owned();
    let (rows, _) = teacher.list(&format!("/results {key}")).await;
    rows[0].is("ROW results rank=1 name=José solved=1 done=1");
    rows[1].is("ROW results rank=2 name=Invited done=0");

    // A try's order follows from its stored seed, so this also holds that order to its first release.
    let mut pupil = host.script().await;
    let (guesses, resumed) = pupil.list(&format!("/resume {}", rows[0].get("code"))).await;
    guesses[0].is("ROW history guess=z");
    resumed.is("OK resume quiz_name=José round=2 left=10 clue=swims");
}
