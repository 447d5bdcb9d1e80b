//! The database's share of a quiz that is being played.

use std::sync::Arc;

use crate::locale::t;
use crate::protocol::quiz::{Quiz, QuizMove, QuizTry, TryId};
use crate::protocol::{Code, Error};
use crate::referee::{Input, QuizInput};
use crate::server::limits::allowance::used_up;
use crate::server::player::{Action, Outcome, Player};
use crate::server::shared::Shared;
use crate::store::Kept;

/// About what a round takes of the disk, before its guesses.
const ROUND_BYTES: usize = 40;

pub fn keep_move(player: &mut Player, step: Arc<QuizMove>) -> Outcome {
    let shared = Arc::clone(&player.shared);
    let row = if step.mark.guesses <= 1 { ROUND_BYTES } else { 0 };
    let bytes = row + step.guess.as_ref().map_or(0, |guess| guess.len() + 1);
    if !shared.allowance.take_for_play(player.address(), bytes) {
        return Err(used_up());
    }
    let keep = |shared: Arc<Shared>| async move {
        match shared.store.keep_quiz_move(Arc::clone(&step)).await?.ok_or_else(deleted)? {
            Kept::Yes => Ok(QuizInput::Kept(step)),
            Kept::No(now) => playable(*now).map(QuizInput::MovedOn),
        }
    };
    player.in_turn(&shared.slow.writes, keep, to_referee)
}

pub fn next_round(player: &mut Player, whose: TryId) -> Outcome {
    let reads = player.shared.slow.reads.clone();
    let load = |shared: Arc<Shared>| async move {
        playable(shared.store.quiz_try(whose).await?.ok_or_else(deleted)?).map(QuizInput::Next)
    };
    player.in_turn(&reads, load, to_referee)
}

/// Refuses a try that has no round left, or whose quiz has closed.
pub fn playable(own: QuizTry) -> Result<QuizTry, Error> {
    let (name, solved, rounds) = (&own.name, own.total.solved, own.quiz.rounds);
    if own.done >= rounds {
        return Err(Code::Denied.because(t!("quiz-finished", name, solved, rounds)));
    }
    check_open(&own.quiz).and(Ok(own))
}

pub fn check_open(quiz: &Quiz) -> Result<(), Error> {
    if quiz.is_open() { Ok(()) } else { Err(Code::Denied.because(t!("quiz-closed"))) }
}

fn deleted() -> Error {
    Code::NotFound.because(t!("quiz-deleted"))
}

fn to_referee(_: &mut Player, answer: QuizInput) -> Outcome {
    Ok(Action::Play(Input::Quiz(Box::new(answer))))
}
