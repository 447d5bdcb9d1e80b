//! What a match leaves on record: its rounds, a duel's ratings, and a party's results.

mod recording;
mod storing;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};
use tokio_util::sync::DropGuard;
use tracing::{error, info};

use crate::protocol::party::{Mark, Results, ResultsId, Verdict};
use crate::protocol::{Event, Played, Unrated};
use crate::referee::{DuelResult, Time};
use crate::server::lobby::handle::TableHandle;
use crate::server::lobby::mail::Mailbox;
use crate::server::saving::saver::{Generation, Hold, Outcome, Update};
use crate::server::shared::Shared;
use crate::store::Save;

/// The time for one try at storing a party's results, and between two.
const TRY: Duration = Duration::from_secs(5);
/// About how much of the disk a party's results take, each player in them, and each of their rounds.
pub const PARTY_BYTES: usize = 256;
const PLAYER_BYTES: usize = 128;
const MARK_BYTES: usize = 20;

/// What the referee has reported while it acted on one input. It is stored straight afterwards.
#[derive(Default)]
pub struct Records {
    pub rounds: Vec<Played>,
    pub duel: Option<Duel>,
    /// A party's round has ended.
    pub party_round: bool,
    pub final_results: Option<Arc<Results>>,
    /// The players must not learn the secret until this is stored, or a crash would give them the
    /// round again with its secret known.
    pub is_awaited: bool,
}

/// A duel that is to be rated.
pub struct Duel {
    pub result: DuelResult,
    /// The ratings go by mail, since by the time that they are on disk the players may have moved on.
    pub mailboxes: [Option<Mailbox>; 2],
    /// Dropping this tells whoever waits that the mail has been sent.
    pub _mailed: DropGuard,
}

impl Duel {
    pub async fn rate(self, shared: Arc<Shared>, save: Option<Arc<Save>>, _hold: Hold) {
        let DuelResult { game, rounds, names, accounts, winner } = self.result;
        let events = match shared.store.record_duel(game, rounds, accounts, winner, save).await {
            Ok(Some(ratings)) => [0, 1].map(|player| Event::Rated {
                winner: winner.map(|index| names[index].clone()),
                won: winner == Some(player),
                rated: ratings[player],
            }),
            Ok(None) => [Unrated::DailyLimit; 2].map(Event::Unrated),
            Err(error) => {
                error!(%error, "a duel could not be saved");
                [Unrated::Storage; 2].map(Event::Unrated)
            }
        };
        for (mailbox, event) in self.mailboxes.into_iter().zip(events) {
            if let Some(mailbox) = mailbox {
                mailbox.tell(event);
            }
        }
    }
}

/// How far a party's results have been stored. They are written again as each round ends.
pub struct PartyRecord {
    pub id: ResultsId,
    /// The host's. A party that was saved before hosts had one has none.
    pub key: Option<ResultsId>,
    pub has_unstored_round: bool,
    /// When a round of it last ended.
    pub last_round: Option<Time>,
    /// The bytes that have been counted against the host's address.
    charged: usize,
}

impl PartyRecord {
    pub fn with_key(key: ResultsId) -> Box<PartyRecord> {
        PartyRecord::new(ResultsId::of_key(key), Some(key))
    }

    pub fn new(id: ResultsId, key: Option<ResultsId>) -> Box<PartyRecord> {
        Box::new(PartyRecord { id, key, has_unstored_round: false, last_round: None, charged: 0 })
    }

    /// What writing the results again costs, in bytes of the saver's budget.
    pub fn cost(&self) -> u32 {
        // Each player is a row to delete and to add, which is far more work than its bytes.
        (4 * self.charged).try_into().unwrap_or(u32::MAX)
    }

    /// Notes that these results are on their way to the database.
    ///
    /// What has been played is always stored. An address that has used up its allowance is refused
    /// its next party instead.
    pub fn hand_over(
        &mut self,
        shared: &Shared,
        results: Arc<Results>,
    ) -> (ResultsId, Arc<Results>) {
        let marks = results.players.iter().flat_map(|(_, marks)| marks);
        // A round that a player has missed is stored as one separator.
        let size = |mark: &Mark| if mark.result == Verdict::Absent { 1 } else { MARK_BYTES };
        let bytes = results.players.len() * PLAYER_BYTES + marks.map(size).sum::<usize>();
        let bytes = bytes + results.guessed.iter().map(String::len).sum::<usize>();
        let growth = bytes.saturating_sub(self.charged);
        shared.allowance.charge(shared.last_address(&results.host), growth);
        (self.charged, self.has_unstored_round) = (self.charged + growth, false);
        (self.id, results)
    }
}

/// Gets an ended party's results to the disk, and tells its table. It outlasts the table, so that
/// everyone may leave while the database is away. `tried` is dropped after the first try.
pub async fn store_results(
    shared: Arc<Shared>,
    table: Option<TableHandle>,
    generation: Generation,
    update: Update,
    tried: oneshot::Sender<()>,
) {
    let Some((id, results)) = update.results.clone() else { return };
    let tell = |is_saved| {
        if let Some(table) = &table {
            table.stored(id, is_saved);
        }
    };
    let mut first_try = Some(tried);
    while timeout(TRY, shared.saver.write(generation, update.clone())).await != Ok(Outcome::Written)
    {
        if first_try.take().is_some() {
            // Should the server stop before the database is back, they are at least in the log.
            let rows = results.players.iter().map(|(row, _)| {
                format!("{}:{}:{}:{}", row.rank, row.name, row.total.solved, row.total.guesses)
            });
            let standings = rows.collect::<Vec<_>>().join(",");
            error!(standings, "a party's results could not be saved; trying on");
            tell(false);
        }
        if generation != shared.saver.generation() || shared.tasks.is_closed() {
            return;
        }
        sleep(TRY).await;
    }
    info!(players = results.players.len(), "a party has ended");
    tell(true);
}
