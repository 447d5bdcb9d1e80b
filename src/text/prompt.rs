//! The prompt for a secret or a password.
//!
//! `nc` echoes locally and knows no telnet options, so typing cannot be hidden. It is wiped the
//! moment it is entered instead. (Concealed text, `ESC[8m`, would outlast a Ctrl-C and leave the
//! user's shell invisible.)

use bytes::BytesMut;

use super::sheet::Sheet;
use crate::locale::{Language, Pen, t};
use crate::protocol::{Mode, script};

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
    pub fn open(self, mode: Mode, language: Language, interrupted: bool, out: &mut BytesMut) {
        let question = match self {
            Prompt::Secret => t!("prompt-secret"),
            Prompt::Password => t!("prompt-password"),
            Prompt::NewPassword => t!("prompt-new-password"),
            Prompt::RepeatPassword => t!("prompt-repeat-password"),
            Prompt::Peek => t!("prompt-peek"),
        };
        if mode == Mode::Screen {
            let what = if self == Prompt::Secret { "secret" } else { "password" };
            return script::screen::prompt(Some((what, question)), Pen::plain(language), out);
        }
        let sheet = &mut Sheet::new(out, mode, language);
        if interrupted {
            sheet.line(t!("prompt-interrupted"));
        }
        if Prompt::hides_in(mode) {
            sheet.out.extend_from_slice(OPEN.as_bytes());
            sheet.line(t!("prompt-wiped", question));
        } else {
            sheet.line(t!("prompt-kept", question));
        }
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
        } else if mode == Mode::Screen {
            script::screen::prompt(None, Pen::PLAIN, out);
        }
    }
}
