//! Matches that outlast a stop or a crash.

mod background;
mod crashes;
mod languages;
mod parties;
mod program;
mod stored;
mod tables;

use std::time::Duration;

use tempfile::TempDir;
use tokio::time::sleep;

use crate::support::{Host, Peer, Said};

/// A server, and the folder that its successors use.
struct Site {
    host: Host,
    dir: TempDir,
}

impl Site {
    async fn open() -> Site {
        Site::at(tempfile::tempdir().unwrap()).await.0
    }

    /// Also gives the number of matches that were taken up.
    async fn at(dir: TempDir) -> (Site, usize) {
        let host = Host::in_memory(|config| config.data_dir = Some(dir.path().into()));
        let restored = host.server.restore_rounds().await.unwrap();
        (Site { host, dir }, restored)
    }

    async fn stop(self) -> TempDir {
        self.host.server.shutdown().await;
        self.dir
    }

    /// The server is down for longer than any clock runs.
    async fn restart(self) -> Site {
        let dir = self.stop().await;
        pass(3600).await;
        Site::at(dir).await.0
    }

    async fn resume(&self, token: &str) -> (Peer, Vec<Said>, Said) {
        let mut peer = self.host.script().await;
        let (rows, reply) = peer.list(&format!("/resume {token}")).await;
        (peer, rows, reply)
    }
}

/// The token in a script's goodbye, which must come with no end of a round and no secret before it.
async fn token(mut peer: Peer) -> String {
    let rest = peer.text_to_end().await;
    assert!(!rest.contains("EVENT over") && !rest.contains("secret="), "{rest}");
    Said::parse(rest.lines().last().unwrap())
        .is("BYE shutdown seconds=300")
        .get("resume")
        .to_owned()
}

async fn pass(seconds: u64) {
    sleep(Duration::from_secs(seconds)).await;
}
