//! Bytes to lines, as `nc`, telnet and MUD clients really send them.
//!
//! `LinesCodec` knows no telnet, and its errors end the stream. This decoder yields a bad line as
//! an item, so that the next line works, and never keeps more than one line's bytes.

use std::{io, mem};

use bytes::{Buf, BytesMut};
use compact_str::CompactString;
use tokio_util::codec::Decoder;

use crate::words::letters;

/// The most bytes in a line, its end aside.
pub const MAX_LINE: usize = 512;
/// The most bytes without a line end.
const FLOOD: u32 = 1 << 20;
/// The most telnet commands that are answered between two line ends.
const MAX_REFUSALS: u16 = 256;

const CTRL_C: u8 = 0x03;
const CTRL_D: u8 = 0x04;
const BELL: u8 = 0x07;
const BACKSPACE: u8 = 0x08;
const CTRL_U: u8 = 0x15;
const ESC: u8 = 0x1b;
const DELETE: u8 = 0x7f;

/// Telnet's bytes, from RFC 854, 860 and 1184.
pub mod telnet {
    pub const TIMING_MARK: u8 = 6;
    pub const EOF: u8 = 236;
    pub const SE: u8 = 240;
    pub const INTERRUPT: u8 = 244;
    pub const ARE_YOU_THERE: u8 = 246;
    pub const ERASE_CHARACTER: u8 = 247;
    pub const ERASE_LINE: u8 = 248;
    pub const SB: u8 = 250;
    pub const WILL: u8 = 251;
    pub const WONT: u8 = 252;
    pub const DO: u8 = 253;
    pub const DONT: u8 = 254;
    pub const IAC: u8 = 255;
}

/// What a client's bytes amount to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Frame {
    /// A line, trimmed, with only characters that show. It may be empty.
    Line(CompactString),
    /// A line of more than [`MAX_LINE`] bytes.
    TooLong,
    /// A line that is not UTF-8.
    BadEncoding,
    /// Ctrl-C. The half-typed line is gone.
    Interrupt,
    /// Ctrl-D on an empty line.
    Quit,
    /// A telnet option was offered or asked for; these bytes refuse it.
    Refusal([u8; 3]),
    /// Telnet asks for a sign of life.
    AreYouThere,
    /// Too many bytes have come without a line end.
    Flood,
    /// The first line is an HTTP request.
    Http,
    /// The first line is an SSH client's. This is that line, with the first byte of its end.
    Ssh(CompactString),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Text,
    AfterCr,
    Escape,
    /// In `ESC [ …` or `ESC O …`, such as an arrow key.
    Sequence,
    /// In `ESC ] …`, which runs to a bell or another escape.
    ControlString,
    Iac,
    Option(u8),
    Subnegotiation,
    SubnegotiationIac,
}

/// What stands for a tab in a pasted list, since no line holds a control character.
pub const TAB_SIGN: &str = "\u{2409}";

/// The decoder. It gives the same lines however the bytes are split.
#[derive(Debug, Default)]
pub struct LineCodec {
    line: Vec<u8>,
    since_line_end: u32,
    refusals: u16,
    state: State,
    overflowed: bool,
    interrupted: bool,
    past_first_line: bool,
    /// A tab becomes [`TAB_SIGN`] and not a space, so that pasted columns stay apart.
    pub shows_tabs: bool,
}

impl Decoder for LineCodec {
    type Item = Frame;
    type Error = io::Error;

    #[inline]
    fn decode(&mut self, bytes: &mut BytesMut) -> io::Result<Option<Frame>> {
        if self.is_between_lines() {
            if bytes.is_empty() {
                return Ok(None);
            }
            if let Some(line) = plain_line(bytes) {
                return Ok(Some(Frame::Line(line)));
            }
        }
        Ok(self.decode_any(bytes))
    }

    fn decode_eof(&mut self, bytes: &mut BytesMut) -> io::Result<Option<Frame>> {
        Ok(self.decode_any(bytes).or_else(|| (!self.line.is_empty()).then(|| self.end_line())))
    }
}

