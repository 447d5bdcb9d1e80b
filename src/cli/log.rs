//! The log. A thread of its own writes it, so a standard error that no one reads holds up no game.
//!
//! tracing-appender does much the same, but if its queue is full at the end it says so on standard
//! output, which is often the same blocked pipe.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Sender, SyncSender};
use std::time::Duration;
use std::{panic, thread};

use tracing::{Level, error};

/// The most lines that wait to be written.
const QUEUE: usize = 4096;
/// How long the end of the program waits for those.
const LAST_LINES: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Text,
    /// One object a line
    Json,
}

enum Entry {
    Line(Vec<u8>),
    /// Is dropped once all before it is written.
    Mark(#[expect(dead_code)] Sender<()>),
}

#[derive(Clone)]
pub struct Log {
    queue: SyncSender<Entry>,
    pub dropped: Arc<AtomicU64>,
}

impl Log {
    /// Takes the events of the whole process, and its panics.
    pub fn start(level: Level, format: Format) -> io::Result<Log> {
        let (queue, entries) = mpsc::sync_channel(QUEUE);
        let log = Log { queue, dropped: Arc::default() };
        let (writer, dropped) = (log.clone(), Arc::clone(&log.dropped));
        thread::Builder::new().name("log".into()).spawn(move || {
            for entry in entries {
                if matches!(entry, Entry::Line(line) if io::stderr().write_all(&line).is_err()) {
                    dropped.fetch_add(1, Ordering::Relaxed);
                }
            }
        })?;
        let builder = tracing_subscriber::fmt().with_max_level(level).with_target(false);
        let builder = builder.with_writer(move || writer.clone()).log_internal_errors(false);
        match format {
            Format::Text => builder.init(),
            Format::Json => builder.json().flatten_event(true).with_span_list(false).init(),
        }
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match thread::current().name() {
            // This one may end the process before the log is written.
            Some("main") if tokio::task::try_id().is_none() => print(panic),
            _ => error!("{panic}"),
        }));
        Ok(log)
    }

    /// Gives what is queued a moment to be written.
    pub fn finish(self) {
        let (mark, written) = mpsc::channel();
        // If the queue is full, `mark` comes back in the error, and the wait lasts the whole time.
        let _unsent = self.queue.try_send(Entry::Mark(mark));
        let _ = written.recv_timeout(LAST_LINES);
    }
}

/// The formatter writes each event whole.
impl Write for Log {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        if self.queue.try_send(Entry::Line(line.to_vec())).is_err() {
            self.dropped.fetch_add(1, Ordering::Relaxed);
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
