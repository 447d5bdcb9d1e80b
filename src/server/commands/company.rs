//! Names, challenges, watching and chat.

use std::sync::Arc;

use super::context::{Context, Situation, first_word, in_a_round, optional, page};
use super::play::check_rated;
use super::request::{Concern, request};
use super::{chat_rules, party, people};
use crate::game::Role;
use crate::locale::t;
use crate::metrics::VERSION;
use crate::protocol::{
    Code, Error, Identity, Message, Name, Note, Opponent, Reply, Room, TableId, Terms,
};
use crate::referee::Input;
use crate::server::jobs::secrets;
use crate::server::limits::allowance::{Unstored, unstored};
use crate::server::lobby::handle::{TableHandle, Visit};
use crate::server::lobby::matchmaker::{Offer, Response};
use crate::server::peers::Survey;
use crate::server::player::{Action, Destination, Outcome, Player, too_many_mutes};
use crate::server::shared::Shared;

/// What a mute takes of the disk.
const MUTE_BYTES: usize = 64;

pub fn name(cx: &mut Context, name: &str) -> Outcome {
    let name = chat_rules::new_name(cx, name)?;
    // A bot's name holds on the whole server. The page is told from one by its `/keep`.
    let is_a_persons = cx.player.is_person() || cx.player.has_asked_to_keep();
    if is_a_persons && matches!(cx.situation, Situation::Party { hosts: false, .. }) {
        check_renaming(cx, &name)?;
        return party::take_name(cx, name);
    }
    let concern = cx.player.account.is_none().then(|| Concern::NewName(name.clone()));
    request(concern, |cx| rename(cx, name))
}

fn check_renaming(cx: &mut Context, name: &Name) -> Result<(), Error> {
    match cx.situation {
        // Whoever comes by a link is paired before they could choose a name.
        Situation::Round { casual_start: true, .. } if cx.player.has_asked_to_keep() => {}
        Situation::Round { .. } => return Err(in_a_round()),
        // A name could spell the secret.
        Situation::Party { has_finished: true, .. } => {
            return Err(Code::NotNow.because(t!("rename-after-round")));
        }
        Situation::Party { chat, language, .. } => chat.check_name(name, language)?,
        _ => {}
    }
    if !matches!(cx.situation, Situation::Lobby | Situation::Watching) {
        cx.speak()?;
    }
    Ok(())
}

fn rename(cx: &mut Context, name: Name) -> Outcome {
    check_renaming(cx, &name)?;
    let old = cx.player.name().clone();
    if cx.player.account.is_none() {
        let mut directory = cx.shared.directory.lock();
        directory.reclaim(&name, cx.player.origin());
        if !directory.is_free(&name, Some(cx.player.who.id)) {
            drop(directory);
            return Err(cx.taken(&name));
        }
        directory.rename(&mut cx.player.who, name);
    } else if old != name {
        return Err(Code::NotNow.because(t!("rename-signed-in")));
    }
    let name = cx.player.name();
    cx.player.send(Note::new("name").key("name", name).say(t!("name-set", name)));
    Ok(Action::Renamed(old))
}

pub fn who(cx: &mut Context, number: &str) -> Outcome {
    survey(cx, Survey::Players { page: page(number)?, for_admin: cx.player.rights.is_admin })
}

pub fn tables(cx: &mut Context, text: &str) -> Outcome {
    match text.to_lowercase().strip_prefix("room=") {
        Some(room) => party::look_into(cx, room),
        None => survey(cx, Survey::Tables { page: page(text)? }),
    }
}

pub fn survey(cx: &mut Context, survey: Survey) -> Outcome {
    if let Some(peers) = cx.shared.peers.get() {
        return cx.reply_in_turn(&cx.shared.slow.lists, |_| peers.survey(survey));
    }
    let Shared { directory, tables, metrics, .. } = &**cx.shared;
    let reply: Message = match survey {
        Survey::Players { page, for_admin } => {
            Reply::Who(directory.lock().page(page, for_admin, &tables.lock())).into()
        }
        Survey::Tables { page } => Reply::Tables(tables.lock().page(page)).into(),
        Survey::Status => {
            status(metrics.connections.get(), metrics.waiting.get(), metrics.tables.get()).into()
        }
    };
    cx.reply(reply)
}

