//! What the system asks of a running server.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{Signal, SignalKind, signal};

/// Has a write past `ulimit -f` fail like one to a full disk. The signal for it would end the
/// program with no word, and with its files half written.
pub fn survive_the_file_size_limit() -> io::Result<()> {
    #[cfg(unix)]
    {
        // The handler stays for good, also without the runtime that set it.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
        let _inside = runtime.enter();
        drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
    }
    Ok(())
}

#[derive(PartialEq)]
pub enum Request {
    Stop,
    #[cfg_attr(windows, allow(dead_code, reason = "Windows has no SIGHUP"))]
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
