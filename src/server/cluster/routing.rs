//! Takes a command to the node that it concerns.
//!
//! A command about something on another node takes its player there, and is then read again. So
//! every handler, table and party deals only with players of its own node.

use std::sync::Arc;

use super::codes::{Tried, too_many, try_code};
use super::database::Failure;
use super::lookup::{Target, claim, locate, locate_known, with_retries};
use super::needs::Need;
use super::node::{Hold, Node};
use super::publish::name_key;
use crate::locale::t;
use crate::net::Origin;
use crate::protocol::{Code, Error, Input, Room, Token};
use crate::server::limits::OWN_WRONG_ROOMS;
use crate::server::limits::tries::slow_down;
use crate::server::lobby::journey::Errand;
use crate::server::lobby::tables::room_taken;
use crate::server::peers::{Journey, NodeId};
use crate::server::player::{Action, Destination, Outcome, Player};

/// Where a command is to run.
enum Route {
    /// With the name or the room that it is about to use.
    Here(Option<Hold>),
    To(NodeId),
}

/// `None` if the command can run here and now, which it also can if it is going to be refused.
pub fn route(node: &Arc<Node>, player: &mut Player, command: &str, rest: &str) -> Option<Outcome> {
    if matches!(command, "announce" | "kick") && player.is(|link| link.is_admin) && !node.db.is_up()
    {
        return Some(Err(Failure::Down.into()));
    }
    let need = Need::of(player, command, rest).filter(|need| !need.is_local(&node.shared))?;
    if need.code().is_some()
        && let Some(wait) = player.extras().wrong_rooms.wait(OWN_WRONG_ROOMS)
    {
        return Some(Err(slow_down(t!("too-many-codes", wait))));
    }
    let (line, node, origin) = (format!("/{command} {rest}"), Arc::clone(node), player.origin());
    let resolved = async move { resolve(&node, &need, origin).await };
    Some(player.later(resolved, move |player, route| match route {
        Route::To(host) => {
            Ok(Destination::Node(Journey { node: Some(host), errand: Errand::Line(line) }).into())
        }
        Route::Here(hold) => {
            player.extras().hold = hold.map(|hold| Box::new(hold) as _);
            if let Some(connection) = player.connection() {
                connection.put_back(vec![Input::Line(line.into())]);
                connection.is_routed = true;
            }
            Ok(Action::Nothing)
        }
    }))
}

async fn resolve(node: &Arc<Node>, need: &Need, origin: Origin) -> Result<Route, Error> {
    let route = look(node, need, origin).await?;
    let Route::To(host) = route else { return Ok(route) };
    if !node.members.unreachable().contains(&host) {
        return Ok(route);
    }
    let unreachable = Code::Storage
        .because("That is on a machine that cannot be reached now. Try again in a moment.");
    match need {
        // If that node has died, the player's seat goes on at another once its lease has run out.
        Need::Find(Target::Token(_)) | Need::Check(Target::Player(_)) | Need::Recall(_) => {
            match node.members.loses_lease(host).await {
                true => look(node, need, origin).await,
                false => Err(unreachable),
            }
        }
        Need::Find(_) => Err(unreachable),
        _ => Ok(Route::Here(None)),
    }
}

async fn look(node: &Arc<Node>, need: &Need, origin: Origin) -> Result<Route, Error> {
    let host = match need {
        Need::Find(target) => find(node, target, need.code(), origin).await?,
        Need::Check(target) => locate(node, target, origin).await?,
        Need::Recall(key) => owner_of_key(node, key, origin).await?,
        Need::Name(name) => {
            let hold = claim(node, "name", &name_key(name), origin).await?;
            let taken = || Code::Taken.because(format!("The name {name} is taken."));
            return Ok(Route::Here(Some(hold.filter(|_| !name.is_generated()).ok_or_else(taken)?)));
        }
        Need::Room(room) => {
            let hold = claim(node, "room", room.as_str(), origin).await?;
            // `taken` tells a guesser of codes as much as joining does.
            if need.code().is_some() {
                node.shared.tries.rooms.pass(origin, false).map_err(too_many)?;
            }
            return Ok(Route::Here(Some(hold.ok_or_else(|| room_taken(room))?)));
        }
    };
    Ok(host.filter(|&host| host != node.members.me).map_or(Route::Here(None), Route::To))
}

/// `code` is the party's code that the target is, if it is one.
async fn find(
    node: &Node,
    target: &Target,
    code: Option<&Room>,
    origin: Origin,
) -> Result<Option<NodeId>, Error> {
    let tries = &node.shared.tries;
    let look = || async move {
        match target {
            Target::Token(token) => place_of(node, *token, origin).await,
            _ => locate(node, target, origin).await,
        }
    };
    let tried = match (target, code) {
        (Target::Token(Token::Code(_)), _) => try_code(&tries.codes, origin, look).await?,
        (_, Some(_)) => try_code(&tries.rooms, origin, look).await?,
        (_, None) => return with_retries(look).await,
    };
    match (tried, code) {
        (Tried::At(host), _) => Ok(host),
        // So one pupil cannot lock the class out.
        (Tried::Throttled(wait), Some(code)) => {
            locate_known(node, code, origin).await?.map(Some).ok_or_else(|| too_many(wait))
        }
        (Tried::Throttled(wait), None) => Err(too_many(wait)),
    }
}

/// The node that has a token's place. This one may have taken its match up during the search.
async fn place_of(node: &Node, token: Token, origin: Origin) -> Result<Option<NodeId>, Error> {
    let holder = locate(node, &Target::Token(token), origin).await?;
    if node.shared.directory.lock().token_holder(token).is_some() {
        return Ok(Some(node.members.me));
    }
    match (holder, token) {
        (None, Token::Round { table, .. }) => locate(node, &Target::Table(table), origin).await,
        _ => Ok(holder),
    }
}

async fn owner_of_key(node: &Node, key: &str, origin: Origin) -> Result<Option<NodeId>, Error> {
    let turn = node.shared.slow.reads.take(origin).await;
    let owner = node.shared.store.recall(key).await?;
    drop(turn);
    match owner {
        Some((_, name)) => locate(node, &Target::Player(name.parse()?), origin).await,
        None => Ok(None),
    }
}