pub fn status(connections: i64, waiting: i64, tables: i64) -> Note {
    let reply = Note::new("status").key("connections", connections).key("waiting", waiting);
    let reply = reply.key("tables", tables).key("version", VERSION);
    reply.say(t!("status", connections, waiting, tables)).line(format!("tableturn {VERSION}"))
}

pub fn challenge(cx: &mut Context, text: &str) -> Outcome {
    chat_rules::check_silence(cx)?;
    let (name, options) = first_word(text);
    let (terms, name): (Terms, Name) = (cx.terms(options)?, name.parse()?);
    if terms.opponent != Opponent::Person || name == Name::COMPUTER {
        return Err(Code::BadArgument.because(t!("challenge-computer")));
    }
    check_rated(cx.player, &terms)?;
    request(Concern::Player(name.clone()), move |cx| invite(cx, &name, terms))
}

fn invite(cx: &mut Context, name: &Name, mut terms: Terms) -> Outcome {
    let (to, entry) = cx.find(name)?;
    if to.id == cx.player.who.id {
        return Err(Code::BadArgument.because(t!("challenge-self")));
    }
    // They could not accept it, and the challenger's name could tell them the secret.
    if entry.activity.table().is_some_and(|table| cx.shared.tables.lock().is_party(table)) {
        return Err(Code::NotNow.because(t!("challenge-in-party", name = to.name)));
    }
    if terms.rated && !cx.shared.directory.lock().is_registered(&to.name) {
        return Err(Code::Denied.because(t!("challenge-guest-rated", name = to.name)));
    }
    cx.speak()?;
    let tries =
        cx.shared.rates.challenges.pass((cx.player.origin(), to.id), cx.player.is_limited());
    tries.map_err(|wait| Code::SlowDown.because(t!("too-many-challenges", wait)))?;
    terms.role.get_or_insert(Role::Setter);
    let (shared, origin) = (Arc::clone(cx.shared), cx.player.origin());
    cx.player.later(async move { secrets::with_words(terms, &shared, origin).await }, |_, terms| {
        Ok(Destination::Challenge { to, mailbox: entry.mailbox, terms }.into())
    })
}

pub fn accept(cx: &mut Context, from: &str) -> Outcome {
    let offer = take_challenge(cx, from, |terms| check_rated(cx.player, terms))?;
    Ok(Destination::Accept(offer).into())
}

pub fn decline(cx: &mut Context, from: &str) -> Outcome {
    let Offer { from: Identity { name, .. }, answer, .. } = take_challenge(cx, from, |_| Ok(()))?;
    // A challenger who has just gone needs no answer.
    let _ = answer.send(Response::Declined);
    let text = t!("challenge-declined-by-you", name);
    cx.reply(Note::new("decline").key("name", name).say(text))
}

/// Takes the challenge of whoever has this name now, or else the only one that was heard.
fn take_challenge(
    cx: &Context,
    from: &str,
    check: impl FnOnce(&Terms) -> Result<(), Error>,
) -> Result<Offer, Error> {
    let named = optional(from).map(|name| cx.find(&name.parse()?)).transpose()?;
    let is_meant = |from: &Identity| match &named {
        Some((named, _)) => from.id == named.id,
        None => !cx.player.has_muted(from),
    };
    cx.shared.matchmaker.take_challenge(cx.player.who.id, is_meant, check)
}

pub fn watch(_: &mut Context, target: &str) -> Outcome {
    if let Some(room) = target.to_lowercase().strip_prefix("room=") {
        let room: Room = room.parse()?;
        request(Concern::Room(room.clone()), move |cx| {
            let party = party::behind_room(cx, &room)?;
            let table = party.or_else(|| Some(cx.shared.tables.lock().in_room(&room)?.1));
            follow(cx, table)
        })
    } else if let Ok(id) = target.parse() {
        request(Concern::Table(id), move |cx| follow_public(cx, Some(id)))
    } else {
        let name: Name = target.parse()?;
        request(Concern::Player(name.clone()), move |cx| {
            let (_, entry) = cx.find(&name)?;
            follow_public(cx, entry.activity.table())
        })
    }
}

