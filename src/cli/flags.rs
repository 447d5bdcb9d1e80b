//! The flags of `tableturn serve`, and the `Config` that they make.

use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgGroup, value_parser};
use tableturn::game::Game;
use tableturn::game::Language;
use tableturn::server::{Chat, Config, Network, TimeZone};
use tracing::Level;

use super::data_dir::DataDir;
use super::log::Format;

#[derive(clap::Args)]
#[command(group = ArgGroup::new("encrypted").args(["tls", "https"]).multiple(true))]
pub struct Flags {
    /// Address to serve on; may repeat, and port 0 picks a free one [default: 127.0.0.1:4000 and its IPv6 twin]
    #[arg(long, env = "TABLETURN_LISTEN", value_name = "ADDR", value_delimiter = ',', value_parser = address)]
    pub listen: Vec<SocketAddr>,
    /// Have every new connection wait for this game at once, such as word or hangman
    #[arg(long, env = "TABLETURN_AUTO_PLAY", value_name = "GAME")]
    auto_play: Option<Game>,
    /// Time for a move between two people; 0 is no clock
    #[arg(long, env = "TABLETURN_TURN_SECONDS", value_name = "N", value_parser = seconds())]
    #[arg(default_value_t = Config::default().turn_time.as_secs())]
    turn_seconds: u64,
    /// How long a dropped player's seat is kept; 0 ends the round at once
    #[arg(long, env = "TABLETURN_GRACE_SECONDS", value_name = "N", value_parser = seconds())]
    #[arg(default_value_t = Config::default().grace_time.as_secs())]
    grace_seconds: u64,
    /// The most guesses in a round, up to 10000000
    #[arg(long, env = "TABLETURN_MAX_GUESSES", value_name = "N", value_parser = value_parser!(u32).range(1..=10_000_000))]
    #[arg(default_value_t = Config::default().max_guesses)]
    max_guesses: u32,
    /// What players may write to one another
    #[arg(long, env = "TABLETURN_CHAT", value_name = "MODE", ignore_case = true)]
    #[arg(value_enum, default_value_t)]
    chat: Chat,
    /// Worker threads [default: all cores]
    #[arg(long, env = "TABLETURN_THREADS", value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    #[command(flatten)]
    data_dir: DataDir,
    /// The most connections at once [default: what fits the open-file limit]
    #[arg(long, env = "TABLETURN_MAX_CONNECTIONS", value_name = "N")]
    max_connections: Option<NonZeroUsize>,
    /// Lines a second from one connection, with a burst of four times that; 0 is no limit
    #[arg(long, env = "TABLETURN_RATE_LIMIT", value_name = "N", default_value_t = Config::default().rate_limit)]
    rate_limit: u32,
    /// A network that is free of the rate and per-address limits; may repeat; `none` trusts no one [default: loopback]
    #[arg(long, env = "TABLETURN_TRUST", value_name = "CIDR", value_delimiter = ',', value_parser = trust)]
    trust: Vec<Trust>,
    /// The most connections from one untrusted address; its other limits grow with it
    #[arg(long, env = "TABLETURN_PER_ADDRESS", value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    #[arg(default_value_t = Config::default().per_address)]
    per_address: u32,
    /// A network of proxies, which may name the real client; may repeat
    #[arg(long, env = "TABLETURN_PROXY", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    proxy: Vec<Network>,
    /// Address to serve the same protocol on behind a PROXY header, version 1 or 2
    #[arg(long, env = "TABLETURN_PROXY_LISTEN", value_name = "ADDR", value_parser = address, requires = "proxy")]
    pub proxy_listen: Option<SocketAddr>,
    /// Address to serve the same protocol on over TLS
    #[arg(long, env = "TABLETURN_TLS", value_name = "ADDR", value_parser = address, requires_all = ["tls_cert", "tls_key"])]
    pub tls: Option<SocketAddr>,
    /// The certificate chain for --tls and --https, as PEM
    #[arg(long, env = "TABLETURN_TLS_CERT", value_name = "FILE", requires = "encrypted")]
    pub tls_cert: Option<PathBuf>,
    /// The private key for --tls and --https, as PEM
    #[arg(long, env = "TABLETURN_TLS_KEY", value_name = "FILE", requires = "encrypted")]
    pub tls_key: Option<PathBuf>,
    /// Address to serve the web page and its WebSocket on
    #[arg(long, env = "TABLETURN_WEB", value_name = "ADDR", value_parser = address)]
    pub web: Option<SocketAddr>,
    /// Address to serve the web page on over TLS
    #[arg(long, env = "TABLETURN_HTTPS", value_name = "ADDR", value_parser = address, requires_all = ["tls_cert", "tls_key"])]
    pub https: Option<SocketAddr>,
    /// The web page's address as players reach it, for the links that a terminal shows [default: the address that it is served on]
    #[arg(long, env = "TABLETURN_PUBLIC_URL", value_name = "URL", value_parser = url)]
    public_url: Option<String>,
    /// Take passwords over links that are not encrypted, also from addresses that are not trusted
    #[arg(long, env = "TABLETURN_PLAIN_PASSWORDS", value_parser = clap::builder::BoolishValueParser::new())]
    plain_passwords: bool,
    /// The language of new players, and so of their games
    #[arg(long, env = "TABLETURN_LANG", value_name = "CODE", default_value = "en")]
    #[arg(value_parser = Language::parse_spoken)]
    lang: Language,
    /// The time zone in which the daily puzzle turns at midnight, such as Europe/Paris
    #[arg(long, env = "TABLETURN_TIMEZONE", value_name = "ZONE", default_value = "UTC")]
    timezone: TimeZone,
    /// A message of up to 10 lines, for the greeting and the page
    #[arg(long, env = "TABLETURN_MOTD", value_name = "FILE")]
    pub motd: Option<PathBuf>,
    /// How long rounds under way may go on after a signal to stop
    #[arg(long, env = "TABLETURN_DRAIN_SECONDS", value_name = "N", default_value_t = 0, value_parser = seconds())]
    pub drain_seconds: u64,
    /// Address to listen on for the other nodes that have the same --database, and are one server with this one
    #[cfg(feature = "cluster")]
    #[arg(long, env = "TABLETURN_PEER", value_name = "ADDR", value_parser = address)]
    pub peer: Option<SocketAddr>,
    /// How the other nodes reach this one, if not at the address of --peer
    #[cfg(feature = "cluster")]
    #[arg(long, env = "TABLETURN_ADVERTISE", value_name = "HOST:PORT", value_parser = host_and_port, requires = "peer")]
    pub advertise: Option<String>,
    /// Save the matches as they are played, so that they outlive a stop or a crash
    #[arg(
        long,
        env = "TABLETURN_KEEP_ROUNDS",
        value_name = "yes|no",
        action = clap::ArgAction::Set,
        num_args = 0..=1,
        default_value = "yes",
        default_missing_value = "yes",
        hide_possible_values = true,
        value_parser = clap::builder::BoolishValueParser::new()
    )]
    keep_rounds: bool,
    /// Address to serve /metrics and /healthz on
    #[arg(long, env = "TABLETURN_METRICS", value_name = "ADDR", value_parser = address)]
    pub metrics: Option<SocketAddr>,
    /// What goes to standard error: error, warn, info, or debug for every connection and round
    #[arg(long, env = "TABLETURN_LOG", value_name = "LEVEL", default_value = "info")]
    pub log: Level,
    /// How the log is written
    #[arg(long, env = "TABLETURN_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    pub log_format: Format,
}

