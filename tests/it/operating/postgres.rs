//! `--database`, and `tableturn copy`.

use std::fs;

use tempfile::tempdir;

use super::{added_words, admin, assert_mentions, refusal, round};
use crate::support::postgres::{PASSWORD, Postgres};
use crate::support::{Process, tableturn};

async fn output(arguments: &[&str]) -> String {
    let output = tableturn().args(arguments).output().await.unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[tokio::test]
async fn no_help_or_refusal_shows_the_password() {
    let url = format!("postgres://ann:{PASSWORD}@127.0.0.1:1/games");
    let help = tableturn().args(["serve", "--help"]).env("TABLETURN_DATABASE", &url).output();
    let help = String::from_utf8(help.await.unwrap().stdout).unwrap();
    assert!(help.contains("TABLETURN_DATABASE") && !help.contains(PASSWORD), "{help}");

    for (command, url, cause) in [
        ("serve --listen 127.0.0.1:0", url.replace("postgres", "mysql"), "URL is wrong"),
        ("words list", format!("{url}?sslmode=maybe"), "sslmode must be"),
        ("backup copy.db", url, "pg_dump"),
    ] {
        let said = refusal(tableturn().args(command.split(' ')).args(["--database", &url])).await;
        assert!(said.contains(cause) && !said.contains(PASSWORD), "{said}");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn accounts_records_and_lists_are_the_same_on_postgresql() {
    Postgres::start().run_tests(&[
        "accounts::",
        "records::",
        "admin::",
        "lists::",
        "daily::",
        "parties::",
        "signing_in::",
    ]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_released_file_moves_to_postgresql_whose_outage_stops_no_round() {
    let (postgres, dir) = (Postgres::start(), tempdir().unwrap());
    let (url, folder) = (postgres.database(), dir.path().to_str().unwrap());
    fs::write(dir.path().join("tableturn.db"), include_bytes!("../../fixtures/format-2.db"))
        .unwrap();
    let said = output(&["copy", "--data-dir", folder, "--database", &url]).await;
    assert!(said.starts_with("Copied") && !said.contains(PASSWORD), "{said}");
    assert!(output(&["words", "list", "--database", &url]).await.starts_with("otter\n"));

    let unused = dir.path().join("unused");
    let flags = ["--database", &url, "--log", "debug"];
    let (server, second) =
        (Process::start(&unused, &flags).await, Process::start(&unused, &flags).await);
    assert!(!unused.exists());
    let (mut ann, mut admin) = (server.script().await, admin(&server).await);
    ann.ask("/login ann correct horse").await.is("OK login name=Ann");
    ann.list("/top word").await.0[0].is("ROW top name=Ann rating=1662");
    ann.list("/replay 3").await.1.is("OK replay setter=computer");
    let (_setter, mut guesser) = round(&server, "fireball").await;

    postgres.stop();
    admin.ask("heron").await.is("ERR storage");
    ann.ask("/games").await.is("ERR storage");
    guesser.ask("fireball").await.is("OK guess solved=yes");
    let said =
        refusal(tableturn().args(["serve", "--listen", "127.0.0.1:0", "--database", &url])).await;
    assert_mentions(&said, &[&postgres.port.to_string(), "cannot reach"]);

    postgres.start_again();
    admin.ask("heron").await.is("OK add");
    assert_eq!(added_words(&second).await.last().unwrap(), "heron");
    let log = String::from_utf8(server.stop("TERM").await.stderr).unwrap();
    assert!(log.contains("the database is postgres://") && !log.contains(PASSWORD), "{log}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn libpqs_variables_fill_in_what_the_url_leaves_out() {
    let postgres = Postgres::start();
    let mut command = tableturn();
    command.args(["words", "list", "--database", "postgres:///postgres"]);
    command.envs([("PGHOST", "localhost"), ("PGUSER", "tableturn"), ("PGPASSWORD", PASSWORD)]);
    let output = command.env("PGPORT", postgres.port.to_string()).output().await.unwrap();
    assert!(output.status.success(), "{output:?}");
    for mode in ["require", "verify-full"] {
        assert_mentions(&refusal(command.env("PGSSLMODE", mode)).await, &["does not support TLS"]);
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn moderation_is_the_same_on_postgresql() {
    Postgres::start().run_tests(&["moderation::"]);
}
