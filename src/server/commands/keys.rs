//! `/keys`: the SSH keys that sign an account in.

use std::sync::Arc;

use super::accounts::proven_account;
use super::context::{Context, first_word};
use crate::locale::t;
use crate::protocol::{Code, Event, Note, number};
use crate::server::player::{Action, Outcome, Player};
use crate::server::shared::Shared;

pub fn keys(cx: &mut Context, text: &str) -> Outcome {
    match first_word(&text.to_lowercase()) {
        ("", _) => list(cx),
        ("add", "") => add(cx),
        ("remove", place) => remove(cx, number("remove", place, 1..=99)?),
        _ => Err(Code::BadArgument.because(t!("keys-usage"))),
    }
}

/// Asks someone who has just given their password whether their key should do from now on.
pub fn offer(player: &mut Player) {
    if player.ssh_key().is_some() && player.is_person() {
        player.typing().is_asked_about_key = true;
        player.send(Event::Note(Box::new(Note::new("key").say(t!("key-offer")))));
    }
}

/// A yes or a no, if the line is one and follows the [`offer`] at once.
pub fn answer(cx: &mut Context, line: &str) -> Option<Outcome> {
    if !cx.player.take_key_question() {
        return None;
    }
    let is = |words| cx.player.pen().lists(words, &line.to_lowercase());
    if is(t!("yes-words")) {
        Some(add(cx))
    } else {
        is(t!("no-words")).then_some(Ok(Action::Nothing))
    }
}

fn list(cx: &mut Context) -> Outcome {
    let (account, own) = (cx.account()?, cx.player.ssh_key());
    cx.reply_in_turn(&cx.shared.slow.reads, move |shared| async move {
        let keys = shared.store.ssh_keys(account).await?;
        let mut reply = Note::new("keys").key("count", keys.len());
        for (number, (key, added)) in (1..).zip(&keys) {
            let in_use = if own.as_ref() == Some(key) { "yes" } else { "no" };
            reply = reply.row([
                ("n", &*number.to_string()),
                ("key", key),
                ("added", added),
                ("in_use", in_use),
            ]);
            reply = reply.item(t!("key-row", number = number.to_string(), key, added, in_use));
        }
        Ok(reply.say(if keys.is_empty() { t!("no-keys") } else { t!("keys-advice") }))
    })
}

fn add(cx: &mut Context) -> Outcome {
    let account = proven_account(cx, t!("remember-needs-password"))?;
    let key = cx.player.ssh_key().ok_or(Code::NotNow.because(t!("no-key-here")))?;
    cx.reply_in_turn(&cx.shared.slow.writes, move |shared: Arc<Shared>| async move {
        shared.store.add_ssh_key(account, key.clone()).await?;
        Ok(Note::new("keys").key("added", key).say(t!("key-added")))
    })
}

fn remove(cx: &mut Context, number: usize) -> Outcome {
    let account = cx.account()?;
    cx.reply_in_turn(&cx.shared.slow.writes, move |shared: Arc<Shared>| async move {
        let keys = shared.store.ssh_keys(account).await?;
        let (key, _) =
            keys.into_iter().nth(number - 1).ok_or(Code::NotFound.because(t!("no-such-key")))?;
        shared.store.remove_ssh_key(account, key.clone()).await?;
        Ok(Note::new("keys").key("removed", key).say(t!("key-removed")))
    })
}
