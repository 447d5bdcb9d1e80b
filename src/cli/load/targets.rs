//! Connecting to one server or to the nodes of a cluster in turn, and again after a restart.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use tableturn::client::{self, Kind, Line, Reply};
use tokio::sync::Semaphore;
use tokio::time::sleep;

use super::check::Fault;
use super::plan::{Plan, SEATING_AT_ONCE};
use super::transport::{Stream, Target};

pub type Client = client::Client<Box<dyn Stream>>;

static IS_THROTTLED: AtomicBool = AtomicBool::new(false);
static CONNECTIONS: AtomicUsize = AtomicUsize::new(0);
static RECONNECTING: Semaphore = Semaphore::const_new(2 * SEATING_AT_ONCE);
pub const RETRY: Duration = Duration::from_millis(20);

/// Connects to the next target that answers.
pub async fn connect(plan: Plan) -> Result<Client, Fault> {
    let turn = CONNECTIONS.fetch_add(1, Ordering::Relaxed);
    let target = |tries: usize| &plan.targets[(turn + tries) % plan.targets.len()];
    for tries in 0..plan.targets.len() - 1 {
        if let Ok(client) = connect_to(target(tries)).await {
            return Ok(client);
        }
    }
    connect_to(target(plan.targets.len() - 1)).await
}

async fn connect_to(target: &'static Target) -> Result<Client, Fault> {
    let stream = target.open().await.map_err(|error| Fault::Connect { target, error })?;
    Client::over(stream).await.map_err(|error| match error {
        client::Error::Bye(line) if line.name() == "full" => Fault::Full(line),
        client::Error::Bye(_) => error.into(),
        error => Fault::NoGreeting { target, error },
    })
}

/// The next line. Cancel-safe.
pub async fn next_line(client: &mut Client) -> Result<Line, Fault> {
    let line = client.next_line().await?;
    if line.is(Kind::Event, "throttled") {
        IS_THROTTLED.store(true, Ordering::Relaxed);
    }
    Ok(line)
}

/// Whether the server has said to any connection that its limits slow it.
pub fn is_throttled() -> bool {
    IS_THROTTLED.load(Ordering::Relaxed)
}

/// Whether this is how a player learns that a node has gone or is going.
pub fn is_loss_of_node(fault: &Fault) -> bool {
    let line = match fault {
        Fault::Connect { .. }
        | Fault::NoGreeting { error: client::Error::Io(_) | client::Error::Closed, .. }
        | Fault::Client(client::Error::Io(_) | client::Error::Closed) => {
            return true;
        }
        Fault::Wrong { line, .. }
        | Fault::Client(client::Error::Bye(line) | client::Error::Refused(line)) => line,
        _ => return false,
    };
    match (line.kind(), line.name()) {
        (Kind::Bye, "shutdown") | (Kind::Err, "storage" | "draining") => true,
        (Kind::Event, "over") => matches!(line.get("cause"), Some("failure" | "shutdown")),
        _ => false,
    }
}

/// Both players' tokens, if this fault is only the server saying that it has saved their match.
pub async fn restart_tokens(fault: &Fault, clients: [&mut Client; 2]) -> Option<[String; 2]> {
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
