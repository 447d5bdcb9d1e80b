//! A place that is kept through a drop, wherever it is.

mod limits;
mod people;
mod scripts;
mod whole;

use std::time::Duration;

use tokio::time::sleep;

use crate::support::{Host, Peer, Said, pair};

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

/// A script that has asked to be kept, and the line that takes its place back.
struct Kept {
    peer: Peer,
    resume: String,
}

impl Kept {
    async fn new(mut peer: Peer) -> Kept {
        Kept { resume: keep(&mut peer).await, peer }
    }

    /// Comes back on a new connection, and returns the rows and the reply.
    async fn return_by(self, way: Way, host: &Host) -> (Kept, Vec<Said>, Said) {
        let (old, mut peer) = (way.cut(self.peer).await, host.script().await);
        let (rows, reply) = peer.list(&self.resume).await;
        if let Some(mut old) = old {
            old.skip_to("BYE replaced").await;
        }
        (Kept { peer, resume: self.resume }, rows, reply)
    }
}

/// Ann, who sets, and bob, who is kept.
async fn table(host: &Host) -> (Peer, Kept) {
    let (mut ann, mut bob) = (host.named("ann").await, Kept::new(host.named("bob").await).await);
    pair(&mut ann, &mut bob.peer, "word").await;
    (ann, bob)
}
