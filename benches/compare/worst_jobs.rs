//! What one address can do at its worst, and what a bystander asks for meanwhile.
//!
//! Neither address is trusted. Accounts, lists and stored rounds are made beforehand, from one that is.

use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::thread;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::ValueEnum;
use rusqlite::{Connection, params};

use crate::dialect::{GUESS, ROUND_GUESSES, SECRET, Seats};
use crate::peer::{Peer, Refused, connect_from};
use crate::process::{ADMIN_PASSWORD, Server};

pub const CROWD: usize = 60;
const CROWD_ADDRESS: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 2);
const BYSTANDER_ADDRESS: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 3);
/// As many as one address may have open.
const DOWNLOADS: usize = 160;
/// Just within a new connection's burst.
const BURST: usize = 190;
const PASSWORD: &str = "correct-horse";
const CODE: &str = "GOVGRYBBVORY";
const LARGE_PARTY: &str = "11111111111111111111111111111111";
const SMALL_PARTY: &str = "22222222222222222222222222222222";

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Job {
    Hint,
    Review,
    /// The computer cracks a code
    Computer,
    Register,
    Login,
    Password,
    Top,
    Stats,
    Games,
    Replay,
    /// /play list= on 6,000 Chinese characters
    List,
    /// /hint in hard tiles, on 900 words that end alike
    HardHint,
    /// WebSocket frames that make no line, beside a bystander's /ping
    Frames,
    /// 160 downloads of 255 players' 1,000 rounds that are not read, beside a class's download
    Stalled,
    /// The same downloads, read as fast as they come
    Downloads,
    /// Connect, /recall, make 190 guesses and /quit, beside a bystander's /ping
    Reconnect,
    /// Guesses whose letters have 23 combining marks each, beside a bystander's /ping
    Marks,
    /// /history of 190 long guesses, beside a bystander's /ping
    History,
    /// Guests join a party, make 190 long guesses and quit, beside a bystander's /ping
    Guests,
    /// Parties of 100 players end round after round, beside a bystander's party of one
    Rounds,
    /// Stalled downloads, and a share each of Reconnect, Guests, Register, List and Hint, beside /ping
    Mixed,
}

/// Does one job, and waits until it is done.
pub type Step = Box<dyn FnMut() -> anyhow::Result<()> + Send>;

/// A server that has been made ready for a job.
pub struct Stage {
    job: Job,
    address: SocketAddr,
    web: SocketAddr,
    /// What the crowd signs in with, if it does.
    keys: Vec<String>,
    /// The host of the party that the crowd joins, if it does.
    _host: Option<Peer>,
}

impl Stage {
    pub fn set(job: Job, server: &Server) -> anyhow::Result<Stage> {
        let (address, web) = (server.address, server.announced("web on ")?);
        let mut stage = Stage { job, address, web, keys: Vec::new(), _host: None };
        for part in job.parts() {
            stage.prepare(part, server)?;
        }
        Ok(stage)
    }

    pub fn bystander(&self) -> anyhow::Result<Step> {
        match self.job {
            Job::Stalled | Job::Downloads => Ok(download(BYSTANDER_ADDRESS, self.web, SMALL_PARTY)),
            Job::Rounds => end_rounds(BYSTANDER_ADDRESS, self.address, "bystander", 0),
            job if job.is_asked_by_all() => self.player(job, BYSTANDER_ADDRESS, CROWD),
            _ => repeat(script(BYSTANDER_ADDRESS, self.address)?, "", "/ping"),
        }
    }

