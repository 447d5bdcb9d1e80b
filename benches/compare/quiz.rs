//! A quiz of many rounds, and one of many players, each beside one a tenth of its size.

use std::io::{Read, Write};
use std::net::Ipv4Addr;
use std::time::Instant;

use anyhow::{Context, ensure};
use tableturn::client::Line;

use crate::Options;
use crate::dialect::Product;
use crate::figures::{AtMost, header, number, row, title, verdicts};
use crate::peer::{Peer, connect_from};
use crate::process::Server;

/// The disk's time to sync varies more than a CPU's speed does.
const NO_GROWTH: AtMost = AtMost(1.25);

struct Cost {
    /// The server's CPU time for each round that is played, and for each row that is downloaded.
    round_us: f64,
    row_us: f64,
    /// Growth of the resident set by play, and of its peak by the download.
    play_kib: f64,
    download_kib: f64,
    file_kib: f64,
}

pub fn compare(options: &Options) -> anyhow::Result<()> {
    title("A quiz: each player solves one round, or all of them if they are alone");
    header(&[
        "quiz",
        "µs of CPU a round",
        "µs a row",
        "KiB for play",
        "KiB for the download",
        "KiB of CSV",
    ]);
    let mut ratios = Vec::new();
    for (grows, sizes) in
        [("rounds", [(1000, 1), (10_000, 1)]), ("players", [(100, 1000), (100, 10_000)])]
    {
        let mut costs = Vec::new();
        for (rounds, players) in sizes {
            let cost = measure(options, rounds, players)?;
            let name = format!("{} rounds × {}", number(rounds.into()), number(players.into()));
            row(
                name,
                &[cost.round_us, cost.row_us, cost.play_kib, cost.download_kib, cost.file_kib],
            );
            costs.push(cost);
        }
        let name = |what| format!("CPU for {what}, with ten times the {grows}");
        ratios.push((name("a round"), costs[1].round_us / costs[0].round_us, NO_GROWTH));
        ratios.push((name("a row"), costs[1].row_us / costs[0].row_us, NO_GROWTH));
    }
    verdicts(&ratios);
    Ok(())
}

fn measure(options: &Options, rounds: u32, players: u32) -> anyhow::Result<Cost> {
    let server = Server::start_with(options, Product::Tableturn, &["--web", "127.0.0.1:0"])?;
    let mut maker = Peer::script(server.address, "/list my:one")?;
    maker.ask("/add otter", "OK add")?;
    let made = maker.ask(&format!("/quiz word list=my:one rounds={rounds}"), "OK quiz")?;
    let made = Line::parse(made.trim_end())?;
    let (code, key) = made.get("code").zip(made.get("key")).context("no code or key")?;

    let each = if players == 1 { rounds } else { 1 };
    let (cpu, resident) = (server.cpu()?, server.resident_bytes()?);
    for number in 0..players {
        let mut player = Peer::script(server.address, &format!("/join {code} Pupil {number}"))?;
        for round in 0..each {
            if round > 0 {
                player.ask("/again", "OK again")?;
            }
            player.ask("heron", "OK guess")?;
            player.ask("otter", "EVENT over")?;
        }
    }
    let round_us = (server.cpu()? - cpu).as_secs_f64() * 1e6 / f64::from(each * players);
    let play_kib = (server.resident_bytes()? - resident) / 1024.0;

    let (cpu, peak, start) = (server.cpu()?, server.peak_bytes()?, Instant::now());
    let (mut rows, mut file_bytes) = (0, 0);
    while start.elapsed() < options.duration {
        let file = download(&server, key)?;
        let lines = file.lines().count() as u32;
        ensure!(lines == rounds * players + 1, "the download has {lines} lines");
        (rows, file_bytes) = (rows + lines, file.len());
    }
    Ok(Cost {
        round_us,
        row_us: (server.cpu()? - cpu).as_secs_f64() * 1e6 / f64::from(rows),
        play_kib,
        download_kib: (server.peak_bytes()? - peak) / 1024.0,
        file_kib: file_bytes as f64 / 1024.0,
    })
}

/// HTTP/1.0 has no chunks to undo.
fn download(server: &Server, key: &str) -> anyhow::Result<String> {
    let mut stream = connect_from(Ipv4Addr::UNSPECIFIED, server.announced("web on ")?)?;
    stream.write_all(format!("GET /results/{key}.csv HTTP/1.0\r\n\r\n").as_bytes())?;
    let mut response = String::new();
    stream.read_to_string(&mut response)?;
    Ok(response.split_once("\r\n\r\n").context("no body")?.1.to_owned())
}
