//! The flags of `tableturn load`, and the plan that they make.

use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::value_parser;
use tableturn::game::{Game, Rules};

use super::Plan;
use super::transport::Target;
use crate::cli::{output::print_lines, runtime};

/// Open files besides the connections: the standard streams and the runtime's own.
const SPARE_FILES: u64 = 32;

/// The status that shells give a program which Ctrl-C has ended.
const INTERRUPTED: u8 = 130;

const EXAMPLES: &str = "\
Examples:
  tableturn load --pairs 100 --seconds 10                 as fast as the server answers
  tableturn load --pairs 9500 --seconds 30 --rate 4750    each pair guesses every 2 seconds
  tableturn load --party 1000                             a host and 1,000 guessers
  tableturn load --target ws://127.0.0.1:8080             as the page's players come

The status is 0 only if no reply was wrong, missing or late. Ctrl-C prints the summary so far.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The server: HOST:PORT, tls://HOST:PORT, ws://HOST:PORT or wss://HOST. Repeat it for the nodes
    /// of a cluster. Load only a server that is yours to load
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:4000", value_delimiter = ',')]
    target: Vec<String>,

    /// Pairs of connections, each at a table of its own (1 to 500,000)
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = value_parser!(u32).range(1..=500_000))]
    pairs: u32,

    /// Guessers in one party, in place of pairs (1 to 1,000)
    #[arg(long, value_name = "N", conflicts_with = "pairs")]
    #[arg(value_parser = value_parser!(u32).range(1..=1000))]
    party: Option<u32>,

    /// How long to play (0.01 to 86,400)
    #[arg(long, value_name = "S", default_value_t = 10.0)]
    #[arg(value_parser = number_in(0.01..=86_400.0))]
    seconds: f64,

    #[arg(long, default_value_t = Game::DEFAULT, help = Game::choices())]
    game: Game,

    /// Guesses in flight in each pair (1 to 1,000)
    #[arg(long, value_name = "D", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u16).range(1..=1000))]
    depth: u16,

    /// Guesses a second over all pairs, timed from when each was due (0.01 to 100,000,000)
    /// [default: as many as the server answers]
    #[arg(long, value_name = "R", value_parser = number_in(0.01..=1e8))]
    rate: Option<f64>,

    /// The most guesses in a round (1 to 10,000,000); keep it within the server's --max-guesses
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = value_parser!(u32).range(1..=10_000_000))]
    guesses: u32,

    /// Seconds after which an answer is late, which is an error (0.01 to 3,600)
    #[arg(long, value_name = "S", default_value_t = 10.0)]
    #[arg(value_parser = number_in(0.01..=3600.0))]
    timeout: f64,

    /// Threads that make the load (1 to 256)
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,

    /// Print one JSON object in place of the summary
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let target = |text: &String| {
        Target::parse(text.trim()).with_context(|| format!("cannot use {text:?} as the target"))
    };
    let targets: anyhow::Result<Vec<_>> = args.target.iter().map(target).collect();
    let mut rules = Rules::new(args.game);
    rules.guesses = Some(args.guesses);
    let plan = Plan {
        targets: targets?.leak(),
        pairs: args.party.unwrap_or(args.pairs),
        is_party: args.party.is_some(),
        duration: Duration::from_secs_f64(args.seconds),
        rules,
        depth: args.depth.into(),
        rate: args.rate,
        timeout: Duration::from_secs_f64(args.timeout),
    };
    make_room_for(&plan)?;

    let report = runtime(args.threads.into())?.block_on(super::measure(plan))?;
    let text = if args.json { report.to_json().to_string() } else { report.to_string() };
    print_lines([text])?;
    Ok(match report.is_clean() {
        true if report.is_interrupted => ExitCode::from(INTERRUPTED),
        true => ExitCode::SUCCESS,
        false => ExitCode::FAILURE,
    })
}

fn make_room_for(plan: &Plan) -> anyhow::Result<()> {
    let (flag, count, each) = (plan.noun(), plan.pairs, if plan.is_party { 1 } else { 2 });
    let needed = each * u64::from(count) + SPARE_FILES;
    let limit =
        rlimit::increase_nofile_limit(needed).context("cannot raise the open-file limit")?;
    ensure!(
        limit >= needed,
        "--{flag} {count} needs {needed} open files, but the limit is {limit}; \
         raise it (`ulimit -Hn`), or use --{flag} {} or fewer",
        limit.saturating_sub(SPARE_FILES) / each
    );
    Ok(())
}

fn number_in(range: RangeInclusive<f64>) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let number = text.trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("give a number from {} to {}", range.start(), range.end()))
    }
}
