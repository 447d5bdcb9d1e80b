//! Waiting for PostgreSQL from a thread that may block.
//!
//! The traffic runs on a thread of its own. So a call works inside any runtime or none, can be
//! given up, and a connection that the server has closed is known before it is used.

use std::io;
use std::sync::LazyLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use tokio::runtime::{Builder, Handle};

use super::connection::late;
use crate::store::Cause;
use crate::store::sql::HeldUp;

/// A call that takes longer is held up, by a lock or by a server that does not answer.
const BRIEF: Duration = Duration::from_secs(1);

static TRAFFIC: LazyLock<io::Result<Handle>> = LazyLock::new(|| {
    let runtime = Builder::new_current_thread().enable_all().build()?;
    let handle = runtime.handle().clone();
    let thread = std::thread::Builder::new().name("postgres".into());
    thread.spawn(move || runtime.block_on(std::future::pending::<()>()))?;
    Ok(handle)
});

/// Runs a call for at most `limit`, and tells `held_up` if it takes long.
pub(super) fn wait<T: Send + 'static>(
    limit: Duration,
    held_up: Option<&HeldUp>,
    call: impl Future<Output = Result<T, Cause>> + Send + 'static,
) -> Result<T, Cause> {
    let traffic = TRAFFIC.as_ref().map_err(|error| Cause::Other(error.to_string()))?;
    let (reply, result) = mpsc::sync_channel(1);
    let task = traffic.spawn(async move { _ = reply.send(call.await) });
    let result = result.recv_timeout(BRIEF).or_else(|_| {
        if let Some(held_up) = held_up {
            held_up();
        }
        result.recv_timeout(limit.saturating_sub(BRIEF))
    });
    match result {
        Ok(result) => result,
        Err(RecvTimeoutError::Disconnected) => Err(Cause::Unreachable("cut short".into())),
        Err(RecvTimeoutError::Timeout) => {
            task.abort();
            Err(Cause::Unreachable(late(limit)))
        }
    }
}
