//! The node that has a player's socket, while the player is at another.
//!
//! It passes lines up one link and messages down. When the player moves on, it calls the next node
//! itself, so no line ever crosses more than one link.

use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;
use std::{io, iter};

use bytes::BytesMut;
use futures_util::FutureExt;
use tokio::io::{AsyncReadExt, AsyncWriteExt, WriteHalf, split};
use tokio::time::timeout;
use tokio_util::codec::Decoder;
use tracing::debug;

use super::link::{self, Hello, Signal, Stay};
use super::members::{Member, NodeId};
use super::node::{Hold, Node};
use super::owed::{Owed, Place};
use super::player::PlayerState;
use super::relayed::Registration;
use super::tls::{self, HANDSHAKE_TIMEOUT, Stream};
use super::transfer::{Purpose, Transfer, settle};
use crate::locale::t;
use crate::net::{Connection, Exit};
use crate::protocol::{Bye, Event, Frame, LineCodec, Note, Token};
use crate::server::limits::COMEBACK;
use crate::server::moderation::sanctions::Held;
use crate::server::player::closing::way_back;

/// No more is read from the client while this much has not gone up the link.
const UPSTREAM: usize = 4096;
const READ_SIZE: usize = 4096;
/// The other node gets this long to carry out a dismissal, since it can also settle the table.
const DISMISSAL_DELAY: Duration = Duration::from_secs(2);

pub struct Relay {
    node: Arc<Node>,
    client: Connection,
    player: PlayerState,
    registration: Registration,
    /// The name stays this node's too, in case the other is lost.
    _name: Hold,
    owed: Owed,
    /// The other node has said that the connection is over.
    is_closed: bool,
    /// The other node has said where the player goes next.
    next: Option<Transfer>,
}

enum End {
    /// The player is this node's again.
    Home(Option<Purpose>),
    Closed(Exit),
    /// One of the two nodes has stopped. This token takes the place back within this time.
    Kept(Token, Duration),
}

impl Relay {
    pub fn new(
        node: Arc<Node>,
        client: Connection,
        player: PlayerState,
        registration: Registration,
    ) -> Relay {
        let _name = node.hold("name", &player.who.name.key()).published();
        let owed = Owed::default();
        Relay { node, client, player, registration, _name, owed, is_closed: false, next: None }
    }

    pub async fn run(mut self, transfer: Transfer) {
        let mut end = self.follow_player(transfer).await;
        // A player who has been replaced must not come back, and displace their successor.
        if let (End::Home(_), Some(bye)) = (&end, self.registration.dismissed(self.player.account))
        {
            end = End::Closed(Exit::Bye(bye));
        }
        let shared = &self.node.shared;
        match end {
            End::Home(purpose) => {
                let mut player = self.player.arrive(self.client, shared);
                // Until this moment, the directory did not have them.
                match self.registration.dismissed(player.account) {
                    Some(bye) => _ = shared.hang_up(&mut player, Exit::Bye(bye), false),
                    None => settle(player, purpose).await,
                }
            }
            End::Closed(exit) => {
                let sanctions = shared.sanctions.read();
                let ban = sanctions.ban(self.client.slot.address, self.player.account);
                let ban = ban.filter(|_| exit == Exit::Bye(Bye::Banned)).map(Held::farewell);
                shared.close(self.client, exit, ban.or(exit.bye().map(Into::into)));
            }
            End::Kept(token, time) => {
                shared.close(self.client, Exit::Bye(Bye::Shutdown), Some(way_back(token, time)));
            }
        }
    }

