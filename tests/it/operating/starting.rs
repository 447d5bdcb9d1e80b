//! Flags, variables, and what the binary prints.

use std::net::{SocketAddr, TcpListener};

use tempfile::tempdir;
use tokio::net::TcpStream;

use super::{assert_mentions, complaint, refusal, serve};
use crate::support::{ADMIN_PASSWORD, Peer, Process, pair, set, tableturn};
use crate::tls::Identity;

async fn printed(arguments: &[&str]) -> String {
    let output = tableturn().args(arguments).output().await.unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[tokio::test]
async fn version_help_and_completions() {
    assert_eq!(printed(&["--version"]).await, format!("tableturn {}\n", env!("CARGO_PKG_VERSION")));
    assert_mentions(&printed(&["--help"]).await, &["serve", "solve", "load", "Examples:"]);
    let help = printed(&["serve", "--help"]).await;
    assert_mentions(&help, &["--rate-limit", "TABLETURN_RATE_LIMIT", "TABLETURN_ADMIN_PASSWORD"]);
    for shell in ["bash", "zsh", "fish"] {
        assert_mentions(&printed(&["completions", shell]).await, &["tableturn", "max-connections"]);
    }
}

#[tokio::test]
async fn listeners_are_announced_in_order_and_then_a_password_that_works() {
    let (dir, identity) = (tempdir().unwrap(), Identity::new());
    let mut command = serve(dir.path());
    for flag in ["--web", "--tls", "--metrics", "--listen"] {
        command.args([flag, "127.0.0.1:0"]);
    }
    let mut server = Process::spawn(command.args(identity.flags())).await;
    for start in ["listening on ", "metrics on ", "tls on ", "web on "] {
        let address: SocketAddr = server.announced(start).await.parse().unwrap();
        assert_ne!(address.port(), 0);
    }
    let password = server.announced("admin password: ").await;
    server.script().await.ask(&format!("/admin {password}")).await.is("OK admin");
    server.announced("ssh host key: SHA256:").await;

    let mut second = Process::spawn(&mut serve(&dir.path().join("second"))).await;
    assert_ne!(second.announced("admin password: ").await, password);
    assert!(!String::from_utf8(server.stop("TERM").await.stderr).unwrap().contains(&password));
}

#[tokio::test]
async fn variables_stand_for_flags_with_or_without_the_subcommand() {
    for arguments in [&[][..], &["serve"]] {
        let dir = tempdir().unwrap();
        let mut command = tableturn();
        command.args(arguments).env("TABLETURN_DATA_DIR", dir.path().join("made/here")).envs([
            ("TABLETURN_LISTEN", "127.0.0.1:0,127.0.0.1:0"),
            ("TABLETURN_AUTO_PLAY", "Hangman"),
            ("TABLETURN_TURN_SECONDS", "777"),
            ("TABLETURN_MAX_GUESSES", "1"),
            ("TABLETURN_MAX_CONNECTIONS", "2"),
            ("TABLETURN_THREADS", "1"),
            // An empty variable is one that is not set.
            ("TABLETURN_TLS", ""),
        ]);
        let mut server = Process::spawn(&mut command).await;
        let second: SocketAddr = server.announced("listening on ").await.parse().unwrap();
        let mut setter = server.script().await;
        let mut guesser = Peer::new(TcpStream::connect(second).await.unwrap()).into_script().await;
        for player in [&mut setter, &mut guesser] {
            player.expect("EVENT paired game=hangman seconds=777").await;
        }
        server.connect().await.expect("BYE full").await;
        set(&mut setter, &mut guesser, "cat").await;
        guesser.ask("c").await.is("OK guess");
        guesser.expect("EVENT over result=lost").await;
        assert!(dir.path().join("made/here/tableturn.db").exists());
    }
}

#[tokio::test]
async fn a_flag_beats_its_variable_and_trust_none_trusts_no_one() {
    let dir = tempdir().unwrap();
    let mut command = serve(dir.path());
    command.env("TABLETURN_TRUST", "127.0.0.0/8,10.0.0.0/8").args(["--trust", "none"]);
    let server = Process::spawn(&mut command).await;
    let mut peers = Vec::new();
    for _ in 0..64 {
        peers.push(server.script().await);
    }
    server.connect().await.expect("BYE full").await;
}

#[tokio::test]
async fn a_wrong_flag_is_refused_by_its_name() {
    let dir = tempdir().unwrap();
    let cases: [(&[&str], &[&str]); 8] = [
        (&["--lisen", "x"], &["--lisen", "--listen"]),
        (&["--listen", "4000"], &["--listen", "127.0.0.1:4000"]),
        (&["--auto-play", "chess"], &["--auto-play", "hangman"]),
        (&["--max-guesses", "10000001"], &["--max-guesses", "10000000"]),
        (&["--threads", "0"], &["--threads"]),
        (&["--max-connections", "0"], &["--max-connections"]),
        (&["--trust", "10.0.0.0/33"], &["--trust", "10.0.0.0/8"]),
        (&["--tls", "127.0.0.1:0"], &["--tls-cert", "--tls-key"]),
    ];
    for (flags, parts) in cases {
        assert_mentions(&complaint(serve(dir.path()).args(flags)).await, parts);
    }
    let said = complaint(serve(dir.path()).env("TABLETURN_RATE_LIMIT", "fast")).await;
    assert_mentions(&said, &["fast", "TABLETURN_RATE_LIMIT"]);
}

#[tokio::test]
async fn a_taken_port_names_the_flag_to_change() {
    let (dir, taken) = (tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = taken.local_addr().unwrap().to_string();
    for flag in ["--listen", "--metrics", "--web"] {
        let said = refusal(serve(dir.path()).args([flag, &address])).await;
        assert_mentions(&said, &[&address, "in use", flag]);
    }
}

/// A folder inside a file cannot be made even by root, whom permissions do not stop.
#[tokio::test]
async fn an_unwritable_folder_names_the_flag_to_change() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for dir in [file.path().to_owned(), file.path().join("data")] {
        let said = refusal(&mut serve(&dir)).await;
        assert_mentions(&said, &[dir.to_str().unwrap(), "cannot write", "--data-dir"]);
    }
}

#[tokio::test]
async fn the_debug_log_holds_no_secret_password_or_token() {
    let dir = tempdir().unwrap();
    let server = Process::start(dir.path(), &["--log", "debug"]).await;
    let (mut setter, mut guesser) = (super::admin(&server).await, server.script().await);
    setter.ask("/endadmin").await.is("OK endadmin");
    setter.ask("/register ann first-password").await.is("OK register");
    setter.ask("/password second-password").await.is("OK password");
    guesser.ask("/login ann wrong-password").await.is("ERR denied");
    guesser.ask("/admin wrong-password").await.is("ERR denied");
    guesser.ask("/logni ann mistyped-password").await.is("ERR unknown-command");
    let (setters, guessers) = pair(&mut setter, &mut guesser, "word").await;
    setter.ask("zucchini7").await.is("ERR bad-letters");
    set(&mut setter, &mut guesser, "zucchini").await;
    let mut returned = server.script().await;
    returned.ask(&format!("/resume {}", setters.get("resume"))).await.is("OK resume");

    let output = server.stop("TERM").await;
    let log = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_mentions(&log, &["DEBUG", "round begun", "wrong password", "ann"]);
    let tokens = [setters.get("resume"), guessers.get("resume")].map(|token| &token[..32]);
    for hidden in ["zucchini", "-password", ADMIN_PASSWORD].into_iter().chain(tokens) {
        assert!(!log.contains(hidden), "{hidden} is in:\n{log}");
    }
}
