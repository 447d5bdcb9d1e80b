//! A test's end of a connection.

use std::fmt;
use std::time::Duration;

use tableturn::client::{Kind, Line};
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncWrite, AsyncWriteExt, BufReader};
use tokio::time::timeout;

/// How long a test waits for a line before it fails instead of hanging.
pub const PATIENCE: Duration = Duration::from_secs(60);

trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}

impl<S: AsyncRead + AsyncWrite + Unpin + Send> Stream for S {}

pub struct Peer {
    stream: BufReader<Box<dyn Stream>>,
    patience: Duration,
    /// The guest name, once in script mode.
    pub name: String,
}

/// A script line that was received.
pub struct Said(Line);

impl Peer {
    pub fn new(stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static) -> Peer {
        Peer { stream: BufReader::new(Box::new(stream)), patience: PATIENCE, name: String::new() }
    }

    /// Outwaits each of the server's own deadlines, which costs nothing while time is paused.
    pub fn on_paused_clock(stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static) -> Peer {
        Peer { patience: PATIENCE * 120, ..Peer::new(stream) }
    }

    pub async fn into_script(mut self) -> Peer {
        self.send("/mode script").await;
        let greeting = self.text_until("OK mode").await;
        self.name = Said::parse(greeting.lines().last().unwrap()).get("name").to_owned();
        self
    }

    pub async fn send(&mut self, line: &str) {
        self.send_bytes(format!("{line}\n").as_bytes()).await;
    }

    pub async fn send_bytes(&mut self, bytes: &[u8]) {
        self.stream.write_all(bytes).await.unwrap();
        self.stream.flush().await.unwrap();
    }

    pub async fn half_close(&mut self) {
        self.stream.shutdown().await.unwrap();
    }

    /// The bytes of the next line without its CR LF, or `None` at the end.
    pub async fn bytes(&mut self) -> Option<Vec<u8>> {
        let mut line = Vec::new();
        let read = timeout(self.patience, self.stream.read_until(b'\n', &mut line));
        read.await.expect("no line came").unwrap();
        let whole = || line.strip_suffix(b"\r\n").expect("a line without CR LF").to_vec();
        (!line.is_empty()).then(whole)
    }

    pub async fn text(&mut self) -> Option<String> {
        self.bytes().await.map(|line| String::from_utf8(line).unwrap())
    }

    /// All lines up to and including the first that holds `needle`.
    pub async fn text_until(&mut self, needle: &str) -> String {
        let mut seen = String::new();
        loop {
            let Some(line) = self.text().await else { panic!("no {needle:?} in:\n{seen}") };
            seen += &format!("{line}\n");
            if line.contains(needle) {
                return seen;
            }
        }
    }

    pub async fn text_to_end(&mut self) -> String {
        let mut seen = String::new();
        while let Some(line) = self.text().await {
            seen += &format!("{line}\n");
        }
        seen
    }

    pub async fn next(&mut self) -> Said {
        Said::parse(&self.text().await.expect("the connection has closed"))
    }

    /// The very next line must match, as in [`Said::is`].
    pub async fn expect(&mut self, pattern: &str) -> Said {
        let said = self.next().await;
        said.is(pattern);
        said
    }

    /// Skips lines until one matches.
    pub async fn skip_to(&mut self, pattern: &str) -> Said {
        loop {
            let said = self.next().await;
            if said.matches(pattern) {
                return said;
            }
        }
    }

    /// Sends a line, and returns the very next one.
    pub async fn ask(&mut self, line: &str) -> Said {
        self.send(line).await;
        self.next().await
    }

    /// Sends a line, and returns the rows and the reply that answer it.
    pub async fn list(&mut self, line: &str) -> (Vec<Said>, Said) {
        let (mut rows, mut said) = (Vec::new(), self.ask(line).await);
        while said.kind() == Kind::Row {
            rows.push(std::mem::replace(&mut said, self.next().await));
        }
        (rows, said)
    }

    /// Sends a line again and again until its reply matches.
    pub async fn ask_until(&mut self, line: &str, pattern: &str) {
        let asking = async {
            while !self.list(line).await.1.matches(pattern) {
                // A paused clock moves on to the time-out only while every task is idle.
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
        };
        timeout(PATIENCE, asking).await.unwrap_or_else(|_| panic!("{line} never gave {pattern}"));
    }

    /// Nothing has been sent to this script that it has not read.
    pub async fn expect_nothing(&mut self) {
        self.ask("/ping").await.is("OK ping");
    }

    pub async fn expect_end(&mut self) {
        assert_eq!(self.text().await, None);
    }
}

impl Said {
    pub fn parse(text: &str) -> Said {
        Said(Line::parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}")))
    }

    /// Whether the kind, the name and each key of `pattern`, itself a script line, are the same here.
    pub fn matches(&self, pattern: &str) -> bool {
        let (wanted, words) = (Said::parse(pattern), shlex::split(pattern).unwrap());
        let mut keys = words.iter().filter_map(|word| word.split_once('='));
        (self.kind(), self.0.name()) == (wanted.kind(), wanted.0.name())
            && keys.all(|(key, value)| self.0.get(key) == Some(value))
    }

    #[track_caller]
    pub fn is(&self, pattern: &str) -> &Said {
        assert!(self.matches(pattern), "expected `{pattern}`, got `{self}`");
        self
    }

    pub fn kind(&self) -> Kind {
        self.0.kind()
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.get(key).is_some()
    }

    #[track_caller]
    pub fn get(&self, key: &str) -> &str {
        self.0.get(key).unwrap_or_else(|| panic!("no {key} in `{self}`"))
    }
}

impl fmt::Display for Said {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
