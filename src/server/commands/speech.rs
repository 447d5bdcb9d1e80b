//! Who may talk, and what of it others get to read.

use super::context::Context;
use crate::filter;
use crate::protocol::{Code, Error, Name};
use crate::referee::Input;
use crate::server::config::Chat;
use crate::server::player::{Action, Outcome};
use crate::server::sanctions::Speaker;

/// All chat comes through here, however it was typed.
pub fn check(cx: &Context, mut action: Action) -> Outcome {
    if let Action::Play(Input::Say(text) | Input::Remark(text)) = &mut action {
        check_silence(cx)?;
        match cx.shared.config.chat {
            Chat::On => {}
            Chat::Filtered => *text = filter::starred(text),
            Chat::Off => return Err(Code::Denied.because("Chat is turned off on this server.")),
        }
    }
    Ok(action)
}

pub fn check_silence(cx: &Context) -> Result<(), Error> {
    let player = &cx.player;
    let speaker = Speaker { id: player.who.id, account: player.account, address: player.address() };
    let sanctions = cx.shared.sanctions.read();
    let Some(silence) = sanctions.silence(&speaker) else { return Ok(()) };
    let who = match silence.player == Some(speaker.id) || silence.network.is_none() {
        true => "you",
        false => "newcomers from your address",
    };
    let span = silence.span();
    Err(Code::Denied.because(format!("An admin has silenced {who} {span}. You can still play.")))
}

/// A name that a player would take.
pub fn new_name(cx: &Context, text: &str) -> Result<Name, Error> {
    let name: Name = text.parse()?;
    match cx.shared.config.chat != Chat::On && filter::is_offensive(name.as_str()) {
        true => Err(Code::Denied.because("That name is not allowed here. Choose another.")),
        false => Ok(name),
    }
}
