//! Tells the database what has changed in this node's lobby, in batches that no player waits for.

use std::collections::BTreeSet;
use std::mem::take;

use ring::digest::{SHA256, digest};
use serde_json::{Value, json};

use super::database::Failure;
use super::node::{Changes, Node};
use crate::protocol::{Name, TableId};

/// A name as the database compares it.
pub fn name_key(name: &Name) -> String {
    name.as_str().to_ascii_lowercase()
}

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
    let (metrics, notices) = (&node.shared.metrics, node.notices.unsent());
    let news = json!({
        "afresh": extent == Extent::Afresh,
        "is_complete": extent != Extent::Changes,
        "counts": [metrics.connections.get(), metrics.waiting.get(), metrics.tables.get()],
        "players": players(node, &changes.players),
        "tables": tables(node, &changes.tables),
        "holds": holds(node, &changes),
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
    changes.tables.extend(node.shared.tables.lock().by_id.keys());
    let directory = node.shared.directory.lock();
    changes.players.extend(directory.here.keys().cloned());
    changes.tokens.extend(directory.by_token.keys());
}

fn players(node: &Node, names: &BTreeSet<Name>) -> Value {
    let row = |name: &Name| {
        // The lock is taken for each, so that a long batch holds up no one.
        let directory = node.shared.directory.lock();
        let (who, entry) = directory.find(name)?;
        let registered = directory.is_registered(name);
        drop(directory);
        Some(json!({
            "key": name_key(name), "node": node.members.me, "name": who.name.as_str(), "id": who.id,
            "state": entry.activity.name(), "seated_at": entry.activity.table(),
            "registered": registered, "address": entry.address.to_string(),
        }))
    };
    let rows: Vec<_> = names.iter().filter_map(row).collect();
    json!({ "changed": names.iter().map(name_key).collect::<Vec<_>>(), "rows": rows })
}

fn tables(node: &Node, ids: &BTreeSet<TableId>) -> Value {
    let row = |&id| {
        let tables = node.shared.tables.lock();
        let listing = tables.by_id.get(&id)?;
        let (row, room) = (listing.row(id), listing.room.as_ref());
        let party =
            room.and_then(|room| tables.parties.get(room)).filter(|(party, _)| *party == id);
        Some(json!({
            "key": id, "node": node.members.me, "room": room, "party": party.is_some(),
            "live": listing.live && (listing.public || room.is_some()),
            "game": row.game.name(), "rated": row.rated, "setter": row.setter, "guesser": row.guesser,
            "known_to": party.map_or(&BTreeSet::new(), |(_, known_to)| known_to),
        }))
    };
    json!({ "changed": ids, "rows": ids.iter().filter_map(row).collect::<Vec<_>>() })
}

/// The names and rooms that are about to be used, and the tokens of places.
fn holds(node: &Node, changes: &Changes) -> Value {
    let mut changed: Vec<_> = changes.holds.iter().cloned().collect();
    let mut rows = changed.clone();
    rows.retain(|key| node.holds.lock().contains_key(key));
    for &token in &changes.tokens {
        changed.push(token_key(token));
        if node.shared.directory.lock().by_token.contains_key(&token) {
            rows.push(token_key(token));
        }
    }
    json!({ "changed": changed, "rows": rows })
}
