use std::fs;

use rusqlite::config::DbConfig;

use super::*;
use crate::game::Feedback;

const FORMAT_1: &[u8] = include_bytes!("../../../tests/fixtures/format-1.db");
const FORMAT_2: &[u8] = include_bytes!("../../../tests/fixtures/format-2.db");
const FIXTURE_WORDS: [&str; 5] = ["otter", "café", "yo-yo", "ice cream", "жираф"];

fn changed(bytes: &[u8], sql: &str) -> TempDir {
    let dir = holding(bytes);
    outsider(&dir).execute_batch(sql).unwrap();
    dir
}

#[track_caller]
fn assert_refused(dir: &TempDir, cause: &str) {
    let files = || ["tableturn.db", "tableturn.db-wal"].map(|f| fs::read(dir.path().join(f)).ok());
    let before = files();
    let error = Store::open(Some(dir.path())).err().expect("a refusal").to_string();
    assert!(error.contains("tableturn.db: ") && error.contains(cause), "{error}");
    assert_eq!(error.lines().count(), 1, "{error}");
    assert!(files() == before, "the files changed");
}

#[tokio::test]
async fn format_1_is_upgraded_with_its_words() {
    let dir = holding(FORMAT_1);
    let store = Store::open(Some(dir.path())).unwrap();
    assert_eq!(admins(&store).await, FIXTURE_WORDS);
    assert!(matches!(store.add_word(None, "CAFÉ").await, Err(ListError::Duplicate)));
    assert!(store.register("ann", "password").await.unwrap().is_some());
}

#[tokio::test]
async fn format_2_is_read_whole() {
    let dir = holding(FORMAT_2);
    let store = Store::open(Some(dir.path())).unwrap();
    assert_eq!(admins(&store).await, FIXTURE_WORDS);
    assert_eq!(store.login("ann", "correct horse").await.unwrap().unwrap().1, "Ann");
    assert_eq!(standing(&store, "ann", Game::Word).await, (2, 1, 1, 1662));
    assert_eq!(standing(&store, "bob", Game::Word).await, (2, 1, 1, 1338));
    assert_eq!(page(&store, "ann", 1).await.len(), 3);
    let Replay { row: listed, turns, .. } = replay(&store, 3).await.unwrap();
    assert_eq!((&*listed.setter, listed.rated), ("computer", false));
    let Feedback::Hangman { board, .. } = &turns.last().unwrap().feedback else { panic!() };
    assert_eq!(board.mask(), "C__é");
}

#[tokio::test]
async fn an_upgraded_round_has_its_date_and_a_rating_ages_from_its_last_duel() {
    let dir = changed(FORMAT_2, "UPDATE games SET ended = unixepoch('2024-02-29 23:59') + id");
    let store = Store::open(Some(dir.path())).unwrap();
    assert_eq!(page(&store, "bob", 1).await[0].date, "2024-02-29");
    let dated = "SELECT count(*) FROM ratings WHERE last_duel = unixepoch('2024-02-29 23:59:02')";
    assert_eq!(number(&store, dated).await, 2);
}

#[test]
fn a_newer_database_is_refused_and_left_alone() {
    assert_refused(&changed(FORMAT_2, "PRAGMA user_version = 99"), "newer release (format 99");

    // As a newer server leaves it when killed: the change is in the log alone.
    let dir = holding(FORMAT_2);
    let killed = outsider(&dir);
    killed.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).unwrap();
    killed.execute_batch("PRAGMA user_version = 98").unwrap();
    drop(killed);
    assert_refused(&dir, "newer release (format 98");
}

#[test]
fn a_foreign_database_is_refused_and_left_alone() {
    for sql in ["CREATE TABLE t (a)", "PRAGMA user_version = 1", "PRAGMA application_id = 7"] {
        assert_refused(&changed(b"", sql), "another program's");
    }
}

#[test]
fn a_damaged_database_is_refused_and_left_alone() {
    for text in ["otter\nheron\n", "\n"] {
        assert_refused(&holding(text.as_bytes()), "damaged");
    }
    assert_refused(&changed(FORMAT_2, "DROP TABLE history"), "`history` is missing");
    assert_refused(&changed(FORMAT_2, "PRAGMA user_version = -1"), "damaged");
    for fixture in [FORMAT_1, FORMAT_2] {
        assert_refused(&holding(&fixture[..fixture.len() / 2]), "damaged");
        for page in (0..fixture.len()).step_by(4096) {
            let mut bytes = fixture.to_vec();
            bytes[page..page + 4096].fill(0xA5);
            assert_refused(&holding(&bytes), "damaged");
        }
    }
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let dir = holding(b"");
    let inside_a_file = dir.path().join(sqlite::FILE).join("data");
    let error = admins_list(&inside_a_file).unwrap_err().to_string();
    assert!(error.starts_with(&format!("{}: cannot write", inside_a_file.display())), "{error}");
    assert!(error.ends_with("--data-dir"), "{error}");
    let error = admins_list(dir.path().join(sqlite::FILE)).unwrap_err().to_string();
    assert!(error.contains("not a directory"), "{error}");
}

#[cfg(unix)]
#[tokio::test]
async fn new_files_are_private_and_synced() {
    use std::os::unix::fs::PermissionsExt;

    let parent = tempfile::tempdir().unwrap();
    let dir = parent.path().join("new/data");
    let store = Store::open(Some(&dir)).unwrap();
    for name in ["", "tableturn.db", "tableturn.db-wal", "tableturn.db-shm"] {
        assert_eq!(fs::metadata(dir.join(name)).unwrap().permissions().mode() & 0o77, 0, "{name}");
    }
    let synchronous = |db: &Db| db.one("PRAGMA synchronous", &[]);
    assert_eq!(store.writer.run::<u32>(synchronous).await.unwrap(), 2, "2 is FULL");
}

#[test]
fn many_may_make_or_upgrade_a_database_at_once() {
    for start in [&[][..], FORMAT_1].repeat(5) {
        let (dir, ready) = (holding(start), std::sync::Barrier::new(4));
        std::thread::scope(|scope| {
            for word in ["one", "two", "three", "four"] {
                scope.spawn(|| {
                    ready.wait();
                    let mut list = admins_list(dir.path()).unwrap();
                    assert_eq!(list.import(word.as_bytes(), Layout::default()).unwrap().added, 1);
                });
            }
        });
    }
}
