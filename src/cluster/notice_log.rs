//! Notices between nodes. Each is kept until the database has it, and read from there in order, so
//! a lost connection at either end only delays it.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tracing::warn;

use super::database::{DbConnection, Failure};
use super::members::NodeId;
use crate::server::lobby::notices::Notice;

/// The most that wait to be published, and that are read at once.
const MAX_NOTICES: usize = 10_000;

pub struct NoticeLog {
    unsent: Mutex<Unsent>,
    /// The id of the last that was read. It is locked while reading, so none is applied twice.
    cursor: tokio::sync::Mutex<i64>,
    /// Told when there may be more to read.
    pub grown: Arc<Notify>,
}

#[derive(Default)]
struct Unsent {
    last_serial: u64,
    notices: VecDeque<(u64, String)>,
}

impl NoticeLog {
    /// What was published before now is not read.
    pub async fn open(db: &DbConnection) -> Result<NoticeLog, Failure> {
        let last = db.value("SELECT max(id) FROM cluster_notices", &[]).await?.unwrap_or(0_i64);
        Ok(NoticeLog { unsent: Mutex::default(), cursor: last.into(), grown: Arc::default() })
    }

    pub fn push(&self, notice: &Notice) {
        let Unsent { last_serial, notices } = &mut *self.unsent.lock();
        if notices.len() < MAX_NOTICES {
            *last_serial += 1;
            notices.push_back((*last_serial, serde_json::to_string(notice).unwrap_or_default()));
        }
    }

    /// Each with its serial number.
    pub fn unsent(&self) -> VecDeque<(u64, String)> {
        self.unsent.lock().notices.clone()
    }

    pub fn mark_sent(&self, up_to: u64) {
        self.unsent.lock().notices.retain(|&(serial, _)| serial > up_to);
    }

    /// Gives `apply` the other nodes' notices that it has not had.
    pub async fn read(
        &self,
        db: &DbConnection,
        me: NodeId,
        apply: impl Fn(&Notice),
    ) -> Result<(), Failure> {
        let sql = format!(
            "SELECT id, node, body FROM cluster_notices WHERE id > $1 ORDER BY id LIMIT {MAX_NOTICES}"
        );
        let mut cursor = self.cursor.lock().await;
        loop {
            let rows = db.rows(&sql, &[&*cursor]).await?;
            for row in &rows {
                *cursor = row.try_get(0)?;
                if row.try_get::<_, NodeId>(1)? == me {
                    continue;
                }
                match serde_json::from_str(row.try_get(2)?) {
                    Ok(notice) => apply(&notice),
                    Err(error) => warn!(%error, "a notice from another node was not understood"),
                }
            }
            if rows.len() < MAX_NOTICES {
                return Ok(());
            }
        }
    }
}
