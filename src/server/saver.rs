//! Gets the matches of a server that stops to the disk, many in one write.

use parking_lot::Mutex;
use tokio::sync::oneshot;
use tracing::error;

use crate::protocol::Token;
use crate::store::{SavedMatch, Store};

type Waiting = ((SavedMatch, Vec<Token>), oneshot::Sender<bool>);

#[derive(Default)]
pub struct Saver {
    waiting: Mutex<Vec<Waiting>>,
    writing: tokio::sync::Mutex<()>,
}

impl Saver {
    /// Whether the match is on disk. Whoever has the turn writes all that have come meanwhile.
    pub async fn save(&self, store: &Store, saved: SavedMatch, tokens: Vec<Token>) -> bool {
        let (done, is_done) = oneshot::channel();
        self.waiting.lock().push(((saved, tokens), done));
        let turn = self.writing.lock().await;
        let (matches, done): (Vec<_>, Vec<_>) = self.waiting.lock().drain(..).unzip();
        let written = if matches.is_empty() { Ok(()) } else { store.save_matches(matches).await };
        if let Err(error) = &written {
            error!(%error, matches = done.len(), "matches could not be saved");
        }
        done.into_iter().for_each(|done| _ = done.send(written.is_ok()));
        drop(turn);
        is_done.await == Ok(true)
    }
}
