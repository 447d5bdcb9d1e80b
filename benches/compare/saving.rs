//! How far the saved matches are behind the play, and how long a start takes.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};

use crate::Options;
use crate::dialect::Product;
use crate::figures::{AtMost, by_round, header, median, rounds, row, title, verdicts};
use crate::peer::Peer;
use crate::process::{Server, TABLETURN, pinned};

/// A table saves its match this long after a change. The metric counts from then.
const DELAY_SECONDS: f64 = 1.0;

pub fn lag(options: &Options) -> anyhow::Result<()> {
    let seconds = (options.duration * 15).as_secs_f64().to_string();
    title(format!("The most that a crash would lose, with 5,000 pairs for {seconds} s"));
    header(&["pace", "seconds of play"]);
    let mut worst = Vec::new();
    for (pace, rate) in [("a guess every 2 s", &["--rate", "2500"][..]), ("flat out", &[])] {
        let server =
            Server::start_with(options, Product::Tableturn, &["--metrics", "127.0.0.1:0"])?;
        let mut load = pinned(options.generator_core, TABLETURN);
        load.args(["load", "--json", "--pairs", "5000", "--seconds", &seconds]).args(rate);
        let mut load =
            load.args(["--target", &server.address.to_string()]).stdout(Stdio::null()).spawn()?;
        let mut longest = 0.0_f64;
        let status = loop {
            std::thread::sleep(Duration::from_millis(20));
            longest = longest.max(reported_lag(&server)?);
            if let Some(status) = load.try_wait()? {
                break status;
            }
        };
        ensure!(status.success(), "the load failed");
        row(pace, &[DELAY_SECONDS + longest]);
        worst.push(DELAY_SECONDS + longest);
    }
    verdicts(&[("seconds at the pace of people", worst[0], AtMost(2.0))]);
    Ok(())
}

fn reported_lag(server: &Server) -> anyhow::Result<f64> {
    let (mut stream, mut text) =
        (TcpStream::connect(server.announced("metrics on ")?)?, String::new());
    stream.write_all(b"GET /metrics HTTP/1.0\r\n\r\n")?;
    stream.read_to_string(&mut text)?;
    let lag = text.lines().find_map(|line| line.strip_prefix("tableturn_save_lag_seconds "));
    Ok(lag.context("no lag among the metrics")?.parse()?)
}

pub fn start(options: &Options) -> anyhow::Result<()> {
    title("From the start, on a new data folder, to the first greeting");
    let mut products = options.tableturns();
    let samples = rounds(options, &mut products, |&mut product| {
        let began = Instant::now();
        let server = Server::start(options, product)?;
        Peer::connect(server.address)?.until("Welcome")?;
        Ok([began.elapsed().as_secs_f64() * 1e3, server.resident_bytes()? / 1e6])
    })?;

    header(&["server", "ms", "resident MB"]);
    for (product, samples) in products.iter().zip(&samples) {
        row(product, &[0, 1].map(|at| median(samples.iter().map(|sample| sample[at]))));
    }
    if let [ours, released] = &samples[..] {
        let ratio = |at: usize| by_round(ours, released, |ours, released| ours[at] / released[at]);
        verdicts(&[
            ("time ÷ the release's", ratio(0), AtMost(1.2)),
            ("memory ÷ the release's", ratio(1), AtMost(1.2)),
        ]);
    }
    Ok(())
}
