//! Messages to bytes, in one client's mode.

use std::io;

use bytes::BytesMut;
use tokio_util::codec::Encoder;

use super::message::Message;
use super::mode::Mode;
use super::prose::Prose;
use super::script;

/// The encoder. For a person it remembers the round that they are being told of.
#[derive(Debug, Default)]
pub struct MessageCodec {
    mode: Mode,
    prose: Prose,
}

impl MessageCodec {
    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        if mode == Mode::Script {
            self.prose = Prose::default();
        }
    }
}

impl Encoder<&Message> for MessageCodec {
    type Error = io::Error;

    #[inline]
    fn encode(&mut self, message: &Message, out: &mut BytesMut) -> io::Result<()> {
        match self.mode {
            Mode::Script => script::render(message, out),
            mode => self.prose.render(message, mode, out),
        }
        Ok(())
    }
}
