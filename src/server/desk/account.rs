//! Registering, signing in and out, and the throttle on wrong passwords.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use compact_str::CompactString;
use tracing::info;

use super::company::taken;
use super::{Desk, Outcome, storage};
use crate::protocol::{AccountCommand, Activity, Bye, Code, Error, Name, Reply};
use crate::server::lobby::{Purpose, Return, Trip};
use crate::server::player::Done;
use crate::server::shared::Shared;
use crate::store::AccountId;

impl Desk<'_> {
    pub(super) fn account(&mut self, command: AccountCommand) -> Outcome {
        self.require_free()?;
        self.check_account_command(&command)?;
        let (shared, origin) =
            (Arc::clone(&self.lobby.shared), self.player.connection.slot.origin());
        match command {
            AccountCommand::Register(name, password) => {
                self.register(name, password.unwrap_or_default())
            }
            AccountCommand::Login(name, password) => self.defer(async move {
                let (account, name) = verify(&shared, origin, &name, password).await?;
                Ok(Done::SignedIn { name, account, is_new: false })
            }),
            AccountCommand::Logout => self.sign_out(Reply::Logout),
            AccountCommand::Password(password) => {
                let (account, password) = (self.own_account()?, password.unwrap_or_default());
                self.defer(async move {
                    shared.store.change_password(account, &password).await.map_err(storage)?;
                    Ok(Done::reply(Reply::Password))
                })
            }
            AccountCommand::Unregister(password) => {
                let name = self.player.member.name().clone();
                self.see_through(async move {
                    let (account, name) = verify(&shared, origin, &name, password).await?;
                    shared.store.delete_account(account).await.map_err(storage)?;
                    shared.directory.lock().unregister(&name);
                    info!(%name, "account deleted");
                    Ok(Done::Unregistered)
                })
            }
        }
    }

    /// What can be refused without the password, so that nobody types one in vain.
    pub(super) fn check_account_command(&self, command: &AccountCommand) -> Result<(), Error> {
        let id = self.player.member.who.id;
        match command {
            AccountCommand::Register(name, _)
                if !self.lobby.shared.directory.lock().is_free(name, Some(id)) =>
            {
                Err(taken(name))
            }
            AccountCommand::Register(..) | AccountCommand::Login(..) => Ok(()),
            AccountCommand::Password(_)
                if self.own_account().is_ok() && !self.player.connection.gave_password =>
            {
                Err(Code::Denied.because("To change the password, first /login with the old one."))
            }
            _ => self.own_account().map(drop),
        }
    }

    fn register(&mut self, name: Name, password: CompactString) -> Outcome {
        let (shared, slot) = (Arc::clone(&self.lobby.shared), &self.player.connection.slot);
        if !slot.trusted {
            let slow_down = |wait| slow_down("new accounts", wait);
            shared.registrations.pass(slot.origin(), true).map_err(slow_down)?;
        }
        // The name is held from now on, so that no guest takes it while the password is hashed.
        let mut directory = self.lobby.shared.directory.lock();
        if !directory.is_free(&name, Some(self.player.member.who.id)) {
            return Err(taken(&name));
        }
        directory.register(name.clone());
        drop(directory);
        self.see_through(async move {
            let stored = shared.store.register(name.as_str(), &password).await;
            let stored = stored.inspect_err(|_| shared.directory.lock().unregister(&name));
            let account = stored.map_err(storage)?.ok_or_else(|| taken(&name))?;
            info!(%name, "account registered");
            Ok(Done::SignedIn { name, account, is_new: true })
        })
    }

    /// Gives the player the account's name, and its seat if it has one. An account has one
    /// connection at a time.
    pub(super) fn sign_in(&mut self, name: Name, account: AccountId, is_new: bool) -> Outcome {
        let displaced =
            self.lobby.shared.directory.lock().rename(&mut self.player.member.who, name.clone());
        (self.player.member.account, self.player.connection.gave_password) = (Some(account), true);
        let seat = displaced.as_ref().and_then(|old| match old.activity {
            Activity::Playing(table) => {
                self.lobby.tables.lock().seat(table, |seated, _| *seated == name)
            }
            _ => None,
        });
        let exposed = self.player.connection.is_exposed();
        let served = self.say(match is_new {
            true => Reply::Register { name, exposed },
            false => Reply::Login { name, exposed },
        });
        match (displaced, seat) {
            (Some(old), Some((table, token))) => {
                let purpose = Purpose::Resume(token, Return::ByLogin(old.mailbox));
                return Ok(Trip::Visit(table, purpose).into());
            }
            (Some(old), None) => old.mailbox.dismiss(Bye::Replaced),
            (None, _) => {}
        }
        served
    }

    pub(super) fn sign_out(&mut self, reply: fn(Name) -> Reply) -> Outcome {
        let mut directory = self.lobby.shared.directory.lock();
        let name = directory.guest_name();
        directory.rename(&mut self.player.member.who, name.clone());
        drop(directory);
        self.player.member.account = None;
        self.say(reply(name))
    }

    fn own_account(&self) -> Result<AccountId, Error> {
        let guest = || Code::Denied.because("You are not signed in. Type /login NAME first.");
        self.player.member.account.ok_or_else(guest)
    }

    /// Defers a job that keeps the directory and the database in step, and so must run to its end
    /// even if the player goes.
    fn see_through(
        &mut self,
        job: impl Future<Output = Result<Done, Error>> + Send + 'static,
    ) -> Outcome {
        let task = self.lobby.shared.tasks.spawn(job);
        let failed =
            |_| Code::Storage.because("The server could not finish that. Try again later.");
        self.defer(async move { task.await.map_err(failed)? })
    }
}

async fn verify(
    shared: &Shared,
    origin: IpAddr,
    name: &Name,
    password: Option<CompactString>,
) -> Result<(AccountId, Name), Error> {
    count_attempt(shared, origin, true)?;
    let found =
        shared.store.login(name.as_str(), &password.unwrap_or_default()).await.map_err(storage)?;
    // Attempts that ran side by side must not learn more than ones made in turn.
    count_attempt(shared, origin, found.is_some())?;
    let (account, name) =
        found.ok_or_else(|| Code::Denied.because("That name or password is wrong."))?;
    Ok((account, name.parse()?))
}

/// Refuses an address that has had too many wrong passwords, and counts this one if it is wrong.
pub(super) fn count_attempt(shared: &Shared, origin: IpAddr, is_right: bool) -> Result<(), Error> {
    shared
        .wrong_passwords
        .pass(origin, !is_right)
        .map_err(|wait| slow_down("wrong passwords", wait))?;
    if !is_right {
        info!(%origin, "wrong password");
    }
    Ok(())
}

fn slow_down(what: &str, wait: Duration) -> Error {
    let wait = crate::protocol::duration(wait.as_secs() + 1);
    Code::SlowDown.because(format!("Too many {what} from your address. Try again in {wait}."))
}
