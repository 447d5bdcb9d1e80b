//! One connection, and the bounded line of jobs that wait for it.
//!
//! A blocking task works the line off and ends. Unlike a thread of its own, that costs nothing
//! while idle, and tokio's paused clock stands still for it.
//!
//! A write that no one waits for cannot be refused. If it meets a lock, a full disk or a database
//! that is away, it is held, and tried again before every later job and on a timer.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use parking_lot::{Mutex, MutexGuard};
use tokio::runtime::Handle;
use tokio::sync::{oneshot, watch};

use super::sql::HeldUp;
use super::{Cause, Db, Job};
use crate::protocol::AccountId;

/// The most jobs that may wait, with the writes that are held.
pub(super) const CAPACITY: usize = 4096;

/// The most unawaited writes that share a transaction, and so one wait for the disk.
pub(super) const BATCH: usize = 256;

/// The time between two tries of the writes that are held.
const RETRY: Duration = Duration::from_millis(200);

struct Queued {
    queued: Instant,
    work: Work,
}

enum Work {
    Alone(Call),
    Unawaited(Write),
}

type Call = Box<dyn FnOnce(&mut Db) + Send>;

type Repeatable = Box<dyn Fn(&Db) -> Result<(), Cause> + Send>;

struct Write {
    accounts: Vec<AccountId>,
    run: Repeatable,
}

#[derive(Clone)]
pub(super) struct Queue(Arc<Shared>);

struct Shared {
    /// `None` once closed.
    db: Mutex<Option<Db>>,
    line: Mutex<Line>,
    progress: watch::Sender<Progress>,
    held_up: HeldUp,
    failures: AtomicU64,
}

#[derive(Default)]
struct Progress {
    /// How many of the accepted jobs are behind us.
    finished: u64,
    /// The job under way has met another program's lock.
    locked_out: bool,
}

#[derive(Default)]
struct Line {
    jobs: VecDeque<Queued>,
    /// Unawaited writes that the database could not take yet, the oldest first.
    held: VecDeque<Write>,
    is_retry_planned: bool,
    accepted: u64,
    working: bool,
    closes: Option<Instant>,
}

impl Line {
    fn has_room(&self) -> bool {
        self.jobs.len() + self.held.len() < CAPACITY
    }
}

impl Queue {
    pub(super) fn new(db: Db) -> Queue {
        let (db, progress) = (Mutex::new(Some(db)), watch::Sender::<Progress>::default());
        let told = progress.clone();
        let held_up = Arc::new(move || told.send_modify(|progress| progress.locked_out = true));
        Queue(Arc::new(Shared {
            db,
            line: Mutex::default(),
            progress,
            held_up,
            failures: 0.into(),
        }))
    }

    /// How many jobs have failed here and in `other`, which may be the same queue.
    pub(super) fn failures_with(&self, other: &Queue) -> u64 {
        let [ours, theirs] = [self, other].map(|queue| queue.0.failures.load(Ordering::Relaxed));
        if Arc::ptr_eq(&self.0, &other.0) { ours } else { ours + theirs }
    }

    /// Puts a job in line, or refuses at once.
    pub(super) fn push(&self, work: impl FnOnce(&mut Db) + Send + 'static) -> Result<(), Cause> {
        self.enqueue(Work::Alone(Box::new(work)))
    }

    /// Puts a write in line that no one waits for. It shares its transaction with those next to
    /// it, and a failure is logged. If it names `accounts`, it writes only what belongs to them.
    ///
    /// It is repeated after a commit that got no answer, so running it twice must do no harm.
    pub(super) fn write_behind(
        &self,
        accounts: Vec<AccountId>,
        write: impl Fn(&Db) -> Result<(), Cause> + Send + 'static,
    ) {
        let write = Write { accounts, run: Box::new(write) };
        if let Err(error) = self.enqueue(Work::Unawaited(write)) {
            self.0.count(&error);
            tracing::error!(%error, "a write was lost");
        }
    }

    /// Whether writes are held, because the database could not take them.
    pub(super) fn is_holding(&self) -> bool {
        !self.0.line.lock().held.is_empty()
    }

    pub(super) fn has_room(&self) -> bool {
        self.0.line.lock().has_room()
    }

