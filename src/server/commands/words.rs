//! Word lists: naming them, and changing one's own, or in admin mode the server's.
//!
//! What is slow with an admin's long list takes no turn, which would keep others' queries waiting: the store
//! lets those in between.

use std::net::IpAddr;
use std::sync::Arc;

use super::context::{Context, optional, with_language};
use crate::locale::t;
use crate::protocol::{Code, Error, Note, Row};
use crate::server::limits::allowance::used_up;
use crate::server::limits::fair_queue::FairQueue;
use crate::server::player::{Outcome, Player};
use crate::server::shared::Shared;
use crate::store::ListError;
use crate::words::list_name::ListName;

/// About what a word takes of the disk beside its text, with its share of a new list.
pub const WORD_BYTES: usize = 128;

pub fn lists(cx: &mut Context, _: &str) -> Outcome {
    let owner = cx.player.owner();
    cx.reply_in_turn(&cx.shared.slow.reads, |shared| async move {
        let mut lists = shared.store.lists(Some(owner)).await?;
        let own = lists.len();
        lists.append(&mut shared.store.lists(None).await?);
        let mut reply = Note::new("lists").key("count", lists.len());
        let width = lists.iter().map(|(name, _)| name.len()).max().unwrap_or_default();
        for (place, (name, size)) in lists.iter().enumerate() {
            let keys = [("name", name.clone()), ("words", size.to_string())];
            reply = reply.row(keys.into_iter().chain((place < own).then(|| ("own", "yes".into()))));
            reply = reply.item(t!("list-row", name = format!("{name:width$}"), size));
        }
        Ok(reply.say(match lists.first() {
            Some((name, _)) => t!("lists-advice", name),
            None => t!("no-lists"),
        }))
    })
}

/// The list that a name stands for, if this player may work on it. `None` is the admin's.
fn allowed(player: &mut Player, list: Option<ListName>) -> Result<Option<ListName>, Error> {
    match list {
        Some(name) if name.is_own() => Ok(Some(name.of(&player.owner()))),
        list if player.rights.is_admin => Ok(list),
        _ => Err(Code::Denied.because(t!("only-own-lists"))),
    }
}

/// The list that `/list` has turned to.
pub fn chosen(player: &mut Player) -> Result<Option<ListName>, Error> {
    let list = player.editing().list.clone();
    allowed(player, list)
}

/// Counts what goes into a player's own list against their address's allowance.
pub fn pay(
    shared: &Shared,
    address: IpAddr,
    list: Option<&ListName>,
    bytes: usize,
) -> Result<(), Error> {
    let is_free = !list.is_some_and(ListName::is_own);
    if is_free || shared.allowance.take_for_play(address, bytes) { Ok(()) } else { Err(used_up()) }
}

pub fn choose(cx: &mut Context, name: &str) -> Outcome {
    let (name, language) = with_language(name)?;
    let list = allowed(cx.player, optional(name).map(str::parse).transpose()?)?;
    if language.is_some() && list.is_none() {
        return Err(Code::BadArgument.because(t!("language-needs-list")));
    }
    let look = move |shared: Arc<Shared>| async move {
        let store = &shared.store;
        let language = match (&list, language) {
            (Some(name), Some(new)) => {
                store.set_list_language(name, new).await.map(|()| language)?
            }
            (Some(name), None) => store.list_language(name).await?,
            (None, _) => None,
        };
        Ok((or_empty(store.list_size(list.as_ref()).await)?, list, language))
    };
    cx.player.in_turn(&cx.shared.slow.reads, look, |player, (size, list, language)| {
        let mut reply = about(Note::new("list"), list.as_ref(), size);
        if let Some(language) = language {
            reply =
                reply.key("lang", language).say(t!("list-language", language = language.name()));
        }
        let reply = reply.say(match &list {
            Some(name) if name.is_own() => t!("own-list-chosen", name),
            Some(name) => t!("named-list-chosen", name),
            None => t!("hangman-list-chosen"),
        });
        (player.editing().list, player.editing().homework) = (list, None);
        player.reply(reply)
    })
}

