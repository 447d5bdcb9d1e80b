//! The figures that an operator would alert on.

use super::{round, start_limited};
use crate::support::{Host, Process};
use crate::web::{figure, figure_at};

#[tokio::test]
async fn refusals_are_counted_by_their_limit_and_slow_work_by_its_queue() {
    let host = Host::start_with(|config| config.max_connections = 2).await;
    let (mut setter, mut guesser) = host.round("mastermind", "GOVG").await;
    let limits = ["max-connections", "chat", "passwords"];
    let refusals =
        async |limit| figure(&host, &format!("refusals_total{{limit=\"{limit}\"}}")).await;
    for limit in limits.into_iter().chain(["per-address", "codes", "registrations"]) {
        assert_eq!(refusals(limit).await, 0.0, "{limit}");
    }
    guesser.ask("/hint").await.is("OK hint");
    setter.expect("EVENT hint").await;
    assert_eq!(figure(&host, "queue_wait_seconds_count{queue=\"searches\"}").await, 1.0);

    host.connect().await.expect("BYE full").await;
    setter.ask_until("/admin wrong", "ERR slow-down").await;
    setter.ask_until("/say hello", "ERR slow-down").await;
    for limit in limits {
        assert_eq!(refusals(limit).await, 1.0, "{limit}");
    }
}

#[tokio::test]
async fn failures_of_the_database_are_counted_also_if_no_one_waits_for_them() {
    let dir = tempfile::tempdir().unwrap();
    let mut server: Process =
        start_limited("ulimit -f 600", dir.path(), &["--metrics", "127.0.0.1:0"]).await;
    let metrics = server.announced("metrics on ").await.parse().unwrap();
    let errors = async || figure_at(metrics, "database_errors_total").await;
    let (mut ann, mut admin) = (server.script().await, super::admin(&server).await);
    ann.ask("/register ann password").await.is("OK register");
    assert_eq!(errors().await, 0.0);
    let mut words = (0..).map(super::word);
    while !admin.ask(&words.next().unwrap()).await.matches("ERR storage") {}
    assert_eq!(errors().await, 1.0);

    ann.send("/play mastermind vs=computer length=4\nRRRR\n/leave").await;
    ann.skip_to("EVENT over").await;
    // This waits for the round to be written, or lost.
    ann.list("/games").await;
    assert_eq!(errors().await, 2.0);
    round(&server, "fireball").await;
}
