//! The node that has a player's socket, while the player is at another.
//!
//! It passes lines up one link and messages down. When the player moves on, it calls the next node
//! itself, so no line ever crosses more than one link.

use std::sync::Arc;
use std::time::Duration;

use bytes::BytesMut;
use futures_util::FutureExt;
use tokio::io::{AsyncReadExt, AsyncWriteExt, WriteHalf, split};
use tokio::time::timeout;
use tokio_util::codec::Decoder;
use tracing::debug;

use super::node::{Hold, Node};
use super::publish::name_key;
use super::relayed::Registration;
use super::reply_tracker::ReplyTracker;
use super::wire::{self, HANDSHAKE_TIMEOUT, Hello, LeasedStream};
use crate::net::{Connection, Exit};
use crate::protocol::{Bye, Event, Identity, Input, LineCodec, Mode, Note, Token};
use crate::server::lobby::journey::{Errand, Journey};
use crate::server::peers::NodeId;
use crate::server::player::{Signal, Traveller};

/// No more is read from the client while this much has not gone up the link.
const UPSTREAM: usize = 4096;
const READ_SIZE: usize = 4096;
/// The other node gets this long to carry out a dismissal, since it can also settle the table.
const DISMISSAL_DELAY: Duration = Duration::from_secs(2);

pub struct Relay {
    node: Arc<Node>,
    pub client: Connection,
    pub traveller: Traveller,
    pub registration: Registration,
    /// The name stays this node's too, in case the other is lost.
    _name: Hold,
    replies: ReplyTracker,
    /// The other node has said that the connection is over.
    is_over: bool,
    /// The other node has said where the player goes next.
    next: Option<Journey>,
}

pub enum End {
    /// The player is this node's again, and is to wait on these options, if any.
    Home(Option<String>),
    Closed(Exit),
    /// This node stops. The place is at another, and this token takes it back.
    Stopped(Option<Token>),
    /// The other node has gone. Its matches are saved, and this token takes the seat back.
    Saved(Token),
}

impl Relay {
    pub fn new(
        node: &Arc<Node>,
        client: Connection,
        traveller: Traveller,
        registration: Registration,
    ) -> Relay {
        let _name = node.hold("name", &name_key(&traveller.name)).published();
        let (node, replies) = (Arc::clone(node), ReplyTracker::default());
        Relay { node, client, traveller, registration, _name, replies, is_over: false, next: None }
    }

    pub async fn run(&mut self, journey: Journey) -> End {
        let end = self.travel(journey).await;
        let dismissal = self.registration.dismissal(self.traveller.account, Duration::ZERO);
        match (end, dismissal.now_or_never()) {
            (End::Home(_), Some(bye)) => End::Closed(Exit::Bye(bye)),
            (end, _) => end,
        }
    }

    async fn travel(&mut self, mut journey: Journey) -> End {
        let stopping = self.node.stopping.clone();
        loop {
            let wait = match journey.errand {
                Errand::Wait(options) => Some(options),
                Errand::Line(line) => {
                    self.client.put_back(vec![Input::Line(line.into())]);
                    None
                }
            };
            let host = journey.node.filter(|&host| host != self.node.members.me);
            let link = match host {
                Some(host) => {
                    let hello = self.hello(wait.clone());
                    tokio::select! {
                        biased;
                        bye = self.registration.dismissal(self.traveller.account, Duration::ZERO) => {
                            return End::Closed(Exit::Bye(bye));
                        }
                        link = connect(&self.node, host, hello) => link,
                    }
                }
                None => None,
            };
            let (Some(host), Some(link)) = (host, link) else {
                // If that node cannot be reached, the line is routed again, and is told so.
                if let Some(host) = host {
                    self.node.members.mark_unreachable(host);
                }
                self.client.is_routed = host.is_none() && wait.is_none();
                return End::Home(wait);
            };
            self.replies = ReplyTracker::new(wait);
            let passed = stopping.run_until_cancelled(self.pass(link)).await;
            match (passed, self.next.take()) {
                (None, _) => return End::Stopped(self.token()),
                (Some(Err(exit)), _) => return End::Closed(exit),
                _ if self.is_over => return End::Closed(Exit::Dropped),
                (_, Some(next)) => journey = next,
                (_, None) => {
                    self.node.members.mark_unreachable(host);
                    return self.tell_of_loss();
                }
            }
        }
    }

    fn hello(&self, wait: Option<String>) -> Hello {
        let (address, trusted) = (self.client.slot.address, self.client.slot.trusted);
        let (encrypted, traveller) = (self.client.encrypted, self.traveller.clone());
        Hello { traveller, address, trusted, encrypted, wait }
    }

