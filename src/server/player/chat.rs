//! How much a player may say, what they have heard, and whom they do not want to hear.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::locale::t;
use crate::net::throttle::Throttle;
use crate::protocol::{Code, Error, Event, Identity, Message, Name, Said};
use crate::server::limits::{CHAT, HEARD, MUTES};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Chat {
    throttle: Throttle,
    muted: Vec<Identity>,
    /// The latest chat at their tables. It is stored only as part of a report.
    #[serde(skip)]
    heard: VecDeque<Said>,
    pub reports: Throttle,
}

impl Chat {
    /// Counts a chat line, a challenge or a new name against this player's rate.
    pub fn speak(&mut self) -> Result<(), Error> {
        self.throttle.pass(CHAT).map_err(|_| Code::SlowDown.because(t!("chat-too-fast")))
    }

    pub fn hear(&mut self, said: &Said) {
        if self.heard.len() == HEARD {
            self.heard.pop_front();
        }
        self.heard.push_back(said.clone());
    }

    pub fn heard(&self) -> VecDeque<Said> {
        self.heard.clone()
    }

    pub fn check_room(&self, name: &Name) -> Result<(), Error> {
        match self.muted.len() < MUTES || self.muted.iter().any(|muted| muted.name == *name) {
            true => Ok(()),
            false => Err(too_many_mutes()),
        }
    }

    pub fn mute(&mut self, who: Identity) {
        self.unmute(&who.name);
        self.muted.push(who);
    }

    pub fn unmute(&mut self, name: &Name) {
        self.muted.retain(|muted| muted.name != *name);
    }

    pub fn unmute_all(&mut self) {
        self.muted.clear();
    }

    pub fn muted(&self) -> impl Iterator<Item = &Name> {
        self.muted.iter().map(|muted| &muted.name)
    }

    /// Muting holds under a new name, and for the same name on a new connection.
    pub fn has_muted(&self, who: &Identity) -> bool {
        self.muted.iter().any(|muted| muted.id == who.id || muted.name == who.name)
    }

    /// True for what comes from a muted player.
    pub fn stops(&self, message: &Message) -> bool {
        match message {
            Message::Event(Event::Say(said)) => self.has_muted(&said.0),
            Message::Event(Event::Challenge(invitation)) => self.has_muted(&invitation.from),
            Message::Event(Event::Withdrawn(from)) => self.has_muted(from),
            _ => false,
        }
    }
}

pub fn too_many_mutes() -> Error {
    Code::Denied.because(t!("too-many-mutes", max = MUTES))
}
