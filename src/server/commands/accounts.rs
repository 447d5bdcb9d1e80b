//! Registering, and signing in and out.

use std::sync::Arc;

use compact_str::CompactString;
use tracing::info;

use super::context::{Context, first_word, optional};
use super::passwords::{check_tries, count_try, with_new_password, with_password};
use super::request::{Concern, request};
use super::{chat_rules, daily, keys};
use crate::locale::{Text, t};
use crate::net::{Connection, Exit, Origin};
use crate::protocol::{
    AccountId, Activity, Bye, Code, Error, Event, Identity, Message, Name, Note, Preferences,
    name_key,
};
use crate::server::limits::allowance::used_up;
use crate::server::lobby::mail::Claim;
use crate::server::lobby::notices::{Notice, publish, signed_in};
use crate::server::player::{Action, Destination, Editing, Outcome, Player};
use crate::server::shared::Shared;

/// An account with all that it can keep in fixed numbers: keys, ratings and streaks.
const ACCOUNT_BYTES: usize = 4096;

struct Account {
    id: AccountId,
    name: Name,
    mutes: Vec<String>,
    preferences: Option<Preferences>,
}

/// A name that is held while its password is hashed, so that no guest takes it meanwhile.
struct Reservation(Arc<Shared>, Name);

impl Drop for Reservation {
    fn drop(&mut self) {
        self.0.directory.lock().set_reserved(&self.1, false);
    }
}

pub fn register(cx: &mut Context, text: &str) -> Outcome {
    let (name, password) = first_word(text);
    let (name, password) = (chat_rules::new_name(cx, name)?, password.to_owned());
    // The name is one word here, so `/register mary_ann` keeps the spaces of a guest `Mary Ann`.
    let own = cx.player.name();
    let name = if name == *own && own.as_str().contains(' ') { own.clone() } else { name };
    request(Concern::NewName(name.clone()), move |cx| create_account(cx, name, &password))
}

fn create_account(cx: &mut Context, name: Name, password: &str) -> Outcome {
    let shared = cx.shared.clone();
    shared.directory.lock().reclaim(&name, cx.player.origin());
    // Checked first too, so that nobody types a password in vain.
    if !shared.directory.lock().is_free(&name, Some(cx.player.who.id)) {
        return Err(cx.taken(&name));
    }
    with_new_password(cx, password, move |player, password| {
        let taken = Code::Taken.because(t!("name-just-taken", name));
        let tries = shared.rates.registrations.pass(player.origin(), player.is_limited());
        tries.map_err(|wait| Code::SlowDown.because(t!("too-many-accounts", wait)))?;
        if !shared.allowance.take(player.address(), ACCOUNT_BYTES) {
            return Err(used_up());
        }
        let mut directory = shared.directory.lock();
        if !directory.is_free(&name, Some(player.who.id)) {
            return Err(taken);
        }
        directory.set_reserved(&name, true);
        drop(directory);
        let reservation = Reservation(shared.clone(), name.clone());
        let chosen = player.preferences();
        let store = move |shared: Arc<Shared>| async move {
            let stored = shared.store.register(name.as_str(), &password).await?;
            let id = stored.ok_or(taken)?;
            publish(&shared, Notice::Registered(name.clone()));
            drop(reservation);
            info!(%name, "account registered");
            if chosen != (Preferences { language: shared.config.language, color: false }) {
                shared.store.keep_preferences(id, chosen);
            }
            Ok(Account { id, name, mutes: Vec::new(), preferences: None })
        };
        player.in_turn(&shared.slow.hashes, store, sign_in("register", true))
    })
}

pub fn login(_: &mut Context, text: &str) -> Outcome {
    let (name, password) = first_word(text);
    let (name, password): (Name, _) = (name.parse()?, password.to_owned());
    request(Concern::Account(name.clone()), move |cx| check_password(cx, name, &password))
}

