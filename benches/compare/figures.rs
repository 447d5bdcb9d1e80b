//! Shuffled rounds, medians, and Markdown tables with their targets.

use std::fmt::Display;

use indicatif::{HumanCount, ProgressBar};
use rand::seq::SliceRandom;

use crate::Options;

/// The ratio up to which a cost counts as not having grown, given the noise of a measurement.
pub const NO_GROWTH: AtMost = AtMost(1.1);

/// Measures every subject once a round, in a new order each time. Returns each one's samples.
pub fn rounds<S, T>(
    options: &Options,
    subjects: &mut [S],
    mut measure: impl FnMut(&mut S) -> anyhow::Result<T>,
) -> anyhow::Result<Vec<Vec<T>>> {
    let mut samples: Vec<Vec<T>> = subjects.iter().map(|_| Vec::new()).collect();
    let mut order: Vec<usize> = (0..subjects.len()).collect();
    for _ in ProgressBar::new(options.rounds.into()).wrap_iter(0..options.rounds) {
        order.shuffle(&mut rand::rng());
        for &at in &order {
            samples[at].push(measure(&mut subjects[at])?);
        }
    }
    Ok(samples)
}

/// Interpolates between neighbours, so that an even count favours neither side.
pub fn percentile(values: impl IntoIterator<Item = f64>, percent: u8) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    let Some(last) = values.len().checked_sub(1) else { return f64::NAN };
    let rank = last as f64 * f64::from(percent) / 100.0;
    let (below, above) = (values[rank.floor() as usize], values[rank.ceil() as usize]);
    below + (above - below) * rank.fract()
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    percentile(values, 50)
}

/// The median of what `compare` makes of the two samples of each round.
pub fn by_round<T>(a: &[T], b: &[T], compare: impl Fn(&T, &T) -> f64) -> f64 {
    median(a.iter().zip(b).map(|(a, b)| compare(a, b)))
}

/// Whole with separators if large, else to two decimals.
pub fn number(value: f64) -> String {
    if value >= 100.0 {
        HumanCount(value.round() as u64).to_string()
    } else {
        format!("{value:.2}").trim_end_matches(".00").to_owned()
    }
}

pub fn title(text: impl Display) {
    println!("\n### {text}");
}

pub fn header(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

pub fn row(name: impl Display, values: &[f64]) {
    let cells: Vec<String> = values.iter().copied().map(number).collect();
    println!("| {name} | {} |", cells.join(" | "));
}

/// A target.
#[derive(Clone, Copy)]
pub struct AtMost(pub f64);

/// Prints tableturn's figures beside their targets.
pub fn verdicts(figures: &[(impl Display, f64, AtMost)]) {
    if !figures.is_empty() {
        header(&["tableturn", "measured", "target", "verdict"]);
    }
    for &(ref name, value, AtMost(bound)) in figures {
        let verdict = if value <= bound { "met" } else { "**missed**" };
        println!("| {name} | {} | at most {} | {verdict} |", number(value), number(bound));
    }
}
