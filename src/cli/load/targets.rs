//! Connecting to one server, or to the nodes of a cluster in turn.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicUsize, Ordering};

use tableturn::client::{self, Client, Kind};
use tokio::net::TcpStream;

use super::check::Fault;
use super::plan::Plan;

static CONNECTIONS: AtomicUsize = AtomicUsize::new(0);

/// Connects to the next target that answers.
pub async fn connect(plan: Plan) -> Result<Client, Fault> {
    let turn = CONNECTIONS.fetch_add(1, Ordering::Relaxed);
    let target = |tries: usize| plan.targets[(turn + tries) % plan.targets.len()];
    for tries in 0..plan.targets.len() - 1 {
        if let Ok(client) = connect_to(target(tries)).await {
            return Ok(client);
        }
    }
    connect_to(target(plan.targets.len() - 1)).await
}

async fn connect_to(target: SocketAddr) -> Result<Client, Fault> {
    let stream = TcpStream::connect(target).await?;
    stream.set_nodelay(true)?;
    // A close that leaves the port in TIME_WAIT would starve the next large run of ports.
    stream.set_zero_linger()?;
    Ok(Client::over(stream).await?)
}

/// Whether this is how a player learns that a node has gone or is going.
pub fn is_loss_of_node(fault: &Fault) -> bool {
    let line = match fault {
        Fault::Connect(_) | Fault::Client(client::Error::Io(_) | client::Error::Closed) => {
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
