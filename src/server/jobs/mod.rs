//! Carries out the slow work that a match or a command asks for, as a job of one player.

pub mod quiz;
pub mod secrets;

use std::sync::Arc;
use std::time::Duration;

use tracing::error;

use super::limits::REVIEWED_GUESSES;
use super::player::{Action, Outcome, Player};
use super::shared::Shared;
use crate::game::{Round, View};
use crate::locale::t;
use crate::net::Origin;
use crate::protocol::{Error, Opponent, Reply, Terms};
use crate::referee::{ComputerGuess, Drawn, Input, Job, List, PartyInput};
use crate::solver::{self, Style};
use crate::words::lexicon::Lexicon;

/// The time that a person is given to read each of the computer's moves.
const PACE: Duration = Duration::from_millis(700);
/// A review of more guesses than this can take seconds.
const QUICKLY_REVIEWED: u32 = 20;

pub fn start(player: &mut Player, job: Job) -> Outcome {
    let (shared, origin) = (Arc::clone(&player.shared), player.origin());
    match job {
        Job::Hint(view, list, style) => {
            let search = move || Reply::Hint(Box::new(solver::hint(&view, words(&list), style)));
            let hint = async move { shared.slow.searches.compute(origin, search).await };
            player.later(hint, Player::reply)
        }
        Job::Review(view, list, style) => {
            if view.as_ref().is_some_and(|view| view.guesses() > QUICKLY_REVIEWED) {
                player.send(t!("working"));
            }
            player.later(review(shared, origin, view, list, style), Player::reply)
        }
        Job::Random(terms) => {
            let secret = std::future::ready(secrets::draw(&terms));
            player.later(secret, |_, secret| Ok(Action::Play(Input::RandomDrawn(secret.into()))))
        }
        Job::CheckProposal(mut terms) => {
            // The list that is in play stays, whoever's it is.
            if terms.list_name().is_some_and(|name| name.owner().is_none()) {
                terms = terms.of_owner(|| player.owner());
            }
            let prepared = secrets::prepare(terms, player.account, shared, origin);
            player.later(prepared, |_, terms| Ok(Action::Play(Input::Proposal(Box::new(terms)))))
        }
        Job::Secrets(draw) => {
            let draw = move || secrets::draw_fresh(&draw);
            let drawn = async move { shared.slow.searches.compute(origin, draw).await? };
            let input = |secrets| Input::Party(Box::new(PartyInput::Drawn(secrets)));
            player.later(drawn, move |_, secrets| Ok(Action::Play(input(secrets))))
        }
        Job::QuizMove(step) => quiz::keep_move(player, step),
        Job::QuizRound(whose) => quiz::next_round(player, whose),
        Job::ComputerSecret(terms) => computer(player, computer_secret(shared, terms)),
        Job::ComputerGuess(round, list) => {
            let search = move || computer_guess(*round, words(&list));
            computer(player, async move { shared.slow.searches.compute(origin, search).await? })?;
            player.pace(PACE);
            Ok(Action::Nothing)
        }
    }
}

fn words(list: &List) -> Option<&Lexicon> {
    list.as_ref().map(|list| &*list.words)
}

/// A search a guess, so that other players' searches get their turns in between.
async fn review(
    shared: Arc<Shared>,
    origin: Origin,
    view: Option<View>,
    list: List,
    style: Style,
) -> Result<Reply, Error> {
    let Some(view) = view else { return Ok(Reply::Review { rows: Vec::new(), guesses: 0 }) };
    let mut rows = Vec::new();
    for number in 1..=view.guesses().min(REVIEWED_GUESSES) {
        let (view, list) = (view.clone(), list.clone());
        let _step = shared.slow.steps.take(origin).await;
        let search = move || solver::review(&view, number, words(&list), style);
        rows.extend(shared.slow.searches.compute(origin, search).await?);
    }
    Ok(Reply::Review { rows, guesses: view.guesses() })
}

/// No line is waiting for an answer, so a failure goes to the match rather than to the player.
fn computer(
    player: &mut Player,
    decision: impl Future<Output = Result<Input, Error>> + Send + 'static,
) -> Outcome {
    let decision = async {
        Ok(decision.await.unwrap_or_else(|error| {
            error!(cause = %error.text, "the computer found no move");
            Input::Failure
        }))
    };
    player.later(decision, |_, input| Ok(Action::Play(input)))
}

async fn computer_secret(shared: Arc<Shared>, mut terms: Terms) -> Result<Input, Error> {
    let mut secret = secrets::for_computer(&terms, &shared.store).await;
    let mut rung = None;
    if secret.is_err() && matches!(terms.opponent, Opponent::Ladder(_)) {
        // Past its top, the ladder starts again.
        (terms.opponent, rung) = (Opponent::Ladder(1), Some(1));
        secret = secrets::for_computer(&terms, &shared.store).await;
    }
    Ok(Input::ComputerSecret(Box::new(Drawn { secret: secret?, rung })))
}

fn computer_guess(mut round: Round, words: Option<&Lexicon>) -> Result<Input, Error> {
    let advice = solver::hint(round.view(), words, Style::Any);
    round.guess(&advice.guess)?;
    let after = solver::candidates(round.view(), words);
    let candidates = [advice.candidates, after];
    Ok(Input::ComputerGuess(Box::new(ComputerGuess { guess: advice.guess, candidates })))
}