    /// Until the link ends, or with an error the client does.
    async fn pass(&mut self, link: LeasedStream) -> Result<(), Exit> {
        let (mut reader, writer) = split(link);
        let mut writer = Some(writer);
        let (mut up, mut down, mut has_ended) = (BytesMut::new(), BytesMut::new(), false);
        let mut is_unflushed = false;
        loop {
            let is_done_sending = has_ended || self.next.is_some();
            let wants_input = !is_done_sending && up.len() < UPSTREAM;
            let has_room = !self.client.has_output();
            down.reserve(READ_SIZE);
            tokio::select! {
                biased;
                bye = self.registration.dismissal(self.traveller.account, DISMISSAL_DELAY) => {
                    // After a mere drop, the other node would keep the place for `/resume`.
                    wire::encode(&Input::Quit, &mut up);
                    send(&mut writer, &mut up, true).now_or_never();
                    return Err(Exit::Bye(bye));
                }
                sent = send(&mut writer, &mut up, is_done_sending), if writer.is_some() && (is_unflushed || is_done_sending) => {
                    is_unflushed = false;
                    if sent.is_err() || is_done_sending {
                        writer = None;
                    }
                }
                read = reader.read_buf(&mut down), if has_room => match read {
                    Ok(1..) => self.deliver(&mut down),
                    _ => break,
                },
                turn = self.client.turn(wants_input) => match turn {
                    Ok(None) => {}
                    Ok(Some(Input::Flood)) => return Err(Exit::Bye(Bye::Flood)),
                    Ok(Some(first)) => {
                        for input in std::iter::once(first).chain(std::iter::from_fn(|| self.client.input_at_hand())) {
                            self.replies.sent(&input);
                            wire::encode(&input, &mut up);
                        }
                        is_unflushed = true;
                    }
                    // A client that half-closes is still owed its answers.
                    Err(Exit::Dropped) if wants_input => has_ended = true,
                    Err(exit) => return Err(exit),
                },
            }
        }
        if self.next.is_some() {
            down.extend_from_slice(&up);
            let mut codec = LineCodec::between_lines();
            self.client.put_back(std::iter::from_fn(|| codec.decode(&mut down).ok()?).collect());
        }
        Ok(())
    }

    /// Passes on whole lines only, so that a lost link leaves none half said.
    fn deliver(&mut self, down: &mut BytesMut) {
        while self.next.is_none()
            && let Some(end) = down.iter().position(|&byte| byte == b'\n')
        {
            let line = down.split_to(end + 1);
            let (text, signal) = line
                .split_at(line.iter().position(|&byte| byte == Signal::MARK).unwrap_or(line.len()));
            self.client.send_bytes(text);
            match signal {
                [] if self.client.is_script() => self.replies.heard(text),
                [] => self.replies.forget_lines(),
                [_, json @ ..] => match serde_json::from_slice(json) {
                    Ok(Signal::Traveller(traveller)) => self.follow(traveller),
                    Ok(Signal::Move(journey)) => self.next = Some(journey),
                    Ok(Signal::End) | Err(_) => self.is_over = true,
                },
            }
        }
    }

    fn follow(&mut self, traveller: Traveller) {
        if traveller.name != self.traveller.name {
            self._name = self.node.hold("name", &name_key(&traveller.name)).published();
        }
        if (traveller.id, &traveller.name) != (self.traveller.id, &self.traveller.name) {
            self.registration
                .set_identity(Identity { id: traveller.id, name: traveller.name.clone() });
        }
        self.client.set_mode(traveller.mode);
        self.traveller = traveller;
    }

    fn tell_of_loss(&mut self) -> End {
        let has_saved_seat = self.traveller.is_seated && self.node.shared.keeps_rounds;
        if let Some(token) = self.token().filter(|_| has_saved_seat) {
            return End::Saved(token);
        }
        if self.traveller.mode == Mode::Script {
            self.replies.loss().iter().for_each(|message| self.client.send(message));
            return End::Home(self.replies.wait.take());
        }
        let news = "The machine that you were playing on has gone, so you are back in the \
                    lobby. /menu starts another game.";
        self.client.send(&Event::Note(Box::new(Note::new("closed").say(news.into()))).into());
        End::Home(None)
    }

    fn token(&self) -> Option<Token> {
        let of_seat = self.replies.token.as_deref().and_then(Token::parse);
        self.traveller.keep.map(|(own, _)| own).or(of_seat)
    }
}

async fn connect(node: &Node, host: NodeId, hello: Hello) -> Option<LeasedStream> {
    let member = node.members.find(&node.db, host).await.ok()??;
    let opening = wire::connect(
        &member.address,
        &member.credentials,
        node.members.me,
        &node.acceptor.secret,
        &hello,
    );
    let opened = timeout(HANDSHAKE_TIMEOUT, opening).await.unwrap_or_else(|late| Err(late.into()));
    let stream =
        opened.inspect_err(|error| debug!(node = host, %error, "cannot reach a node")).ok()?;
    Some(LeasedStream::new(stream, member.gone))
}

/// Cancel-safe. With `is_last`, nothing more is to go up this link.
async fn send(
    writer: &mut Option<WriteHalf<LeasedStream>>,
    up: &mut BytesMut,
    is_last: bool,
) -> std::io::Result<()> {
    let Some(writer) = writer else { return Ok(()) };
    writer.write_all_buf(up).await?;
    if is_last { writer.shutdown().await } else { writer.flush().await }
}
