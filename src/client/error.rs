//! What can go wrong for a client.

use std::io;
use std::str::Utf8Error;

use super::{Line, ParseError};

/// The longest line that is taken from a server, with its end.
pub const MAX_LINE_BYTES: usize = 8192;

/// The most lines that [`Client::request`](super::Client::request) holds: its rows, and those kept for later.
pub const MAX_HELD_LINES: usize = 100_000;

/// Why a call of [`Client`](super::Client) failed. The server's text is shown escaped.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The server answered a request with this `ERR`. The connection is still good.
    #[error("the server refused: {0:?}")]
    Refused(Line),
    /// The server sent this `BYE` in place of what was awaited, such as `BYE full` in place of
    /// its greeting.
    #[error("the server ended the connection: {0:?}")]
    Bye(Line),
    /// The connection has ended.
    #[error("the server closed the connection")]
    Closed,
    /// The stream failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text to send was blank, or held a line break. Nothing was sent.
    #[error("the text to send must be one line, and not blank")]
    NotOneLine,
    /// The other end talks, but does not switch to script mode.
    #[error("the other end does not answer `/mode script` as a tableturn server does")]
    NotTableturn,
    /// The server sent something other than a script line.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// The server sent bytes that are not text.
    #[error("the server sent a line that is not UTF-8")]
    Encoding(#[from] Utf8Error),
    /// The server sent a line over [`MAX_LINE_BYTES`].
    #[error("the server sent a line of over {MAX_LINE_BYTES} bytes")]
    LineTooLong,
    /// A request would have to hold over [`MAX_HELD_LINES`] rows and events.
    #[error("over {MAX_HELD_LINES} lines came before the reply; read them with `next_line`")]
    TooManyLines,
}
