//! A line that is still being answered: by slow work, or after a question.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use compact_str::CompactString;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::time::{Sleep, sleep};

use super::{Action, Outcome, Player};
use crate::net::Connection;
use crate::protocol::Error;
use crate::server::limits::fair_queue::FairQueue;
use crate::server::shared::Shared;
use crate::text::Prompt;

#[derive(Default)]
pub struct Pending {
    /// A command that is being carried out off the actor. No line is read until it is done.
    job: Option<Job>,
    /// The reader wants the rest of the computer's moves at once.
    hurried: bool,
    pub question: Option<Question>,
    /// Keeps a name or a room from the other nodes, until the next command.
    claim: Option<Box<dyn Send + Sync>>,
}

type Then<T> = Box<dyn FnOnce(&mut Player, T) -> Outcome + Send>;

struct Job {
    pause: Option<Pin<Box<Sleep>>>,
    work: BoxFuture<'static, Result<Then<()>, Error>>,
}

/// A hidden prompt, and what is done with its answer.
pub struct Question {
    pub prompt: Prompt,
    pub then: Then<CompactString>,
}

impl Pending {
    pub fn has_job(&self) -> bool {
        self.job.is_some()
    }

    /// Ready with what is left to do once the job is done, or at once with `None` if there is none.
    pub fn poll_job(
        &mut self,
        connection: &mut Connection,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Result<Then<()>, Error>>> {
        let Some(job) = &mut self.job else {
            self.hurried = false;
            return Poll::Ready(None);
        };
        if let Some(pause) = &mut job.pause {
            self.hurried = connection.is_impatient(cx);
            if !self.hurried {
                ready!(pause.as_mut().poll(cx));
            }
            job.pause = None;
        }
        let then = ready!(job.work.as_mut().poll(cx));
        self.job = None;
        Poll::Ready(Some(then))
    }
}

impl Player {
    /// Answers the current line once `work` is done. The actor serves everyone else meanwhile.
    pub fn later<T: Send + 'static>(
        &mut self,
        work: impl Future<Output = Result<T, Error>> + Send + 'static,
        then: impl FnOnce(&mut Player, T) -> Outcome + Send + 'static,
    ) -> Outcome {
        let then = |done| -> Then<()> { Box::new(move |player, ()| then(player, done)) };
        let work = work.map(|done| done.map(then)).boxed();
        self.extras().pending.job = Some(Job { pause: None, work });
        Ok(Action::Nothing)
    }

    /// The same, for work that has to wait until it is this address's turn.
    pub fn in_turn<T: Send + 'static, W: Future<Output = Result<T, Error>> + Send + 'static>(
        &mut self,
        queue: &FairQueue,
        work: impl FnOnce(Arc<Shared>) -> W,
        then: impl FnOnce(&mut Player, T) -> Outcome + Send + 'static,
    ) -> Outcome {
        let (queue, origin, work) = (queue.clone(), self.origin(), work(Arc::clone(&self.shared)));
        self.later(async move { queue.run(origin, work).await }, then)
    }

    /// Gives a person time to read before the current job is done, unless they type something.
    pub fn pace(&mut self, time: Duration) {
        let is_person = self.is_person();
        if let Pending { job: Some(job), hurried: false, .. } = &mut self.extras().pending {
            job.pause = is_person.then(|| Box::pin(sleep(time)));
        }
    }

    /// Takes the player's next line as the answer to a prompt.
    pub fn ask(
        &mut self,
        prompt: Prompt,
        then: impl FnOnce(&mut Player, CompactString) -> Outcome + Send + 'static,
    ) -> Outcome {
        self.extras().pending.question = Some(Question { prompt, then: Box::new(then) });
        Ok(Action::Nothing)
    }

    pub fn take_question(&mut self) -> Option<Question> {
        self.extras.as_mut()?.pending.question.take()
    }

    pub fn set_claim(&mut self, claim: Option<Box<dyn Send + Sync>>) {
        if claim.is_some() || self.extras.is_some() {
            self.extras().pending.claim = claim;
        }
    }

    /// Whether a line of theirs still waits for its answer.
    pub fn is_busy(&self) -> bool {
        self.pending().is_some_and(|pending| pending.has_job() || pending.question.is_some())
    }

    pub(super) fn pending(&self) -> Option<&Pending> {
        Some(&self.extras.as_ref()?.pending)
    }
}
