//! What may run beside a server on its data folder, and what may not.

use std::fs;
use std::path::Path;

use rusqlite::Connection;
use tempfile::tempdir;
use tokio::process::Command;

use super::{added_words, admin, assert_mentions, refusal, serve};
use crate::support::{Process, tableturn};

fn backup(dir: &Path, to: &Path) -> Command {
    let mut command = tableturn();
    command.arg("backup").arg(to).arg("--data-dir").arg(dir);
    command
}

#[tokio::test]
async fn a_second_server_is_refused_until_the_first_has_gone() {
    let dir = tempdir().unwrap();
    let first = Process::start(dir.path(), &[]).await;
    let said = refusal(&mut serve(dir.path())).await;
    assert_mentions(&said, &[dir.path().to_str().unwrap(), "another server", "--data-dir"]);

    admin(&first).await.ask("otter").await.is("OK add");
    let list = tableturn().args(["words", "list", "--data-dir"]).arg(dir.path()).output().await;
    assert_eq!(list.unwrap().stdout, b"otter\n");
    first.stop("KILL").await;
    assert_eq!(added_words(&Process::start(dir.path(), &[]).await).await, ["otter"]);
}

#[tokio::test]
async fn a_backup_beside_a_server_and_a_writer_holds_all_that_was_acknowledged() {
    let (dir, restored) = (tempdir().unwrap(), tempdir().unwrap());
    let server = Process::start(dir.path(), &[]).await;
    admin(&server).await.ask("otter").await.is("OK add");
    server.script().await.ask("/register ann correct horse").await.is("OK register");
    let writer = Connection::open(dir.path().join("tableturn.db")).unwrap();
    writer.execute_batch("BEGIN IMMEDIATE; DELETE FROM accounts").unwrap();

    let copy = restored.path().join("tableturn.db");
    let output = backup(dir.path(), &copy).output().await.unwrap();
    assert!(output.status.success(), "{output:?}");
    assert_mentions(str::from_utf8(&output.stdout).unwrap(), &[copy.to_str().unwrap()]);
    assert_eq!(fs::read_dir(restored.path()).unwrap().count(), 1);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&copy.metadata().unwrap()) & 0o77, 0);

    let server = Process::start(restored.path(), &[]).await;
    assert_eq!(added_words(&server).await, ["otter"]);
    server.script().await.ask("/login ann correct horse").await.is("OK login");
}

#[tokio::test]
async fn a_backup_upgrades_nothing_and_overwrites_nothing() {
    let dir = tempdir().unwrap();
    let (dir, old) = (dir.path(), include_bytes!("../../fixtures/format-2.db"));
    let (original, copy) = (dir.join("tableturn.db"), dir.join("file:it's a copy"));
    assert_mentions(&refusal(&mut backup(dir, &copy)).await, &["no database", "--data-dir"]);
    assert_eq!(fs::read_dir(dir).unwrap().count(), 0);

    fs::write(&original, old).unwrap();
    let relative = backup(dir, Path::new("file:it's a copy")).current_dir(dir).output().await;
    assert!(relative.unwrap().status.success());
    let format =
        Connection::open(&copy).unwrap().query_one("PRAGMA user_version", [], |r| r.get(0));
    assert_eq!(format, Ok(2));

    for taken in [&copy, &original, dir] {
        assert_mentions(&refusal(&mut backup(dir, taken)).await, &["no backup", "exists already"]);
    }
    let nowhere = dir.join("missing/copy.db");
    assert_mentions(&refusal(&mut backup(dir, &nowhere)).await, &["missing", "cannot write"]);
    assert!(fs::read(&original).unwrap() == old);
    assert_eq!(fs::read_dir(dir).unwrap().count(), 2);
}

#[tokio::test]
async fn a_truncated_file_is_not_backed_up_and_a_mistyped_folder_is_not_made() {
    let dir = tempdir().unwrap();
    for contents in ["", "x"] {
        fs::write(dir.path().join("tableturn.db"), contents).unwrap();
        let said = refusal(&mut backup(dir.path(), &dir.path().join("copy.db"))).await;
        assert_mentions(&said, &["tableturn.db", "damaged"]);
    }
    let mut reset = tableturn();
    reset.args(["accounts", "reset", "bob", "--data-dir"]).arg(dir.path().join("typo"));
    assert_mentions(&refusal(&mut reset).await, &["no database"]);
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[tokio::test]
async fn a_backup_past_the_limit_on_a_files_size_says_so_and_leaves_nothing() {
    let (dir, backups) = (tempdir().unwrap(), tempdir().unwrap());
    Process::start(dir.path(), &[]).await.stop("TERM").await;
    let backup = backup(dir.path(), &backups.path().join("copy.db"));
    let said = refusal(&mut super::after(&[], "ulimit -f 100", &backup)).await;
    assert_mentions(&said, &["no backup", "copy.db", "ulimit -f"]);
    assert_eq!(fs::read_dir(backups.path()).unwrap().count(), 0);
}
