//! Opening and closing admin mode, and what an admin does to players and their accounts.

use std::net::IpAddr;
use std::sync::Arc;

use subtle::ConstantTimeEq;
use tracing::info;

use super::context::{Context, Situation};
use super::passwords::{count_try, with_password};
use super::request::{Concern, request};
use crate::locale::t;
use crate::net::Origin;
use crate::protocol::{AccountId, Code, Error, Identity, MAX_LINE, Name, Note, Token};
use crate::referee::Input;
use crate::server::lobby::notices::{Notice, publish};
use crate::server::moderation::lookup::{look_up, nobody};
use crate::server::player::Editing;
use crate::server::player::{Action, AdminMode, Outcome, Player};
use crate::server::shared::Shared;
use crate::store::Change;

/// Who gives an order.
pub struct Admin {
    pub who: Identity,
    pub address: IpAddr,
    pub origin: Origin,
    pub account: Option<AccountId>,
}

impl Admin {
    fn of(cx: &Context) -> Admin {
        let (address, origin) = (cx.player.address(), cx.player.origin());
        Admin { who: cx.player.who.clone(), address, origin, account: cx.player.account }
    }

    /// `details` may be anyone's text, so it is logged in quotes and escaped.
    pub fn log(&self, command: &str, target: &str, details: &str) {
        let (admin, address, details) =
            (&self.who.name, self.address, details.trim_end_matches([' ', ';']));
        info!(%command, %target, details, %admin, %address, "an admin's order");
    }
}

/// Does an order's work in a task of its own, so that what is stored is also published if the
/// admin's connection ends meanwhile.
pub fn carry_out<W: Future<Output = Result<Note, Error>> + Send + 'static>(
    cx: &mut Context,
    work: impl FnOnce(Arc<Shared>, Admin) -> W,
) -> Outcome {
    let task = cx.shared.tasks.spawn(work(Arc::clone(cx.shared), Admin::of(cx)));
    let failed = |_| Code::Storage.because(t!("order-failed"));
    cx.player.later(async move { task.await.map_err(failed)? }, Player::reply)
}

pub fn open(cx: &mut Context, password: &str) -> Outcome {
    let interrupts_round = matches!(cx.situation, Situation::Round { solo: true, .. });
    // A round that started under the prompt would take the password for a move.
    if password.is_empty() && cx.player.is_person() && !interrupts_round {
        cx.situation.require_free()?;
    }
    let shared = cx.shared.clone();
    with_password(cx, password, move |player, given| {
        let (own, origin) = (shared.config.admin_password.as_ref(), player.origin());
        let is_right = own.is_some_and(|own| same(own.trim(), &given))
            || player.admin().key.is_some_and(|key| same(&key.to_string(), &given));
        count_try(&shared, origin, None, !is_right)?;
        if !is_right {
            return Err(Code::Denied.because(t!("wrong-admin-password")));
        }
        info!(%origin, name = %player.name(), "admin mode opened");
        player.set_admin(true);
        let admin = player.admin();
        admin.interrupts_round = interrupts_round;
        *player.editing() = Editing::default();
        let mut reply = Note::new("admin").say(t!("admin-opened")).say(t!("admin-more"));
        if player.has_asked_to_keep() {
            reply = reply.key("key", player.admin().key.get_or_insert_with(Token::draw));
        }
        player.reply(reply)
    })
}

pub fn close(cx: &mut Context, _: &str) -> Outcome {
    if !cx.player.set_admin(false) {
        return Err(Code::NotNow.because(t!("admin-not-open")));
    }
    let AdminMode { added, .. } = std::mem::take(cx.player.admin());
    cx.player.send(Note::new("endadmin").key("added", added).say(t!("admin-closed", added)));
    Ok(if cx.player.is_person() { Action::Play(Input::Recap) } else { Action::Nothing })
}

pub fn kick(_: &mut Context, name: &str) -> Outcome {
    let name: Name = name.parse()?;
    request(Concern::Everyone, |cx| {
        carry_out(cx, |shared, admin| async move {
            let found = look_up(&shared, &name, admin.origin).await?;
            let name =
                found.filter(|found| found.here.is_some()).ok_or_else(|| nobody(&name))?.name;
            admin.log("kick", name.as_str(), "");
            publish(&shared, Notice::Kick(name.clone()));
            Ok(Note::new("kick").key("name", &name).say(t!("kicked-by-you", name)))
        })
    })
}

pub fn announce(_: &mut Context, text: &str) -> Outcome {
    let text = text.to_owned();
    request(Concern::Everyone, |cx| {
        cx.speak()?;
        Admin::of(cx).log("announce", "everyone", &text);
        publish(cx.shared, Notice::Announce(text));
        cx.reply(Note::new("announce"))
    })
}

pub fn reset(cx: &mut Context, name: &str) -> Outcome {
    let name = name.parse()?;
    carry_out(cx, |shared, admin| async move {
        let _turn = shared.slow.hashes.take(admin.origin).await;
        let (account, name) = others_account(&shared, &admin, name, "/password").await?;
        shared.store.note_account_change(account, name.clone(), Change::Reset).await?;
        let password = shared.store.reset_password(account).await?;
        admin.log("reset", &name, "");
        let reply = Note::new("reset").key("name", &name).key("password", &password);
        let reply = reply.say(t!("password-reset", name, password));
        publish(&shared, Notice::SignOut { name, account, deleted: false });
        Ok(reply)
    })
}

pub fn delete(cx: &mut Context, name: &str) -> Outcome {
    let name = name.parse()?;
    carry_out(cx, |shared, admin| async move {
        let _turn = shared.slow.writes.take(admin.origin).await;
        let (account, name) = others_account(&shared, &admin, name, "/unregister").await?;
        shared.store.note_account_change(account, name.clone(), Change::Deletion).await?;
        shared.store.delete_account(account).await?;
        admin.log("delete", &name, "");
        let reply = Note::new("delete").key("name", &name);
        let reply = reply.say(t!("account-deleted", name));
        publish(&shared, Notice::SignOut { name: name.clone(), account, deleted: true });
        publish(&shared, Notice::Unregistered(name));
        Ok(reply)
    })
}

/// An admin who was signed out by their own order would not get its answer.
async fn others_account(
    shared: &Shared,
    admin: &Admin,
    name: Name,
    for_own: &str,
) -> Result<(AccountId, String), Error> {
    match shared.store.account_named(name.as_str()).await? {
        Some((account, _)) if Some(account) == admin.account => {
            Err(Code::Denied.because(t!("own-account", command = for_own)))
        }
        Some(found) => Ok(found),
        None => Err(Code::NotFound.because(t!("no-account-for-order", name))),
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
