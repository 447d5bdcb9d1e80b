//! `tableturn load`: against the real server, and through a proxy that tampers with its lines.

use std::fmt::Display;
use std::net::SocketAddr;
use std::process::Output;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::process::Command;

use crate::support::{Host, tableturn};
use crate::tls::Identity;
use crate::web::{figure, listen};

async fn run(target: impl Display, flags: &str) -> Output {
    let mut command = tableturn();
    command.args(["load", "--target", &target.to_string()]).args(flags.split(' '));
    let output = tokio::time::timeout(Duration::from_secs(60), command.output());
    output.await.expect("the load tool stops by itself").unwrap()
}

async fn report(target: impl Display, flags: &str) -> Value {
    let output = run(target, &format!("--json {flags}")).await;
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "no progress bar without a terminal");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.success(), report["errors"] == 0, "{report}");
    report
}

#[track_caller]
fn assert_errors(report: &Value, count: u64, first: &str) {
    assert_eq!(report["errors"], count, "{report}");
    assert!(report["first_errors"][0].as_str().unwrap().contains(first), "{report}");
}

/// A busy machine may not reach the rate, and the report must then say so. Gives the guesses made.
#[track_caller]
fn assert_paced(report: &Value, planned: u64) -> u64 {
    let made = report["guesses"].as_u64().unwrap();
    assert!(report["errors"] == 0 && (1..=planned).contains(&made), "{report}");
    assert_eq!(report["rate_reached"], made == planned, "{report}");
    made
}

#[derive(Clone, Copy)]
enum Tamper {
    Replace(&'static str, &'static str),
    Drop,
    Stall(Duration),
    HangUp,
}

/// Forwards to the server, and tampers once: with the first line from it that has this start.
async fn proxy(server: SocketAddr, start: &'static str, tamper: Tamper) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (address, is_armed) = (listener.local_addr().unwrap(), Arc::new(AtomicBool::new(true)));
    let forward = move |mut client: TcpStream, is_armed: Arc<AtomicBool>| async move {
        let mut server = TcpStream::connect(server).await?;
        client.set_nodelay(true)?;
        server.set_nodelay(true)?;
        let (mut from_client, mut to_client) = client.split();
        let (from_server, mut to_server) = server.split();
        let mut lines = BufReader::new(from_server).lines();
        let back = async {
            while let Some(mut line) = lines.next_line().await? {
                if line.starts_with(start) && is_armed.swap(false, Ordering::Relaxed) {
                    match tamper {
                        Tamper::Replace(old, new) => line = line.replacen(old, new, 1),
                        Tamper::Drop => continue,
                        Tamper::Stall(pause) => tokio::time::sleep(pause).await,
                        Tamper::HangUp => break,
                    }
                }
                to_client.write_all(format!("{line}\r\n").as_bytes()).await?;
            }
            Ok(())
        };
        tokio::select! {
            ended = back => ended,
            ended = tokio::io::copy(&mut from_client, &mut to_server) => ended.map(drop),
        }
    };
    tokio::spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            tokio::spawn(forward(client, Arc::clone(&is_armed)));
        }
    });
    address
}

#[tokio::test]
async fn every_game_is_played_in_whole_rounds_with_rematches() {
    let server = Host::start().await;
    for game in tableturn::game::Game::ALL {
        for (depth, guesses) in [(1, 3), (16, 20)] {
            let pace = "--pairs 4 --seconds 0.1 --rate 4000";
            let flags = format!("{pace} --game {game} --depth {depth} --guesses {guesses}");
            let report = report(server.address(), &flags).await;
            let made = assert_paced(&report, 400);
            assert!(report["rounds"].as_u64() >= Some(made / guesses), "{report}");
        }
    }
}

