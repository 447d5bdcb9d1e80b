//! The computer's game against every secret.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use tableturn::game::{Outcome, Round, Rules, View};
use tableturn::lexicon::Lexicon;
use tableturn::solver::{self, Style};

use crate::cli::output::print;

const MAX_SECRETS: usize = 500_000;
const MAX_FILE_MIB: u64 = 64;

/// The length of the histogram's longest bar.
const BAR: usize = 40;

pub fn run(
    mut rules: Rules,
    secrets: Option<&Path>,
    guesses: Option<&Path>,
    json: bool,
) -> anyhow::Result<ExitCode> {
    let (game, has_lists) = (rules.game, secrets.or(guesses).is_some());
    if has_lists {
        rules.off_dictionary();
    }
    let mut secrets = match secrets {
        Some(path) => read(path, rules)?,
        None => solver::secrets(rules, None).take(MAX_SECRETS + 1).collect(),
    };
    let guesses = guesses.map_or(Ok(Vec::new()), |path| read(path, rules))?;
    let lexicon = (has_lists && game.uses_words()).then(|| Lexicon::with_rare(&secrets, guesses));
    if let Some(lexicon) = &lexicon {
        secrets = solver::secrets(rules, Some(lexicon)).collect();
    }
    ensure!(
        secrets.len() <= MAX_SECRETS,
        "that is over {MAX_SECRETS} secrets; choose a --length with fewer"
    );
    let rounds: Vec<_> =
        secrets.iter().filter_map(|secret| Round::new(rules, secret).ok()).collect();
    ensure!(!rounds.is_empty(), "no secret has that length");

    let rounds = play(rounds, lexicon.as_ref())?;
    if !json {
        return print(summary(&rounds));
    }
    eprint!("{}", summary(&rounds));
    print(rounds.iter().map(json_line).collect::<String>())
}

/// The different secrets in a file, in the game's spelling. Other lines are counted and left out.
fn read(path: &Path, mut rules: Rules) -> anyhow::Result<Vec<String>> {
    let (name, game, mut text) = (path.display(), rules.game, String::new());
    let most = MAX_FILE_MIB << 20;
    let file = File::open(path).and_then(|file| file.take(most + 1).read_to_string(&mut text));
    ensure!(
        file.with_context(|| format!("cannot read {name}"))? as u64 <= most,
        "{name} is larger than {MAX_FILE_MIB} MiB"
    );

    rules.length = None;
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    let (mut secrets, mut seen, mut refused) = (Vec::new(), HashSet::new(), Vec::new());
    for (number, line) in lines.filter(|(_, line)| !line.trim().is_empty()) {
        match Round::new(rules, line) {
            Ok(round) if seen.insert(round.secret().to_lowercase()) => {
                secrets.push(round.secret().to_owned())
            }
            Ok(_) => {}
            Err(refusal) => refused.push((number, refusal)),
        }
    }
    if let Some((number, refusal)) = refused.first() {
        let why = format!("line {number}: {}", refusal.explain(game));
        ensure!(!secrets.is_empty(), "{name} has nothing for {game}; {why}");
        eprintln!("{name}: left out {} of its lines, first {why}", refused.len());
    }
    ensure!(!secrets.is_empty(), "{name} is empty");
    Ok(secrets)
}

/// The finished rounds, in the order of their secrets.
fn play(rounds: Vec<Round>, lexicon: Option<&Lexicon>) -> anyhow::Result<Vec<Round>> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}")?;
    let progress = ProgressBar::new(rounds.len() as u64).with_style(style);
    let guess = |view: &View, _: &[Round]| {
        // The built-in words have their first guesses in a table.
        if view.guesses() > 0 || lexicon.is_none() {
            return solver::hint(view, lexicon, Style::Any).guess;
        }
        let show = |part: f32| progress.set_message(format!("first guess: {:.0}%", 100.0 * part));
        show(0.0);
        let guess = solver::ponder(view, lexicon, show).guess;
        progress.set_message("");
        guess
    };
    let mut finished = Vec::new();
    solver::play_all(rounds, guess, |round| {
        progress.inc(1);
        finished.push(round);
    })?;
    progress.finish_and_clear();
    finished.sort_by(|a, b| a.secret().cmp(b.secret()));
    Ok(finished)
}

fn json_line(round: &Round) -> String {
    let guesses: serde_json::Value = round.view().turns().map(|turn| turn.guess()).collect();
    format!("{{\"secret\":{},\"guesses\":{guesses}}}\n", serde_json::Value::from(round.secret()))
}

fn summary(rounds: &[Round]) -> String {
    let views = || rounds.iter().map(Round::view);
    let mut by_guesses = BTreeMap::new();
    for view in views() {
        *by_guesses.entry(view.guesses()).or_insert(0_usize) += 1;
    }
    let total: u32 = views().map(View::guesses).sum();
    let lost = views().filter(|view| view.outcome() == Some(Outcome::Lost)).count();
    let mean = |total: u32| f64::from(total) / rounds.len() as f64;

    let mut lines = vec![
        format!("secrets  {}", rounds.len()),
        format!("total    {total}"),
        format!("mean     {:.4}", mean(total)),
        format!("worst    {}", by_guesses.keys().max().unwrap_or(&0)),
        format!("lost     {lost}"),
    ];
    let misses = views().map(|view| view.board().map(|board| u32::from(board.misses())));
    if let Some(all) = misses.sum::<Option<u32>>() {
        lines.push(format!("misses   {all}, or {:.4} a round", mean(all)));
    }
    lines.push("\nguesses  secrets".to_owned());
    let tallest = by_guesses.values().max().unwrap_or(&1);
    for (guesses, count) in &by_guesses {
        let bar = "#".repeat((BAR * count).div_ceil(*tallest));
        lines.push(format!("{guesses:>7}  {count:>7}  {bar}"));
    }
    lines.join("\n") + "\n"
}
