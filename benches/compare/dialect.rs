//! The same work in each server's protocol: one side sends a wrong guess, and both get a line.

use std::fmt;
use std::net::SocketAddr;

use clap::ValueEnum;

use crate::peer::Peer;

pub const SECRET: &str = "fireball";
pub const GUESS: &str = "facebook";

/// The server's default `--max-guesses`, at which a round is lost and a rematch follows.
pub const ROUND_GUESSES: u64 = 1000;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Product {
    Tableturn,
    /// The binary that --released names
    Released,
    Floor,
    Redis,
    Nats,
}

/// The two ends of one table, channel or subject.
pub struct Seats {
    pub setter: Peer,
    pub guesser: Peer,
}

/// What a line means to the generator.
pub enum Heard {
    /// The reply to a guess, or the news of it.
    Guess,
    /// A line that must be answered so.
    Answer(&'static [u8]),
    /// A rematch has seated this connection as the setter.
    MustSet,
    /// A round has started.
    Start,
    Refusal,
    Other,
}

impl Product {
    pub fn is_tableturn(self) -> bool {
        matches!(self, Product::Tableturn | Product::Released)
    }

    /// Connects a setter and a guesser, each to its address, ready for the first guess.
    pub fn seat(self, [first, second]: [SocketAddr; 2], pair: usize) -> anyhow::Result<Seats> {
        let connect = || anyhow::Ok((Peer::connect(first)?, Peer::connect(second)?));
        let (setter, guesser) = match self {
            Product::Tableturn | Product::Released => {
                let (setter, guesser) =
                    (Peer::script(first, "/ping")?, Peer::script(second, "/ping")?);
                return Seats::seat(setter, guesser, &format!("room=t{pair}"));
            }
            Product::Floor => connect()?,
            Product::Redis => {
                let (mut setter, guesser) = connect()?;
                setter.ask(&format!("SUBSCRIBE t{pair}"), ":1")?;
                (setter, guesser)
            }
            Product::Nats => {
                let (mut setter, mut guesser) = connect()?;
                for peer in [&mut setter, &mut guesser] {
                    peer.until("INFO")?;
                    peer.ask(r#"CONNECT {"verbose":true}"#, "+OK")?;
                }
                setter.ask(&format!("SUB t{pair} 1"), "+OK")?;
                (setter, guesser)
            }
        };
        Ok(Seats { setter, guesser })
    }

    /// One guess, as it is sent.
    pub fn guess(self, pair: usize) -> String {
        let (topic, length) = (format!("t{pair}"), GUESS.len());
        match self {
            Product::Tableturn | Product::Released | Product::Floor => format!("{GUESS}\r\n"),
            Product::Redis => format!(
                "*3\r\n$7\r\nPUBLISH\r\n${}\r\n{topic}\r\n${length}\r\n{GUESS}\r\n",
                topic.len()
            ),
            Product::Nats => format!("PUB {topic} {length}\r\n{GUESS}\r\n"),
        }
    }

    pub fn round_guesses(self) -> u64 {
        if self.is_tableturn() { ROUND_GUESSES } else { u64::MAX }
    }

    pub fn hear(self, line: &[u8]) -> Heard {
        let starts = |start: &str| line.starts_with(start.as_bytes());
        match self {
            Product::Tableturn | Product::Released | Product::Floor => match line {
                _ if starts("OK guess ") || starts("EVENT guess ") => Heard::Guess,
                _ if starts("EVENT over ") => Heard::Answer(b"/again\r\n"),
                _ if starts("EVENT paired ") && has(line, b"role=setter") => Heard::MustSet,
                _ if starts("EVENT start ") => Heard::Start,
                _ if starts("ERR ") || starts("BYE ") => Heard::Refusal,
                _ => Heard::Other,
            },
            Product::Redis | Product::Nats => match line {
                _ if starts(GUESS) || starts(":1") || starts("+OK") => Heard::Guess,
                _ if starts("PING") => Heard::Answer(b"PONG\r\n"),
                _ if starts("-") || starts(":0") => Heard::Refusal,
                _ => Heard::Other,
            },
        }
    }
}

fn has(line: &[u8], field: &[u8]) -> bool {
    line.split(u8::is_ascii_whitespace).any(|word| word == field)
}

impl Seats {
    /// Starts a word round on tableturn, with these options to `/play`.
    pub fn at_table(address: SocketAddr, options: &str) -> anyhow::Result<Seats> {
        Seats::seat(Peer::script(address, "/ping")?, Peer::script(address, "/ping")?, options)
    }

    pub fn seat(mut setter: Peer, mut guesser: Peer, options: &str) -> anyhow::Result<Seats> {
        setter.ask(&format!("/play word role=setter {options}"), "OK play")?;
        guesser.ask(&format!("/play word role=guesser {options}"), "OK play")?;
        setter.until("EVENT paired")?;
        setter.ask(SECRET, "EVENT start")?;
        guesser.until("EVENT start")?;
        Ok(Seats { setter, guesser })
    }
}

impl fmt::Display for Product {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Product::Tableturn => "tableturn",
            Product::Released => "released",
            Product::Floor => "floor",
            Product::Redis => "Redis",
            Product::Nats => "NATS",
        })
    }
}