#[tokio::test]
async fn without_a_rate_it_plays_until_the_time_is_up() {
    let server = Host::start().await;
    let report = report(server.address(), "--pairs 3 --seconds 0.2 --depth 4 --threads 2").await;
    assert!(report["errors"] == 0 && report["seconds"].as_f64() >= Some(0.2), "{report}");
    assert!(report["rounds"].as_u64() >= Some(3), "{report}");
    assert!(report["p50_us"].as_u64() > Some(0), "{report}");
}

#[tokio::test]
async fn the_summary_counts_only_what_was_played() {
    let server = Host::start().await;
    // Two of the five pairs get no guess.
    let output = run(server.address(), "--pairs 5 --seconds 0.1 --rate 30").await;
    let summary = String::from_utf8(output.stdout).unwrap();
    for part in ["5 playing word", "rounds   3\n", "guesses  3 in", " p99 ", "errors   0\n"] {
        assert!(summary.contains(part), "{summary}");
    }
}

#[tokio::test]
async fn it_catches_a_server_that_scores_wrongly() {
    let server = Host::start().await;
    for (game, start, old, new, expected) in [
        ("word", "OK guess", "exact=", "exact=1", "expected exact="),
        ("word", "EVENT guess", "exact=", "exact=1", "expected exact="),
        ("word", "OK guess", " n=1", " n=2", "expected n=1"),
        ("word", "EVENT start", "length=", "length=1", "expected length=8"),
        ("word", "EVENT over", "guesses=", "guesses=1", "expected guesses="),
        ("mastermind", "OK guess", "misplaced=", "misplaced=1", "expected misplaced="),
        ("hangman", "EVENT guess", "mask=", "mask=_", "expected mask="),
    ] {
        let target = proxy(server.address(), start, Tamper::Replace(old, new)).await;
        let report = report(target, &format!("--pairs 2 --seconds 0.05 --game {game}")).await;
        assert_errors(&report, 1, expected);
    }
}

#[tokio::test]
async fn unknown_keys_and_events_are_no_errors() {
    let server = Host::start().await;
    let news = Tamper::Replace("OK guess", "EVENT fanfare\r\nOK guess mood=fine");
    let target = proxy(server.address(), "OK guess", news).await;
    assert_eq!(report(target, "--pairs 1 --seconds 0.05").await["errors"], 0);
}

#[tokio::test]
async fn it_keeps_to_a_lower_limit_of_guesses_that_the_server_states() {
    let server = Host::start_with(|config| config.max_guesses = 3).await;
    let stated = Tamper::Replace("guesses=100", "guesses=3");
    let target = proxy(server.address(), "EVENT paired", stated).await;
    let report = report(target, "--pairs 1 --seconds 0.1 --rate 500").await;
    assert_paced(&report, 50);
}

#[tokio::test]
async fn it_catches_a_missing_line() {
    let server = Host::start().await;
    let without = async |start| {
        let target = proxy(server.address(), start, Tamper::Drop).await;
        report(target, "--pairs 1 --seconds 0.1 --rate 10 --timeout 2").await
    };
    let (reply, event, over) =
        tokio::join!(without("OK guess"), without("EVENT guess"), without("EVENT over"));
    assert_errors(&reply, 1, "expected OK guess");
    assert_errors(&event, 1, "expected EVENT guess");
    assert_errors(&over, 1, "late or missing");
}

#[tokio::test]
async fn a_stall_shows_in_every_guess_that_was_due_during_it() {
    let server = Host::start().await;
    let stall = Tamper::Stall(Duration::from_millis(600));
    let target = proxy(server.address(), "OK guess", stall).await;
    let report = report(target, "--pairs 1 --seconds 0.8 --rate 125").await;
    assert_paced(&report, 100);
    assert!(report["p50_us"].as_u64() >= Some(200_000), "{report}");
}

