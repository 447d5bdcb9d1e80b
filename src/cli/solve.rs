//! `tableturn solve`: the computer's game against one secret, with no server.

use std::process::ExitCode;

use anyhow::{Context, ensure};
use tableturn::game::{Feedback, Game, Outcome, Round, Rules, Turn};
use tableturn::solver::{self, Candidates};
use textwrap::core::display_width;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  tableturn solve mastermind GOVG
  tableturn solve word fireball
  tableturn solve hangman 'ice cream'")]
pub struct Args {
    /// word, mastermind or hangman
    game: String,
    /// The word, code or phrase to find
    #[arg(required = true)]
    secret: Vec<String>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let game: Game =
        args.game.trim().parse().with_context(|| format!("there is no game {:?}", args.game))?;
    let mut round = Round::new(Rules::new(game), &args.secret.join(" "))
        .with_context(|| format!("that is no secret for {game}"))?;
    ensure!(solver::supports(&round), "the computer only finds secrets in the letters a to z");

    let mut rows = vec![header(game)];
    rows.push(start(&round));
    while round.view().outcome().is_none() {
        let turn = round.guess(&solver::advise(round.view()).guess)?.clone();
        rows.push(row(&turn, solver::candidates(round.view())));
    }
    super::print(format!("{}\n{}\n", aligned(&rows), ending(&round)).as_bytes())
}

fn header(game: Game) -> Vec<String> {
    let feedback: &[&str] = match game {
        Game::Mastermind => &["correctly positioned", "out-of-place"],
        Game::Hangman => &["word", "misses"],
        _ => &["in place"],
    };
    [&["#", "guess"], feedback, &["candidates left"]].concat().into_iter().map(Into::into).collect()
}

/// The row before the first guess.
fn start(round: &Round) -> Vec<String> {
    let view = round.view();
    let mut cells = vec![String::new(); header(view.rules().game).len() - 1];
    if let Some(board) = view.board() {
        cells[2] = board.mask().to_owned();
    }
    cells.push(count(solver::candidates(view)));
    cells
}

fn row(turn: &Turn, left: Candidates) -> Vec<String> {
    let feedback = match &turn.feedback {
        Feedback::Word { exact } => vec![exact.to_string()],
        Feedback::Mastermind { exact, misplaced } => vec![exact.to_string(), misplaced.to_string()],
        Feedback::Hangman { board, .. } => vec![board.mask().into(), board.misses().to_string()],
        _ => Vec::new(),
    };
    [vec![turn.number.to_string(), turn.guess().into()], feedback, vec![count(left)]].concat()
}

fn count(candidates: Candidates) -> String {
    match candidates {
        Candidates { approx: true, .. } => "too many".to_owned(),
        Candidates { count: 0, .. } => "none known".to_owned(),
        Candidates { count, .. } => indicatif::HumanCount(count).to_string(),
    }
}

/// Lines the rows up under the first: words to the left, numbers to the right.
fn aligned(rows: &[Vec<String>]) -> String {
    let mut lines = vec![String::new(); rows.len()];
    for (column, title) in rows[0].iter().enumerate() {
        let width = rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0);
        for (line, row) in lines.iter_mut().zip(rows) {
            let (cell, padding) = (&row[column], " ".repeat(width - display_width(&row[column])));
            let is_text = matches!(title.as_str(), "guess" | "word");
            line.extend(if is_text { [cell, &padding, "  "] } else { [&padding, cell, "  "] });
        }
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

fn ending(round: &Round) -> String {
    let (view, secret) = (round.view(), round.secret());
    let guesses =
        format!("{} {}", view.guesses(), if view.guesses() == 1 { "guess" } else { "guesses" });
    match view.outcome() {
        Some(Outcome::Solved) => format!("Solved in {guesses}: {secret}"),
        _ => format!("Lost after {guesses}: {secret}"),
    }
}
