//! Messages to bytes, in one client's mode.

use bytes::BytesMut;

use crate::locale::{Language, Pen};
use crate::protocol::Mode;
use crate::protocol::script;
use crate::protocol::{Message, Reply};
use crate::text::{Prompt, Renderer};

/// The encoder. For a person it remembers the round that they are being told of, and the prompt
/// that is on their screen.
#[derive(Debug, Default)]
pub struct MessageCodec {
    mode: Mode,
    pub language: Language,
    renderer: Renderer,
    open_prompt: Option<Prompt>,
    wanted_prompt: Option<Prompt>,
    prompt_was_interrupted: bool,
}

impl MessageCodec {
    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        if mode == Mode::Script {
            self.renderer = Renderer::default();
        }
    }

    /// Has this prompt open once all else is said; `None` has it closed.
    #[inline]
    pub fn want_prompt(&mut self, prompt: Option<Prompt>) {
        let peek = self.open_prompt.filter(|&open| open == Prompt::Peek);
        self.wanted_prompt = prompt.filter(|_| self.mode != Mode::Script).or(peek);
    }

    pub fn has_prompt(&self) -> bool {
        self.open_prompt.is_some()
    }

    pub fn is_prompt_settled(&self) -> bool {
        self.open_prompt == self.wanted_prompt
    }

    /// Opens or closes the prompt, as it is wanted.
    pub fn settle_prompt(&mut self, out: &mut BytesMut) {
        if !self.is_prompt_settled() {
            let (wanted, interrupted) = (self.wanted_prompt, self.prompt_was_interrupted);
            self.close_prompt(out);
            if let Some(prompt) = wanted {
                prompt.open(self.mode, self.language, interrupted, out);
            }
            (self.open_prompt, self.wanted_prompt) = (wanted, wanted);
        }
        Prompt::finish_line(out);
    }

    pub fn close_prompt(&mut self, out: &mut BytesMut) {
        (self.wanted_prompt, self.prompt_was_interrupted) = (None, false);
        if self.open_prompt.take().is_some() {
            Prompt::close(self.mode, out);
        }
    }

    pub fn encode(&mut self, message: &Message, out: &mut BytesMut) {
        if self.mode == Mode::Script {
            return script::render(message, Pen::plain(self.language), out);
        }
        if self.mode == Mode::Screen {
            script::screen::keys(message, Pen::plain(self.language), out);
            let mut text = BytesMut::new();
            self.renderer.render(message, self.mode, self.language, &mut text);
            return String::from_utf8_lossy(&text)
                .lines()
                .for_each(|line| script::screen::text(line, out));
        }
        // A wipe would take the message with it, so the prompt is drawn again below.
        if self.has_prompt() && Prompt::hides_in(self.mode) {
            self.close_prompt(out);
            self.prompt_was_interrupted = true;
        }
        if matches!(message, Message::Ok(Reply::Peek(_))) {
            Prompt::Peek.open(self.mode, self.language, false, out);
            self.open_prompt = Some(Prompt::Peek);
        }
        self.renderer.render(message, self.mode, self.language, out);
    }
}
