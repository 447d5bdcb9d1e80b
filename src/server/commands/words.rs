//! Word lists: naming them, and changing one's own, or in admin mode the server's.
//!
//! What is slow with an admin's long list takes no turn, which would keep others' queries waiting: the store
//! lets those in between.

use std::net::IpAddr;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::context::{Context, optional, with_language};
use super::request::request;
use super::{list, pasting};
use crate::locale::{ToValue, t};
use crate::protocol::{Code, Error, Note, Row};
use crate::server::jobs::secrets;
use crate::server::limits::allowance::used_up;
use crate::server::limits::fair_queue::FairQueue;
use crate::server::player::{Editing, Outcome, Player};
use crate::server::shared::Shared;
use crate::store::{Imported, ListError, MAX_OWN_KIB, Source};
use crate::words::list_name::ListName;
use crate::words::word_file::{self, Layout};

/// The most lines left out of an import that are named.
const MAX_NAMED: usize = 20;
/// The most added words that a person is shown.
const SHOWN_WORDS: usize = 5;

/// About what a word takes of the disk beside its text, with its share of a new list.
const WORD_BYTES: usize = 128;

/// The option of `/import` that only says what would be added.
const PREVIEW: &str = "preview=yes";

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
fn chosen(player: &mut Player) -> Result<Option<ListName>, Error> {
    let list = editing(player).list.clone();
    allowed(player, list)
}

/// Counts what goes into a player's own list against their address's allowance.
fn pay(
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
        (editing(player).list, editing(player).homework) = (list, None);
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

/// Takes a file piece by piece, in Base64, so that no byte of it is read as a line end.
pub fn upload(cx: &mut Context, piece: &str) -> Outcome {
    let not_base64 = |_| Code::BadArgument.because(t!("upload-not-base64"));
    let piece = BASE64_STANDARD.decode(piece).map_err(not_base64)?;
    if piece.is_empty() {
        editing(cx.player).upload = Arc::default();
    }
    let bytes = append(cx, &piece)?;
    cx.reply(Note::new("upload").key("bytes", bytes).say(t!("uploaded", bytes)))
}

/// Adds to the file that is on its way, and gives its size.
pub fn append(cx: &mut Context, piece: &[u8]) -> Result<usize, Error> {
    chosen(cx.player)?;
    let is_admin = cx.player.rights.is_admin;
    let upload = &mut editing(cx.player).upload;
    let size = upload.len() + piece.len();
    if !is_admin && size > MAX_OWN_KIB << 10 {
        return Err(Code::TooLong.because(t!("own-upload-too-large", kib = MAX_OWN_KIB)));
    } else if size > word_file::MAX_BYTES {
        return Err(ListError::File(word_file::Error::TooLarge).into());
    }
    Arc::make_mut(upload).extend(piece);
    Ok(size)
}

pub fn import(cx: &mut Context, text: &str) -> Outcome {
    let (list, upload) = (chosen(cx.player)?, Arc::clone(&editing(cx.player).upload));
    // A word has no equals sign, and a clue has a space before its own.
    let is_upload = text.split_whitespace().all(|option| option.contains('='));
    let is_preview = is_upload && text.split_whitespace().any(|option| option == PREVIEW);
    let source = match is_upload {
        true if !upload.is_empty() => Source::File(upload, layout(text)?),
        true if text.is_empty() && cx.player.is_person() && !cx.situation.is_round() => {
            return pasting::begin(cx.player);
        }
        true => return Err(Code::BadArgument.because(t!("import-needs-words"))),
        false => Source::Typed(text.into()),
    };
    let (queue, address) = (queue_for(list.as_ref(), &cx.shared.slow.steps), cx.player.address());
    let import = move |shared: Arc<Shared>| async move {
        let target = list.clone();
        let words = secrets::off_thread(move || source.read(target.as_ref())).await??;
        // A preview is counted too, since it is the same work for the database.
        pay(&shared, address, list.as_ref(), WORD_BYTES + words.bytes())?;
        Ok((shared.store.import(list.as_ref(), words, is_preview).await?, list))
    };
    in_turn_or_not(cx.player, queue, import, move |player, (imported, list)| {
        if !imported.had_words() {
            return Err(Code::BadArgument.because(match imported.left_out.last() {
                Some(line) => t!("import-without-words-last", line = line.text()),
                None => t!("import-without-words"),
            }));
        }
        if is_preview {
            return player.reply(preview(&imported, list.as_ref()));
        }
        if is_upload {
            editing(player).upload = Arc::default();
        }
        player.admin().added += imported.added;
        let replied = player.reply(account(&imported, list.as_ref()));
        match editing(player).homework.take().zip(list) {
            Some((game, list)) => {
                request(None, move |cx| list::run(cx, &format!("quiz {game} list={list} clues")))
            }
            None => replied,
        }
    })
}

/// Anyone can have a list of their own, so the work on those takes turns.
fn queue_for<'a>(list: Option<&ListName>, queue: &'a FairQueue) -> Option<&'a FairQueue> {
    list.is_some_and(ListName::is_own).then_some(queue)
}

