//! `tableturn solve`: the computer's game against one secret or all, with no server.

mod all;
mod one;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use tableturn::game::{Game, Rules};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tableturn solve mastermind GOVG
  tableturn solve hangman 'ice cream'
  tableturn solve tiles crane --hard
  tableturn solve tiles --all
  tableturn solve word --all --length 5 --secrets spanish.txt --json")]
pub struct Args {
    #[arg(help = Game::choices())]
    game: String,
    /// The word, code or phrase to find
    #[arg(required_unless_present = "all", conflicts_with_all = ["all", "length", "secrets", "guesses", "json"])]
    secret: Vec<String>,
    /// Play every secret, and print the total, the mean, the worst case and a histogram
    #[arg(long)]
    all: bool,
    /// Only the secrets of this length
    #[arg(long, value_name = "N")]
    length: Option<u8>,
    /// The secrets, one a line, in place of the built-in words
    #[arg(long, value_name = "FILE")]
    secrets: Option<PathBuf>,
    /// The words that the computer knows beside the secrets, one a line
    #[arg(long, value_name = "FILE")]
    guesses: Option<PathBuf>,
    /// Play tiles in hard mode
    #[arg(long)]
    hard: bool,
    /// Print a line of JSON for each secret, and the summary on standard error
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let game: Game =
        args.game.trim().parse().with_context(|| format!("there is no game {:?}", args.game))?;
    let (shortest, longest) = (game.min_length(), game.max_length());
    let is_length = args.length.is_none_or(|length| (shortest..=longest).contains(&length));
    ensure!(is_length, "--length is {shortest} to {longest} in {game}");
    ensure!(!args.hard || game == Game::Tiles, "only tiles has a hard mode");
    ensure!(args.guesses.is_none() || game.uses_words(), "{game} has no words to guess from");

    let mut rules = Rules::new(game);
    (rules.length, rules.hard) = (args.length, args.hard);
    match args.all {
        true => all::run(rules, args.secrets.as_deref(), args.guesses.as_deref(), args.json),
        false => one::run(rules, &args.secret.join(" ")),
    }
}
