//! What the tests share: servers to start, and clients that fail loudly.

mod peer;
mod person;
#[cfg(all(unix, feature = "cluster"))]
pub mod postgres;
mod process;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use tableturn::server::{Config, Server};
use tokio::net::{TcpListener, TcpStream};

pub use self::peer::{PATIENCE, Peer, Said};
pub use self::person::Screen;
pub use self::process::{Process, tableturn};

pub const ADMIN_PASSWORD: &str = "open sesame";
pub const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

/// The real server in this process, with its database in memory unless configured otherwise.
pub struct Host {
    pub server: Server,
    /// `None` if clients reach it through memory, which is what paused time needs.
    address: Option<SocketAddr>,
}

impl Host {
    /// Listens on a free loopback port.
    pub async fn start() -> Host {
        Host::start_with(|_| ()).await
    }

    pub async fn start_with(configure: impl FnOnce(&mut Config)) -> Host {
        let mut host = Host::in_memory(configure);
        let listener = TcpListener::bind((LOOPBACK, 0)).await.unwrap();
        host.address = Some(listener.local_addr().unwrap());
        host.server.listen(listener);
        host
    }

    pub fn in_memory(configure: impl FnOnce(&mut Config)) -> Host {
        let mut config = Config::default();
        config.admin_password = Some(ADMIN_PASSWORD.to_owned());
        // Most tests that come from another address are not about passwords.
        config.plain_passwords = true;
        configure(&mut config);
        #[cfg(all(unix, feature = "cluster"))]
        if config.data_dir.is_none() && config.database.is_none() {
            config.database = postgres::shared_database().map(|url| url.parse().unwrap());
            // It stands in for the database in memory, where a stop ends the rounds.
            config.keep_rounds = false;
        }
        Host { server: Server::new(config).unwrap(), address: None }
    }

    pub fn address(&self) -> SocketAddr {
        self.address.expect("this host has no socket")
    }

    /// A new connection, with its greeting unread.
    pub async fn connect(&self) -> Peer {
        match self.address {
            Some(address) => Peer::new(TcpStream::connect(address).await.unwrap()),
            None => self.connect_from(LOOPBACK, 64 * 1024),
        }
    }

    /// A connection through memory that claims this address, and buffers this much each way.
    pub fn connect_from(&self, address: IpAddr, buffer: usize) -> Peer {
        let (ours, theirs) = tokio::io::duplex(buffer);
        self.server.attach(theirs, address);
        Peer::on_paused_clock(ours)
    }

    pub async fn script(&self) -> Peer {
        self.connect().await.into_script().await
    }

    pub async fn named(&self, name: &str) -> Peer {
        let mut peer = self.script().await;
        peer.ask(&format!("/name {name}")).await.is("OK name");
        peer
    }

    /// A setter and a guesser, paired on these options.
    pub async fn pair(&self, options: &str) -> (Peer, Peer) {
        let (mut setter, mut guesser) = (self.script().await, self.script().await);
        pair(&mut setter, &mut guesser, options).await;
        (setter, guesser)
    }

    /// A setter and a guesser whose round has started.
    pub async fn round(&self, options: &str, secret: &str) -> (Peer, Peer) {
        let (mut setter, mut guesser) = self.pair(options).await;
        set(&mut setter, &mut guesser, secret).await;
        (setter, guesser)
    }
}

/// Pairs two scripts, and returns their `paired` events.
pub async fn pair(setter: &mut Peer, guesser: &mut Peer, options: &str) -> (Said, Said) {
    setter.ask(&format!("/play {options}")).await.is("OK play");
    guesser.ask(&format!("/play {options}")).await.is("OK play");
    (
        setter.expect("EVENT paired role=setter").await,
        guesser.expect("EVENT paired role=guesser").await,
    )
}

pub async fn set(setter: &mut Peer, guesser: &mut Peer, secret: &str) {
    setter.ask(secret).await.is("OK secret");
    setter.expect("EVENT start").await;
    guesser.expect("EVENT start").await;
}