fn check_password(cx: &mut Context, name: Name, password: &str) -> Outcome {
    let Some(key) = cx.player.ssh_key().filter(|_| password.is_empty()) else {
        return ask_password(cx, name, password);
    };
    // The connection's SSH key will do, if it is this account's.
    let wanted = name.clone();
    let find = move |shared: Arc<Shared>| async move {
        match shared
            .store
            .key_holder(&key)
            .await?
            .filter(|(_, holder)| name_key(holder) == wanted.key())
        {
            Some(found) => load(&shared, found).await.map(Some),
            None => Ok(None),
        }
    };
    // Whoever is signed in already means to prove the password.
    let is_signed_in = cx.player.account.is_some();
    cx.player.in_turn(&cx.shared.slow.reads, find, move |player, found| {
        match found.filter(|_| !is_signed_in) {
            Some(account) => sign_in("login", false)(player, account),
            None => request(None, |cx| ask_password(cx, name, "")),
        }
    })
}

fn ask_password(cx: &mut Context, name: Name, password: &str) -> Outcome {
    let shared = cx.shared.clone();
    with_password(cx, password, move |player, password| {
        let origin = player.origin();
        check_tries(&shared, origin, Some(&name))?;
        let check = move |shared| verify(shared, origin, name, password);
        player.in_turn(&shared.slow.hashes, check, sign_in("login", true))
    })
}

pub fn recall(_: &mut Context, key: &str) -> Outcome {
    let (concern, key) = (Concern::Key(key.to_owned()), key.to_owned());
    let find = |shared: Arc<Shared>| async move {
        let found = shared.store.recall(&key).await?;
        let stale = || Code::Denied.because(t!("wrong-key"));
        load(&shared, found.ok_or_else(stale)?).await
    };
    request(concern, |cx| cx.player.in_turn(&cx.shared.slow.reads, find, sign_in("recall", false)))
}

pub fn remember(cx: &mut Context, _: &str) -> Outcome {
    let account = proven_account(cx, t!("remember-needs-password"))?;
    cx.reply_in_turn(&cx.shared.slow.writes, |shared| async move {
        let key = shared.store.remember(account).await?;
        Ok(Note::new("remember").key("key", &key).say(t!("remembered", key)))
    })
}

pub fn logout(cx: &mut Context, key: &str) -> Outcome {
    let Some(key) = optional(key).map(str::to_owned) else { return sign_out(cx.player) };
    let forget = |shared: Arc<Shared>| async move { Ok(shared.store.forget(&key).await?) };
    cx.player.in_turn(&cx.shared.slow.writes, forget, |player, _| sign_out(player))
}

pub fn password(cx: &mut Context, password: &str) -> Outcome {
    let account = proven_account(cx, t!("change-needs-password"))?;
    let hashes = cx.shared.slow.hashes.clone();
    with_new_password(cx, password, move |player, password| {
        let change = move |shared: Arc<Shared>| async move {
            shared.store.change_password(account, &password).await?;
            Ok(Note::new("password").say(t!("password-changed")))
        };
        player.in_turn(&hashes, change, Player::reply)
    })
}

pub fn unregister(cx: &mut Context, password: &str) -> Outcome {
    let (name, hashes) = (cx.player.name().clone(), cx.shared.slow.hashes.clone());
    with_password(cx, password, move |player, password| {
        let origin = player.origin();
        let delete = move |shared: Arc<Shared>| async move {
            let Account { id, name, .. } = verify(shared.clone(), origin, name, password).await?;
            shared.store.delete_account(id).await?;
            publish(&shared, Notice::Unregistered(name.to_string()));
            info!(%name, "account deleted");
            Ok(())
        };
        player.in_turn(&hashes, delete, |player, ()| {
            Ok(become_guest(player, |name| {
                Note::new("unregister").key("name", name).say(t!("unregistered", name))
            }))
        })
    })
}

/// A code or a key brings an account back, but not the right to lock its owner out.
pub fn proven_account(cx: &Context, advice: Text) -> Result<AccountId, Error> {
    let account = cx.account()?;
    let has_proof = cx.player.rights.gave_password;
    has_proof.then_some(account).ok_or(Code::Denied.because(advice))
}

async fn verify(
    shared: Arc<Shared>,
    origin: Origin,
    name: Name,
    password: CompactString,
) -> Result<Account, Error> {
    check_tries(&shared, origin, Some(&name))?;
    let found = shared.store.login(name.as_str(), &password).await?;
    // Tries that ran side by side must not learn more than ones made in turn.
    count_try(&shared, origin, Some(&name), found.is_none())?;
    let wrong = || Code::Denied.because(t!("wrong-password"));
    load(&shared, found.ok_or_else(wrong)?).await
}

