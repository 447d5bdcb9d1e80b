//! What a command needs from the other nodes before its own handler can run.
//!
//! A command about something on another node takes its player there, and is then read again. So
//! every handler, table and party deals only with players of its own node.

use std::sync::Arc;

use futures_util::future::OptionFuture;

use super::database::Failure;
use super::lookup::{self, Target, with_retries};
use super::node::Node;
use super::publish::name_key;
use crate::protocol::party::Plan;
use crate::protocol::{Code, Error, Input, Name, Room, Terms, Token};
use crate::server::lobby::journey::Errand;
use crate::server::lobby::tables::room_taken;
use crate::server::peers::{Journey, NodeId};
use crate::server::player::{Action, Destination, Outcome, Player};
use crate::server::session;
use crate::server::shared::storage;
use crate::server::transport::Origin;

enum Need {
    /// It is expected to be somewhere.
    Find(Target),
    /// It may be somewhere.
    Check(Target),
    /// Whoever is signed in to the account that has this key.
    Recall(String),
    Name(Name),
    Room(Room),
}

/// `None` if the command can run here and now, which it also can if it is going to be refused.
pub fn route(node: &Arc<Node>, player: &mut Player, command: &str, rest: &str) -> Option<Outcome> {
    if matches!(command, "announce" | "kick") && player.is(|link| link.is_admin) && !node.db.is_up()
    {
        return Some(Err(Failure::Down.into()));
    }
    let need = need(player, command, rest).filter(|need| !is_here(node, need))?;
    let (line, turns, node) =
        (format!("/{command} {rest}"), node.lookups.clone(), Arc::clone(node));
    let origin = player.origin();
    // Finding a code is a try at it, which whoever has tried too many does not get.
    let tries = match &need {
        Need::Find(Target::Token(Token::Code(_))) => Some(&node.shared.tries.codes),
        Need::Find(Target::Party(room) | Target::Room(room)) if room.is_code() => {
            Some(&node.shared.tries.rooms)
        }
        _ => None,
    };
    if tries.is_some_and(|tries| tries.pass(origin, false).is_err()) {
        return None;
    }
    let ask = async move {
        let (node, turns) = (&node, &turns);
        let look = |target| async move {
            let _turn = turns.take(origin).await;
            lookup::locate(node, target).await
        };
        let hold = match &need {
            Need::Find(Target::Token(token)) => {
                let host = with_retries(|| place_of(node, *token, origin)).await?;
                return Ok((host.filter(|&host| host != node.members.me), None));
            }
            Need::Find(target) => return Ok((with_retries(|| look(target)).await?, None)),
            Need::Check(target) => return Ok((look(target).await?, None)),
            Need::Recall(key) => {
                let _turn = turns.take(origin).await;
                return Ok((owner_of_key(node, key).await?, None));
            }
            Need::Name(name) => {
                let _turn = turns.take(origin).await;
                let hold = lookup::claim(node, "name", &name_key(name)).await?;
                let taken = || Code::Taken.because(format!("The name {name} is taken."));
                hold.filter(|_| !name.is_generated()).ok_or_else(taken)?
            }
            Need::Room(room) => {
                let _turn = turns.take(origin).await;
                lookup::claim(node, "room", room.as_str()).await?.ok_or_else(|| room_taken(room))?
            }
        };
        Ok((None, Some(hold)))
    };
    Some(player.later(ask, move |player, (host, hold)| {
        if host.is_some() {
            return Ok(Destination::Node(Journey { node: host, errand: Errand::Line(line) }).into());
        }
        player.extras().hold = hold.map(|hold| Box::new(hold) as _);
        if let Some(connection) = player.connection() {
            connection.put_back(vec![Input::Line(line.into())]);
            connection.is_routed = true;
        }
        Ok(Action::Nothing)
    }))
}

fn need(player: &Player, command: &str, rest: &str) -> Option<Need> {
    let first = rest.split(' ').next().unwrap_or_default();
    let other_name = || first.parse().ok().filter(|name| name != player.name());
    Some(match command {
        "name" if player.account.is_none() => Need::Name(other_name().filter(|_| first == rest)?),
        "register" => Need::Name(other_name()?),
        "login" => Need::Check(Target::Player(other_name()?)),
        "recall" => Need::Recall(rest.to_owned()),
        "resume" => Need::Find(Target::Token(Token::parse(rest)?)),
        "challenge" => {
            let terms = Terms::parse(&rest[first.len()..]).ok()?;
            Need::Find(Target::Player(
                other_name().filter(|_| !terms.rated || player.account.is_some())?,
            ))
        }
        "watch" => Need::Find(match rest.to_lowercase().strip_prefix("room=") {
            Some(room) => Target::Room(room.parse().ok()?),
            None => rest
                .parse()
                .map(Target::Table)
                .or_else(|_| rest.parse().map(Target::Player))
                .ok()?,
        }),
        "join" => {
            let room = rest.strip_prefix("room=").unwrap_or(rest);
            Need::Find(Target::Party(Room::as_code(room).or_else(|| room.parse().ok())?))
        }
        "play" => match Terms::parse(rest).ok()?.room? {
            code if code.is_code() => Need::Find(Target::Party(code)),
            room => Need::Check(Target::Party(room)),
        },
        "host" => Need::Room(Plan::parse(rest, 0).ok()?.1.room?),
        _ => return None,
    })
}

fn is_here(node: &Node, need: &Need) -> bool {
    let (directory, tables) = (&node.shared.directory, &node.shared.tables);
    match need {
        Need::Name(name) => !directory.lock().is_free(name, None),
        Need::Room(room) => tables.lock().in_room(room).is_some(),
        Need::Recall(_) => false,
        Need::Find(target) | Need::Check(target) => match target {
            Target::Player(name) => directory.lock().find(name).is_some(),
            Target::Table(table) => tables.lock().handle(*table).is_some(),
            Target::Room(room) => tables.lock().in_room(room).is_some(),
            Target::Party(room) => tables.lock().party(room).is_some(),
            Target::Token(token) => {
                let is_seated = tables.lock().token_holder(*token).is_some();
                is_seated || directory.lock().token_holder(*token).is_some()
            }
        },
    }
}

/// The node that has a token's place. A match that a node has saved goes on at this one.
async fn place_of(node: &Node, token: Token, origin: Origin) -> Result<Option<NodeId>, Error> {
    let (shared, _turn) = (&node.shared, node.lookups.take(origin).await);
    if shared.directory.lock().token_holder(token).is_some() {
        return Ok(Some(node.members.me));
    }
    if let Some(host) = lookup::locate(node, &Target::Token(token)).await? {
        return Ok(Some(host));
    }
    // Once taken, a match has to be opened even if this player has gone.
    let owned = Arc::clone(shared);
    let take = shared.slow.writes.run(origin, async move {
        let saved = owned.store.take_saved_matches(Some(token)).await.map_err(storage)?.pop();
        Ok(OptionFuture::from(saved.map(|saved| session::restore(&owned, saved))).await)
    });
    match (take.await?, token) {
        (Some(_), _) => Ok(Some(node.members.me)),
        (None, Token::Round { table, .. }) => lookup::locate(node, &Target::Table(table)).await,
        (None, _) => Ok(None),
    }
}

async fn owner_of_key(node: &Node, key: &str) -> Result<Option<NodeId>, Error> {
    match node.shared.store.recall(key).await.map_err(storage)? {
        Some((_, name)) => lookup::locate(node, &Target::Player(name.parse()?)).await,
        None => Ok(None),
    }
}
