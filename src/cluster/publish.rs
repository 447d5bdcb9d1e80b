//! Tells the database what has changed in this node's lobby, in batches that no player waits for.

use std::collections::BTreeSet;
use std::mem::take;

use ring::digest::{SHA256, digest};
use serde::Serialize;
use serde_json::{Value, json};

use super::database::Failure;
use super::node::{Changes, Node};
use crate::protocol::{Name, TableId};
use crate::server::peers::Change;

/// Whoever can read the database cannot take a place with this.
pub fn token_key(index: u64) -> String {
    let hash = digest(&SHA256, &index.to_be_bytes());
    hash.as_ref()[..16].iter().fold("token ".to_owned(), |key, byte| format!("{key}{byte:02x}"))
}

/// How much a node tells the database.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Changes,
    /// The changes, after which the node's rows are complete again.
    LastChanges,
    /// All that the database had of this node is replaced.
    Afresh,
}

pub async fn publish(node: &Node, extent: Extent) -> Result<(), Failure> {
    // A node that stops keeps its rows until it leaves, when its saved matches take their place.
    if node.stopping.is_cancelled() {
        return Err(Failure::Down);
    }
    // One that has given its matches up keeps their names until the database has freed them.
    if extent == Extent::Changes && node.shared.saver.is_paused() && node.db.is_up() {
        return Ok(());
    }
    let _alone = node.publishing.lock().await;
    let mut changes = take(&mut *node.unpublished.lock());
    if extent == Extent::Afresh {
        mark_all(node, &mut changes);
    }
    // A lock is taken for each row, so that a long batch holds up no one.
    let [mut players, mut tables, mut holds]: [Rows; 3] = Default::default();
    for key in changes.holds {
        holds.add(key.clone(), node.holds.lock().contains_key(&key).then_some(key));
    }
    for change in changes.lobby {
        match change {
            Change::Player(name) => players.add(name.key(), player(node, &name)),
            Change::Table(id) => tables.add(id, table(node, id)),
            Change::Token(token) => {
                let is_held = node.shared.directory.lock().by_token.contains_key(&token);
                holds.add(token_key(token), is_held.then(|| token_key(token)));
            }
        }
    }
    let (metrics, notices) = (&node.shared.metrics, node.notices.unsent());
    let news = json!({
        "afresh": extent == Extent::Afresh,
        "is_complete": extent != Extent::Changes,
        "counts": [metrics.connections.get(), metrics.waiting.get(), metrics.tables.get()],
        "players": players,
        "tables": tables,
        "holds": holds,
        "withdrawn": changes.withdrawn_offers,
        "notices": notices,
    });
    let sql = "SELECT cluster_publish($1, $2::jsonb)";
    node.db.rows(sql, &[&node.members.me, &news.to_string()]).await?;
    if let Some(&(last, _)) = notices.back() {
        node.notices.mark_sent(last);
    }
    Ok(())
}

fn mark_all(node: &Node, changes: &mut Changes) {
    changes.holds.extend(node.holds.lock().keys().cloned());
    changes.lobby.extend(node.shared.tables.lock().by_id.keys().copied().map(Change::Table));
    let directory = node.shared.directory.lock();
    changes.lobby.extend(directory.here.keys().cloned().map(Change::Player));
    changes.lobby.extend(directory.by_token.keys().copied().map(Change::Token));
}

/// The keys of one table's rows that have changed, and those of the rows that are still there.
#[derive(Default, Serialize)]
struct Rows {
    changed: Vec<Value>,
    rows: Vec<Value>,
}

impl Rows {
    fn add(&mut self, key: impl Into<Value>, row: Option<impl Into<Value>>) {
        self.changed.push(key.into());
        self.rows.extend(row.map(Into::into));
    }
}

fn player(node: &Node, name: &Name) -> Option<Value> {
    let directory = node.shared.directory.lock();
    let (who, entry) = directory.find(name)?;
    let registered = directory.is_registered(name);
    drop(directory);
    Some(json!({
        "key": name.key(), "node": node.members.me, "name": who.name, "id": who.id,
        "state": entry.activity.name(), "seated_at": entry.activity.table(),
        "registered": registered, "address": entry.address,
    }))
}

fn table(node: &Node, id: TableId) -> Option<Value> {
    let tables = node.shared.tables.lock();
    let listing = tables.by_id.get(&id)?;
    let (row, room) = (listing.row(id), listing.room.as_ref());
    let party = room.and_then(|room| tables.parties.get(room)).filter(|(party, _)| *party == id);
    Some(json!({
        "key": id, "node": node.members.me, "room": room, "party": party.is_some(),
        "live": listing.live && (listing.public || room.is_some()),
        "game": row.game.name(), "rated": row.rated, "setter": row.setter, "guesser": row.guesser,
        "known_to": party.map_or(&BTreeSet::new(), |(_, known_to)| known_to),
    }))
}
