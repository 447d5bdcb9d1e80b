//! What whoever runs the server can set.

pub(super) mod motd;

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::path::PathBuf;
use std::time::Duration;

use ipnet::{IpNet, Ipv4Net};

use crate::game::{Game, Language};
use crate::net::Network;
use crate::net::limits::CONNECTIONS_PER_ADDRESS;
use crate::protocol::TimeZone;
use crate::protocol::party::Chat;
use crate::store::Database;

/// File descriptors that are kept for listeners, the database and closing connections.
const SPARE_FILES: usize = 512;

/// The server's settings. Start from [`Config::default`] and set the fields that differ.
#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    /// A game that every new connection waits for at once. Default: none.
    pub auto_play: Option<Game>,
    /// The time for a move between two people; zero is no clock. Default: 5 minutes.
    pub turn_time: Duration,
    /// How long a dropped player's seat is kept; zero ends the round at once. Default: 2 minutes.
    pub grace_time: Duration,
    /// The most guesses in a round. Default: 1,000.
    pub max_guesses: u32,
    /// The most connections at once. Default: what the open-file limit leaves room for.
    pub max_connections: usize,
    /// Lines a second from one connection, with a burst of four times that; zero is no limit.
    /// Default: 50.
    pub rate_limit: u32,
    /// Networks that are free of the line rate and the per-address limits. Default: loopback.
    pub trust: Vec<Network>,
    /// The most connections from one untrusted address. Its other limits, such as on new accounts
    /// and stored bytes, grow with this. Default: 64.
    pub per_address: u32,
    /// Networks of proxies, which may name the real client. Default: none.
    pub proxies: Vec<Network>,
    /// The folder of the database. Default: none, which keeps words and accounts in memory.
    pub data_dir: Option<PathBuf>,
    /// A PostgreSQL database, which is then used in place of `data_dir`. Default: none.
    pub database: Option<Database>,
    /// Whether matches are saved as they are played, so that they outlive a stop or a crash. It
    /// needs a data folder or a database. Default: yes.
    pub keep_rounds: bool,
    /// The password for admin mode. Default: none, which lets nobody in.
    pub admin_password: Option<String>,
    /// Whether an untrusted address may send passwords with no encryption. Default: no.
    pub plain_passwords: bool,
    /// The language of each new connection. Default: English.
    pub language: Language,
    /// Where the day of the daily puzzle turns at midnight. Default: UTC.
    pub timezone: TimeZone,
    /// What players may write to one another. Default: anything.
    pub chat: Chat,
    /// The page's address as players reach it, for the links that a terminal shows. Default: that
    /// of the page's listener, unless it is behind TLS or a proxy.
    pub public_url: Option<String>,
}

impl Config {
    /// False if the database is only in memory.
    pub(super) fn has_lasting_storage(&self) -> bool {
        self.data_dir.is_some() || self.database.is_some()
    }
}

impl Default for Config {
    fn default() -> Self {
        let files = open_file_limit();
        let loopback = IpNet::V4(Ipv4Net::new_assert(Ipv4Addr::LOCALHOST, 8));
        Config {
            auto_play: None,
            turn_time: Duration::from_secs(300),
            grace_time: Duration::from_secs(120),
            max_guesses: 1000,
            max_connections: files.saturating_sub(SPARE_FILES).max(files / 2),
            rate_limit: 50,
            trust: vec![Network(loopback), Network(IpAddr::V6(Ipv6Addr::LOCALHOST).into())],
            per_address: CONNECTIONS_PER_ADDRESS,
            proxies: Vec::new(),
            data_dir: None,
            database: None,
            keep_rounds: true,
            admin_password: None,
            plain_passwords: false,
            language: Language::ENGLISH,
            timezone: TimeZone::UTC,
            chat: Chat::On,
            public_url: None,
        }
    }
}

/// Leaves the password out, so that it cannot reach a log.
impl fmt::Debug for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Config")
            .field("auto_play", &self.auto_play)
            .field("turn_time", &self.turn_time)
            .field("grace_time", &self.grace_time)
            .field("max_guesses", &self.max_guesses)
            .field("max_connections", &self.max_connections)
            .field("rate_limit", &self.rate_limit)
            .field("trust", &self.trust)
            .field("per_address", &self.per_address)
            .field("proxies", &self.proxies)
            .field("data_dir", &self.data_dir)
            .field("database", &self.database)
            .field("plain_passwords", &self.plain_passwords)
            .field("language", &self.language)
            .field("timezone", &self.timezone)
            .field("chat", &self.chat)
            .field("public_url", &self.public_url)
            .field("keep_rounds", &self.keep_rounds)
            .finish_non_exhaustive()
    }
}

fn open_file_limit() -> usize {
    #[cfg(unix)]
    if let Ok(limit) = rlimit::Resource::NOFILE.get_soft() {
        return limit.try_into().unwrap_or(usize::MAX);
    }
    usize::MAX
}
