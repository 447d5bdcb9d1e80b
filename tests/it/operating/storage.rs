//! A database that is locked, full, damaged or too new.

use std::fs;
use std::path::{Path, PathBuf};

use futures_util::future::join_all;
use rusqlite::Connection;
use tempfile::tempdir;

use super::{added_words, admin, assert_mentions, refusal, round, serve, start_limited, word};
use crate::support::{Process, pair, set, tableturn};

fn database(dir: &Path) -> PathBuf {
    dir.join("tableturn.db")
}

async fn expect_unrated_play(server: &Process) {
    let (_setter, mut guesser) = round(server, "fireball").await;
    guesser.ask("fireball").await.is("OK guess solved=yes");
    let mut solo = server.script().await;
    solo.send("/play ladder").await;
    solo.skip_to("EVENT start length=3").await;
}

#[tokio::test]
async fn a_locked_database_refuses_writes_until_it_is_free() {
    let dir = tempdir().unwrap();
    let server = Process::start(dir.path(), &[]).await;
    let (mut admin, mut newcomer) = (admin(&server).await, server.script().await);
    let (mut ann, mut bob) = (server.script().await, server.script().await);
    ann.ask("/register ann password").await.is("OK register");
    bob.ask("/register bob password").await.is("OK register");
    pair(&mut ann, &mut bob, "mastermind rated").await;
    set(&mut ann, &mut bob, "GOVG").await;
    bob.ask("RRRR").await.is("OK guess");
    let lock = Connection::open(database(dir.path())).unwrap();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();

    admin.send("otter").await;
    newcomer.send("/register cy password").await;
    ann.send("/leave").await;
    expect_unrated_play(&server).await;
    admin.expect("ERR storage").await;
    newcomer.expect("ERR storage").await;
    bob.expect("EVENT over").await;

    drop(lock);
    bob.expect("EVENT rated").await;
    admin.ask("otter").await.is("OK add");
    newcomer.ask("/register cy password").await.is("OK register");
}

/// A limit on the size of a file stands in for the end of the disk.
#[tokio::test]
async fn on_a_full_disk_just_what_was_acknowledged_is_kept() {
    let dir = tempdir().unwrap();
    let server = start_limited("ulimit -f 600", dir.path(), &[]).await;
    let (mut admin, mut acknowledged) = (admin(&server).await, Vec::new());
    loop {
        let said = admin.ask(&word(acknowledged.len())).await;
        if said.matches("ERR storage") {
            break;
        }
        acknowledged.push(said.is("OK add").get("word").to_owned());
        assert!(acknowledged.len() < 1000, "the disk never fills");
    }
    assert!(!acknowledged.is_empty());
    admin.ask("/register ann password").await.is("ERR storage");
    expect_unrated_play(&server).await;
    assert_eq!(added_words(&server).await, acknowledged);

    server.stop("KILL").await;
    assert_eq!(added_words(&Process::start(dir.path(), &[]).await).await, acknowledged);
}

#[tokio::test]
async fn a_newer_or_damaged_database_is_refused_and_left_as_it_is() {
    let dir = tempdir().unwrap();
    let path = database(dir.path());
    Process::start(dir.path(), &[]).await.stop("TERM").await;
    let sound = fs::read(&path).unwrap();
    Connection::open(&path).unwrap().pragma_update(None, "user_version", 999).unwrap();
    let newer = fs::read(&path).unwrap();
    let mut overwritten = sound.clone();
    overwritten[sound.len() / 2..].fill(0x55);

    let cases = [
        (newer, "newer release"),
        (overwritten, "damaged"),
        (sound[..sound.len() / 2].to_vec(), "damaged"),
        (b"a list of words\n".repeat(100), "damaged"),
    ];
    for (bytes, cause) in cases {
        fs::write(&path, &bytes).unwrap();
        assert_mentions(&refusal(&mut serve(dir.path())).await, &["tableturn.db", cause]);
        assert!(fs::read(&path).unwrap() == bytes, "the {cause} file was changed");
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "needs unshare, and leave to make a mount namespace"]
async fn every_command_names_a_full_disk() {
    let (dir, source) = (tempdir().unwrap(), tempdir().unwrap());
    Process::start(source.path(), &[]).await.stop("TERM").await;
    fs::write(source.path().join("words"), "otter\n").unwrap();
    let (disk, made) = (dir.path().display(), database(source.path()));
    let (bring, fill) = (format!("cp {} {disk}", made.display()), "! cat /dev/zero >filler 2>&-");

    for (options, files) in
        [("size=1m", "true"), ("size=1m", &bring), ("nr_inodes=2,size=1m", "true")]
    {
        let script =
            format!("mount -t tmpfs -o {options} full {disk} && {files} && (cd {disk}; {fill})");
        for line in ["serve --listen 127.0.0.1:0", "words import words"] {
            let mut command = tableturn();
            command.args(line.split(' ')).arg("--data-dir").arg(dir.path());
            let mut command = super::after(&["unshare", "-rm"], &script, &command);
            let said = refusal(command.current_dir(source.path())).await;
            assert!(said.contains("disk is full") || said.contains("no room"), "{script}: {said}");
        }
    }
}

#[tokio::test]
#[ignore = "waits 10 s for a lock"]
async fn every_command_names_a_lock_that_stays() {
    let dir = tempdir().unwrap();
    Process::start(dir.path(), &[]).await.stop("TERM").await;
    fs::write(dir.path().join("words"), "otter\n").unwrap();
    let lock = Connection::open(database(dir.path())).unwrap();
    lock.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE").unwrap();

    let lines = [
        "serve --listen 127.0.0.1:0",
        "words import words",
        "words list",
        "accounts list",
        "results",
        "backup copy.db",
    ];
    join_all(lines.map(async |line| {
        let mut command = tableturn();
        command.args(line.split(' ')).args(["--data-dir", "."]).current_dir(dir.path());
        assert_mentions(&refusal(&mut command).await, &["tableturn.db", "locked by another"]);
    }))
    .await;
}
