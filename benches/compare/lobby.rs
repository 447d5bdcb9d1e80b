//! Whether a crowd slows the lobby down.

use std::time::{Duration, Instant};

use tableturn::client::Line;

use crate::Options;
use crate::dialect::{Product, Seats};
use crate::figures::{
    AtMost, NO_GROWTH, by_round, header, median, number, rounds, row, title, verdicts,
};
use crate::peer::Peer;
use crate::process::Server;

pub fn pairing(options: &Options) -> anyhow::Result<()> {
    const CROWDS: [usize; 2] = [0, 10_000];
    title("Pairing, while others wait in rooms of their own");
    let (mut lobbies, mut waiting) = (Vec::new(), Vec::new());
    for crowd in CROWDS {
        let server = Server::start(options, Product::Tableturn)?;
        for room in 0..crowd {
            waiting.push(Peer::script(server.address, &format!("/play room=r{room}"))?);
        }
        let [host, guest] = [(); 2].map(|()| Peer::script(server.address, "/ping"));
        lobbies.push((host?, guest?, server));
    }
    let samples = rounds(options, &mut lobbies, |(host, guest, _)| {
        median_us(options, || {
            let start = Instant::now();
            host.ask("/play room=r5000x", "OK play")?;
            guest.ask("/play room=r5000x", "EVENT paired")?;
            host.until("EVENT paired")?;
            let taken = start.elapsed();
            host.ask("/leave", "EVENT over")?;
            guest.until("EVENT over")?;
            Ok(taken)
        })
    })?;

    header(&["waiting", "µs from the first `/play` until both are paired"]);
    for (crowd, samples) in CROWDS.into_iter().zip(&samples) {
        row(number(crowd as f64), &[median(samples.iter().copied())]);
    }
    let growth = by_round(&samples[1], &samples[0], |crowded, empty| crowded / empty);
    verdicts(&[("10,000 waiting ÷ none", growth, NO_GROWTH)]);
    Ok(())
}

pub fn lists(options: &Options) -> anyhow::Result<()> {
    title("Lists, with 19,000 connected at 9,500 public tables");
    let server = Server::start(options, Product::Tableturn)?;
    let tables = (0..9500).map(|_| Seats::at_table(server.address, ""));
    let _tables = tables.collect::<anyhow::Result<Vec<_>>>()?;
    let mut asker = Peer::script(server.address, "/ping")?;

    let mut commands = Vec::new();
    for list in ["/who", "/tables"] {
        commands.push(list.to_owned());
        let reply = Line::parse(&asker.ask(list, "OK ")?)?;
        commands.extend(reply.get("pages").map(|last| format!("{list} {last}")));
    }
    let samples = rounds(options, &mut commands, |command| {
        median_us(options, || {
            let start = Instant::now();
            asker.ask(command, "OK ")?;
            Ok(start.elapsed())
        })
    })?;

    let figures = commands
        .iter()
        .zip(samples)
        .map(|(command, samples)| (format!("`{command}`, ms"), median(samples) / 1e3, AtMost(5.0)));
    verdicts(&figures.collect::<Vec<_>>());
    Ok(())
}

/// Repeats a step for a quarter of a measurement's time, which is thousands of times.
fn median_us(
    options: &Options,
    mut step: impl FnMut() -> anyhow::Result<Duration>,
) -> anyhow::Result<f64> {
    let (start, mut times) = (Instant::now(), Vec::new());
    while times.is_empty() || start.elapsed() < options.duration / 4 {
        times.push(step()?.as_secs_f64() * 1e6);
    }
    Ok(median(times))
}
