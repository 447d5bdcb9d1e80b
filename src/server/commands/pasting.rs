//! A list that a person pastes at a terminal. Its lines are gathered as an upload is, and then read
//! as a file.

use std::sync::Arc;

use super::context::Context;
use super::request::request;
use super::{importing, menu};
use crate::game::Game;
use crate::locale::t;
use crate::protocol::{Code, TAB_SIGN};
use crate::server::player::{Action, MenuStep, Outcome, Player};
use crate::server::shared::Shared;
use crate::words::list_name::ListName;

pub fn begin(player: &mut Player) -> Outcome {
    if let Some(connection) = player.connection() {
        connection.is_pasting = true;
    }
    player.editing().upload = Arc::default();
    menu::ask(player, MenuStep::Words { follows_empty_line: false }, t!("ask-words"))
}

/// The words go into a new list of the player's own, from which the quiz is then made.
pub fn begin_homework(cx: &mut Context, game: Game) -> Outcome {
    let (owner, name): (_, ListName) = (cx.player.owner(), "my:homework".parse()?);
    let find_name = |shared: Arc<Shared>| async move {
        let lists = shared.store.lists(Some(owner)).await?;
        Ok(name.first_free(|name| lists.iter().any(|(taken, _)| taken == name)))
    };
    cx.player.in_turn(&cx.shared.slow.reads, find_name, move |player, name| {
        let editing = player.editing();
        (editing.list, editing.homework) = (Some(name), Some(game));
        begin(player)
    })
}

/// One empty line may be part of the list, so it takes two to end it.
pub fn take(cx: &mut Context, line: &str, follows_empty_line: bool) -> Outcome {
    let has_words = !cx.player.editing().upload.trim_ascii().is_empty();
    if line.is_empty() && follows_empty_line {
        if !has_words {
            cancel(cx.player);
            return Err(Code::BadArgument.because(t!("import-without-words")));
        }
        cx.player.close_menu();
        return request(None, |cx| importing::import(cx, ""));
    }
    importing::append(cx, format!("{}\n", line.replace(TAB_SIGN, "\t")).as_bytes())?;
    cx.player.typing().menu = MenuStep::Words { follows_empty_line: line.is_empty() };
    if line.is_empty() {
        cx.player.send(t!("enter-ends-words"));
    }
    Ok(Action::Nothing)
}

pub fn cancel(player: &mut Player) {
    player.close_menu();
    let editing = player.editing();
    (editing.upload, editing.homework) = Default::default();
}
