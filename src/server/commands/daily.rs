//! The daily puzzle: playing it, and how it stands.

use std::sync::Arc;

use super::context::{Context, game_or};
use crate::game::Game;
use crate::protocol::{Code, Note, count, duration};
use crate::referee::{Daily, Puzzle};
use crate::server::player::{Destination, Outcome, Player};
use crate::server::shared::{Shared, storage};
use crate::store::{self, Progress, Standing};

pub fn play(cx: &mut Context, game: &str) -> Outcome {
    let (game, account) = (game_or(Game::Tiles, game)?, cx.player.account);
    let fetch = |shared: Arc<Shared>| async move {
        let (store, (day, seconds)) = (&shared.store, store::today());
        let secret = store.daily_secret(game, day).await.map_err(storage)?;
        let Standing { progress, streak, .. } = match account {
            Some(account) => store.begin_daily(account, game, day).await.map_err(storage)?,
            None => Standing::default(),
        };
        let guesses = match progress {
            Progress::New => Vec::new(),
            Progress::Started(guesses) => guesses,
            Progress::Ended { .. } => {
                return Err(Code::Denied.because(format!(
                    "You have had your try at today's {game}. {} /today {game} shows how it went.",
                    next_in(seconds)
                )));
            }
        };
        let tally = store.daily_tally(game, day).await.map_err(storage)?;
        Ok(Box::new(Puzzle { secret, guesses, daily: Daily { day, account, streak, tally } }))
    };
    let slow = &cx.shared.slow;
    let turns = if account.is_some() { &slow.writes } else { &slow.reads };
    cx.in_turn(turns, fetch, move |_, puzzle| Ok(Destination::Daily(game, puzzle).into()))
}

pub fn today(cx: &mut Context, game: &str) -> Outcome {
    let (game, account) = (game_or(Game::Tiles, game)?, cx.player.account);
    let read = |shared: Arc<Shared>| async move {
        let (store, (day, seconds)) = (&shared.store, store::today());
        let tally = store.daily_tally(game, day).await.map_err(storage)?;
        let mut reply =
            Note::new("today").key("game", game).key("date", day).key("seconds", seconds);
        reply = reply.say(format!("The daily {game} of {day}. {}", next_in(seconds)));
        reply = tally.keys().into_iter().fold(reply, |reply, (key, value)| reply.key(key, value));
        reply = tally.lines(game).into_iter().fold(reply, Note::line);
        let Some(account) = account else {
            return Ok(reply.say(format!("/daily {game} plays it.")));
        };
        Ok(own(reply, game, store.daily_standing(account, game, day).await.map_err(storage)?))
    };
    cx.in_turn(&cx.shared.slow.reads, read, Player::reply)
}

fn own(reply: Note, game: Game, Standing { progress, streak, .. }: Standing) -> Note {
    let reply =
        reply.key("streak", streak).say(format!("Your streak is {}.", count(streak, "day")));
    match progress {
        Progress::New => reply.key("state", "new").say(format!("/daily {game} plays it.")),
        Progress::Started(_) => {
            reply.key("state", "started").say(format!("/daily {game} goes on with your try."))
        }
        Progress::Ended { solved, share } => reply
            .key("state", if solved { "solved" } else { "lost" })
            .key("share", &share)
            .line(share),
    }
}

fn next_in(seconds: u64) -> String {
    format!("The next comes at 00:00 UTC, in {}.", duration(seconds.next_multiple_of(60)))
}
