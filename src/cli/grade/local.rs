//! Grading on this machine, with no server.

use std::num::NonZeroUsize;
use std::sync::Arc;

use anyhow::Context;
use futures_util::{StreamExt, TryStreamExt, stream};
use indicatif::ProgressBar;
use tableturn::game::{Outcome, Round};
use tableturn::server::SoloLines;

use super::args::Args;
use super::bot::{Answer, Bot, End, Judge};
use super::score::Score;
use super::secrets::Exam;
use super::transcript::Transcript;
use super::{par, progress_bar};

/// So many run at once even on a small machine, where a bot that hangs would hold up the others.
const MIN_DEFAULT_JOBS: usize = 4;

/// The bots' scores in the order of their commands, and then the computer's.
pub async fn grade(exam: Exam, commands: &[String], args: &Args) -> anyhow::Result<Vec<Score>> {
    let exam = Arc::new(exam);
    let progress = progress_bar((exam.rounds.len() * (commands.len() + 1)) as u64)?;
    let par = tokio::task::spawn_blocking({
        let (exam, progress) = (exam.clone(), progress.clone());
        move || par::play(&exam, &progress)
    });

    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let jobs = args.jobs.map_or(cores.max(MIN_DEFAULT_JOBS), usize::from);
    let grade_one = async |(place, command): (usize, &String)| {
        let transcript = Transcript::create(args.transcripts.as_deref(), place, command)?;
        let bot = Bot::new(command, args.seconds, transcript);
        anyhow::Ok((place, examine(bot, &exam.rounds, &progress).await?))
    };
    let graded = stream::iter(commands.iter().enumerate()).map(grade_one).buffer_unordered(jobs);
    let mut placed: Vec<(usize, Score)> = graded.try_collect().await?;
    placed.sort_by_key(|&(place, _)| place);

    let mut scores = Vec::from_iter(placed.into_iter().map(|(_, score)| score));
    progress.set_message("(the computer is still playing)");
    scores.push(par.await.context("the computer has failed")??);
    progress.finish_and_clear();
    Ok(scores)
}

async fn examine(mut bot: Bot, rounds: &[Round], progress: &ProgressBar) -> anyhow::Result<Score> {
    let mut lines = SoloLines::default();
    bot.score.rounds = rounds.len() as u64;
    for (number, round) in (1..).zip(rounds) {
        let start = lines.start(round);
        let mut judge = LocalRound { round: round.clone(), lines: &lines };
        let end = bot.play(&start, &mut judge).await?;
        let round = judge.round;
        bot.close_round(&lines.over(&round, number == rounds.len()), end).await;
        bot.score.add(round.view().into());
        progress.inc(1);
        if bot.is_given_up() {
            progress.inc((rounds.len() - number) as u64);
            break;
        }
    }
    Ok(bot.finish().await)
}

struct LocalRound<'a> {
    round: Round,
    lines: &'a SoloLines,
}

impl Judge for LocalRound<'_> {
    async fn answer(&mut self, guess: &str) -> anyhow::Result<Answer> {
        let before = self.round.view().guesses();
        let reply = self.lines.guess(&mut self.round, guess);
        Ok(match self.round.view().outcome() {
            Some(Outcome::Solved) => Answer::Valid(reply, Some(End::Solved)),
            Some(Outcome::Lost) => Answer::Valid(reply, Some(End::Lost)),
            None if self.round.view().guesses() > before => Answer::Valid(reply, None),
            None => Answer::Refused(reply),
        })
    }
}
