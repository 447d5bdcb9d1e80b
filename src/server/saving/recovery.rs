//! Taking saved matches up, and giving them up when another server may have them.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use tokio::time::{Instant, sleep};
use tracing::{error, info, warn};

use super::saver::{Generation, Update};
use crate::protocol::TableId;
use crate::server::session;
use crate::server::shared::Shared;
use crate::server::table::Table;
use crate::store;

/// How often a server renews its lease, or tries again to take matches up.
const BEAT: Duration = Duration::from_secs(1);
/// A server that starts alone takes another for dead if it renews nothing for this long.
const SILENCE: Duration = Duration::from_secs(5);

/// Takes up every match that waits, as a server that is no node of a cluster. Gives their number.
pub async fn take_up_all(shared: &Arc<Shared>) -> Result<usize, store::Error> {
    end_leases_of_the_dead(shared).await?;
    let mut matches = 0;
    while let Some(tables) = take_up_some(shared).await? {
        matches += tables.len();
    }
    shared.recovery.has_taken_up.store(true, Relaxed);
    Ok(matches)
}

/// Takes up some of the matches that wait, and gives the numbers that their tables had. `None` if
/// no match waits.
pub async fn take_up_some(shared: &Arc<Shared>) -> Result<Option<Vec<TableId>>, store::Error> {
    let generation = renew_lease(shared).await?;
    // Read first, so that a failure leaves the matches for the next try.
    let mut changes = shared.store.account_changes(0).await?;
    let matches = shared.store.take_saved_matches().await.inspect_err(|error| {
        // They may be this server's now, though it has no table for them.
        if error.is_unconfirmed() {
            give_up_all(shared);
        }
    })?;
    if matches.is_empty() {
        return Ok(None);
    }
    let latest = changes.last().map_or(0, |change| change.id);
    changes.extend(shared.store.account_changes(latest).await.unwrap_or_default());

    let mut tables = Vec::new();
    for saved in matches {
        match Table::restore(shared, generation, &saved, &changes).await {
            Ok((table, old_number)) => {
                tables.push(old_number);
                session::run_table(table);
            }
            Err(why) => {
                warn!(%why, "a saved match is dropped");
                shared.saver.put(generation, Update::deletion(saved.id));
            }
        }
    }
    info!(matches = tables.len(), "saved matches wait for their players");
    Ok(Some(tables))
}

/// Has every table send its players away, to resume wherever their match is taken up.
pub fn give_up_all(shared: &Shared) {
    shared.saver.start_generation();
    shared.tables.lock().abandon_all();
}

/// Renews this server's right to its saved matches. If it has lost that, it starts over with none.
pub async fn renew_lease(shared: &Shared) -> Result<Generation, store::Error> {
    let _alone = shared.recovery.renewing.lock().await;
    if !shared.saver.is_paused() && !shared.store.renew_lease().await? {
        warn!("this server was taken for dead, and its matches go on elsewhere");
        give_up_all(shared);
    }
    let generation = shared.saver.generation();
    if shared.saver.is_paused() {
        shared.recovery.has_taken_up.store(false, Relaxed);
        shared.store.start_lease_anew().await?;
        shared.saver.resume(generation);
    }
    Ok(generation)
}

/// Keeps the lease, and takes matches up if that has not been done or has failed. A node's own
/// upkeep does the taking up in a cluster.
pub async fn run(shared: Arc<Shared>) {
    let mut has_failed = false;
    loop {
        // A failure shows where it matters: in the saver's log, and in the players' replies.
        let _ = renew_lease(&shared).await;
        if shared.peers.get().is_none() && !shared.recovery.has_taken_up.load(Relaxed) {
            let taken = take_up_all(&shared).await;
            if let (Err(error), false) = (&taken, has_failed) {
                error!(%error, "the saved matches cannot be taken up; trying on");
            }
            has_failed = taken.is_err();
        }
        if shared.store.server_id().is_none() && !has_failed {
            return;
        }
        sleep(BEAT).await;
    }
}

/// A server that was killed still has its lease, and only its silence tells it from one that runs.
async fn end_leases_of_the_dead(shared: &Shared) -> Result<(), store::Error> {
    let mut silent = BTreeSet::from_iter(shared.store.other_servers().await?);
    let deadline = Instant::now() + SILENCE;
    while !silent.is_empty() && Instant::now() < deadline {
        sleep(BEAT / 4).await;
        let now = shared.store.other_servers().await?;
        silent.retain(|server| now.contains(server));
        shared.store.renew_lease().await?;
    }
    for server in silent {
        shared.store.end_lease_of(server).await?;
    }
    Ok(())
}
