//! Gets the matches that have changed to the database, many in one write.
//!
//! A table hands its latest state over and plays on. The saver keeps only the latest of each match,
//! and tries again for as long as the database fails.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::sync::Arc;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::join_all;
use parking_lot::Mutex;
use tokio::sync::{Notify, oneshot};
use tokio::time::{Instant, timeout};
use tracing::{error, info};

use crate::protocol::party::{Results, ResultsId};
use crate::store::{self, Save, Store};

/// How long saves are gathered for one write.
const GATHERING: Duration = Duration::from_millis(250);
/// So many are written without waiting for more, since the allocator keeps what a rush has taken.
const FULL_BATCH: usize = 128;

/// What matches that change faster than people play may save together, in bytes a second. This is
/// what holds saving to a small share of the CPU under any load.
const BUDGET: u32 = 1 << 20;
/// A save costs about as much as this many more bytes would.
const OVERHEAD: u32 = 1024;
/// How far ahead of that budget saves may run.
const BURST: Duration = Duration::from_secs(1);

pub struct Saver {
    store: Arc<Store>,
    queue: Mutex<Queue>,
    /// Ends the gathering, for a full batch or a save that someone waits for.
    hurry: Notify,
    next_id: AtomicI64,
    /// When all that has been taken from the budget would be paid off.
    paid_off: Mutex<Instant>,
}

/// Counts the times that this server has had to give all its matches up. A table of an earlier
/// generation may be going on at another server, and so saves nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Generation(u32);

/// What is to be written of one match.
#[derive(Clone)]
pub struct Update {
    pub id: i64,
    /// `None` if matches are not kept, and only a party's results are.
    pub save: Option<Arc<Save>>,
    pub results: Option<(ResultsId, Arc<Results>)>,
    /// The database has no earlier save of the match.
    pub is_first: bool,
}

/// How a try at writing an update has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Written,
    /// The database has an earlier save of the match.
    Behind,
    NeverWritten,
}

/// While this lives, one match's updates wait.
pub struct Hold(Arc<Saver>, i64);

impl Drop for Hold {
    fn drop(&mut self) {
        self.0.queue.lock().held.remove(&self.1);
    }
}

#[derive(Default)]
struct Queue {
    waiting: BTreeMap<i64, Waiting>,
    /// The matches that have a [`Hold`] on them.
    held: BTreeSet<i64>,
    /// Since when the oldest of those that are being written has waited.
    writing_since: Option<Instant>,
    has_task: bool,
    is_failing: bool,
    /// A new generation waits until the database has freed the matches of the last.
    is_paused: bool,
    is_closed: bool,
}

struct Waiting {
    update: Update,
    since: Instant,
    /// Each is told how the next try has ended.
    askers: Vec<oneshot::Sender<Outcome>>,
}

impl Update {
    /// Deletes the row of a match that has ended.
    pub fn deletion(id: i64) -> Update {
        let save = Save { id, moment: i64::MAX, version: 0, state: None };
        Update { id, save: Some(Arc::new(save)), results: None, is_first: false }
    }
}

impl Saver {
    pub fn new(store: Arc<Store>) -> Arc<Saver> {
        Arc::new(Saver {
            next_id: store.first_match_id().into(),
            store,
            queue: Mutex::default(),
            hurry: Notify::new(),
            paid_off: Mutex::new(Instant::now()),
        })
    }

    pub fn new_id(&self) -> i64 {
        self.next_id.fetch_add(1, Relaxed)
    }

    #[inline]
    pub fn generation(&self) -> Generation {
        Generation(self.store.generation())
    }

    /// Forgets all that is not written yet, and takes nothing more from the tables that are open.
    /// What new tables hand over waits for [`Saver::resume`].
    pub fn start_generation(&self) {
        let mut queue = self.queue.lock();
        self.store.disown_writes();
        queue.waiting.clear();
        queue.is_paused = true;
    }

    pub fn is_paused(&self) -> bool {
        self.queue.lock().is_paused
    }

    /// Writes again, unless yet another generation has started.
    pub fn resume(&self, generation: Generation) {
        let mut queue = self.queue.lock();
        queue.is_paused &= generation != self.generation();
    }

    /// Has an update written soon, in place of any earlier one of its match.
    pub fn put(self: &Arc<Self>, generation: Generation, update: Update) {
        self.add(generation, update, Vec::new());
    }

    /// Has it written at once, and tells how that has ended. After a failure it is tried again.
    pub async fn write(self: &Arc<Self>, generation: Generation, update: Update) -> Outcome {
        let (asker, answer) = oneshot::channel();
        self.add(generation, update, vec![asker]);
        self.hurry.notify_one();
        answer.await.unwrap_or(Outcome::Behind)
    }

    /// Keeps a match from being saved beyond a duel whose result is not stored yet.
    pub fn hold(self: &Arc<Self>, id: i64) -> Hold {
        self.queue.lock().held.insert(id);
        Hold(Arc::clone(self), id)
    }

    /// Takes a save of this size from the budget, and gives the time to wait before it is made.
    pub fn book(&self, bytes: u32) -> Duration {
        let (now, mut paid_off) = (Instant::now(), self.paid_off.lock());
        let wait = paid_off.saturating_duration_since(now + BURST);
        let cost = Duration::from_secs(1) * bytes.saturating_add(OVERHEAD) / BUDGET;
        *paid_off = now.max(*paid_off) + cost;
        wait
    }

