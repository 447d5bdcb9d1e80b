//! What a running server says of itself.

use tempfile::tempdir;

use super::{assert_mentions, serve};
use crate::support::{Host, Process, tableturn};
use crate::web::figure;

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[tokio::test]
async fn the_log_begins_with_the_version_and_the_database_and_status_has_the_version() {
    let dir = tempdir().unwrap();
    let server = Process::start(dir.path(), &[]).await;
    server.script().await.ask("/status").await.is(&format!("OK status version={VERSION}"));
    let log = String::from_utf8(server.stop("TERM").await.stderr).unwrap();
    let lines = Vec::from_iter(log.lines());
    assert_mentions(lines[0], &[&format!("tableturn {VERSION}")]);
    assert_mentions(lines[1], &[dir.path().to_str().unwrap()]);
}

#[tokio::test]
async fn an_unknown_variable_is_named_with_the_nearest_real_one_and_without_its_value() {
    let dir = tempdir().unwrap();
    let slips = [
        ("TABLETURN_LISEN", "TABLETURN_LISTEN"),
        ("TABLETURN_PASSWORD", "TABLETURN_ADMIN_PASSWORD"),
        ("TABLETURN_DATABASE_URL", "TABLETURN_DATABASE"),
        ("TABLETURN_DATADIR", "TABLETURN_DATA_DIR"),
        ("TABLETURN_WEB_ADDR", "TABLETURN_WEB"),
        ("tableturn_web", "TABLETURN_WEB"),
    ];
    let mut command = serve(dir.path());
    command.envs(slips.map(|(typed, _)| (typed, "hunter2"))).env("TABLETURN_MAX_GUESSES", "9");
    let log = Process::spawn(&mut command).await.stop("TERM").await.stderr;
    let log = String::from_utf8(log).unwrap();
    for (typed, meant) in slips {
        assert_mentions(
            &log,
            &[&format!("{typed} is no setting, and is ignored; the nearest is {meant}\n")],
        );
    }
    assert!(!log.contains("hunter2") && !log.contains("MAX_GUESSES"), "{log}");

    let mut shell = tableturn();
    let output = shell.arg("licences").env("TABLETURN_DATADIR", "data").output().await.unwrap();
    assert!(
        output.status.success() && String::from_utf8(output.stderr).unwrap().contains("DATA_DIR")
    );
}

#[tokio::test]
async fn the_metrics_count_bytes_connections_and_answers_and_describe_the_process() {
    let host = Host::start().await;
    let (mut peer, pings) = (host.connect().await, "/ping\n".repeat(1600));
    let lines = format!("/mode script\n{pings}/quit\n");
    peer.send_bytes(lines.as_bytes()).await;
    let answers = peer.text_to_end().await;
    let sent = answers.len() + answers.lines().count();
    assert_eq!(figure(&host, "received_bytes_total").await, lines.len() as f64);
    assert_eq!(figure(&host, "sent_bytes_total").await, sent as f64);
    assert_eq!(figure(&host, "accepted_total{transport=\"tcp\"}").await, 1.0);
    // About 100 lines are timed, and this range is over six standard deviations each way.
    assert!((40.0..170.0).contains(&figure(&host, "command_seconds_count").await));
    assert_eq!(figure(&host, &format!("build_info{{version=\"{VERSION}\"}}")).await, 1.0);
    for name in ["resident_memory_bytes", "open_fds", "start_time_seconds", "cpu_seconds_total"] {
        assert!(figure(&host, &format!("process_{name}")).await > 0.0, "{name}");
    }
}
