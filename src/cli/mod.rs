//! The command line: flags in, one subcommand run.

mod accounts;
mod backup;
mod bind;
#[cfg(feature = "cluster")]
mod copy;
mod data_dir;
mod flags;
mod load;
mod log;
mod output;
mod results;
mod serve;
mod signals;
mod solve;
mod words;

use std::ffi::OsStr;
use std::process::ExitCode;

use anyhow::Context;
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};

use self::output::print;

const EXAMPLES: &str = "\
Examples:
  tableturn                                 serve; then `nc localhost 4000` plays
  tableturn serve --listen 0.0.0.0:4000     let other machines in
  tableturn serve --web 127.0.0.1:8080      serve the page for browsers too
  tableturn solve mastermind GOVG           watch the computer crack a code
  tableturn words import words.txt          add hangman words
  tableturn backup copy.db                  copy the database, also while it serves
  tableturn load --pairs 100 --seconds 10   measure a running server";

/// What must go with every copy of the program.
const LICENCES: &[&str] = &[
    include_str!("../../LICENSE"),
    tableturn::lexicon::english::NOTICES,
    include_str!("../web/bundle/LICENSE"),
];

/// One player sets a secret and the other guesses it: word, mastermind, hangman and more, over nc,
/// telnet or a browser. With no command, it serves.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: flags::Flags,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server
    #[command(after_help = "The admin password is read from TABLETURN_ADMIN_PASSWORD. \
                            If that is not set, one is made and printed.")]
    Serve(Box<flags::Flags>),
    /// Show the computer's game against one secret
    Solve(solve::Args),
    /// Import, print and remove the admin's hangman words, or a named list
    Words(words::Args),
    /// List accounts, reset a password or delete an account, also while a server runs
    Accounts(accounts::Args),
    /// List the parties, or print or delete their results
    Results(results::Args),
    /// Copy the database to a new file, also while a server runs
    Backup(backup::Args),
    /// Copy all that is in --data-dir to the empty PostgreSQL database at --database
    #[cfg(feature = "cluster")]
    Copy(data_dir::DataDir),
    /// Play many rounds against a server, check every reply, and measure it
    Load(load::Args),
    /// Print the licence, and the notices of the built-in word lists
    #[command(alias = "licenses")]
    Licences,
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
}

pub fn run() -> anyhow::Result<ExitCode> {
    let cli = match parse() {
        Ok(cli) => cli,
        Err(error) => return Ok(usage(&error)),
    };
    signals::survive_the_file_size_limit().context("cannot listen for signals")?;
    match cli.command.unwrap_or(Command::Serve(Box::new(cli.serve))) {
        Command::Serve(flags) => serve::run(&flags),
        Command::Solve(args) => solve::run(args),
        Command::Words(args) => words::run(args),
        Command::Results(args) => results::run(&args),
        Command::Accounts(args) => accounts::run(&args),
        Command::Backup(args) => backup::run(&args),
        #[cfg(feature = "cluster")]
        Command::Copy(both) => copy::run(&both),
        Command::Load(args) => load::run(args),
        Command::Licences => print(LICENCES.join("\n").as_bytes()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tableturn", &mut script);
            print(&script)
        }
    }
}

fn parse() -> Result<Cli, clap::Error> {
    // Service and container files often leave a variable empty to mean that it is not set.
    let is_empty = |name: &OsStr| std::env::var_os(name).is_some_and(|value| value.is_empty());
    let mut matches = without_variables(Cli::command(), &is_empty).try_get_matches()?;
    if chooses_folder(&matches) {
        let is_ignored = |name: &OsStr| is_empty(name) || name == data_dir::DATABASE_VARIABLE;
        matches = without_variables(Cli::command(), &is_ignored).try_get_matches()?;
    }
    Cli::from_arg_matches(&matches)
}

/// Whether `--data-dir` was typed, and so overrides a database from the environment.
fn chooses_folder(matches: &ArgMatches) -> bool {
    match matches.subcommand() {
        Some((name, inner)) => name != "copy" && chooses_folder(inner),
        None => {
            matches.ids().any(|id| id == "data_dir")
                && matches.value_source("data_dir") == Some(ValueSource::CommandLine)
        }
    }
}

fn without_variables(command: clap::Command, is_ignored: &dyn Fn(&OsStr) -> bool) -> clap::Command {
    command
        .mut_args(|arg| if arg.get_env().is_some_and(is_ignored) { arg.env(None) } else { arg })
        .mut_subcommands(|inner| without_variables(inner, is_ignored))
}

/// Prints help as it is, and a wrong flag as one line, like every other failure to start.
fn usage(error: &clap::Error) -> ExitCode {
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        error.exit();
    }
    let text = error.to_string();
    let parts = text.split("\n\n").filter(|part| !part.starts_with("Usage:"));
    let parts: Vec<_> =
        parts.map(|part| part.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    eprintln!("tableturn: {}", parts.join(". ").trim_start_matches("error: "));
    ExitCode::from(2)
}
