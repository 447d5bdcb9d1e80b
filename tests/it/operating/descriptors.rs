//! The limit on open files, seen through `/proc`.

use std::fs;

use tempfile::tempdir;

use super::{assert_mentions, eventually, round, start_limited};
use crate::support::Process;

/// The words after `name` on its line of one of the process's files.
fn figures(server: &Process, file: &str, name: &str) -> Vec<String> {
    let text = fs::read_to_string(format!("/proc/{}/{file}", server.id())).unwrap();
    let line = text.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    line.split_whitespace().map(str::to_owned).collect()
}

#[tokio::test]
async fn the_soft_limit_is_raised_to_the_hard_one() {
    let dir = tempdir().unwrap();
    let server = start_limited("ulimit -n 500 && ulimit -S -n 40", dir.path(), &[]).await;
    assert_eq!(figures(&server, "limits", "Max open files")[..2], ["500", "500"]);
}

#[tokio::test]
async fn by_default_the_server_is_full_before_its_descriptors_run_out() {
    let dir = tempdir().unwrap();
    let server = start_limited("ulimit -n 64", dir.path(), &[]).await;
    let mut peers = Vec::new();
    for _ in 0..32 {
        peers.push(server.script().await);
    }
    server.connect().await.expect("BYE full").await;
}

#[tokio::test]
async fn out_of_descriptors_it_serves_on_rests_and_accepts_again() {
    let dir = tempdir().unwrap();
    let flags = ["--max-connections", "1000", "--threads", "1"];
    let server = start_limited("ulimit -n 40", dir.path(), &flags).await;
    let (_setter, mut guesser) = round(&server, "fireball").await;
    let mut crowd = Vec::new();
    for _ in 0..40 {
        crowd.push(server.connect().await);
    }
    let last = server.connect().await;
    eventually(|| fs::read_link(format!("/proc/{}/fd/39", server.id())).ok()).await;

    // A thread that spins never gives up the processor of its own accord.
    let rests =
        || figures(&server, "status", "voluntary_ctxt_switches:")[0].parse::<u64>().unwrap();
    let before = rests();
    eventually(|| (rests() > before + 3).then_some(())).await;
    guesser.ask("fireball").await.is("OK guess solved=yes");

    drop(crowd);
    last.into_script().await;
    let log = String::from_utf8(server.stop("TERM").await.stderr).unwrap();
    assert_mentions(&log, &["cannot accept", "Too many open files"]);
}
