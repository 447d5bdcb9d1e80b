//! All that one player's command does to other players, or to what the server holds in memory.
//!
//! A command first writes to the store, and then publishes a notice. Notices are plain data.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use serde::{Deserialize, Serialize};
use tokio::time::sleep;
use tracing::{debug, error, info};

use super::limits::OUTSIDE_CHANGES;
use super::lobby::directory::Entry;
use super::sanctions::Held;
use super::shared::Shared;
use super::transport::Origin;
use crate::protocol::{AccountId, Bye, Event, Name, Note, PlayerId};
use crate::store::{self, AccountChange, Penalty, Report, Sanction};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Notice {
    Kick {
        name: String,
    },
    Impose(Sanction),
    Lift {
        penalty: Penalty,
        target: String,
    },
    Announce {
        text: String,
    },
    Report(Report),
    Registered {
        name: String,
    },
    Unregistered {
        name: String,
    },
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
        peers.publish(serde_json::to_value(notice).unwrap_or_default());
    }
}

/// Carries a notice out for the players of this server. Doing so twice does no harm, but for the
/// events being told again.
pub fn apply(shared: &Arc<Shared>, notice: &Notice) {
    match notice {
        Notice::Kick { name } => _ = entry(shared, name).map(|e| e.mailbox.dismiss(Bye::Kicked)),
        Notice::Impose(sanction) => impose(shared, Held::new(sanction.clone())),
        Notice::Lift { penalty, target } => shared.sanctions.write().lift(*penalty, target),
        Notice::Announce { text } => {
            let note =
                Note::new("announce").key("text", text).line(format!("Announcement: {text}"));
            shared.directory.lock().tell_all(&Event::Note(Box::new(note)));
        }
        Notice::Report(report) => tell_admins(shared, report),
        Notice::Registered { name } => {
            _ = name.parse().map(|n| shared.directory.lock().register(n))
        }
        Notice::Unregistered { name } => {
            _ = name.parse().map(|name| shared.directory.lock().unregister(&name));
            shared.sanctions.write().forget_account(name);
        }
        Notice::SignOut { name, account, deleted } => {
            entry(shared, name).inspect(|e| e.mailbox.sign_out(*account, *deleted));
        }
        Notice::SignedIn(id, name) => {
            let other = entry(shared, name.as_str()).filter(|entry| entry.id != *id);
            other.inspect(|entry| entry.mailbox.dismiss(Bye::Replaced));
        }
        Notice::WrongPassword { origin, name } => {
            _ = shared.tries.count_password(*origin, name.as_ref(), true);
        }
        Notice::Reload => {
            let owned = Arc::clone(shared);
            shared.tasks.spawn(async move {
                reload(&owned).await.unwrap_or_else(|error| error!(%error, "cannot reload"));
            });
        }
    }
}

/// Notices what `tableturn accounts` does. Every server on the database does so for itself.
pub async fn follow_account_changes(shared: Arc<Shared>) {
    loop {
        sleep(OUTSIDE_CHANGES).await;
        let changes = shared.store.account_changes(shared.last_account_change.load(Relaxed)).await;
        let changes = changes.inspect_err(|error| debug!(%error, "cannot look for changes"));
        for AccountChange { id, account, name, deleted } in changes.unwrap_or_default() {
            info!(%name, deleted, "an account was reset or deleted from the shell");
            apply(&shared, &Notice::SignOut { name: name.clone(), account, deleted });
            if deleted {
                apply(&shared, &Notice::Unregistered { name });
            }
            shared.last_account_change.store(id, Relaxed);
        }
    }
}

fn entry(shared: &Shared, name: &str) -> Option<Entry> {
    Some(shared.directory.lock().find(&name.parse().ok()?)?.1)
}

fn impose(shared: &Shared, mut held: Held) {
    held.player = entry(shared, &held.sanction.target).map(|entry| entry.id);
    // Held while the players are looked for, so that a newcomer meets either this or the ban.
    let mut sanctions = shared.sanctions.write();
    let directory = shared.directory.lock();
    let is_named = |entry: &Entry| Some(entry.id) == held.player;
    let covered = directory.entries().filter(|entry| is_named(entry) || held.covers(entry.address));
    match held.sanction.penalty {
        Penalty::Ban => covered.for_each(|entry| entry.mailbox.dismiss(Bye::Banned)),
        Penalty::Silence => {
            held.spared = covered.filter(|entry| !is_named(entry)).map(|entry| entry.id).collect();
        }
    }
    sanctions.impose(held);
}

fn tell_admins(shared: &Shared, Report { id, from, name, text, .. }: &Report) {
    let note = Note::new("report").key("id", id).key("from", from).key("name", name);
    let note = note.key("text", text).line(format!("Report {id}: {from} reports {name}: {text}"));
    let event = Event::Note(Box::new(note));
    let directory = shared.directory.lock();
    directory.entries().filter(|e| e.is_admin).for_each(|admin| admin.mailbox.tell(event.clone()));
}

async fn reload(shared: &Shared) -> Result<(), store::Error> {
    let (names, sanctions) = (shared.store.names().await?, shared.store.sanctions().await?);
    let names = names.iter().filter_map(|name| name.parse::<Name>().ok());
    shared.directory.lock().set_registered(names.collect());
    let is_known = |new: &Sanction| {
        shared.sanctions.read().in_force(new.penalty).any(|held| held.sanction == *new)
    };
    for new in sanctions.iter().filter(|new| !is_known(new)) {
        impose(shared, Held::new(new.clone()));
    }
    shared.sanctions.write().replace(sanctions);
    Ok(())
}
