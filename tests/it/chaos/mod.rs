//! The real program, killed at random moments while a casual pair, a duel and a party play on.
//!
//! The players check what they are told as they go. At the end, the database must hold each round
//! that they played, once.

mod matches;
mod seat;

use std::net::SocketAddr;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tokio::time::sleep;

use self::matches::{Pair, Party};
use crate::operating::eventually;
use crate::support::Process;

/// What the players know of the servers.
#[derive(Default)]
struct Site {
    addresses: Mutex<Vec<SocketAddr>>,
    /// When each kill was sent.
    kills: Mutex<Vec<Instant>>,
    is_calm: AtomicBool,
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect(name))
}

/// `crash` kills some server and starts another. `count` asks the database for a number.
async fn play_through_crashes(
    site: &Site,
    mut crash: impl AsyncFnMut(&mut StdRng),
    count: impl Fn(&str) -> u32,
) {
    let seed = setting("SIMULATION_SEED", 1);
    let rng = |stream: u64| StdRng::seed_from_u64(seed << 8 | stream);
    let casual = Pair::seat(site, ["ann", "bob"], false, rng(1)).await;
    let duel = Pair::seat(site, ["cy", "di"], true, rng(2)).await;
    let party = Party::open(site, rng(3)).await;
    // A match that is younger than the lag may be lost whole.
    let is_saved = || count("SELECT count(*) FROM saved_matches") == 3;
    eventually(|| is_saved().then_some(())).await;

    let crashes = async {
        let mut rng = rng(0);
        for _ in 0..setting("SIMULATION_CRASHES", 5) {
            sleep(Duration::from_millis(rng.random_range(50..4500))).await;
            crash(&mut rng).await;
        }
        site.is_calm.store(true, Relaxed);
    };
    let (casual, duel, party, ()) = tokio::join!(casual.play(), duel.play(), party.play(), crashes);
    println!("seed {seed}: {casual:?} {duel:?} {party:?}");
    assert!([&casual, &duel, &party].iter().all(|played| played.rounds > 1));
    assert!(casual.returns + duel.returns + party.returns > 0, "no crash hit a match");

    let games_of = |name: &str| {
        count(&format!(
            "SELECT count(*) FROM history JOIN accounts ON id = account WHERE name = '{name}'"
        ))
    };
    eventually(|| {
        (games_of("ann") >= casual.rounds && games_of("cy") >= duel.rounds).then_some(())
    })
    .await;
    assert_eq!([games_of("ann"), games_of("cy")], [casual.rounds, duel.rounds]);
    assert_eq!(count("SELECT count(*) - count(DISTINCT secret) FROM games"), 0);
    // Ten duels a day count. Each has two rounds, and two players.
    let rated = 2 * (duel.rounds / 2).min(10);
    assert_eq!(count("SELECT count(*) FROM games WHERE rated = 1"), rated);
    assert_eq!(count("SELECT CAST(sum(duels) AS BIGINT) FROM ratings"), rated);
    assert_eq!(count("SELECT count(*) FROM parties"), 1);
    assert_eq!(count("SELECT rounds FROM parties"), party.rounds);
    assert_eq!(count("SELECT count(*) FROM party_players"), 3);
}

#[tokio::test]
async fn no_round_is_lost_or_stored_twice_on_sqlite() {
    let (dir, site) = (tempfile::tempdir().unwrap(), Site::default());
    let start = async || {
        let server = Process::start(dir.path(), &[]).await;
        *site.addresses.lock().unwrap() = vec![server.address];
        Some(server)
    };
    let mut server = start().await;
    let crash = async |_: &mut StdRng| {
        site.addresses.lock().unwrap().clear();
        site.kills.lock().unwrap().push(Instant::now());
        server.take().unwrap().stop("KILL").await;
        server = start().await;
    };
    let database = rusqlite::Connection::open(dir.path().join("tableturn.db")).unwrap();
    let count = |query: &str| database.query_row(query, [], |row| row.get(0)).unwrap();
    play_through_crashes(&site, crash, count).await;
}

#[cfg(all(unix, feature = "cluster"))]
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn no_round_is_lost_or_stored_twice_on_three_nodes() {
    use crate::cluster::Cluster;
    use crate::support::postgres::sql;

    let (cluster, site) = (Cluster::new(), Site::default());
    let mut nodes = vec![cluster.node(&[]).await, cluster.node(&[]).await, cluster.node(&[]).await];
    let list = |nodes: &[crate::cluster::Node]| {
        *site.addresses.lock().unwrap() = nodes.iter().map(|node| node.process.address).collect();
    };
    list(&nodes);
    let crash = async |rng: &mut StdRng| {
        // One of those that have a match, so that every crash moves some.
        let busy = "SELECT DISTINCT address FROM cluster_nodes JOIN saved_matches USING (server)";
        let busy = sql(&cluster.url, busy);
        let at = (rng.random_range(..3_usize)..6)
            .find(|at| busy.contains(&nodes[at % 3].peer.to_string()));
        let victim = nodes.remove(at.unwrap_or(0) % 3);
        list(&nodes);
        site.kills.lock().unwrap().push(Instant::now());
        victim.process.stop("KILL").await;
        // A node at the same address ends the dead one's lease at once. Otherwise that runs out.
        let port = if rng.random_bool(0.7) { victim.peer.port() } else { 0 };
        nodes.push(cluster.node_at(port, &[]).await);
        list(&nodes);
    };
    play_through_crashes(&site, crash, |query| sql(&cluster.url, query).parse().unwrap()).await;
}
