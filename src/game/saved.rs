//! Rules and rounds as parts of a saved match. The form is the server's own, and no public API.

use std::collections::BTreeMap;

use compact_str::CompactString;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::round::Round;
use super::rules::{Role, Rules};
use super::variant::Keys;
use super::view::View;

/// A round as its moves. Playing them again makes it whole, and proves that it is a round.
#[derive(Serialize, Deserialize)]
pub(crate) struct Moves {
    rules: Rules,
    secret: CompactString,
    guesses: Vec<CompactString>,
}

impl Moves {
    pub fn of(secret: &str, view: &View) -> Moves {
        let guesses = view.turns().map(|turn| turn.guess().into()).collect();
        Moves { rules: view.rules(), secret: secret.into(), guesses }
    }
}

#[doc(hidden)]
impl Serialize for Round {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Moves::of(self.secret(), self.view()).serialize(to)
    }
}

#[doc(hidden)]
impl<'de> Deserialize<'de> for Round {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Round, D::Error> {
        let Moves { rules, secret, guesses } = Moves::deserialize(from)?;
        let refused = |_| Error::custom("the rules refuse one of its moves");
        let mut round = Round::new(rules, &secret).map_err(refused)?.spelled_as(&secret);
        guesses.iter().try_for_each(|guess| round.guess(guess).map(drop)).map_err(refused)?;
        Ok(round)
    }
}

/// The keys of the protocol, which never change their meaning.
#[derive(Default)]
struct Written(BTreeMap<&'static str, String>);

impl Keys for Written {
    fn text(&mut self, key: &'static str, value: &str) {
        self.0.insert(key, value.to_owned());
    }

    fn number(&mut self, key: &'static str, value: u32) {
        self.0.insert(key, value.to_string());
    }

    fn truth(&mut self, key: &'static str, value: bool) {
        self.text(key, if value { "yes" } else { "no" });
    }
}

#[doc(hidden)]
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut keys = Written::default();
        self.write_keys(&mut keys);
        keys.0.serialize(to)
    }
}

#[doc(hidden)]
impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Rules, D::Error> {
        let keys = BTreeMap::<String, String>::deserialize(from)?;
        Rules::from_keys(|key| keys.get(key).map(String::as_str))
            .ok_or_else(|| Error::custom("its game is not known"))
    }
}

#[doc(hidden)]
impl Serialize for Role {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(to)
    }
}

#[doc(hidden)]
impl<'de> Deserialize<'de> for Role {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Role, D::Error> {
        let name = CompactString::deserialize(from)?;
        let role = [Role::Setter, Role::Guesser].into_iter().find(|role| role.name() == name);
        role.ok_or_else(|| Error::custom("a role is not known"))
    }
}
