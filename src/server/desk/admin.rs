//! Admin mode: the hangman words, and `/kick`.

use std::sync::Arc;

use subtle::ConstantTimeEq;
use tracing::info;

use super::account::count_attempt;
use super::company::find;
use super::{Desk, Outcome, Request, storage};
use crate::protocol::{AdminCommand, Bye, Code, Error, MAX_LINE, Reply, Row};
use crate::server::player::{AdminMode, Done};
use crate::store::{ListError, lower_case};

impl Desk<'_> {
    pub(super) fn admin(&mut self, command: AdminCommand) -> Outcome {
        let shared = Arc::clone(&self.lobby.shared);
        match (command, self.player.admin) {
            (AdminCommand::Open(password), _) => self.open_admin(&password.unwrap_or_default()),
            (AdminCommand::Close, None) => Err(Code::NotNow.because("Admin mode is not open.")),
            (_, None) => Err(Code::Denied.because("Only an admin can do that. Type /admin first.")),
            (AdminCommand::Close, Some(AdminMode { added, .. })) => {
                self.player.admin = None;
                self.player.send(Reply::EndAdmin { added });
                Ok(if self.player.connection.is_script() {
                    Request::Served
                } else {
                    Request::Recap
                })
            }
            (AdminCommand::Add(text), _) => self.defer(async move {
                let word = shared.store.add_word(None, &text).await.map_err(list_error)?;
                Ok(Done::WordAdded(lower_case(&word)))
            }),
            (AdminCommand::Words, _) => self.defer(async move {
                let words = shared.store.words(None).await.map_err(list_error)?;
                let count = words.len();
                let rows = words.into_iter().map(|word| Row::Word(lower_case(&word)));
                Ok(Done::List(Box::new(rows), Reply::Words { count }))
            }),
            (AdminCommand::Remove(text), _) => self.defer(async move {
                match shared.store.remove_word(None, &text).await.map_err(list_error)?.is_some() {
                    true => Ok(Done::reply(Reply::Remove)),
                    false => {
                        Err(Code::NotFound.because("No such word was added. /words lists them."))
                    }
                }
            }),
            (AdminCommand::Kick(name), _) => {
                let (name, entry) = find(&shared, &name)?;
                entry.mailbox.dismiss(Bye::Kicked);
                info!(%name, by = %self.player.member.name(), "kicked");
                self.say(Reply::Kick(name))
            }
        }
    }

    pub(super) fn word_added(&mut self, word: String) -> Outcome {
        if let Some(admin) = &mut self.player.admin {
            admin.added += 1;
        }
        self.say(Reply::Add(word))
    }

    fn open_admin(&mut self, given: &str) -> Outcome {
        let (shared, origin) = (&self.lobby.shared, self.player.connection.slot.origin());
        let is_right =
            shared.config.admin_password.as_ref().is_some_and(|own| same(own.trim(), given));
        count_attempt(shared, origin, is_right)?;
        if !is_right {
            return Err(Code::Denied.because("That password is wrong. To try again, type /admin."));
        }
        info!(%origin, name = %self.player.member.name(), "admin mode opened");
        let added = self.player.admin.map_or(0, |admin| admin.added);
        let interrupts_round = matches!(self.situation, super::Situation::Round { solo: true, .. });
        self.player.admin = Some(AdminMode { added, interrupts_round });
        self.say(Reply::Admin)
    }
}

fn list_error(error: ListError) -> Error {
    match error {
        ListError::Refused(refusal) => refusal.into(),
        ListError::Duplicate => Code::Duplicate.because("That word is on the ladder already."),
        ListError::Storage(error) => storage(error),
        other => Code::Denied.because(format!("That was refused: {other}.")),
    }
}

/// Takes the same time whatever the two hold, their lengths included.
fn same(a: &str, b: &str) -> bool {
    let padded = |text: &str| {
        let bytes = text.bytes().map(u16::from).chain(std::iter::repeat(u16::MAX));
        bytes.take(MAX_LINE + 1).collect::<Vec<_>>()
    };
    padded(a).ct_eq(&padded(b)).into()
}
