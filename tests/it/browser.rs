//! The page in a real browser. The scenarios are in `tests/browser/`.

use std::time::Duration;

use tableturn::server::Config;
use tokio::net::TcpListener;
use tokio::process::Command;
use tokio::time::timeout;

use crate::support::{Host, LOOPBACK, PATIENCE};

async fn run(scenario: &str, configure: impl FnOnce(&mut Config)) {
    let host = Host::start_with(configure).await;
    let listener = TcpListener::bind((LOOPBACK, 0)).await.unwrap();
    let page = format!("http://{}/", listener.local_addr().unwrap());
    tableturn::web::serve_page(&host.server, listener);

    let script = format!("{}/tests/browser/{scenario}.js", env!("CARGO_MANIFEST_DIR"));
    let mut node = Command::new("node");
    node.args([script, page, host.address().port().to_string()]).kill_on_drop(true);
    let output = timeout(PATIENCE * 3, node.output()).await.expect("the scenario hung").unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[tokio::test]
#[ignore = "needs Chromium, Node.js and a run of .ci/web/check"]
async fn a_browser_plays_a_tcp_player_in_each_game() {
    run("games", |_| ()).await;
}

#[tokio::test]
#[ignore = "needs Chromium, Node.js and a run of .ci/web/check"]
async fn a_reload_or_a_lost_connection_resumes_the_round() {
    run("resuming", |_| ()).await;
}

#[tokio::test]
#[ignore = "needs Chromium, Node.js and a run of .ci/web/check"]
async fn challenges_watching_and_chat_full_of_markup() {
    run("company", |_| ()).await;
}

#[tokio::test]
#[ignore = "needs Chromium, Node.js and a run of .ci/web/check"]
async fn the_computer_is_played_by_keyboard_alone() {
    run("keyboard", |_| ()).await;
}

#[tokio::test]
#[ignore = "needs Chromium, Node.js and a run of .ci/web/check"]
async fn a_stalling_player_is_warned_and_runs_out_of_time() {
    run("clock", |config| config.turn_time = Duration::from_secs(2)).await;
}
