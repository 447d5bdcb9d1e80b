//! The files in which a bot's dialogue and its standard error are kept.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use parking_lot::Mutex;

/// The most that is kept in one file, so that a bot cannot fill the disk.
const MAX_MIB: usize = 16;

/// The most characters of a command that go into the name of a file.
const MAX_NAME: usize = 60;

#[derive(Default)]
pub struct Transcript {
    pub dialogue: Log,
    pub errors: Log,
}

impl Transcript {
    /// The bot's `place` among the others, from 0, keeps commands that look alike apart.
    pub fn create(
        folder: Option<&Path>,
        place: usize,
        command: &str,
    ) -> anyhow::Result<Transcript> {
        let Some(folder) = folder else { return Ok(Transcript::default()) };
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let parts = command.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
        let name: String = Vec::from_iter(parts).join("-").chars().take(MAX_NAME).collect();
        let log = |ending| Log::create(folder.join(format!("{:02}-{name}.{ending}", place + 1)));
        Ok(Transcript { dialogue: log("txt")?, errors: log("err")? })
    }

    /// Writes what is left, and tells of each file that is not whole.
    pub fn close(&self) -> Vec<String> {
        [&self.dialogue, &self.errors].into_iter().filter_map(Log::close).collect()
    }
}

/// One file, or by default none. Its clones write to the same file.
#[derive(Clone, Default)]
pub struct Log(Option<Arc<Mutex<OpenLog>>>);

struct OpenLog {
    path: PathBuf,
    file: BufWriter<File>,
    room: usize,
    /// Why nothing more is written.
    problem: Option<io::Error>,
}

impl Log {
    fn create(path: PathBuf) -> anyhow::Result<Log> {
        let file =
            File::create(&path).with_context(|| format!("cannot make {}", path.display()))?;
        let log = OpenLog { path, file: BufWriter::new(file), room: MAX_MIB << 20, problem: None };
        Ok(Log(Some(Arc::new(Mutex::new(log)))))
    }

    /// Adds a line after a sign that says whose it is.
    pub fn line(&self, sign: char, text: &str) {
        if self.0.is_some() {
            self.write(format!("{sign} {text}\n").as_bytes());
        }
    }

    /// A file that fails must not change the bot's figures, so the failure is only kept for later.
    pub fn write(&self, bytes: &[u8]) {
        let Some(log) = &self.0 else { return };
        let mut log = log.lock();
        if log.problem.is_some() {
            return;
        }
        log.problem = match log.room.checked_sub(bytes.len()) {
            Some(room) => {
                log.room = room;
                log.file.write_all(bytes).err()
            }
            None => Some(io::Error::other(format!("only {MAX_MIB} MiB are kept"))),
        };
    }

    fn close(&self) -> Option<String> {
        let mut log = self.0.as_ref()?.lock();
        let unflushed = log.file.flush().err();
        let problem = log.problem.take().or(unflushed)?;
        Some(format!("{} is cut short: {problem}.", log.path.display()))
    }
}
