//! What all of a server's actors have in common.

use std::net::{IpAddr, SocketAddr};
use std::sync::atomic::{AtomicBool, AtomicI64};
use std::sync::{Arc, OnceLock};
use std::thread::available_parallelism;

use parking_lot::{Mutex, RwLock};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{Instrument, Span};

use super::config::Config;
use super::config::motd::Motd;
use super::limits::allowance::Allowance;
use super::limits::fair_queue::FairQueue;
use super::limits::rates::RateLimits;
use super::limits::{HASHES, IDLE, LONGEST};
use super::lobby::directory::Directory;
use super::lobby::matchmaker::Matchmaker;
use super::lobby::tables::Tables;
use super::moderation::sanctions::Sanctions;
use super::peers::Peers;
use super::saving::saver::Saver;
use crate::locale::t;
use crate::metrics::Metrics;
use crate::net::limits::LINGERING;
use crate::net::{Admission, Meters};
use crate::protocol::party::Chat;
use crate::protocol::{Code, Error, Name, Room};
use crate::referee::Limits;
use crate::store::{self, Store};

/// No blocking lock in here is held across an `await`, and none is taken for a guess.
pub struct Shared {
    pub config: Config,
    pub limits: Arc<Limits>,
    pub store: Arc<Store>,
    pub metrics: Metrics,
    pub admission: Arc<Admission>,
    pub line_meters: Meters,
    pub read_meters: Meters,
    pub allowance: Allowance,
    /// Locked before the tables, where both are.
    pub directory: Mutex<Directory>,
    /// Locked before the directory, where both are.
    pub sanctions: RwLock<Sanctions>,
    /// Of those made from the shell, the last that this server has acted on.
    pub last_account_change: AtomicI64,
    pub matchmaker: Matchmaker,
    pub tables: Mutex<Tables>,
    pub slow: SlowWork,
    pub rates: RateLimits,
    pub lingering: Arc<Semaphore>,
    pub motd: Mutex<Motd>,
    /// Where the page is served without TLS, if it is.
    pub page_listener: OnceLock<SocketAddr>,
    /// The port of the first listener for the line protocol, which is SSH's too.
    pub port: OnceLock<u16>,
    /// Made when it is first needed.
    #[cfg(feature = "ssh")]
    pub ssh: tokio::sync::OnceCell<super::terminals::ssh::Host>,
    /// Cancelled once no one more is to be let in, and no round is to start.
    pub draining: CancellationToken,
    /// Whether matches are saved. They are not if the database is only in memory.
    pub keeps_rounds: bool,
    pub saver: Arc<Saver>,
    pub recovery: Recovery,
    pub tasks: TaskTracker,
    /// Set when the server becomes one of several.
    pub peers: OnceLock<Arc<dyn Peers>>,
}

/// How far the server has come with the saved matches.
#[derive(Default)]
pub struct Recovery {
    pub has_taken_up: AtomicBool,
    /// Held while the lease is renewed, so that one loss of it is acted on once.
    pub renewing: tokio::sync::Mutex<()>,
}

pub struct SlowWork {
    /// They leave half of the cores to the players.
    pub searches: FairQueue,
    /// The steps of long searches queue among themselves first, so that a move waits for one only.
    pub steps: FairQueue,
    pub hashes: FairQueue,
    pub reads: FairQueue,
    pub writes: FairQueue,
    /// Of all nodes' players or tables.
    pub lists: FairQueue,
}

impl Shared {
    pub fn open(config: Config) -> Result<Shared, store::Error> {
        let store = match &config.database {
            Some(database) => Store::connect(database)?,
            None => Store::open(config.data_dir.as_deref())?,
        };
        let store = Arc::new(store);
        let last_account_change = store.last_account_change()?.into();
        let sanctions = Sanctions::new(store.sanctions_at_start()?);
        let registered = store.account_names()?;
        let registered = registered.iter().filter_map(|name| name.parse().ok()).collect();
        let metrics = Metrics::default();
        let searches = (available_parallelism().map_or(1, usize::from) / 2).max(1);
        let admission =
            Admission::new(config.max_connections, config.per_address, &config.trust, &metrics);
        Ok(Shared {
            limits: Arc::new(Limits {
                turn: config.turn_time.min(LONGEST),
                grace: config.grace_time.min(LONGEST),
                idle: IDLE,
                max_guesses: config.max_guesses,
                filtered: config.chat != Chat::On,
            }),
            allowance: Allowance::new(config.per_address, Arc::clone(&admission), &metrics),
            admission,
            line_meters: Meters::new(config.rate_limit, config.per_address),
            read_meters: Meters::new(config.rate_limit, config.per_address),
            directory: Mutex::new(Directory::new(registered)),
            sanctions: RwLock::new(sanctions),
            last_account_change,
            matchmaker: Matchmaker::new(metrics.waiting.clone()),
            tables: Mutex::new(Tables::new(metrics.tables.clone())),
            slow: SlowWork {
                searches: FairQueue::new(searches, metrics.queue("searches")),
                steps: FairQueue::new(searches, metrics.queue("steps")),
                hashes: FairQueue::new(HASHES, metrics.queue("hashes")),
                reads: FairQueue::new(1, metrics.queue("reads")),
                writes: FairQueue::new(1, metrics.queue("writes")),
                lists: FairQueue::new(1, metrics.queue("lists")),
            },
            rates: RateLimits::new(config.per_address, &metrics),
            lingering: Arc::new(Semaphore::new(LINGERING)),
            motd: Mutex::default(),
            page_listener: OnceLock::new(),
            port: OnceLock::new(),
            #[cfg(feature = "ssh")]
            ssh: Default::default(),
            draining: CancellationToken::new(),
            keeps_rounds: config.keep_rounds && config.has_lasting_storage(),
            saver: Saver::new(Arc::clone(&store)),
            recovery: Recovery::default(),
            tasks: TaskTracker::new(),
            peers: OnceLock::new(),
            config,
            store,
            metrics,
        })
    }

    /// Starts an actor. Its span takes no room in the task unless it is being logged.
    pub fn spawn(&self, span: Span, actor: impl Future<Output = ()> + Send + 'static) {
        match span.is_disabled() {
            true => self.tasks.spawn(actor),
            false => self.tasks.spawn(actor.instrument(span)),
        };
    }

    /// The address of this player's latest connection, also while they are away. Those who have had
    /// none here share one that is not trusted.
    pub fn last_address(&self, name: &Name) -> IpAddr {
        let found = self.directory.lock().find(name);
        found.map_or(IpAddr::from([0; 4]), |(_, entry)| entry.address)
    }

    /// Whether a party, a table or someone who waits has this room.
    pub fn is_room_taken(&self, room: &Room) -> bool {
        let has_table = self.tables.lock().in_room(room).is_some();
        has_table || self.matchmaker.is_waited_in(room)
    }
}

/// The cause goes to the log; a player cannot act on it.
impl From<store::Error> for Error {
    fn from(error: store::Error) -> Error {
        tracing::error!(%error, "the database failed");
        Code::Storage.because(t!("storage-failed"))
    }
}