impl LineCodec {
    /// A decoder that is past its first line, and in no other.
    pub fn between_lines() -> LineCodec {
        LineCodec { past_first_line: true, ..LineCodec::default() }
    }

    /// Whether it has nothing to remember, so that [`LineCodec::between_lines`] could stand in.
    pub fn is_between_lines(&self) -> bool {
        self.past_first_line
            && self.since_line_end == 0
            && self.state == State::Text
            && !self.interrupted
    }

    fn decode_any(&mut self, bytes: &mut BytesMut) -> Option<Frame> {
        loop {
            // Telnet discards output from Ctrl-C until its timing mark is answered, so the
            // interrupt is reported only after the telnet commands that came with it.
            let more_telnet = self.state != State::Text || bytes.first() == Some(&telnet::IAC);
            if self.interrupted && !more_telnet {
                self.interrupted = false;
                return Some(Frame::Interrupt);
            }
            if self.state == State::Text {
                let run = bytes.iter().take_while(|&&byte| is_text(byte)).count();
                self.keep(&bytes[..run]);
                bytes.advance(run);
                self.since_line_end = self.since_line_end.saturating_add(run as u32);
            }
            if self.since_line_end >= FLOOD {
                *self = LineCodec::between_lines();
                return Some(Frame::Flood);
            }
            let byte = bytes.try_get_u8().ok()?;
            // The second byte of a line end is no part of the next line.
            self.since_line_end += u32::from(self.state != State::AfterCr || byte != b'\n');
            if let Some(input) = self.step(byte) {
                return Some(input);
            }
        }
    }

    fn step(&mut self, byte: u8) -> Option<Frame> {
        use telnet::{DO, IAC, SE, TIMING_MARK, WILL};
        match (mem::take(&mut self.state), byte) {
            (State::Iac, _) => return self.telnet_command(byte),
            // These two options are long obsolete. It was text, such as the start of UTF-16.
            (State::Option(_), b'\n' | b'\r') => return self.after_stray_iac(byte),
            (State::Option(telnet::SB), _) => self.state = State::Subnegotiation,
            (State::Option(DO), TIMING_MARK) => {
                self.interrupt();
                return self.refuse(telnet::WONT, byte);
            }
            (State::Option(DO), _) => return self.refuse(telnet::WONT, byte),
            (State::Option(WILL), _) => return self.refuse(telnet::DONT, byte),
            // Answering a refusal would start a loop.
            (State::Option(_), _) | (State::SubnegotiationIac, SE) => {}
            (State::Subnegotiation, IAC) => self.state = State::SubnegotiationIac,
            (State::Subnegotiation | State::SubnegotiationIac, _) => {
                self.state = State::Subnegotiation;
            }
            (State::Escape, b'[' | b'O') | (State::Escape | State::Sequence, b' '..=b'/') => {
                self.state = State::Sequence;
            }
            (State::Sequence, b'0'..=b'?') => self.state = State::Sequence,
            (State::Escape, b']') | (State::ControlString, b' '..=telnet::DONT) => {
                self.state = State::ControlString;
            }
            (State::AfterCr, b'\n' | 0)
            | (State::Escape | State::Sequence, b'0'..=b'~')
            | (State::ControlString, BELL) => {}
            _ => return self.key(byte),
        }
        None
    }

    fn key(&mut self, byte: u8) -> Option<Frame> {
        match byte {
            b'\n' => return Some(self.end_line()),
            b'\r' => {
                self.state = State::AfterCr;
                return Some(self.end_line());
            }
            CTRL_D => return self.line.is_empty().then_some(Frame::Quit),
            CTRL_C => self.interrupt(),
            CTRL_U => self.erase_line(),
            BACKSPACE | DELETE => self.erase_character(),
            ESC => self.state = State::Escape,
            telnet::IAC => self.state = State::Iac,
            b'\t' if self.shows_tabs => self.keep(TAB_SIGN.as_bytes()),
            b'\t' => self.keep(b" "),
            _ if is_text(byte) => self.keep(&[byte]),
            _ => {}
        }
        None
    }

