//! PostgreSQL as a `Db`: its transactions and locks, and a connection that mends itself.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use super::connection::Patience;
use super::dialect;
use super::link::{Link, Wait};
use super::url::Database;
use crate::protocol::AccountId;
use crate::store::error::Cause;
use crate::store::sql::{Driver, EachRow, HeldUp, Kind, LOCK_WAIT, Params};

/// The advisory lock of exclusive transactions. Each schema has its own.
const WRITER: &str =
    "SELECT pg_advisory_xact_lock(hashtext('tableturn'), hashtext(current_schema()))";

pub(super) const SERVER: Patience = Patience {
    connect: Duration::from_secs(4),
    lock: LOCK_WAIT,
    statement: Duration::from_secs(4),
};

pub(super) const COMMAND: Patience = Patience {
    connect: Duration::from_secs(10),
    lock: Duration::from_secs(10),
    statement: Duration::from_secs(120),
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Transaction {
    None,
    Open,
    /// PostgreSQL would answer its COMMIT by rolling back, with no error.
    Failed,
}

pub(super) struct Postgres {
    database: Database,
    patience: Patience,
    wait: Wait,
    held_up: Option<HeldUp>,
    link: RefCell<Option<Link>>,
    transaction: Cell<Transaction>,
    /// When the job under way was queued. One that was in line during a failed wait does not wait
    /// again, so that the waits of a long line do not add up.
    queued: Option<Instant>,
    lost: RefCell<Option<(Instant, String)>>,
    locked_out: Cell<Option<Instant>>,
}

impl Postgres {
    /// It connects at its first use.
    pub(super) fn new(database: Database, patience: Patience) -> Postgres {
        Postgres {
            database,
            patience,
            wait: Wait { limit: patience.statement, held_up: None },
            held_up: None,
            link: RefCell::new(None),
            transaction: Cell::new(Transaction::None),
            queued: None,
            lost: RefCell::new(None),
            locked_out: Cell::new(None),
        }
    }

    fn was_in_line_at(&self, failure: Instant) -> bool {
        self.queued.is_some_and(|queued| queued < failure)
    }

    fn call<T>(&self, call: impl FnOnce(&mut Link, &Wait) -> Result<T, Cause>) -> Result<T, Cause> {
        if let Some((when, why)) = &*self.lost.borrow()
            && self.was_in_line_at(*when)
        {
            return Err(Cause::Unreachable(why.clone()));
        }
        let mut link = self.link.borrow_mut();
        let result = self.connected(&mut link).and_then(|link| call(link, &self.wait));
        match &result {
            Ok(_) => return result,
            Err(Cause::Unreachable(why)) => {
                *link = None;
                self.lost.replace(Some((Instant::now(), why.clone())));
            }
            Err(Cause::Locked) => self.locked_out.set(Some(Instant::now())),
            Err(_) => {}
        }
        if self.transaction.get() == Transaction::Open {
            self.transaction.set(Transaction::Failed);
        }
        result
    }

    /// Runs what can meet a lock or a dead server, so that reads do not wait long for it.
    fn acquire(&self, sql: &str) -> Result<(), Cause> {
        let wait = Wait { limit: self.wait.limit, held_up: self.held_up.clone() };
        self.call(|link, _| link.script(sql, &wait))
    }

    fn connected<'a>(&self, link: &'a mut Option<Link>) -> Result<&'a mut Link, Cause> {
        match (self.transaction.get(), link.take_if(|link| !link.is_closed())) {
            (_, Some(open)) => Ok(link.insert(open)),
            (Transaction::None, None) => {
                Ok(link.insert(Link::open(&self.database, self.patience, self.held_up.clone())?))
            }
            // On a new connection, the rest of the transaction would be stored alone.
            (_, None) => Err(Cause::Unreachable("the connection was lost".into())),
        }
    }
}

impl Driver for Postgres {
    fn query(&self, sql: &str, params: Params<'_>, each: &mut EachRow<'_>) -> Result<(), Cause> {
        let params = dialect::params(params)?;
        self.call(|link, wait| link.run(sql, params, wait))?.0.iter().try_for_each(|row| each(row))
    }

    fn execute(&self, sql: &str, params: Params<'_>) -> Result<usize, Cause> {
        let params = dialect::params(params)?;
        Ok(self.call(|link, wait| link.run(sql, params, wait))?.1)
    }

    /// Scripts upgrade and copy whole tables, which takes as long as they are large. So the rest of
    /// their transaction has no time limit in PostgreSQL.
    fn script(&self, sql: &str) -> Result<(), Cause> {
        self.call(|link, wait| {
            link.script("SET LOCAL statement_timeout = 0", wait)?;
            link.script(sql, &Wait { limit: Duration::MAX, held_up: None })
        })
    }

    fn begin(&self, kind: Kind) -> Result<(), Cause> {
        let mut begin = String::from(match kind {
            Kind::Snapshot => "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY;",
            Kind::Exclusive | Kind::Concurrent => "BEGIN;",
        });
        if self.locked_out.get().is_some_and(|when| self.was_in_line_at(when)) {
            begin += "SET LOCAL lock_timeout = 1;";
        }
        if kind == Kind::Exclusive {
            begin += WRITER;
        }
        self.acquire(&begin)?;
        self.transaction.set(Transaction::Open);
        Ok(())
    }

    fn lock(&self, accounts: &[AccountId]) -> Result<(), Cause> {
        if accounts.is_empty() {
            return Ok(());
        }
        let ids = accounts.iter().map(|id| id.0.to_string()).collect::<Vec<_>>().join(",");
        self.acquire(&format!(
            "SELECT FROM accounts WHERE id IN ({ids}) ORDER BY id FOR NO KEY UPDATE"
        ))
    }

    fn commit(&self) -> Result<(), Cause> {
        if self.transaction.get() != Transaction::Open {
            return Err(Cause::Other("a part of the transaction has failed".into()));
        }
        self.call(|link, wait| link.script("COMMIT", wait))?;
        self.transaction.set(Transaction::None);
        Ok(())
    }

    fn roll_back(&self) {
        // Closing the connection rolls back too.
        self.link.borrow_mut().take_if(|link| link.script("ROLLBACK", &self.wait).is_err());
        self.transaction.set(Transaction::None);
    }

    fn start_job(&mut self, queued: Instant, held_up: HeldUp) {
        (self.queued, self.held_up) = (Some(queued), Some(held_up));
    }
}
