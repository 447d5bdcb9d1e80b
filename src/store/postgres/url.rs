//! The URL of a database, and connecting to it.

use std::error::Error as _;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use percent_encoding::percent_decode_str;
use tokio_postgres::config::Host;
use tokio_postgres::tls::MakeTlsConnect;
use tokio_postgres::{Client, Config, Connection, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::tls;
use crate::store::error::{Cause, Error};

const CONNECT_TIME: Duration = Duration::from_secs(3);

/// Shorter than the time for which firewalls keep a silent connection.
const KEEPALIVE: Duration = Duration::from_secs(30);

/// What carries a [`Client`]'s messages. It must be polled, as by `tokio::spawn`.
pub(crate) type Traffic = Connection<Socket, <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream>;

/// A PostgreSQL database, parsed from a URL as libpq writes it. It displays without the password.
///
/// ```
/// let url = "postgres://ann:secret@db.example.com/games?sslmode=require";
/// let database: tableturn::store::Database = url.parse()?;
/// assert_eq!(database.to_string(), "postgres://ann@db.example.com:5432/games");
/// # Ok::<(), tableturn::store::Error>(())
/// ```
#[derive(Clone)]
pub struct Database {
    config: Arc<Config>,
    tls: MakeRustlsConnect,
}

// It never changes once it is parsed, and `server::Config`, which holds one, has these traits.
impl std::panic::UnwindSafe for Database {}
impl std::panic::RefUnwindSafe for Database {}

impl Database {
    /// A new connection. Only reaching the host has a time limit: a frozen server never answers.
    pub(crate) async fn connect(&self) -> Result<(Client, Traffic), tokio_postgres::Error> {
        self.config.connect(self.tls.clone()).await
    }
}

impl FromStr for Database {
    type Err = Error;

    /// Also reads `PGPASSWORD` if the URL has no password, and the certificates to trust.
    fn from_str(url: &str) -> Result<Database, Error> {
        parse(url.trim()).map_err(|why| Cause::BadUrl(why).into())
    }
}

/// No error repeats any part of the URL that could be the password.
fn parse(url: &str) -> Result<Database, String> {
    let Some(("postgres" | "postgresql", rest)) = url.split_once("://") else {
        return Err("it must be like postgres://USER:PASSWORD@HOST/NAME".into());
    };
    if rest.rsplit_once('@').is_some_and(|(user, _)| user.contains(['@', '/', '?'])) {
        return Err("in a name or password, write @ as %40, / as %2F and ? as %3F".into());
    }

    // The driver knows only some of libpq's settings for TLS.
    let (base, query) = url.split_once('?').unwrap_or((url, ""));
    let (mut mode, mut roots, mut others) = (None, None, Vec::new());
    for setting in query.split('&').filter(|setting| !setting.is_empty()) {
        match setting.split_once('=') {
            Some(("sslmode", value)) => mode = Some(value),
            Some(("sslrootcert", value)) => {
                roots = Some(percent_decode_str(value).decode_utf8_lossy())
            }
            _ => others.push(setting),
        }
    }
    let (mode, tls) = tls::settings(mode, roots.as_deref())?;
    let mut config = Config::from_str(&format!("{base}?{}", others.join("&")))
        .map_err(|error| error.source().map_or(error.to_string(), ToString::to_string))?;

    if config.get_hosts().is_empty() && config.get_hostaddrs().is_empty() {
        return Err("it names no host; for a Unix socket, add ?host=/var/run/postgresql".into());
    }
    if let (None, Ok(password)) = (config.get_password(), std::env::var("PGPASSWORD")) {
        config.password(password);
    }
    if config.get_application_name().is_none() {
        config.application_name("tableturn");
    }
    let connect_time = config.get_connect_timeout().copied().unwrap_or(CONNECT_TIME);
    let keepalive = config.get_keepalives_idle().min(KEEPALIVE);
    config.ssl_mode(mode).connect_timeout(connect_time).keepalives_idle(keepalive);
    Ok(Database { config: Arc::new(config), tls: MakeRustlsConnect::new(tls) })
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let config = &self.config;
        f.write_str("postgres://")?;
        if let Some(user) = config.get_user() {
            write!(f, "{user}@")?;
        }
        match config.get_hosts().first() {
            Some(Host::Tcp(host)) if host.contains(':') => write!(f, "[{host}]")?,
            Some(Host::Tcp(host)) => f.write_str(host)?,
            #[cfg(unix)]
            Some(Host::Unix(path)) => f.write_str(&path.to_string_lossy().replace('/', "%2F"))?,
            None => config.get_hostaddrs().iter().take(1).try_for_each(|host| host.fmt(f))?,
        }
        let port = config.get_ports().first().unwrap_or(&5432);
        write!(f, ":{port}/{}", config.get_dbname().unwrap_or_default())
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Database({self})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_password_shows_nowhere() {
        for (url, shown) in [
            ("postgres://ann:hunter%402@db/games", "postgres://ann@db:5432/games"),
            ("postgresql://[::1]:6000/g?password=hunter2&sslmode=allow", "postgres://[::1]:6000/g"),
            (" postgres:///g?host=db&user=ann&password=hunter2\n", "postgres://ann@db:5432/g"),
        ] {
            let database: Database = url.parse().unwrap();
            assert_eq!(format!("{database:?}"), format!("Database({shown})"));
        }
    }

    #[test]
    fn a_wrong_url_gets_its_cause_and_not_its_password() {
        for (url, cause) in [
            ("host=db password=hunter2", "must be like postgres://"),
            ("mysql://ann:hunter2@db/g", "must be like postgres://"),
            ("postgres://ann:x@hunter2@db/g", "%40"),
            ("postgres://db/g?password=hunter@2", "%40"),
            ("postgres://ann:hunter2/g", "port"),
            ("postgres://ann:hunter2@/g", "no host"),
            ("postgres://ann:hunter2@db/g?colour=red", "unknown option `colour`"),
            ("postgres://ann:hunter2@db/g?sslmode=on", "verify-full"),
            ("postgres://ann:hunter2@db/g?sslmode=verify-ca", "needs sslrootcert"),
            ("postgres://ann:hunter2@db/g?sslrootcert=no%20such.pem", "no such.pem"),
        ] {
            let error = url.parse::<Database>().unwrap_err().to_string();
            assert!(error.contains(cause) && !error.contains("hunter"), "{url}: {error}");
        }
    }
}
