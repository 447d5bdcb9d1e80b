//! SSH on the port of the line protocol: what it takes, and what it refuses.

use std::time::Duration;

use russh::ChannelMsg;
use tableturn::game::Game;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::time::{self, Instant};

use super::client::{STRANGER, Visit, connect, script};
use crate::support::{ADMIN_PASSWORD, Host};

#[tokio::test]
async fn with_no_terminal_it_is_the_line_protocol_and_ends_with_status_0() {
    let host = Host::start().await;
    let connection = connect(&host, None).await;
    let mut channel = connection.channel_open_session().await.unwrap();
    channel.request_shell(false).await.unwrap();
    channel.data_bytes("/mode script\n/ping\n").await.unwrap();
    channel.eof().await.unwrap();
    let (mut told, mut status) = (Vec::new(), None);
    while let Some(message) = channel.wait().await {
        match message {
            ChannelMsg::Data { data } => told.extend_from_slice(&data),
            ChannelMsg::ExitStatus { exit_status } => status = Some(exit_status),
            _ => {}
        }
    }
    assert!(String::from_utf8(told).unwrap().contains("\nOK ping"));
    assert_eq!(status, Some(0));
}

#[tokio::test]
async fn a_second_channel_and_forwarding_are_refused_and_the_first_plays_on() {
    let host = Host::start().await;
    let (mut window, port) = (Visit::USUAL.open(&host).await, host.address().port().into());
    let connection = &window.connection;
    assert!(connection.channel_open_session().await.is_err());
    assert!(connection.channel_open_direct_tcpip("127.0.0.1", port, "127.0.0.1", 1).await.is_err());
    assert!(connection.tcpip_forward("127.0.0.1", 0).await.is_err());
    window.press("4").await;
    window.shows("Who will you play tiles with?").await;
}

#[tokio::test]
async fn a_command_or_a_subsystem_is_refused() {
    let host = Host::start().await;
    for is_command in [true, false] {
        let connection = connect(&host, None).await;
        let mut channel = connection.channel_open_session().await.unwrap();
        match is_command {
            true => channel.exec(true, "true").await.unwrap(),
            false => channel.request_subsystem(true, "sftp").await.unwrap(),
        }
        assert!(matches!(channel.wait().await, Some(ChannelMsg::Failure)));
    }
}

#[tokio::test]
async fn a_broken_or_stalled_handshake_is_closed_and_frees_its_slot() {
    let host = Host::in_memory(|_| ());
    host.server.ssh_fingerprint().await.unwrap();
    time::pause();
    for (more, limit) in [(&[0xff; 64][..], 5), (b"", 65)] {
        let ((mut ours, theirs), start) = (tokio::io::duplex(64 * 1024), Instant::now());
        host.server.attach(theirs, STRANGER);
        ours.write_all(&[b"SSH-2.0-test\r\n", more].concat()).await.unwrap();
        let mut sent = Vec::new();
        time::timeout(Duration::from_secs(600), ours.read_to_end(&mut sent))
            .await
            .unwrap()
            .unwrap();
        assert!(start.elapsed() < Duration::from_secs(limit), "{:?}", start.elapsed());
    }
    host.script().await.ask_until("/status", "OK status connections=1").await;
}

#[tokio::test]
async fn no_message_of_the_day_passes_for_the_version_line() {
    let host = Host::start().await;
    host.server.set_motd("SSH-2.0-motd".parse().unwrap());
    Visit::USUAL.open(&host).await.shows("SSH-2.0-motd").await;
}

#[tokio::test]
async fn with_auto_play_the_one_who_waits_is_paired_only_once() {
    let host = Host::start_with(|config| config.auto_play = Some(Game::Word)).await;
    let mut first = host.connect().await;
    first.text_until("Waiting").await;
    let mut window = Visit::USUAL.open(&host).await;
    first.text_until("Think of a word").await;
    first.send("quokka").await;
    window.shows("Your guess ›").await;
}

#[tokio::test]
async fn a_restart_puts_a_key_back_at_its_board_under_the_same_host_key() {
    let folder = tempfile::tempdir().unwrap();
    let start = async || {
        let host = Host::start_with(|config| config.data_dir = Some(folder.path().into())).await;
        host.server.restore_rounds().await.unwrap();
        (host.server.ssh_fingerprint().await.unwrap(), host)
    };
    let (host_key, host) = start().await;
    let mut window = Visit { key: Some(1), ..Visit::USUAL }.open(&host).await;
    window.enter("/play word vs=computer length=5").await;
    window.shows("Your guess").await;
    window.enter("qzqzq").await;
    window.shows("Guess 1").await;
    tokio::join!(host.server.shutdown(), window.ends());
    drop((window, host));

    let (same_key, host) = start().await;
    assert_eq!(same_key, host_key);
    Visit { key: Some(2), ..Visit::USUAL }.open(&host).await.shows("Which game?").await;
    let mut window = Visit { key: Some(1), ..Visit::USUAL }.open(&host).await;
    window.shows("Q   Z   Q   Z   Q").await;
    window.enter("zqzqz").await;
    window.shows("Guess 2").await;
}

#[tokio::test]
async fn a_password_crosses_no_network_in_the_clear() {
    let host = Host::start_with(|config| config.plain_passwords = false).await;
    let mut plain = host.script_from("192.0.2.1").await;
    let admin = format!("/admin {ADMIN_PASSWORD}");
    for line in [
        "/register ann correct horse",
        "/login ann correct horse",
        "/recall 0123456789abcdef0123456789abcdef",
        "/password correct horse",
        "/unregister correct horse",
        &admin,
    ] {
        assert!(plain.ask(line).await.is("ERR denied").get("message").contains("ssh -p"), "{line}");
    }
    plain.ask("/mode script").await.is("OK mode passwords=no");
    let mut person = host.connect_from(STRANGER, 64 * 1024);
    person.types("/login ann").await.shows("Connect with ssh -p").lacks("Type the password");

    script(&host, None).await.ask("/register ann correct horse").await.is("OK register");
    host.registered("trusted").await;
}
