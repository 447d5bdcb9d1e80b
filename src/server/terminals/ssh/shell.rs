//! An SSH client's shell: the full screen if it has a terminal, and else the line protocol.

use std::io;
use std::sync::Arc;

use blake2::{Blake2s256, Digest};
use russh::server::Msg;
use russh::{ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream};
use tokio::time::timeout;

use super::handler::Visitor;
use crate::locale::Language;
use crate::net::limits::STALL;
use crate::net::{Connection, Slot};
use crate::protocol::{Frame, Mode, Name, Preferences, Token};
use crate::screen::{self, Input, Keyboard, Options, Screen, Terminal};
use crate::server::player::{Destination, Player};
use crate::server::session;
use crate::server::shared::Shared;
use crate::server::terminals::PIPE;

/// So many screens that share a key each come back to their own place.
const PLACES: u8 = 4;

pub struct Shell {
    channel: Channel,
    user: String,
    fingerprint: Option<String>,
    /// `None` if the client has no terminal.
    size: Option<(u16, u16)>,
    is_dumb: bool,
    has_color: bool,
    /// By `LC_ALL`, `LC_MESSAGES` and `LANG`, of which the first that is set holds.
    locales: [Option<Option<Language>>; 3],
}

struct Channel {
    reader: ChannelReadHalf,
    writer: ChannelWriteHalf<Msg>,
    keyboard: Keyboard,
}

/// Reads a channel's requests up to that for a shell. `None` if it asks for anything else instead.
pub async fn requested(Visitor { channel, user, fingerprint }: Visitor) -> Option<Shell> {
    let (reader, writer) = channel.split();
    let channel = Channel { reader, writer, keyboard: Keyboard::default() };
    let mut shell = Shell {
        channel,
        user,
        fingerprint,
        size: None,
        is_dumb: false,
        has_color: true,
        locales: [None; 3],
    };
    loop {
        match shell.channel.reader.wait().await? {
            ChannelMsg::RequestPty { term, col_width, row_height, .. } => {
                (shell.size, shell.is_dumb) = (Some(size(col_width, row_height)), term == "dumb");
            }
            ChannelMsg::SetEnv { variable_name: name, variable_value: value, .. }
                if !value.is_empty() =>
            {
                shell.has_color &= name != "NO_COLOR";
                if let Some(place) =
                    ["LC_ALL", "LC_MESSAGES", "LANG"].iter().position(|it| *it == name)
                {
                    shell.locales[place] = Some(screen::language_of(&value));
                }
            }
            ChannelMsg::RequestShell { .. } => return Some(shell),
            ChannelMsg::Exec { .. } | ChannelMsg::RequestSubsystem { .. } => return None,
            _ => {}
        }
    }
}

fn size(columns: u32, rows: u32) -> (u16, u16) {
    (columns.try_into().unwrap_or(u16::MAX), rows.try_into().unwrap_or(u16::MAX))
}

impl Shell {
    pub async fn serve(self, shared: &Arc<Shared>, slot: Slot, seed: [u8; 32]) {
        let language =
            self.locales.into_iter().flatten().next().flatten().unwrap_or(shared.config.language);
        let screen_size = self.size.filter(|_| !self.is_dumb);
        let mut way_in = WayIn::default();
        if let Some(fingerprint) = &self.fingerprint {
            // If the database fails, the player comes in as a guest.
            way_in.account =
                shared.store.key_holder(fingerprint).await.ok().flatten().map(|(_, name)| name);
            if screen_size.is_some() {
                way_in.find_place(shared, &slot, seed, fingerprint).await;
            }
        }

        let (near, pipe) = tokio::io::duplex(PIPE);
        let meter = if slot.trusted { None } else { shared.line_meters.open(slot.origin()) };
        let mut connection = Connection::new(near, slot, true, meter);
        connection.ssh_key = self.fingerprint.map(Box::new);
        if self.is_dumb {
            connection.set_mode(Mode::Plain);
        }
        // The screen sends it after it has set its mode, so that it is told of the outcome.
        let mut command = way_in.command();
        if screen_size.is_none() {
            connection.ahead().extend(command.take().map(|line| Ok(Frame::Line(line.into()))));
        }
        way_in.enter(shared, connection, language);

        let mut channel = self.channel;
        if let Some(size) = screen_size {
            let user = self
                .user
                .parse::<Name>()
                .ok()
                .filter(|name| !name.is_reserved())
                .map(|name| name.to_string());
            let mut screen =
                Screen::new(channel, Options { size, color: self.has_color, language, user });
            screen.play(pipe, Vec::from_iter(command)).await;
            channel = screen.close().await;
        } else {
            let _ = channel.carry_lines(pipe, self.size.is_some()).await;
        }
        let writer = channel.writer;
        let goodbye =
            async { writer.exit_status(0).await.and(writer.eof().await).and(writer.close().await) };
        let _ = timeout(STALL, goodbye).await;
    }
}

