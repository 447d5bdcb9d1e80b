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

use std::sync::Arc;
use std::time::Duration;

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

/// Runs the plan. It ends whatever the server does, since every wait has the plan's timeout.
async fn measure(plan: Plan) -> anyhow::Result<Report> {
    let report = Arc::new(Mutex::new(Report::new(plan)?));
    if plan.is_party {
        let bar = progress_bar("playing", plan.duration.as_millis().try_into()?)?;
        if let Err(fault) = party::run(plan, &report, &bar).await {
            report.lock().fail(&fault);
        }
        return Ok(report.lock().clone());
    }
    let pairs = seat(plan, &report).await?;
    // No one leaves until all have finished, so that the last guesses meet the same load.
    let pairs = play(plan, pairs, &report).await?;
    let leaving: JoinSet<_> =
        pairs.into_iter().map(|pair| pair.leave(Arc::clone(&report))).collect();
    for fault in leaving.join_all().await.into_iter().filter_map(Result::err) {
        report.lock().fail(&fault);
    }
    Ok(report.lock().clone())
}

/// Stops at the first failure: a server that hangs would else cost a timeout for every batch.
async fn seat(plan: Plan, report: &Mutex<Report>) -> anyhow::Result<Vec<Pair>> {
    let bar = progress_bar("connecting", plan.pairs.into())?;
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
        bar.inc(1);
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
    let bar = progress_bar("playing", plan.duration.as_millis().try_into()?)?;
    let start = Instant::now() + HEAD_START * plan.pairs;
    let mut playing: JoinSet<_> = (pairs.into_iter().zip(0..))
        .map(|(pair, number)| pair.play(Schedule::new(&plan, start, number), Arc::clone(report)))
        .collect();

    let (mut finished, mut redraw) = (Vec::new(), interval(Duration::from_millis(100)));
    loop {
        tokio::select! {
            pair = playing.join_next() => match pair.transpose()? {
                Some(Ok(pair)) => finished.push(pair),
                Some(Err(fault)) => report.lock().fail(&fault),
                None => break,
            },
            _ = redraw.tick(), if !bar.is_hidden() => {
                let progress = report.lock().progress();
                bar.set_message(progress);
                bar.set_position(start.elapsed().as_millis().try_into()?);
            }
        }
    }
    report.lock().elapsed = start.elapsed();
    Ok(finished)
}

/// Draws on standard error if that is a terminal, and is wiped when dropped.
fn progress_bar(stage: &'static str, length: u64) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{prefix:10} {bar:30} {percent:>3}%  {msg}")?;
    Ok(ProgressBar::new(length).with_style(style).with_prefix(stage))
}
