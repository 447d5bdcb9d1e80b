//! The command line: flags in, one subcommand run.

mod accounts;
mod backup;
mod bind;
#[cfg(feature = "cluster")]
mod copy;
mod data_dir;
mod flags;
mod grade;
mod load;
mod log;
mod output;
mod play;
mod results;
mod serve;
mod signals;
mod solve;
mod variables;
mod words;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use tableturn::lexicon::Dictionary;
use tokio::runtime::{Builder, Runtime};

use self::output::print;

const EXAMPLES: &str = "\
Examples:
  tableturn                                 serve; then `nc localhost 4000` plays
  tableturn play                            play now, in the full screen
  tableturn serve --listen 0.0.0.0:4000     let other machines in
  tableturn serve --web 127.0.0.1:8080      serve the page for browsers too
  tableturn solve mastermind GOVG           watch the computer crack a code
  tableturn grade bulls 'python3 bot.py'    grade a bot beside the computer
  tableturn words import words.txt          add hangman words
  tableturn backup copy.db                  copy the database, also while it serves
  tableturn load --pairs 100 --seconds 10   measure a running server";

/// What must go with every copy of the program.
const LICENCES: &[&str] = &[
    include_str!("../../LICENSE"),
    include_str!("../../words/README.md"),
    include_str!("../../words/LICENSE-CLDR"),
    include_str!("../web/bundle/LICENSE"),
];

/// One player sets a secret and the other guesses it: word, mastermind, hangman and more, over ssh,
/// nc, telnet or a browser. With no command, it serves.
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
    /// Play in the full screen, and start a server if there is none
    Play(play::Args),
    /// Show the computer's game against one secret
    Solve(solve::Args),
    /// Grade bots on the same secrets, or enter one in a quiz or a party
    Grade(Box<grade::Args>),
    /// Import, print and remove the admin's hangman words, or a named list
    #[command(subcommand)]
    Words(words::Action),
    /// List accounts, reset a password or delete an account, also while a server runs
    #[command(subcommand)]
    Accounts(accounts::Action),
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
    let definition = Cli::command();
    let warnings = variables::warnings(&definition);
    let matches = variables::without_empty_variables(definition).try_get_matches();
    let matches =
        matches.unwrap_or_else(|error| variables::name_the_variable(error, &Cli::command()).exit());
    let cli = Cli::from_arg_matches(&matches)?;
    signals::survive_the_file_size_limit().context("cannot listen for signals")?;
    let command = cli.command.unwrap_or(Command::Serve(Box::new(cli.serve)));
    // A server says them in its log, which may have to be JSON.
    if !matches!(command, Command::Serve(_)) {
        for warning in &warnings {
            let _ = writeln!(io::stderr(), "tableturn: {warning}");
        }
    }
    match command {
        Command::Serve(flags) => serve::run(&flags, &warnings),
        Command::Play(args) => play::run(&args),
        Command::Solve(args) => solve::run(args),
        Command::Grade(args) => grade::run(&args),
        Command::Words(action) => words::run(action),
        Command::Results(args) => results::run(&args),
        Command::Accounts(action) => accounts::run(&action),
        Command::Backup(args) => backup::run(&args),
        #[cfg(feature = "cluster")]
        Command::Copy(both) => copy::run(&both),
        Command::Load(args) => load::run(args),
        Command::Licences => {
            let words = Dictionary::languages().map(|language| Dictionary::of(language).notices());
            print(Vec::from_iter(LICENCES.iter().copied().chain(words)).join("\n"))
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tableturn", &mut script);
            print(script)
        }
    }
}

fn runtime(threads: usize) -> anyhow::Result<Runtime> {
    let mut builder =
        if threads == 1 { Builder::new_current_thread() } else { Builder::new_multi_thread() };
    // Under full load, tasks that overflow to the shared queue would otherwise wait many turns.
    builder.worker_threads(threads).global_queue_interval(1);
    builder.enable_all().build().context("cannot start the runtime")
}
