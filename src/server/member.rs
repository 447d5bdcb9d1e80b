//! Who a player is. It outlives a dropped connection for as long as their seat is kept.

use std::sync::Arc;
use std::task::{Context, Poll};

use futures_channel::mpsc::{UnboundedReceiver, unbounded};
use futures_util::StreamExt;

use super::directory::{Mail, Mailbox};
use super::limits::{CHAT, MUTES};
use super::shared::Shared;
use super::throttle::Throttle;
use crate::protocol::{Activity, Code, Error, Event, Name, Speaker};
use crate::store::AccountId;

/// Holds a name in the directory. Dropping it frees the name.
pub struct Member {
    pub shared: Arc<Shared>,
    pub who: Speaker,
    pub account: Option<AccountId>,
    inbox: UnboundedReceiver<Mail>,
    /// Made on first use: most players never chat.
    voice: Option<Box<Voice>>,
}

struct Voice {
    throttle: Throttle,
    muted: Vec<Speaker>,
}

impl Member {
    pub fn enrol(shared: &Arc<Shared>) -> Member {
        let (mailbox, inbox) = unbounded();
        let who = shared.directory.lock().enrol(Mailbox(mailbox));
        Member { shared: Arc::clone(shared), who, account: None, inbox, voice: None }
    }

    pub fn name(&self) -> &Name {
        &self.who.name
    }

    pub fn set_activity(&self, activity: Activity) {
        self.shared.directory.lock().set_activity(&self.who, activity);
    }

    pub fn poll_mail(&mut self, cx: &mut Context<'_>) -> Poll<Mail> {
        match self.inbox.poll_next_unpin(cx) {
            Poll::Ready(Some(mail)) => Poll::Ready(mail),
            _ => Poll::Pending,
        }
    }

    /// Counts a chat line or a challenge against this player's rate.
    pub fn speak(&mut self) -> Result<Speaker, Error> {
        let throttle = &mut self.voice().throttle;
        if throttle.wait(CHAT).is_some() {
            return Err(
                Code::SlowDown.because("That is too fast. Wait a second, and send it again.")
            );
        }
        throttle.spend(CHAT);
        Ok(self.who.clone())
    }

    pub fn mute(&mut self, speaker: Speaker) -> Result<(), Error> {
        self.unmute(&speaker.name);
        let muted = &mut self.voice().muted;
        if muted.len() == MUTES {
            return Err(
                Code::Denied.because(format!("You can mute {MUTES} players. /unmute one first."))
            );
        }
        muted.push(speaker);
        Ok(())
    }

    /// Tells whether anyone was muted under this name.
    pub fn unmute(&mut self, name: &Name) -> bool {
        self.voice().muted.extract_if(.., |muted| muted.name == *name).count() > 0
    }

    /// False for what comes from a muted player.
    pub fn hears(&self, event: &Event) -> bool {
        match event {
            Event::Say(said) => self.listens_to(&said.0),
            Event::Challenge(invitation) => self.listens_to(&invitation.from),
            Event::Withdrawn(from) => self.listens_to(from),
            _ => true,
        }
    }

    /// Muting holds under a new name, and for the same name on a new connection.
    pub fn listens_to(&self, speaker: &Speaker) -> bool {
        let mut muted = self.voice.iter().flat_map(|voice| &voice.muted);
        !muted.any(|muted| muted.id == speaker.id || muted.name == speaker.name)
    }

    fn voice(&mut self) -> &mut Voice {
        self.voice
            .get_or_insert_with(|| Box::new(Voice { throttle: Throttle::new(), muted: vec![] }))
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        self.shared.directory.lock().remove(&self.who);
    }
}
