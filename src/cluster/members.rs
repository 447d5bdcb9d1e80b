//! Which nodes there are. Each holds a lease in the database, and renews it every second.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, timeout};
use tokio_util::sync::CancellationToken;

use super::database::{DbConnection, Failure, Param};
use super::pool::Pool;
use super::tls::Credentials;

pub type NodeId = i32;

/// Rises when nodes of two releases could no longer work together.
const VERSION: i32 = 4;
pub const HEARTBEAT: Duration = Duration::from_secs(1);
/// A node that has not been heard for this long is dropped.
pub const LEASE: Duration = Duration::from_secs(8);
/// A table's or a guest's number ends in its node's, counted up to this.
pub const SLOTS: u64 = 1000;
/// The advisory lock under which the schema is made.
const SCHEMA_LOCK: &str = "SELECT pg_advisory_xact_lock(4000, hashtext(current_schema()))";
/// How long no one is sent to a node that could not be reached.
const RETRY_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Member {
    pub address: String,
    pub credentials: Credentials,
    /// Cancelled when its lease ends, which cuts every link with it.
    pub gone: CancellationToken,
    pub idle_links: Arc<Pool>,
    unreachable_until: Option<Instant>,
}

pub struct Members {
    pub me: NodeId,
    /// What the store knows this node by.
    server: i64,
    address: String,
    credentials: Credentials,
    others: Mutex<BTreeMap<NodeId, Member>>,
}

#[derive(Debug, thiserror::Error)]
pub enum JoinError {
    #[error(transparent)]
    Database(#[from] Failure),
    #[error(
        "the node at {0} speaks version {1} of the protocol between nodes, and this release \
         version {VERSION}; stop the nodes of the other release first"
    )]
    OtherRelease(String, i32),
}

impl Members {
    /// Makes the schema, safely beside others that start at once, and takes a number.
    pub async fn join(
        db: &DbConnection,
        server: i64,
        address: String,
        credentials: Credentials,
    ) -> Result<Members, JoinError> {
        let is_there = "SELECT to_regclass('cluster_nodes') IS NOT NULL";
        let live = "SELECT address, version FROM cluster_nodes WHERE seen > now() - $1::interval";
        let others = match db.value(is_there, &[]).await? {
            Some(true) => db.rows(live, &[&lease()]).await?,
            _ => Vec::new(),
        };
        for node in &others {
            let version = node.try_get(1).unwrap_or(0);
            if version != VERSION {
                return Err(JoinError::OtherRelease(node.try_get(0).unwrap_or_default(), version));
            }
        }
        // Beside running nodes it is there already, and making an index would wait for them.
        if others.is_empty() {
            let schema = include_str!("schema.sql");
            db.script(&format!("BEGIN; {SCHEMA_LOCK}; {schema} COMMIT")).await?;
        }
        let number = "SELECT id FROM (SELECT nextval('cluster_nodes_id_seq')::integer AS id) AS new
            WHERE id % $1 NOT IN (SELECT id % $1 FROM cluster_nodes)";
        let me = loop {
            if let Some(id) = db.value(number, &[&(SLOTS as i64)]).await? {
                break id;
            }
        };
        Ok(Members { me, server, address, credentials, others: Mutex::default() })
    }

    /// Takes a lease unless this node still has one, and tells whether it had to. Whoever had this
    /// address before has stopped.
    ///
    /// This alone waits for the disk. Were a crash of the database to lose the row, the other
    /// nodes would take this one for gone, and cut its rounds.
    pub async fn enter(&self, db: &DbConnection) -> Result<bool, Failure> {
        let enter = "WITH stopped AS (DELETE FROM cluster_nodes WHERE address = $3 AND id <> $1)
            INSERT INTO cluster_nodes (id, version, address, certificate, secret_hash, server)
            VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING
            RETURNING set_config('synchronous_commit', 'on', true)";
        let Credentials { certificate, secret_hash } = &self.credentials;
        let row: [&dyn Param; _] =
            [&self.me, &VERSION, &self.address, certificate, secret_hash, &self.server];
        Ok(!db.rows(enter, &row).await?.is_empty())
    }

    /// Renews the lease, and tells whether there still was one.
    pub async fn beat(&self, db: &DbConnection) -> Result<bool, Failure> {
        let has_lease =
            db.value("SELECT cluster_beat($1, $2::interval)", &[&self.me, &lease()]).await?;
        self.refresh(db).await.and(Ok(has_lease == Some(true)))
    }

    pub async fn leave(&self, db: &DbConnection) -> Result<(), Failure> {
        db.rows("DELETE FROM cluster_nodes WHERE id = $1", &[&self.me]).await.map(drop)
    }

    /// A node may be newer than the last beat.
    pub async fn find(&self, db: &DbConnection, id: NodeId) -> Result<Option<Member>, Failure> {
        let known = || self.others.lock().get(&id).cloned();
        if known().is_none() {
            self.refresh(db).await?;
        }
        Ok(known())
    }

    /// Waits for as long as a node that has just died can keep its lease. False if it still has it.
    pub async fn loses_lease(&self, id: NodeId) -> bool {
        let Some(member) = self.others.lock().get(&id).cloned() else { return true };
        timeout(LEASE + 3 * HEARTBEAT, member.gone.cancelled()).await.is_ok()
    }

    pub fn mark_unreachable(&self, id: NodeId) {
        if let Some(member) = self.others.lock().get_mut(&id) {
            member.unreachable_until = Some(Instant::now() + RETRY_AFTER);
        }
    }

    pub fn unreachable(&self) -> Vec<NodeId> {
        let (others, now) = (self.others.lock(), Some(Instant::now()));
        others
            .iter()
            .filter(|(_, member)| member.unreachable_until > now)
            .map(|(&id, _)| id)
            .collect()
    }

    async fn refresh(&self, db: &DbConnection) -> Result<(), Failure> {
        let all = "SELECT id, address, certificate, secret_hash FROM cluster_nodes WHERE id <> $1";
        let rows = db.rows(all, &[&self.me]).await?;
        let mut others = self.others.lock();
        let mut before = std::mem::take(&mut *others);
        for row in rows {
            let id = row.try_get(0)?;
            let new = Member {
                address: row.try_get(1)?,
                credentials: Credentials {
                    certificate: row.try_get(2)?,
                    secret_hash: row.try_get(3)?,
                },
                gone: CancellationToken::new(),
                idle_links: Arc::default(),
                unreachable_until: None,
            };
            let member = before.remove(&id).unwrap_or(new);
            member.idle_links.close_old_links();
            others.insert(id, member);
        }
        for member in before.values() {
            member.gone.cancel();
        }
        Ok(())
    }
}

fn lease() -> String {
    format!("{} s", LEASE.as_secs())
}
