//! Ratings, statistics and past rounds.

use std::sync::Arc;

use super::context::with_language;
use super::context::{Context, first_word, game_or, optional, page};
use crate::game::Game;
use crate::locale::t;
use crate::protocol::{Code, Error, Name, Reply, Row};
use crate::server::player::Outcome;
use crate::server::shared::Shared;
use crate::store::Replay;

pub fn top(cx: &mut Context, game: &str) -> Outcome {
    let game = game_or(Game::DEFAULT, game)?;
    cx.reply_in_turn(&cx.shared.slow.reads, |shared| async move {
        Ok(Reply::Top(game, shared.store.top(game).await?))
    })
}

pub fn stats(cx: &mut Context, name: &str) -> Outcome {
    let (name, language) = with_language(name)?;
    let (name, language) = (account_name(cx, name)?, language.unwrap_or(cx.player.language()));
    cx.reply_in_turn(&cx.shared.slow.reads, |shared| async move {
        let found =
            shared.store.stats(name.as_str(), language, shared.config.timezone.today().0).await?;
        let (name, rows) = found.ok_or_else(|| no_account(&name))?;
        Ok(Reply::Stats(name, rows))
    })
}

pub fn games(cx: &mut Context, text: &str) -> Outcome {
    let is_account =
        |name: &str| name.parse().is_ok_and(|name| cx.shared.directory.lock().is_registered(&name));
    let (name, number) = match first_word(text) {
        (number, "") if page(number).is_ok() && !is_account(number) => ("", number),
        words => words,
    };
    let (name, page, viewer) = (account_name(cx, name)?, page(number)?, cx.player.account);
    cx.reply_in_turn(&cx.shared.slow.reads, |shared| async move {
        let found = shared.store.games(name.as_str(), page, viewer).await?;
        let rows = found.ok_or_else(|| no_account(&name))?;
        Ok(Reply::Games { name, page, rows })
    })
}

pub fn replay(cx: &mut Context, id: &str) -> Outcome {
    let no_id = |_| Code::BadArgument.because(t!("replay-needs-id"));
    let (id, viewer) = (id.parse().map_err(no_id)?, cx.player.account);
    let query = |shared: Arc<Shared>| async move {
        let missing = || Code::NotFound.because(t!("no-such-round"));
        shared.store.replay(id, viewer).await?.ok_or_else(missing)
    };
    cx.player.in_turn(&cx.shared.slow.reads, query, |player, Replay { row, secret, turns }| {
        let (secret, shown) = (secret.into(), turns.len() as u32);
        let reply = Reply::Replay { row: Box::new(row), secret, shown };
        player.send_list(Box::new(turns.into_iter().map(Row::History)), reply)
    })
}

/// The name that was given, or else the player's own.
fn account_name(cx: &Context, name: &str) -> Result<Name, Error> {
    match optional(name) {
        Some(name) => name.parse(),
        None if cx.player.account.is_some() => Ok(cx.player.name().clone()),
        None => Err(Code::NotFound.because(t!("guest-has-no-rounds"))),
    }
}

fn no_account(name: &Name) -> Error {
    Code::NotFound.because(t!("no-such-account", name))
}
