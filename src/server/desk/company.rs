//! Names, muting, and saying no to a challenge.

use super::{Desk, Outcome};
use crate::protocol::{Code, Error, Name, Reply, Speaker, Terms};
use crate::server::directory::Entry;
use crate::server::lobby::{Answer, Offer};
use crate::server::shared::Shared;

impl Desk<'_> {
    pub(super) fn name(&mut self, name: Name) -> Outcome {
        if self.in_round() {
            return Err(self.busy());
        }
        let member = &mut self.player.member;
        if member.account.is_none() {
            let mut directory = self.lobby.shared.directory.lock();
            if !directory.is_free(&name, Some(member.who.id)) {
                return Err(taken(&name));
            }
            directory.rename(&mut member.who, name);
        } else if *member.name() != name {
            return Err(Code::NotNow.because("You go by your account's name. Type /logout first."));
        }
        self.say(Reply::Name(self.player.member.name().clone()))
    }

    pub(super) fn mute(&mut self, name: &Name) -> Outcome {
        let (name, entry) = find(&self.lobby.shared, name)?;
        self.player.member.mute(Speaker { id: entry.id, name: name.clone() })?;
        self.say(Reply::Mute(name))
    }

    pub(super) fn unmute(&mut self, name: Name) -> Outcome {
        if !self.player.member.unmute(&name) {
            return Err(Code::NotFound.because(format!("You have not muted {name}.")));
        }
        self.say(Reply::Unmute(name))
    }

    pub(super) fn decline(&mut self, from: Option<&Name>) -> Outcome {
        let offer = self.take_challenge(from, |_| Ok(()))?;
        // A challenger who has just gone needs no answer.
        let _ = offer.answer.send(Answer::Declined);
        self.say(Reply::Decline(offer.from.name))
    }

    /// Takes the challenge of whoever has this name now, or else the only one that was heard.
    pub(super) fn take_challenge(
        &self,
        from: Option<&Name>,
        check: impl FnOnce(&Terms) -> Result<(), Error>,
    ) -> Result<Offer, Error> {
        let member = &self.player.member;
        let named = from.map(|name| find(&self.lobby.shared, name)).transpose()?;
        let is_meant = |from: &Speaker| match &named {
            Some((_, entry)) => from.id == entry.id,
            None => member.listens_to(from),
        };
        self.lobby.queue.take_challenge(member.who.id, is_meant, check)
    }

    pub(super) fn is_challenged(&self) -> bool {
        let member = &self.player.member;
        self.lobby.queue.has_challenge(member.who.id, |from| member.listens_to(from))
    }
}

pub(super) fn find(shared: &Shared, name: &Name) -> Result<(Name, Entry), Error> {
    let absent =
        || Code::NotFound.because(format!("Nobody here is called {name}. /who lists them."));
    shared.directory.lock().find(name).ok_or_else(absent)
}

pub(super) fn taken(name: &Name) -> Error {
    Code::Taken.because(match name.is_reserved() {
        true => format!("The name {name} is reserved."),
        false => format!("The name {name} is taken. If it is yours, type /login {name}."),
    })
}
