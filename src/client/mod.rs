//! An async client for bots and tools. It speaks script mode, and [`Line::view`] turns what it
//! hears into what the solver takes.
//!
//! ```no_run
//! use tableturn::client::Client;
//!
//! # async fn play() -> Result<(), tableturn::client::Error> {
//! let mut client = Client::connect("127.0.0.1:4000").await?;
//! client.request("/play mastermind vs=computer length=4").await?;
//! client.event("start").await?;
//! let reply = client.request("RROO").await?;
//! println!("{:?} in place", reply.get("exact"));
//! # Ok(())
//! # }
//! ```
//!
//! No call has a time limit of its own, since an opponent may think for minutes: wrap it in
//! [`tokio::time::timeout`].

mod error;
mod view;
mod wire;

use std::collections::VecDeque;
use std::future::poll_fn;

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpStream, ToSocketAddrs};

pub use crate::protocol::script::parser::{Kind, Line, ParseError};
pub use error::{Error, MAX_HELD_LINES, MAX_LINE_BYTES};
pub use view::WrongKeys;
use wire::Wire;

/// The most lines of prose that are skipped on the way to script mode.
const MAX_GREETING_LINES: usize = 200;

/// A connection in script mode.
#[derive(Debug)]
pub struct Client<S = TcpStream> {
    wire: Wire<S>,
    /// Lines that came during a request and were not its own.
    kept: VecDeque<Line>,
    /// Lines queued whose `OK` or `ERR` has not come yet.
    unanswered: usize,
}

/// The answer to a request that was carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// The `ROW` lines, if the answer is a list.
    pub rows: Vec<Line>,
    /// The `OK` line.
    pub line: Line,
}

impl Reply {
    /// The value of a key in the `OK` line.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.line.get(key)
    }
}

impl Client {
    /// Connects over TCP, and switches to script mode.
    ///
    /// # Errors
    /// If the server cannot be reached, or as [`Client::over`].
    pub async fn connect(address: impl ToSocketAddrs) -> Result<Client, Error> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Client::over(stream).await
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin> Client<S> {
    /// Switches a fresh connection of any kind, such as TLS, to script mode.
    ///
    /// # Errors
    /// [`Error::Bye`] if the server is full; [`Error::NotTableturn`] if it is something else.
    pub async fn over(stream: S) -> Result<Self, Error> {
        let mut wire = Wire::new(stream);
        wire.queue("/mode script");
        for _ in 0..MAX_GREETING_LINES {
            match poll_fn(|cx| wire.poll_line(cx, |text| Ok(Line::parse(text).ok()))).await? {
                Some(line) if line.is(Kind::Ok, "mode") => {
                    return Ok(Client { wire, kept: VecDeque::new(), unanswered: 0 });
                }
                Some(line) if line.kind() == Kind::Bye => return Err(Error::Bye(line)),
                _ => {}
            }
        }
        Err(Error::NotTableturn)
    }

    /// Sends a line and waits for its answer. Events, and the answers to lines sent earlier, are
    /// kept for [`Client::next_line`].
    ///
    /// If cancelled, the line is still sent, and the rest of its answer goes to `next_line`.
    ///
    /// # Errors
    /// [`Error::Refused`] if the answer is `ERR`, after which the client is still good.
    pub async fn request(&mut self, text: &str) -> Result<Reply, Error> {
        self.queue(text)?;
        let mut rows = Vec::new();
        while rows.len() + self.kept.len() <= MAX_HELD_LINES {
            let is_our_turn = self.unanswered == 1;
            let line = self.receive().await?;
            match line.kind() {
                Kind::Row if is_our_turn => rows.push(line),
                Kind::Ok if is_our_turn => return Ok(Reply { rows, line }),
                Kind::Err if is_our_turn => return Err(Error::Refused(line)),
                Kind::Bye => return Err(Error::Bye(line)),
                _ => self.kept.push_back(line),
            }
        }
        Err(Error::TooManyLines)
    }

    /// Waits for the next event of this name, and drops the lines before it. Cancel-safe.
    ///
    /// # Errors
    /// If an `ERR` or a `BYE` comes first, or as [`Client::next_line`].
    pub async fn event(&mut self, name: &str) -> Result<Line, Error> {
        loop {
            let line = self.next_line().await?;
            match line.kind() {
                Kind::Event if line.name() == name => return Ok(line),
                Kind::Err => return Err(Error::Refused(line)),
                Kind::Bye => return Err(Error::Bye(line)),
                _ => {}
            }
        }
    }

    /// The next line of any kind. While it waits, it sends what is queued. Cancel-safe.
    ///
    /// # Errors
    /// [`Error::Closed`] after the last line; others if the stream fails or breaks the protocol.
    pub async fn next_line(&mut self) -> Result<Line, Error> {
        match self.kept.pop_front() {
            Some(line) => Ok(line),
            None => self.receive().await,
        }
    }

    /// Sends a line without waiting for its answer.
    ///
    /// # Errors
    /// As [`Client::queue`] and [`Client::flush`].
    pub async fn send(&mut self, text: &str) -> Result<(), Error> {
        self.queue(text)?;
        self.flush().await
    }

    /// Adds a line to those that go out together, at the next flush or wait for a line.
    ///
    /// # Errors
    /// [`Error::NotOneLine`] if the text would not get exactly one answer.
    pub fn queue(&mut self, text: &str) -> Result<(), Error> {
        if text.trim().is_empty() || text.contains(['\r', '\n']) {
            return Err(Error::NotOneLine);
        }
        self.wire.queue(text);
        self.unanswered += 1;
        Ok(())
    }

    /// Sends what is queued. Cancel-safe. The server stops reading from a client that does not
    /// read, so leave a batch of thousands of lines to [`Client::next_line`], which does both.
    ///
    /// # Errors
    /// If the stream fails.
    pub async fn flush(&mut self) -> Result<(), Error> {
        Ok(poll_fn(|cx| self.wire.poll_flush(cx)).await?)
    }

    async fn receive(&mut self) -> Result<Line, Error> {
        let line = poll_fn(|cx| self.wire.poll_line(cx, |text| Ok(Line::parse(text)?))).await?;
        if matches!(line.kind(), Kind::Ok | Kind::Err) {
            self.unanswered = self.unanswered.saturating_sub(1);
        }
        Ok(line)
    }
}
