//! Who may talk in a party, and who hears them.

use std::time::Duration;

use super::{HOST, Party};
use crate::locale::t;
use crate::protocol::{Code, Error, Name};
use crate::referee::chat::Audience;
use crate::referee::seat::{Presence, SeatId};

/// A line of chat is written to everyone, so it uses up this much of the party's time for each.
const CHAT_COST: Duration = Duration::from_millis(1);
/// It is never counted as fewer.
const CHAT_AUDIENCE: usize = 100;
const CHAT_BURST: Duration = Duration::from_secs(10);

impl Party {
    /// Whoever may know the secret is heard only by those who have finished. That never includes
    /// the host, whose screen may be on a wall.
    pub fn take_turn_to_speak(&mut self, speaker: SeatId) -> Result<Audience, Error> {
        if speaker != HOST {
            self.count_chat()?;
        }
        let may_know = self.has_finished(speaker) || self.cards[speaker].may_know_secret;
        let hears = |&seat: &SeatId| {
            let may_hear = !may_know || (seat != HOST && self.has_finished(seat));
            // Whoever is away is told on their return.
            seat != speaker && self.core.seats[seat].presence != Presence::Gone && may_hear
        };
        Ok(Audience { seats: self.everyone().filter(hears).collect(), has_watchers: !may_know })
    }

    /// A watcher may be a player who has finished, and another watcher the projector.
    pub fn check_watchers_chat(&self, name: &Name) -> Result<(), Error> {
        self.plan.chat.check_name(name, self.core.terms.rules.language)?;
        match self.blank() {
            Some(_) => Err(Code::NotNow.because(t!("watchers-talk-between-rounds"))),
            None => Ok(()),
        }
    }

    fn count_chat(&mut self) -> Result<(), Error> {
        if self.chat_until.since(self.core.now) >= CHAT_BURST {
            return Err(Code::SlowDown.because(t!("too-much-party-chat")));
        }
        let audience = self.members.len().max(CHAT_AUDIENCE) as u32;
        self.chat_until = self.chat_until.max(self.core.now) + CHAT_COST * audience;
        Ok(())
    }
}
