//! Questions to the database about the whole lobby.

use std::sync::Arc;
use std::time::Duration;

use ipnet::IpNet;
use tokio::time::sleep;
use tokio_postgres::Row;

use super::database::Failure;
use super::members::NodeId;
use super::node::{Hold, Node};
use super::publish::{Extent, publish, token_key};
use crate::locale::t;
use crate::net::Origin;
use crate::protocol::{
    Activity, Code, Error, Identity, Message, Name, PAGE_SIZE, Page, PlayerId, Presence, Reply,
    Room, TableId, TableRow,
};
use crate::server::commands::company::status;
use crate::server::commands::request::Concern;
use crate::server::peers::{Remote, Survey};

/// What a player has just been told may take this long to be published.
const RETRY_DELAYS: [Duration; 2] = [Duration::from_millis(30), Duration::from_millis(300)];

/// The waits, in milliseconds, for the nodes to list all that they have.
const LISTING_DELAYS: [u64; 7] = [25, 50, 100, 200, 400, 1000, 2000];

/// The other node that has it. One that cannot be reached is given only if no other has it.
pub async fn host(node: &Node, concern: &Concern, asker: Origin) -> Result<Option<NodeId>, Error> {
    let (rows, key) = match concern {
        Concern::Player(name) | Concern::Account(name) => ("players WHERE key = $1", name.key()),
        Concern::Table(id) => ("tables WHERE key = $1::bigint", (*id as i64).to_string()),
        Concern::Room(room) => ("tables WHERE room = $1", room.as_str().into()),
        Concern::Party(room) | Concern::AnyParty(room) => {
            ("parties WHERE room = $1", room.as_str().into())
        }
        Concern::Place(token) => ("holds WHERE key = $1", token_key(token.index())),
        Concern::Key(_) | Concern::NewName(_) | Concern::NewRoom(_) | Concern::Everyone => {
            return Ok(None);
        }
    };
    let sql = format!(
        "SELECT cluster_is_complete(),
        (SELECT node FROM cluster_{rows} AND node <> $2 ORDER BY node = ANY ($3) LIMIT 1)"
    );
    let look = || async {
        let _turn = node.lookups.take(asker).await;
        let unreachable = node.members.unreachable();
        let rows = node.db.rows(&sql, &[&key, &node.members.me, &unreachable]).await?;
        let Some(row) = rows.first() else { return Ok(None) };
        let (is_complete, host): (bool, Option<NodeId>) = (row.try_get(0)?, row.try_get(1)?);
        Ok((is_complete || host.is_some()).then_some(host))
    };
    until_known(node, look).await
}

/// Asks again while the answer is `None`, which says that some node's rows are missing, or that
/// saved matches wait for a node.
async fn until_known<T, F>(node: &Node, ask: impl Fn() -> F) -> Result<T, Error>
where
    F: Future<Output = Result<Option<T>, Failure>>,
{
    for delay in LISTING_DELAYS {
        if let Some(answer) = ask().await? {
            return Ok(answer);
        }
        node.matches_wanted.notify_one();
        sleep(Duration::from_millis(delay)).await;
    }
    ask().await?.ok_or(Code::Storage.because(t!("nodes-reconnecting")))
}

/// The other node that has this party, if someone at the asker's address has found it before.
pub async fn host_of_known_party(
    node: &Node,
    room: &Room,
    asker: Origin,
) -> Result<Option<NodeId>, Error> {
    let sql = "SELECT node FROM cluster_tables JOIN cluster_known_parties USING (key)
        WHERE room = $1 AND known_to ? $2 AND node <> $3";
    let _turn = node.lookups.take(asker).await;
    Ok(node.db.value(sql, &[&room.as_str(), &asker.to_string(), &node.members.me]).await?)
}

/// For what is expected to be there, further looks follow the first.
pub async fn with_retries<T, F>(look: impl Fn() -> F) -> Result<Option<T>, Error>
where
    F: Future<Output = Result<Option<T>, Error>>,
{
    match look().await? {
        None => retry(look).await,
        found => Ok(found),
    }
}