    async fn follow_player(&mut self, mut transfer: Transfer) -> End {
        let node = Arc::clone(&self.node);
        loop {
            let Transfer { to, purpose } = transfer;
            let Some(host) = to.filter(|&host| host != node.members.me) else {
                return End::Home(Some(purpose));
            };
            let hello = Hello {
                player: self.player.clone(),
                address: self.client.slot.address,
                trusted: self.client.slot.trusted,
                encrypted: self.client.encrypted,
                purpose,
            };
            let called = tokio::select! {
                biased;
                bye = self.registration.dismissal(self.player.account, Duration::ZERO) => {
                    return End::Closed(Exit::Bye(bye));
                }
                called = call(&node, host, &hello) => called,
            };
            let Some((member, stream)) = called else {
                node.members.mark_unreachable(host);
                let Purpose::Command(line) = hello.purpose else {
                    return End::Home(Some(hello.purpose));
                };
                // The line is routed again, and is then told that the node cannot be reached.
                self.client.ahead().push_front(Ok(Frame::Line(line.into())));
                return End::Home(None);
            };
            self.owed = match hello.purpose {
                Purpose::Command(_) => Owed { replies: 1, place: Place::Lobby },
                Purpose::Wait(options) => Owed { replies: 0, place: Place::Waiting(options) },
            };
            let (stay, mut returned) = Stay::begin(stream, member.gone);
            let passed = node.stopping.run_until_cancelled(self.pass(stay)).await;
            if let Ok(stream) = returned.try_recv() {
                member.idle_links.put(stream);
            }
            match (passed, self.next.take()) {
                (None, _) => {
                    let kept = self.token().map(|token| End::Kept(token, node.shared.limits.grace));
                    return kept.unwrap_or(End::Closed(Exit::Bye(Bye::Shutdown)));
                }
                (Some(Err(exit)), _) => return End::Closed(exit),
                _ if self.is_closed => return End::Closed(Exit::Dropped),
                (_, Some(next)) => transfer = next,
                (_, None) => {
                    node.members.mark_unreachable(host);
                    return self.tell_of_loss();
                }
            }
        }
    }

    /// Passes lines and messages until the stay ends, or with an error until the client does.
    async fn pass(&mut self, stay: Stay) -> Result<(), Exit> {
        let (mut reader, writer) = split(stay);
        let mut writer = Some(writer);
        let (mut up, mut down) = (BytesMut::new(), BytesMut::new());
        let (mut has_ended, mut is_unflushed) = (false, false);
        loop {
            let is_done_sending = has_ended || self.next.is_some();
            let has_to_send = writer.is_some() && (is_unflushed || is_done_sending);
            let wants_input = !is_done_sending && up.len() < UPSTREAM;
            let has_room = self.client.outbox.is_empty();
            down.reserve(READ_SIZE);
            tokio::select! {
                biased;
                bye = self.registration.dismissal(self.player.account, DISMISSAL_DELAY) => {
                    // After a mere drop, the other node would keep the place for `/resume`.
                    link::encode(&Frame::Quit, &mut up);
                    send(&mut writer, &mut up, true).now_or_never();
                    return Err(Exit::Bye(bye));
                }
                sent = send(&mut writer, &mut up, is_done_sending), if has_to_send => {
                    is_unflushed = false;
                    if sent.is_err() || is_done_sending {
                        writer = None;
                    }
                }
                read = reader.read_buf(&mut down), if has_room => match read {
                    Ok(1..) => self.deliver(&mut down),
                    _ => break,
                },
                input = exchange(&mut self.client, wants_input) => match input {
                    Ok(None) => {}
                    Ok(Some(Frame::Flood)) => return Err(Exit::Bye(Bye::Flood)),
                    Ok(Some(first)) => {
                        let rest = iter::from_fn(|| self.client.frame_at_hand());
                        for input in iter::once(first).chain(rest) {
                            self.owed.sent(&input);
                            link::encode(&input, &mut up);
                        }
                        is_unflushed = true;
                    }
                    // A client that half-closes is still owed its answers.
                    Err(Exit::Dropped) if wants_input => has_ended = true,
                    Err(exit) => return Err(exit),
                },
            }
        }
        // The link can be used again only if this side has ended the stay too.
        send(&mut writer, &mut BytesMut::new(), true).now_or_never();
        if self.next.is_some() {
            down.extend_from_slice(&up);
            let mut codec = LineCodec::between_lines();
            let unserved: Vec<_> = iter::from_fn(|| codec.decode(&mut down).ok()?).collect();
            for input in unserved.into_iter().rev() {
                self.client.ahead().push_front(Ok(input));
            }
        }
        Ok(())
    }

