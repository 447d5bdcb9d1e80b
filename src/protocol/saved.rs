//! The parts of a saved match whose form is not just their fields.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::name::{Name, Room};
use super::named_list::NamedList;
use super::records::{Participant, Played};
use super::scene::Cause;
use super::token::Token;
use crate::game::{Moves, Outcome, Round};

/// Saves a value as its text, and checks it again as it is read.
macro_rules! as_text {
    ($kind:ty, $write:expr, $read:expr) => {
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.collect_str(&$write(self))
            }
        }

        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let read: fn(&str) -> Option<Self> = $read;
                read(&String::deserialize(from)?)
                    .ok_or_else(|| Error::custom(concat!("a bad ", stringify!($kind))))
            }
        }
    };
}

as_text!(Name, Name::as_str, |text| text.parse().ok());
as_text!(Room, Room::as_str, |text| text.parse().ok());
as_text!(Token, Token::to_string, Token::parse);
as_text!(NamedList, |list: &NamedList| list.name.clone(), |text| {
    text.parse().ok().map(NamedList::unloaded)
});

/// A match holds on only to rounds that were played out.
#[derive(Serialize, Deserialize)]
struct PlayedOut<R> {
    setter: Participant,
    guesser: Participant,
    round: R,
    private: bool,
}

impl Serialize for Played {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Played { setter, guesser, secret, view, private, .. } = self.clone();
        PlayedOut { setter, guesser, round: Moves::of(&secret, &view), private }.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Played {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Played, D::Error> {
        let PlayedOut { setter, guesser, round, private } = PlayedOut::<Round>::deserialize(from)?;
        let (secret, view) = (round.secret().to_owned(), round.view().clone());
        let is_solved = view.outcome() == Some(Outcome::Solved);
        let result = if is_solved { Cause::Solved } else { Cause::Lost }.result();
        Ok(Played { setter, guesser, secret, result, view, private })
    }
}