    pub fn crowd(&self) -> anyhow::Result<Vec<Step>> {
        let (mut crowd, parts) = (Vec::new(), self.job.parts());
        for (index, &part) in parts.iter().enumerate() {
            match part {
                Job::Stalled => crowd.push(stall_downloads(self.web)),
                Job::Downloads => crowd
                    .extend((0..DOWNLOADS).map(|_| download(CROWD_ADDRESS, self.web, LARGE_PARTY))),
                Job::Rounds => {
                    for number in 0..CROWD / 2 {
                        let room = format!("crowd{number}");
                        crowd.push(end_rounds(CROWD_ADDRESS, self.address, &room, 100)?);
                    }
                }
                _ => {
                    for number in (index..CROWD).step_by(parts.len()) {
                        crowd.push(self.player(part, CROWD_ADDRESS, number)?);
                    }
                }
            }
        }
        Ok(crowd)
    }

    fn prepare(&mut self, job: Job, server: &Server) -> anyhow::Result<()> {
        let address = self.address;
        let register = |number| Peer::script(address, &format!("/register p{number} {PASSWORD}"));
        match job {
            Job::Login | Job::Password => {
                for number in 0..=CROWD {
                    register(number)?.ask("/logout", "OK")?;
                }
            }
            Job::Reconnect => {
                for number in 0..CROWD {
                    let reply = register(number)?.ask("/remember", "OK remember")?;
                    self.keys.push(reply.split_once("key=").context("no key")?.1.trim().into());
                }
            }
            Job::Top | Job::Stats | Job::Games | Job::Replay => {
                let Seats { mut guesser, setter: _stays } =
                    Seats::seat(register(0)?, register(1)?, "")?;
                for _ in 2..ROUND_GUESSES {
                    guesser.ask(GUESS, "OK guess")?;
                }
                guesser.ask(SECRET, "EVENT over")?;
                while !guesser.ask("/games p1", "OK games")?.contains("count=1") {}
            }
            Job::List => {
                let letters: Vec<_> = ('一'..).take(6000).collect();
                add_list(address, "chinese", letters.chunks(4).map(String::from_iter).collect())?;
            }
            Job::HardHint => {
                let letters = || 'a'..='z';
                let starts = letters().flat_map(|a| letters().map(move |b| format!("{a}{b}")));
                let words = starts.flat_map(|start| ["t", "l"].map(|c| format!("{start}{c}ing")));
                add_list(address, "endings", words.take(900).collect())?;
            }
            Job::Stalled | Job::Downloads => {
                // A download holds the secrets, so the longest that a line can bring are the worst.
                let secret = if self.job == Job::Mixed { long_guess(38) } else { SECRET.into() };
                store_party(server, LARGE_PARTY, [255, 1000], &secret)?;
                store_party(server, SMALL_PARTY, [40, 20], SECRET)?;
            }
            Job::Guests => self._host = Some(host_party(address)?),
            _ => {}
        }
        Ok(())
    }

    /// One player, ready to repeat the job.
    fn player(&self, job: Job, source: Ipv4Addr, number: usize) -> anyhow::Result<Step> {
        let login = format!("/login p{number} {PASSWORD}");
        let round =
            "/play mastermind vs=computer length=12\nRROOYYGGBBVV\nROYGBVROYGBV\nVVVBBBGGGYYY";
        let word = "/play word vs=computer length=10";
        let (preparation, lines): (String, String) = match job {
            Job::Frames => return send_frames(self.web),
            Job::Reconnect => {
                let start = format!("/recall {}\n{word}", self.keys[number]);
                return Ok(visit(self.address, start, long_guess(10)));
            }
            Job::Guests => return Ok(visit(self.address, "/join crowded".into(), long_guess(32))),
            Job::Hint => (round.into(), "/hint".into()),
            Job::Review => (format!("{round}\n/leave"), "/review".into()),
            Job::Computer => {
                (String::new(), format!("/play mastermind vs=computer role=setter\n{CODE}\n/ping"))
            }
            Job::Register => {
                (String::new(), format!("/register n{number}-TRY {PASSWORD}\n/logout"))
            }
            Job::Login => (String::new(), format!("{login}\n/logout")),
            Job::Password => (login, format!("/password {PASSWORD}")),
            Job::Top => (String::new(), "/top".into()),
            Job::Stats => (String::new(), "/stats p1".into()),
            Job::Games => (String::new(), "/games p1".into()),
            Job::Replay => (String::new(), "/replay 1".into()),
            Job::List => (String::new(), "/play hangman vs=computer list=chinese\n/leave".into()),
            Job::HardHint => (
                "/play tiles vs=computer hard guesses=50 list=endings length=6".into(),
                "/hint".into(),
            ),
            Job::Marks => (word.into(), format!("a{}", "\u{301}".repeat(23)).repeat(10)),
            Job::History => (
                format!("{word}{}", format!("\n{}", long_guess(10)).repeat(BURST)),
                "/history".into(),
            ),
            Job::Stalled | Job::Downloads | Job::Rounds | Job::Mixed => {
                unreachable!("{job:?} has no player")
            }
        };
        repeat(script(source, self.address)?, &preparation, &lines)
    }
}

