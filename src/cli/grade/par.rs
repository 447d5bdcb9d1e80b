//! The computer's row, which the bots are measured against.

use anyhow::Context;
use indicatif::ProgressBar;
use tableturn::game::{Round, View};
use tableturn::solver::{self, Style};

use super::score::Score;
use super::secrets::Exam;

/// This can take minutes, so it needs a thread of its own.
pub fn play(exam: &Exam, progress: &ProgressBar) -> anyhow::Result<Score> {
    let mut score = Score::new("computer");
    score.rounds = exam.rounds.len() as u64;
    let guess =
        |view: &View, _: &[Round]| solver::hint(view, exam.known.as_ref(), Style::Any).guess;
    let finished = |round: Round| {
        score.add(round.view().into());
        progress.inc(1);
    };
    solver::play_all(exam.rounds.clone(), guess, finished)
        .context("the computer cannot play these secrets")?;
    Ok(score)
}
