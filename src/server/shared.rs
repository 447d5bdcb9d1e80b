//! What all of a server's actors have in common.

use std::sync::{Arc, OnceLock};
use std::thread::available_parallelism;
use std::time::Duration;

use parking_lot::{Mutex, RwLock};
use tokio::sync::Semaphore;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{Instrument, Span, debug};

use super::config::{Chat, Config};
use super::limits::{COMEBACK, HASHES, IDLE, LINGERING, LONGEST};
use super::lobby::directory::Directory;
use super::lobby::mail::{Claim, Handover};
use super::lobby::tables::Tables;
use super::motd::Motd;
use super::peers::Peers;
use super::player::{Matchmaker, Player, Signal};
use super::sanctions::{Held, Sanctions};
use super::saver::Saver;
use super::transport::{Admission, Connection, Exit};
use super::tries::Tries;
use super::turns::Turns;
use crate::metrics::Metrics;
use crate::protocol::{Bye, Code, Error, Message, Note, Room, Token, duration};
use crate::referee::Limits;
use crate::store::{self, Store};

/// No lock in here is held across an `await`, and none is taken for a guess.
pub struct Shared {
    pub config: Config,
    pub limits: Arc<Limits>,
    pub store: Store,
    pub metrics: Metrics,
    pub admission: Arc<Admission>,
    pub directory: Arc<Mutex<Directory>>,
    /// Locked before the directory, where both are.
    pub sanctions: RwLock<Sanctions>,
    /// Of those made from the shell, the last before the names and sanctions were read.
    pub last_account_change: i64,
    pub matchmaker: Matchmaker,
    pub tables: Mutex<Tables<Box<Player>>>,
    pub slow: SlowWork,
    pub tries: Tries,
    pub lingering: Arc<Semaphore>,
    pub motd: Mutex<Motd>,
    /// Cancelled once no one more is to be let in, and no round is to start.
    pub draining: CancellationToken,
    pub saver: Saver,
    pub tasks: TaskTracker,
    /// Set when the server becomes one of several.
    pub peers: OnceLock<Box<dyn Peers>>,
}

pub struct SlowWork {
    /// They leave half of the cores to the players.
    pub searches: Turns,
    /// The steps of long searches queue among themselves first, so that a move waits for one only.
    pub steps: Turns,
    pub hashes: Turns,
    pub reads: Turns,
    pub writes: Turns,
    /// Of all nodes' players or tables.
    pub lists: Turns,
}

