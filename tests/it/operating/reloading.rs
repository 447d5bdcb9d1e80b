//! The message of the day and the certificate, at the start and after SIGHUP.

use std::fs;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::{assert_mentions, refusal, serve};
use crate::support::{Host, Process};
use crate::tls::Identity;
use crate::web::{figure_at, get};

#[tokio::test]
async fn people_are_greeted_with_the_message_and_scripts_can_ask_for_it() {
    let host = Host::start().await;
    host.script().await.ask("/motd").await.is("OK motd count=0");
    host.server
        .set_motd("\u{feff}\r\nOK mode\r\n\r\n\x07Say \"hi\"\u{202e} <b>\r\n\r\n".parse().unwrap());
    let greeting = host.connect().await.text_until("/quit leaves").await;
    assert_mentions(&greeting, &["  OK mode", "  Say \"hi\" <b>"]);

    let mut script = host.connect().await;
    script.send("/mode script").await;
    script.text_until("OK mode mode=script").await;
    let (rows, _) = script.list("/motd").await;
    let lines: Vec<_> = rows.iter().map(|row| row.get("text")).collect();
    assert_eq!(lines, ["OK mode", "", "Say \"hi\" <b>"]);
}

#[tokio::test]
async fn a_bad_message_is_refused_with_its_cause() {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("motd.txt");
    let start = async || refusal(serve(dir.path()).arg("--motd").arg(&path)).await;
    assert_mentions(&start().await, &["--motd", "motd.txt", "No such file"]);
    let long = "é".repeat(1025).into_bytes();
    for (bytes, cause) in
        [(b"caf\xe9".to_vec(), "not UTF-8"), (b"a\n".repeat(11), "11 lines"), (long, "2048 bytes")]
    {
        fs::write(&path, bytes).unwrap();
        assert_mentions(&start().await, &["motd.txt", cause]);
    }
}

#[tokio::test]
async fn sighup_takes_new_files_keeps_the_old_if_those_are_bad_and_drops_no_one() {
    // The second date is past 2049, from when certificates write it in another form.
    let (old, new) = (Identity::until(2040), Identity::until(2060));
    let dir = tempfile::tempdir().unwrap();
    let motd = dir.path().join("motd.txt");
    fs::write(&motd, "one").unwrap();
    let mut command = serve(dir.path());
    for flag in ["--metrics", "--tls", "--https"] {
        command.args([flag, "127.0.0.1:0"]);
    }
    command.args(["--log-format", "json", "--log", "debug", "--motd"]).arg(&motd).args(old.flags());
    let mut server = Process::spawn(&mut command).await;
    let metrics = server.announced("metrics on ").await.parse().unwrap();
    let tls = server.announced("tls on ").await.parse().unwrap();
    let https: std::net::SocketAddr = server.announced("https on ").await.parse().unwrap();
    let expiry = async || figure_at(metrics, "certificate_expiry_timestamp_seconds").await;
    let mut stayer = old.peer(tls).await.into_script().await;
    assert_eq!(expiry().await, 2_208_988_800.0);

    let mut reload = async |lines: usize| {
        fs::write(&motd, "line\n".repeat(lines)).unwrap();
        server.signal("HUP").await;
        while stayer.list("/motd").await.0.len() != lines {}
    };
    fs::copy(new.certificate(), old.certificate()).unwrap();
    reload(2).await;
    old.peer(tls).await.into_script().await;
    assert_eq!(expiry().await, 2_208_988_800.0);

    fs::copy(new.key(), old.key()).unwrap();
    reload(3).await;
    new.peer(tls).await.into_script().await;
    assert_eq!(expiry().await, 2_840_140_800.0);
    let mut page = new.connect(TcpStream::connect(https).await.unwrap()).await.unwrap();
    page.write_all(b"GET / HTTP/1.1\r\nConnection: close\r\n\r\n").await.unwrap();
    let mut reply = String::new();
    page.read_to_string(&mut reply).await.unwrap();
    assert_mentions(&reply, &["HTTP/1.1 200", "</html>"]);

    fs::remove_file(&motd).unwrap();
    server.signal("HUP").await;
    assert!(get(metrics, "/healthz").await.starts_with("HTTP/1.1 200"));
    assert_eq!(stayer.list("/motd").await.0.len(), 3);

    let log = String::from_utf8(server.stop("TERM").await.stderr).unwrap();
    let events = log.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let errors: Vec<_> = events.filter(|event| event["level"] == "ERROR").collect();
    assert_eq!(errors.len(), 2, "{log}");
    assert_mentions(errors[0]["message"].as_str().unwrap(), &["old one stays", "does not serve"]);
    assert_mentions(errors[1]["message"].as_str().unwrap(), &["old one stays", "motd.txt"]);
}

#[tokio::test]
async fn with_a_json_log_a_failure_to_start_is_json_too() {
    let dir = tempfile::tempdir().unwrap();
    let said =
        refusal(serve(dir.path()).args(["--log-format", "json", "--motd", "/no/file"])).await;
    let event: serde_json::Value = serde_json::from_str(&said).unwrap();
    assert_mentions(event["message"].as_str().unwrap(), &["/no/file"]);
}
