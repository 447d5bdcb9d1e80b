//! Keeps a node in the cluster: its lease, its rows, the others' notices and matches, and healing.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until};
use tracing::{info, warn};

use super::database::Failure;
use super::members::HEARTBEAT;
use super::node::Node;
use super::publish::{Extent, publish};
use crate::protocol::{Bye, TableId};
use crate::server::lobby::notices::{self, Notice};
use crate::server::saving::recovery;

/// Changes that come within this time of a batch share the next one.
const BATCH_DELAY: Duration = Duration::from_millis(5);

pub async fn run(node: Arc<Node>) {
    loop {
        // The cause has been logged where it was met.
        let _ = maintain(&node).await;
        loop {
            // Even as it fails, this empties the lists of changes, which would else grow.
            let _ = publish(&node, Extent::Changes).await;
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
    if was_dropped || node.shared.saver.is_paused() {
        // Its tables must stop before anything else happens to their players.
        recovery::renew_lease(&node.shared).await?;
    }
    publish(node, Extent::Afresh).await?;
    if was_dropped {
        give_up_names(node, None).await?;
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
                // A node that drains leaves them to the others, unless one of its players waits.
                if !node.shared.draining.is_cancelled() {
                    take_up_matches(node).await?;
                }
            }
            () = node.matches_wanted.notified() => take_up_matches(node).await?,
            () = node.changed.notified() => {}
        }
        publish(node, Extent::Changes).await?;
        sleep(BATCH_DELAY).await;
    }
}

/// Takes some of the matches of a node that has stopped or died. Until their names, rooms and
/// tokens are listed as this node's, its rows count as incomplete, so that no one is granted them.
async fn take_up_matches(node: &Node) -> Result<(), Failure> {
    let unlist = "WITH waiting AS (SELECT EXISTS (SELECT FROM saved_matches WHERE server IS NULL)),
        unlisted AS (DELETE FROM cluster_listed WHERE node = $1 AND (TABLE waiting))
        TABLE waiting";
    if node.db.value(unlist, &[&node.members.me]).await? != Some(true) {
        return Ok(());
    }
    let taken = recovery::take_up_some(&node.shared).await;
    publish(node, Extent::LastChanges).await?;
    match taken {
        Ok(Some(old_tables)) => {
            node.matches_wanted.notify_one();
            give_up_names(node, Some(&old_tables)).await?;
        }
        Ok(None) => {}
        Err(error) => warn!(%error, "saved matches cannot be taken up now"),
    }
    Ok(())
}

/// Dismisses whoever has a name here that is in use at another node.
///
/// While this node was gone, all its names were free. The player of a match that was just taken up
/// may have left it since its last save. One who is still listed at one of its `old_tables` has not.
async fn give_up_names(node: &Node, old_tables: Option<&[TableId]>) -> Result<(), Failure> {
    let old: Option<Vec<i64>> = old_tables.map(|all| all.iter().map(|&id| id as i64).collect());
    // A player who has had no connection here yet has that address.
    let retaken =
        "SELECT ours.name FROM cluster_players ours JOIN cluster_players theirs USING (key)
        WHERE ours.node = $1 AND theirs.node <> $1 AND (theirs.seated_at = ANY ($2)) IS NOT TRUE
        AND ($2 IS NULL OR ours.address = '0.0.0.0')";
    for row in node.db.rows(retaken, &[&node.members.me, &old]).await? {
        let name = row.try_get::<_, &str>(0)?.parse().ok();
        if let Some((_, entry)) = name.and_then(|name| node.shared.directory.lock().find(&name)) {
            entry.mailbox.dismiss(Bye::Replaced);
        }
    }
    Ok(())
}

/// After a freeze, this node's matches may be going on at another.
pub async fn watch_for_freezes(node: Arc<Node>) {
    loop {
        sleep(HEARTBEAT / 2).await;
        let now = Instant::now();
        if node.pulse.was_frozen(now) {
            warn!("this node did not run for a while, and gives its matches up");
            recovery::give_up_all(&node.shared);
            let shared = Arc::clone(&node.shared);
            // Its players are about to resume, so the matches are freed at once.
            tokio::spawn(async move { recovery::renew_lease(&shared).await.is_ok() });
        }
        node.pulse.beat(now);
    }
}
