//! Measures tableturn beside a bare epoll loop, Redis and NATS, and prints Markdown tables.
//!
//! `cargo bench --bench compare -- --help` lists the scenarios and options. It needs Linux with
//! two cores, util-linux, redis-server, nats-server, PostgreSQL and python3. The floor and the
//! generators are this program run again, so that each has an open-file limit to itself.

mod bystanders;
#[cfg(feature = "cluster")]
mod cluster;
mod dialect;
mod figures;
mod floor;
mod generator;
mod grading;
mod lobby;
mod memory;
mod party;
mod peer;
mod process;
mod quiz;
mod saving;
mod screens;
mod speed;
mod worst;
mod worst_jobs;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::{Parser, Subcommand, ValueEnum, value_parser};

use dialect::Product;

/// 19,000 connections, and some to spare.
const OPEN_FILES: u64 = 19_500;

#[derive(Parser)]
#[command(name = "cargo bench --bench compare --")]
struct Options {
    /// What to measure [default: all]
    scenarios: Vec<Scenario>,

    /// The servers to compare
    #[arg(long, value_delimiter = ',', default_value = "tableturn,floor,redis,nats")]
    servers: Vec<Product>,

    /// The binary of an earlier release, to compare as one more server
    #[arg(long, value_name = "FILE", value_parser = |path: &str| std::fs::canonicalize(path))]
    released: Option<PathBuf>,

    /// The jobs of the scenario `worst` [default: all]
    #[arg(long, value_delimiter = ',')]
    jobs: Vec<worst_jobs::Job>,

    /// Rounds, each of which measures every server once, in shuffled order
    #[arg(long, default_value_t = 9, value_parser = value_parser!(u32).range(1..=1000))]
    rounds: u32,

    /// The length of one measurement
    #[arg(long = "seconds", value_name = "SECONDS", default_value = "1", value_parser = seconds)]
    duration: Duration,

    /// How long connections idle before memory is read, in seconds
    #[arg(long, default_value = "12", value_parser = seconds)]
    idle: Duration,

    /// Have the generator poll instead of sleep, so that no server pays for waking it
    #[arg(long, global = true)]
    spin: bool,

    /// The core that the servers run on
    #[arg(long, default_value_t = 0)]
    server_core: u16,

    /// The core that the load comes from
    #[arg(long, default_value_t = 1)]
    generator_core: u16,

    /// Given by `cargo bench`, but not by `cargo test --all-targets`
    #[arg(long, hide = true, global = true)]
    bench: bool,

    #[command(subcommand)]
    child: Option<Child>,
}

impl Options {
    /// This tableturn, and then the released one if there is one.
    fn tableturns(&self) -> Vec<Product> {
        let released = self.released.as_ref().map(|_| Product::Released);
        [Product::Tableturn].into_iter().chain(released).collect()
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Scenario {
    /// Rate and CPU at 100 pairs, depth 1
    Few,
    /// Rate and CPU at 5,000 pairs, depth 1
    Many,
    /// Rate and CPU at 100 pairs, depth 16
    Deep,
    /// Bytes for an idle connection, at 1,000 and at 10,000
    Memory,
    /// CPU for a guess early and late in a long round
    History,
    /// 19,000 connections, each pair guessing every 2 seconds
    Human,
    /// How far the saved matches are behind, at the pace of people and flat out
    Saving,
    /// Time and memory until the first greeting
    Start,
    /// Memory for an idle SSH session, and the time from key to redraw with 1,000 of them playing
    Screens,
    /// Time to pair with 0 and with 10,000 waiting
    Pairing,
    /// Time for /who and /tables with 19,000 connected
    Lists,
    /// Latency of a guess with 0 and with 1,000 watchers
    Watchers,
    /// Latency of a guess while 0 and 50 players ask the computer
    Computer,
    /// Latency and peak memory under a cap of 512 MiB, while one other address does its worst
    Worst,
    /// CPU for a guess in a party of 100 and of 1,000, and the time for a round's start
    Party,
    /// CPU and memory for a quiz of 10,000 rounds, one of 10,000 players, and their downloads
    Quiz,
    /// Time to grade a Python bot on all 1,296 codes, beside the time that it takes alone
    Grading,
    /// CPU for a guess at one node and a relayed one, and pairings a second at 1, 2 and 4 nodes
    #[cfg(feature = "cluster")]
    Cluster,
}

#[derive(Subcommand)]
enum Child {
    #[command(hide = true)]
    Floor,
    #[command(hide = true)]
    Generator { product: Product, setters: SocketAddr, guessers: SocketAddr, depth: u64 },
}

fn main() -> anyhow::Result<()> {
    let mut options = Options::parse();
    if options.released.is_some() && !options.servers.contains(&Product::Released) {
        options.servers.push(Product::Released);
    }
    match options.child {
        Some(Child::Floor) => floor::serve(),
        Some(Child::Generator { product, setters, guessers, depth }) => {
            generator::obey(product, [setters, guessers], depth, options.spin)
        }
        None if options.bench => compare(&options),
        None => Ok(()),
    }
}

fn compare(options: &Options) -> anyhow::Result<()> {
    let limit = rlimit::increase_nofile_limit(u64::MAX)?;
    ensure!(limit >= OPEN_FILES, "the open-file limit is {limit}; raise it to {OPEN_FILES}");
    process::pin_self(options.generator_core)?;
    println!(
        "Medians of {} shuffled rounds of {:?}. Servers on core {}, load from core {}.",
        options.rounds, options.duration, options.server_core, options.generator_core
    );
    let all = Scenario::value_variants();
    for scenario in if options.scenarios.is_empty() { all } else { &options.scenarios } {
        match scenario {
            Scenario::Few => speed::compare(options, 100, 1),
            Scenario::Many => speed::compare(options, 5000, 1),
            Scenario::Deep => speed::compare(options, 100, 16),
            Scenario::Memory => memory::compare(options),
            Scenario::History => speed::history(options),
            Scenario::Human => speed::human_pace(options),
            Scenario::Saving => saving::lag(options),
            Scenario::Start => saving::start(options),
            Scenario::Screens => screens::compare(options),
            Scenario::Pairing => lobby::pairing(options),
            Scenario::Lists => lobby::lists(options),
            Scenario::Watchers => bystanders::watchers(options),
            Scenario::Computer => bystanders::computer(options),
            Scenario::Party => party::compare(options),
            Scenario::Quiz => quiz::compare(options),
            Scenario::Grading => grading::compare(options),
            #[cfg(feature = "cluster")]
            Scenario::Cluster => cluster::compare(options),
            Scenario::Worst => worst::compare(options),
        }?;
    }
    Ok(())
}

fn seconds(text: &str) -> anyhow::Result<Duration> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=60.0).contains(seconds));
    Ok(Duration::from_secs_f64(seconds.context("give 0.01 to 60")?))
}
