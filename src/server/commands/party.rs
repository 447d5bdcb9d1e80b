//! Hosting a party, joining one, and its standings.

use std::sync::Arc;

use super::context::{Context, Situation, first_word, optional, page};
use super::request::{Concern, request};
use super::{admin, chat_rules, list, quiz_making, quiz_playing};
use crate::game::Game;
use crate::locale::t;
use crate::protocol::party::{Plan, Standings};
use crate::protocol::{Code, Error, Name, Note, Reply, Room, Terms};
use crate::referee::{Input, Newcomer, PartyInput};
use crate::server::jobs::secrets;
use crate::server::limits::OWN_WRONG_ROOMS;
use crate::server::lobby::handle::{TableHandle, Visit};
use crate::server::lobby::tables::room_taken;
use crate::server::player::{Action, Destination, IfRefused, Outcome, Player};
use crate::server::shared::Shared;
use crate::text::Prompt;

pub fn host(cx: &mut Context, options: &str) -> Outcome {
    let (mut plan, terms) =
        Plan::parse(options, cx.shared.limits.turn.as_secs(), cx.player.language())?;
    let terms = terms.of_owner(|| cx.player.owner());
    // A host cannot allow more than the server does.
    plan.chat = plan.chat.max(cx.shared.config.chat);
    request(terms.room.clone().map(Concern::NewRoom), move |cx| open(cx, terms, plan))
}

fn open(cx: &mut Context, terms: Terms, plan: Plan) -> Outcome {
    if let Some(room) = &terms.room {
        // `taken` would tell a guesser of codes as much as joining does.
        let is_party = behind_room(cx, room)?.is_some();
        if is_party || cx.shared.is_room_taken(room) {
            return Err(room_taken(room));
        }
    }
    let is_limited = cx.player.is_limited();
    let (shared, origin) = (Arc::clone(cx.shared), cx.player.origin());
    let check = async move {
        let terms = secrets::with_words(terms, &shared, origin).await?;
        let hosted = shared.rates.parties.pass(origin, is_limited);
        hosted.map_err(|wait| Code::SlowDown.because(t!("too-many-parties", wait)))?;
        Ok(terms)
    };
    cx.player.later(check, move |_, terms| Ok(Destination::Host(terms, plan).into()))
}

pub fn join(cx: &mut Context, text: &str) -> Outcome {
    let Some((code, name)) = quiz_playing::code_and_rest(text) else { return join_party(cx, text) };
    // A host may have chosen a room that reads like the code of a quiz.
    let (otherwise, line) = (join_party(cx, text), format!("/join {text}"));
    quiz_playing::join(cx, code, name, move |player| list::route(player, otherwise?, line))
}

fn join_party(cx: &mut Context, text: &str) -> Outcome {
    let (room, name) = room_and_name(cx, text.strip_prefix("room=").unwrap_or(text))?;
    let name = optional(name).map(|name| chat_rules::new_name(cx, name)).transpose()?;
    name.iter().try_for_each(check_not_reserved)?;
    request(Concern::Party(room.clone()), move |cx| {
        let table = try_code(cx, &room)?.ok_or_else(|| no_such_party(&room))?;
        enter(cx, table, name)
    })
}

/// A code may be typed as `KFX 472`, and a room as `Year 4`, so the name need not be the second word.
fn room_and_name<'a>(cx: &Context, text: &'a str) -> Result<(Room, &'a str), Error> {
    let (first, rest) = first_word(text);
    let (second, after_second) = first_word(rest);
    if let Some(code) = Room::as_code(first) {
        return Ok((code, rest));
    } else if let Some(code) = Room::as_code(&format!("{first}{second}")) {
        return Ok((code, after_second));
    }
    let has_party = |room: &Room| cx.shared.tables.lock().party(room).is_some();
    match typed_room(text) {
        Ok(room) if has_party(&room) || !rest.contains(char::is_alphabetic) => Ok((room, "")),
        _ => Ok((first.parse()?, rest)),
    }
}