impl Job {
    /// Whether the bystander asks for the same as the crowd, and so takes turns with it.
    pub fn is_asked_by_all(self) -> bool {
        use Job::*;
        ![Frames, Stalled, Downloads, Reconnect, Marks, History, Guests, Rounds, Mixed]
            .contains(&self)
    }

    fn parts(self) -> Vec<Job> {
        use Job::*;
        match self {
            Mixed => vec![Stalled, Reconnect, Guests, Register, List, Hint],
            alone => vec![alone],
        }
    }
}

fn script(source: Ipv4Addr, server: SocketAddr) -> anyhow::Result<Peer> {
    let mut peer = Peer::new(connect_from(source, server)?);
    peer.ask("/mode script", "OK mode")?;
    Ok(peer)
}

fn carry_out(peer: &mut Peer, lines: &str) -> anyhow::Result<()> {
    lines.lines().try_for_each(|line| peer.ask(line, "OK ").map(drop))
}

/// In `lines`, `TRY` stands for a number that is new each time.
fn repeat(mut peer: Peer, preparation: &str, lines: &str) -> anyhow::Result<Step> {
    carry_out(&mut peer, preparation)?;
    let (lines, mut tries) = (lines.to_owned(), 0);
    Ok(Box::new(move || {
        tries += 1;
        carry_out(&mut peer, &lines.replace("TRY", &tries.to_string()))
    }))
}

/// A word whose letters take 13 bytes each.
fn long_guess(letters: usize) -> String {
    format!("a{}", "\u{301}".repeat(6)).repeat(letters)
}

/// A new connection each time, which sends its whole burst of guesses and quits.
fn visit(server: SocketAddr, start: String, guess: String) -> Step {
    let guesses = vec![guess; BURST].join("\n");
    Box::new(move || {
        let mut peer = script(CROWD_ADDRESS, server)?;
        carry_out(&mut peer, &start)?;
        peer.send(&guesses)?;
        (0..BURST).try_for_each(|_| peer.until("OK guess").map(drop))?;
        match peer.ask("/quit", "BYE quit") {
            Err(goodbye) if goodbye.is::<Refused>() => Ok(()),
            other => other.map(drop),
        }
    })
}

/// Opens a party in a round that never ends, and gives a guest who keeps it from ending.
fn host_party(server: SocketAddr) -> anyhow::Result<Peer> {
    let mut host = Peer::script(server, "/host word room=crowded seconds=0")?;
    let guest = Peer::script(server, "/join crowded")?;
    host.ask(&format!("/secret {}", "z".repeat(32)), "OK secret")?;
    // The host reads until the server ends, so as not to be dropped.
    thread::spawn(move || host.until("BYE "));
    Ok(guest)
}

/// A host who plays too, and skips every round. So many `others` have played one round and left.
fn end_rounds(
    source: Ipv4Addr,
    server: SocketAddr,
    room: &str,
    others: usize,
) -> anyhow::Result<Step> {
    let mut host = script(source, server)?;
    host.ask(&format!("/host word role=guesser room={room}"), "OK host")?;
    host.ask("/start", "OK start")?;
    for _ in 0..others {
        carry_out(&mut Peer::script(server, &format!("/join {room}"))?, "/leave")?;
        host.arrived()?;
    }
    repeat(host, "", "/skip\n/start")
}

