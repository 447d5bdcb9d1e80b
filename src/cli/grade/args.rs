//! The flags of `tableturn grade`, and the task that they name.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use clap::value_parser;
use tableturn::game::{Accents, Game, Language, Rules};
use tableturn::store::Column;

use super::report::Format;

pub const MAX_ROUNDS: u32 = 100_000;

/// Without a limit, a bot that repeats one guess would play for ever.
const DEFAULT_GUESSES: u32 = 100;

const USAGE: &str = "\
tableturn grade [OPTIONS] GAME BOT...
       tableturn grade [OPTIONS] --join HOST:PORT CODE BOT";

const AFTER_HELP: &str = "\
A bot reads lines such as these on standard input, and prints one guess after `EVENT start`, after
`solved=no` and after `ERR`. It must flush its output each time.
  EVENT start game=mastermind length=4 round=1
  OK guess n=1 guess=RROO exact=0 misplaced=1 solved=no

Examples:
  tableturn grade mastermind --all 'python3 ann.py' 'python3 bob.py'
  tableturn grade tiles --rounds 200 --seed week3 --format csv 'java Bot' ./carol
  tableturn grade hangman --dictionary > words.txt
  tableturn grade --join localhost:4000 kfx472 'python3 ann.py'

This is no sandbox: a bot runs as you, and can read, change and send whatever you can. Run code
that you do not trust in a container or a virtual machine.

The status is 0 if the grading ran, however the bots did.";

#[derive(clap::Args)]
#[command(override_usage = USAGE, after_help = AFTER_HELP)]
pub struct Args {
    #[arg(required = true, value_name = "GAME BOT")]
    #[arg(help = format!("{}; and then each bot, as a shell command in quotes", Game::choices()))]
    game_and_bots: Vec<String>,

    /// Seconds for a move, the bot's start included (0.01 to 3,600)
    #[arg(long, value_name = "S", default_value = "5", value_parser = seconds)]
    pub seconds: Duration,

    /// How the figures are printed
    #[arg(long, value_enum, default_value_t = Format::Table)]
    pub format: Format,

    /// Keep each bot's dialogue and standard error in this folder
    #[arg(long, value_name = "DIR")]
    pub transcripts: Option<PathBuf>,

    /// Bots that run at once (1 to 100) [default: one for each core, and at least 4]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=100))]
    pub jobs: Option<u8>,

    /// Enter one bot in the quiz or the party that has this code on this server
    #[arg(long, num_args = 2, value_names = ["HOST:PORT", "CODE"], action = clap::ArgAction::Set)]
    #[arg(conflicts_with_all = ["jobs", "Choice", "Options"])]
    join: Option<Vec<String>>,

    /// The bot's name there
    #[arg(long)]
    pub name: Option<String>,

    #[command(flatten)]
    pub choice: Choice,

    #[command(flatten)]
    options: Options,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The secrets")]
pub struct Choice {
    /// Play every secret once, in shuffled order
    #[arg(long, conflicts_with = "rounds")]
    pub all: bool,

    /// Play this many secrets (1 to 100,000) [default: 100, or all of a file]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(MAX_ROUNDS)))]
    pub rounds: Option<u32>,

    /// Any text. The same seed gives the same secrets in the same order [default: tableturn]
    #[arg(long, value_name = "TEXT")]
    pub seed: Option<String>,

    /// Play the secrets in this file, in its order unless --rounds or --seed is given
    #[arg(long, value_name = "FILE")]
    pub secrets: Option<PathBuf>,

    /// The list that the bots were given. It takes the place of the built-in words, for the
    /// secrets and for the computer
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,

    /// The column of those files that has the words, from 1; `all` for every cell; `none` for
    /// whole lines
    #[arg(long, value_name = "N")]
    pub column: Option<Column>,