/// Has the party know the player by this name, which may be anyone's outside it.
pub fn take_name(cx: &mut Context, name: Name) -> Outcome {
    check_not_reserved(&name)?;
    Ok(to_party(PartyInput::Name(name, chat_rules::is_silenced(cx.shared, cx.player))))
}

pub fn check_not_reserved(name: &Name) -> Result<(), Error> {
    if name.is_reserved() { Err(Code::Taken.because(t!("name-reserved", name))) } else { Ok(()) }
}

/// Says what a typed code leads to, and goes nowhere.
pub fn look_into(cx: &mut Context, text: &str) -> Outcome {
    let Some((code, "")) = quiz_playing::code_and_rest(text) else { return look_into_room(text) };
    let (otherwise, line) = (look_into_room(text), format!("/tables room={text}"));
    quiz_playing::look_into(cx, code, move |player| list::route(player, otherwise?, line))
}

fn look_into_room(text: &str) -> Outcome {
    let room = typed_room(text)?;
    request(Concern::Party(room.clone()), move |cx| {
        let reply = Note::new("tables").key("room", &room);
        if try_code(cx, &room)?.is_some() {
            cx.reply(reply.key("party", "yes").say(t!("room-has-party", room)))
        } else if cx.shared.is_room_taken(&room) {
            cx.reply(reply.key("party", "no").say(t!("room-has-pair", room)))
        } else {
            Err(no_such_party(&room))
        }
    })
}

fn typed_room(text: &str) -> Result<Room, Error> {
    Room::as_code(text).map_or_else(|| text.parse(), Ok)
}

fn no_such_party(room: &Room) -> Error {
    Code::NotFound.because(t!("no-such-party", code = format!("{room:.24}")))
}

/// Joins the party in the terms' room, if there is one.
pub fn join_instead(cx: &mut Context, terms: &Terms) -> Result<Option<Action>, Error> {
    let Some(room) = &terms.room else { return Ok(None) };
    behind_room(cx, room)?.map(|table| enter(cx, table, None)).transpose()
}

/// The party in a room that may as well be two friends'. Only a drawn code has to be hard to guess.
pub fn behind_room(cx: &mut Context, room: &Room) -> Result<Option<TableHandle>, Error> {
    match room.is_code() {
        true => try_code(cx, room),
        false => Ok(cx.shared.tables.lock().party(room)),
    }
}

/// Wrong codes stop a connection long before they stop its address, and an address that has found
/// a party is never kept from that one. So one pupil cannot lock the class out.
fn try_code(cx: &mut Context, room: &Room) -> Result<Option<TableHandle>, Error> {
    if let Some(wait) = cx.player.wrong_rooms().wait(OWN_WRONG_ROOMS) {
        return Err(Code::SlowDown.because(t!("too-many-codes", wait)));
    }
    let (origin, mut tables) = (cx.player.origin(), cx.shared.tables.lock());
    let table = tables.party(room);
    if table.is_none() {
        cx.player.wrong_rooms().spend(OWN_WRONG_ROOMS);
    }
    if !tables.is_known_to(room, origin) {
        let tries = cx.shared.rates.rooms.pass(origin, table.is_none());
        tries.map_err(|wait| Code::SlowDown.because(t!("too-many-codes-from-address", wait)))?;
        tables.make_known(room, origin);
    }
    Ok(table)
}

/// The table is asked first, so that a refusal leaves the player where they are.
fn enter(cx: &mut Context, table: TableHandle, name: Option<Name>) -> Outcome {
    // Everyone there is told of it.
    cx.speak()?;
    cx.player.recent().party_name = name;
    let newcomer = Box::new(newcomer(cx.shared, cx.player));
    let knock = async move {
        let admitted = table.ask(|reply| Visit::Knock(newcomer, reply)).await;
        admitted.ok_or_else(Error::party_ended)?.and(Ok(table))
    };
    cx.player.later(knock, |_, table| Ok(Destination::Join(table).into()))
}

