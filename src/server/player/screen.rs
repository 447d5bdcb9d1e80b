//! What a player's screen shows beside their table, so that it can be shown again after a drop.

use std::collections::VecDeque;

use super::Player;
use crate::protocol::{Event, Identity, Message, Reply, Said, Snapshot};
use crate::server::limits::RECENT_CHAT;

#[derive(Default)]
pub struct Screen {
    /// The table that has closed under the player, until they turn from it.
    closed_table: Option<Snapshot>,
    /// The latest chat at their table, with their own lines.
    chat: VecDeque<Said>,
    /// What the last duel did to their rating.
    verdict: Option<Box<Event>>,
    /// What became of their challenge while they were away.
    missed: Option<Box<Event>>,
}

impl Screen {
    fn add_chat(&mut self, said: Said) {
        if self.chat.len() == RECENT_CHAT {
            self.chat.pop_front();
        }
        self.chat.push_back(said);
    }

    fn rename(&mut self, who: &Identity) {
        for said in self.chat.iter_mut().filter(|said| said.0.id == who.id) {
            *said = Said::new((who.clone(), said.1.clone()));
        }
    }
}

impl Player {
    /// Notes a message that the player is sent, or would be if they were not away.
    pub(super) fn note_on_screen(&mut self, message: &Message) {
        let event = match message {
            Message::Event(event) => event,
            Message::Ok(Reply::Say { text, .. }) => {
                let said = Said::new((self.who.clone(), text.clone()));
                return self.extras().screen.add_chat(said);
            }
            _ => return,
        };
        match event {
            Event::Say(said) => self.extras().screen.add_chat(said.clone()),
            Event::Rated { .. } | Event::Unrated(_) => {
                self.extras().screen.verdict = Some(Box::new(event.clone()));
            }
            Event::Declined(_) | Event::Expired(_) if self.is_away() => {
                self.extras().screen.missed = Some(Box::new(event.clone()));
            }
            Event::Paired(_) if let Some(extras) = &mut self.extras => extras.screen.verdict = None,
            Event::Renamed(names) if let Some(extras) = &mut self.extras => {
                extras.screen.rename(&names.1);
            }
            _ => {}
        }
    }

    pub fn closed_table(&self) -> Option<&Snapshot> {
        self.extras.as_ref()?.screen.closed_table.as_ref()
    }

    /// It is kept only for a player who could come back to it.
    pub fn keep_closed_table(&mut self, snapshot: impl FnOnce() -> Snapshot) {
        if self.key.is_some() {
            self.extras().screen.closed_table = Some(snapshot());
        }
    }

    /// The player turns from their table, and from all that was said at it.
    pub fn clear_screen(&mut self) {
        if let Some(extras) = &mut self.extras {
            extras.screen = Screen::default();
        }
    }

    /// Tells a new connection all that follows its snapshot.
    pub fn catch_up(&mut self) {
        let mut events = Vec::new();
        if let Some(extras) = &mut self.extras {
            let screen = &mut extras.screen;
            screen.rename(&self.who);
            let chat = screen.chat.iter().zip(1..);
            events.extend(chat.map(|(said, place)| Event::SaidEarlier(said.clone(), place)));
            events.extend(screen.verdict.as_deref().cloned());
            events.extend(screen.missed.take().map(|event| *event));
        }
        let challenges = self.shared.matchmaker.challenges(self.who.id);
        events.extend(challenges.into_iter().map(|from| Event::Challenge(Box::new(from))));
        for event in events {
            self.send(event);
        }
    }
}
