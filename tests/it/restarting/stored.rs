//! Saved matches as stored data.

use rusqlite::Connection;
use tempfile::TempDir;

use super::{Site, token};
use crate::support::Process;

/// Each `/resume` for `format-8.db`, and then the lines that it got before that server stopped.
const AS_SAVED: &str = include_str!("../../fixtures/format-8.txt");

fn database(dir: &TempDir) -> Connection {
    Connection::open(dir.path().join("tableturn.db")).unwrap()
}

/// The fixture as if it had just been written, and the number of its matches.
fn fixture() -> (TempDir, usize) {
    let dir = tempfile::tempdir().unwrap();
    let saved = include_bytes!("../../fixtures/format-8.db");
    std::fs::write(dir.path().join("tableturn.db"), saved).unwrap();
    let matches = database(&dir).execute("UPDATE saved_matches SET saved = unixepoch()", []);
    (dir, matches.unwrap())
}

#[tokio::test(start_paused = true)]
async fn matches_of_version_1_open_whole() {
    let (dir, matches) = fixture();
    let ((site, restored), mut back) = (Site::at(dir).await, Vec::new());
    assert_eq!((matches, restored), (9, 9));
    for place in AS_SAVED.split("/resume ").skip(1) {
        let (token, expected) = place.split_once('\n').unwrap();
        let (peer, rows, reply) = site.resume(token).await;
        let histories = rows.iter().filter(|row| row.matches("ROW history"));
        let lines: Vec<_> = histories.chain([&reply]).collect();
        assert_eq!(lines.len(), expected.lines().count(), "{place}");
        lines.iter().zip(expected.lines()).for_each(|(line, expected)| _ = line.is(expected));
        back.push(peer);
    }
    assert_eq!(back.len(), 16);
}

#[tokio::test]
async fn a_damaged_match_is_dropped_with_a_line_in_the_log_and_the_rest_load() {
    let edit = |from: &str, to: &str| {
        let edited = format!("CAST(replace(CAST(state AS TEXT), '{from}', '{to}') AS BLOB)");
        format!("state = {edited} WHERE instr(CAST(state AS TEXT), 'fireball')")
    };
    let first = |change| format!("{change} WHERE id = (SELECT min(id) FROM saved_matches)");
    let faults = [
        (first("state = substr(state, 1, 200)"), "damaged near byte"),
        (first("state = x'ff00'"), "damaged near byte"),
        (first("version = 99"), "version 99"),
        (edit("factions", "faction"), "refuse one of its moves"),
        (edit(r#""Casual""#, r#""Computer""#), "seats do not fit"),
    ];
    for (change, cause) in faults {
        let (dir, matches) = fixture();
        assert_eq!(
            database(&dir).execute(&format!("UPDATE saved_matches SET {change}"), []),
            Ok(1)
        );
        let log = Process::start(dir.path(), &[]).await.stop("TERM").await.stderr;
        let log = String::from_utf8(log).unwrap();
        assert!(log.contains(cause) && log.contains(&format!("matches={}", matches - 1)), "{log}");
        assert!(!log.contains("fireball"), "{log}");
        let left = "SELECT count(*) FROM saved_matches";
        assert_eq!(database(&dir).query_row(left, [], |row| row.get(0)), Ok(matches as u32 - 1));
    }
}

#[tokio::test(start_paused = true)]
async fn a_match_that_has_never_been_saved_and_cannot_be_ends_at_the_stop() {
    let site = Site::open().await;
    database(&site.dir).execute_batch("DROP TABLE saved_matches").unwrap();
    let (mut setter, _guesser) = site.host.round("word", "cat").await;
    super::pass(5).await;
    site.stop().await;
    setter.expect("EVENT over cause=shutdown secret=cat").await;
    assert!(!setter.expect("BYE shutdown").await.has("resume"));
}

#[tokio::test(start_paused = true)]
async fn an_account_that_was_deleted_meanwhile_plays_on_as_a_guest() {
    let site = Site::open().await;
    let mut ann = site.host.registered("ann").await;
    ann.ask("/play word vs=computer").await.is("OK play");
    let dir = site.stop().await;
    database(&dir).execute("DELETE FROM accounts", []).unwrap();
    let (site, _) = Site::at(dir).await;
    site.resume(&token(ann).await).await.2.is("OK resume name=ann registered=no state=playing");
}
