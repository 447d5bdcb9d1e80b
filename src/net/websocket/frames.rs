//! WebSocket frames, as RFC 6455 has a server read and write them.
//!
//! Only the headers are tungstenite's work, because its socket keeps its buffers for good. Over
//! 3,000 idle connections, each took 1.5 KB with this one. With tokio-tungstenite and a read buffer
//! of 64 bytes each took 3.2 KB, and 20 KB once it had sent one message of 16 KB.

use std::io::Cursor;

use bytes::{Buf, BytesMut};
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::{CloseCode, Control, Data, OpCode};

/// The most bytes in a client's frame, or in a message of several frames.
const MAX_MESSAGE: usize = 16 * 1024;
const MAX_CONTROL: u64 = 125;

pub enum Received {
    Text(String),
    Ping(Vec<u8>),
    /// The client has closed or has done wrong, and is to be answered with this.
    End(Close),
}

#[derive(Clone, Copy)]
pub struct Close(CloseCode, &'static str);

impl Close {
    pub const NORMAL: Close = Close(CloseCode::Normal, "");
    const BINARY: Close = Close(CloseCode::Unsupported, "Send text frames, not binary ones.");
    const TOO_LARGE: Close = Close(CloseCode::Policy, "Send messages of at most 16384 bytes.");
    const NOT_UTF8: Close = Close(CloseCode::Invalid, "Text must be UTF-8.");
    const UNMASKED: Close = Close(CloseCode::Protocol, "A client must mask its frames.");
    const MALFORMED: Close = Close(CloseCode::Protocol, "That frame breaks RFC 6455.");

    pub fn write(self, out: &mut Vec<u8>) {
        let payload = [&u16::from(self.0).to_be_bytes(), self.1.as_bytes()].concat();
        write(OpCode::Control(Control::Close), &payload, out);
    }

    /// The answer to a client's closing frame, which repeats its code.
    fn echo(payload: &[u8]) -> Close {
        match payload.split_first_chunk().map(|(code, why)| (u16::from_be_bytes(*code), why)) {
            None if payload.is_empty() => Close::NORMAL,
            Some((_, why)) if str::from_utf8(why).is_err() => Close::NOT_UTF8,
            Some((code, _)) if CloseCode::from(code).is_allowed() => Close(code.into(), ""),
            _ => Close::MALFORMED,
        }
    }
}

pub fn write(opcode: OpCode, payload: &[u8], out: &mut Vec<u8>) {
    let header = FrameHeader { opcode, ..FrameHeader::default() };
    header.format(payload.len() as u64, out).expect("a Vec takes any bytes");
    out.extend_from_slice(payload);
}

#[derive(Default)]
pub struct Reader {
    /// The parts so far of a message that comes in several frames.
    message: Option<Vec<u8>>,
}

impl Reader {
    /// Takes whole frames from `bytes` until they amount to something.
    pub fn read(&mut self, bytes: &mut BytesMut) -> Option<Received> {
        self.try_read(bytes).unwrap_or_else(|close| Some(Received::End(close)))
    }

    fn try_read(&mut self, bytes: &mut BytesMut) -> Result<Option<Received>, Close> {
        loop {
            let mut cursor = Cursor::new(&bytes[..]);
            let parsed = FrameHeader::parse(&mut cursor).or(Err(Close::MALFORMED))?;
            let Some((header, length)) = parsed else { return Ok(None) };
            let mask = header.mask.ok_or(Close::UNMASKED)?;
            self.check(&header, length)?;
            let (start, end) = (cursor.position() as usize, (cursor.position() + length) as usize);
            let Some(masked) = bytes.get(start..end) else { return Ok(None) };
            let payload = masked.iter().zip(mask.iter().cycle()).map(|(byte, key)| byte ^ key);
            let received = self.take(&header, payload);
            bytes.advance(end);
            if let Some(received) = received? {
                return Ok(Some(received));
            }
        }
    }

    /// Refuses a frame by its header, before any of its payload is kept.
    fn check(&self, header: &FrameHeader, length: u64) -> Result<(), Close> {
        let room = MAX_MESSAGE - self.message.as_ref().map_or(0, Vec::len);
        match header.opcode {
            _ if header.rsv1 || header.rsv2 || header.rsv3 => Err(Close::MALFORMED),
            OpCode::Control(_) if header.is_final && length <= MAX_CONTROL => Ok(()),
            OpCode::Control(_) => Err(Close::MALFORMED),
            OpCode::Data(data) if (data == Data::Continue) != self.message.is_some() => {
                Err(Close::MALFORMED)
            }
            OpCode::Data(Data::Binary) => Err(Close::BINARY),
            OpCode::Data(_) if length > room as u64 => Err(Close::TOO_LARGE),
            OpCode::Data(_) => Ok(()),
        }
    }

    fn take(
        &mut self,
        header: &FrameHeader,
        payload: impl Iterator<Item = u8>,
    ) -> Result<Option<Received>, Close> {
        match header.opcode {
            OpCode::Control(Control::Ping) => Ok(Some(Received::Ping(payload.collect()))),
            OpCode::Control(Control::Close) => Err(Close::echo(&payload.collect::<Vec<_>>())),
            OpCode::Control(_) => Ok(None),
            OpCode::Data(_) => {
                self.message.get_or_insert_default().extend(payload);
                let whole = self.message.take_if(|_| header.is_final).map(String::from_utf8);
                Ok(whole.transpose().or(Err(Close::NOT_UTF8))?.map(Received::Text))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use tungstenite::protocol::frame::Frame;

    use super::*;

    /// The messages in these packets, and the code that ends them, if any.
    fn read<'a>(packets: impl Iterator<Item = &'a [u8]>) -> (Vec<String>, Option<CloseCode>) {
        let (mut reader, mut bytes, mut texts) = (Reader::default(), BytesMut::new(), Vec::new());
        for packet in packets {
            bytes.extend_from_slice(packet);
            while let Some(received) = reader.read(&mut bytes) {
                match received {
                    Received::Text(text) => texts.push(text),
                    Received::Ping(_) => {}
                    Received::End(close) => return (texts, Some(close.0)),
                }
            }
        }
        (texts, None)
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn messages_are_read_however_they_are_cut_and_whatever_follows(
            texts in prop::collection::vec(".{1,120}", 0..4),
            (frame_size, packet_size) in (1..300_usize, 1..40_usize),
            mask: [u8; 4],
            noise: Vec<u8>,
        ) {
            let mut bytes = Vec::new();
            for text in &texts {
                for (at, part) in text.as_bytes().chunks(frame_size).enumerate() {
                    let opcode = OpCode::Data(if at == 0 { Data::Text } else { Data::Continue });
                    let is_last = (at + 1) * frame_size >= text.len();
                    for mut frame in [Frame::message(part.to_vec(), opcode, is_last), Frame::ping("?")] {
                        frame.header_mut().mask = Some(mask);
                        frame.format(&mut bytes).unwrap();
                    }
                }
            }
            prop_assert_eq!(read(bytes.chunks(packet_size)), (texts, None));
            bytes.extend(noise);
            prop_assert_eq!(read(bytes.chunks(packet_size)), read([&bytes[..]].into_iter()));
        }
    }
}
