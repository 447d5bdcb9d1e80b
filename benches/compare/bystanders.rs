//! Whether others delay two players: watchers at their table, or the computer at other tables.
//!
//! Each measurement has a new server, so that no work is left over from the last.

use std::time::{Duration, Instant};

use tableturn::game::mastermind::{COLOURS, generate_code};

use crate::Options;
use crate::dialect::{GUESS, Product, ROUND_GUESSES, SECRET, Seats};
use crate::figures::{
    AtMost, by_round, header, median, number, percentile, rounds, row, title, verdicts,
};
use crate::peer::Peer;
use crate::process::Server;

/// Quick enough for guesses to arrive while the server is still busy with the others.
const PAUSE: Duration = Duration::from_millis(2);

pub fn watchers(options: &Options) -> anyhow::Result<()> {
    title("A guess every 2 ms at a watched table, where one watcher in ten does not read");
    compare(options, "watchers", 1000, |server, players, count| {
        let watchers = (0..count).map(|_| Peer::script(server.address, "/watch room=measured"));
        let mut watchers = watchers.collect::<anyhow::Result<Vec<_>>>()?;
        // They read a few at a time, so that reading does not hold up the next guess.
        let mut groups: Vec<_> = watchers[count / 10..].chunks_mut(30).collect();
        let mut turns = (0..groups.len()).cycle();
        let times = time_guesses(options, players, || {
            let Some(turn) = turns.next() else { return Ok(()) };
            groups[turn].iter_mut().try_for_each(|watcher| watcher.arrived().map(drop))
        })?;
        // A server that had dropped the readers would have had less to do.
        players.guesser.ask(SECRET, "EVENT over")?;
        for watcher in groups.into_iter().flatten() {
            watcher.until("EVENT over")?;
        }
        Ok(times)
    })
}

pub fn computer(options: &Options) -> anyhow::Result<()> {
    title("A guess every 2 ms, while the computer cracks codes of 12 letters at other tables");
    let secret = || format!("/secret {}", generate_code(12, &COLOURS, &mut rand::rng()));
    compare(options, "players asking the computer", 50, |server, players, count| {
        let play = "/play mastermind vs=computer role=setter";
        let askers = (0..count).map(|_| Peer::script(server.address, play));
        let mut askers = askers.collect::<anyhow::Result<Vec<_>>>()?;
        askers.iter_mut().try_for_each(|asker| asker.send(&secret()))?;
        time_guesses(options, players, || {
            for asker in &mut askers {
                if asker.arrived()?.iter().any(|line| line.starts_with("EVENT over")) {
                    asker.send(&format!("/again\r\n{}", secret()))?;
                }
            }
            Ok(())
        })
    })
}

/// Prints the players' latency without others and with `crowd` of them.
fn compare(
    options: &Options,
    others: &str,
    crowd: usize,
    measure: impl Fn(&Server, &mut Seats, usize) -> anyhow::Result<Vec<f64>>,
) -> anyhow::Result<()> {
    let mut crowds = [0, crowd];
    let samples = rounds(options, &mut crowds, |&mut count| {
        let server = Server::start(options, Product::Tableturn)?;
        let mut players = Seats::at_table(server.address, "room=measured")?;
        let times = measure(&server, &mut players, count)?;
        Ok([50, 99].map(|percent| percentile(times.iter().copied(), percent)))
    })?;

    header(&[others, "p50, ms", "p99, ms"]);
    for (count, samples) in crowds.into_iter().zip(&samples) {
        row(number(count as f64), &[0, 1].map(|at| median(samples.iter().map(|s| s[at]))));
    }
    let added = |at: usize| by_round(&samples[1], &samples[0], |with, alone| with[at] - alone[at]);
    verdicts(&[
        ("ms added to p50", added(0), AtMost(1.0)),
        ("ms added to p99", added(1), AtMost(5.0)),
    ]);
    Ok(())
}

/// The milliseconds until both players have heard of each guess. `between` tends to the others.
fn time_guesses(
    options: &Options,
    players: &mut Seats,
    mut between: impl FnMut() -> anyhow::Result<()>,
) -> anyhow::Result<Vec<f64>> {
    let (end, mut times) = (Instant::now() + options.duration, Vec::new());
    for _ in 1..ROUND_GUESSES {
        let start = Instant::now();
        players.guesser.ask(GUESS, "OK guess")?;
        players.setter.until("EVENT guess")?;
        times.push(start.elapsed().as_secs_f64() * 1e3);
        between()?;
        if Instant::now() >= end {
            break;
        }
        std::thread::sleep(PAUSE.saturating_sub(start.elapsed()));
    }
    Ok(times)
}
