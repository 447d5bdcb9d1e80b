//! The page's files, the figures, and the limits on plain HTTP.

use std::net::SocketAddr;
use std::path::Path;
use std::time::Duration;

use tableturn::server::Server;
use tableturn::web::{serve_metrics, serve_page};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;

use super::{Client, connect_from, get, get_over, get_with, listen, rest};
use crate::support::{Host, Process};

const FILES: [(&str, &str); 3] = [
    ("/icon.svg", "page/icon.svg"),
    ("/page.js", "bundle/page.js"),
    ("/page.css", "bundle/page.css"),
];

#[tokio::test]
async fn the_page_is_at_most_70_kb_on_the_wire_in_each_language() {
    for code in ["en", "es", "fr", "ru"] {
        weigh_page(code).await;
    }
}

async fn weigh_page(code: &str) {
    let host = Host::start_with(|config| config.language = code.parse().unwrap()).await;
    let address = listen(&host, serve_page).await;
    let mut bytes = 0;
    for path in linked_files(address).await.iter().map(String::as_str).chain(["/"]) {
        let (mut stream, mut reply) = (TcpStream::connect(address).await.unwrap(), Vec::new());
        let request = format!("GET {path} HTTP/1.0\r\nAccept-Encoding: br, GZIP;q=0.8\r\n\r\n");
        stream.write_all(request.as_bytes()).await.unwrap();
        bytes += stream.read_to_end(&mut reply).await.unwrap();
        let body = reply.windows(4).position(|end| end == b"\r\n\r\n").unwrap() + 4;
        assert!(str::from_utf8(&reply[..body]).unwrap().contains("content-encoding: gzip"));
        let text = std::io::read_to_string(flate2::read::GzDecoder::new(&reply[body..])).unwrap();
        assert!(text.len() > 100 && get(address, path).await.ends_with(&text), "{path}");
    }
    assert!(bytes <= 70_000, "{code}: {bytes}");
    for refusal in ["gzip; q=0.0", "identity", "br"] {
        let stream = TcpStream::connect(address).await.unwrap();
        let reply = get_with(stream, "/", &format!("Accept-Encoding: {refusal}\r\n")).await;
        assert!(reply.contains("vary: accept-encoding") && reply.contains("<!doctype"), "{reply}");
    }
}

#[tokio::test]
async fn every_file_of_the_page_is_served_under_a_strict_policy() {
    let host = Host::start().await;
    let address = listen(&host, serve_page).await;
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/web");
    for (path, file) in FILES {
        let reply = get(address, path).await;
        assert!(reply.ends_with(&std::fs::read_to_string(web.join(file)).unwrap()), "{path}");
        assert!(reply.contains("content-security-policy: default-src 'none';"), "{path}");
        assert!(reply.contains("x-content-type-options: nosniff"), "{path}");
    }
    for path in ["/metrics", "/../Cargo.toml"] {
        assert!(get(address, path).await.starts_with("HTTP/1.1 404"));
    }
}

/// The paths that the page links to.
async fn linked_files(address: SocketAddr) -> Vec<String> {
    let page = get(address, "/").await;
    let head = page.split("</head>").next().unwrap();
    let links = head.split(" href=\"").skip(1).chain(head.split(" src=\"").skip(1));
    links.map(|rest| format!("/{}", rest.split('"').next().unwrap())).collect()
}

#[tokio::test]
async fn the_page_is_five_files_which_are_sent_again_only_if_they_differ() {
    let host = Host::start().await;
    let address = listen(&host, serve_page).await;
    let files = linked_files(address).await;
    assert_eq!(files.len(), 4);
    for path in files.iter().map(String::as_str).chain(["/"]) {
        let reply = get(address, path).await;
        assert!(!reply.contains("\nimport ") && !reply.contains("\n@import "), "{path}");
        let tag = reply.lines().find_map(|line| line.strip_prefix("etag: W/")).unwrap();
        for (known, status) in [(tag, 304), (&format!("W/{tag}"), 304), ("\"older\"", 200)] {
            let stream = TcpStream::connect(address).await.unwrap();
            let reply = get_with(stream, path, &format!("If-None-Match: {known}\r\n")).await;
            assert!(reply.starts_with(&format!("HTTP/1.1 {status}")), "{path} {known}");
        }
    }
}

/// A proxy that speaks HTTP/2 to browsers opens a connection for each file, all at once.
#[tokio::test]
async fn thirty_browsers_behind_a_proxy_load_the_page_at_once() {
    let host = Host::start_with(|config| config.trust.clear()).await;
    let address = listen(&host, serve_page).await;
    let files = linked_files(address).await;
    let mut requests = Vec::new();
    for path in files.iter().map(String::as_str).chain(["/"]).flat_map(|path| [path; 30]) {
        requests.push((TcpStream::connect(address).await.unwrap(), path));
    }
    for (stream, path) in requests.into_iter().rev() {
        assert!(get_over(stream, path).await.starts_with("HTTP/1.1 200"), "{path}");
    }
}

