//! The command line: flags in, one subcommand run.

mod load;
mod solve;
mod words;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Show the computer's game against one secret
    Solve(solve::Args),
    /// Import or list the admin's hangman words
    Words(words::Args),
    /// Play many rounds against a server, check every reply, and measure it
    Load(load::Args),
}

pub fn run() -> anyhow::Result<ExitCode> {
    match Cli::parse().command {
        Command::Solve(args) => solve::run(args),
        Command::Words(args) => words::run(args),
        Command::Load(args) => load::run(args),
    }
}