/// The looks that follow a miss.
pub async fn retry<T, F>(look: impl Fn() -> F) -> Result<Option<T>, Error>
where
    F: Future<Output = Result<Option<T>, Error>>,
{
    for delay in RETRY_DELAYS {
        sleep(delay).await;
        if let Some(found) = look().await? {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

/// `None` if another node has it, or another player here is about to.
pub async fn claim(
    node: &Arc<Node>,
    kind: &str,
    what: &str,
    asker: Origin,
) -> Result<Option<Hold>, Error> {
    let hold = node.hold(kind, what);
    if hold.is_shared() {
        return Ok(None);
    }
    let ask = || async {
        let _turn = node.lookups.take(asker).await;
        node.db.value("SELECT cluster_claim($1, $2, $3)", &[&node.members.me, &kind, &what]).await
    };
    Ok(until_known::<bool, _>(node, ask).await?.then_some(hold))
}

pub async fn player(node: Arc<Node>, name: Name, asker: Origin) -> Result<Option<Remote>, Error> {
    if let Some(relayed) = node.relayed.list(Some(&name)).pop() {
        return Ok(Some(relayed.player));
    }
    let sql = "SELECT name, id, address FROM cluster_players WHERE key = $1";
    let remote = |row: &Row| {
        let who = Identity { name: parsed(row, 0)?, id: row.try_get::<_, i64>(1).ok()? as u64 };
        Some(Remote { who, address: parsed(row, 2)? })
    };
    with_retries(|| async {
        let _turn = node.lookups.take(asker).await;
        Ok(node.db.rows(sql, &[&name.key()]).await?.first().and_then(remote))
    })
    .await
}

pub async fn has_others_at(
    node: Arc<Node>,
    network: IpNet,
    player: PlayerId,
    asker: Origin,
) -> Result<bool, Error> {
    let _turn = node.lookups.take(asker).await;
    let sql = "SELECT EXISTS (
        SELECT FROM cluster_players WHERE address::inet <<= $1::inet AND id <> $2)";
    Ok(node.db.value(sql, &[&network.to_string(), &(player as i64)]).await? == Some(true))
}

pub async fn survey(node: Arc<Node>, survey: Survey) -> Result<Message, Error> {
    // The asker is to see all that has happened at their own node.
    publish(&node, Extent::Changes).await?;
    match survey {
        Survey::Players { page: number, for_admin } => {
            // A player on their way between two nodes may be listed by both.
            let all = "SELECT DISTINCT ON (key) name, state, seated_at, registered, address,
                    EXISTS (SELECT FROM cluster_tables
                        WHERE cluster_tables.key = seated_at AND live AND room IS NULL)
                FROM cluster_players ORDER BY key";
            let total = "SELECT count(DISTINCT key) FROM cluster_players";
            Ok(Reply::Who(page(&node, all, total, number, |row| presence(row, for_admin)).await?)
                .into())
        }
        Survey::Tables { page: number } => {
            let all = "SELECT key, game, setter, guesser, rated
                FROM cluster_tables WHERE live AND room IS NULL ORDER BY key";
            let total = "SELECT count(*) FROM cluster_tables WHERE live AND room IS NULL";
            Ok(Reply::Tables(page(&node, all, total, number, table_row).await?).into())
        }
        Survey::Status => {
            let sql = "SELECT sum(connections)::bigint, sum(waiting)::bigint, sum(tables)::bigint,
                count(*) FROM cluster_nodes";
            let rows = node.db.rows(sql, &[]).await?;
            let column = |at| rows.first().and_then(|row| row.try_get(at).ok()).unwrap_or(0);
            Ok(status(column(0), column(1), column(2)).key("nodes", column(3)).into())
        }
    }
}

fn presence(row: &Row, for_admin: bool) -> Option<Presence> {
    let table = row.try_get::<_, Option<i64>>(2).ok()?.map(|table| table as TableId);
    Some(Presence {
        name: parsed(row, 0)?,
        activity: match (row.try_get(1).ok()?, table) {
            ("playing", Some(table)) => Activity::Playing(table),
            ("waiting", _) => Activity::Waiting,
            ("watching", _) => Activity::Watching,
            _ => table.map_or(Activity::Idle, Activity::BetweenRounds),
        },
        registered: row.try_get(3).ok()?,
        public_table: table.filter(|_| row.try_get(5).unwrap_or(false)),
        address: parsed(row, 4).filter(|_| for_admin),
    })
}

fn table_row(row: &Row) -> Option<TableRow> {
    Some(TableRow {
        table: row.try_get::<_, i64>(0).ok()? as TableId,
        game: parsed(row, 1)?,
        setter: parsed(row, 2)?,
        guesser: parsed(row, 3)?,
        rated: row.try_get(4).ok()?,
    })
}

async fn page<T>(
    node: &Node,
    all: &str,
    total: &str,
    number: u32,
    row: impl Fn(&Row) -> Option<T>,
) -> Result<Page<T>, Error> {
    let skipped = (i64::from(number) - 1) * PAGE_SIZE as i64;
    let rows = node.db.rows(&format!("{all} LIMIT {PAGE_SIZE} OFFSET $1"), &[&skipped]).await?;
    let total: i64 = node.db.value(total, &[]).await?.unwrap_or(0);
    Ok(Page { rows: rows.iter().filter_map(row).collect(), number, total: total as usize })
}

fn parsed<T: std::str::FromStr>(row: &Row, column: usize) -> Option<T> {
    row.try_get::<_, &str>(column).ok()?.parse().ok()
}
