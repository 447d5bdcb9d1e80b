//! `tableturn grade`: bots, each a command, play the same secrets beside the computer.
//!
//! A `Bot` plays a round against a `Judge`, which is this program (`local`) or a server (`join`).
//! It runs as a `Process`, which is replaced after each `Fault`.

mod args;
mod bot;
mod fault;
mod join;
mod local;
mod par;
mod process;
mod report;
mod score;
mod secrets;
mod transcript;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, bail};
use indicatif::{ProgressBar, ProgressStyle};

pub use self::args::Args;
use self::args::Task;
use super::output::print;
use super::runtime;
use super::signals::Signals;

pub fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let scores = match args.task()? {
        Task::Dictionary(rules) => return secrets::print_all(rules, args),
        Task::Grade(rules, bots) => {
            let exam = secrets::choose(rules, args)?;
            until_stopped(local::grade(exam, bots, args))?
        }
        Task::Join { server, code, bot } => {
            vec![until_stopped(join::enter(server, code, bot, args))?]
        }
    };
    let status = print(report::write(&scores, args.format))?;
    // The figures are out by now, so a closed pipe is no failure.
    let _ = io::stderr().write_all(report::notes(&scores).as_bytes());
    Ok(status)
}

/// The bots are in process groups of their own, which the terminal's Ctrl-C does not reach. So the
/// signal is caught, and dropping the work kills them.
fn until_stopped<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    let runtime = runtime(1)?;
    let done = runtime.block_on(async {
        let mut signals = Signals::catch().context("cannot listen for signals")?;
        tokio::select! {
            done = work => done,
            _ = signals.next() => bail!("the grading was stopped before its end"),
        }
    });
    // The computer may still be playing on its thread, and is not waited for.
    runtime.shutdown_background();
    done
}

/// It shows only on a terminal.
fn progress_bar(rounds: u64) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} rounds {msg}")?;
    Ok(ProgressBar::new(rounds).with_style(style))
}
