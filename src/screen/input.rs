//! A terminal's bytes as keys and pastes.

use std::collections::VecDeque;

use vte::{Params, Parser, Perform};

/// More of a paste than this is dropped as it comes. It is a list of some 500 words with clues.
pub const MAX_PASTE: usize = 32 * 1024;

const ESCAPE: u8 = 0x1b;
const CTRL_C: u8 = 0x03;

/// What a terminal sends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key was pressed.
    Key(Key),
    /// Text was pasted.
    Paste(String),
    /// The window has these columns and rows now.
    Resize(u16, u16),
}

/// The keys that the screen knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the key of that name")]
pub enum Key {
    Char(char),
    /// Ctrl with a letter, which is in lower case.
    Control(char),
    Enter,
    Tab,
    Escape,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
}

/// The decoder. A sequence may be split over any number of reads, but for the Esc key's one byte.
#[derive(Default)]
pub struct Keyboard {
    parser: Parser<16>,
    decoded: Decoded,
}

#[derive(Default)]
struct Decoded {
    inputs: VecDeque<Input>,
    /// What has come so far of a paste that the terminal has marked as one.
    paste: Option<String>,
    follows_return: bool,
    /// `ESC O` has come, and the next letter names a key.
    is_shifted: bool,
}

impl Keyboard {
    /// Takes the bytes of one read.
    pub fn feed(&mut self, bytes: &[u8]) {
        let is_pasting = self.decoded.paste.is_some();
        match bytes {
            // These two also lead out of a sequence or a paste that never ends.
            [ESCAPE] if !is_pasting => self.start_over(Key::Escape),
            [CTRL_C] => self.start_over(Key::Control('c')),
            _ if !is_pasting && has_several_lines(bytes) => {
                // The parser keeps a letter whose bytes are split between two reads.
                self.decoded.paste = Some(String::new());
                self.parser.advance(&mut self.decoded, bytes);
                self.decoded.inputs.extend(self.decoded.paste.take().map(Input::Paste));
            }
            _ => self.parser.advance(&mut self.decoded, bytes),
        }
    }

    pub fn next(&mut self) -> Option<Input> {
        let input = self.decoded.inputs.pop_front();
        if input.is_none() {
            self.decoded.inputs.shrink_to(16);
        }
        input
    }

    fn start_over(&mut self, key: Key) {
        (self.parser, self.decoded.paste) = Default::default();
        self.decoded.press(key);
    }
}

/// Not every terminal marks a paste, but nobody types two lines into one read.
fn has_several_lines(bytes: &[u8]) -> bool {
    let lines = bytes.split(|byte| matches!(byte, b'\r' | b'\n')).filter(|line| line.len() > 1);
    !bytes.contains(&ESCAPE) && lines.count() > 1
}

impl Decoded {
    fn press(&mut self, key: Key) {
        match (&mut self.paste, key) {
            (None, _) => self.inputs.push_back(Input::Key(key)),
            (Some(paste), _) if paste.len() >= MAX_PASTE => {}
            (Some(paste), Key::Char(c)) => paste.push(c),
            (Some(paste), Key::Enter) => paste.push('\n'),
            (Some(paste), Key::Tab) => paste.push('\t'),
            (Some(_), _) => {}
        }
    }

    fn press_lettered(&mut self, letter: char) {
        self.press(match letter {
            'A' => Key::Up,
            'B' => Key::Down,
            'C' => Key::Right,
            'D' => Key::Left,
            'H' => Key::Home,
            'F' => Key::End,
            'M' => Key::Enter,
            _ => return,
        });
    }
}

impl Perform for Decoded {
    fn print(&mut self, c: char) {
        self.follows_return = false;
        match c {
            _ if std::mem::take(&mut self.is_shifted) => self.press_lettered(c),
            '\x7f' => self.press(Key::Backspace),
            _ => self.press(Key::Char(c)),
        }
    }

    fn execute(&mut self, byte: u8) {
        let follows_return = std::mem::replace(&mut self.follows_return, byte == b'\r');
        match byte {
            b'\n' if follows_return => {}
            b'\r' | b'\n' => self.press(Key::Enter),
            b'\t' => self.press(Key::Tab),
            0x08 | 0x7f => self.press(Key::Backspace),
            1..=26 => self.press(Key::Control(char::from(b'a' + byte - 1))),
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, params: &Params, _: &[u8], _: bool, action: char) {
        let number = params.iter().flatten().next().copied().unwrap_or(0);
        match (action, number) {
            ('~', 1 | 7) => self.press(Key::Home),
            ('~', 3) => self.press(Key::Delete),
            ('~', 4 | 8) => self.press(Key::End),
            ('~', 5) => self.press(Key::PageUp),
            ('~', 6) => self.press(Key::PageDown),
            ('~', 200) => _ = self.paste.get_or_insert_default(),
            ('~', 201) => self.inputs.extend(self.paste.take().map(Input::Paste)),
            // This one is a mouse's report, and no key.
            ('M', _) => {}
            _ => self.press_lettered(action),
        }
    }

    fn esc_dispatch(&mut self, _: &[u8], _: bool, byte: u8) {
        self.is_shifted = byte == b'O';
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn decode(reads: &[&[u8]]) -> Vec<Input> {
        let mut keyboard = Keyboard::default();
        reads.iter().for_each(|bytes| keyboard.feed(bytes));
        std::iter::from_fn(|| keyboard.next()).collect()
    }

    #[test]
    fn keys_are_read_as_terminals_send_them() {
        let reads: [&[u8]; 7] =
            [b"\x1b[A\x1bOB", b"\x1b[", b"3~\xd1", b"\x83\x7f\r\n", b"\x1b", b"\x1b]open", b"\x03"];
        let keys = [Key::Up, Key::Down, Key::Delete, Key::Char('у'), Key::Backspace, Key::Enter];
        let keys = keys.into_iter().chain([Key::Escape, Key::Control('c')]);
        assert_eq!(decode(&reads), Vec::from_iter(keys.map(Input::Key)));
    }

    #[test]
    fn a_paste_holds_no_key_whether_or_not_it_is_marked() {
        let marked = decode(&[b"\x1b[200~/leave\r", b"/quit\x1b[A\r\x1b[201~"]);
        assert_eq!(marked, [Input::Paste("/leave\n/quit\n".into())]);
        assert_eq!(decode(&[b"/leave\r/quit\r"]), [Input::Paste("/leave\n/quit\n".into())]);
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn any_bytes_give_a_bounded_paste(noise: Vec<u8>, times in 1..200_usize) {
            for input in decode(&[b"\x1b[200~", &noise.repeat(times), b"\x1b\\\x1b[201~"]) {
                prop_assert!(!matches!(input, Input::Paste(text) if text.len() > 3 * MAX_PASTE));
            }
        }
    }
}
