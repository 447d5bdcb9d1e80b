//! Keeps a node in the cluster: its lease, its rows, the others' notices, and healing.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until};
use tokio_postgres::types::Type;
use tracing::{info, warn};

use super::database::Failure;
use super::members::{HEARTBEAT, LEASE};
use super::node::Node;
use super::publish::publish;
use crate::protocol::Bye;
use crate::server::notices::{self, Notice};

/// Changes that come within this time of a batch share the next one.
const BATCH_DELAY: Duration = Duration::from_millis(5);
/// A process that has not run for this long may have lost its lease.
pub const FROZEN: Duration = LEASE.saturating_sub(HEARTBEAT).saturating_sub(HEARTBEAT);

pub async fn run(node: Arc<Node>) {
    loop {
        // The cause has been logged where it was met.
        let _ = maintain(&node).await;
        loop {
            // Even as it fails, this empties the lists of changes, which would else grow.
            let _ = publish(&node, false).await;
            if connect(&node).await.is_ok() {
                break info!("in touch with the other nodes again");
            }
            sleep(HEARTBEAT / 2).await;
        }
    }
}

/// Connects, and gives the database all that this node has.
pub async fn connect(node: &Arc<Node>) -> Result<(), Failure> {
    node.db.connect(Arc::clone(&node.notices.grown)).await?;
    let has_backlog = !node.notices.unsent().is_empty();
    let was_dropped = node.members.enter(&node.db).await?;
    publish(node, true).await?;
    if was_dropped {
        give_up_names(node).await?;
    }
    node.republished.send_replace(());
    read_notices(node).await?;
    notices::apply(&node.shared, &Notice::Reload);
    // Late notices may have been overtaken, or some dropped. The store has the last word.
    if has_backlog {
        notices::tell_peers(&node.shared, &Notice::Reload);
    }
    Ok(())
}

pub async fn follow_notices(node: Arc<Node>) {
    loop {
        node.notices.grown.notified().await;
        // A failure ends the connection, and connecting reads them again.
        let _ = read_notices(&node).await;
    }
}

async fn read_notices(node: &Node) -> Result<(), Failure> {
    let apply = |notice: &Notice| notices::apply(&node.shared, notice);
    node.notices.read(&node.db, node.members.me, apply).await
}

/// Until the database or the lease is lost.
async fn maintain(node: &Node) -> Result<(), Failure> {
    let mut next_beat = Instant::now();
    loop {
        tokio::select! {
            biased;
            () = sleep_until(next_beat) => {
                next_beat = Instant::now() + HEARTBEAT;
                if !node.members.beat(&node.db).await? {
                    warn!("this node was dropped by the others, and joins again");
                    return Ok(());
                }
            }
            () = node.changed.notified() => {}
        }
        publish(node, false).await?;
        sleep(BATCH_DELAY).await;
    }
}

/// While this node was gone, its names were free.
async fn give_up_names(node: &Node) -> Result<(), Failure> {
    let retaken =
        "SELECT ours.name FROM cluster_players ours JOIN cluster_players theirs USING (key)
        WHERE ours.node = $1 AND theirs.node <> $1";
    for row in node.db.rows(retaken, &[(&node.members.me, Type::INT4)]).await? {
        let name = row.try_get::<_, &str>(0)?.parse().ok();
        if let Some((_, entry)) = name.and_then(|name| node.shared.directory.lock().find(&name)) {
            entry.mailbox.dismiss(Bye::Replaced);
        }
    }
    Ok(())
}

/// After a freeze, players elsewhere have been told that their rounds here are over. So they are.
pub async fn watch_for_freezes(node: Arc<Node>) {
    loop {
        sleep(HEARTBEAT / 2).await;
        let was_frozen = node.awake.lock().elapsed() > FROZEN;
        if was_frozen {
            warn!("this node did not run for a while, and calls its rounds off");
            node.shared.tables.lock().abandon_all();
            // They end while it still counts as frozen, so that none is rated.
            sleep(HEARTBEAT).await;
        }
        *node.awake.lock() = Instant::now();
    }
}
