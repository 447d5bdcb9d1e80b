//! Takes a command to the node that it concerns.
//!
//! A command about something on another node takes its player there, and is carried out there. So
//! every handler, table and party deals only with players of its own node.

use std::sync::Arc;

use super::codes::{Tried, too_many, try_code};
use super::database::Failure;
use super::lookup::{self, claim, with_retries};
use super::members::NodeId;
use super::node::{Hold, Node};
use super::transfer::{Purpose, Transfer};
use crate::locale::t;
use crate::net::Origin;
use crate::protocol::{Code, Error, Room, Token};
use crate::server::commands::request::{Concern, Request};
use crate::server::limits::OWN_WRONG_ROOMS;
use crate::server::lobby::tables::room_taken;
use crate::server::player::{Action, Destination, Outcome, Player};
use crate::server::shared::Shared;

/// Where a command is to run.
enum Route {
    /// With the name or the room that it is about to use.
    Here(Option<Hold>),
    To(NodeId),
}

pub fn route(
    node: &Arc<Node>,
    player: &mut Player,
    request: Box<Request>,
    line: String,
) -> Outcome {
    let concern = match &request.concern {
        Some(Concern::Everyone) if !node.db.is_up() => return Err(Failure::Down.into()),
        Some(concern) if !is_local(&node.shared, concern) => concern.clone(),
        _ => return Ok(Action::Request(request)),
    };
    if party_code(&concern).is_some()
        && let Some(wait) = player.wrong_rooms().wait(OWN_WRONG_ROOMS)
    {
        return Err(Code::SlowDown.because(t!("too-many-codes", wait)));
    }
    let (node, origin) = (Arc::clone(node), player.origin());
    let resolved = async move { Ok((resolve(&node, &concern, origin).await?, node)) };
    player.later(resolved, move |player, (route, node)| match route {
        Route::To(host) => {
            let transfer = Transfer { to: Some(host), purpose: Purpose::Command(line) };
            Ok(Destination::Elsewhere(transfer.onward(&node)).into())
        }
        Route::Here(hold) => {
            player.set_claim(hold.map(|hold| Box::new(hold) as _));
            Ok(Action::Request(request))
        }
    })
}

/// Whether this node has the answer by itself.
fn is_local(Shared { directory, tables, .. }: &Shared, concern: &Concern) -> bool {
    match concern {
        Concern::Everyone => true,
        Concern::Key(_) => false,
        Concern::Player(name) | Concern::Account(name) => directory.lock().find(name).is_some(),
        Concern::NewName(name) => !directory.lock().is_free(name, None),
        Concern::Table(table) => tables.lock().handle(*table).is_some(),
        Concern::Room(room) | Concern::NewRoom(room) => tables.lock().in_room(room).is_some(),
        Concern::Party(room) | Concern::AnyParty(room) => tables.lock().party(room).is_some(),
        Concern::Place(token) => directory.lock().token_holder(*token).is_some(),
    }
}

/// The party's code that the answer would show to be right or wrong.
fn party_code(concern: &Concern) -> Option<&Room> {
    match concern {
        Concern::Room(room) | Concern::Party(room) | Concern::NewRoom(room) => {
            Some(room).filter(|room| room.is_code())
        }
        _ => None,
    }
}

async fn resolve(node: &Arc<Node>, concern: &Concern, origin: Origin) -> Result<Route, Error> {
    let route = look(node, concern, origin).await?;
    let Route::To(host) = route else { return Ok(route) };
    match concern {
        _ if !node.members.unreachable().contains(&host) => Ok(route),
        Concern::AnyParty(_) => Ok(Route::Here(None)),
        // If that node has died, the player's seat goes on at another once its lease has run out.
        Concern::Place(_) | Concern::Account(_) | Concern::Key(_)
            if node.members.loses_lease(host).await =>
        {
            look(node, concern, origin).await
        }
        _ => Err(Code::Storage.because(t!("node-unreachable"))),
    }
}

async fn look(node: &Arc<Node>, concern: &Concern, origin: Origin) -> Result<Route, Error> {
    let host = match concern {
        Concern::NewName(name) => {
            let hold = claim(node, "name", &name.key(), origin).await?;
            let taken = || Code::Taken.because(t!("name-taken", name));
            return Ok(Route::Here(Some(hold.filter(|_| !name.is_generated()).ok_or_else(taken)?)));
        }
        Concern::NewRoom(room) => {
            let hold = claim(node, "room", room.as_str(), origin).await?;
            // `taken` tells a guesser of codes as much as joining does.
            if room.is_code() {
                node.shared.rates.rooms.pass(origin, false).map_err(too_many)?;
            }
            return Ok(Route::Here(Some(hold.ok_or_else(|| room_taken(room))?)));
        }
        Concern::Key(key) => owner_of_key(node, key, origin).await?,
        Concern::Account(_) | Concern::AnyParty(_) => lookup::host(node, concern, origin).await?,
        _ => find(node, concern, origin).await?,
    };
    Ok(host.filter(|&host| host != node.members.me).map_or(Route::Here(None), Route::To))
}

/// Looks for what is expected to be somewhere, and may not have been published yet.
async fn find(node: &Node, concern: &Concern, origin: Origin) -> Result<Option<NodeId>, Error> {
    let (rates, code) = (&node.shared.rates, party_code(concern));
    let look = || async move {
        match concern {
            Concern::Place(token) => place_of(node, *token, origin).await,
            _ => lookup::host(node, concern, origin).await,
        }
    };
    let tried = match (concern, code) {
        (Concern::Place(token), _) if token.is_code() => {
            try_code(&rates.codes, origin, look).await?
        }
        (_, Some(_)) => try_code(&rates.rooms, origin, look).await?,
        (_, None) => return with_retries(look).await,
    };
    match (tried, code) {
        (Tried::At(host), _) => Ok(host),
        // So one pupil cannot lock the class out.
        (Tried::Throttled(wait), Some(code)) => {
            let host = lookup::host_of_known_party(node, code, origin).await?;
            host.map(Some).ok_or_else(|| too_many(wait))
        }
        (Tried::Throttled(wait), None) => Err(too_many(wait)),
    }
}

/// The node that has a token's place. This one may have taken its match up during the search.
async fn place_of(node: &Node, token: Token, origin: Origin) -> Result<Option<NodeId>, Error> {
    let holder = lookup::host(node, &Concern::Place(token), origin).await?;
    let is_here = node.shared.directory.lock().token_holder(token).is_some();
    Ok(if is_here { Some(node.members.me) } else { holder })
}

async fn owner_of_key(node: &Node, key: &str, origin: Origin) -> Result<Option<NodeId>, Error> {
    let turn = node.shared.slow.reads.take(origin).await;
    let owner = node.shared.store.recall(key).await?;
    drop(turn);
    match owner {
        Some((_, name)) => lookup::host(node, &Concern::Account(name.parse()?), origin).await,
        None => Ok(None),
    }
}
