//! Who may talk in a party, and who hears them.

use std::time::Duration;

use compact_str::CompactString;

use super::acting::PartyMut;
use crate::protocol::party::Chat;
use crate::protocol::{Code, Error, Event, Identity, Name, Reply, Said};
use crate::referee::decency;
use crate::referee::effects::Effects;
use crate::referee::party_state::HOST;
use crate::referee::seat::{Presence, SeatId};

/// A line of chat is written to everyone, so it uses up this much of the party's time for each.
const CHAT_COST: Duration = Duration::from_millis(1);
/// It is never counted as fewer.
const CHAT_AUDIENCE: usize = 100;
const CHAT_BURST: Duration = Duration::from_secs(10);

impl<E: Effects> PartyMut<'_, E> {
    /// Whoever may know the secret is heard only by those who have finished. That never includes
    /// the host, whose screen may be on a wall.
    pub fn say(&mut self, speaker: SeatId, text: &str) -> Result<(), Error> {
        let text = self.as_shown(text)?;
        if speaker != HOST {
            self.count_chat()?;
        }
        let party_ref = self.read();
        let is_aside = party_ref.has_finished(speaker) || self.party.cards[speaker].may_know_secret;
        let hears = |&seat: &SeatId| {
            let may_hear = !is_aside || (seat != HOST && party_ref.has_finished(seat));
            seat != speaker && self.seats[seat].presence == Presence::Here && may_hear
        };
        let hearers: Vec<_> = self.party.everyone().filter(hears).collect();
        let heard = !hearers.is_empty() || (!is_aside && self.out.is_watched());
        self.out.tell(speaker, Reply::Say { text: text.clone(), heard }.into());
        let who = Identity { id: self.seats[speaker].who.id, name: self.name(speaker) };
        let said = Event::Say(Said::new((who, text)));
        for seat in hearers {
            self.out.tell(seat, said.clone().into());
        }
        if !is_aside {
            self.out.tell_watchers(&said);
        }
        Ok(())
    }

    /// A watcher may be a player who has finished, and another watcher the projector.
    pub fn watchers_line(&self, name: &Name, text: &str) -> Result<CompactString, Error> {
        let text = self.as_shown(text)?;
        self.party.plan.chat.check_name(name)?;
        match self.read().blank() {
            Some(_) => Err(Code::NotNow.because("A party's watchers can talk between rounds.")),
            None => Ok(text),
        }
    }

    fn as_shown(&self, text: &str) -> Result<CompactString, Error> {
        match self.party.plan.chat {
            Chat::Off => Err(Code::Denied.because("The host has turned chat off in this party.")),
            Chat::On if !self.limits.filtered => Ok(text.into()),
            Chat::On | Chat::Filtered => Ok(decency::starred(self.terms, text)),
        }
    }

    fn count_chat(&mut self) -> Result<(), Error> {
        if self.party.chat_until.since(self.now) >= CHAT_BURST {
            let advice = "Too much is being said in this party. Wait a second, and send it again.";
            return Err(Code::SlowDown.because(advice));
        }
        let audience = self.party.members.len().max(CHAT_AUDIENCE) as u32;
        self.party.chat_until = self.party.chat_until.max(self.now) + CHAT_COST * audience;
        Ok(())
    }
}
