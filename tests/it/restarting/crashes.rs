//! The real program, with no flag, through stops and `kill -9`.

use std::path::Path;

use rusqlite::Connection;

use crate::operating::eventually;
use crate::support::{Peer, Process, pair, set, tableturn};

fn database(dir: &Path) -> Connection {
    Connection::open(dir.join("tableturn.db")).unwrap()
}

/// Waits until this many saved matches hold the text.
async fn until_saved(dir: &Path, text: &str, matches: u32) {
    let count = "SELECT count(*) FROM saved_matches WHERE instr(CAST(state AS TEXT), ?)";
    let database = database(dir);
    let has_them = || database.query_row(count, [text], |row| row.get(0)) == Ok(matches);
    eventually(|| has_them().then_some(())).await;
}

/// A round of `cat` with the guess `cot` made, and the setter's and the guesser's tokens.
async fn round(server: &Process) -> ([Peer; 2], [String; 2]) {
    let (mut setter, mut guesser) = (server.script().await, server.script().await);
    let paired = pair(&mut setter, &mut guesser, "word").await;
    set(&mut setter, &mut guesser, "cat").await;
    guesser.ask("cot").await.is("OK guess");
    ([setter, guesser], [paired.0, paired.1].map(|paired| paired.get("resume").to_owned()))
}

async fn assert_round_goes_on(server: &Process, [setters, guessers]: &[String; 2]) {
    let (mut setter, mut guesser) = (server.script().await, server.script().await);
    setter.list(&format!("/resume {setters}")).await.1.is("OK resume secret=cat");
    let (history, reply) = guesser.list(&format!("/resume {guessers}")).await;
    history[0].is("ROW history n=1 guess=cot exact=2");
    assert!(!reply.is("OK resume role=guesser").has("secret"));
    guesser.send("cat").await;
    guesser.skip_to("OK guess n=2 solved=yes").await;
}

#[tokio::test]
async fn a_round_outlives_a_stop_unless_that_is_turned_off() {
    let dir = tempfile::tempdir().unwrap();
    let server = Process::start(dir.path(), &[]).await;
    let (_players, tokens) = round(&server).await;
    server.stop("TERM").await;

    let server = Process::start(dir.path(), &["--keep-rounds=no"]).await;
    assert_round_goes_on(&server, &tokens).await;
    let ([_setter, mut guesser], _) = round(&server).await;
    server.stop("TERM").await;
    guesser.expect("EVENT over cause=shutdown secret=cat").await;
    until_saved(dir.path(), "cat", 0).await;
}

#[tokio::test]
async fn a_round_outlives_a_crash_and_another_before_anyone_is_back() {
    let dir = tempfile::tempdir().unwrap();
    let server = Process::start(dir.path(), &[]).await;
    let (_players, tokens) = round(&server).await;
    until_saved(dir.path(), "cot", 1).await;
    server.stop("KILL").await;
    Process::start(dir.path(), &[]).await.stop("KILL").await;
    assert_round_goes_on(&Process::start(dir.path(), &[]).await, &tokens).await;
}

#[tokio::test]
async fn saved_matches_are_taken_up_while_another_program_holds_the_write_lock() {
    let dir = tempfile::tempdir().unwrap();
    let server = Process::start(dir.path(), &[]).await;
    let (_players, tokens) = round(&server).await;
    server.stop("TERM").await;

    let other_program = database(dir.path());
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    let server = Process::start(dir.path(), &[]).await;
    assert_round_goes_on(&server, &tokens).await;
    other_program.execute_batch("COMMIT").unwrap();
    until_saved(dir.path(), "cot", 0).await;
}

#[tokio::test]
async fn the_token_of_a_rematch_fits_the_round_that_a_crash_goes_back_to() {
    let dir = tempfile::tempdir().unwrap();
    let server = Process::start(dir.path(), &[]).await;
    let ([mut setter, mut guesser], _) = round(&server).await;
    until_saved(dir.path(), "cot", 1).await;
    // With this lock, nothing that follows is saved.
    let other_program = database(dir.path());
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    guesser.send("cat\n/again").await;
    setter.skip_to("EVENT again").await;
    setter.send("/again").await;
    let paired = [setter.skip_to("EVENT paired").await, guesser.skip_to("EVENT paired").await];
    server.stop("KILL").await;
    drop(other_program);

    let tokens = paired.map(|paired| paired.get("resume").to_owned());
    assert_round_goes_on(&Process::start(dir.path(), &[]).await, &tokens).await;
}

#[tokio::test]
async fn a_round_that_is_stored_does_not_come_back() {
    let dir = tempfile::tempdir().unwrap();
    let server = Process::start(dir.path(), &[]).await;
    let (mut setter, mut ann) = (server.script().await, server.script().await);
    ann.ask("/register ann correct horse").await.is("OK register");
    let paired = pair(&mut setter, &mut ann, "word").await.1;
    set(&mut setter, &mut ann, "cat").await;
    until_saved(dir.path(), "cat", 1).await;
    ann.send("cat\n/games").await;
    ann.skip_to("OK games count=1").await;
    server.stop("KILL").await;

    let server = Process::start(dir.path(), &[]).await;
    let resume = format!("/resume {}", paired.get("resume"));
    server.script().await.list(&resume).await.1.is("OK resume name=ann state=over result=solved");
}

#[tokio::test]
async fn the_finished_rounds_of_a_party_are_stored_whether_or_not_anyone_comes_back() {
    for flag in ["--keep-rounds=yes", "--keep-rounds=no"] {
        let dir = tempfile::tempdir().unwrap();
        let server = Process::start(dir.path(), &[flag]).await;
        let (mut host, mut pupil) = (server.script().await, server.script().await);
        host.ask("/host word room=class").await.is("OK host");
        pupil.send("/name zoe\n/join class").await;
        pupil.skip_to("OK join").await;
        for secret in ["cat", "dog", "owl", "yak"] {
            host.send(secret).await;
            pupil.skip_to("EVENT start").await;
            if secret != "yak" {
                pupil.send(secret).await;
                pupil.skip_to("EVENT over").await;
            }
        }
        server.stop("KILL").await;

        let results = async |arguments: &[&str]| {
            let mut command = tableturn();
            command.arg("results").args(arguments).arg("--data-dir").arg(dir.path());
            String::from_utf8(command.output().await.unwrap().stdout).unwrap()
        };
        let id = "SELECT id FROM parties";
        let id: String = database(dir.path()).query_row(id, [], |row| row.get(0)).unwrap();
        assert!(results(&[]).await.contains(&id));
        let rows = results(&[&id]).await;
        assert_eq!(rows.lines().filter(|row| row.contains("zoe")).count(), 3, "{rows}");
        assert!(rows.contains("owl") && !rows.contains("yak"), "{rows}");
    }
}
