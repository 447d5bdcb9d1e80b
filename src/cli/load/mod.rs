//! The load generator: seats pairs, lets them play, and reports what they saw.

mod args;
mod check;
mod moves;
mod pair;
mod party;
mod plan;
mod report;
mod schedule;
mod targets;
mod transport;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};
use parking_lot::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, interval};

pub use args::{Args, run};
use check::Fault;
use pair::Pair;
use plan::{HEAD_START, Plan, SEATING_AT_ONCE};
use report::Report;
use schedule::Schedule;

use super::signals::Signals;

/// Runs the plan, until its end or Ctrl-C.
async fn measure(plan: Plan) -> anyhow::Result<Report> {
    let mut signals = Signals::catch().context("cannot listen for signals")?;
    let report = Arc::new(Mutex::new(Report::new(plan)?));
    tokio::select! {
        ended = run_plan(plan, &report) => ended?,
        failure = show_progress(plan, &report) => failure?,
        _ = signals.next() => report.lock().is_interrupted = true,
    }
    let mut report = report.lock().clone();
    report.stop();
    report.is_throttled = targets::is_throttled();
    Ok(report)
}

/// It ends whatever the server does, since every wait has the plan's timeout.
async fn run_plan(plan: Plan, report: &Arc<Mutex<Report>>) -> anyhow::Result<()> {
    if plan.is_party {
        if let Err(fault) = party::run(plan, report).await {
            report.lock().fail(&fault);
        }
        return Ok(());
    }
    let pairs = seat(plan, report).await?;
    // No one leaves until all have finished, so that the last guesses meet the same load.
    let pairs = play(plan, pairs, report).await?;
    let leaving: JoinSet<_> =
        pairs.into_iter().map(|pair| pair.leave(Arc::clone(report))).collect();
    for fault in leaving.join_all().await.into_iter().filter_map(Result::err) {
        report.lock().fail(&fault);
    }
    Ok(())
}

/// Stops at the first failure: a server that hangs would else cost a timeout for every batch.
async fn seat(plan: Plan, report: &Mutex<Report>) -> anyhow::Result<Vec<Pair>> {
    let mut to_seat = 0..plan.pairs;
    let (mut seating, mut seated, mut failed) = (JoinSet::new(), Vec::new(), false);
    loop {
        let free = if failed { 0 } else { SEATING_AT_ONCE - seating.len() };
        seating.extend(to_seat.by_ref().take(free).map(|_| Pair::seat(plan)));
        let Some(pair) = seating.join_next().await else { break };
        match pair? {
            Ok(pair) => seated.push(pair),
            Err(fault) => {
                report.lock().fail(&fault);
                failed = true;
            }
        }
        report.lock().seated += 1;
    }
    for _ in to_seat {
        report.lock().fail(&Fault::NotSeated);
    }
    Ok(seated)
}

/// Returns the pairs that met no error.
async fn play(
    plan: Plan,
    pairs: Vec<Pair>,
    report: &Arc<Mutex<Report>>,
) -> anyhow::Result<Vec<Pair>> {
    let start = Instant::now() + HEAD_START * plan.pairs;
    report.lock().start = Some(start);
    let mut playing: JoinSet<_> = (pairs.into_iter().zip(0..))
        .map(|(pair, number)| pair.play(Schedule::new(&plan, start, number), Arc::clone(report)))
        .collect();

    let mut finished = Vec::new();
    while let Some(pair) = playing.join_next().await {
        match pair? {
            Ok(pair) => finished.push(pair),
            Err(fault) => report.lock().fail(&fault),
        }
    }
    report.lock().stop();
    Ok(finished)
}

/// Draws on standard error if that is a terminal, and wipes the bar when it is dropped.
async fn show_progress(plan: Plan, report: &Mutex<Report>) -> anyhow::Result<()> {
    let style = ProgressStyle::with_template("{prefix:10} {bar:30} {percent:>3}%  {msg}")?;
    let bar = ProgressBar::new(plan.pairs.into()).with_style(style).with_prefix("connecting");
    if bar.is_hidden() {
        return std::future::pending().await;
    }
    let mut redraw = interval(Duration::from_millis(100));
    loop {
        redraw.tick().await;
        let (seated, start, progress) = {
            let report = report.lock();
            (report.seated, report.start, report.progress())
        };
        let Some(start) = start else {
            bar.set_position(seated);
            continue;
        };
        bar.set_prefix("playing");
        bar.set_length(plan.duration.as_millis() as u64);
        bar.set_position(start.elapsed().as_millis() as u64);
        bar.set_message(progress);
    }
}