fn add_list(server: SocketAddr, name: &str, words: Vec<String>) -> anyhow::Result<()> {
    let mut admin = Peer::script(server, &format!("/admin {ADMIN_PASSWORD}"))?;
    admin.ask(&format!("/list {name}"), "OK list")?;
    for words in words.chunks(30) {
        admin.ask(&format!("/import {}", words.join(", ")), "OK import")?;
    }
    Ok(())
}

/// Writes the rows itself, since playing so many rounds would take most of the benchmark's time.
fn store_party(
    server: &Server,
    id: &str,
    [players, rounds]: [u32; 2],
    secret: &str,
) -> anyhow::Result<()> {
    let mut db = Connection::open(server.database())?;
    let db = db.transaction()?;
    let for_each_round = |text, between| vec![text; rounds as usize].join(between);
    db.execute(
        "INSERT INTO parties (id, ended, room, game, host, rounds, players, secrets)
        VALUES (?, unixepoch(), 'class', 'word', 'ann', ?, ?, ?)",
        params![id, rounds, players, for_each_round(secret, "\n")],
    )?;
    for place in 0..players {
        db.execute(
            "INSERT INTO party_players (party, place, rank, name, solved, guesses, misses, ms, marks)
            VALUES (?1, ?2, 1, 'pupil' || ?2, 0, 0, 0, 0, ?3)",
            params![id, place, for_each_round("unfinished,0,0,1", ";")],
        )?;
    }
    Ok(db.commit()?)
}

fn request(source: Ipv4Addr, web: SocketAddr, party: &str) -> anyhow::Result<TcpStream> {
    let mut stream = connect_from(source, web)?;
    write!(stream, "GET /results/{party}.csv HTTP/1.0\r\n\r\n")?;
    Ok(stream)
}

fn download(source: Ipv4Addr, web: SocketAddr, party: &'static str) -> Step {
    Box::new(move || {
        let (mut stream, mut status) = (request(source, web, party)?, [0; 12]);
        stream.read_exact(&mut status)?;
        ensure!(status.ends_with(b"200"), "a download got {}", status.escape_ascii());
        Ok(std::io::copy(&mut stream, &mut std::io::sink()).map(drop)?)
    })
}

/// Opens all the downloads, waits until each has begun, and reads none.
fn stall_downloads(web: SocketAddr) -> Step {
    let mut open = Vec::new();
    Box::new(move || {
        while open.len() < DOWNLOADS {
            open.push(request(CROWD_ADDRESS, web, LARGE_PARTY)?);
        }
        open.iter().try_for_each(|stream| stream.peek(&mut [0]).map(drop))?;
        thread::sleep(Duration::from_millis(100));
        Ok(())
    })
}

/// Opens a WebSocket, to send empty pings, pongs and parts of a message as fast as they are taken.
fn send_frames(web: SocketAddr) -> anyhow::Result<Step> {
    let frame = |first: u8| [first, 0x80, 0, 0, 0, 0];
    let (mut socket, _) =
        tungstenite::client(format!("ws://{web}/ws"), connect_from(CROWD_ADDRESS, web)?)?;
    socket.get_mut().write_all(&frame(0x01))?;
    let mut stream = socket.into_inner();
    stream.set_nonblocking(true)?;
    let (frames, mut sent) = ([0x89, 0x8a, 0x00].map(frame).concat().repeat(4096), 0);
    Ok(Box::new(move || {
        while let Ok(1..) = stream.read(&mut [0; 16 * 1024]) {}
        match stream.write(&frames[sent..]) {
            Ok(written) => sent = (sent + written) % frames.len(),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                thread::sleep(Duration::from_millis(50))
            }
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }))
}
