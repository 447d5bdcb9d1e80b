//! The daily puzzle: playing it, and how it stands.

use std::cmp::Ordering;
use std::sync::Arc;

use super::context::{Context, game_or, with_language};
use crate::game::Game;
use crate::locale::{Language, Text, duration, t};
use crate::protocol::{AccountId, Code, DailyTry, Day, Error, Note, Series, Terms};
use crate::referee::{Daily, GuestTry, Puzzle};
use crate::server::jobs::secrets;
use crate::server::limits::allowance::used_up;
use crate::server::player::{Destination, Outcome, Player};
use crate::server::shared::Shared;
use crate::store::{Progress, Standing};

/// What an account's try takes of the disk, before its guesses.
const TRY_BYTES: usize = 128;

/// Reads `[GAME] [lang=CODE]`. The languages are those in which the computer can be played.
fn series(cx: &Context, text: &str) -> Result<Series, Error> {
    let (game, named) = with_language(text)?;
    let language = named.map(|language| format!("lang={language}")).unwrap_or_default();
    let options = format!("{} vs=computer {language}", game_or(Game::Tiles, game)?);
    Ok(Series::of(Terms::parse(&options, cx.player.language())?.rules))
}

pub fn play(cx: &mut Context, text: &str) -> Outcome {
    let (days, others): (Vec<_>, Vec<_>) =
        text.split_whitespace().partition(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    let series = series(cx, &others.join(" "))?;
    let (today, _) = cx.shared.config.timezone.today();
    match days[..] {
        [] => play_today(cx, series),
        [day] if let Some(day) = Day::parse(day) => match day.cmp(&today) {
            Ordering::Less => play_earlier(cx, series, day, today),
            Ordering::Equal => play_today(cx, series),
            Ordering::Greater => Err(Code::NotFound.because(t!("daily-not-yet", today))),
        },
        _ => Err(Code::BadArgument.because(t!("bad-day", today))),
    }
}

/// It is played as a guest's is, so it changes no streak and no tally.
fn play_earlier(cx: &mut Context, series: Series, day: Day, today: Day) -> Outcome {
    let language = cx.player.language();
    let fetch = move |shared: Arc<Shared>| async move {
        secrets::load(series.language).await?;
        let secret = shared.store.earlier_secret(series, day, today).await?;
        let secret = secret.ok_or_else(|| Code::NotFound.because(t!("daily-too-early")))?;
        let tally = shared.store.daily_tally(series, day).await?;
        let (account, guesses_when_left) = (None, Vec::new());
        let daily =
            Daily { day, is_earlier: true, account, language, streak: 0, tally, guesses_when_left };
        Ok(Box::new(Puzzle { secret, guesses: Vec::new(), daily }))
    };
    cx.player.in_turn(&cx.shared.slow.writes, fetch, move |_, puzzle| {
        Ok(Destination::Daily(series, puzzle).into())
    })
}

fn play_today(cx: &mut Context, series: Series) -> Outcome {
    let (account, language) = (cx.player.account, cx.player.language());
    // A try whose guesses were not kept could be begun again.
    if account.is_some() && !cx.shared.allowance.take_for_play(cx.player.address(), TRY_BYTES) {
        return Err(used_up());
    }
    let fetch = |shared: Arc<Shared>| async move {
        let (store, (day, seconds)) = (&shared.store, shared.config.timezone.today());
        secrets::load(series.language).await?;
        let secret = store.daily_secret(series, day).await?;
        let Standing { progress, streak, .. } = match account {
            Some(account) => store.begin_daily(DailyTry { account, series, day }).await?,
            None => Standing::default(),
        };
        let guesses = match progress {
            Progress::New => Vec::new(),
            Progress::Started(guesses) => guesses,
            Progress::Ended { .. } => {
                let (game, time) = (series.game, next_in(seconds));
                return Err(Code::Denied.because(t!("daily-already-played", game, time)));
            }
        };
        let tally = store.daily_tally(series, day).await?;
        let daily = Daily {
            day,
            is_earlier: false,
            account,
            language,
            streak,
            tally,
            guesses_when_left: Vec::new(),
        };
        Ok(Box::new(Puzzle { secret, guesses, daily }))
    };
    let slow = &cx.shared.slow;
    let queue = if account.is_some() { &slow.writes } else { &slow.reads };
    cx.player.in_turn(queue, fetch, move |player, mut puzzle| {
        if account.is_none() {
            let progress = player.recent().daily_tries.progress(series, puzzle.daily.day);
            if let Progress::Started(guesses) = progress {
                puzzle.guesses = guesses;
            }
        }
        Ok(Destination::Daily(series, puzzle).into())
    })
}

/// What a guest has learnt of the secret, they still know after signing in.
pub fn hand_tries_to(account: AccountId, shared: &Shared, player: &mut Player) {
    for GuestTry { series, day, guesses, end } in std::mem::take(&mut player.recent().daily_tries.0)
    {
        let bytes = TRY_BYTES + guesses.iter().map(String::len).sum::<usize>();
        // Past the allowance, the account's `/daily` is refused too.
        if !guesses.is_empty() && shared.allowance.take_for_play(player.address(), bytes) {
            shared.store.adopt_daily(DailyTry { account, series, day }, guesses, end);
        }
    }
}

pub fn today(cx: &mut Context, text: &str) -> Outcome {
    let (series, account, pen) = (series(cx, text)?, cx.player.account, cx.player.pen());
    let game = series.game;
    let (day, seconds) = cx.shared.config.timezone.today();
    let guests_progress = cx.player.recent().daily_tries.progress(series, day);
    cx.reply_in_turn(&cx.shared.slow.reads, |shared| async move {
        let store = &shared.store;
        let tally = store.daily_tally(series, day).await?;
        let mut reply =
            Note::new("today").key("game", game).key("date", day).key("seconds", seconds);
        if series.language != Language::ENGLISH {
            reply = reply.key("lang", series.language);
        }
        reply = reply.say(t!("daily-today", game, day, time = next_in(seconds)));
        reply = tally.keys().into_iter().fold(reply, |reply, (key, value)| reply.key(key, value));
        reply = tally.lines(game, pen).into_iter().fold(reply, Note::line);
        let Some(account) = account else {
            return Ok(match guests_progress {
                Progress::New => reply.say(t!("daily-unplayed", game)),
                progress => own(reply, game, progress),
            });
        };
        let Standing { progress, streak, .. } =
            store.daily_standing(DailyTry { account, series, day }).await?;
        Ok(own(reply.key("streak", streak).say(t!("streak", days = streak)), game, progress))
    })
}

fn own(reply: Note, game: Game, progress: Progress) -> Note {
    match progress {
        Progress::New => reply.key("state", "new").say(t!("daily-unplayed", game)),
        Progress::Started(_) => reply.key("state", "started").say(t!("daily-unfinished", game)),
        Progress::Ended { solved, share } => reply
            .key("state", if solved { "solved" } else { "lost" })
            .key("share", &share)
            .line(share),
    }
}

fn next_in(seconds: u64) -> Text {
    duration(seconds.next_multiple_of(60))
}
