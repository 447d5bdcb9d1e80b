//! Gets a party's results to the disk, and tells its table.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};
use tracing::{error, info};

use crate::protocol::party::{PartyId, Results};
use crate::server::player::TableHandle;
use crate::server::shared::Shared;

/// The time for one try, and between two.
const TRY: Duration = Duration::from_secs(5);
/// An hour's worth or more.
const TRIES: usize = 720;

/// It outlasts the table, so that everyone may leave while the database is away.
pub async fn store(shared: Arc<Shared>, table: Option<TableHandle>, results: Arc<Results>) {
    let id = PartyId(rand::random());
    let tell = |is_saved| table.iter().for_each(|table| table.stored(id, is_saved));
    for attempt in 0..TRIES {
        let cause = match timeout(TRY, shared.store.record_party(id, Arc::clone(&results))).await {
            Ok(Ok(())) => {
                info!(players = results.players.len(), "a party has ended");
                return tell(true);
            }
            Ok(Err(error)) => error.to_string(),
            Err(late) => late.to_string(),
        };
        if attempt == 0 {
            // Should the server stop before the database is back, they are at least in the log.
            let rows = results.players.iter().map(|(row, _)| {
                format!("{}:{}:{}:{}", row.rank, row.name, row.total.solved, row.total.guesses)
            });
            let standings = rows.collect::<Vec<_>>().join(",");
            error!(cause, standings, "a party's results could not be saved; trying on");
            tell(false);
        }
        sleep(TRY).await;
    }
    error!(host = %results.host, "a party's results are lost");
}
