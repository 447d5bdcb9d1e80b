//! The prompt for a secret or a password.
//!
//! `nc` echoes locally and knows no telnet options, so typing cannot be hidden. It is wiped the
//! moment it is entered instead. (Concealed text, `ESC[8m`, would outlast a Ctrl-C and leave the
//! user's shell invisible.)

use bytes::BytesMut;

use crate::protocol::Mode;

/// Clears the row, makes four rows of room so that typing cannot scroll the screen, and saves the
/// cursor.
const OPEN: &str = "\x1b[2K\x1b[G\r\n\r\n\r\n\r\n\x1b[4A\x1b7";
/// Goes back to the saved cursor, and clears all below it.
const WIPE: &str = "\x1b8\x1b[J";
/// Clears the row that was just typed.
pub(super) const WIPE_LINE: &str = "\x1b[A\x1b[2K\x1b[G";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Secret,
    Password,
    NewPassword,
    RepeatPassword,
    /// Not a question: what follows is shown until Enter.
    Peek,
}

impl Prompt {
    /// Whether a prompt in this mode is wiped, along with whatever is written below it.
    pub fn hides_in(mode: Mode) -> bool {
        matches!(mode, Mode::Text | Mode::Color)
    }

    /// `interrupted`: a notice has just wiped this prompt, but not the terminal's half-typed line.
    pub fn open(self, mode: Mode, interrupted: bool, out: &mut BytesMut) {
        if interrupted {
            out.extend_from_slice(b"(If you had begun to type, press Ctrl-U and start again.)\r\n");
        }
        let question = match self {
            Prompt::Secret => "Type your secret",
            Prompt::Password => "Type the password, or nothing to cancel",
            Prompt::NewPassword => "Choose a password, or type nothing to cancel",
            Prompt::RepeatPassword => "Type it once more",
            Prompt::Peek => "Your secret",
        };
        let parts = match mode {
            Mode::Text | Mode::Color => [OPEN, question, " (it is wiped on Enter):\r\n"],
            Mode::Plain => ["", question, " (it will stay on the screen):\r\n"],
            Mode::Script => return,
        };
        out.extend_from_slice(parts.concat().as_bytes());
    }

    /// Ends the line of a wipe that no message has followed.
    pub fn finish_line(out: &mut BytesMut) {
        if out.ends_with(WIPE.as_bytes()) {
            out.extend_from_slice(b"\r\n");
        }
    }

    pub fn close(mode: Mode, out: &mut BytesMut) {
        if Prompt::hides_in(mode) {
            out.extend_from_slice(WIPE.as_bytes());
        }
    }
}