#[tokio::test]
async fn the_flags_serve_the_figures_and_the_page() {
    let folder = tempfile::tempdir().unwrap();
    let flags = ["--metrics", "127.0.0.1:0", "--web", "127.0.0.1:0"];
    let mut process = Process::start(folder.path(), &flags).await;
    let metrics = process.announced("metrics on ").await.parse().unwrap();
    let page = process.announced("web on ").await.parse().unwrap();
    let mut player = Client::script(page).await;
    player.send("/play hangman ladder\ncat").await;
    player.text_until("EVENT over").await;

    assert!(get(metrics, "/healthz").await.starts_with("HTTP/1.1 200"));
    let figures = get(metrics, "/metrics").await;
    for line in [
        "content-type: application/openmetrics-text",
        "tableturn_connections 1\n",
        "tableturn_guesses_total 1\n",
        "tableturn_rounds_total{game=\"hangman\",result=\"solved\"} 1\n",
    ] {
        assert!(figures.contains(line), "no {line} in {figures}");
    }
}

/// The figures of a new server, as curl gets them.
async fn figures_for_curl() -> String {
    let host = Host::start().await;
    let stream = TcpStream::connect(listen(&host, serve_metrics).await).await.unwrap();
    get_with(stream, "/metrics", "Accept: */*\r\n").await
}

#[tokio::test]
async fn every_counter_has_help_and_starts_at_zero() {
    let figures = figures_for_curl().await;
    for line in [
        "content-type: text/plain; version=0.0.4",
        "# HELP tableturn_guesses_total ",
        "tableturn_rounds_total{game=\"word\",result=\"timeout\"} 0\n",
        "tableturn_closes_total{reason=\"idle\"} 0\n",
    ] {
        assert!(figures.contains(line), "no {line} in {figures}");
    }
}

#[tokio::test]
#[ignore = "needs promtool"]
async fn promtool_finds_no_fault_in_the_figures() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, figures_for_curl().await.split_once("\r\n\r\n").unwrap().1).unwrap();
    let mut promtool = std::process::Command::new("promtool");
    let output =
        promtool.args(["check", "metrics"]).stdin(file.reopen().unwrap()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[tokio::test]
async fn a_large_request_head_is_refused() {
    let host = Host::start().await;
    let address = listen(&host, serve_metrics).await;
    let padded = |size| format!("/healthz?{}", "x".repeat(size));
    assert!(get(address, &padded(15 * 1024)).await.starts_with("HTTP/1.1 200"));
    assert!(get(address, &padded(17 * 1024)).await.starts_with("HTTP/1.1 431"));
}

#[tokio::test]
async fn requests_count_like_lines() {
    let host =
        Host::start_with(|config| (config.rate_limit, config.trust) = (20, Vec::new())).await;
    let began = tokio::time::Instant::now();
    let mut stream = TcpStream::connect(listen(&host, serve_page).await).await.unwrap();
    // A burst is 80, and the rest take a second.
    stream.write_all(&b"HEAD / HTTP/1.1\r\n\r\n".repeat(100)).await.unwrap();
    assert_eq!(get_over(stream, "/").await.matches("HTTP/1.1 200").count(), 101);
    assert!(began.elapsed() >= Duration::from_secs(1));
}

#[tokio::test]
async fn an_unfinished_request_is_closed_in_time() {
    let host = Host::start().await;
    let address = listen(&host, serve_metrics).await;
    let mut slow = TcpStream::connect(address).await.unwrap();
    slow.write_all(b"GET /healthz HTTP/1.1\r\nHo").await.unwrap();
    // By this reply, the earlier connection has been accepted.
    get(address, "/healthz").await;
    tokio::time::pause();
    tokio::time::advance(Duration::from_secs(11)).await;
    tokio::time::resume();
    assert!(timeout(Duration::from_secs(30), rest(slow)).await.is_ok());
}

#[tokio::test]
async fn a_busy_connection_lasts_a_minute() {
    let host = Host::start().await;
    let mut stream = TcpStream::connect(listen(&host, serve_metrics).await).await.unwrap();
    let mut answered = 0;
    while answered < 100 {
        let _ = stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n").await;
        let mut reply = Vec::new();
        while !reply.ends_with(b"ok\n") && matches!(stream.read_buf(&mut reply).await, Ok(1..)) {}
        if reply.is_empty() {
            break;
        }
        answered += 1;
        tokio::time::pause();
        tokio::time::advance(Duration::from_secs(5)).await;
        tokio::time::resume();
    }
    assert!((6..=13).contains(&answered), "{answered} requests were answered");
}

/// Only Linux answers on all of 127.0.0.0/8 without being set up for it.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn idle_connections_make_way_for_new_ones() {
    let host = Host::start().await;
    rlimit::increase_nofile_limit(4096).unwrap();
    let serve_metrics: fn(&Server, TcpListener) = serve_metrics;
    for (serve, per_address) in [(serve_metrics, 8), (serve_page, 160)] {
        let address = listen(&host, serve).await;
        let from = async |last: u8| connect_from([127, 0, 0, last].into(), address).await;
        let is_served = async |stream| !get_over(stream, "/").await.is_empty();

        let bystander = from(2).await;
        let mut idle = Vec::new();
        for _ in 0..per_address {
            idle.push(from(3).await);
        }
        assert!(is_served(from(3).await).await);
        assert!(!is_served(idle.remove(0)).await, "one address kept too many");
        assert!(is_served(bystander).await);

        for last in 10..11 + per_address {
            idle.push(from(last).await);
        }
        assert!(is_served(from(4).await).await);
        assert!(!is_served(idle.remove(0)).await, "too many were kept in all");
        assert!(is_served(idle.remove(0)).await);
    }
}
