//! An SSH client with a terminal emulator.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use russh::client::{self, Handle, KeyboardInteractiveAuthResponse, Msg};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg};
use tokio::time::{self, Instant, timeout, timeout_at};

use crate::support::{Host, PATIENCE, Peer};

pub const STRANGER: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(192, 0, 2, 1));

pub struct AnyHost;

impl client::Handler for AnyHost {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

/// A connection that has been let in, with the key of this number or with none.
pub async fn connect(host: &Host, key: Option<u8>) -> Handle<AnyHost> {
    let (ours, theirs) = tokio::io::duplex(64 * 1024);
    host.server.attach(theirs, STRANGER);
    let mut connection = client::connect_stream(Arc::default(), ours, AnyHost).await.unwrap();
    if let Some(key) = key {
        let key = PrivateKey::from(Ed25519Keypair::from_seed(&[key; 32]));
        let key = PrivateKeyWithHashAlg::new(Arc::new(key), None);
        assert!(connection.authenticate_publickey("jsmith", key).await.unwrap().success());
    } else {
        let answer = connection.authenticate_keyboard_interactive_start("jsmith", None).await;
        assert!(matches!(answer, Ok(KeyboardInteractiveAuthResponse::Success)));
    }
    connection
}

/// A script that comes as `ssh -T` does.
pub async fn script(host: &Host, key: Option<u8>) -> Peer {
    let channel = connect(host, key).await.channel_open_session().await.unwrap();
    channel.request_shell(false).await.unwrap();
    Peer::new(channel.into_stream()).into_script().await
}

pub struct Visit<'a> {
    pub size: (u16, u16),
    pub key: Option<u8>,
    pub variables: &'a [(&'a str, &'a str)],
}

impl Visit<'_> {
    pub const USUAL: Visit<'static> = Visit { size: (80, 24), key: None, variables: &[] };

    pub async fn open(self, host: &Host) -> Window {
        let (connection, (columns, rows)) = (connect(host, self.key).await, self.size);
        let channel = connection.channel_open_session().await.unwrap();
        channel.request_pty(false, "xterm", columns.into(), rows.into(), 0, 0, &[]).await.unwrap();
        for &(name, value) in self.variables {
            channel.set_env(false, name, value).await.unwrap();
        }
        channel.request_shell(false).await.unwrap();
        let [rows, columns] = [rows, columns].map(|count| count.min(200).try_into().unwrap());
        let terminal = vt100::Parser::new(rows, columns, 0);
        let mut window = Window { connection, channel, terminal, received: 0, status: None };
        window.shows("›").await;
        window
    }
}

pub struct Window {
    pub connection: Handle<AnyHost>,
    pub channel: Channel<Msg>,
    pub terminal: vt100::Parser,
    /// The bytes that have been drawn.
    pub received: usize,
    status: Option<u32>,
}

impl Window {
    /// At the menu, under this name.
    pub async fn named(host: &Host, name: &str) -> Window {
        let mut window = Visit::USUAL.open(host).await;
        window.enter(&format!("/name {name}")).await;
        window
    }

    pub async fn press(&mut self, keys: &str) {
        timeout(PATIENCE, self.channel.data_bytes(keys.to_owned())).await.unwrap().unwrap();
        self.settle().await;
    }

    pub async fn enter(&mut self, line: &str) {
        self.press(&format!("{line}\r")).await;
    }

    pub fn text(&self) -> String {
        self.terminal.screen().contents()
    }

    pub fn row(&self, number: usize) -> String {
        self.terminal.screen().rows(0, 200).nth(number).unwrap().trim().to_owned()
    }

    pub async fn shows(&mut self, text: &str) {
        let deadline = Instant::now() + PATIENCE;
        while !self.text().contains(text) {
            let is_open = timeout_at(deadline, self.read()).await.unwrap_or(false);
            assert!(is_open, "no {text:?} in:\n{}", self.text());
        }
        self.settle().await;
    }

    /// Reads until no task has anything left to do, which is when a paused clock moves on.
    pub async fn settle(&mut self) {
        self.idle(Duration::from_millis(30)).await;
    }

    pub async fn idle(&mut self, time: Duration) {
        time::pause();
        while timeout(time, self.read()).await.unwrap_or(false) {}
        time::resume();
    }

    /// Waits for the end, which must leave the terminal as it was found.
    pub async fn ends(&mut self) {
        while timeout(PATIENCE, self.read()).await.unwrap() {}
        let screen = self.terminal.screen();
        assert!(!screen.alternate_screen() && !screen.bracketed_paste() && !screen.hide_cursor());
        assert_eq!(self.status, Some(0));
    }

    async fn read(&mut self) -> bool {
        match self.channel.wait().await {
            Some(ChannelMsg::Data { data }) => {
                self.received += data.len();
                self.terminal.process(&data);
            }
            Some(ChannelMsg::ExitStatus { exit_status }) => self.status = Some(exit_status),
            Some(ChannelMsg::Close) | None => return false,
            Some(_) => {}
        }
        true
    }
}
