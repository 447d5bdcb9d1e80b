//! A guess in a party beside one at a table of two, and a round's start beside the floor's writes.

use std::time::Instant;

use crate::Options;
use crate::dialect::{GUESS, Product, SECRET, Seats};
use crate::figures::{AtMost, by_round, header, median, number, rounds, row, title, verdicts};
use crate::peer::Peer;
use crate::process::Server;

/// No board is to end during a measurement.
const ENDLESS: [&str; 2] = ["--max-guesses", "10000000"];
/// The starts that are timed in one measurement.
const STARTS: usize = 10;

/// Guessers, and those who hear of their guesses: one host, or a setter each.
struct Room {
    server: Server,
    guessers: Vec<Peer>,
    hearers: Vec<Peer>,
}

pub fn compare(options: &Options) -> anyhow::Result<()> {
    title("A guess in a party, and at as many tables of two");
    header(&["guessers", "µs of CPU in a party", "at tables of two"]);
    let mut ratios = Vec::new();
    for size in [100, 1000] {
        let mut rooms = [Room::party(options, size)?, Room::tables(options, size)?];
        rooms[0].start()?;
        // In a rush the host is told of many guesses in one write, which a setter cannot be.
        for (pace, at_once) in [("all at once", size), ("one at a time", 1)] {
            let cpu = rounds(options, &mut rooms, |room| room.guess(options, at_once))?;
            let name = format!("{}, {pace}", number(size as f64));
            row(&name, &[0, 1].map(|room| median(cpu[room].iter().copied())));
            let ratio = by_round(&cpu[0], &cpu[1], |party, tables| party / tables);
            ratios.push((format!("party ÷ tables: {name}"), ratio, AtMost(1.5)));
        }
    }
    verdicts(&ratios);

    title("A round's start, until the last of 1,000 guessers has it");
    let mut rooms = [Room::party(options, 1000)?, Room::floor(options, 1000)?];
    let times = rounds(options, &mut rooms, |room| {
        let times: anyhow::Result<Vec<_>> = (0..STARTS).map(|_| room.time_start()).collect();
        times.map(median)
    })?;
    header(&["server", "ms"]);
    for (room, times) in rooms.iter().zip(&times) {
        row(room.server.product, &[median(times.iter().copied())]);
    }
    verdicts(&[("÷ the floor's", by_round(&times[0], &times[1], |a, b| a / b), AtMost(2.0))]);
    Ok(())
}

impl Room {
    fn party(options: &Options, size: usize) -> anyhow::Result<Room> {
        let server = Server::start_with(options, Product::Tableturn, &ENDLESS)?;
        let host = Peer::script(server.address, "/host word room=all seconds=0")?;
        let guessers = (0..size).map(|_| Peer::script(server.address, "/join all"));
        Ok(Room { guessers: guessers.collect::<Result<_, _>>()?, hearers: vec![host], server })
    }

    fn tables(options: &Options, size: usize) -> anyhow::Result<Room> {
        let server = Server::start_with(options, Product::Tableturn, &ENDLESS)?;
        let seat = |pair| {
            let Seats { setter, guesser } = server.product.seat([server.address; 2], pair)?;
            anyhow::Ok((guesser, setter))
        };
        let (guessers, hearers) = (0..size).map(seat).collect::<Result<_, _>>()?;
        Ok(Room { server, guessers, hearers })
    }

    fn floor(options: &Options, size: usize) -> anyhow::Result<Room> {
        let server = Server::start(options, Product::Floor)?;
        let guessers = (0..size).map(|_| Peer::connect(server.address));
        let guessers = guessers.collect::<Result<_, _>>()?;
        Ok(Room { guessers, hearers: vec![Peer::connect(server.address)?], server })
    }

    /// The server's CPU time for a guess, in microseconds, with this many in flight together.
    fn guess(&mut self, options: &Options, at_once: usize) -> anyhow::Result<f64> {
        let (start, cpu, mut guesses) = (Instant::now(), self.server.cpu()?, 0);
        while start.elapsed() < options.duration {
            let (size, hearers) = (self.guessers.len(), self.hearers.len());
            let wave = guesses % size..guesses % size + at_once;
            self.guessers[wave.clone()].iter_mut().try_for_each(|guesser| guesser.send(GUESS))?;
            for at in wave {
                self.guessers[at].until("OK guess")?;
                self.hearers[at % hearers].until("EVENT guess")?;
            }
            guesses += at_once;
        }
        Ok((self.server.cpu()? - cpu).as_secs_f64() * 1e6 / guesses as f64)
    }

    fn start(&mut self) -> anyhow::Result<()> {
        self.hearers[0].send(&format!("/secret {SECRET}"))?;
        self.all_hear("EVENT start")
    }

    /// In milliseconds.
    fn time_start(&mut self) -> anyhow::Result<f64> {
        let start = Instant::now();
        self.start()?;
        let time = start.elapsed();
        if self.server.product.is_tableturn() {
            self.hearers[0].send("/skip")?;
            self.all_hear("EVENT over")?;
        }
        Ok(time.as_secs_f64() * 1e3)
    }

    fn all_hear(&mut self, line: &str) -> anyhow::Result<()> {
        self.guessers.iter_mut().chain(&mut self.hearers).try_for_each(|p| p.until(line).map(drop))
    }
}
