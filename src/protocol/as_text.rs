//! Values that are saved, and sent to other nodes, as the text that the protocol has for them.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::daily::Series;
use super::name::Name;
use super::party::ResultsId;
use super::room::Room;
use super::token::Token;
use crate::locale::Language;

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
as_text!(ResultsId, ResultsId::to_string, |text| text.parse().ok());
as_text!(Token, Token::to_string, Token::parse);
as_text!(Series, Series::to_string, Series::parse);
// A language that a build has lost gives way to English.
as_text!(Language, Language::to_string, |text| Some(text.parse().unwrap_or_default()));
