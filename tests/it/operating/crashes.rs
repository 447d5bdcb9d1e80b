//! `kill -9` in the middle of a stream of writes.

use std::cell::{Cell, RefCell};
use std::net::SocketAddr;
use std::path::Path;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;
use tempfile::tempdir;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::net::TcpStream;

use super::{added_words, eventually, word};
use crate::support::{ADMIN_PASSWORD, Process, Said};

/// What the server has said is done.
#[derive(Default)]
struct Acknowledged {
    words: Vec<String>,
    accounts: Vec<String>,
    duels: usize,
}

#[derive(Default)]
struct Writes {
    acknowledged: RefCell<Acknowledged>,
    serial: Cell<usize>,
}

/// A script for which the end of the server, at any moment, is no failure.
struct Doomed(Lines<BufReader<TcpStream>>);

impl Doomed {
    async fn connect(address: SocketAddr, first_line: &str, reply: &str) -> Option<Doomed> {
        let stream = TcpStream::connect(address).await.ok()?;
        stream.set_nodelay(true).ok()?;
        let mut script = Doomed(BufReader::new(stream).lines());
        script.ask(&format!("/mode script\n{first_line}"), reply).await?;
        Some(script)
    }

    async fn ask(&mut self, line: &str, reply: &str) -> Option<Said> {
        self.0.get_mut().write_all(format!("{line}\n").as_bytes()).await.ok()?;
        self.wait_for(reply).await
    }

    async fn wait_for(&mut self, start: &str) -> Option<Said> {
        loop {
            let line = self.0.next_line().await.ok()??;
            assert!(!line.starts_with("ERR") && !line.starts_with("EVENT unrated"), "{line}");
            if line.starts_with(start) {
                return Some(Said::parse(&line));
            }
        }
    }
}

impl Writes {
    fn fresh_word(&self) -> String {
        format!("z{}", word(self.serial.replace(self.serial.get() + 1)))
    }

    fn counts(&self) -> [usize; 3] {
        let Acknowledged { words, accounts, duels } = &*self.acknowledged.borrow();
        [words.len(), accounts.len(), *duels]
    }

    async fn add_words(&self, address: SocketAddr) -> Option<()> {
        let open = format!("/admin {ADMIN_PASSWORD}");
        let mut admin = Doomed::connect(address, &open, "OK admin").await?;
        loop {
            let word = self.fresh_word();
            admin.ask(&word, "OK add").await?;
            self.acknowledged.borrow_mut().words.push(word);
        }
    }

    async fn register(&self, address: SocketAddr) -> Option<()> {
        loop {
            let name = self.fresh_word();
            Doomed::connect(address, &format!("/register {name} password"), "OK register").await?;
            self.acknowledged.borrow_mut().accounts.push(name);
        }
    }

    async fn duel(&self, address: SocketAddr) -> Option<()> {
        let mut ann = Doomed::connect(address, "/login ann password", "OK login").await?;
        let mut bob = Doomed::connect(address, "/login bob password", "OK login").await?;
        loop {
            ann.ask("/play mastermind rated role=setter", "OK play").await?;
            bob.ask("/play mastermind rated", "EVENT paired").await?;
            ann.ask("ROYG", "OK secret").await?;
            bob.ask("RRRR", "OK guess").await?;
            bob.ask("/leave", "EVENT rated").await?;
            self.acknowledged.borrow_mut().duels += 1;
        }
    }
}

/// Starts the server, and finds in it all that was acknowledged before.
async fn restart(dir: &Path, writes: &Writes) -> Process {
    let server = Process::start(dir, &[]).await;
    let acknowledged = writes.acknowledged.take();
    // One word for each crash may have been stored without being acknowledged.
    let mut stored = added_words(&server).await.into_iter();
    for word in &acknowledged.words {
        assert!(stored.any(|stored| stored == *word), "the word {word} is lost");
    }
    let mut peer = server.script().await;
    for name in &acknowledged.accounts {
        peer.list(&format!("/stats {name}")).await.1.is("OK stats");
    }
    let (rows, _) = peer.list("/top mastermind").await;
    let duels: Vec<usize> = rows.iter().map(|row| row.get("duels").parse().unwrap()).collect();
    let [ann, bob] = duels.try_into().unwrap_or([0; 2]);
    assert_eq!(ann, bob, "half of a duel was stored");
    assert!(ann >= acknowledged.duels, "{ann} of {} duels are left", acknowledged.duels);
    writes.acknowledged.replace(Acknowledged { duels: ann, ..acknowledged });
    server
}

async fn crash(times: usize) {
    let (dir, writes, mut rng) = (tempdir().unwrap(), Writes::default(), StdRng::seed_from_u64(9));
    let mut server = Process::start(dir.path(), &[]).await;
    for name in ["ann", "bob"] {
        server.script().await.ask(&format!("/register {name} password")).await.is("OK register");
    }
    // Lifts the daily limit on the duels of two players.
    let forget = "CREATE TRIGGER forget AFTER INSERT ON recent_duels
        BEGIN DELETE FROM recent_duels; END";
    Connection::open(dir.path().join("tableturn.db")).unwrap().execute_batch(forget).unwrap();
    for _ in 0..times {
        let (address, before) = (server.address, writes.counts());
        let kill = async {
            let all_have_grown =
                || writes.counts().iter().zip(before).all(|(&now, then)| now > then);
            eventually(|| all_have_grown().then_some(())).await;
            let enough = writes.counts()[0] + rng.random_range(0..10);
            eventually(|| (writes.counts()[0] >= enough).then_some(())).await;
            server.stop("KILL").await;
        };
        tokio::join!(
            kill,
            writes.add_words(address),
            writes.register(address),
            writes.duel(address)
        );
        server = restart(dir.path(), &writes).await;
    }
    let last = writes.acknowledged.borrow_mut().accounts.pop().unwrap();
    server.script().await.ask(&format!("/login {last} password")).await.is("OK login");
}

#[tokio::test]
async fn what_was_acknowledged_survives_three_kills() {
    crash(3).await;
}

#[tokio::test]
#[ignore = "slow: it starts the server 51 times, and hashes hundreds of passwords"]
async fn what_was_acknowledged_survives_fifty_kills() {
    crash(50).await;
}