async fn load(shared: &Shared, (id, name): (AccountId, String)) -> Result<Account, Error> {
    let (mutes, preferences) = (shared.store.mutes(id).await?, shared.store.preferences(id).await?);
    Ok(Account { id, name: name.parse()?, mutes, preferences })
}

/// Gives the player the account's name, and its seat if it has one. An account has one connection
/// at a time.
fn sign_in(
    command: &'static str,
    gave_password: bool,
) -> impl FnOnce(&mut Player, Account) -> Outcome {
    move |player, Account { id, name, mutes, preferences }| {
        let shared = Arc::clone(&player.shared);
        let was_signed_in = player.account == Some(id);
        if player.account.replace(id).is_some_and(|old| old != id) {
            player.chat().unmute_all();
        }
        // Held until the player has the name, by which a later ban would find them.
        let sanctions = shared.sanctions.read();
        if sanctions.ban(player.address(), Some(id)).is_some() {
            player.send(Code::Denied.because(t!("account-banned")));
            return Ok(Action::Exit(Exit::Bye(Bye::Banned)));
        }
        daily::hand_tries_to(id, &shared, player);
        let tries = std::mem::take(&mut player.belongings().quiz_tries);
        if !tries.is_empty() {
            shared.store.claim_tries(tries, id);
        }
        if let Some(guest) = player.belongings().guest.take() {
            shared.store.adopt(guest, player.owner());
        }
        for muted in mutes.iter().filter_map(|name| name.parse().ok()) {
            player.chat().mute(Identity::named(muted));
        }
        player.rights.gave_password = gave_password;
        let mut reply = Note::new(command).key("name", &name).say(t!("signed-in", name));
        if let Some(preferences) = preferences {
            if preferences.language != player.language() {
                reply = reply.key("lang", preferences.language);
            }
            player.set_preferences(preferences);
        }
        player.send(match player.is(Connection::is_exposed) {
            true => reply.key("encrypted", "no").say(t!("unencrypted")),
            false => reply,
        });
        if gave_password && !was_signed_in {
            keys::offer(player);
        }

        let (old, mut directory) = (player.name().clone(), shared.directory.lock());
        match directory.find(&name) {
            Some((_, holder)) if matches!(holder.activity, Activity::Playing(_)) => {
                let claim = Claim::Account(player.key().filter(|key| key.is_asked_for));
                Ok(Destination::Takeover { mailbox: holder.mailbox, claim, otherwise: Ok(name) }
                    .into())
            }
            _ => {
                directory.rename(&mut player.who, name);
                signed_in(&shared, &player.who);
                Ok(Action::Renamed(old))
            }
        }
    }
}

fn sign_out(player: &mut Player) -> Outcome {
    Ok(become_guest(player, |name| {
        Note::new("logout").key("name", name).say(t!("signed-out", name))
    }))
}

/// Someone else has reset or deleted the player's account. Whatever is under way was begun in its
/// name, so then the connection ends.
pub fn lose(cx: &mut Context, deleted: bool) -> Action {
    if cx.situation.require_free().is_err() || cx.player.is_busy() || cx.player.is_away() {
        return Action::Exit(Exit::Bye(Bye::SignedOut { deleted }));
    }
    let reason = if deleted { "deleted" } else { "reset" };
    become_guest(cx.player, |name| {
        let note = Note::new("signed-out").key("name", name).key("reason", reason);
        Event::Note(Box::new(note.say(t!("signed-out-by-admin", reason, name))))
    })
}

/// `news` is what the player is told, given their new name.
fn become_guest<M: Into<Message>>(player: &mut Player, news: impl FnOnce(&Name) -> M) -> Action {
    let (old, mut directory) = (player.name().clone(), player.shared.directory.lock());
    let name = directory.guest_name();
    directory.rename(&mut player.who, name);
    drop(directory);
    player.account = None;
    // The next person at this computer is not to play with the account's own list.
    player.recent().round.take_if(|last| last.terms.has_own_list());
    *player.editing() = Editing::default();
    player.send(news(player.name()));
    Action::Renamed(old)
}
