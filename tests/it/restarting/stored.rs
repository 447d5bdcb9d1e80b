//! Saved matches as stored data.

use rusqlite::Connection;
use tempfile::TempDir;

use super::{Site, token};
use crate::support::{Peer, Process};

/// Each `/resume` for `format-8.db`, and then the lines that it got before that server stopped.
/// `format-9.db` holds the same matches, in version 2 of their form.
const AS_SAVED: &str = include_str!("../../fixtures/format-8.txt");

fn database(dir: &TempDir) -> Connection {
    Connection::open(dir.path().join("tableturn.db")).unwrap()
}

/// The fixture as if it had just been written, and the number of its matches.
fn fixture(format: u32) -> (TempDir, usize) {
    let dir = tempfile::tempdir().unwrap();
    let saved = format!("{}/tests/fixtures/format-{format}.db", env!("CARGO_MANIFEST_DIR"));
    std::fs::copy(saved, dir.path().join("tableturn.db")).unwrap();
    let matches = database(&dir).execute("UPDATE saved_matches SET saved = unixepoch()", []);
    (dir, matches.unwrap())
}

#[tokio::test(start_paused = true)]
async fn matches_of_every_version_open_whole() {
    for (format, version) in [(8, 1), (9, 2)] {
        let (dir, matches) = fixture(format);
        let versions = "SELECT sum(version) FROM saved_matches";
        assert_eq!(database(&dir).query_row(versions, [], |row| row.get(0)), Ok(9 * version));
        let (site, restored) = Site::at(dir).await;
        assert_eq!((matches, restored), (9, 9));
        assert_all_resume(format, async || site.host.script().await).await;
    }
}

/// Resumes each place of the fixtures on a new connection, and checks what it is told.
async fn assert_all_resume(format: u32, connect: impl AsyncFn() -> Peer) {
    let mut back = Vec::new();
    for place in AS_SAVED.split("/resume ").skip(1) {
        let ((token, expected), mut peer) = (place.split_once('\n').unwrap(), connect().await);
        let (rows, reply) = peer.list(&format!("/resume {token}")).await;
        let histories = rows.iter().filter(|row| row.matches("ROW history"));
        let lines: Vec<_> = histories.chain([&reply]).collect();
        assert_eq!(lines.len(), expected.lines().count(), "{place}");
        for (line, expected) in lines.iter().zip(expected.lines()) {
            let keys = expected.split(' ').filter(|key| !key.starts_with("resume="));
            line.is(&Vec::from_iter(keys).join(" "));
        }
        // A seat of format 8 can have a token beside that of its place. Each of them opens it.
        let of_seat = expected.split_whitespace().find_map(|key| key.strip_prefix("resume="));
        let shown = reply.has("resume").then(|| reply.get("resume"));
        assert!(of_seat.is_none() || shown.is_some(), "{place}");
        for token in of_seat.filter(|_| format == 8).into_iter().chain(shown) {
            let mut next = connect().await;
            let name = format!("OK resume name={}", reply.get("name"));
            next.list(&format!("/resume {token}")).await.1.is(&name);
            peer = next;
        }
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
        let (dir, matches) = fixture(8);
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

#[cfg(all(unix, feature = "cluster"))]
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn matches_in_the_first_schema_of_postgresql_open_whole() {
    use rusqlite::types::Value;

    use crate::support::postgres::{Postgres, sql};
    use crate::support::tableturn;

    let postgres = Postgres::start();
    let url = postgres.database();
    sql(&url, "CREATE TABLE tableturn_schema AS SELECT 1::BIGINT AS version");
    sql(&url, include_str!("../../../src/store/postgres/schema.sql"));
    let (dir, _) = fixture(8);
    let literal = |value: Value| match value {
        Value::Integer(number) => number.to_string(),
        Value::Text(text) => format!("$${text}$$"),
        Value::Blob(json) => format!("convert_to($${}$$, 'UTF8')", str::from_utf8(&json).unwrap()),
        other => panic!("{other:?}"),
    };
    let file = database(&dir);
    for (table, columns) in [
        ("accounts", "id, name, password"),
        ("lists", "id, name"),
        ("words", "list, position, word, key"),
        ("saved_matches", "id, saved, version, state"),
        ("saved_tokens", "saved_match, token"),
    ] {
        let mut all = file.prepare(&format!("SELECT {columns} FROM {table}")).unwrap();
        let width = all.column_count();
        let rows = all.query_map([], |row| {
            let values: Vec<_> = (0..width).map(|at| literal(row.get_unwrap(at))).collect();
            Ok(format!("({})", values.join(",")))
        });
        let rows = rows.unwrap().map(Result::unwrap).collect::<Vec<_>>().join(",");
        sql(&url, &format!("INSERT INTO {table} ({columns}) VALUES {rows} ON CONFLICT DO NOTHING"));
    }

    let serve = ["serve", "--listen", "127.0.0.1:0", "--database", &url];
    let server = Process::spawn(tableturn().args(serve)).await;
    assert_all_resume(8, async || server.script().await).await;
}