pub fn newcomer(shared: &Shared, player: &mut Player) -> Newcomer {
    let (mut entrant, is_silenced) = (player.entrant(), chat_rules::is_silenced(shared, player));
    // A new name would be a way to talk.
    if let Some(name) = player.recent().party_name.clone().filter(|_| !is_silenced) {
        entrant.who.name = name;
    }
    Newcomer { entrant, address: player.origin(), is_silenced }
}

pub fn unlock(cx: &mut Context, name: &str) -> Outcome {
    let name = optional(name).map(str::parse).transpose()?;
    as_host(cx, name.map_or(PartyInput::Lock(false), PartyInput::Invite))
}

pub fn skip(cx: &mut Context, _: &str) -> Outcome {
    match cx.situation {
        // The referee knows whether the round is a quiz's.
        Situation::Round { solo: true, .. } => Ok(to_party(PartyInput::Skip)),
        _ => as_host(cx, PartyInput::Skip),
    }
}

/// The party's referee knows who its host is.
pub fn as_host(cx: &mut Context, input: PartyInput) -> Outcome {
    match cx.situation {
        Situation::Party { .. } => Ok(to_party(input)),
        _ => Err(Code::Denied.because(t!("host-outside-party"))),
    }
}

/// A host puts a player out of the party, and an admin off the server.
pub fn kick(cx: &mut Context, name: &str) -> Outcome {
    let is_admin = cx.player.rights.is_admin;
    match cx.situation {
        Situation::Party { hosts, .. } if hosts || !is_admin => {
            Ok(to_party(PartyInput::Kick(name.parse()?)))
        }
        _ if is_admin => admin::kick(cx, name),
        _ => Err(Error::only_admin()),
    }
}

/// Asks a host for the secret at a prompt that is wiped, since the class may see the screen.
pub fn ask_secret(player: &mut Player, game: Game) -> Outcome {
    player.ask(Prompt::Secret, move |host, text| set_secret(host, game, &text))
}

pub fn set_secret(host: &mut Player, game: Game, text: &str) -> Outcome {
    host.typing().if_refused = Some(IfRefused::AskSecret(game));
    Ok(Action::Play(Input::Secret(game.as_people_say(text, host.language()).into())))
}

pub fn standings(cx: &mut Context, number: &str) -> Outcome {
    within(cx, PartyInput::Standings(page(number)?))
}

pub fn players(cx: &mut Context, number: &str) -> Outcome {
    within(cx, PartyInput::Players(page(number)?))
}

pub fn results(cx: &mut Context, text: &str) -> Outcome {
    let (id, number) = first_word(text);
    let last = cx.player.recent().party.as_deref().cloned();
    let id = match optional(id) {
        Some(id) => id.parse()?,
        None => last.as_ref().ok_or(Code::BadArgument.because(t!("results-need-id")))?.id,
    };
    let (number, own) = (page(number)?, last.filter(|last| last.id == id).and_then(|it| it.own));
    let reader = cx.player.address();
    cx.reply_in_turn(&cx.shared.slow.reads, |shared| async move {
        let Some((party, page)) = shared.store.party(id, number).await? else {
            return quiz_making::results(&shared, id, number, reader).await;
        };
        let standings = Standings { page, rounds: party.rounds, own, game: party.game };
        Ok(Reply::Results(Box::new(party), Box::new(standings)))
    })
}

fn within(cx: &Context, input: PartyInput) -> Outcome {
    match cx.situation {
        Situation::Party { .. } | Situation::Watching => Ok(to_party(input)),
        _ => Err(Code::NotNow.because(t!("in-no-party"))),
    }
}

pub fn to_party(input: PartyInput) -> Action {
    Action::Play(Input::Party(Box::new(input)))
}
