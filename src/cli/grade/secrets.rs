//! The secrets that every bot plays.

use std::fs::File;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, anyhow, bail, ensure};
use indicatif::HumanCount;
use tableturn::game::{Round, Rules, Secrets};
use tableturn::lexicon::Lexicon;
use tableturn::solver;
use tableturn::store::{Layout, read_words};

use super::args::{Args, MAX_ROUNDS};
use crate::cli::output::print_some;

const DEFAULT_ROUNDS: usize = 100;
const DEFAULT_SEED: &str = "tableturn";

/// The secrets that `--dictionary` prints in one write.
const BATCH: usize = 4096;

pub struct Exam {
    /// Each before its first guess.
    pub rounds: Vec<Round>,
    /// The words that the computer knows, unless they are the built-in ones.
    pub known: Option<Lexicon>,
}

pub fn choose(mut rules: Rules, args: &Args) -> anyhow::Result<Exam> {
    let choice = &args.choice;
    if choice.secrets.is_some() || choice.words.is_some() {
        rules.off_dictionary();
    }
    let words = read_list(choice.words.as_deref(), rules, args)?;
    let given = read_list(choice.secrets.as_deref(), rules, args)?;
    let secrets = match &given {
        Some(given) if choice.rounds.is_none() && choice.seed.is_none() => {
            check_count(given.len())?;
            given.iter().map(str::to_owned).collect()
        }
        _ => deal(rules, given.as_ref().or(words.as_ref()), args)?,
    };
    let rounds = secrets.iter().map(|secret| match Round::new(rules, secret) {
        Ok(round) => Ok(round.spelled_as(secret)),
        Err(refusal) => Err(anyhow!("{secret} is no secret: {}", refusal.explain(rules.game))),
    });
    let rounds = rounds.collect::<anyhow::Result<Vec<_>>>()?;

    // A computer that knew the secrets would be no fair par, so it is told them only if it could
    // not spell them otherwise.
    let has_words = !rules.game.uses_words() || words.is_some() || !rules.dictionary().is_empty();
    if has_words && rounds.iter().all(|round| solver::supports(round, words.as_ref())) {
        return Ok(Exam { rounds, known: words });
    }
    let known = words.iter().chain(&given).flat_map(Lexicon::iter).collect::<Lexicon>();
    Ok(Exam { rounds, known: (!known.is_empty()).then_some(known) })
}

pub fn print_all(mut rules: Rules, args: &Args) -> anyhow::Result<ExitCode> {
    if args.choice.words.is_some() {
        rules.off_dictionary();
    }
    let secrets = pool(rules, read_list(args.choice.words.as_deref(), rules, args)?.as_ref())?;
    let mut lines = secrets.iter().map(|secret| secret + "\n");
    loop {
        let batch: String = lines.by_ref().take(BATCH).collect();
        if batch.is_empty() || !print_some(batch.as_bytes())? {
            return Ok(ExitCode::SUCCESS);
        }
    }
}

/// Even `--all` is shuffled, or a bot could tell each secret from the one before.
fn deal(rules: Rules, list: Option<&Lexicon>, args: &Args) -> anyhow::Result<Vec<String>> {
    let (choice, secrets) = (&args.choice, pool(rules, list)?);
    let count = match choice.rounds {
        Some(rounds) => rounds as usize,
        None if choice.all || list.is_some() => secrets.len(),
        None => DEFAULT_ROUNDS,
    };
    check_count(count)?;
    Ok(secrets.deal(count, choice.seed.as_deref().unwrap_or(DEFAULT_SEED)))
}

fn pool(rules: Rules, list: Option<&Lexicon>) -> anyhow::Result<Secrets> {
    let secrets = rules.secrets(list);
    if !secrets.is_empty() {
        return Ok(secrets);
    }
    if list.is_none() && rules.dictionary().is_empty() {
        bail!("there are no built-in words in {}; give some with --words", rules.language);
    }
    bail!("no secret has that length")
}

fn check_count(count: usize) -> anyhow::Result<()> {
    ensure!(
        count <= MAX_ROUNDS as usize,
        "that is {} secrets, and the most is {}; choose some with --rounds",
        HumanCount(count as u64),
        HumanCount(MAX_ROUNDS.into())
    );
    Ok(())
}

/// The entries of a file that these rules take. The others are counted, and the first is named.
fn read_list(path: Option<&Path>, rules: Rules, args: &Args) -> anyhow::Result<Option<Lexicon>> {
    let Some(path) = path else { return Ok(None) };
    let (name, game) = (path.display(), rules.game);
    let mut layout = Layout::default();
    layout.column = args.choice.column;
    let entries = File::open(path).and_then(|file| read_words(file, layout));
    let entries = entries.with_context(|| format!("cannot read {name}"))?;

    let (mut secrets, mut first_left_out) = (Vec::new(), None);
    for entry in &entries {
        let refusal = || Some(Round::new(rules, &entry.text).err()?.explain(game));
        match entry.left_out.clone().or_else(refusal) {
            None => secrets.push(&entry.text),
            Some(why) if first_left_out.is_none() => {
                first_left_out = Some(format!("line {}, {:?}: {why}", entry.line, entry.excerpt()));
            }
            Some(_) => {}
        }
    }
    if let Some(first) = first_left_out {
        ensure!(!secrets.is_empty(), "{name} has nothing for {game}; {first}");
        let count = entries.len() - secrets.len();
        eprintln!("{name}: left out {count} of its entries, first {first}");
    }
    ensure!(!secrets.is_empty(), "{name} is empty");
    Ok(Some(Lexicon::from_iter(secrets)))
}
