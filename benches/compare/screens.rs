//! What the full screen costs over SSH: memory while it idles, and the time from a key to its redraw.

use std::net::SocketAddr;
use std::num::NonZeroU16;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use futures_util::future::try_join_all;
use rand::RngExt;
use russh::client::{self, Handle, Msg};
use russh::keys::PublicKeyOrCertificate;
use russh::{Channel, ChannelMsg};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use crate::Options;
use crate::dialect::Product;
use crate::figures::{AtMost, header, percentile, row, title, verdicts};
use crate::process::Server;

const COLUMNS: NonZeroU16 = NonZeroU16::new(80).unwrap();
const ROWS: NonZeroU16 = NonZeroU16::new(24).unwrap();
const SESSIONS: usize = 1000;
/// Five letters and Enter make a guess every two seconds.
const KEY_INTERVAL: Duration = Duration::from_millis(333);
const GUESSES: usize = 5;

pub fn compare(options: &Options) -> anyhow::Result<()> {
    title("1,000 SSH sessions with an 80×24 screen, each playing word at three keys a second");
    let server = Server::start(options, Product::Tableturn)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let (kilobytes, waits) = runtime.block_on(async {
        // The first session has the words read, which is no session's own cost.
        let _first = Session::start(server.address).await?;
        let (before, mut sessions) = (server.resident_bytes()?, Vec::new());
        for _ in 0..SESSIONS {
            sessions.push(Session::start(server.address).await?);
        }
        sleep(options.idle).await;
        let kilobytes = (server.resident_bytes()? - before) / SESSIONS as f64 / 1e3;
        let waits = try_join_all(sessions.into_iter().map(|it| tokio::spawn(it.play()))).await?;
        let (sessions, waits): (Vec<_>, Vec<_>) =
            waits.into_iter().collect::<anyhow::Result<_>>()?;
        let last = format!("Guess {GUESSES}");
        ensure!(sessions.iter().all(|it| it.shows(&last)), "a screen lacks its last guess");
        anyhow::Ok((kilobytes, waits.concat()))
    })?;

    let [p50, p99, slowest] = [50, 99, 100].map(|at| percentile(waits.iter().copied(), at));
    header(&["server", "KB for an idle session", "p50, ms", "p99, ms", "slowest, ms"]);
    row(Product::Tableturn, &[kilobytes, p50, p99, slowest]);
    verdicts(&[
        ("KB for an idle session", kilobytes, AtMost(200.0)),
        ("p99 from key to redraw, ms", p99, AtMost(20.0)),
    ]);
    Ok(())
}

struct Session {
    _connection: Handle<AnyHost>,
    channel: Channel<Msg>,
    drawn: Vec<u8>,
}

impl Session {
    /// Goes as far as an empty board.
    async fn start(address: SocketAddr) -> anyhow::Result<Session> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let mut connection = client::connect_stream(Arc::default(), stream, AnyHost).await?;
        connection.authenticate_keyboard_interactive_start("bench", None).await?;
        let channel = connection.channel_open_session().await?;
        let (columns, rows) = (COLUMNS.get().into(), ROWS.get().into());
        channel.request_pty(false, "xterm", columns, rows, 0, 0, &[]).await?;
        channel.request_shell(false).await?;
        let mut session = Session { _connection: connection, channel, drawn: Vec::new() };
        session.wait_for("Which game?").await?;
        session.channel.data_bytes("/play word vs=computer length=5\r").await?;
        session.wait_for("Your guess").await?;
        Ok(session)
    }

    /// The milliseconds from each key to the last of what it has redrawn.
    async fn play(mut self) -> anyhow::Result<(Session, Vec<f64>)> {
        let mut next = Instant::now() + KEY_INTERVAL.mul_f64(rand::random());
        self.read_until(next).await?;
        let mut waits = Vec::new();
        // The sessions are at different letters of their guesses, as people would be.
        next += KEY_INTERVAL * rand::rng().random_range(0..6);
        self.read_until(next).await?;
        for key in 1..=GUESSES * 6 {
            let key = if key % 6 == 0 { b'\r' } else { rand::rng().random_range(b'a'..=b'z') };
            let pressed = Instant::now();
            self.channel.data_bytes(vec![key]).await?;
            next += KEY_INTERVAL;
            // A key with no redraw before the next counts with the whole wait.
            let redrawn = self.read_until(next).await?.unwrap_or_else(Instant::now);
            waits.push((redrawn - pressed).as_secs_f64() * 1e3);
        }
        self.read_until(next + Duration::from_secs(2)).await?;
        Ok((self, waits))
    }

    /// When something last came, if anything did.
    async fn read_until(&mut self, end: Instant) -> anyhow::Result<Option<Instant>> {
        let mut last = None;
        while let Ok(read) = timeout_at(end, self.read()).await {
            read?;
            last = Some(Instant::now());
        }
        Ok(last)
    }

    async fn wait_for(&mut self, text: &str) -> anyhow::Result<()> {
        while !self.shows(text) {
            timeout(Duration::from_secs(10), self.read()).await.context("nothing is drawn")??;
        }
        Ok(())
    }

    async fn read(&mut self) -> anyhow::Result<()> {
        loop {
            if let ChannelMsg::Data { data } = self.channel.wait().await.context("it has closed")? {
                self.drawn.extend_from_slice(&data);
                return Ok(());
            }
        }
    }

    fn shows(&self, text: &str) -> bool {
        let mut terminal = vt100::Parser::new(ROWS, COLUMNS, 0);
        terminal.process(&self.drawn);
        terminal.screen().contents().contains(text)
    }
}

/// The server is the benchmark's own, so its key needs no check.
struct AnyHost;

impl client::Handler for AnyHost {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}
