//! The real program, restarted under the load tool.

use std::process::Stdio;

use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::{Process, tableturn};

async fn get(metrics: &str) -> String {
    let (mut stream, mut text) = (TcpStream::connect(metrics).await.unwrap(), String::new());
    stream.write_all(b"GET /metrics HTTP/1.0\r\n\r\n").await.unwrap();
    stream.read_to_string(&mut text).await.unwrap();
    assert!(text.contains("tableturn_guesses_total"), "{text}");
    text
}

#[tokio::test]
async fn the_load_tool_plays_on_through_a_restart_and_finds_nothing_lost() {
    let dir = tempfile::tempdir().unwrap();
    // Short rounds, so that the restart finds pairs in every phase.
    let flags = ["--max-guesses", "3", "--metrics", "127.0.0.1:0"];
    let mut server = Process::start(dir.path(), &flags).await;
    let address = server.address.to_string();
    let mut load = tableturn();
    load.args(["load", "--json", "--target", &address]).stdout(Stdio::piped());
    let load =
        load.args("--pairs 30 --depth 2 --seconds 4 --timeout 60".split(' ')).spawn().unwrap();
    // No guess is made before all the pairs are seated.
    let metrics = server.announced("metrics on ").await;
    while get(&metrics).await.contains("tableturn_guesses_total 0\n") {}

    assert!(server.stop("TERM").await.status.success());
    let mut again = tableturn();
    again.args(["serve", "--listen", &address, "--data-dir"]).arg(dir.path()).args(flags);
    let _server = Process::spawn(&mut again).await;
    let report: Value =
        serde_json::from_slice(&load.wait_with_output().await.unwrap().stdout).unwrap();
    assert_eq!((&report["errors"], &report["resumed"]), (&0.into(), &30.into()), "{report}");
}
