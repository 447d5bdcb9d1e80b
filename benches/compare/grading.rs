//! What grading adds to the time of a bot.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, ensure};

use crate::Options;
use crate::figures::{AtMost, by_round, header, median, rounds, row, title, verdicts};
use crate::process::{TABLETURN, pinned};

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples");
const BOT: &str = "python3 mastermind_bot.py";

/// Alone, the bot reads from a file the lines that it was sent when it was graded.
pub fn compare(options: &Options) -> anyhow::Result<()> {
    title("The starter bot on all 1,296 codes of mastermind, on one core");
    let on_one_core = |program: &str, arguments: &[&str]| {
        let mut command = pinned(options.server_core, program);
        command.args(arguments).current_dir(EXAMPLES).stdout(Stdio::null()).stderr(Stdio::null());
        command
    };
    let graded = || on_one_core(TABLETURN, &["grade", "mastermind", "--all", BOT]);

    let folder = tempfile::tempdir()?;
    seconds(graded().arg("--transcripts").arg(folder.path()))?;
    let dialogue = fs::read_to_string(folder.path().join("01-python3-mastermind-bot-py.txt"))?;
    ensure!(dialogue.matches("result=solved").count() == 1296, "the bot failed; is python3 there?");
    let sent = dialogue.split_inclusive('\n').filter_map(|line| line.strip_prefix("< "));
    let input = folder.path().join("input");
    fs::write(&input, String::from_iter(sent))?;

    let mut ways = ["alone", "graded"];
    let samples = rounds(options, &mut ways, |way| match *way {
        "alone" => seconds(on_one_core("sh", &["-c", BOT]).stdin(File::open(&input)?)),
        _ => seconds(&mut graded()),
    })?;
    header(&["the bot", "seconds"]);
    for (way, samples) in ways.iter().zip(&samples) {
        row(way, &[median(samples.iter().copied())]);
    }
    let ratio = by_round(&samples[1], &samples[0], |graded, alone| graded / alone);
    verdicts(&[("time graded ÷ time alone", ratio, AtMost(1.2))]);
    Ok(())
}

fn seconds(command: &mut Command) -> anyhow::Result<f64> {
    let began = Instant::now();
    let status = command.status().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(began.elapsed().as_secs_f64())
}
