//! What happens around a running server: its terminal closes, or no one reads its log.

use tempfile::tempdir;

use super::{assert_mentions, round};
use crate::support::Process;
use crate::web::get;

#[tokio::test]
async fn it_serves_on_after_a_hangup() {
    let dir = tempdir().unwrap();
    let server = Process::start(dir.path(), &[]).await;
    let (_setter, mut guesser) = round(&server, "fireball").await;
    server.signal("HUP").await;
    guesser.ask("fireball").await.is("OK guess solved=yes");
    let output = server.stop("TERM").await;
    assert_eq!(output.status.code(), Some(0));
    assert_mentions(&String::from_utf8(output.stderr).unwrap(), &["SIGHUP", "shutting down"]);
}

#[tokio::test]
async fn a_log_that_no_one_reads_loses_lines_and_holds_up_nothing() {
    let dir = tempdir().unwrap();
    let flags = ["--log", "debug", "--threads", "1", "--metrics", "127.0.0.1:0"];
    let mut server = Process::start(dir.path(), &flags).await;
    let metrics = server.announced("metrics on ").await.parse().unwrap();
    let dropped = async || {
        let figures = get(metrics, "/metrics").await;
        let name = "tableturn_log_lines_dropped_total ";
        figures.lines().find_map(|line| line.strip_prefix(name)).unwrap().parse::<u64>().unwrap()
    };
    assert_eq!(dropped().await, 0);
    // Each is two lines of the log.
    for _ in 0..3000 {
        server.script().await.ask("/quit").await;
    }
    assert!(dropped().await > 0);
    let (_setter, mut guesser) = round(&server, "fireball").await;
    guesser.ask("fireball").await.is("OK guess solved=yes");

    server.signal("TERM").await;
    assert_eq!(server.exit_status().await.code(), Some(0));
}
