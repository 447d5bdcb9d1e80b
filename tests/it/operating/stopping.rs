//! SIGTERM and SIGINT.

use tempfile::tempdir;

use super::assert_mentions;
use crate::support::{Process, pair, set};

#[tokio::test]
async fn a_signal_tells_everyone_stores_the_round_that_it_ends_and_ends_with_status_0() {
    for signal in ["TERM", "INT"] {
        let dir = tempdir().unwrap();
        let server = Process::start(dir.path(), &["--keep-rounds=no"]).await;
        let (mut setter, mut guesser) = (server.script().await, server.script().await);
        guesser.ask("/register ann password").await.is("OK register");
        pair(&mut setter, &mut guesser, "word").await;
        set(&mut setter, &mut guesser, "fireball").await;
        let (mut watcher, mut waiter) = (server.script().await, server.script().await);
        watcher.ask("/watch 1").await.is("OK watch");
        waiter.ask("/play hangman").await.is("OK play");
        let mut person = server.connect().await;
        person.text().await;

        let output = server.stop(signal).await;
        assert_eq!(output.status.code(), Some(0), "{output:?}");
        for player in [&mut setter, &mut guesser] {
            player.expect("EVENT over result=abandoned").await;
        }
        for mut script in [setter, guesser, watcher, waiter] {
            script.skip_to("BYE shutdown").await;
            script.expect_end().await;
        }
        assert_mentions(&person.text_to_end().await, &["shutting down"]);

        let server = Process::start(dir.path(), &[]).await;
        server.script().await.ask("/games ann").await.is("ROW games result=abandoned");
    }
}

#[tokio::test]
async fn a_client_that_does_not_read_cannot_keep_the_server_up() {
    let dir = tempdir().unwrap();
    let server = Process::start(dir.path(), &["--threads", "1"]).await;
    let (mut setter, mut guesser) = super::round(&server, "fireball").await;
    // The replies are far more than the sockets hold.
    setter.send_bytes(&b"/help\n".repeat(8000)).await;
    setter.expect("ROW help").await;
    guesser.expect_nothing().await;

    assert_eq!(server.stop("TERM").await.status.code(), Some(0));
    guesser.skip_to("BYE shutdown").await;
}

#[tokio::test]
async fn a_signal_just_after_the_first_line_is_not_missed() {
    let dir = tempdir().unwrap();
    assert_eq!(Process::start(dir.path(), &[]).await.stop("INT").await.status.code(), Some(0));
}
