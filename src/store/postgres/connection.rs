//! The one way to connect: finding a host that will do, and setting the session up.

use std::error::Error as _;
use std::future::poll_fn;
use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use rand::seq::SliceRandom;
use tokio::sync::Notify;
use tokio::time::timeout;
use tokio_postgres::config::{LoadBalanceHosts, SslMode};
use tokio_postgres::error::SqlState;
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{AsyncMessage, Client, Config, Row};
use tokio_rustls::rustls;
use tokio_util::task::AbortOnDropHandle;

use super::hosts::{Host, Wanted};
use super::url::{Database, Settings};
use super::verifier;
use crate::store::sql::FromRow;
use crate::store::{Cause, Error};

/// How long a connection waits for each kind of thing.
#[derive(Clone, Copy)]
pub(crate) struct Patience {
    /// For one address's whole handshake, unless the URL has a `connect_timeout`.
    pub connect: Duration,
    pub lock: Duration,
    pub statement: Duration,
}

/// The same limit for each.
impl From<Duration> for Patience {
    fn from(limit: Duration) -> Patience {
        Patience { connect: limit, lock: limit, statement: limit }
    }
}

/// An open connection. Dropping it closes the socket, also if the server will never answer what it
/// was last sent.
pub(crate) struct Connection {
    pub(super) client: Client,
    limit: Duration,
    _traffic: AbortOnDropHandle<()>,
}

impl Connection {
    /// Its traffic runs on the current runtime. `settings` is SQL that is run first, and `notified`
    /// is told of every notification that it listens for.
    pub(crate) async fn open(
        database: &Database,
        patience: impl Into<Patience>,
        settings: &str,
        notified: Arc<Notify>,
    ) -> Result<Connection, Error> {
        // A wrong password counts as unreachable too: whatever the cause, nothing can be stored.
        let found = database.find_host(patience.into(), notified).await;
        let connection = found.map_err(Cause::Unreachable)?;
        connection.script(settings).await?;
        Ok(connection)
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.client.is_closed()
    }

    /// Runs several statements, within the time limit for one.
    pub(crate) async fn script(&self, sql: &str) -> Result<(), Error> {
        let done = timeout(self.limit, self.client.batch_execute(sql)).await;
        Ok(done.map_err(|_| Cause::Unreachable(late(self.limit)))?.map_err(Cause::from)?)
    }

    /// Runs one statement within the time limit, in a single round trip.
    pub(crate) async fn rows(
        &self,
        sql: &str,
        params: &[(&(dyn ToSql + Sync), Type)],
    ) -> Result<Vec<Row>, Error> {
        let rows = timeout(self.limit, self.client.query_typed(sql, params)).await;
        Ok(rows.map_err(|_| Cause::Unreachable(late(self.limit)))?.map_err(Cause::from)?)
    }
}

pub(super) fn late(limit: Duration) -> String {
    format!("no answer in {} s", limit.as_secs())
}

impl Database {
    /// The error says in one line what each host did.
    async fn find_host(
        &self,
        patience: Patience,
        notified: Arc<Notify>,
    ) -> Result<Connection, String> {
        let settings = &*self.0;
        let limit = settings.driver.get_connect_timeout().copied().unwrap_or(patience.connect);
        let mut failures = Vec::new();
        for &wanted in settings.wanted {
            failures.clear();
            let attempt = Attempt { settings, wanted, limit, patience, notified: &notified };
            for index in order(settings) {
                let host = &settings.hosts[index];
                match attempt.at_host(host).await {
                    Ok((connection, is_writable)) => {
                        let first = if is_writable { index } else { usize::MAX };
                        settings.last_writable.store(first, Ordering::Relaxed);
                        return Ok(connection);
                    }
                    Err(why) if settings.hosts.len() == 1 => failures.push(why),
                    Err(why) => failures.push(format!("{host}: {why}")),
                }
            }
        }
        Err(failures.join("; "))
    }
}

/// The indexes of the hosts, in the order in which they are tried.
fn order(settings: &Settings) -> Vec<usize> {
    let mut order: Vec<_> = (0..settings.hosts.len()).collect();
    if settings.driver.get_load_balance_hosts() == LoadBalanceHosts::Random {
        order.shuffle(&mut rand::rng());
    } else {
        let first = settings.last_writable.load(Ordering::Relaxed);
        order.sort_by_key(|&index| index != first);
    }
    order
}

struct Attempt<'a> {
    settings: &'a Settings,
    wanted: Wanted,
    limit: Duration,
    patience: Patience,
    notified: &'a Arc<Notify>,
}

/// A connection, and whether its server takes writes.
type Found = (Connection, bool);