fn follow_public(cx: &mut Context, id: Option<TableId>) -> Outcome {
    let table = id.and_then(|id| cx.shared.tables.lock().public(id));
    follow(cx, table)
}

fn follow(cx: &mut Context, table: Option<TableHandle>) -> Outcome {
    let no_such_table = || Code::NotFound.because(t!("no-such-table"));
    let table = table.ok_or_else(no_such_table)?;
    let watch = async move {
        let (snapshot, feed) = table.ask(Visit::Watch).await.ok_or_else(no_such_table)?;
        Ok(Destination::Watch { table, feed, reply: Reply::Watch(snapshot) })
    };
    cx.player.later(watch, |_, destination| Ok(destination.into()))
}

pub fn say(cx: &mut Context, text: &str) -> Outcome {
    // On the page, all that is typed into the chat's field comes this way.
    if people::mistyped_command(text).is_some_and(people::has_credential) {
        return Err(Code::NotNow.because(t!("chat-holds-credential")));
    }
    if !matches!(cx.situation, Situation::Lobby | Situation::Waiting) {
        cx.speak()?;
    }
    Ok(Action::Play(Input::Say(text.into())))
}

pub fn mute(cx: &mut Context, name: &str) -> Outcome {
    let wanted: Name = name.parse()?;
    // A party may show a speaker under a name that is someone else's outside it.
    let heard = cx.player.chat().heard();
    let speaker = heard.iter().rev().find(|said| said.0.name == wanted).map(|said| said.0.clone());
    let is_in_party = matches!(cx.situation, Situation::Party { .. } | Situation::Watching);
    let absent = match (cx.find(&wanted), speaker) {
        (Ok(_), Some(who)) if is_in_party => return mute_player(cx.player, who),
        (Ok((who, _)), _) | (Err(_), Some(who)) => return mute_player(cx.player, who),
        (Err(absent), None) => absent,
    };
    let Some(peers) = cx.shared.peers.get() else { return Err(absent) };
    cx.player.later(peers.find(wanted, cx.player.origin()), move |player, found| {
        mute_player(player, found.ok_or(absent)?.who)
    })
}

fn mute_player(player: &mut Player, who: Identity) -> Outcome {
    let shared = &Arc::clone(&player.shared);
    player.chat().check_room(&who.name)?;
    let name = who.name.clone();
    let done = |player: &mut Player, ()| {
        let name = who.name.clone();
        player.chat().mute(who);
        let text = t!("muted", name);
        player.reply(Note::new("mute").key("name", name).say(text))
    };
    // A name that the server made up will be someone else's tomorrow.
    let Some(account) = player.account.filter(|_| !name.is_generated()) else {
        return done(player, ());
    };
    if !shared.allowance.take_for_play(player.address(), MUTE_BYTES) {
        player.send(unstored("mute", Unstored::Allowance));
        return done(player, ());
    }
    let keep = move |shared: Arc<Shared>| async move {
        let has_room = shared.store.mute(account, name.as_str()).await?;
        has_room.then_some(()).ok_or_else(too_many_mutes)
    };
    player.in_turn(&shared.slow.writes, keep, done)
}

pub fn unmute(cx: &mut Context, name: &str) -> Outcome {
    let name: Name = name.parse()?;
    if !cx.player.chat().muted().any(|muted| *muted == name) {
        return Err(Code::NotFound.because(t!("not-muted", name)));
    }
    let done = |player: &mut Player, name: Name| {
        player.chat().unmute(&name);
        player.reply(Note::new("unmute").key("name", &name).say(t!("unmuted", name)))
    };
    let Some(account) = cx.player.account else { return done(cx.player, name) };
    let forget = move |shared: Arc<Shared>| async move {
        shared.store.unmute(account, name.as_str()).await?;
        Ok(name)
    };
    cx.player.in_turn(&cx.shared.slow.writes, forget, done)
}

pub fn mutes(cx: &mut Context, _: &str) -> Outcome {
    let names: Vec<_> = cx.player.chat().muted().map(Name::to_string).collect();
    let text =
        if names.is_empty() { t!("no-mutes") } else { t!("mutes", names = names.join(", ")) };
    let reply = Note::new("mutes").key("count", names.len()).say(text);
    cx.reply(names.iter().fold(reply, |reply, name| reply.row([("name", name)])))
}
