//! `/screen`: the full screen for a telnet that agrees to send each key as it is typed.

use std::io;
use std::time::Duration;

use bytes::BytesMut;
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream};
use tokio::time::timeout;

use super::PIPE;
use crate::locale::{Language, Text};
use crate::net::limits::STALL;
use crate::net::{Connection, Stream, linger, write_last};
use crate::protocol::Mode;
use crate::protocol::telnet::{DO, DONT, IAC, INTERRUPT, SB, SE, WILL, WONT};
use crate::screen::{Input, Keyboard, Options, Screen, Terminal};
use crate::server::shared::Shared;
use crate::text::Renderer;

/// Telnet's options, from RFC 857, 858 and 1073.
const ECHO: u8 = 1;
const SUPPRESS_GO_AHEAD: u8 = 3;
const WINDOW_SIZE: u8 = 31;

const OFFER: [u8; 9] = [IAC, WILL, ECHO, IAC, WILL, SUPPRESS_GO_AHEAD, IAC, DO, WINDOW_SIZE];
/// How long a client is given to agree.
const PATIENCE: Duration = Duration::from_secs(2);

/// Offers the screen. A client that does not agree is told `otherwise`, and keeps its lines.
pub fn offer(shared: &Shared, connection: &mut Connection, otherwise: Text) {
    let (near, far) = tokio::io::duplex(PIPE);
    let language = connection.outbox.language();
    let telnet = Telnet { stream: connection.reroute(near), decoder: Decoder::default() };
    shared.tasks.spawn(async move { _ = serve(telnet, far, language, otherwise).await });
}

async fn serve(
    mut telnet: Telnet,
    mut pipe: DuplexStream,
    language: Language,
    otherwise: Text,
) -> io::Result<()> {
    timeout(STALL, telnet.write(OFFER.to_vec())).await??;
    let (mut typed, mut bytes) = (Vec::new(), [0; 256]);
    let answer = async {
        // Whoever sends a line instead has no telnet that could answer.
        while telnet.decoder.has_agreed.is_none() && typed.is_empty() {
            let Ok(count @ 1..) = telnet.stream.read(&mut bytes).await else { break };
            typed = telnet.decoder.strip(&bytes[..count]);
        }
    };
    let _ = timeout(PATIENCE, answer).await;
    if telnet.decoder.has_agreed != Some(true) {
        // The offer's bytes have left marks on the row.
        let mut advice = BytesMut::from("\r\n");
        Renderer::default().render(&otherwise.into(), Mode::Plain, language, &mut advice);
        timeout(STALL, telnet.write(advice.into())).await??;
        pipe.write_all(&typed).await?;
        return carry_lines(telnet.stream, pipe).await;
    }
    let mut screen =
        Screen::new(telnet, Options { size: (0, 0), color: true, language, user: None });
    screen.play(pipe, Vec::new()).await;
    let mut stream = screen.close().await.stream;
    if write_last(&mut stream, &[IAC, WONT, ECHO]).await {
        linger(stream).await;
    }
    Ok(())
}

/// Copies both ways, for as long as the player's connection lasts and the client takes what is sent.
async fn carry_lines(stream: Box<dyn Stream>, pipe: DuplexStream) -> io::Result<()> {
    let ((mut from_client, mut to_client), (mut from_server, mut to_server)) =
        (tokio::io::split(stream), tokio::io::split(pipe));
    let up = async {
        tokio::io::copy(&mut from_client, &mut to_server).await?;
        to_server.shutdown().await?;
        std::future::pending().await
    };
    let down = async {
        let mut bytes = vec![0; 1024];
        while let count @ 1.. = from_server.read(&mut bytes).await? {
            timeout(STALL, async {
                to_client.write_all(&bytes[..count]).await.and(to_client.flush().await)
            })
            .await??;
        }
        Ok(())
    };
    tokio::select! {
        ended = up => ended,
        ended = down => ended,
    }
}

struct Telnet {
    stream: Box<dyn Stream>,
    decoder: Decoder,
}

impl Terminal for Telnet {
    async fn next(&mut self) -> Option<Input> {
        loop {
            let resize =
                self.decoder.size.take().map(|(columns, rows)| Input::Resize(columns, rows));
            if let Some(input) = resize.or_else(|| self.decoder.keyboard.next()) {
                return Some(input);
            }
            let mut bytes = [0; 1024];
            let count = self.stream.read(&mut bytes).await.ok().filter(|&count| count > 0)?;
            let typed = self.decoder.strip(&bytes[..count]);
            self.decoder.keyboard.feed(&typed);
        }
    }

    // UTF-8 never has the byte that begins a command of telnet's, so nothing needs escaping.
    async fn write(&mut self, bytes: Vec<u8>) -> io::Result<()> {
        self.stream.write_all(&bytes).await?;
        self.stream.flush().await
    }
}

/// Takes telnet's commands out from among the keys.
#[derive(Default)]
struct Decoder {
    state: State,
    /// Whether the client leaves the echo to the server, once it has said.
    has_agreed: Option<bool>,
    /// The start of the subnegotiation that is being read.
    option: Vec<u8>,
    size: Option<(u16, u16)>,
    keyboard: Keyboard,
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Keys,
    Command,
    Verb(u8),
    Option,
    CommandInOption,
}

impl Decoder {
    fn strip(&mut self, bytes: &[u8]) -> Vec<u8> {
        let mut typed = Vec::new();
        for &byte in bytes {
            self.state = match (self.state, byte) {
                (State::Keys, IAC) => State::Command,
                (State::Command, SB) => State::Option,
                (State::Command, WILL..=DONT) => State::Verb(byte),
                (State::Option, IAC) => State::CommandInOption,
                (State::CommandInOption, SE) => self.end_option(),
                (State::Option | State::CommandInOption, _) => {
                    self.option.extend(Some(byte).filter(|_| self.option.len() < 8));
                    State::Option
                }
                (state, _) => {
                    match (state, byte) {
                        (State::Keys, 1..) => typed.push(byte),
                        (State::Command, INTERRUPT) => typed.push(0x03),
                        (State::Verb(verb @ (DO | DONT)), ECHO) => {
                            self.has_agreed = Some(verb == DO)
                        }
                        _ => {}
                    }
                    State::Keys
                }
            };
        }
        typed
    }

    fn end_option(&mut self) -> State {
        if let [WINDOW_SIZE, a, b, c, d] = std::mem::take(&mut self.option)[..] {
            self.size = Some((u16::from_be_bytes([a, b]), u16::from_be_bytes([c, d])));
        }
        State::Keys
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn keys_and_the_size_come_out_however_the_bytes_are_split(split in 0..17_usize) {
            let bytes = [b'a', IAC, DO, ECHO, IAC, SB, WINDOW_SIZE, 0, IAC, IAC, 0, 24, IAC, SE, b'\r', 0];
            let mut decoder = Decoder::default();
            let typed = [decoder.strip(&bytes[..split]), decoder.strip(&bytes[split..])].concat();
            prop_assert_eq!((&typed[..], decoder.has_agreed, decoder.size), (&b"a\r"[..], Some(true), Some((255, 24))));
        }

        #[test]
        fn no_bytes_make_it_keep_more_than_an_option(noise: Vec<u8>) {
            let mut decoder = Decoder::default();
            decoder.strip(&[&[IAC, SB][..], &noise].concat());
            prop_assert!(decoder.option.len() <= 8);
        }
    }
}