impl Shared {
    pub fn open(config: Config) -> Result<Shared, store::Error> {
        let store = match &config.database {
            Some(database) => Store::connect(database)?,
            None => Store::open(config.data_dir.as_deref())?,
        };
        let last_account_change = store.last_account_change()?;
        let mut sanctions = Sanctions::default();
        sanctions.replace(store.sanctions_at_start()?);
        let registered = store.account_names()?;
        let registered = registered.iter().filter_map(|name| name.parse().ok()).collect();
        let metrics = Metrics::default();
        let searches = (available_parallelism().map_or(1, usize::from) / 2).max(1);
        Ok(Shared {
            limits: Arc::new(Limits {
                turn: config.turn_time.min(LONGEST),
                grace: config.grace_time.min(LONGEST),
                idle: IDLE,
                max_guesses: config.max_guesses,
                filtered: config.chat != Chat::On,
            }),
            admission: Admission::new(&config, &metrics),
            directory: Arc::new(Mutex::new(Directory::new(registered))),
            sanctions: RwLock::new(sanctions),
            last_account_change,
            matchmaker: Matchmaker::new(metrics.waiting.clone()),
            tables: Mutex::new(Tables::new(metrics.tables.clone())),
            slow: SlowWork {
                searches: Turns::new(searches, metrics.queue("searches")),
                steps: Turns::new(searches, metrics.queue("steps")),
                hashes: Turns::new(HASHES, metrics.queue("hashes")),
                reads: Turns::new(1, metrics.queue("reads")),
                writes: Turns::new(1, metrics.queue("writes")),
                lists: Turns::new(1, metrics.queue("lists")),
            },
            tries: Tries::new(config.per_address, &metrics),
            lingering: Arc::new(Semaphore::new(LINGERING)),
            motd: Mutex::default(),
            draining: CancellationToken::new(),
            saver: Saver::default(),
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

    /// Whether a party, a table or someone who waits has this room.
    pub fn is_room_taken(&self, room: &Room) -> bool {
        let has_table = self.tables.lock().in_room(room).is_some();
        has_table || self.matchmaker.is_waited_in(room)
    }

    /// Ends a player's connection, and tells whether their place is kept.
    pub fn hang_up(&self, player: &mut Player, exit: Exit, is_seated: bool) -> bool {
        let is_covered = player.has_asked_to_keep() || (is_seated && player.is_person());
        let kept = is_covered && exit.is_drop() && !self.limits.grace.is_zero();
        self.disconnect(player, exit, kept)
    }

    /// The same, whatever kind of place it is.
    pub fn disconnect(&self, player: &mut Player, exit: Exit, kept: bool) -> bool {
        let Some(connection) = player.disconnect() else { return false };
        if kept {
            player.hold_place(Instant::now() + self.limits.grace, connection.slot.another());
        }
        self.matchmaker.expire_challenges(player.who.id);
        let farewell = match exit {
            Exit::Bye(bye @ Bye::Banned) => {
                let sanctions = self.sanctions.read();
                let ban = sanctions.ban(connection.slot.address, player.account);
                Some(ban.map_or(bye.into(), Held::farewell))
            }
            _ => exit.bye().map(Into::into),
        };
        self.close(connection, exit, farewell);
        kept
    }

    /// Gives a player's place to a new connection. The old one, if it still looks alive, is closed
    /// here and now, so nothing that it sent late can count.
    pub fn reconnect(&self, player: &mut Player, mut handover: Handover) {
        let Some(mut connection) = handover.take() else { return };
        self.hang_up(player, Exit::Bye(Bye::Replaced), false);
        match handover.claim {
            Claim::Token(_) => connection.gave_password = false,
            Claim::Account(token) => token.into_iter().for_each(|own| player.keep_with(own, true)),
        }
        player.connect(connection);
    }

    /// Ends a player whose match has been saved.
    pub fn see_off(&self, mut player: Player, token: Token) {
        if let Some(connection) = player.disconnect() {
            self.close(connection, Exit::Bye(Bye::Shutdown), Some(way_back(token, COMEBACK)));
        }
    }

    /// Sees a connection off in a task of its own, so that no actor waits for it.
    pub fn close(&self, mut connection: Connection, exit: Exit, mut farewell: Option<Message>) {
        match farewell {
            _ if !connection.slot.is_relayed => {}
            // Only this node stops. The one that has the socket takes the player back.
            Some(Message::Bye(Bye::Shutdown)) => farewell = None,
            _ => connection.send_bytes(&Signal::End.to_bytes()),
        }
        debug!(peer = %connection.slot.address, reason = exit.reason(), "closed");
        self.metrics.connection_closed(exit.reason());
        let lingering = Arc::clone(&self.lingering);
        self.tasks.spawn(async move { connection.close(farewell, &lingering).await });
    }
}

/// The goodbye of a server that stops while the reader's place lives on, for this long.
pub fn way_back(token: Token, time: Duration) -> Message {
    let news = "The server is restarting, and your game is saved.";
    let note =
        Note::new(Bye::Shutdown.reason()).key("resume", token).key("seconds", time.as_secs());
    let advice = format!("{news} Connect again within {}, and type:", duration(time.as_secs()));
    Message::Farewell(Box::new(
        note.key("message", news).say(advice).line(format!("  /resume {token}")),
    ))
}

/// The cause goes to the log; a player cannot act on it.
pub fn storage(error: store::Error) -> Error {
    tracing::error!(%error, "the database failed");
    Code::Storage
        .because("The server cannot use its database now, so nothing changed. Try again later.")
}
