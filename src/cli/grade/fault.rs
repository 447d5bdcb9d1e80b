//! The ways in which a bot forfeits a round, and what its author is told of each.

use std::fmt;
use std::process::ExitStatus;

/// The most characters of a bot's own output that a note repeats.
const MAX_QUOTED: usize = 120;

pub enum Fault {
    /// Its time ran out, and it has printed nothing since it was started.
    Silent,
    /// Its time ran out with this much of a line printed.
    UnfinishedLine(String),
    /// Its time ran out, and its input is full.
    NotReading,
    /// Its time ran out in any other way.
    Slow,
    /// Its output has ended. It has no status if it had to be killed.
    Ended {
        status: Option<ExitStatus>,
        last_error: Option<String>,
    },
    /// The system could not start the shell.
    NotStarted(std::io::Error),
    Flood,
    /// It has had this many lines refused in one round.
    Refused(u32),
}

impl Fault {
    /// Whether the bot prints with no regard to the replies.
    pub fn is_flood(&self) -> bool {
        matches!(self, Fault::Flood | Fault::NotReading)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::Silent => f.write_str(
                "It printed nothing in time. The likely cause is that it does not flush its \
                 output: in Python write print(guess, flush=True), and in C call fflush(stdout).",
            ),
            Fault::UnfinishedLine(text) => {
                write!(
                    f,
                    "It printed {} with no line end, and then its time ran out.",
                    quoted(text)
                )
            }
            Fault::NotReading => f.write_str("It does not read its input."),
            Fault::Slow => f.write_str(
                "It made no valid guess in time. It may be slow, or wait for a line that does \
                 not come, or not flush its output.",
            ),
            Fault::Ended { status, last_error } => {
                match status {
                    Some(status) => write!(f, "It ended before its input did ({status}).")?,
                    None => f.write_str("It closed its output.")?,
                }
                match last_error {
                    Some(line) => write!(f, " Its last error line was {}.", quoted(line)),
                    None => Ok(()),
                }
            }
            Fault::NotStarted(error) => write!(f, "It could not be started: {error}."),
            Fault::Flood => f.write_str(
                "It flooded its output. A bot prints one guess and then reads the reply, and \
                 writes all else to standard error.",
            ),
            Fault::Refused(count) => write!(f, "It had {count} lines refused."),
        }
    }
}

/// The start of something that a bot has printed, in quotes.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(MAX_QUOTED).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    format!("\"{}{more}\"", printable(&start))
}

/// A bot must not be able to steer the teacher's terminal, or to send a server two lines as one.
pub fn printable(text: &str) -> String {
    text.replace(['\t', '\n'], " ").replace(char::is_control, "\u{fffd}")
}
