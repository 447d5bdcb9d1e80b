//! A database as its URL describes it.

use std::error::Error as _;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::time::Duration;

use tokio_postgres::Config;

use super::hosts::{Host, Wanted};
use super::keywords::Keywords;
use super::tls::Tls;
use crate::store::error::{Cause, Error};

/// Shorter than the time for which firewalls keep a silent connection.
const KEEPALIVE: Duration = Duration::from_secs(30);

/// These change nothing here. All text is UTF-8, TLS does not compress, and there is no Kerberos.
const WITHOUT_EFFECT: &[&str] =
    &["client_encoding", "gssdelegation", "gsslib", "krbsrvname", "sslcompression"];

const UNSUPPORTED: &[&str] = &[
    "passfile",
    "require_auth",
    "requirepeer",
    "service",
    "ssl_max_protocol_version",
    "sslcrl",
    "sslcrldir",
    "sslpassword",
];

/// A PostgreSQL database, parsed from a URL as libpq writes it. It displays without the password.
///
/// ```
/// let url = "postgres://ann:secret@db.example.com:5432/games?sslmode=require";
/// let database: tableturn::store::Database = url.parse()?;
/// assert_eq!(database.to_string(), "postgres://ann@db.example.com:5432/games");
/// # Ok::<(), tableturn::store::Error>(())
/// ```
#[derive(Clone)]
pub struct Database(pub(super) Arc<Settings>);

pub(super) struct Settings {
    pub hosts: Vec<Host>,
    /// The index of the host that last took writes. It is tried first, so that a host which is
    /// down does not delay every connection.
    pub last_writable: AtomicUsize,
    pub wanted: &'static [Wanted],
    pub tls: Tls,
    /// What is the same for every host.
    pub driver: Config,
}

impl FromStr for Database {
    type Err = Error;

    /// What the URL leaves out is read from libpq's variables, such as `PGPASSWORD` and
    /// `PGSSLMODE`. The certificates that they name are read too.
    fn from_str(url: &str) -> Result<Database, Error> {
        parse(url, |name| std::env::var(name).ok()).map_err(|why| Cause::BadUrl(why).into())
    }
}

fn parse(url: &str, variable: impl Fn(&str) -> Option<String>) -> Result<Database, String> {
    let mut keywords = Keywords::read(url.trim(), variable)?;
    for keyword in UNSUPPORTED {
        keywords.refuse(keyword)?;
    }
    for keyword in WITHOUT_EFFECT {
        keywords.take(keyword);
    }
    if !matches!(keywords.take("gssencmode").as_deref(), None | Some("disable" | "prefer")) {
        return Err("gssencmode must be disable or prefer, since GSSAPI is not supported".into());
    }
    let hosts = Host::take_all(&mut keywords)?;
    let wanted = Wanted::take(&mut keywords, hosts.len())?;
    let tls = Tls::take(&mut keywords)?;
    let fallback_name = keywords.take("fallback_application_name");
    // The driver has a name of its own for this one.
    let retries = keywords.take("keepalives_count").map(|count| count.parse()).transpose();
    let retries = retries.map_err(|_| "keepalives_count must be a number")?;

    let mut driver = Config::from_str(&keywords.into_rest())
        .map_err(|error| error.source().map_or(error.to_string(), ToString::to_string))?;
    if driver.get_application_name().is_none() {
        driver.application_name(fallback_name.as_deref().unwrap_or("tableturn"));
    }
    if let Some(retries @ 1..) = retries {
        driver.keepalives_retries(retries);
    }
    driver.keepalives_idle(driver.get_keepalives_idle().min(KEEPALIVE));
    let last_writable = AtomicUsize::new(usize::MAX);
    Ok(Database(Arc::new(Settings { hosts, last_writable, wanted, tls, driver })))
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Settings { hosts, driver, .. } = &*self.0;
        f.write_str("postgres://")?;
        if let Some(user) = driver.get_user() {
            write!(f, "{user}@")?;
        }
        let hosts: Vec<_> = hosts.iter().map(Host::to_string).collect();
        write!(f, "{}/{}", hosts.join(","), driver.get_dbname().unwrap_or_default())
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Database({self})")
    }
}

#[cfg(test)]
mod tests {
    use tokio_postgres::config::SslMode;

    use super::*;

    fn with_variables(url: &str, variables: &str) -> Result<Database, String> {
        parse(url, |name| {
            let mut all = variables.split(' ').filter_map(|variable| variable.split_once('='));
            all.find(|(set, _)| *set == name).map(|(_, value)| value.to_owned())
        })
    }

