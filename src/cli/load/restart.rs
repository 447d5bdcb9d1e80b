//! Following a server that restarts.

use std::time::Duration;

use tableturn::client::{self, Client, Kind, Reply};
use tokio::sync::Semaphore;
use tokio::time::sleep;

use super::check::Fault;
use super::plan::{Plan, SEATING_AT_ONCE};
use super::targets::connect;

static RECONNECTING: Semaphore = Semaphore::const_new(2 * SEATING_AT_ONCE);
pub const RETRY: Duration = Duration::from_millis(20);

/// Both players' tokens, if this fault is only the server saying that it has saved their match.
pub async fn tokens(fault: &Fault, clients: [&mut Client; 2]) -> Option<[String; 2]> {
    let mut tokens = Vec::new();
    match fault {
        Fault::Wrong { line, .. } | Fault::Client(client::Error::Bye(line)) => {
            tokens.push(line.get("resume").filter(|_| line.kind() == Kind::Bye)?.to_owned());
        }
        // A write can fail before the goodbye has been read.
        Fault::Client(client::Error::Io(_)) => {}
        _ => return None,
    }
    for client in clients {
        while let Ok(line) = client.next_line().await {
            tokens.extend(line.get("resume").filter(|_| line.kind() == Kind::Bye).map(Into::into));
        }
    }
    tokens.try_into().ok()
}

/// Tries until the server is back, and takes the seat.
pub async fn resume(plan: Plan, token: &str) -> Result<(Client, Reply), Fault> {
    let _turn = RECONNECTING.acquire().await;
    loop {
        if let Ok(mut client) = connect(plan).await {
            let snapshot = client.request(&format!("/resume {token}")).await?;
            return Ok((client, snapshot));
        }
        sleep(RETRY).await;
    }
}
