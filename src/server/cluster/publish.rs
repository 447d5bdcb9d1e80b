//! Tells the database what has changed in this node's lobby, in batches that no player waits for.

use std::collections::BTreeSet;
use std::mem::take;

use ring::digest::{SHA256, digest};
use serde_json::{Value, json};
use tokio_postgres::types::Type;

use super::database::Failure;
use super::node::Node;
use crate::protocol::{Name, Token};
use crate::server::lobby::tables::Description;

/// A name as the database compares it.
pub fn name_key(name: &Name) -> String {
    name.as_str().to_ascii_lowercase()
}

/// Whoever can read the database cannot take a place with this.
pub fn token_key(token: Token) -> String {
    let hash = digest(&SHA256, token.to_string().as_bytes());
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
    let afresh = extent == Extent::Afresh;
    let _alone = node.publishing.lock().await;
    let metrics = &node.shared.metrics;
    let (players, tokens) = players(node, afresh);
    let notices = node.notices.unsent();
    let mut news = json!({
        "afresh": afresh,
        "is_complete": extent != Extent::Changes,
        "counts": [metrics.connections.get(), metrics.waiting.get(), metrics.tables.get()],
        "players": players,
        "tables": tables(node, afresh),
        "notices": notices,
    });
    {
        let mut unpublished = node.unpublished.lock();
        let mut changed = unpublished.changed_holds.take();
        changed.extend(unpublished.holds.keys().filter(|_| afresh).cloned());
        let held = changed.iter().filter(|key| unpublished.holds.contains_key(*key));
        let rows: Vec<_> =
            held.chain(tokens.iter().filter(|(_, held)| *held).map(|(key, _)| key)).collect();
        let changed: Vec<_> = changed.iter().chain(tokens.iter().map(|(key, _)| key)).collect();
        news["holds"] = json!({ "changed": changed, "rows": rows });
        news["withdrawn"] = take(&mut unpublished.withdrawn).into();
    }
    let params = [(&node.members.me as _, Type::INT4), (&news.to_string() as _, Type::TEXT)];
    node.db.rows("SELECT cluster_publish($1, $2::jsonb)", &params).await?;
    if let Some(&(last, _)) = notices.back() {
        node.notices.mark_sent(last);
    }
    Ok(())
}

/// Also the tokens that have changed, each with whether it is still held here.
fn players(node: &Node, afresh: bool) -> (Value, Vec<(String, bool)>) {
    let (names, tokens) = node.shared.directory.lock().take_changes(afresh);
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
    let is_held = |token| node.shared.directory.lock().token_holder(token).is_some();
    let tokens = tokens.into_iter().map(|token| (token_key(token), is_held(token))).collect();
    (json!({ "changed": names.iter().map(name_key).collect::<Vec<_>>(), "rows": rows }), tokens)
}

fn tables(node: &Node, afresh: bool) -> Value {
    let ids: BTreeSet<_> = node.shared.tables.lock().take_changes(afresh);
    let row = |&id| {
        let Description { row, room, is_live, is_party, known_to } =
            node.shared.tables.lock().describe(id)?;
        Some(json!({
            "key": id, "node": node.members.me, "room": room.as_ref().map(|room| room.as_str()),
            "party": is_party, "live": is_live, "game": row.game.name(), "rated": row.rated,
            "setter": row.setter.as_str(), "guesser": row.guesser.as_str(), "known_to": known_to,
        }))
    };
    json!({ "rows": ids.iter().filter_map(row).collect::<Vec<_>>(), "changed": ids })
}