    #[test]
    fn the_query_overrides_the_url_and_both_override_the_variables() {
        let all = "PGHOST=far PGPORT=7 PGUSER=bob PGDATABASE=b PGPASSWORD=hunter2";
        for (url, variables, shown) in [
            ("postgres://ann:hunter%402@db/games", "", "ann@db:5432/games"),
            ("postgresql://[::1]:6000/g?password=hunter2&sslmode=allow", "", "[::1]:6000/g"),
            (" postgres:///g?host=db&user=ann&password=hunter2\n", "", "ann@db:5432/g"),
            ("postgres://db:1/g?port=2&dbname=h", "", "db:2/h"),
            ("postgres://a,[::1]:2,c/g", "", "a:5432,[::1]:2,c:5432/g"),
            ("postgres:///g?host=a,b&port=2", "", "a:2,b:2/g"),
            ("postgres:///g?hostaddr=192.0.2.1", "", "192.0.2.1:5432/g"),
            ("postgres://%2Frun%2Fpg/g", "", "%2Frun%2Fpg:5432/g"),
            ("postgres://", all, "bob@far:7/b"),
            ("postgres://ann@db/g", all, "ann@db:7/g"),
            ("postgres://db/g", "PGPORT= PGSERVICE=", "db:5432/g"),
        ] {
            let database = with_variables(url, variables).unwrap();
            assert_eq!(format!("{database:?}"), format!("Database(postgres://{shown})"));
        }
    }

    #[test]
    fn a_password_may_hold_any_character() {
        let database = with_variables(r"postgres://ann:a'b\c%20d=:,%40é@db", "").unwrap();
        assert_eq!(database.0.driver.get_password(), Some(r"a'b\c d=:,@é".as_bytes()));
    }

    #[test]
    fn tls_is_required_of_another_machine_unless_a_mode_is_chosen() {
        use SslMode::{Disable, Prefer, Require};
        for (query, variables, here, elsewhere) in [
            ("", "", Prefer, Require),
            ("", "PGSSLMODE=", Prefer, Require),
            ("sslmode=prefer", "", Prefer, Prefer),
            ("", "PGSSLMODE=disable", Disable, Disable),
            ("", "PGSSLMODE=require", Require, Require),
            ("", "PGREQUIRESSL=1", Require, Require),
            ("sslmode=disable", "PGSSLMODE=require", Disable, Disable),
            ("ssl=true", "PGSSLMODE=disable", Require, Require),
        ] {
            let database = with_variables(&format!("postgres://db/g?{query}"), variables).unwrap();
            let mode = |address: &str| database.0.tls.mode_at(address.parse().unwrap());
            let modes = ["127.0.0.1", "::1", "::ffff:127.0.0.1", "10.0.0.9", "fd00::9"].map(mode);
            assert_eq!(modes, [here, here, here, elsewhere, elsewhere], "{query} {variables}");
        }
    }

    #[test]
    fn a_wrong_url_gets_its_cause_and_not_its_password() {
        for (url, cause) in [
            ("host=db password=hunter2", "must be like postgres://"),
            ("mysql://ann:hunter2@db/g", "must be like postgres://"),
            ("postgres://ann:x@hunter2@db/g", "%40"),
            ("postgres://db/g?password=hunter@2", "%40"),
            ("postgres://db/g?password=x&hunter2", "NAME=VALUE"),
            ("postgres://ann:hunter%ff@db/g", "UTF-8"),
            ("postgres://ann:hunter2/g", "port"),
            ("postgres://ann:hunter2@a,b,c/g?port=1,2", "every host"),
            ("postgres://ann:hunter2@db/g?hostaddr=db", "IP address"),
            ("postgres://ann:hunter2@db/g?colour=red", "unknown option `colour`"),
            ("postgres://ann:hunter2@db/g?gssencmode=require", "GSSAPI"),
            ("postgres://ann:hunter2@db/g?target_session_attrs=main", "primary"),
            ("postgres://ann:hunter2@db/g?sslmode=on", "verify-full"),
            ("postgres://ann:hunter2@db/g?sslmode=verify-ca", "needs sslrootcert"),
            ("postgres://ann:hunter2@db/g?sslrootcert=no%20such.pem", "no such.pem"),
            ("postgres://ann:hunter2@db/g?sslcert=ann.pem", "sslkey"),
        ] {
            let error = with_variables(url, "").unwrap_err();
            assert!(error.contains(cause) && !error.contains("hunter"), "{url}: {error}");
        }
        let unchecked = with_variables("postgres://db/g", "PGSSLCRL=revoked.pem").unwrap_err();
        assert!(unchecked.contains("unset PGSSLCRL"), "{unchecked}");
    }
}
