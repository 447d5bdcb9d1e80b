//! `tableturn words`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use clap::builder::BoolishValueParser;
use tableturn::game::Language;
use tableturn::lexicon::Dictionary;
use tableturn::store::{Column, Encoding, Imported, Layout, WordList};

use super::data_dir::DataDir;
use super::output::print_lines;

/// The most lines or words that are named on standard error.
const MAX_NOTES: usize = 20;

/// The most added words that an import repeats.
const SHOWN_WORDS: usize = 5;

#[derive(clap::Subcommand)]
pub enum Action {
    /// Add the words in a file, also while a server runs
    Import(Import),
    /// Print a list's words in the order added, one a line
    List {
        /// Print the built-in English dictionary, from which rated secrets come
        #[arg(long, conflicts_with = "list")]
        builtin: bool,
        #[command(flatten)]
        from: Which,
    },
    /// Remove words from a list
    Remove {
        /// In any case; a phrase needs quotes
        #[arg(required = true, value_name = "WORD")]
        words: Vec<String>,
        #[command(flatten)]
        from: Which,
    },
    /// Print the name and size of each named list
    Lists(DataDir),
    /// Delete a named list
    Drop {
        /// The list
        name: String,
        #[command(flatten)]
        data_dir: DataDir,
    },
}

#[derive(clap::Args)]
pub struct Import {
    /// A word or phrase on each line, CSV, JSON, .xlsx, a frequency list or a hunspell .dic.
    /// `-` is standard input
    file: PathBuf,
    /// The column that has the words, from 1; `all` for every cell; `none` for whole lines
    #[arg(long, value_name = "N")]
    column: Option<Column>,
    /// The column that has the clues, from 1 [default: one that is headed as clues]
    #[arg(long, value_name = "N")]
    clue_column: Option<NonZeroUsize>,
    /// Whether the first row is a header [default: if it reads like one]
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new())]
    #[arg(hide_possible_values = true)]
    header: Option<bool>,
    /// The text's encoding, such as windows-1252 [default: UTF-8, or as its byte-order mark says]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    /// The language that games with this list are played in, such as es
    #[arg(long, value_name = "CODE", requires = "list")]
    lang: Option<Language>,
    /// Say what would be added, and change nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    to: Which,
}

#[derive(clap::Args)]
pub struct Which {
    /// A named list, for the option list=NAME in play [default: the admin's hangman words]
    #[arg(long, value_name = "NAME")]
    list: Option<String>,
    #[command(flatten)]
    data_dir: DataDir,
}

impl Which {
    fn open(&self) -> anyhow::Result<WordList> {
        self.choose(WordList::at(self.data_dir.location()?)?)
    }

    fn read(&self) -> anyhow::Result<WordList> {
        self.choose(WordList::to_read(self.data_dir.location()?)?)
    }

    fn choose(&self, admins: WordList) -> anyhow::Result<WordList> {
        Ok(if let Some(name) = &self.list { admins.named(name)? } else { admins })
    }
}

pub fn run(action: Action) -> anyhow::Result<ExitCode> {
    match action {
        Action::Import(args) => import(&args),
        Action::List { builtin: true, .. } => {
            print_lines(Dictionary::of(Language::ENGLISH).words())
        }
        Action::List { from, .. } => print_lines(from.read()?.words()?),
        Action::Remove { words, from } => remove(&words, from.open()?),
        Action::Lists(data_dir) => {
            let lists = WordList::to_read(data_dir.location()?)?.lists()?;
            print_lines(lists.iter().map(|(name, size)| format!("{name}\t{size}")))
        }
        Action::Drop { name, data_dir } => {
            let mut words = WordList::at(data_dir.location()?)?;
            let (size, path) = (count(words.drop_list(&name)?, "word"), words.location());
            print_lines([format!("Dropped the list {name}, with its {size}, from {path}.")])
        }
    }
}

fn import(args: &Import) -> anyhow::Result<ExitCode> {
    let failed = || format!("nothing was imported from {}", args.file.display());
    let file: Box<dyn Read> = match args.file == Path::new("-") {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(&args.file).with_context(failed)?),
    };
    let mut list = if args.dry_run { args.to.read()? } else { args.to.open()? };
    let mut layout = Layout::default();
    (layout.column, layout.header, layout.encoding) = (args.column, args.header, args.encoding);
    layout.clue_column = args.clue_column;
    let import = if args.dry_run { WordList::dry_run } else { WordList::import };
    let imported = import(&mut list, file, layout).with_context(failed)?;

    note(imported.left_out.iter().map(|line| format!("line {}: left out {line}", line.line)));
    ensure!(imported.had_words(), "{}: no line of it is a word", failed());
    if let (Some(name), Some(language), false) = (&args.to.list, args.lang, args.dry_run) {
        list.set_language(name, language)?;
    }
    print_lines(summary(&imported, &list, args.dry_run))
}

fn summary(imported: &Imported, list: &WordList, dry_run: bool) -> Vec<String> {
    let Imported { added, first, size, left_out, .. } = imported;
    let [add, leave, has] =
        if dry_run { ["Would add", "leave", "would have"] } else { ["Added", "left", "has"] };
    let words = count(*added, "word");
    let mut lines = vec![match left_out.len() {
        0 => format!("{add} {words}."),
        lines => format!("{add} {words}, and {leave} out {}.", count(lines, "line")),
    }];
    if *added > 0 {
        let first = &first[..first.len().min(SHOWN_WORDS)];
        let more = if *added > first.len() { ", …" } else { "" };
        lines.push(format!("  {}{more}", first.join(", ")));
    }
    lines.push(format!("In {}, {} {has} {}.", list.location(), title(list), count(*size, "word")));
    lines
}

fn remove(words: &[String], mut list: WordList) -> anyhow::Result<ExitCode> {
    let removed = list.remove(words)?;
    let absent: Vec<_> = words.iter().zip(&removed).filter(|(_, word)| word.is_none()).collect();
    note(absent.iter().map(|(word, _)| format!("{word:?} is not on {}.", title(&list))));
    let removed = count(words.len() - absent.len(), "word");
    print_lines([format!("Removed {removed} from {} in {}.", title(&list), list.location())])?;
    Ok(if absent.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn title(list: &WordList) -> String {
    list.name().map_or("the admin's list".into(), |name| format!("the list {name}"))
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Writes the first notes to standard error, and the number of the others.
fn note(notes: impl ExactSizeIterator<Item = String>) {
    let more = notes.len().checked_sub(MAX_NOTES).filter(|&more| more > 0);
    for note in notes.take(MAX_NOTES).chain(more.map(|more| format!("… and {more} more."))) {
        // The work is done by now, so a closed pipe is no failure of it.
        let _ = writeln!(io::stderr(), "{note}");
    }
}
