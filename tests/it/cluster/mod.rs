//! Several real processes on one real PostgreSQL.

mod codes;
mod dismissals;
mod faults;
mod installations;
mod links;
mod load;
mod lobby;
mod notices;
mod saved;
mod schema;
mod starting;

use std::net::SocketAddr;

use tokio::net::TcpSocket;
use tokio::process::Command;

use crate::support::postgres::{Postgres, sql};
use crate::support::{ADMIN_PASSWORD, Peer, Process, Said, set, tableturn};

pub struct Cluster {
    postgres: Postgres,
    pub url: String,
}

pub struct Node {
    pub process: Process,
    pub peer: SocketAddr,
}

impl Cluster {
    pub fn new() -> Cluster {
        let postgres = Postgres::start();
        Cluster { url: postgres.database(), postgres }
    }

    fn command(&self) -> Command {
        let mut command = tableturn();
        command.args([
            "serve",
            "--listen",
            "127.0.0.1:0",
            "--threads",
            "1",
            "--database",
            &self.url,
        ]);
        command.env("TABLETURN_ADMIN_PASSWORD", ADMIN_PASSWORD);
        command
    }

    pub async fn node(&self, flags: &[&str]) -> Node {
        self.node_at(0, flags).await
    }

    /// With this port for the other nodes.
    pub async fn node_at(&self, port: u16, flags: &[&str]) -> Node {
        let peer = format!("127.0.0.1:{port}");
        let mut process = Process::spawn(self.command().args(["--peer", &peer]).args(flags)).await;
        Node { peer: process.announced("peer on ").await.parse().unwrap(), process }
    }

    /// Fails every write of a node's own row, and so its heartbeats and all that it publishes.
    async fn cut_off(&self, node: &Node) {
        let check = format!("CHECK (address <> '{}') NOT VALID", node.peer);
        sql(&self.url, &format!("ALTER TABLE cluster_nodes ADD CONSTRAINT cut_off {check}"));
        node.script().await.ask("/who").await.is("ERR storage");
    }

    fn reconnect(&self) {
        sql(&self.url, "ALTER TABLE cluster_nodes DROP CONSTRAINT cut_off");
    }

    /// They start at the same moment.
    pub async fn two(&self, flags: &[&str]) -> (Node, Node) {
        tokio::join!(self.node(flags), self.node(flags))
    }
}

impl Node {
    pub async fn script(&self) -> Peer {
        self.process.script().await
    }

    /// From another loopback address, with this as its last byte.
    async fn script_from(&self, last: u8) -> Peer {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, last], 0).into()).unwrap();
        Peer::new(socket.connect(self.process.address).await.unwrap()).into_script().await
    }

    async fn admin(&self) -> Peer {
        let mut peer = self.script().await;
        peer.ask(&format!("/admin {ADMIN_PASSWORD}")).await.is("OK admin");
        peer
    }

    /// Waits until the database has all that has happened here, which `/who` sees to.
    pub async fn publish(&self) {
        self.script().await.ask_until("/who", "OK who").await;
    }

    async fn named(&self, name: &str) -> Peer {
        let mut peer = self.script().await;
        peer.ask(&format!("/name {name}")).await.is("OK name");
        peer
    }

    async fn registered(&self, name: &str) -> Peer {
        let mut peer = self.script().await;
        peer.ask(&format!("/register {name} correct horse")).await.is("OK register");
        peer
    }
}

/// Starts a round at the setter's node, and gives both `paired` events.
async fn round(setter: &mut Peer, guesser: &mut Peer, options: &str, secret: &str) -> (Said, Said) {
    let name = setter.ask("/mode script").await.get("name").to_owned();
    guesser.ask(&format!("/challenge {name} {options} role=guesser")).await.is("OK challenge");
    setter.expect("EVENT challenge").await;
    setter.ask("/accept").await.is("OK accept");
    let paired = (setter.expect("EVENT paired").await, guesser.expect("EVENT paired").await);
    set(setter, guesser, secret).await;
    paired
}

/// Two newcomers meet in a room, and play a round.
async fn play_across(first: &Node, second: &Node, room: &str) {
    let (mut setter, mut guesser) = (first.script().await, second.script().await);
    setter.ask(&format!("/play room={room} role=setter")).await.is("OK play");
    guesser.ask(&format!("/play room={room}")).await.is("OK play");
    setter.expect("EVENT paired role=setter").await;
    guesser.expect("EVENT paired role=guesser").await;
    set(&mut setter, &mut guesser, "cat").await;
    guesser.ask("cat").await.is("OK guess solved=yes");
}
