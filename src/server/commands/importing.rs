//! Many words at once: a file that is uploaded in pieces, and `/import`.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::context::Context;
use super::request::request;
use super::words::{WORD_BYTES, about, chosen, in_turn_or_not, pay, queue_for};
use super::{list, pasting};
use crate::locale::{ToValue, t};
use crate::protocol::{Code, Error, Note};
use crate::server::player::Outcome;
use crate::server::shared::Shared;
use crate::store::{Imported, ListError, MAX_OWN_KIB, Source};
use crate::words::list_name::ListName;
use crate::words::word_file::{self, Layout};

/// The most lines left out of an import that are named.
const MAX_NAMED: usize = 20;
/// The most added words that a person is shown.
const SHOWN_WORDS: usize = 5;

/// The option of `/import` that only says what would be added.
const PREVIEW: &str = "preview=yes";

/// Takes a file piece by piece, in Base64, so that no byte of it is read as a line end.
pub fn upload(cx: &mut Context, piece: &str) -> Outcome {
    let not_base64 = |_| Code::BadArgument.because(t!("upload-not-base64"));
    let piece = BASE64_STANDARD.decode(piece).map_err(not_base64)?;
    if piece.is_empty() {
        cx.player.editing().upload = Arc::default();
    }
    let bytes = append(cx, &piece)?;
    cx.reply(Note::new("upload").key("bytes", bytes).say(t!("uploaded", bytes)))
}

/// Adds to the file that is on its way, and gives its size.
pub fn append(cx: &mut Context, piece: &[u8]) -> Result<usize, Error> {
    chosen(cx.player)?;
    let is_admin = cx.player.rights.is_admin;
    let upload = &mut cx.player.editing().upload;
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
    let (list, upload) = (chosen(cx.player)?, Arc::clone(&cx.player.editing().upload));
    // A word has no equals sign, and a clue has a space before its own.
    let is_upload = text.split_whitespace().all(|option| option.contains('='));
    let is_preview = is_upload && text.split_whitespace().any(|option| option == PREVIEW);
    let source = match is_upload {
        true if !upload.is_empty() => Source::File(upload, layout(text)?),
        true if text.is_empty() && cx.player.is_person() => {
            cx.situation.require_free()?;
            return pasting::begin(cx.player);
        }
        true => return Err(Code::BadArgument.because(t!("import-needs-words"))),
        false => Source::Typed(text.into()),
    };
    let (queue, address) = (queue_for(list.as_ref(), &cx.shared.slow.steps), cx.player.address());
    let import = move |shared: Arc<Shared>| async move {
        let words = source.read(list.as_ref()).await?;
        // A preview is counted too, since it is the same work for the database.
        pay(&shared, address, list.as_ref(), WORD_BYTES + words.bytes())?;
        Ok((shared.store.import(list.as_ref(), words, is_preview).await?, list))
    };
    in_turn_or_not(cx.player, queue, import, move |player, (imported, list)| {
        if !imported.had_words() {
            // A person pastes afresh, where a script may try other options on its upload.
            if player.is_person() {
                pasting::cancel(player);
            }
            return Err(Code::BadArgument.because(match imported.left_out.last() {
                Some(line) => t!("import-without-words-last", line = line.text()),
                None => t!("import-without-words"),
            }));
        }
        if is_preview {
            return player.reply(preview(&imported, list.as_ref()));
        }
        if is_upload {
            player.editing().upload = Arc::default();
        }
        player.admin().added += imported.added;
        let replied = player.reply(import_reply(&imported, list.as_ref()));
        match player.editing().homework.take().zip(list) {
            Some((game, list)) => {
                request(None, move |cx| list::run(cx, &format!("quiz {game} list={list} clues")))
            }
            None => replied,
        }
    })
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

fn import_reply(imported: &Imported, list: Option<&ListName>) -> Note {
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
        reply = reply.say(t!("import-left-out", line = line.text()));
    }
    reply
}
