//! The one load generator that drives every server. It runs as a child that keeps its
//! connections between measurements, and takes its orders on standard input.

use std::io::{BufRead, ErrorKind, Read, Write};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::{bail, ensure};
use mio::net::TcpStream;
use mio::{Events, Interest, Poll, Token};

use crate::dialect::{Heard, Product, SECRET};
use crate::peer::PATIENCE;

/// Answers each order, once all is quiet again, with the guesses made and the seconds taken.
pub fn obey(
    product: Product,
    addresses: [SocketAddr; 2],
    depth: u64,
    spin: bool,
) -> anyhow::Result<()> {
    let (poll, mut pairs) = (&mut Poll::new()?, Vec::new());
    for order in std::io::stdin().lines() {
        let order = order?;
        let start = Instant::now();
        let guesses = match order.split_once(' ') {
            Some(("pairs", count)) => {
                for number in pairs.len()..count.parse()? {
                    pairs.push(Pair::seat(product, addresses, number, depth, poll)?);
                }
                0
            }
            Some(("guesses", each)) => run(poll, &mut pairs, each.parse()?, None, spin)?,
            Some(("seconds", seconds)) => {
                let end = start + Duration::from_secs_f64(seconds.parse()?);
                run(poll, &mut pairs, u64::MAX, Some(end), spin)?
            }
            _ => bail!("unknown order {order:?}"),
        };
        println!("{guesses} {}", start.elapsed().as_secs_f64());
    }
    Ok(())
}

/// Lets each pair make `quota` guesses, or guess until `end`, and waits for every answer.
fn run(
    poll: &mut Poll,
    pairs: &mut [Pair],
    quota: u64,
    end: Option<Instant>,
    spin: bool,
) -> anyhow::Result<u64> {
    let (mut events, mut buffer) = (Events::with_capacity(1024), vec![0; 16 * 1024]);
    let mut guesses = 0;
    for pair in pairs.iter_mut() {
        pair.quota = quota;
        guesses += pair.refill()?;
    }
    let mut busy = pairs.iter().filter(|pair| pair.is_busy()).count();
    while busy > 0 {
        let deadline = Instant::now() + PATIENCE;
        events.clear();
        while events.is_empty() {
            ensure!(Instant::now() < deadline, "{busy} pairs got no answer within {PATIENCE:?}");
            poll.poll(&mut events, Some(if spin { Duration::ZERO } else { PATIENCE }))?;
        }
        let has_time = end.is_none_or(|end| Instant::now() < end);
        for event in &events {
            let Token(token) = event.token();
            let pair = &mut pairs[token / 2];
            busy -= usize::from(pair.is_busy());
            pair.read(token % 2, &mut buffer)?;
            if has_time {
                guesses += pair.refill()?;
            }
            busy += usize::from(pair.is_busy());
        }
    }
    Ok(guesses)
}

struct Pair {
    product: Product,
    sides: [Side; 2],
    guesser: usize,
    depth: u64,
    /// As many guesses as `depth`, ready to send.
    batch: Vec<u8>,
    sent: u64,
    /// The count of `sent` at which this round ends.
    round_end: u64,
    quota: u64,
}

struct Side {
    stream: TcpStream,
    partial: Vec<u8>,
    /// The guesses that this side has heard of.
    heard: u64,
}

impl Pair {
    fn seat(
        product: Product,
        addresses: [SocketAddr; 2],
        number: usize,
        depth: u64,
        poll: &Poll,
    ) -> anyhow::Result<Pair> {
        let seats = product.seat(addresses, number)?;
        let mut streams = [seats.setter.into_nonblocking()?, seats.guesser.into_nonblocking()?];
        for (side, stream) in streams.iter_mut().enumerate() {
            poll.registry().register(stream, Token(2 * number + side), Interest::READABLE)?;
        }
        Ok(Pair {
            product,
            sides: streams.map(|stream| Side { stream, partial: Vec::new(), heard: 0 }),
            guesser: 1,
            depth,
            batch: product.guess(number).repeat(depth as usize).into_bytes(),
            sent: 0,
            round_end: product.round_guesses(),
            quota: 0,
        })
    }

    fn in_flight(&self) -> u64 {
        self.sent - self.sides[0].heard.min(self.sides[1].heard)
    }

    /// Whether a guess or a rematch is under way.
    fn is_busy(&self) -> bool {
        self.in_flight() > 0 || self.sent == self.round_end
    }

    fn refill(&mut self) -> anyhow::Result<u64> {
        let count = (self.depth - self.in_flight()).min(self.round_end - self.sent).min(self.quota);
        let bytes = self.batch.len() / self.depth as usize * count as usize;
        self.sides[self.guesser].stream.write_all(&self.batch[..bytes])?;
        self.sent += count;
        self.quota -= count;
        Ok(count)
    }

    fn read(&mut self, side: usize, buffer: &mut [u8]) -> anyhow::Result<()> {
        loop {
            let Side { stream, partial, .. } = &mut self.sides[side];
            let (old, room) = buffer.split_at_mut(partial.len());
            old.copy_from_slice(partial);
            let read = match stream.read(room) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(()),
                Ok(0) => bail!("{} closed a connection", self.product),
                read => read?,
            };
            let is_drained = read < room.len();
            let filled = &buffer[..partial.len() + read];
            let whole = filled.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
            let (mut lines, rest) = filled.split_at(whole);
            rest.clone_into(partial);
            while !lines.is_empty() {
                let line = lines;
                let length = lines.skip_until(b'\n')?;
                self.hear(side, &line[..length])?;
            }
            if is_drained {
                return Ok(());
            }
        }
    }

    fn hear(&mut self, side: usize, line: &[u8]) -> anyhow::Result<()> {
        let Side { stream, heard, .. } = &mut self.sides[side];
        match self.product.hear(line) {
            Heard::Guess if *heard < self.sent => *heard += 1,
            Heard::Answer(answer) => stream.write_all(answer)?,
            Heard::MustSet => {
                self.guesser = 1 - side;
                stream.write_all(format!("{SECRET}\r\n").as_bytes())?;
            }
            Heard::Start if side == self.guesser => self.round_end += self.product.round_guesses(),
            Heard::Start | Heard::Other => {}
            Heard::Guess | Heard::Refusal => {
                bail!("{} said {}", self.product, line.escape_ascii())
            }
        }
        Ok(())
    }
}
