//! The rate, the CPU time and the latency of guesses.

use std::time::Duration;

use anyhow::{Context, ensure};

use crate::Options;
use crate::dialect::{Product, ROUND_GUESSES};
use crate::figures::AtMost;
use crate::figures::{NO_GROWTH, by_round, header, median, number, rounds, row, title, verdicts};
use crate::process::{Rig, Sample, Server, TABLETURN, pinned};

pub fn compare(options: &Options, pairs: usize, depth: u64) -> anyhow::Result<()> {
    title(format!("{} pairs, depth {depth}", number(pairs as f64)));
    let mut rigs = Vec::new();
    for &product in &options.servers {
        rigs.push_mut(Rig::start(options, product, depth)?).seat(pairs)?;
    }
    let samples = rounds(options, &mut rigs, |rig| {
        // The server has idled during the others' turns, and may have given its buffers back.
        // tableturn begins to save a second after the first guess, and that has to be measured too.
        let saves = rig.server.product.is_tableturn();
        rig.guess_for(if saves { Duration::from_millis(1500) } else { options.duration / 10 })?;
        rig.guess_for(options.duration)
    })?;

    let rate: fn(&Sample) -> f64 = |sample| sample.guesses_per_second;
    let cpu: fn(&Sample) -> f64 = |sample| sample.cpu_us;
    header(&["server", "guesses a second", "µs of CPU a guess", "% of its core"]);
    for (product, samples) in options.servers.iter().zip(&samples) {
        let figures = [rate, cpu, |sample| 100.0 * sample.busy];
        row(product, &figures.map(|figure| median(samples.iter().map(figure))));
    }

    let of = |product| Some(&samples[options.servers.iter().position(|&p| p == product)?]);
    let ratio = |a, b, figure: fn(&Sample) -> f64| {
        Some(by_round(of(a)?, of(b)?, |a, b| figure(a) / figure(b)))
    };
    let targets =
        [("CPU ÷ the release's", Product::Released, 1.05), ("CPU ÷ Redis's", Product::Redis, 1.0)];
    let ratios = targets.into_iter().filter_map(|(name, other, most)| {
        Some((name, ratio(Product::Tableturn, other, cpu)?, AtMost(most)))
    });
    verdicts(&ratios.collect::<Vec<_>>());
    if let Some(ratio) = ratio(Product::Tableturn, Product::Floor, cpu) {
        println!("\nThe CPU of tableturn ÷ the floor's: {}", number(ratio));
    }
    for other in [Product::Redis, Product::Nats] {
        for product in [Product::Tableturn, Product::Floor] {
            if let Some(ratio) = ratio(product, other, rate) {
                println!("\nThe rate of {product} ÷ {other}'s: {}", number(ratio));
            }
        }
    }
    Ok(())
}

/// Compares stretches of the same rounds, so that the cost of a rematch is in neither.
pub fn history(options: &Options) -> anyhow::Result<()> {
    const STRETCH: u64 = 100;
    title("A guess early and late in a round: 1,000 pairs, depth 16");
    let mut rig = Rig::start(options, Product::Tableturn, 16)?;
    rig.seat(1000)?;
    let samples = rounds(options, &mut [rig], |rig| {
        let early = rig.guess_each(STRETCH)?.cpu_us;
        rig.guess_each(ROUND_GUESSES - 2 * STRETCH - 2)?;
        let late = rig.guess_each(STRETCH)?.cpu_us;
        // The last guess of this round, and the first of the next.
        rig.guess_each(2)?;
        Ok((early, late))
    })?
    .concat();

    header(&["guesses", "µs of CPU a guess"]);
    row("2 to 101", &[median(samples.iter().map(|&(early, _)| early))]);
    row("900 to 999", &[median(samples.iter().map(|&(_, late)| late))]);
    let growth = median(samples.iter().map(|(early, late)| late / early));
    verdicts(&[("late ÷ early", growth, NO_GROWTH)]);
    Ok(())
}

/// Each run of `tableturn load` is as long as 10 measurements.
pub fn human_pace(options: &Options) -> anyhow::Result<()> {
    let seconds = (options.duration * 10).as_secs_f64();
    title(format!("19,000 connections, each pair guessing every 2 s for {seconds} s"));
    let mut products = options.tableturns();
    let samples = rounds(options, &mut products, |&mut product| {
        let server = Server::start(options, product)?;
        let mut load = pinned(options.generator_core, TABLETURN);
        load.args(["load", "--json", "--pairs", "9500", "--rate", "4750"]);
        load.args(["--target", &server.address.to_string(), "--seconds", &seconds.to_string()]);
        let output = load.stderr(std::process::Stdio::inherit()).output()?;
        let report: serde_json::Value =
            serde_json::from_slice(&output.stdout).context("`tableturn load` gave no report")?;
        ensure!(
            output.status.success(),
            "the load on {product} failed: {}",
            report["first_errors"]
        );
        let ms = |key: &str| {
            anyhow::Ok(report[key].as_f64().with_context(|| format!("no {key}"))? / 1e3)
        };
        anyhow::Ok([ms("p50_us")?, ms("p99_us")?, ms("max_us")?])
    })?;

    header(&["server", "p50, ms", "p99, ms", "slowest, ms"]);
    for (product, samples) in products.iter().zip(&samples) {
        row(product, &[0, 1, 2].map(|at| median(samples.iter().map(|sample| sample[at]))));
    }
    if let [ours, released] = &samples[..] {
        let ratio = by_round(ours, released, |[_, ours, _], [_, released, _]| ours / released);
        verdicts(&[("p99 ÷ the release's", ratio, AtMost(1.2))]);
    }
    Ok(())
}
