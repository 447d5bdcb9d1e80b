//! Asking for a password, and limiting wrong ones.

use std::time::Duration;

use compact_str::CompactString;
use tracing::info;

use super::context::Context;
use crate::locale::{Text, t};
use crate::net::{Connection, Origin};
use crate::protocol::{Code, Error, Name};
use crate::server::links;
use crate::server::lobby::notices::{self, Notice};
use crate::server::player::{Outcome, Player};
use crate::server::shared::Shared;
use crate::text::Prompt;

/// The fewest characters in a password that a person chooses.
const SHORTEST: usize = 8;

pub trait Then: FnOnce(&mut Player, CompactString) -> Outcome + Send + 'static {}

impl<F: FnOnce(&mut Player, CompactString) -> Outcome + Send + 'static> Then for F {}

/// Refuses where a password would cross a network in the clear, and says what to use instead.
pub fn check_link(cx: &Context) -> Result<(), Error> {
    if cx.shared.config.plain_passwords
        || !cx.player.is(Connection::is_exposed)
        || !cx.player.is_limited()
    {
        return Ok(());
    }
    let command = links::ssh_command(cx.shared, cx.player.address());
    Err(Code::Denied.because(match links::encrypted_page(cx.shared) {
        Some(url) => t!("passwords-need-encryption-or-page", command, url),
        None => t!("passwords-need-encryption", command),
    }))
}

/// Goes on with the password that was given, or else with the one that a person types next.
pub fn with_password(cx: &mut Context, given: &str, then: impl Then) -> Outcome {
    match given {
        "" => ask_first(cx, Prompt::Password, then),
        _ => then(cx.player, given.into()),
    }
}

/// The same, but a person's must be long enough, and typed twice.
pub fn with_new_password(cx: &mut Context, given: &str, then: impl Then) -> Outcome {
    match given {
        "" => ask_first(cx, Prompt::NewPassword, |player, first| check_new(player, first, then)),
        _ if cx.player.is_person() => check_new(cx.player, given.into(), then),
        _ => then(cx.player, given.into()),
    }
}

/// Refuses after too many wrong passwords for an account, or with `None` for admin mode.
pub fn check_tries(shared: &Shared, origin: Origin, name: Option<&Name>) -> Result<(), Error> {
    shared.rates.count_password(origin, name, false).map_err(too_many)
}

/// The same, and counts this one on every node if it is wrong.
pub fn count_try(
    shared: &Shared,
    origin: Origin,
    name: Option<&Name>,
    is_wrong: bool,
) -> Result<(), Error> {
    shared.rates.count_password(origin, name, is_wrong).map_err(too_many)?;
    if is_wrong {
        info!(%origin, admin = name.is_none(), "wrong password");
        notices::tell_peers(shared, &Notice::WrongPassword { origin, name: name.cloned() });
    }
    Ok(())
}

fn too_many(wait: Duration) -> Error {
    Code::SlowDown.because(t!("too-many-passwords", wait))
}

fn check_new(player: &mut Player, first: CompactString, then: impl Then) -> Outcome {
    let start_over = |player: &mut Player, why: Text, then| {
        player.send(Code::BadArgument.because(why));
        player.ask(Prompt::NewPassword, |player, first| check_new(player, first, then))
    };
    if first.chars().count() < SHORTEST {
        return start_over(player, t!("password-too-short", min = SHORTEST), then);
    }
    player.ask(Prompt::RepeatPassword, move |player, second| match second == first {
        true => then(player, second),
        false => start_over(player, t!("passwords-differ"), then),
    })
}

fn ask_first(cx: &mut Context, prompt: Prompt, then: impl Then) -> Outcome {
    if !cx.player.is_person() {
        return Err(Code::BadArgument.because(t!("password-on-same-line")));
    }
    if cx.player.is(Connection::is_exposed) {
        cx.player.send(t!("unencrypted"));
    }
    cx.player.ask(prompt, then)
}
