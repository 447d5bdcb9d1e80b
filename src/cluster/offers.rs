//! Pairing across nodes: of two who suit each other, the later goes to the earlier's node.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::time::sleep;

use super::members::{HEARTBEAT, NodeId};
use super::node::Node;
use super::transfer::{Purpose, Transfer};
use crate::protocol::Terms;
use crate::server::player::Onward;

/// On a busy node, someone who suits comes within this time, and neither has to be relayed.
const HEAD_START: Duration = Duration::from_millis(50);

/// An offer's row. Dropping it takes the row back.
struct Listed(Arc<Node>, i64);

/// Lists a wait for as long as this is polled, and ends if it is to go on at another node.
pub async fn advertise(node: Arc<Node>, terms: Terms) -> Onward {
    // A node that drains would refuse whoever came.
    match node.shared.draining.run_until_cancelled(offer(&node, &terms)).await {
        Some(to) => {
            Transfer { to: Some(to), purpose: Purpose::Wait(terms.to_string()) }.onward(&node)
        }
        None => std::future::pending().await,
    }
}

async fn offer(node: &Arc<Node>, terms: &Terms) -> NodeId {
    if terms.room.is_none() {
        sleep(HEAD_START).await;
    }
    // Offers can meet only within one pool.
    let pool = match &terms.room {
        Some(room) => format!("room={} rated={}", room.as_str(), terms.rated),
        None => Terms { role: None, ..terms.clone() }.to_string(),
    };
    let role = terms.role.map(|role| role.name());
    let listed = Listed(Arc::clone(node), node.offers.fetch_add(1, Ordering::Relaxed));
    let mut republished = node.republished.subscribe();
    loop {
        let unreachable = node.members.unreachable();
        let sql = "SELECT cluster_offer($1, $2, $3, $4, $5)";
        match node.db.value(sql, &[&node.members.me, &listed.1, &pool, &role, &unreachable]).await {
            Ok(Some(other)) if unreachable.contains(&other) => sleep(HEARTBEAT).await,
            Ok(Some(other)) => return other,
            Ok(None) | Err(_) => _ = republished.changed().await,
        }
    }
}

impl Drop for Listed {
    fn drop(&mut self) {
        self.0.changes().withdrawn_offers.push(self.1);
    }
}
