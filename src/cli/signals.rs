//! What the system asks of a running server.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{Signal, SignalKind, signal};

#[derive(PartialEq)]
pub enum Request {
    Stop,
    #[cfg_attr(windows, expect(dead_code))]
    Reload,
}

/// The handlers are set at once, so that a signal just after the start is not missed.
#[cfg(unix)]
pub struct Signals {
    hangup: Signal,
    interrupt: Signal,
    terminate: Signal,
}

#[cfg(unix)]
impl Signals {
    pub fn catch() -> io::Result<Signals> {
        // With a handler, which stays for good, a write past `ulimit -f` only fails.
        drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
        Ok(Signals {
            hangup: signal(SignalKind::hangup())?,
            interrupt: signal(SignalKind::interrupt())?,
            terminate: signal(SignalKind::terminate())?,
        })
    }

    pub async fn next(&mut self) -> Request {
        tokio::select! {
            biased;
            Some(()) = self.hangup.recv() => Request::Reload,
            _ = self.interrupt.recv() => Request::Stop,
            _ = self.terminate.recv() => Request::Stop,
        }
    }
}

#[cfg(windows)]
pub struct Signals(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl Signals {
    pub fn catch() -> io::Result<Signals> {
        tokio::signal::windows::ctrl_c().map(Signals)
    }

    pub async fn next(&mut self) -> Request {
        self.0.recv().await;
        Request::Stop
    }
}
