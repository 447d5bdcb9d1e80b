//! One run of a bot's command: lines in, lines out, and an end that leaves nothing behind.

use std::io;
use std::process::Stdio;
use std::time::Duration;

use bytes::{Buf, BytesMut};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command};
use tokio::task::JoinHandle;
use tokio::time::{Instant, timeout, timeout_at};

use super::fault::{Fault, printable};
use super::transcript::Log;

/// Output that is this far ahead of the replies is a flood, be it one line or many.
const MAX_AHEAD_BYTES: usize = 8192;

/// How much of the end of standard error is searched for the cause of a crash.
const TAIL_BYTES: usize = 4096;

/// How long a bot may take to end after its input has.
const FAREWELL: Duration = Duration::from_secs(1);

/// Dropping it kills the command and all that it has started.
pub struct Process {
    group: Group,
    child: Child,
    /// `None` once it is closed.
    input: Option<ChildStdin>,
    output: ChildStdout,
    /// It gives the last line of standard error, once that has ended.
    errors: Option<JoinHandle<Option<String>>>,
    unsent: BytesMut,
    unread: BytesMut,
    has_printed: bool,
}

impl Process {
    pub fn start(command: &str, errors: Log) -> io::Result<Process> {
        let mut shell = shell(command);
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = shell.kill_on_drop(true).spawn()?;
        let group = Group(child.id());
        let input = child.stdin.take();
        let (Some(output), Some(stderr)) = (child.stdout.take(), child.stderr.take()) else {
            return Err(io::Error::other("it has no pipes"));
        };
        let errors = Some(tokio::spawn(keep_errors(stderr, errors)));
        let (unsent, unread) = (BytesMut::new(), BytesMut::new());
        Ok(Process { group, child, input, output, errors, unsent, unread, has_printed: false })
    }

    /// Adds a line to those that go out, in one write, when the bot is next waited for.
    pub fn queue(&mut self, line: &str) {
        self.unsent.extend_from_slice(line.as_bytes());
        self.unsent.extend_from_slice(b"\n");
    }

    /// Sends what is queued, and gives the bot's next line that is not blank.
    pub async fn next_line(&mut self, deadline: Instant) -> Result<String, Fault> {
        timeout_at(deadline, self.send()).await.or(Err(Fault::NotReading))?;
        match timeout_at(deadline, self.receive()).await {
            Ok(Ok(Some(line))) => Ok(line),
            Ok(Ok(None)) => Err(self.how_it_ended().await),
            Ok(Err(fault)) => Err(fault),
            Err(_) if !self.has_printed => Err(Fault::Silent),
            Err(_) if self.unread.trim_ascii().is_empty() => Err(Fault::Slow),
            Err(_) => Err(Fault::UnfinishedLine(text_of(&self.unread))),
        }
    }

    /// Sends what is queued, ends the bot's input, and gives it a moment to end by itself.
    pub async fn finish(mut self) {
        let _ = timeout(FAREWELL, self.send()).await;
        self.input = None;
        let _ = timeout(FAREWELL, self.child.wait()).await;
        self.kill().await;
    }

    /// Ends it at once, and gives the last line of its standard error.
    pub async fn kill(&mut self) -> Option<String> {
        self.group.kill();
        let _ = timeout(FAREWELL, self.child.kill()).await;
        // A process that has left the group may hold standard error open, so the wait has a limit.
        let mut errors = self.errors.take()?;
        let line = timeout(FAREWELL, &mut errors).await;
        errors.abort();
        line.ok()?.ok()?
    }

    async fn send(&mut self) {
        let Some(input) = &mut self.input else { return };
        // A bot that has ended may have printed a guess first, so it is reading that finds out.
        if input.write_all_buf(&mut self.unsent).await.is_err() {
            self.unsent.clear();
        }
    }

    /// `None` once the output has ended.
    async fn receive(&mut self) -> Result<Option<String>, Fault> {
        loop {
            while let Some(end) = self.unread.iter().position(|&byte| byte == b'\n') {
                let line = text_of(&self.unread[..end]);
                self.unread.advance(end + 1);
                if !line.is_empty() {
                    return Ok(Some(line));
                }
            }
            self.unread.reserve(2 * MAX_AHEAD_BYTES);
            tokio::select! {
                biased;
                read = self.output.read_buf(&mut self.unread) => match read {
                    Ok(0) | Err(_) => return Ok(None),
                    Ok(_) if self.unread.len() > MAX_AHEAD_BYTES => return Err(Fault::Flood),
                    Ok(_) => self.has_printed = true,
                },
                // What a crashed bot has started would hold its output open.
                _ = self.child.wait(), if self.group.is_alive() => self.group.kill(),
            }
        }
    }

    async fn how_it_ended(&mut self) -> Fault {
        // A bot closes its output a moment before it has a status.
        let status = timeout(FAREWELL, self.child.wait()).await.ok().and_then(Result::ok);
        Fault::Ended { status, last_error: self.kill().await }
    }
}

/// Reads standard error all the time, since a bot would stop at a full pipe.
async fn keep_errors(mut stderr: ChildStderr, log: Log) -> Option<String> {
    let (mut buffer, mut tail) = (vec![0; 1 << 16], Vec::new());
    while let Ok(count @ 1..) = stderr.read(&mut buffer).await {
        log.write(&buffer[..count]);
        tail.extend_from_slice(&buffer[..count]);
        tail.drain(..tail.len().saturating_sub(TAIL_BYTES));
    }
    tail.rsplit(|&byte| byte == b'\n').map(text_of).find(|line| !line.is_empty())
}

/// Some languages begin their output with a byte-order mark, which is no part of the guess.
fn text_of(line: &[u8]) -> String {
    printable(String::from_utf8_lossy(line).trim_start_matches('\u{feff}').trim())
}

#[cfg(unix)]
fn shell(command: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", command]).process_group(0);
    shell
}

#[cfg(windows)]
fn shell(command: &str) -> Command {
    let mut shell = Command::new("cmd");
    shell.arg("/C").raw_arg(command);
    shell
}

/// The shell and all that it has started, by the shell's id. It is killed only once, since the
/// system may then give that id to another.
struct Group(Option<u32>);

impl Group {
    fn is_alive(&self) -> bool {
        self.0.is_some()
    }

    #[cfg(unix)]
    fn kill(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};
        if let Some(leader) = self.0.take().and_then(|id| Pid::from_raw(id.try_into().ok()?)) {
            // It fails if all of them have ended already.
            let _ = kill_process_group(leader, Signal::KILL);
        }
    }

    #[cfg(windows)]
    fn kill(&mut self) {
        if let Some(id) = self.0.take() {
            let mut taskkill = std::process::Command::new("taskkill");
            let _ = taskkill.args(["/F", "/T", "/PID", &id.to_string()]).output();
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}