/// What a client's key opens.
#[derive(Default)]
struct WayIn {
    account: Option<String>,
    /// The token of a place that the key has left.
    left: Option<Token>,
    /// Or else one that will bring it back to the place that it gets now.
    fresh: Option<Token>,
}

impl WayIn {
    /// A key's tokens are made from it and the host's secret, so they outlast a restart.
    async fn find_place(
        &mut self,
        shared: &Shared,
        slot: &Slot,
        seed: [u8; 32],
        fingerprint: &str,
    ) {
        let token = |number: u8| {
            let hash = Blake2s256::new()
                .chain_update(seed)
                .chain_update([number])
                .chain_update(fingerprint)
                .finalize();
            Token::from_bytes(std::array::from_fn(|at| hash[at]))
        };
        let tokens = Vec::from_iter((0..PLACES).map(token));
        {
            let directory = shared.directory.lock();
            self.left = tokens.iter().copied().find(|&token| directory.is_token_away(token));
            self.fresh =
                tokens.iter().copied().find(|&token| directory.token_holder(token).is_none());
        }
        // Another node cannot say whether its player is away, so that place is taken in any case.
        if let (None, Some(token), Some(peers)) = (self.left, self.fresh, shared.peers.get())
            && peers.has_place(token, slot.origin()).await.unwrap_or(false)
        {
            self.left = Some(token);
        }
    }

    fn command(&self) -> Option<String> {
        let sign_in =
            self.account.as_ref().map(|name| format!("/login {}", name.replace(' ', "_")));
        self.left.map(|token| format!("/resume {token}")).or(sign_in)
    }

    fn enter(self, shared: &Arc<Shared>, connection: Connection, language: Language) {
        // Held until the player is in the directory, where a later ban would find them.
        let sanctions = shared.sanctions.read();
        if sanctions.ban(connection.slot.address, None).is_some() {
            return;
        }
        let mut player = Player::new(None, Some(connection), shared);
        drop(sanctions);
        player.set_preferences(Preferences { language, color: false });
        if let Some(token) = self.fresh.filter(|_| self.left.is_none()) {
            player.set_second_token(token);
        }
        let destination = if self.command().is_some() {
            Destination::Lobby
        } else {
            session::first_destination(&player)
        };
        session::greet(&mut player);
        session::send(player, destination);
    }
}

impl Channel {
    /// Copies both ways. A terminal that cannot show the screen needs its keys `echoed`.
    async fn carry_lines(&mut self, pipe: DuplexStream, echoed: bool) -> io::Result<()> {
        let (mut from_server, mut to_server) = tokio::io::split(pipe);
        let Channel { reader, writer, .. } = self;
        let send = async |bytes: Vec<u8>| {
            timeout(STALL, writer.data_bytes(bytes)).await?.map_err(io::Error::other)
        };
        let up = async {
            while let Some(message) = reader.wait().await {
                match message {
                    ChannelMsg::Data { data } => {
                        if echoed {
                            send(data.iter().flat_map(echo).copied().collect()).await?;
                        }
                        to_server.write_all(&data).await?;
                    }
                    ChannelMsg::Eof => to_server.shutdown().await?,
                    _ => {}
                }
            }
            Ok(())
        };
        let down = async {
            let mut bytes = vec![0; 4096];
            while let count @ 1.. = from_server.read(&mut bytes).await? {
                send(bytes[..count].to_vec()).await?;
            }
            Ok(())
        };
        tokio::select! {
            ended = up => ended,
            ended = down => ended,
        }
    }
}

fn echo(byte: &u8) -> &[u8] {
    match byte {
        b'\r' => b"\r\n",
        0x08 | 0x7f => b"\x08 \x08",
        ..b' ' => b"",
        _ => std::slice::from_ref(byte),
    }
}

impl Terminal for Channel {
    async fn next(&mut self) -> Option<Input> {
        loop {
            if let Some(input) = self.keyboard.next() {
                return Some(input);
            }
            match self.reader.wait().await? {
                ChannelMsg::Data { data } => self.keyboard.feed(&data),
                ChannelMsg::WindowChange { col_width, row_height, .. } => {
                    let (columns, rows) = size(col_width, row_height);
                    return Some(Input::Resize(columns, rows));
                }
                ChannelMsg::Eof | ChannelMsg::Close => return None,
                _ => {}
            }
        }
    }

    async fn write(&mut self, bytes: Vec<u8>) -> io::Result<()> {
        self.writer.data_bytes(bytes).await.map_err(io::Error::other)
    }
}