    /// Passes on whole lines only, so that a lost link leaves none half said.
    fn deliver(&mut self, down: &mut BytesMut) {
        while self.next.is_none()
            && let Some(end) = down.iter().position(|&byte| byte == b'\n')
        {
            let line = down.split_to(end + 1);
            let mut parts = line.splitn(2, |&byte| byte == Signal::MARK);
            // What is in the text is not known here, so it counts as caused by others.
            self.client.outbox.tail(true).extend_from_slice(parts.next().unwrap_or_default());
            match parts.next().map(serde_json::from_slice) {
                // No reply is owed to a person.
                None if !self.client.is_script() => self.owed.replies = 0,
                None => {}
                Some(Ok(Signal::Player(player))) => self.update(*player),
                Some(Ok(Signal::Progress(progress))) => self.owed.follow(progress),
                Some(Ok(Signal::Transfer(transfer))) => self.next = Some(transfer),
                Some(Ok(Signal::Closed) | Err(_)) => self.is_closed = true,
            }
        }
    }

    fn update(&mut self, player: PlayerState) {
        if player.who.name != self.player.who.name {
            self._name = self.node.hold("name", &player.who.name.key()).published();
        }
        if (player.who.id, &player.who.name) != (self.player.who.id, &self.player.who.name) {
            self.registration.set_identity(player.who.clone());
        }
        if player.is_idle {
            self.owed.place = Place::Lobby;
        }
        self.client.outbox.set_language(player.preferences.language);
        self.client.set_mode(player.mode);
        self.player = player;
    }

    fn tell_of_loss(&mut self) -> End {
        let has_saved_seat = self.player.is_seated && self.node.shared.keeps_rounds;
        if let Some(token) = self.token().filter(|_| has_saved_seat) {
            return End::Kept(token, COMEBACK);
        }
        if !self.client.is_script() {
            let news = Note::new("closed").say(t!("node-lost"));
            self.client.send(&Event::Note(Box::new(news)).into());
            return End::Home(None);
        }
        for message in self.owed.messages() {
            self.client.send(&message);
        }
        match &self.owed.place {
            Place::Waiting(options) => End::Home(Some(Purpose::Wait(options.clone()))),
            _ => End::Home(None),
        }
    }

    fn token(&self) -> Option<Token> {
        self.player.key.map(|key| key.shown(!self.client.is_script()))
    }
}

/// Sends a hello on an idle link to that node, or else on a new one.
async fn call(node: &Node, host: NodeId, hello: &Hello) -> Option<(Member, Stream)> {
    let member = node.members.find(&node.db, host).await.ok()??;
    let idle = member.idle_links.take().await;
    let calling = async {
        let mut stream = match idle {
            Some(stream) => stream,
            None => {
                tls::connect(
                    &member.address,
                    &member.credentials,
                    node.members.me,
                    &node.acceptor.secret,
                )
                .await?
            }
        };
        link::send_hello(&mut stream, hello).await.and(Ok(stream))
    };
    let called = timeout(HANDSHAKE_TIMEOUT, calling).await.unwrap_or_else(|late| Err(late.into()));
    let stream = called.inspect_err(|error| debug!(node = host, %error, "cannot reach a node"));
    Some((member, stream.ok()?))
}

/// Cancel-safe. With `is_last`, nothing more is to go up in this stay.
async fn send(
    writer: &mut Option<WriteHalf<Stay>>,
    up: &mut BytesMut,
    is_last: bool,
) -> io::Result<()> {
    let Some(writer) = writer else { return Ok(()) };
    writer.write_all_buf(up).await?;
    if is_last { writer.shutdown().await } else { writer.flush().await }
}

/// Sends what is queued. Ends with the next input if that is wanted, or with `None` as soon as some
/// output has all gone. Cancel-safe.
pub async fn exchange(client: &mut Connection, wants_input: bool) -> Result<Option<Frame>, Exit> {
    poll_fn(|cx| {
        if !client.outbox.is_empty() {
            client.write(cx)?;
            if client.outbox.is_empty() {
                return Poll::Ready(Ok(None));
            }
        }
        if wants_input { client.poll_frame(cx).map_ok(Some) } else { Poll::Pending }
    })
    .await
}
