//! All that one player's command does to other players, or to what the server holds in memory.
//!
//! A command first writes to the store, and then publishes a notice. Notices are plain data.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use serde::{Deserialize, Serialize};
use tokio::time::sleep;
use tracing::{debug, error, info};

use crate::locale::t;
use crate::net::Origin;
use crate::protocol::{AccountId, Bye, Event, Identity, Name, Note, PlayerId};
use crate::server::limits::OUTSIDE_CHANGES;
use crate::server::lobby::mail::Mailbox;
use crate::server::moderation::sanctions::{Held, Sanctions};
use crate::server::peers::Relayed;
use crate::server::shared::Shared;
use crate::store::{self, AccountChange, Penalty, Report, Sanction};

/// A reload reads again until it finds nothing to correct, but at most this often.
const RELOAD_PASSES: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Notice {
    Kick(Name),
    /// With the player whom it is aimed at, if they are connected.
    Impose(Sanction, Option<PlayerId>),
    Lift {
        penalty: Penalty,
        target: String,
    },
    Announce(String),
    Report(Report),
    Registered(Name),
    Unregistered(String),
    /// Someone other than its owner has reset this account, or deleted it.
    SignOut {
        name: String,
        account: AccountId,
        deleted: bool,
    },
    /// This player has the account's one connection now.
    SignedIn(PlayerId, Name),
    /// For an account, or with `None` for admin mode.
    WrongPassword {
        origin: Origin,
        name: Option<Name>,
    },
    /// Notices may have been missed, so all that is held in memory is read again.
    Reload,
}

pub fn publish(shared: &Arc<Shared>, notice: Notice) {
    apply(shared, &notice);
    tell_peers(shared, &notice);
}

/// For what has been carried out here already.
pub fn tell_peers(shared: &Shared, notice: &Notice) {
    if let Some(peers) = shared.peers.get() {
        peers.publish(notice);
    }
}

/// Ends the account's connections at or through other nodes. The caller holds the directory.
pub fn signed_in(shared: &Shared, who: &Identity) {
    let others = relayed(shared, Some(&who.name)).filter(|other| other.player.who.id != who.id);
    for other in others {
        other.mailbox.dismiss(Bye::Replaced);
    }
    tell_peers(shared, &Notice::SignedIn(who.id, who.name.clone()));
}

/// Carries a notice out for the players of this server. Doing so twice does no harm, but for the
/// events being told again.
pub fn apply(shared: &Arc<Shared>, notice: &Notice) {
    match notice {
        Notice::Kick(name) => mail(shared, name.as_str(), |_, to| to.dismiss(Bye::Kicked)),
        Notice::Impose(sanction, player) => impose(shared, sanction.clone(), *player),
        Notice::Lift { penalty, target } => shared.sanctions.write().lift(*penalty, target),
        Notice::Announce(text) => {
            let note = Note::new("announce").key("text", text).line(t!("announcement", text));
            shared.directory.lock().tell_all(&Event::Note(Box::new(note)));
        }
        Notice::Report(report) => tell_admins(shared, report),
        Notice::Registered(name) => _ = shared.directory.lock().registered.insert(name.clone()),
        Notice::Unregistered(name) => {
            if let Ok(name) = name.parse() {
                shared.directory.lock().registered.remove(&name);
            }
            shared.sanctions.write().forget_account(name);
        }
        Notice::SignOut { name, account, deleted } => {
            mail(shared, name, |_, to| to.sign_out(*account, *deleted));
        }
        Notice::SignedIn(id, name) => mail(shared, name.as_str(), |holder, to| {
            if holder != *id {
                to.dismiss(Bye::Replaced);
            }
        }),
        Notice::WrongPassword { origin, name } => {
            _ = shared.rates.count_password(*origin, name.as_ref(), true);
        }
        Notice::Reload => {
            let owned = Arc::clone(shared);
            shared.tasks.spawn(async move {
                while !owned.tasks.is_closed()
                    && let Err(error) = reload(&owned).await
                {
                    error!(%error, "cannot reload");
                    sleep(OUTSIDE_CHANGES).await;
                }
            });
        }
    }
}

/// Notices what `tableturn accounts` does. Every server on the database does so for itself.
pub async fn follow_account_changes(shared: Arc<Shared>) {
    let mut has_failed = false;
    loop {
        sleep(OUTSIDE_CHANGES).await;
        let changes = shared.store.account_changes(shared.last_account_change.load(Relaxed)).await;
        let changes = changes.inspect_err(|error| debug!(%error, "cannot look for changes"));
        // While the database was away, another node's notice of a change may have been lost.
        let may_have_missed = std::mem::replace(&mut has_failed, changes.is_err());
        for AccountChange { id, account, name, deleted, announced } in changes.unwrap_or_default() {
            if !announced || may_have_missed {
                info!(%name, deleted, "an account was reset or deleted elsewhere");
                apply(&shared, &Notice::SignOut { name: name.clone(), account, deleted });
                if deleted {
                    apply(&shared, &Notice::Unregistered(name));
                }
            }
            shared.last_account_change.store(id, Relaxed);
        }
    }
}

fn relayed(shared: &Shared, name: Option<&Name>) -> impl Iterator<Item = Relayed> + use<> {
    shared.peers.get().map(|peers| peers.relayed(name)).into_iter().flatten()
}

/// Sends to whoever has this name, here or relayed from here.
fn mail(shared: &Shared, name: &str, send: impl Fn(PlayerId, &Mailbox)) {
    let Ok(name) = name.parse() else { return };
    // Held throughout, so that a player who is leaving or coming back is found in one or the other.
    let directory = shared.directory.lock();
    if let Some((who, entry)) = directory.find(&name) {
        send(who.id, &entry.mailbox);
    }
    for other in relayed(shared, Some(&name)) {
        send(other.player.who.id, &other.mailbox);
    }
}