    fn enqueue(&self, work: Work) -> Result<(), Cause> {
        let runtime = Handle::try_current().map_err(|_| Cause::Closed)?;
        let line = self.0.line.lock();
        if line.closes.is_some() {
            return Err(Cause::Closed);
        }
        if !line.has_room() {
            return Err(Cause::Overloaded);
        }
        self.0.accept(line, work, &runtime);
        Ok(())
    }

    /// Puts a job in line at the first poll. It then runs whether or not anyone waits for it.
    pub(super) async fn run<T: Send + 'static>(&self, work: impl Job<T>) -> Result<T, Cause> {
        self.start(work).await
    }

    /// The same, but the job is put in line at once.
    pub(super) fn start<T, W>(&self, work: W) -> impl Future<Output = Result<T, Cause>> + use<T, W>
    where
        T: Send + 'static,
        W: Job<T>,
    {
        let (reply, result) = oneshot::channel();
        let shared = Arc::clone(&self.0);
        let pushed = self.push(move |db| {
            let result = work(db).inspect_err(|error| shared.count(error));
            if let Err(Err(error)) = reply.send(result) {
                tracing::error!(%error, "storage failed after its caller had gone");
            }
        });
        let pushed = pushed.inspect_err(|error| self.0.count(error));
        async move {
            pushed?;
            result.await.map_err(|_| Cause::Other("the job was cut short".into()))?
        }
    }

    /// Runs a job on the calling thread, ahead of the line. For start-up.
    pub(super) fn run_here<T>(&self, work: impl Job<T>) -> Result<T, Cause> {
        work(self.0.db.lock().as_ref().ok_or(Cause::Closed)?)
    }

    /// Waits for the jobs that are in line now, without taking a place in it.
    pub(super) async fn caught_up(&self) {
        self.caught_up_unless(|_| false).await;
    }

    /// The same, but not for jobs that another program's lock holds up.
    pub(super) async fn caught_up_or_locked_out(&self) {
        self.caught_up_unless(|progress| progress.locked_out).await;
    }

    async fn caught_up_unless(&self, give_up: fn(&Progress) -> bool) {
        let accepted = self.0.line.lock().accepted;
        let enough = |progress: &Progress| progress.finished >= accepted || give_up(progress);
        // The sender lives in `self`, so this cannot fail.
        let _ = self.0.progress.subscribe().wait_for(enough).await;
    }

    /// Refuses new jobs, gives the waiting ones until `deadline`, and closes the connection.
    pub(super) async fn close_at(&self, deadline: Instant) {
        self.0.line.lock().closes.get_or_insert(deadline);
        self.0.retry();
        self.caught_up().await;
        let lost = std::mem::take(&mut self.0.line.lock().held).len();
        if lost > 0 {
            tracing::error!(count = lost, "closed the database with writes that it could not take");
        }
        let shared = Arc::clone(&self.0);
        let _ = tokio::task::spawn_blocking(move || drop(shared.db.lock().take())).await;
    }
}

impl Shared {
    /// Counts a failure, unless it is the caller's own mistake.
    fn count(&self, error: &Cause) {
        if !matches!(
            error,
            Cause::NoAccount | Cause::OwnOpponent | Cause::ResultsChanged | Cause::List(_)
        ) {
            self.failures.fetch_add(1, Ordering::Relaxed);
        }
    }

    fn accept(self: &Arc<Self>, mut line: MutexGuard<'_, Line>, work: Work, runtime: &Handle) {
        line.jobs.push_back(Queued { queued: Instant::now(), work });
        line.accepted += 1;
        if !std::mem::replace(&mut line.working, true) {
            drop(line);
            let shared = Arc::clone(self);
            runtime.spawn_blocking(move || shared.work());
        }
    }

    fn work(self: &Arc<Self>) {
        while let Some(Queued { queued, work }) = self.next() {
            let (call, batch) = match work {
                Work::Alone(call) => (Some(call), Vec::new()),
                Work::Unawaited(first) => (None, self.batch(first)),
            };
            let count = batch.len().max(1);
            if let Some(db) = self.db.lock().as_mut() {
                db.0.start_job(queued, Arc::clone(&self.held_up));
                self.write_in_order(db, batch);
                if let Some(call) = call {
                    // A panic rolls its transaction back and fails its caller; the line goes on.
                    let _ = catch_unwind(AssertUnwindSafe(|| call(db)));
                }
            }
            self.progress.send_modify(|progress| {
                *progress =
                    Progress { finished: progress.finished + count as u64, locked_out: false };
            });
        }
    }

