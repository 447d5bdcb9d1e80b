//! Word lists: naming them, and in admin mode changing them.
//!
//! What is slow with a long list takes no turn, which would keep others' queries waiting: the store
//! lets those in between.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::context::{Context, optional, with_language};
use crate::locale::{ToValue, t};
use crate::protocol::{Code, Error, Note, Row};
use crate::server::player::{Editing, Outcome, Player};
use crate::server::shared::Shared;
use crate::store::{Imported, ListError, Source};
use crate::words::list_name::ListName;
use crate::words::word_file::{self, Layout};

/// The most lines left out of an import that are named.
const MAX_NAMED: usize = 20;

/// The option of `/import` that only says what would be added.
const PREVIEW: &str = "preview=yes";

pub fn lists(cx: &mut Context, _: &str) -> Outcome {
    cx.reply_in_turn(&cx.shared.slow.reads, |shared| async move {
        let lists = shared.store.lists().await?;
        let mut reply = Note::new("lists").key("count", lists.len());
        let width = lists.iter().map(|(name, _)| name.len()).max().unwrap_or_default();
        for (name, size) in &lists {
            reply = reply.row([("name", name), ("words", &size.to_string())]);
            reply = reply.item(t!("list-row", name = format!("{name:width$}"), size));
        }
        Ok(reply.say(match lists.first() {
            Some((name, _)) => t!("lists-advice", name),
            None => t!("no-lists"),
        }))
    })
}

pub fn choose(cx: &mut Context, name: &str) -> Outcome {
    let (name, language) = with_language(name)?;
    let list: Option<ListName> = optional(name).map(str::parse).transpose()?;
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
            Some(name) => t!("named-list-chosen", name),
            None => t!("hangman-list-chosen"),
        });
        editing(player).list = list;
        player.reply(reply)
    })
}

pub fn add(cx: &mut Context, word: &str) -> Outcome {
    let (list, word) = (editing(cx.player).list.clone(), word.to_owned());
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
    let (list, shared) = (editing(cx.player).list.clone(), Arc::clone(cx.shared));
    let read = async move { or_empty(shared.store.words(list.as_ref()).await) };
    cx.player.later(read, |player, words| {
        let total = words.len();
        let reply = Note::new("words").key("count", total).say(t!("words-in-all", total));
        player.send_list(Box::new(words.into_iter().map(Row::Word)), reply)
    })
}

pub fn remove(cx: &mut Context, word: &str) -> Outcome {
    let (list, shared, word) =
        (editing(cx.player).list.clone(), cx.shared.clone(), word.to_owned());
    let remove = async move {
        let removed = or_empty(shared.store.remove_word(list.as_ref(), &word).await)?;
        let word = removed.ok_or(Code::NotFound.because(t!("no-such-word")))?;
        Ok(Note::new("remove").key("word", &word).say(t!("word-removed", word)))
    };
    cx.player.later(remove, Player::reply)
}

pub fn drop(cx: &mut Context, name: &str) -> Outcome {
    let name: ListName = name.parse()?;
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
    let upload = &mut editing(cx.player).upload;
    if piece.is_empty() {
        *upload = Arc::default();
    }
    if upload.len() + piece.len() > word_file::MAX_BYTES {
        return Err(ListError::File(word_file::Error::TooLarge).into());
    }
    Arc::make_mut(upload).extend(piece);
    let bytes = upload.len();
    cx.reply(Note::new("upload").key("bytes", bytes).say(t!("uploaded", bytes)))
}

pub fn import(cx: &mut Context, text: &str) -> Outcome {
    let Editing { list, upload } = editing(cx.player);
    // No word has an equals sign.
    let is_upload = text.split_whitespace().all(|option| option.contains('='));
    let is_preview = is_upload && text.split_whitespace().any(|option| option == PREVIEW);
    let source = match is_upload {
        true if upload.is_empty() => {
            return Err(Code::BadArgument.because(t!("import-needs-words")));
        }
        true => Source::File(Arc::clone(upload), layout(text)?),
        false => Source::Typed(text.into()),
    };
    let (list, shared) = (list.clone(), Arc::clone(cx.shared));
    let import =
        async move { Ok((shared.store.import(list.as_ref(), source, is_preview).await?, list)) };
    cx.player.later(import, move |player, (imported, list)| {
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
        player.reply(account(&imported, list.as_ref()))
    })
}

fn layout(options: &str) -> Result<Layout, Error> {
    let bad = || Code::BadArgument.because(t!("bad-import-option"));
    let mut layout = Layout::default();
    for option in options.to_ascii_lowercase().split_whitespace().filter(|&it| it != PREVIEW) {
        match option.split_once('=').ok_or_else(bad)? {
            ("column", column) => layout.column = Some(column.parse().map_err(|_| bad())?),
            ("header", yes @ ("yes" | "no")) => layout.header = Some(yes == "yes"),
            ("encoding", name) => layout.encoding = Some(name.parse().map_err(|_| bad())?),
            _ => return Err(bad()),
        }
    }
    Ok(layout)
}

fn account(imported: &Imported, list: Option<&ListName>) -> Note {
    let Imported { added, size, left_out, .. } = imported;
    let summary = match left_out.len() {
        0 => t!("imported", added),
        skipped => t!("imported-some", added, skipped),
    };
    about(lines_left_out(imported).say(summary), list, *size)
}

fn preview(imported: &Imported, list: Option<&ListName>) -> Note {
    let Imported { added, first, .. } = imported;
    let reply = lines_left_out(imported).key("preview", "yes").key("first", first.join("|"));
    let reply = reply.key("name", list.map_or("", ListName::as_str));
    reply.say(t!("import-preview", added, words = first.join(", ")))
}

fn lines_left_out(Imported { added, left_out, .. }: &Imported) -> Note {
    let mut reply = Note::new("import").key("added", added).key("skipped", left_out.len());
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

fn editing(player: &mut Player) -> &mut Editing {
    player.admin().editing.get_or_insert_default()
}
