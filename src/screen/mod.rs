//! The full-screen client. It is a client of the protocol, as the page is.
//!
//! In the mode `screen`, the server sends each message twice: as keys, from which the board is drawn,
//! and as sentences, which go into the log. So this holds no rule, and every command works here.
//!
//! Keys come from a [`Terminal`], and `editor` makes lines of them. The server's lines change the
//! `state`, `draw` puts that into cells, and `paint` sends the cells that have changed.

mod controls;
mod draw;
mod editor;
mod input;
mod log;
mod paint;
mod state;
mod table;

use std::io;
use std::time::Duration;

use futures_util::{FutureExt, StreamExt};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::codec::{FramedRead, LinesCodec};

use self::controls::Order;
pub(crate) use self::input::Keyboard;
pub use self::input::{Input, Key};
use self::paint::Painter;
use self::state::State;
use crate::locale::{Language, t};
use crate::net::limits::STALL;
use crate::net::throttle::{Rate, Throttle};
use crate::protocol::script::parser::Line;

/// However much happens, no more frames than this are drawn.
const FRAMES: Rate = Rate { interval: Duration::from_millis(25), burst: 20 };
/// The longest line that is taken from a server.
const MAX_LINE: usize = 16 * 1024;
/// How long a server is given to answer `/quit`.
const GOODBYE: Duration = Duration::from_secs(1);

/// What the screen is shown on, and typed into.
pub trait Terminal {
    /// `None` once the terminal has gone. It must be cancel-safe.
    fn next(&mut self) -> impl Future<Output = Option<Input>> + Send;

    /// Sends text and escape codes.
    fn write(&mut self, bytes: Vec<u8>) -> impl Future<Output = io::Result<()>> + Send;
}

/// What is known of a terminal and its user at the start.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Columns and rows.
    pub size: (u16, u16),
    /// Whether colours may be used.
    pub color: bool,
    /// The language to ask the server for.
    pub language: Language,
    /// A name that is offered after `/name`, and shown to no one else.
    pub user: Option<String>,
}

/// Why [`Screen::play`] has returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The player or the server has ended the visit.
    Over,
    /// The link has dropped, or the server restarts. The player's place may still be there.
    Dropped,
}

/// One player's screen. It outlasts a link, so that it can take its place back over another.
pub struct Screen<T> {
    terminal: T,
    state: State,
    painter: Painter,
    frames: Throttle,
    /// When the screen is next to be drawn, if anything is to change.
    due: Option<Instant>,
}

impl<T: Terminal> Screen<T> {
    /// Nothing is written until it plays. Once it has, [`close`](Screen::close) must follow.
    pub fn new(terminal: T, options: Options) -> Screen<T> {
        let painter = Painter::new(options.size, options.color);
        let (state, frames) = (State::new(options), Throttle::default());
        Screen { terminal, state, painter, frames, due: None }
    }

    /// Plays over a new connection to a server. `first` are commands to send at once.
    pub async fn play(&mut self, link: impl AsyncRead + AsyncWrite, first: Vec<String>) -> End {
        let (reader, mut writer) = tokio::io::split(link);
        let mut lines =
            FramedRead::with_capacity(reader, LinesCodec::new_with_max_length(MAX_LINE), 1024);
        self.state.connect(first);
        let mut leaves_at = None;
        loop {
            let unsent = std::mem::take(&mut self.state.unsent);
            if !matches!(timeout(STALL, writer.write_all(unsent.as_bytes())).await, Ok(Ok(()))) {
                return self.state.end();
            }
            tokio::select! {
                line = lines.next() => {
                    let Some(Ok(line)) = line else { return self.state.end() };
                    self.hear(&line);
                    // All that has come together is drawn as one frame.
                    while !lines.read_buffer().is_empty()
                        && let Some(Some(Ok(line))) = lines.next().now_or_never()
                    {
                        self.hear(&line);
                    }
                }
                input = self.terminal.next(), if leaves_at.is_none() => {
                    let Some(input) = input else { return End::Dropped };
                    if self.take(input) == Order::Quit {
                        self.state.send("/quit");
                        leaves_at = Some(Instant::now() + GOODBYE);
                    }
                }
                () = until(self.due) => {}
                () = until(leaves_at) => return End::Over,
            }
            if self.draw().await.is_err() {
                return End::Dropped;
            }
        }
    }

    /// Keeps the screen alive while there is no link. `None` if the player quits before `work` is done.
    pub async fn wait_for<W>(&mut self, work: impl Future<Output = W>) -> Option<W> {
        let mut work = std::pin::pin!(work);
        self.state.is_connected = false;
        loop {
            self.draw().await.ok()?;
            tokio::select! {
                done = &mut work => return Some(done),
                input = self.terminal.next() => {
                    if self.take(input?) == Order::Quit {
                        return None;
                    }
                }
                () = until(self.due) => {}
            }
        }
    }

    /// Says in the log that this program is the server too, and where others can join it.
    pub fn announce_server(&mut self, port: u16) {
        let text = self.state.pen.write(t!("screen-started-server", port = port.to_string()));
        self.state.notice = Some(text);
    }

    /// Restores the terminal, leaves the server's last words on it, and gives it back.
    pub async fn close(mut self) -> T {
        let bytes = self.painter.close(&self.state.farewell);
        // A terminal that has gone needs no restoring.
        let _ = timeout(STALL, self.terminal.write(bytes)).await;
        self.terminal
    }

    fn hear(&mut self, line: &str) {
        // The greeting comes before the mode is set, and is no line of the protocol.
        if let Ok(line) = Line::parse(line) {
            self.state.hear(line);
        }
    }

    fn take(&mut self, input: Input) -> Order {
        match input {
            Input::Resize(columns, rows) => self.painter.resize((columns, rows)),
            Input::Key(Key::Control('l')) => self.painter.forget(),
            Input::Paste(text) => self.state.paste(&text),
            Input::Key(key) => return self.state.press(key),
        }
        Order::GoOn
    }

    async fn draw(&mut self) -> io::Result<()> {
        if let Err(wait) = self.frames.pass(FRAMES) {
            self.due = Some(Instant::now() + wait);
            return Ok(());
        }
        self.due = self.state.next_tick();
        let bytes = self.painter.paint(|canvas| draw::screen(&mut self.state, canvas));
        match bytes.is_empty() {
            true => Ok(()),
            false => timeout(STALL, self.terminal.write(bytes)).await?,
        }
    }
}

/// The language of a locale such as `es_MX.UTF-8`, if the server speaks it.
pub fn language_of(locale: &str) -> Option<Language> {
    Language::parse_spoken(locale.split(['.', '@']).next()?).ok()
}

async fn until(time: Option<Instant>) {
    match time {
        Some(time) => sleep_until(time).await,
        None => std::future::pending().await,
    }
}
