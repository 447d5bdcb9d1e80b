//! Opening and closing admin mode, and `/kick`.

use subtle::ConstantTimeEq;
use tracing::info;

use super::context::{Context, Place};
use super::passwords::{slow_down, with_password};
use crate::protocol::{Bye, Code, MAX_LINE, Note, count};
use crate::referee::Input;
use crate::server::player::{Action, AdminMode, Outcome};

pub fn open(cx: &mut Context, password: &str) -> Outcome {
    let interrupts_round = matches!(cx.place, Place::Round { solo: true, .. });
    // A round that started under the prompt would take the password for a move.
    if password.is_empty() && cx.player.is_person() && !interrupts_round {
        cx.place.require_free()?;
    }
    let shared = cx.shared.clone();
    with_password(cx, password, move |player, given| {
        let (own, origin) = (shared.config.admin_password.as_ref(), player.origin());
        let is_right = own.is_some_and(|own| same(own.trim(), &given));
        let tries = shared.tries.admin_password.pass(origin, !is_right);
        tries.map_err(|wait| slow_down("wrong passwords from your address", wait))?;
        if !is_right {
            info!(%origin, "wrong password for admin mode");
            return Err(Code::Denied.because("That password is wrong. To try again, type /admin."));
        }
        info!(%origin, name = %player.name(), "admin mode opened");
        player.connection().into_iter().for_each(|connection| connection.is_admin = true);
        let admin = &mut player.extras().admin;
        (admin.interrupts_round, admin.editing) = (interrupts_round, None);
        player.reply(Note::new("admin").say(
            "Admin mode. Each line adds a word to hangman. /words lists them, /remove WORD takes \
             one out, /list NAME turns to a named list, and endadmin closes admin mode.",
        ))
    })
}

pub fn close(cx: &mut Context, _: &str) -> Outcome {
    if !cx.player.connection().is_some_and(|connection| std::mem::take(&mut connection.is_admin)) {
        return Err(Code::NotNow.because("Admin mode is not open."));
    }
    let AdminMode { added, .. } = std::mem::take(&mut cx.player.extras().admin);
    let sentence = format!("Admin mode is closed; {} added.", count(added, "word"));
    cx.player.send(Note::new("endadmin").key("added", added).say(sentence));
    Ok(if cx.player.is_person() { Action::Play(Input::Recap) } else { Action::Nothing })
}

pub fn kick(cx: &mut Context, name: &str) -> Outcome {
    let (who, entry) = cx.find(name)?;
    entry.mailbox.dismiss(Bye::Kicked);
    info!(name = %who.name, by = %cx.player.name(), "kicked");
    cx.reply(Note::new("kick").key("name", &who.name).say(format!("{} is disconnected.", who.name)))
}

/// Takes the same time whatever the two hold, their lengths included.
fn same(a: &str, b: &str) -> bool {
    let padded = |text: &str| {
        let bytes = text.bytes().map(u16::from).chain(std::iter::repeat(u16::MAX));
        bytes.take(MAX_LINE + 1).collect::<Vec<_>>()
    };
    padded(a).ct_eq(&padded(b)).into()
}
