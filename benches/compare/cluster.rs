//! What several nodes cost: a guess, at one node and relayed, and a pairing.

#[path = "../../tests/it/support/postgres.rs"]
#[allow(clippy::unwrap_used, reason = "the tests' own helper")]
mod postgres;

use std::cell::Cell;
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use futures_util::future::try_join_all;
use tableturn::client::Client;

use self::postgres::Postgres;
use crate::Options;
use crate::dialect::Product;
use crate::figures::{AtMost, by_round, header, median, rounds, row, title, verdicts};
use crate::process::{Rig, Sample, Server};

const PLAYERS: usize = 200;

pub fn compare(options: &Options) -> anyhow::Result<()> {
    let postgres = Postgres::start();
    guesses(options, &postgres)?;
    options.tableturns().into_iter().try_for_each(|product| pairings(options, &postgres, product))
}

fn nodes(
    options: &Options,
    postgres: &Postgres,
    product: Product,
    count: usize,
) -> anyhow::Result<Vec<Server>> {
    let flags = ["--database", &postgres.database(), "--peer", "127.0.0.1:0"];
    (0..count).map(|_| Server::start_with(options, product, &flags)).collect()
}

fn guesses(options: &Options, postgres: &Postgres) -> anyhow::Result<()> {
    title("A guess in a cluster: 100 pairs, depth 1");
    let mut rigs = vec![Rig::start(options, Product::Tableturn, 1)?];
    for count in [1, 2] {
        let mut nodes = nodes(options, postgres, Product::Tableturn, count)?;
        rigs.push(Rig::on(options, nodes.remove(0), nodes.pop(), 1)?);
    }
    rigs.iter_mut().try_for_each(|rig| rig.seat(100))?;
    let samples = rounds(options, &mut rigs, |rig| {
        rig.guess_for(options.duration / 10)?;
        rig.guess_for(options.duration)
    })?;

    let cpu: fn(&Sample) -> f64 = |sample| sample.cpu_us;
    header(&["the players", "guesses a second", "µs of CPU a guess, over all nodes"]);
    for (name, samples) in ["no cluster", "at one node", "one relayed"].into_iter().zip(&samples) {
        let figures = [|sample: &Sample| sample.guesses_per_second, cpu];
        row(name, &figures.map(|figure| median(samples.iter().map(figure))));
    }
    let ratio = |at: usize| by_round(&samples[at], &samples[0], |a, b| cpu(a) / cpu(b));
    verdicts(&[
        ("at one node ÷ no cluster", ratio(1), AtMost(1.05)),
        ("relayed ÷ no cluster", ratio(2), AtMost(2.5)),
    ]);
    Ok(())
}

fn pairings(options: &Options, postgres: &Postgres, product: Product) -> anyhow::Result<()> {
    title(format!(
        "Pairings of {product}: {PLAYERS} players, spread over the nodes, who leave once paired"
    ));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    header(&["nodes", "pairings a second", "µs of the nodes' CPU each", "% at one node"]);
    let mut cpu = BTreeMap::new();
    for (count, in_rooms) in [(1, false), (2, false), (4, false), (2, true), (4, true)] {
        let samples = rounds(options, &mut [nodes(options, postgres, product, count)?], |nodes| {
            runtime.block_on(pair_for(options.duration, nodes, in_rooms))
        })?
        .concat();
        let figures = [0, 1, 2].map(|at| median(samples.iter().map(|sample| sample[at])));
        row(format!("{count}, {}", if in_rooms { "rooms" } else { "quick play" }), &figures);
        cpu.insert((count, in_rooms), figures[1]);
    }
    let ratio = cpu[&(2, true)] / cpu[&(1, false)];
    verdicts(&[("CPU for a pairing across nodes ÷ at one node", ratio, AtMost(20.0))]);
    Ok(())
}

/// The two players of a room are always at different nodes.
async fn pair_for(time: Duration, nodes: &[Server], in_rooms: bool) -> anyhow::Result<[f64; 3]> {
    let addresses = nodes.iter().map(|node| node.address).cycle().take(PLAYERS);
    let clients = try_join_all(addresses.map(named)).await?;
    let cpu = || nodes.iter().map(Server::cpu).sum::<anyhow::Result<Duration>>();
    let (seats, local, before) = (&Cell::new(0.0), &Cell::new(0.0), cpu()?);
    let run: u16 = rand::random();
    let players = clients.into_iter().enumerate().map(|(at, (mut client, name))| async move {
        let room = if in_rooms { format!("room=r{run}-{}", at / 2) } else { String::new() };
        loop {
            client.request(&format!("/play {room}")).await?;
            let paired = client.event("paired").await?;
            seats.set(seats.get() + 1.0);
            // A guest's name ends in its node's number.
            if paired.get("opponent").is_some_and(|other| other.ends_with(&name[name.len() - 3..]))
            {
                local.set(local.get() + 1.0);
            }
            if paired.get("role") == Some("setter") {
                client.request("/leave").await?;
            }
            client.event("over").await?;
        }
    });
    if let Ok(ended) = tokio::time::timeout(time, try_join_all(players)).await {
        let refused: anyhow::Result<Vec<()>> = ended;
        refused?;
    }
    let (pairs, cpu) = (seats.get() / 2.0, (cpu()? - before).as_secs_f64());
    Ok([pairs / time.as_secs_f64(), cpu * 1e6 / pairs, 100.0 * local.get() / seats.get()])
}

async fn named(address: SocketAddr) -> anyhow::Result<(Client, String)> {
    let mut client = Client::connect(address).await?;
    let name = client.request("/mode script").await?.get("name").unwrap_or("???").to_owned();
    Ok((client, name))
}