#[tokio::test]
async fn it_stops_by_itself_when_the_server_hangs_or_vanishes() {
    let server = Host::start().await;
    let flags = "--pairs 1 --seconds 3600 --timeout 2";
    let target = proxy(server.address(), "OK guess", Tamper::HangUp).await;
    assert_errors(&report(target, flags).await, 1, "closed the connection");

    let hangs = proxy(server.address(), "OK guess", Tamper::Stall(Duration::from_secs(3600))).await;
    let mute = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let never_greeted = report(mute.local_addr().unwrap(), "--pairs 120 --timeout 0.2");
    let (hung, never_greeted) = tokio::join!(report(hangs, flags), never_greeted);
    assert_errors(&hung, 1, "no answer to a guess");
    assert_errors(&never_greeted, 120, "no answer to connecting");
    assert!(never_greeted["first_errors"].to_string().contains("not connected"), "{never_greeted}");
}

#[tokio::test]
async fn flags_out_of_range_and_too_few_files_are_refused_with_the_limit() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let target = listener.local_addr().unwrap();
    for (flags, limit) in [
        ("--pairs 0", "500000"),
        ("--seconds nan", "86400"),
        ("--rate 0", "0.01"),
        ("--depth 1001", "1000"),
    ] {
        let output = run(target, flags).await;
        assert!(!output.status.success());
        assert!(String::from_utf8(output.stderr).unwrap().contains(limit), "{flags}");
    }

    let script = format!("ulimit -n 100; exec \"$0\" load --target {target} --pairs 50");
    let output = Command::new("sh")
        .args(["-c", &script, env!("CARGO_BIN_EXE_tableturn")])
        .output()
        .await
        .unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(
        complaint.contains("the limit is 100") && complaint.contains("--pairs 34"),
        "{complaint}"
    );
}

#[tokio::test]
async fn a_party_plays_every_game_and_its_lines_are_checked() {
    let host = Host::start().await;
    for game in tableturn::game::Game::ALL {
        let flags = format!("--party 60 --game {game} --guesses 6 --depth 2 --seconds 0.1");
        let report = report(host.address(), &flags).await;
        assert_eq!((&report["errors"], &report["party"]), (&0.into(), &60.into()), "{report}");
        assert!(report["guesses"].as_u64() >= Some(60), "{report}");
    }
    let paced = report(host.address(), "--party 3 --rate 100 --seconds 0.2").await;
    assert!(
        paced["errors"] == 0 && (paced["guesses"].as_u64() >= Some(20)) == paced["rate_reached"],
        "{paced}"
    );

    let faults = [
        ("OK guess", Tamper::Replace("exact=", "exact=1"), "expected exact="),
        ("EVENT guess", Tamper::Replace("exact=", "exact=1"), "expected exact="),
        ("EVENT guess", Tamper::Drop, "wrong line"),
        ("OK results", Tamper::Replace("total=", "total=1"), "expected total=3"),
    ];
    for (start, tamper, error) in faults {
        let target = proxy(host.address(), start, tamper).await;
        assert_errors(&report(target, "--party 3 --seconds 0.01").await, 1, error);
    }
}

#[tokio::test]
async fn a_rate_that_is_out_of_reach_ends_with_no_error_and_says_what_was_reached() {
    let host = Host::start().await;
    // Were every guess that falls due sent, this would take hours.
    for players in ["--pairs 2", "--party 2"] {
        let flags = format!("{players} --rate 100000000 --seconds 3 --timeout 2");
        let report = report(host.address(), &flags).await;
        assert!(report["errors"] == 0 && report["rate_reached"] == false, "{report}");
        assert_eq!(report["throttled"], false);
    }
    let summary = run(host.address(), "--pairs 1 --rate 100000000 --seconds 0.1").await.stdout;
    assert!(String::from_utf8(summary).unwrap().contains("out of reach; the run reached"));
}