    /// Writes what is held and then `new`, as far as the database takes them, and holds the rest.
    fn write_in_order(self: &Arc<Self>, db: &Db, new: Vec<Write>) {
        let mut line = self.line.lock();
        let was_holding = !line.held.is_empty();
        line.held.extend(new);
        while !line.held.is_empty() {
            let count = line.held.len().min(BATCH);
            let mut batch: Vec<_> = line.held.drain(..count).collect();
            let Err((done, error)) =
                MutexGuard::unlocked(&mut line, || write_together(self, db, &batch))
            else {
                continue;
            };
            if !was_holding {
                self.count(&error);
                tracing::error!(%error, "writes wait until the database takes them");
            }
            for write in batch.drain(done..).rev() {
                line.held.push_front(write);
            }
            return self.plan_retry(&mut line);
        }
    }

    fn plan_retry(self: &Arc<Self>, line: &mut Line) {
        if line.closes.is_some() || std::mem::replace(&mut line.is_retry_planned, true) {
            return;
        }
        let shared = Arc::clone(self);
        tokio::spawn(async move {
            tokio::time::sleep(RETRY).await;
            shared.line.lock().is_retry_planned = false;
            shared.retry();
        });
    }

    /// Has the held writes tried again. Every job begins with that, so an empty one will do.
    fn retry(self: &Arc<Self>) {
        let line = self.line.lock();
        if !line.held.is_empty() && line.jobs.is_empty() {
            self.accept(line, Work::Alone(Box::new(|_| {})), &Handle::current());
        }
    }

    /// `first`, and the unawaited writes that stand right behind it.
    fn batch(&self, first: Write) -> Vec<Write> {
        let (mut line, mut batch) = (self.line.lock(), vec![first]);
        while batch.len() < BATCH
            && let Some(Queued { work: Work::Unawaited(write), .. }) =
                line.jobs.pop_front_if(|job| matches!(job.work, Work::Unawaited(_)))
        {
            batch.push(write);
        }
        batch
    }

    fn next(&self) -> Option<Queued> {
        let mut line = self.line.lock();
        if !line.jobs.is_empty() && line.closes.is_some_and(|closes| closes <= Instant::now()) {
            tracing::error!(jobs = line.jobs.len(), "closed the database with work undone");
            line.jobs.clear();
            self.progress.send_modify(|progress| progress.finished = line.accepted);
        }
        line.working = !line.jobs.is_empty();
        line.jobs.pop_front()
    }
}

/// Writes a batch in one transaction. If that fails, each half tries again, so that a bad write
/// fails alone. A failure that may pass stops it, and comes with the number of writes before it.
fn write_together(shared: &Shared, db: &Db, batch: &[Write]) -> Result<(), (usize, Cause)> {
    let attempt = catch_unwind(AssertUnwindSafe(|| {
        let is_general = batch.iter().any(|write| write.accounts.is_empty());
        let change = if is_general { db.transaction()? } else { db.transaction_for(&[])? };
        // All at once, so that two processes never wait for each other.
        change
            .lock(&batch.iter().flat_map(|write| &write.accounts).copied().collect::<Vec<_>>())?;
        batch.iter().try_for_each(|write| (write.run)(&change))?;
        change.commit()
    }));
    match attempt.unwrap_or_else(|_| Err(Cause::Other("a write panicked".into()))) {
        Ok(()) => Ok(()),
        Err(error) if error.may_pass() => Err((0, error)),
        Err(error) if batch.len() == 1 => {
            shared.count(&error);
            tracing::error!(%error, count = batch.len(), "writes were lost");
            Ok(())
        }
        Err(_) => {
            let (first, second) = batch.split_at(batch.len().div_ceil(2));
            write_together(shared, db, first)?;
            write_together(shared, db, second).map_err(|(done, error)| (first.len() + done, error))
        }
    }
}