    /// The time that a save which is booked now would have to wait.
    pub fn backlog(&self) -> Duration {
        self.paid_off.lock().saturating_duration_since(Instant::now() + BURST)
    }

    /// How much later than they were due the slowest saves reach the database.
    pub fn lag(&self) -> Duration {
        let queue = self.queue.lock();
        let waiting = queue.waiting.values().map(|waiting| waiting.since);
        let oldest = waiting.chain(queue.writing_since).min();
        self.backlog() + oldest.map_or(Duration::ZERO, |since| since.elapsed())
    }

    /// Writes what is waiting one last time. It comes after every write that the store has queued.
    pub async fn close(&self) {
        self.queue.lock().is_closed = true;
        self.write_waiting().await;
    }

    fn add(
        self: &Arc<Self>,
        of: Generation,
        update: Update,
        askers: Vec<oneshot::Sender<Outcome>>,
    ) {
        let mut queue = self.queue.lock();
        if of != self.generation() || queue.is_closed {
            return;
        }
        let mut new = Waiting { update, since: Instant::now(), askers };
        if let Some(old) = queue.waiting.remove(&new.update.id) {
            new.take_over(old);
        }
        queue.waiting.insert(new.update.id, new);
        if queue.waiting.len() >= FULL_BATCH && !queue.is_failing {
            self.hurry.notify_one();
        }
        if !mem::replace(&mut queue.has_task, true) {
            tokio::spawn(Arc::clone(self).run());
        }
    }

    /// Runs for as long as anything waits, so an idle server has no task and no timer for this.
    async fn run(self: Arc<Self>) {
        loop {
            let _ = timeout(GATHERING, self.hurry.notified()).await;
            self.write_waiting().await;
            let mut queue = self.queue.lock();
            if queue.waiting.is_empty() || queue.is_closed {
                queue.has_task = false;
                return;
            }
        }
    }

    async fn write_waiting(&self) {
        let (generation, groups, writes) = {
            // The writes are queued under the lock. So none of them can come after the write of a
            // round that ends later, and bring that round back.
            let mut queue = self.queue.lock();
            if queue.is_paused {
                return;
            }
            let Queue { waiting, held, .. } = &mut *queue;
            let due: Vec<_> = waiting.extract_if(.., |id, _| !held.contains(id)).collect();
            queue.writing_since = due.iter().map(|(_, waiting)| waiting.since).min();
            let groups = group(due.into_iter().map(|(_, waiting)| waiting));
            let writes: Vec<_> = groups.iter().map(|group| self.start_write(group)).collect();
            (self.generation(), groups, writes)
        };
        let outcomes = join_all(writes).await;

        let mut queue = self.queue.lock();
        queue.writing_since = None;
        let failure = outcomes.iter().find_map(|outcome| outcome.as_ref().err());
        match (failure, mem::replace(&mut queue.is_failing, failure.is_some())) {
            (Some(error), false) => error!(%error, "matches cannot be saved; trying on"),
            (None, true) => info!("matches are saved again"),
            _ => {}
        }
        for (group, outcome) in groups.into_iter().zip(outcomes) {
            for mut tried in group {
                let answer = match outcome {
                    Ok(()) => Outcome::Written,
                    Err(_) if tried.update.is_first => Outcome::NeverWritten,
                    Err(_) => Outcome::Behind,
                };
                for asker in tried.askers.drain(..) {
                    let _ = asker.send(answer);
                }
                if outcome.is_err() && generation == self.generation() {
                    queue.put_back(tried);
                }
            }
        }
    }

    fn start_write(
        &self,
        group: &[Waiting],
    ) -> impl Future<Output = Result<(), store::Error>> + use<> {
        match group {
            [Waiting { update: Update { save, results: Some((id, results)), .. }, .. }] => {
                self.store.save_party(save.clone(), *id, Arc::clone(results)).left_future()
            }
            _ => {
                let saves = group.iter().filter_map(|waiting| waiting.update.save.clone());
                self.store.save_matches(saves.collect()).right_future()
            }
        }
    }
}

/// One group for each transaction. A party's results have their own, so that they fail alone.
fn group(waiting: impl Iterator<Item = Waiting>) -> Vec<Vec<Waiting>> {
    let (parties, others): (Vec<_>, Vec<_>) =
        waiting.partition(|waiting| waiting.update.results.is_some());
    parties.into_iter().map(|party| vec![party]).chain([others]).collect()
}

impl Queue {
    fn put_back(&mut self, failed: Waiting) {
        match self.waiting.get_mut(&failed.update.id) {
            Some(newer) => newer.take_over(failed),
            None => _ = self.waiting.insert(failed.update.id, failed),
        }
    }
}

impl Waiting {
    /// Keeps what an earlier update of the same match had, and this one does not replace.
    fn take_over(&mut self, earlier: Waiting) {
        self.since = earlier.since;
        self.update.is_first = earlier.update.is_first;
        self.askers.extend(earlier.askers);
        self.update.results = self.update.results.take().or(earlier.update.results);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_match_with_a_hold_on_it_waits_and_others_do_not() {
        let saver = Saver::new(Arc::new(Store::open(None).unwrap()));
        let write = |id| saver.write(saver.generation(), Update::deletion(id));
        let hold = saver.hold(1);
        let mut held = Box::pin(write(1));
        assert!(timeout(GATHERING * 10, &mut held).await.is_err());
        assert!(write(2).await == Outcome::Written);
        drop(hold);
        assert!(held.await == Outcome::Written);
    }
}