#[tokio::test]
async fn the_servers_limits_are_not_taken_for_its_speed() {
    let host = Host::start_with(|config| (config.trust, config.rate_limit) = (Vec::new(), 5)).await;
    for players in ["--pairs 1", "--party 1"] {
        let report = report(host.address(), &format!("{players} --seconds 2")).await;
        assert!(report["errors"] == 0 && report["throttled"] == true, "{report}");
    }
    let summary = run(host.address(), "--pairs 1 --seconds 2").await.stdout;
    assert!(String::from_utf8(summary).unwrap().contains("--trust"));
    let within = report(host.address(), "--pairs 1 --seconds 0.1 --rate 20").await;
    assert_eq!(within["throttled"], false);

    let small =
        Host::start_with(|config| (config.trust, config.per_address) = (Vec::new(), 1)).await;
    assert_errors(&report(small.address(), "--pairs 1").await, 1, "--trust, --per-address");
}

#[cfg(unix)]
#[tokio::test]
async fn ctrl_c_prints_the_summary_so_far() {
    for players in ["--pairs", "--party"] {
        let host = Host::start().await;
        let mut command = tableturn();
        command.args(["load", "--json", "--seconds", "3600", players, "2", "--target"]);
        let child = command
            .arg(host.address().to_string())
            .stdout(std::process::Stdio::piped())
            .spawn()
            .unwrap();
        while figure(&host, "guesses_total").await < 10.0 {}
        let interrupt = format!("kill -INT {}", child.id().unwrap());
        Command::new("sh").args(["-c", &interrupt]).status().await.unwrap();
        let output = child.wait_with_output().await.unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((output.status.code(), &report["interrupted"]), (Some(130), &true.into()));
        let [guesses, seconds, rate] =
            ["guesses", "seconds", "guesses_per_second"].map(|key| report[key].as_f64().unwrap());
        assert!(guesses >= 8.0 && (guesses / seconds / rate - 1.0).abs() < 1e-6, "{report}");
    }
}

#[tokio::test]
async fn it_comes_by_tls_and_by_websockets_and_says_when_a_target_is_something_else() {
    let (host, identity) = (Host::start().await, Identity::new());
    let tls =
        tableturn::server::Tls::from_pem_files(&identity.certificate(), &identity.key()).unwrap();
    let bind = async || {
        let listener = TcpListener::bind("localhost:0").await.unwrap();
        (listener.local_addr().unwrap().port(), listener)
    };
    let ((tls_port, tls_listener), (https_port, https_listener)) = (bind().await, bind().await);
    host.server.listen_tls(tls_listener, tls.clone());
    tableturn::web::serve_page_tls(&host.server, https_listener, tls);
    let (plain, web) = (host.address(), listen(&host, tableturn::web::serve_page).await);

    let secure = [format!("tls://localhost:{tls_port}"), format!("wss://localhost:{https_port}")];
    for target in secure.iter().chain(&[format!("ws://{web}"), format!("ws://{web}/ws")]) {
        let mut command = tableturn();
        command.args([
            "load",
            "--pairs",
            "2",
            "--depth",
            "8",
            "--seconds",
            "0.1",
            "--target",
            target,
        ]);
        let output = command.env("SSL_CERT_FILE", identity.certificate()).output().await.unwrap();
        assert!(output.status.success(), "{output:?}");
    }
    for (transport, count) in [("tls", 4.0), ("websocket", 12.0), ("tcp", 0.0)] {
        let series = format!("accepted_total{{transport=\"{transport}\"}}");
        assert_eq!(figure(&host, &series).await, count);
    }

    let closed = bind().await.0;
    for (target, error) in [
        (secure[0].clone(), "SSL_CERT_FILE"),
        (format!("localhost:{closed}"), "cannot connect to"),
        (web.to_string(), "is no tableturn server"),
        (format!("tls://{plain}"), "check that this port speaks TLS"),
        (format!("ws://{plain}"), "no WebSocket opened"),
        (format!("ws://{web}/other"), "404"),
    ] {
        assert_errors(&report(target, "--pairs 1").await, 1, error);
    }
    let refused = run(format!("https://{web}"), "--pairs 1").await;
    assert!(String::from_utf8(refused.stderr).unwrap().contains("ws:// or wss://"));
}