/// Up to a year.
fn seconds() -> clap::builder::RangedU64ValueParser {
    value_parser!(u64).range(..=365 * 24 * 60 * 60)
}

#[derive(Clone)]
struct Trust(Option<Network>);

fn trust(text: &str) -> Result<Trust, &'static str> {
    if text.trim().eq_ignore_ascii_case("none") {
        return Ok(Trust(None));
    }
    Ok(Trust(Some(network(text).or(Err("expected a network such as 10.0.0.0/8, or none"))?)))
}

fn network(text: &str) -> Result<Network, &'static str> {
    text.trim().parse().or(Err("expected an address, or a network such as 10.0.0.0/8"))
}

/// The name is kept, for the other nodes to look up.
#[cfg(feature = "cluster")]
fn host_and_port(text: &str) -> Result<String, &'static str> {
    match text.trim().rsplit_once(':') {
        Some((host, port)) if !host.is_empty() && port.parse::<u16>().is_ok() => {
            Ok(text.trim().into())
        }
        _ => Err("expected a host and a port, such as node1:4100"),
    }
}

fn url(text: &str) -> Result<String, &'static str> {
    let text = text.trim();
    let rest = text.strip_prefix("https://").or(text.strip_prefix("http://")).unwrap_or_default();
    let is_plain = !rest.contains(|c: char| c.is_whitespace() || c.is_control() || c == '#');
    if !rest.is_empty() && is_plain {
        Ok(text.into())
    } else {
        Err("expected an address such as https://games.example.org")
    }
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let resolved =
        text.trim().to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    resolved.ok_or("expected an address and a port, such as 127.0.0.1:4000 or [::]:4000")
}

impl Flags {
    pub fn config(&self, admin_password: String) -> anyhow::Result<Config> {
        let mut config = Config::default();
        config.auto_play = self.auto_play;
        config.turn_time = Duration::from_secs(self.turn_seconds);
        config.grace_time = Duration::from_secs(self.grace_seconds);
        config.max_guesses = self.max_guesses;
        config.chat = self.chat;
        config.max_connections = self.max_connections.map_or(config.max_connections, usize::from);
        config.rate_limit = self.rate_limit;
        if !self.trust.is_empty() {
            config.trust = self.trust.iter().filter_map(|trust| trust.0).collect();
        }
        config.per_address = self.per_address;
        config.proxies.clone_from(&self.proxy);
        config.database = self.data_dir.database()?;
        if config.database.is_none() {
            #[cfg(feature = "cluster")]
            anyhow::ensure!(self.peer.is_none(), "--peer needs --database");
            config.data_dir = Some(self.data_dir.folder()?);
        }
        config.public_url.clone_from(&self.public_url);
        config.plain_passwords = self.plain_passwords;
        config.language = self.lang;
        config.timezone = self.timezone.clone();
        config.keep_rounds = self.keep_rounds;
        config.admin_password = Some(admin_password);
        Ok(config)
    }
}
