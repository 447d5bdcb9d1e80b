//! Several machines, one lobby. `docs/cluster.md` has the whole design.
//!
//! PostgreSQL holds who the nodes are, where each player and table is, and who waits. A match lives
//! on one node. A player whose socket is at another is moved to it, and their lines are relayed, so
//! no guess touches the database and the rest of the server deals only with local players.

mod codes;
mod database;
mod handshakes;
mod lookup;
mod members;
mod needs;
mod node;
mod notice_log;
mod publish;
mod pulse;
mod queue;
mod relay;
mod relayed;
mod reply_tracker;
mod routing;
mod travel;
mod upkeep;
mod wire;

use std::io;
use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use ipnet::IpNet;
use parking_lot::Mutex;
use tokio::net::TcpListener;
use tokio::sync::{Notify, watch};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use self::database::DbConnection;
use self::members::{Members, SLOTS};
use self::node::Node;
use self::notice_log::NoticeLog;
use self::pulse::Pulse;
use self::wire::PeerAcceptor;
use super::limits::turns::Turns;
use super::lobby::changes::Numbers;
use super::peers::{Answer, Counts, Journey, NodeId, Peers, Relayed, Remote};
use super::player::{Outcome, Player};
use super::shared::Shared;
use crate::net::Origin;
use crate::protocol::{Name, Page, PlayerId, Presence, TableRow, Terms};

/// Players' questions that are put to the database at once.
const LOOKUPS: usize = 16;

/// Makes the server one of the nodes of its database, until `stopping`.
pub async fn join(
    shared: &Arc<Shared>,
    listener: TcpListener,
    address: String,
    stopping: &CancellationToken,
) -> io::Result<()> {
    let needs = || io::Error::other("nodes find each other through PostgreSQL; give --database");
    let (db, acceptor) = (
        DbConnection::new(shared.config.database.clone().ok_or_else(needs)?),
        PeerAcceptor::new()?,
    );
    db.connect(Arc::default()).await.map_err(io::Error::other)?;
    let server = shared.store.server_id().ok_or_else(needs)?;
    let members = Members::join(&db, server, address, acceptor.credentials.clone()).await;
    let members = members.map_err(io::Error::other)?;
    let notices = NoticeLog::open(&db).await.map_err(io::Error::other)?;

    let (changed, numbers) = (Arc::new(Notify::new()), Numbers::ending_in(members.slot(), SLOTS));
    shared.directory.lock().share(numbers, &changed);
    shared.tables.lock().share(numbers, &changed);
    let node = Arc::new(Node {
        shared: Arc::clone(shared),
        db,
        members,
        acceptor,
        lookups: Turns::new(LOOKUPS, shared.metrics.queue("lookups")),
        notices,
        relayed: Arc::default(),
        unpublished: Mutex::default(),
        changed,
        publishing: Default::default(),
        republished: watch::Sender::new(()),
        offers: Default::default(),
        pulse: Pulse::new(),
        matches_wanted: Notify::new(),
        stopping: stopping.clone(),
    });
    node.unpublished.lock().changed_holds.track(&node.changed);
    upkeep::connect(&node).await.map_err(io::Error::other)?;
    // A slow start is no freeze.
    node.pulse.beat(Instant::now());
    let is_first = shared.peers.set(Box::new(Cluster(Arc::clone(&node)))).is_ok();
    if !is_first {
        return Err(io::Error::other("this server is a node already"));
    }
    let upkeep = futures_util::future::join4(
        upkeep::follow_notices(Arc::clone(&node)),
        upkeep::run(Arc::clone(&node)),
        upkeep::watch_for_freezes(Arc::clone(&node)),
        travel::receive(node, listener),
    );
    shared.tasks.spawn(stopping.clone().run_until_cancelled_owned(upkeep));
    Ok(())
}

struct Cluster(Arc<Node>);

impl Cluster {
    fn ask<T, F>(&self, question: impl FnOnce(Arc<Node>) -> F) -> Answer<T>
    where
        F: Future<Output = Result<T, crate::protocol::Error>> + Send + 'static,
    {
        question(Arc::clone(&self.0)).boxed()
    }
}

impl Peers for Cluster {
    fn route(&self, player: &mut Player, command: &str, rest: &str) -> Option<Outcome> {
        routing::route(&self.0, player, command, rest)
    }

    fn send(&self, player: Box<Player>, journey: Journey) {
        self.0.shared.tasks.spawn(travel::depart(Arc::clone(&self.0), player, journey));
    }

    fn advertise(&self, terms: &Terms) -> BoxFuture<'static, NodeId> {
        queue::advertise(Arc::clone(&self.0), terms.clone()).boxed()
    }

    fn find(&self, name: Name, asker: Origin) -> Answer<Option<Remote>> {
        self.ask(|node| async move {
            lookup::with_retries(|| lookup::player(&node, &name, asker)).await
        })
    }

    fn has_others_at(&self, network: IpNet, player: PlayerId, asker: Origin) -> Answer<bool> {
        self.ask(|node| async move { lookup::has_others_at(&node, network, player, asker).await })
    }

    fn relayed(&self, name: Option<&Name>) -> Vec<Relayed> {
        self.0.relayed.list(name)
    }

    fn counts(&self) -> Answer<Counts> {
        self.ask(|node| async move { lookup::counts(&node).await })
    }

    fn players(&self, page: u32, for_admin: bool) -> Answer<Page<Presence>> {
        self.ask(|node| async move { lookup::players(&node, page, for_admin).await })
    }

    fn tables(&self, page: u32) -> Answer<Page<TableRow>> {
        self.ask(|node| async move { lookup::tables(&node, page).await })
    }

    fn publish(&self, notice: serde_json::Value) {
        self.0.notices.push(notice.to_string());
        self.0.changed.notify_one();
    }

    fn was_frozen(&self) -> bool {
        self.0.pulse.was_frozen(Instant::now())
    }

    fn leave(&self) -> BoxFuture<'static, ()> {
        let node = Arc::clone(&self.0);
        // If this fails, the lease runs out instead.
        async move { _ = node.members.leave(&node.db).await }.boxed()
    }
}
