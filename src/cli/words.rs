//! `tableturn words`.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use tableturn::store::WordList;

use super::DataDir;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Add the words in a file, also while a server runs
    Import {
        /// UTF-8 text, with a word or phrase on each line
        file: PathBuf,
        #[command(flatten)]
        data_dir: DataDir,
    },
    /// Print the words in the order added, one a line
    List(DataDir),
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    match args.action {
        Action::Import { file, data_dir } => import(&file, &data_dir.path()?)?,
        Action::List(data_dir) => print(WordList::open(data_dir.path()?)?.list()?)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn import(file: &Path, dir: &Path) -> anyhow::Result<()> {
    let failed = || format!("nothing was imported from {}", file.display());
    let list = File::open(file).with_context(failed)?;
    let mut words = WordList::open(dir)?;

    let (mut notes, mut left_out) = (BufWriter::new(io::stderr()), 0);
    let added = words.import(list, |line, why| {
        left_out += 1;
        // The words are on disk by now, so a closed pipe is no failure of the import.
        let _ = writeln!(notes, "line {line}: left out {why}");
    });
    drop(notes);
    let added = count(added.with_context(failed)?, "word");
    print([match left_out {
        0 => format!("Added {added}."),
        _ => format!("Added {added}, and left out {}.", count(left_out, "line")),
    }])
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Prints the lines for as long as someone reads them.
fn print(lines: impl IntoIterator<Item = String>) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let printed = lines.into_iter().try_for_each(|line| writeln!(out, "{line}"));
    match printed.and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other.context("cannot write to standard output"),
    }
}