fn impose(shared: &Shared, sanction: Sanction, player: Option<PlayerId>) {
    let mut held = Held::new(sanction);
    // Held while the players are looked for, so that a newcomer meets either this or the ban.
    let mut sanctions = shared.sanctions.write();
    let directory = shared.directory.lock();
    let named = held.sanction.target.parse().ok().and_then(|name| directory.find(&name));
    held.player = named.map(|(who, _)| who.id).or(player);
    if held.sanction.penalty == Penalty::Ban {
        let is_covered = |id, address| Some(id) == held.player || held.covers(address);
        for entry in directory.here.values().filter(|entry| is_covered(entry.id, entry.address)) {
            entry.mailbox.dismiss(Bye::Banned);
        }
        for Relayed { player, mailbox } in relayed(shared, None) {
            let is_named = held.is_on(Penalty::Ban, player.who.name.as_str());
            if is_named || is_covered(player.who.id, player.address) {
                mailbox.dismiss(Bye::Banned);
            }
        }
    }
    sanctions.impose(held);
}

fn tell_admins(shared: &Shared, Report { id, from, name, text, .. }: &Report) {
    let note = Note::new("report").key("id", id).key("from", from).key("name", name);
    let note =
        note.key("text", text).line(t!("report-notice", id = id.to_string(), from, name, text));
    let event = Event::Note(Box::new(note));
    let directory = shared.directory.lock();
    for admin in directory.here.values().filter(|e| e.is_admin) {
        admin.mailbox.tell(event.clone());
    }
}

async fn reload(shared: &Shared) -> Result<(), store::Error> {
    for _ in 0..RELOAD_PASSES {
        if reload_names(shared).await? + reload_sanctions(shared).await? == 0 {
            break;
        }
    }
    Ok(())
}

/// Corrects only what was wrong before the read began, so that a notice applied meanwhile stands.
/// Gives the number of corrections.
async fn reload_names(shared: &Shared) -> Result<usize, store::Error> {
    let before = shared.directory.lock().registered.clone();
    let stored = shared.store.names().await?;
    let stored: BTreeSet<Name> = stored.iter().filter_map(|name| name.parse().ok()).collect();
    let mut corrections = 0;
    for name in stored.symmetric_difference(&before) {
        let registered = &mut shared.directory.lock().registered;
        _ = if stored.contains(name) {
            registered.insert(name.clone())
        } else {
            registered.remove(name)
        };
        corrections += 1;
    }
    Ok(corrections)
}

/// The same for bans and silences.
async fn reload_sanctions(shared: &Shared) -> Result<usize, store::Error> {
    let before = in_force(&shared.sanctions.read());
    let stored = shared.store.sanctions().await?;
    let mut corrections = 0;
    for gone in before.iter().filter(|old| !stored.contains(old)) {
        let mut sanctions = shared.sanctions.write();
        // A newer one may have taken its place.
        if sanctions.in_force(gone.penalty).any(|held| held.sanction == *gone) {
            sanctions.lift(gone.penalty, &gone.target);
            corrections += 1;
        }
    }
    let now = in_force(&shared.sanctions.read());
    for missed in stored.iter().filter(|new| !before.contains(new) && !now.contains(new)) {
        impose(shared, missed.clone(), None);
        corrections += 1;
    }
    Ok(corrections)
}

fn in_force(sanctions: &Sanctions) -> Vec<Sanction> {
    let all = sanctions.in_force(Penalty::Ban).chain(sanctions.in_force(Penalty::Silence));
    all.map(|held| held.sanction.clone()).collect()
}

#[cfg(test)]
mod tests {
    use std::pin::pin;

    use futures_util::FutureExt;
    use futures_util::future::maybe_done;

    use super::*;
    use crate::server::Config;

    fn ban(target: &str) -> Sanction {
        Sanction {
            penalty: Penalty::Ban,
            target: target.into(),
            account: None,
            network: Some(format!("{target}/32")),
            newest_account: 0,
            until: None,
            reason: String::new(),
        }
    }

    #[tokio::test]
    async fn a_reload_corrects_what_was_missed_and_keeps_what_comes_meanwhile() {
        let shared = Arc::new(Shared::open(Config::default()).unwrap());
        let name = |name: &str| name.parse::<Name>().unwrap();
        shared.store.register("missed", "correct horse").await.unwrap();
        shared.store.impose(ban("192.0.2.1")).await.unwrap();
        apply(&shared, &Notice::Registered("deleted".parse().unwrap()));
        apply(&shared, &Notice::Impose(ban("192.0.2.2"), None));
        shared.directory.lock().set_reserved(&name("reserved"), true);

        let mut reloads = pin!(maybe_done(async {
            tokio::try_join!(reload_names(&shared), reload_sanctions(&shared)).unwrap()
        }));
        reloads.as_mut().now_or_never();
        // The store has neither, as if both had been written just after it was read.
        apply(&shared, &Notice::Registered("meanwhile".parse().unwrap()));
        apply(&shared, &Notice::Impose(ban("192.0.2.3"), None));
        reloads.await;

        let is_registered = |text| shared.directory.lock().is_registered(&name(text));
        let names = ["missed", "deleted", "reserved", "meanwhile"];
        assert_eq!(names.map(is_registered), [true, false, true, true]);
        let is_banned =
            |last| shared.sanctions.read().ban([192, 0, 2, last].into(), None).is_some();
        assert_eq!([1, 2, 3].map(is_banned), [true, false, true]);
    }
}
