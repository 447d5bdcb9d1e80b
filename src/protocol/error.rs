//! Why a line was refused.

use strum::IntoStaticStr;

use crate::game::{Game, Refusal};
use crate::locale::UnknownLanguage;
use crate::locale::{Text, t};

/// A refusal: a code for scripts, and a sentence that names the cause and the way out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub code: Code,
    pub text: Box<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    UnknownCommand,
    BadArgument,
    NotNow,
    TooShort,
    TooLong,
    BadLetters,
    OneLetter,
    Repeat,
    HardMode,
    LineTooLong,
    BadEncoding,
    Columns,
    Denied,
    Taken,
    NotFound,
    Duplicate,
    Unsupported,
    SlowDown,
    Storage,
    Draining,
}

impl Code {
    /// An error of this code.
    pub fn because(self, text: Text) -> Error {
        Error { code: self, text: Box::new(text) }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl From<UnknownLanguage> for Error {
    fn from(UnknownLanguage(text): UnknownLanguage) -> Error {
        Code::BadArgument.because(text)
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Error::refused(refusal, Game::DEFAULT)
    }
}

impl Error {
    pub fn draining() -> Error {
        Code::Draining.because(t!("draining"))
    }

    pub fn only_admin() -> Error {
        Code::Denied.because(t!("only-admin"))
    }

    pub fn only_host() -> Error {
        Code::Denied.because(t!("only-host"))
    }

    pub fn party_ended() -> Error {
        Code::NotFound.because(t!("party-has-ended"))
    }

    /// A refused secret or guess, in the words of its game.
    pub fn refused(refusal: Refusal, game: Game) -> Error {
        let code = match refusal {
            Refusal::TooShort(_) => Code::TooShort,
            Refusal::TooLong(_) => Code::TooLong,
            Refusal::OneLetter(_) | Refusal::Ligature(_) => Code::OneLetter,
            Refusal::Repeat => Code::Repeat,
            Refusal::NotAWord => Code::NotFound,
            Refusal::MustKeep { .. } | Refusal::MustHold { .. } => Code::HardMode,
            Refusal::Over => Code::NotNow,
            // Each of the others is about a letter that the game does not take.
            _ => Code::BadLetters,
        };
        code.because(refusal.text(game))
    }
}