impl Attempt<'_> {
    /// Each of a host's addresses has the whole time limit, as in libpq.
    async fn at_host(&self, host: &Host) -> Result<Found, String> {
        let mut config = self.settings.driver.clone();
        config.host(&host.name).port(host.port);
        if host.is_socket() {
            // PostgreSQL has no TLS on a Unix socket, so libpq ignores `sslmode` there.
            config.ssl_mode(SslMode::Disable);
            return self.in_time(self.with_config(config)).await;
        }
        let mut failures = Vec::new();
        for address in self.in_time(addresses(host)).await? {
            let mut config = config.clone();
            config.hostaddr(address).ssl_mode(self.settings.tls.mode_at(address));
            match self.in_time(self.with_config(config)).await {
                Ok(found) => return Ok(found),
                Err(why) => failures.push(why),
            }
        }
        failures.dedup();
        Err(failures.join("; "))
    }

    async fn in_time<T>(&self, step: impl Future<Output = Result<T, String>>) -> Result<T, String> {
        timeout(self.limit, step).await.map_err(|_| late(self.limit))?
    }

    async fn with_config(&self, mut config: Config) -> Result<Found, String> {
        let may_be_plain =
            config.get_ssl_mode() == SslMode::Prefer && !self.settings.tls.checks_certificate;
        let connection = match self.open(&config).await {
            Err(error) if may_be_plain && could_be_for_tls(&error) => {
                self.open(config.ssl_mode(SslMode::Disable)).await.map_err(|_| error)
            }
            opened => opened,
        };
        let connection = connection.map_err(|error| self.explain(&error))?;
        set_up(&connection.client, self.patience).await.map_err(|error| describe(&error))?;
        let state = "SELECT pg_is_in_recovery(), current_setting('transaction_read_only') = 'on',
            current_schema() IS NOT NULL";
        let state = connection.client.query_typed_one(state, &[]).await;
        let state = state.map_err(|error| describe(&error))?;
        let (is_standby, is_read_only, has_schema) =
            FromRow::from_row(&state).map_err(|cause| cause.to_string())?;
        self.wanted.check(is_standby, is_read_only)?;
        if has_schema {
            return Ok((connection, !is_read_only));
        }
        Err("search_path names no schema that exists and that this role may use".into())
    }

    async fn open(&self, config: &Config) -> Result<Connection, tokio_postgres::Error> {
        let (client, mut traffic) = config.connect(self.settings.tls.connector.clone()).await?;
        let notified = Arc::clone(self.notified);
        let traffic = tokio::spawn(async move {
            while let Some(Ok(message)) = poll_fn(|cx| traffic.poll_message(cx)).await {
                if let AsyncMessage::Notification(_) = message {
                    notified.notify_one();
                }
            }
        });
        let limit = self.patience.statement;
        Ok(Connection { client, limit, _traffic: AbortOnDropHandle::new(traffic) })
    }

    fn explain(&self, error: &tokio_postgres::Error) -> String {
        let why = describe(error);
        match tls_error(error) {
            Some(rustls::Error::InvalidCertificate(fault)) => verifier::explain(fault),
            _ if self.settings.tls.chosen_mode.is_none() && why.contains("not support TLS") => {
                "the server is on another machine and declines TLS; set ssl=on there, or add \
                 ?sslmode=disable to the URL if no one else can read that network"
                    .into()
            }
            _ => why,
        }
    }
}

async fn addresses(host: &Host) -> Result<Vec<IpAddr>, String> {
    if let Some(address) = host.address {
        return Ok(vec![address]);
    }
    match tokio::net::lookup_host((host.name.as_str(), host.port)).await {
        Ok(found) => Ok(found.map(|address| address.ip()).collect()),
        Err(error) => Err(error.to_string()),
    }
}

/// Whether the handshake failed, or `pg_hba.conf` has no line for the connection. Under
/// `sslmode=prefer`, libpq then tries without TLS.
fn could_be_for_tls(error: &tokio_postgres::Error) -> bool {
    tls_error(error).is_some()
        || error.code() == Some(&SqlState::INVALID_AUTHORIZATION_SPECIFICATION)
}

fn tls_error(error: &tokio_postgres::Error) -> Option<&rustls::Error> {
    error.source()?.downcast_ref::<io::Error>()?.get_ref()?.downcast_ref()
}

/// The cause in one line.
fn describe(error: &tokio_postgres::Error) -> String {
    match (error.as_db_error(), error.source()) {
        (Some(refusal), _) => refusal.message().lines().next().unwrap_or_default().to_owned(),
        (None, Some(cause)) => format!("{error}: {cause}"),
        (None, None) => error.to_string(),
    }
}

/// Sets all that the SQL relies on, whatever the defaults of the server, the database and the role.
///
/// - Each statement sees what those who had a lock before it wrote.
/// - The server gives up just after the client, so a process that has frozen keeps no lock.
/// - Only the first schema of `search_path` is used, since a later one may be another installation's.
async fn set_up(client: &Client, patience: Patience) -> Result<(), tokio_postgres::Error> {
    let (lock, limit) = (patience.lock.as_millis(), patience.statement.as_millis() + 1000);
    let settings = format!(
        "SET default_transaction_isolation = 'read committed';
        SET lock_timeout = {lock}; SET statement_timeout = {limit};
        SET idle_in_transaction_session_timeout = {limit};
        SELECT set_config('search_path', quote_ident(current_schema()), false)"
    );
    client.batch_execute(&settings).await
}

impl From<tokio_postgres::Error> for Cause {
    fn from(error: tokio_postgres::Error) -> Cause {
        let why = describe(&error);
        let Some(refusal) = error.as_db_error() else {
            let is_lost = error.is_closed() || error.source().is_some_and(|e| e.is::<io::Error>());
            return if is_lost { Cause::Unreachable(why) } else { Cause::Other(why) };
        };
        match *refusal.code() {
            SqlState::LOCK_NOT_AVAILABLE => Cause::Locked,
            SqlState::DISK_FULL => Cause::DiskFull,
            SqlState::DUPLICATE_TABLE | SqlState::DUPLICATE_FUNCTION => {
                Cause::Unfit(format!("this database is another program's ({why})"))
            }
            // It has become a standby. A new connection can find the primary.
            SqlState::READ_ONLY_SQL_TRANSACTION => Cause::Unreachable(why),
            // The classes of lost connections, and of an operator's doing, such as a shutdown.
            ref code if matches!(code.code().get(..2), Some("08" | "57")) => {
                Cause::Unreachable(why)
            }
            _ => Cause::Other(why),
        }
    }
}
