//! The computer in a seat. It only decides; the table plays its moves like anyone's.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::time::{Sleep, sleep};

use crate::game::View;
use crate::protocol::{Opponent, Terms};
use crate::server::secrets;
use crate::server::shared::Shared;
use crate::solver::{self, Advice};

/// The time that a person is given to read each of the computer's moves.
const PACE: Duration = Duration::from_millis(700);

#[derive(Default)]
pub struct Computer {
    thought: Option<BoxFuture<'static, Option<Decision>>>,
    pause: Option<Pin<Box<Sleep>>>,
    /// The reader wants the rest of this round's moves at once.
    hurried: bool,
}

pub enum Decision {
    /// A secret, and the terms that it was drawn for.
    Secret(String, Terms),
    Guess(Advice),
}

impl Computer {
    pub fn is_thinking(&self) -> bool {
        self.thought.is_some()
    }

    pub fn is_pausing(&self) -> bool {
        self.pause.is_some()
    }

    pub fn hurry(&mut self) {
        (self.pause, self.hurried) = (None, true);
    }

    pub fn think_of_secret(&mut self, mut terms: Terms, shared: Arc<Shared>) {
        self.thought = Some(Box::pin(async move {
            let mut secret = secrets::for_computer(&terms, &shared.store).await;
            if secret.is_err() && matches!(terms.opponent, Opponent::Ladder(_)) {
                // Past its top, the ladder starts again.
                terms.opponent = Opponent::Ladder(1);
                secret = secrets::for_computer(&terms, &shared.store).await;
            }
            Some(Decision::Secret(secret.ok()?, terms))
        }));
    }

    pub fn think_of_guess(&mut self, view: View, shared: &Shared) {
        let searches = shared.searches.clone();
        self.pause = (!self.hurried).then(|| Box::pin(sleep(PACE)));
        self.thought = Some(Box::pin(async move {
            searches.run(move || solver::advise(&view)).await.map(Decision::Guess)
        }));
    }

    /// The next move, once it is found and due. `None` if the computer could not find one.
    pub fn poll_decision(&mut self, cx: &mut Context<'_>) -> Poll<Option<Decision>> {
        if let Some(pause) = &mut self.pause {
            ready!(pause.as_mut().poll(cx));
            self.pause = None;
        }
        let Some(thought) = &mut self.thought else { return Poll::Pending };
        let decision = ready!(thought.as_mut().poll(cx));
        self.thought = None;
        Poll::Ready(decision)
    }
}
