//! Who may talk, and what of it others get to read.

use super::context::Context;
use crate::locale::t;
use crate::protocol::party::Chat;
use crate::protocol::{Code, Error, Name};
use crate::referee::Input;
use crate::server::player::{Action, Outcome, Player};
use crate::server::shared::Shared;
use crate::words::filter;

/// All chat comes through here, however it was typed. The referee stars it, since it knows the words
/// in play.
pub fn check(cx: &Context, action: Action) -> Outcome {
    if let Action::Play(Input::Say(_) | Input::Remark(..)) = &action {
        check_silence(cx)?;
        if cx.shared.config.chat == Chat::Off {
            return Err(Code::Denied.because(t!("chat-off")));
        }
    }
    Ok(action)
}

pub fn is_silenced(shared: &Shared, player: &Player) -> bool {
    shared.sanctions.read().silence(&player.who, player.account, player.address()).is_some()
}

pub fn check_silence(cx: &Context) -> Result<(), Error> {
    let (player, sanctions) = (&cx.player, cx.shared.sanctions.read());
    let Some(silence) = sanctions.silence(&player.who, player.account, player.address()) else {
        return Ok(());
    };
    let span = silence.span();
    Err(Code::Denied.because(match silence.is_aimed_at(&player.who, player.account) {
        true => t!("you-are-silenced", span),
        false => t!("your-address-is-silenced", span),
    }))
}

/// A name that a player would take.
pub fn new_name(cx: &Context, text: &str) -> Result<Name, Error> {
    let name: Name = text.parse()?;
    let is_offensive = cx.shared.config.chat != Chat::On
        && filter::is_offensive(name.as_str(), cx.player.language());
    match is_offensive || cx.shared.sanctions.read().withholds(&name, cx.player.who.id) {
        true => Err(Code::Denied.because(t!("name-not-allowed"))),
        false => Ok(name),
    }
}
