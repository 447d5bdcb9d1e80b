//! Several machines, one lobby. `docs/cluster.md` describes it for an operator.
//!
//! PostgreSQL holds who the nodes are, where each player and table is, and who waits. A match lives
//! on one node. A player whose socket is at another is moved to it, and their lines are relayed, so
//! no guess touches the database and the rest of the server deals only with local players.
//!
//! The server calls in through `seam.rs`, which is the place to start reading.

mod codes;
mod database;
mod handshakes;
mod link;
mod lookup;
mod members;
mod node;
mod notice_log;
mod offers;
mod owed;
mod player;
mod pool;
mod publish;
mod pulse;
mod relay;
mod relayed;
mod routing;
mod seam;
mod tls;
mod transfer;
mod upkeep;

use std::io;
use std::sync::Arc;

use tokio::net::TcpListener;
use tokio::time::Instant;

use self::database::DbConnection;
use self::members::{Members, SLOTS};
use self::node::Node;
use self::notice_log::NoticeLog;
use self::pulse::Pulse;
use self::tls::Acceptor;
use crate::server::Server;
use crate::server::limits::fair_queue::FairQueue;
use crate::server::lobby::numbers::Numbers;
use crate::server::peers::Peers;

/// Players' questions that are put to the database at once.
const LOOKUPS: usize = 16;

impl Server {
    /// Makes this server one with all others on [`Config::database`](crate::server::Config). They
    /// connect to `listener`, at the host and port `address`. Call it before any client is served.
    ///
    /// # Errors
    /// If there is no such database or it cannot be reached, or if a node of another release runs
    /// that this one cannot work with.
    pub async fn join(&self, listener: TcpListener, address: String) -> io::Result<()> {
        let shared = &self.shared;
        if shared.peers.get().is_some() {
            return Err(io::Error::other("this server is a node already"));
        }
        let (Some(database), Some(server)) = (&shared.config.database, shared.store.server_id())
        else {
            return Err(io::Error::other(
                "nodes find each other through PostgreSQL; give --database",
            ));
        };
        let (db, acceptor) = (DbConnection::new(database.clone()), Acceptor::new()?);
        db.connect(Arc::default()).await.map_err(io::Error::other)?;
        let members = Members::join(&db, server, address, acceptor.credentials.clone()).await;
        let node = Arc::new(Node {
            shared: Arc::clone(shared),
            members: members.map_err(io::Error::other)?,
            notices: NoticeLog::open(&db).await.map_err(io::Error::other)?,
            db,
            acceptor,
            lookups: FairQueue::new(LOOKUPS, shared.metrics.queue("lookups")),
            relayed: Arc::default(),
            holds: Default::default(),
            unpublished: Default::default(),
            changed: Default::default(),
            publishing: Default::default(),
            republished: Default::default(),
            offers: Default::default(),
            pulse: Pulse::new(),
            matches_wanted: Default::default(),
            stopping: self.stopping.clone(),
        });

        let peers: Arc<dyn Peers> = Arc::new(Arc::clone(&node));
        let numbers = Numbers::ending_in(node.members.me as u64 % SLOTS, SLOTS);
        shared.directory.lock().numbers = numbers;
        shared.directory.lock().peers = Some(Arc::clone(&peers));
        shared.tables.lock().numbers = numbers;
        shared.tables.lock().peers = Some(Arc::clone(&peers));
        upkeep::connect(&node).await.map_err(io::Error::other)?;
        // A slow start is no freeze.
        node.pulse.beat(Instant::now());
        shared.peers.get_or_init(|| peers);
        self.spawn(upkeep::follow_notices(Arc::clone(&node)));
        self.spawn(upkeep::run(Arc::clone(&node)));
        self.spawn(upkeep::watch_for_freezes(Arc::clone(&node)));
        self.spawn(transfer::accept_links(node, listener));
        Ok(())
    }
}
