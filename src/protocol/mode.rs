//! How messages are written for a client.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::error::{Code, Error};
use crate::locale::t;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    #[default]
    Text,
    Color,
    Plain,
    Script,
    /// For a full-screen client: a person, who is sent both a script's keys and the sentences.
    Screen,
}

impl Mode {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl FromStr for Mode {
    type Err = Error;

    fn from_str(text: &str) -> Result<Mode, Error> {
        let name = text.to_lowercase().replace("colour", "color");
        let mut modes =
            [Mode::Text, Mode::Color, Mode::Plain, Mode::Script, Mode::Screen].into_iter();
        let unknown = || Code::BadArgument.because(t!("bad-mode"));
        modes.find(|mode| mode.name() == name).ok_or_else(unknown)
    }
}
