//! A place that is kept through a drop, wherever it is.

mod limits;
mod people;
mod scripts;

use std::time::Duration;

use tokio::time::sleep;

use crate::support::{Host, Peer};

/// How a player comes to need a new connection.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    /// The old one has been closed for 25 seconds.
    Outage,
    /// The old one still looks alive.
    Replacing,
}

const WAYS: [Way; 2] = [Way::Outage, Way::Replacing];

impl Way {
    /// Returns the old connection if it stays open.
    async fn cut(self, old: Peer) -> Option<Peer> {
        let old = (self == Way::Replacing).then_some(old);
        sleep(Duration::from_secs(25)).await;
        old
    }
}

fn host() -> Host {
    Host::in_memory(|config| config.grace_time = Duration::from_secs(30))
}

/// Sends `/keep`, and returns the line that takes the place back.
async fn keep(peer: &mut Peer) -> String {
    format!("/resume {}", peer.ask("/keep").await.is("OK keep seconds=30").get("token"))
}