    fn telnet_command(&mut self, byte: u8) -> Option<Frame> {
        match byte {
            telnet::EOF => return self.key(CTRL_D),
            telnet::INTERRUPT => self.interrupt(),
            telnet::ERASE_CHARACTER => self.erase_character(),
            telnet::ERASE_LINE => self.erase_line(),
            telnet::ARE_YOU_THERE => return self.answer(Frame::AreYouThere),
            telnet::SB..=telnet::DONT => self.state = State::Option(byte),
            telnet::IAC => self.keep(&[byte]),
            ..telnet::EOF => return self.after_stray_iac(byte),
            _ => {}
        }
        None
    }

    /// No telnet command followed, so the 0xff was data, and spoils the line's encoding.
    fn after_stray_iac(&mut self, byte: u8) -> Option<Frame> {
        self.keep(&[telnet::IAC]);
        self.key(byte)
    }

    fn refuse(&mut self, verb: u8, option: u8) -> Option<Frame> {
        self.answer(Frame::Refusal([telnet::IAC, verb, option]))
    }

    fn answer(&mut self, input: Frame) -> Option<Frame> {
        self.refusals = self.refusals.saturating_add(1);
        (self.refusals <= MAX_REFUSALS).then_some(input)
    }

    fn keep(&mut self, text: &[u8]) {
        let room = MAX_LINE - self.line.len();
        self.overflowed |= text.len() > room;
        self.line.extend_from_slice(&text[..text.len().min(room)]);
    }

    fn interrupt(&mut self) {
        self.erase_line();
        self.interrupted = self.refusals < MAX_REFUSALS;
    }

    fn erase_line(&mut self) {
        self.line.clear();
        self.overflowed = false;
    }

    fn erase_character(&mut self) {
        // The end of an overlong line was not kept, so there is nothing true to erase.
        while !self.overflowed && self.line.pop().is_some_and(|byte| byte & 0xc0 == 0x80) {}
    }

    fn end_line(&mut self) -> Frame {
        let (line, overflowed) = (mem::take(&mut self.line), mem::take(&mut self.overflowed));
        let first = !mem::replace(&mut self.past_first_line, true);
        (self.since_line_end, self.refusals) = (0, 0);
        if first && is_http_request(&line, overflowed) {
            return Frame::Http;
        }
        match str::from_utf8(&line) {
            Ok(text) if first && text.starts_with("SSH-2.0-") => {
                let end = if self.state == State::AfterCr { '\r' } else { '\n' };
                Frame::Ssh(format!("{text}{end}").into())
            }
            _ if overflowed => Frame::TooLong,
            Ok(text) => Frame::Line(letters::visible(text).trim().into()),
            Err(_) => Frame::BadEncoding,
        }
    }
}

/// Takes a whole line of ASCII with its line end, as nearly all are, without copying it twice.
#[inline]
fn plain_line(bytes: &mut BytesMut) -> Option<CompactString> {
    let length = bytes.iter().position(|byte| !matches!(byte, b' '..=b'~'))?;
    let (text, end) = match bytes.split_at(length) {
        _ if length > MAX_LINE => return None,
        (text, [b'\n', ..]) => (text, 1),
        (text, [b'\r', b'\n', ..]) => (text, 2),
        _ => return None,
    };
    let line = CompactString::from_utf8(text.trim_ascii()).ok()?;
    bytes.advance(length + end);
    Some(line)
}

fn is_text(byte: u8) -> bool {
    byte >= b' ' && byte != DELETE && byte != telnet::IAC
}

/// A web page can make a browser post commands to any port. A path that is long enough to push
/// the version out of the line must not get past this.
fn is_http_request(line: &[u8], cut_short: bool) -> bool {
    let parts: Vec<_> = line.split(|&byte| byte == b' ').collect();
    let is_method = |word: &[u8]| !word.is_empty() && word.iter().all(u8::is_ascii_uppercase);
    match parts[..] {
        [method, _, version] if version.starts_with(b"HTTP/") => is_method(method),
        [method, path, ..] => cut_short && is_method(method) && path.starts_with(b"/"),
        _ => false,
    }
}

#[cfg(test)]
mod tests;