fn in_turn_or_not<T: Send + 'static, W: Future<Output = Result<T, Error>> + Send + 'static>(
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

fn layout(options: &str) -> Result<Layout, Error> {
    let bad = || Code::BadArgument.because(t!("bad-import-option"));
    let mut layout = Layout::default();
    for option in options.to_ascii_lowercase().split_whitespace().filter(|&it| it != PREVIEW) {
        match option.split_once('=').ok_or_else(bad)? {
            ("column", column) => layout.column = Some(column.parse().map_err(|_| bad())?),
            ("clue_column", column) => {
                layout.clue_column = Some(column.parse().map_err(|_| bad())?)
            }
            ("header", yes @ ("yes" | "no")) => layout.header = Some(yes == "yes"),
            ("encoding", name) => layout.encoding = Some(name.parse().map_err(|_| bad())?),
            _ => return Err(bad()),
        }
    }
    Ok(layout)
}

fn account(imported: &Imported, list: Option<&ListName>) -> Note {
    let Imported { added, first, size, left_out, .. } = imported;
    let summary = match left_out.len() {
        0 => t!("imported", added),
        skipped => t!("imported-some", added, skipped),
    };
    let mut reply = lines_left_out(imported).say(summary);
    // The first words show whether a paste was understood.
    if list.is_some_and(ListName::is_own) && *added > 0 {
        let more = if *added > SHOWN_WORDS { ", …" } else { "" };
        reply = reply.item(format!("{}{more}", first[..first.len().min(SHOWN_WORDS)].join(", ")));
    }
    about(reply, list, *size)
}

fn preview(imported: &Imported, list: Option<&ListName>) -> Note {
    let Imported { added, first, .. } = imported;
    let reply = lines_left_out(imported).key("preview", "yes").key("first", first.join("|"));
    let reply = reply.key("name", list.map_or("", ListName::as_str));
    reply.say(t!("import-preview", added, words = first.join(", ")))
}

fn lines_left_out(Imported { added, clues, left_out, .. }: &Imported) -> Note {
    let mut reply = Note::new("import").key("added", added).key("skipped", left_out.len());
    reply = reply.key("clues", clues);
    for line in left_out.iter().take(MAX_NAMED) {
        let (number, excerpt) = (line.line.to_string().to_value(), line.excerpt().to_value());
        let reason = line.reason.text().to_value();
        reply = reply.row([("line", number), ("text", excerpt), ("message", reason)]);
        reply = reply.line(t!("import-left-out", line = line.text()));
    }
    reply
}

fn about(reply: Note, list: Option<&ListName>, size: usize) -> Note {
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

pub fn editing(player: &mut Player) -> &mut Editing {
    player.admin().editing.get_or_insert_default()
}
