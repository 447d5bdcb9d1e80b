//! A player whose connection may end at any moment, and who checks every line for a secret.

use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use tableturn::client::Kind;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

use super::Site;
use crate::support::{PATIENCE, Said};

/// The connection has ended.
pub struct Cut;

#[derive(Default)]
pub struct Seat {
    stream: Option<BufReader<TcpStream>>,
    token: String,
    /// All that this player has typed. They may be told no secret that is not among it.
    typed: Vec<String>,
    /// The guesses that were listed before the last reply.
    pub history: u32,
}

impl Seat {
    /// Connects to any server, has this line carried out, and asks for the place to be kept.
    pub async fn new(site: &Site, line: &str, rng: &mut StdRng) -> Seat {
        let mut seat = Seat::default();
        let opened = async {
            seat.connect(site, rng).await?;
            seat.order(line).await?;
            seat.order("/keep").await
        };
        let Ok(kept) = opened.await else { panic!("cut off before any crash") };
        seat.token = kept.get("token").to_owned();
        seat
    }

    /// Takes the place back, at any server, for as long as the answer is only "not yet".
    pub async fn resume(&mut self, site: &Site, rng: &mut StdRng) -> Said {
        let (line, deadline) = (format!("/resume {}", self.token), Instant::now() + PATIENCE);
        loop {
            if self.connect(site, rng).await.is_ok()
                && let Ok(reply) = self.ask(&line).await
                && !reply.matches("ERR storage")
            {
                reply.is("OK resume");
                return reply;
            }
            assert!(Instant::now() < deadline, "the place never came back");
            sleep(Duration::from_millis(20)).await;
        }
    }

    /// Sends a line that must be accepted.
    pub async fn order(&mut self, line: &str) -> Result<Said, Cut> {
        let reply = self.ask(line).await?;
        // A node says this of a line that it had passed on to one that has just died.
        if reply.matches("ERR storage") {
            return Err(Cut);
        }
        assert_eq!(reply.kind(), Kind::Ok, "{line}: {reply}");
        Ok(reply)
    }

    pub async fn ask(&mut self, line: &str) -> Result<Said, Cut> {
        self.typed.push(line.to_owned());
        self.history = 0;
        let stream = self.stream.as_mut().ok_or(Cut)?;
        stream.write_all(format!("{line}\n").as_bytes()).await.map_err(|_| Cut)?;
        loop {
            let said = self.next().await?;
            match said.kind() {
                Kind::Ok | Kind::Err => return Ok(said),
                _ => self.history += u32::from(said.matches("ROW history")),
            }
        }
    }

    pub async fn skip_to(&mut self, pattern: &str) -> Result<Said, Cut> {
        loop {
            let said = self.next().await?;
            if said.matches(pattern) {
                return Ok(said);
            }
        }
    }

    async fn next(&mut self) -> Result<Said, Cut> {
        let line = self.line().await?;
        if line.starts_with("BYE ") {
            return Err(Cut);
        }
        let said = Said::parse(&line);
        if said.has("secret") {
            assert!(self.typed.iter().any(|own| own == said.get("secret")), "told early: {said}");
        }
        Ok(said)
    }

    async fn line(&mut self) -> Result<String, Cut> {
        let (stream, mut line) = (self.stream.as_mut().ok_or(Cut)?, String::new());
        let read = timeout(PATIENCE, stream.read_line(&mut line)).await.expect("no line came");
        read.ok().and(line.strip_suffix("\r\n")).map(str::to_owned).ok_or(Cut)
    }

    async fn connect(&mut self, site: &Site, rng: &mut StdRng) -> Result<(), Cut> {
        let address = *site.addresses.lock().unwrap().choose(rng).ok_or(Cut)?;
        let mut stream = TcpStream::connect(address).await.map_err(|_| Cut)?;
        stream.write_all(b"/mode script\n").await.map_err(|_| Cut)?;
        self.stream = Some(BufReader::new(stream));
        while !self.line().await?.contains("OK mode") {}
        Ok(())
    }
}
