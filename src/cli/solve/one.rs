//! The computer's game against one secret, move by move.

use std::process::ExitCode;

use anyhow::{anyhow, ensure};
use tableturn::game::{Game, Outcome, Round, Rules, Turn};
use tableturn::solver::{self, Candidates};
use textwrap::core::display_width;

pub fn run(rules: Rules, secret: &str) -> anyhow::Result<ExitCode> {
    let game = rules.game;
    let mut round = Round::new(rules, secret)
        .map_err(|refusal| anyhow!("that is no secret for {game}: {}", refusal.explain(game)))?;
    ensure!(
        solver::supports(&round, None),
        "the computer only finds secrets in the letters a to z"
    );

    // Before the first guess, only the last column is filled.
    let mut start = vec![String::new(); header(game).len() - 1];
    start.push(count(solver::candidates(round.view(), None)));
    let mut rows = vec![header(game), start];
    while round.view().outcome().is_none() {
        let turn = round.guess(&solver::advise(round.view()).guess)?.clone();
        rows.push(row(&turn, solver::candidates(round.view(), None)));
    }
    crate::cli::output::print(format!("{}\n{}\n", aligned(&rows), ending(&round)))
}

fn header(game: Game) -> Vec<String> {
    let titles =
        [vec!["#".into(), "guess".into()], game.columns(), vec!["candidates left".into()]].concat();
    titles.iter().map(|title| title.to_lowercase()).collect()
}

fn row(turn: &Turn, left: Candidates) -> Vec<String> {
    [vec![turn.number.to_string(), turn.guess().into()], turn.cells(), vec![count(left)]].concat()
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
    for column in 0..rows[0].len() {
        let is_count = |row: &Vec<String>| row[column].chars().all(|c| c.is_ascii_digit());
        let is_text =
            column == 1 || (column + 1 < rows[0].len() && !rows[1..].iter().all(is_count));
        let width = rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0);
        for (line, row) in lines.iter_mut().zip(rows) {
            let (cell, padding) = (&row[column], " ".repeat(width - display_width(&row[column])));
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