    /// Grade no bot, but print all the secrets that could be drawn, one a line
    #[arg(long, conflicts_with_all = ["all", "rounds", "seed", "secrets"])]
    dictionary: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The rules")]
struct Options {
    /// Only secrets of this length
    #[arg(long, value_name = "N")]
    length: Option<u8>,

    /// The guesses after which a round is lost (1 to 100,000) [default: 100, and in tiles 6]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    guesses: Option<u32>,

    /// The alphabet and the built-in words, such as es [default: en]
    #[arg(long, value_name = "CODE")]
    lang: Option<Language>,

    /// Accents count, in the games of words
    #[arg(long, value_parser = ["strict"], value_name = "strict", hide_possible_values = true)]
    accents: Option<String>,

    /// Hangman is lost at the 13th miss, not the 11th
    #[arg(long)]
    lenient: bool,

    /// In tiles, a guess must use all that the marks have shown
    #[arg(long)]
    hard: bool,

    /// In tiles, a guess need not be in the dictionary
    #[arg(long)]
    any: bool,
}

pub enum Task<'a> {
    Grade(Rules, &'a [String]),
    Join { server: &'a str, code: &'a str, bot: &'a str },
    Dictionary(Rules),
}

impl Args {
    pub fn task(&self) -> anyhow::Result<Task<'_>> {
        if let Some([server, code]) = self.join.as_deref() {
            let [bot] = &self.game_and_bots[..] else {
                bail!("--join takes one bot and no game; put the bot's command in quotes");
            };
            return Ok(Task::Join { server, code, bot });
        }
        ensure!(self.name.is_none(), "--name goes only with --join");
        let (game, bots) = self.game_and_bots.split_first().context("name a game")?;
        let game = game.trim().parse().with_context(|| format!("there is no game {game:?}"))?;
        let rules = self.options.rules(game)?;
        bots.iter().try_for_each(|bot| check_command(bot))?;
        if self.choice.dictionary {
            ensure!(bots.is_empty(), "--dictionary only prints the secrets, and takes no bot");
            return Ok(Task::Dictionary(rules));
        }
        ensure!(!bots.is_empty(), "name at least one bot, such as 'python3 bot.py'");
        Ok(Task::Grade(rules, bots))
    }
}

impl Options {
    fn rules(&self, game: Game) -> anyhow::Result<Rules> {
        let (shortest, longest) = (game.min_length(), game.max_length());
        let is_length = self.length.is_none_or(|length| (shortest..=longest).contains(&length));
        ensure!(is_length, "--length is {shortest} to {longest} in {game}");
        ensure!(game == Game::Tiles || !(self.hard || self.any), "only tiles has --hard and --any");
        ensure!(game == Game::Hangman || !self.lenient, "only hangman has --lenient");
        let is_about_words = self.lang.is_some() || self.accents.is_some();
        ensure!(game.uses_words() || !is_about_words, "{game} has no --lang and no --accents");

        let mut rules = Rules::new(game);
        rules.length = self.length;
        rules.guesses = self.guesses.or(rules.guesses).or(Some(DEFAULT_GUESSES));
        rules.language = self.lang.unwrap_or_default();
        rules.accents = if self.accents.is_some() { Accents::Strict } else { Accents::Ignored };
        rules.lenient = self.lenient;
        rules.hard = self.hard;
        rules.any = self.any;
        Ok(rules)
    }
}

/// An option that is written as after `/play` would otherwise be graded as a bot that crashes.
fn check_command(command: &str) -> anyhow::Result<()> {
    const OPTIONS: [&str; 9] =
        ["length", "guesses", "lang", "accents", "lenient", "hard", "any", "rounds", "seed"];
    ensure!(!command.trim().is_empty(), "a bot's command is empty");
    let key = command.split_once('=').map_or(command, |(key, _)| key);
    let is_option = OPTIONS.contains(&key) && !command.contains(' ');
    ensure!(!is_option, "{command} is no bot; as an option it is written --{command}");
    Ok(())
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number from 0.01 to 3600")
}