pub fn add(cx: &mut Context, word: &str) -> Outcome {
    let (list, word) = (chosen(cx.player)?, word.to_owned());
    pay(cx.shared, cx.player.address(), list.as_ref(), WORD_BYTES + 3 * word.len())?;
    let add = |shared: Arc<Shared>| async move {
        shared.store.add_word(list.as_ref(), &word).await.map_err(|error| match (error, list) {
            (ListError::Duplicate, None) => Code::Duplicate.because(t!("word-on-ladder")),
            (error, _) => error.into(),
        })
    };
    cx.player.in_turn(&cx.shared.slow.writes, add, |player, word| {
        player.admin().added += 1;
        player.reply(Note::new("add").key("word", &word).say(t!("word-added", word)))
    })
}

pub fn words(cx: &mut Context, _: &str) -> Outcome {
    let list = chosen(cx.player)?;
    let queue = queue_for(list.as_ref(), &cx.shared.slow.reads);
    let read =
        |shared: Arc<Shared>| async move { or_empty(shared.store.words(list.as_ref()).await) };
    in_turn_or_not(cx.player, queue, read, |player, words| {
        let total = words.len();
        let reply = Note::new("words").key("count", total).say(t!("words-in-all", total));
        player.send_list(
            Box::new(words.into_iter().map(|word| Row::Word(word.text, word.clue))),
            reply,
        )
    })
}

pub fn remove(cx: &mut Context, word: &str) -> Outcome {
    let (list, word) = (chosen(cx.player)?, word.to_owned());
    let queue = queue_for(list.as_ref(), &cx.shared.slow.writes);
    let remove = |shared: Arc<Shared>| async move {
        let removed = or_empty(shared.store.remove_word(list.as_ref(), &word).await)?;
        let word = removed.ok_or(Code::NotFound.because(t!("no-such-word")))?;
        Ok(Note::new("remove").key("word", &word).say(t!("word-removed", word)))
    };
    in_turn_or_not(cx.player, queue, remove, Player::reply)
}

pub fn drop(cx: &mut Context, name: &str) -> Outcome {
    let name: ListName = name.parse()?;
    let name = allowed(cx.player, Some(name.clone()))?.unwrap_or(name);
    cx.reply_in_turn(&cx.shared.slow.writes, |shared| async move {
        let size = shared.store.drop_list(&name).await?;
        let text = t!("list-dropped", name, size);
        Ok(Note::new("drop").key("name", &name).key("words", size).say(text))
    })
}

/// Anyone can have a list of their own, so the work on those takes turns.
pub fn queue_for<'a>(list: Option<&ListName>, queue: &'a FairQueue) -> Option<&'a FairQueue> {
    list.is_some_and(ListName::is_own).then_some(queue)
}

pub fn in_turn_or_not<T: Send + 'static, W: Future<Output = Result<T, Error>> + Send + 'static>(
    player: &mut Player,
    queue: Option<&FairQueue>,
    work: impl FnOnce(Arc<Shared>) -> W,
    then: impl FnOnce(&mut Player, T) -> Outcome + Send + 'static,
) -> Outcome {
    match queue {
        Some(queue) => player.in_turn(queue, work, then),
        None => player.later(work(Arc::clone(&player.shared)), then),
    }
}

pub fn about(reply: Note, list: Option<&ListName>, size: usize) -> Note {
    let reply = reply.key("name", list.map_or("", ListName::as_str)).key("words", size);
    reply.say(match list {
        Some(name) => t!("list-size", name, size),
        None => t!("hangman-list-size", size),
    })
}

/// A list that has been chosen, and has had no word yet, is an empty one.
fn or_empty<T: Default>(found: Result<T, ListError>) -> Result<T, Error> {
    match found {
        Err(ListError::NoList(_)) => Ok(T::default()),
        found => Ok(found?),
    }
}

impl From<ListError> for Error {
    fn from(error: ListError) -> Error {
        use crate::words::word_file::Error as File;
        let code = match error {
            ListError::Refused(refusal) => return refusal.into(),
            ListError::Storage(error) => return error.into(),
            ListError::Duplicate => Code::Duplicate,
            ListError::NoList(_) => Code::NotFound,
            ListError::LongClue => Code::TooLong,
            ListError::Full | ListError::OwnFull | ListError::TooManyLists(_) => Code::Denied,
            ListError::NoRoom => Code::SlowDown,
            ListError::File(File::WhichColumn(_) | File::NoSuchColumn(..)) => Code::Columns,
            ListError::File(File::TooLarge | File::TooLargeUnpacked | File::TooLong) => {
                Code::TooLong
            }
            ListError::File(File::Encoding(..)) => Code::BadEncoding,
            ListError::File(_) => Code::BadArgument,
        };
        code.because(error.text())
    }
}
