//! One connection through memory. It reads while it writes, so it never blocks itself.

use std::collections::VecDeque;
use std::sync::Arc;
use std::thread;

use tableturn::client::Line;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, DuplexStream, ReadHalf, WriteHalf};
use tokio::time::{sleep, timeout};

use super::follower::Follower;
use super::world::World;
use crate::support::{LOOPBACK, PATIENCE};

/// The lines that are shown when a check fails.
const TRANSCRIPT: usize = 60;

pub struct Link {
    world: Arc<World>,
    pub follower: Follower,
    pub closed: bool,
    reader: BufReader<ReadHalf<DuplexStream>>,
    writer: WriteHalf<DuplexStream>,
    unsent: Vec<u8>,
    partial: Vec<u8>,
    half_closed: bool,
    transcript: VecDeque<String>,
}

impl Link {
    pub async fn open(world: &Arc<World>, buffer: usize) -> Link {
        let (ours, theirs) = tokio::io::duplex(buffer);
        world.server.attach(theirs, LOOPBACK);
        let (reader, writer) = tokio::io::split(ours);
        let mut link = Link {
            world: Arc::clone(world),
            follower: Follower::new(Arc::clone(world)),
            closed: false,
            reader: BufReader::new(reader),
            writer,
            unsent: Vec::new(),
            partial: Vec::new(),
            half_closed: false,
            transcript: VecDeque::new(),
        };
        link.send("/mode script");
        link.settle().await;
        link
    }

    /// Queues a line, without waiting for the replies to earlier ones.
    pub fn send(&mut self, line: &str) {
        self.note(format!("> {line:.80}"));
        self.unsent.extend(line.bytes().chain([b'\n']));
        self.follower.unanswered.push_back(line.to_owned());
    }

    pub async fn listen(&mut self, ticks: u32) {
        let time = self.world.tick * ticks;
        let _ = timeout(time, self.exchange(|_| false)).await;
    }

    /// Waits for the reply to every line.
    pub async fn settle(&mut self) {
        self.wait(|link| link.follower.unanswered.is_empty()).await;
    }

    /// Writes all that is queued, and no more.
    pub async fn flush(&mut self) {
        self.wait(|link| link.unsent.is_empty()).await;
    }

    pub async fn wait_for_end(&mut self) {
        self.wait(|_| false).await;
    }

    /// Reads nothing for a while, then catches up.
    pub async fn go_deaf(&mut self, ticks: u32) {
        self.follower.lagging = true;
        sleep(self.world.tick * ticks).await;
        self.send("/ping");
        self.settle().await;
        self.follower.lagging = false;
    }

    pub async fn half_close(&mut self) {
        self.flush().await;
        self.half_closed = true;
        self.writer.shutdown().await.unwrap();
    }

    /// Waits for a condition, or for the end of the connection.
    pub async fn wait(&mut self, done: impl Fn(&Link) -> bool) {
        if timeout(PATIENCE, self.exchange(done)).await.is_err() {
            panic!("the server has fallen silent");
        }
    }

    async fn exchange(&mut self, done: impl Fn(&Link) -> bool) {
        while !self.closed && !done(self) {
            tokio::select! {
                biased;
                written = self.writer.write(&self.unsent), if !self.unsent.is_empty() => {
                    self.unsent.drain(..written.unwrap_or(self.unsent.len()));
                }
                _ = self.reader.read_until(b'\n', &mut self.partial) => self.take_line(),
            }
        }
    }

    fn take_line(&mut self) {
        let bytes = std::mem::take(&mut self.partial);
        let Some(text) = bytes.strip_suffix(b"\r\n") else { return self.end(&bytes) };
        let text = str::from_utf8(text).unwrap();
        if !self.follower.name.is_empty() || text.starts_with("OK mode") {
            self.note(format!("< {text}"));
            self.follower.hear(&Line::parse(text).unwrap());
        }
    }

    fn end(&mut self, torn_line: &[u8]) {
        self.closed = true;
        let Follower { bye, lagging, unanswered, .. } = &self.follower;
        match bye.as_deref() {
            // Who does not read may miss the goodbye too.
            None | Some("slow") if *lagging => return self.world.count("cut off as slow"),
            None => assert!(self.half_closed && unanswered.is_empty(), "cut off without a word"),
            Some("quit") => assert!(unanswered.is_empty()),
            Some(reason) => assert!(reason == "replaced" && *lagging, "BYE {reason}"),
        }
        assert_eq!(torn_line, b"");
    }

    fn note(&mut self, line: String) {
        if self.transcript.len() == TRANSCRIPT {
            self.transcript.pop_front();
        }
        self.transcript.push_back(line);
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        if thread::panicking() {
            println!("{}:\n{}", self.follower.name, self.transcript.make_contiguous().join("\n"));
        }
    }
}
