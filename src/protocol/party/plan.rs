//! What a host asks for with `/host`.

use strum::{EnumString, IntoStaticStr};

use crate::game::Role;
use crate::locale::{Language, Text, t};
use crate::protocol::error::{Code, Error};
use crate::protocol::name::Name;
use crate::protocol::terms::{Opponent, Terms, near_option, number};
use crate::words::filter;

pub const MAX_ROUNDS: u32 = 1000;
const DEFAULT_PAUSE: u32 = 5;

/// A party's own options, each with its line in the help.
pub fn options() -> [(&'static str, Text); 9] {
    [
        ("rounds=N", t!("party-option-rounds")),
        ("pause=N", t!("party-option-pause")),
        ("seconds=N", t!("party-option-seconds")),
        ("list=NAME", t!("party-option-list")),
        ("clues", t!("option-clues")),
        ("hints", t!("party-option-hints")),
        ("chat=on", t!("party-option-chat")),
        ("role=guesser", t!("party-option-role")),
        ("room=NAME", t!("party-option-room")),
    ]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub host_plays: bool,
    /// So many follow each other by themselves, and then the party ends.
    pub rounds: Option<u32>,
    /// The seconds between those.
    pub pause: u32,
    /// The time for a round; zero is no clock.
    pub seconds: u64,
    pub hints: bool,
    pub chat: Chat,
}

/// What players may write to one another, on a server or in a party, from the most to the least.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr,
)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Chat {
    /// Anything
    #[default]
    On,
    /// Offensive words are starred out in chat, and refused in names, secrets and guesses
    Filtered,
    /// No chat; names, secrets and guesses are filtered
    Off,
}

impl Chat {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn check_name(self, name: &Name, language: Language) -> Result<(), Error> {
        match self != Chat::On && filter::is_offensive(name.as_str(), language) {
            true => Err(Code::Denied.because(t!("name-not-allowed-in-party"))),
            false => Ok(()),
        }
    }
}

impl Plan {
    /// Reads `[GAME] [OPTION…]`. `seconds` is the time for a round unless the host names one.
    pub fn parse(text: &str, seconds: u64, usual: Language) -> Result<(Plan, Terms), Error> {
        let mut plan = Plan {
            host_plays: false,
            rounds: None,
            pause: DEFAULT_PAUSE,
            seconds,
            hints: false,
            chat: Chat::Filtered,
        };
        let (text, mut others) = (text.to_lowercase(), Vec::new());
        for word in text.split_whitespace() {
            match word.split_once('=').unwrap_or((word, "yes")) {
                ("rounds", value) => plan.rounds = Some(number("rounds", value, 1..=MAX_ROUNDS)?),
                ("pause", value) => plan.pause = number("pause", value, 0..=3600)?,
                ("seconds", value) => plan.seconds = number("seconds", value, 0..=86_400)?,
                ("hints", yes @ ("yes" | "no")) => plan.hints = yes == "yes",
                ("chat", value) => {
                    plan.chat =
                        value.parse().or(Err(Code::BadArgument.because(t!("bad-chat-option"))))?
                }
                _ => others.push(word),
            }
        }
        let terms = Terms::parse(&others.join(" "), usual)
            .map_err(|why| near_option(&others, options()).unwrap_or(why))?;
        if terms.rated || terms.opponent != Opponent::Person {
            return Err(Code::BadArgument.because(t!("bad-party-option")));
        }
        plan.host_plays = terms.role == Some(Role::Guesser);
        Ok((plan, terms))
    }
}
