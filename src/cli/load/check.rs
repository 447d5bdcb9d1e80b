//! Holds the server's lines against the rules. Keys that are not known here may say anything.

use std::time::Duration;

use tableturn::client::{self, Kind, Line, Reply};
use tableturn::game::{Game, Outcome, Refusal, Role, Round, Turn, View};

use super::transport::Target;

/// Why a pair stopped. The server's text is shown escaped.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("wrong line: expected {expected}, got {line:?}")]
    Wrong { expected: String, line: Line },
    #[error("late or missing: no answer to {what} within {timeout:?}")]
    Late { what: &'static str, timeout: Duration },
    #[error("cannot connect to {target}: {error}")]
    Connect { target: &'static Target, error: std::io::Error },
    #[error("{target} is no tableturn server, or needs tls://, ws:// or wss:// before it: {error}")]
    NoGreeting { target: &'static Target, error: client::Error },
    #[error("the server has no room: {0:?}; see its --trust, --per-address and --max-connections")]
    Full(Line),
    #[error("a task of the load tool failed: {0}")]
    OwnTask(#[from] tokio::task::JoinError),
    #[error("not connected, since an earlier pair could not be")]
    NotSeated,
    #[error(transparent)]
    Client(#[from] client::Error),
    #[error("the rules refuse the load tool's own move: {0}")]
    OwnMove(#[from] Refusal),
}

/// Whether the line is an event that has no bearing on a round, such as a warning.
pub fn is_aside(line: &Line) -> bool {
    line.kind() == Kind::Event && !matches!(line.name(), "paired" | "start" | "guess" | "over")
}

pub fn ok(line: &Line, command: &str) -> Result<(), Fault> {
    head(line, Kind::Ok, command)
}

pub fn paired(line: &Line, game: Game, role: Role) -> Result<(), Fault> {
    head(line, Kind::Event, "paired")?;
    text(line, "game", game.name())?;
    text(line, "role", role.name())
}

pub fn secret(line: &Line, view: &View) -> Result<(), Fault> {
    ok(line, "secret")?;
    number(line, "length", view.length())
}

pub fn start(line: &Line, view: &View) -> Result<(), Fault> {
    head(line, Kind::Event, "start")?;
    text(line, "game", view.rules().game.name())?;
    if let Some(board) = view.board() {
        text(line, "mask", board.mask())?;
        number(line, "left", board.left())?;
    }
    number(line, "length", view.length())
}

/// The reply to the guesser, or the event to the setter.
pub fn guess(line: &Line, role: Role, turn: &Turn) -> Result<(), Fault> {
    head(line, if role == Role::Guesser { Kind::Ok } else { Kind::Event }, "guess")?;
    feedback(line, turn)
}

/// The setter's reply to `/resume`: it has the round's first guesses, and all that were `confirmed`.
pub fn snapshot(reply: &Reply, round: &Round, confirmed: u32) -> Result<(), Fault> {
    text(&reply.line, "secret", round.secret())?;
    let (rows, sent) = (&reply.rows, round.view().guesses());
    if !(confirmed as usize..=sent as usize).contains(&rows.len()) {
        let expected = format!("{confirmed} to {sent} guesses, not {}", rows.len());
        return Err(wrong(&reply.line, expected));
    }
    rows.iter().zip(round.view().turns()).try_for_each(|(row, turn)| feedback(row, turn))
}

fn feedback(line: &Line, turn: &Turn) -> Result<(), Fault> {
    let mut verdict = Ok(());
    turn.for_each_key(|key, value| {
        if verdict.is_ok() {
            verdict = text(line, key, value);
        }
    });
    verdict
}

pub fn over(line: &Line, round: &Round) -> Result<(), Fault> {
    head(line, Kind::Event, "over")?;
    result(line, round)?;
    text(line, "secret", round.secret())
}

pub fn finished(line: &Line, round: &Round) -> Result<(), Fault> {
    head(line, Kind::Event, "finished")?;
    result(line, round)
}

fn result(line: &Line, round: &Round) -> Result<(), Fault> {
    let is_solved = round.view().outcome() == Some(Outcome::Solved);
    text(line, "result", if is_solved { "solved" } else { "lost" })?;
    number(line, "guesses", round.view().guesses())
}

fn head(line: &Line, kind: Kind, name: &str) -> Result<(), Fault> {
    if line.is(kind, name) {
        return Ok(());
    }
    Err(wrong(line, format!("{} {name}", if kind == Kind::Ok { "OK" } else { "EVENT" })))
}

pub fn text(line: &Line, key: &str, value: &str) -> Result<(), Fault> {
    if line.get(key) == Some(value) { Ok(()) } else { Err(wrong(line, format!("{key}={value}"))) }
}

pub fn number(line: &Line, key: &str, value: impl itoa::Integer) -> Result<(), Fault> {
    text(line, key, itoa::Buffer::new().format(value))
}

pub fn unasked(line: &Line) -> Fault {
    wrong(line, "nothing".into())
}

pub fn wrong(line: &Line, expected: String) -> Fault {
    Fault::Wrong { expected, line: line.clone() }
}
