//! The actor that relays a table's events to its watchers.
//!
//! The table pays one channel send for an event, however many watch. The relay hands events on
//! in batches, makes way for other tasks as it goes, and rests in proportion to its audience.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio_util::task::TaskTracker;

use crate::protocol::{Event, Message};

/// Events that a relay may fall behind its table before it is closed.
const BACKLOG: usize = 16 * 1024;
/// The most events in a batch.
const BATCH: usize = 256;
/// Batches that a watcher's task may fall behind before the watcher is left out.
const WATCHER_BACKLOG: usize = 256;
/// Watchers that are woken before other tasks get a turn.
const STRIDE: usize = 4;
/// About ten times what it costs to write to one watcher.
const REST_PER_WATCHER: Duration = Duration::from_micros(100);

pub type Batch = Arc<[Message]>;

enum Item {
    Event(Event),
    Watcher(mpsc::Sender<Batch>),
}

/// The table's end. Dropping it ends the relay once all is relayed.
pub struct Spectators(mpsc::Sender<Item>);

/// A watcher's end. Dropping it stops the watching.
pub struct Feed {
    pub batches: mpsc::Receiver<Batch>,
    table: mpsc::WeakSender<Item>,
}

impl Spectators {
    pub fn open(tasks: &TaskTracker) -> Spectators {
        let (sender, items) = mpsc::channel(BACKLOG);
        tasks.spawn(relay(items));
        Spectators(sender)
    }

    /// False if the relay is too far behind to take the event.
    pub fn tell(&self, event: Event) -> bool {
        self.0.try_send(Item::Event(event)).is_ok()
    }

    /// Whether any feed is still open.
    pub fn has_any(&self) -> bool {
        self.0.weak_count() > 0
    }

    /// A feed of all that the watchers are told from now on.
    pub fn admit(&self) -> Feed {
        let (sender, batches) = mpsc::channel(WATCHER_BACKLOG);
        // If this fails, the feed is closed, and its watcher is told so.
        let _ = self.0.try_send(Item::Watcher(sender));
        Feed { batches, table: self.0.downgrade() }
    }
}

impl Feed {
    /// Whether anyone else is watching.
    pub fn has_company(&self) -> bool {
        self.table.weak_count() > 1
    }
}

async fn relay(mut items: mpsc::Receiver<Item>) {
    let (mut watchers, mut taken) = (Vec::new(), Vec::new());
    while items.recv_many(&mut taken, BATCH).await > 0 {
        let (mut events, mut newcomers) = (Vec::new(), Vec::new());
        for item in taken.drain(..) {
            match item {
                Item::Event(event) => events.push(event),
                Item::Watcher(watcher) => newcomers.push((watcher, events.len())),
            }
        }
        let batch_from =
            |first: usize| events[first..].iter().cloned().map(Message::Event).collect();
        watchers.retain(|watcher: &mpsc::Sender<Batch>| !watcher.is_closed());
        if !events.is_empty() {
            watchers = hand_out(batch_from(0), watchers).await;
        }
        for (watcher, first) in newcomers {
            watchers.extend(watcher.try_send(batch_from(first)).is_ok().then_some(watcher));
        }
        let rest = REST_PER_WATCHER * watchers.len() as u32;
        if !events.is_empty() && items.len() < BATCH && rest >= Duration::from_millis(1) {
            tokio::time::sleep(rest).await;
        }
    }
}

/// Returns the watchers who took the batch.
async fn hand_out(batch: Batch, watchers: Vec<mpsc::Sender<Batch>>) -> Vec<mpsc::Sender<Batch>> {
    let mut kept = Vec::with_capacity(watchers.len());
    for (index, watcher) in watchers.into_iter().enumerate() {
        kept.extend(watcher.try_send(Arc::clone(&batch)).is_ok().then_some(watcher));
        if index % STRIDE == 0 {
            tokio::task::yield_now().await;
        }
    }
    kept
}

#[cfg(test)]
mod tests;
