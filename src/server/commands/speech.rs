//! Who may talk, and what of it others get to read.

use super::context::Context;
use crate::protocol::{Code, Error, Name};
use crate::referee::Input;
use crate::server::config::Chat;
use crate::server::player::{Action, Outcome, Player};
use crate::server::shared::Shared;
use crate::words::filter;

/// All chat comes through here, however it was typed. The referee stars it, since it knows the words
/// in play.
pub fn check(cx: &Context, action: Action) -> Outcome {
    if let Action::Play(Input::Say(_) | Input::Remark(_)) = &action {
        check_silence(cx)?;
        if cx.shared.config.chat == Chat::Off {
            return Err(Code::Denied.because("Chat is turned off on this server."));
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
    let who = if silence.is_aimed_at(&player.who, player.account) { "you" } else { "your address" };
    let span = silence.span();
    Err(Code::Denied.because(format!("An admin has silenced {who} {span}. You can still play.")))
}

/// A name that a player would take.
pub fn new_name(cx: &Context, text: &str) -> Result<Name, Error> {
    let name: Name = text.parse()?;
    let is_offensive = cx.shared.config.chat != Chat::On && filter::is_offensive(name.as_str());
    match is_offensive || cx.shared.sanctions.read().withholds(&name, cx.player.who.id) {
        true => Err(Code::Denied.because("That name is not allowed here. Choose another.")),
        false => Ok(name),
    }
}
