//! What the lounge and the table have in common: a state machine that one task polls.

use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio_util::task::TaskTracker;
use tracing::Span;

pub trait Actor: Send + 'static {
    type End;

    /// Serves all that has arrived, and has the task woken for more.
    fn poll(&mut self, cx: &mut Context<'_>) -> Poll<Self::End>;

    /// Hands on the players that are left.
    fn finish(self, end: Self::End);

    fn trace(&self) -> &Trace;
}

pub fn spawn(actor: impl Actor, tasks: &TaskTracker) {
    tasks.spawn(Task(Some(Box::new(actor))));
}

/// Tasks are allocated in steps of 128 bytes. One that holds only a pointer takes the least, and
/// the memory of a finished lounge can then be used again for a table.
struct Task<A>(Option<Box<A>>);

impl<A: Actor> Future for Task<A> {
    type Output = ();

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<()> {
        let Some(actor) = &mut self.0 else { return Poll::Ready(()) };
        let _entered = actor.trace().span().entered();
        let end = ready!(actor.poll(cx));
        if let Some(actor) = self.0.take() {
            actor.finish(end);
        }
        Poll::Ready(())
    }
}

/// The span of a connection or a table. It takes no room unless it is being logged.
pub struct Trace(Option<Box<Span>>);

impl Trace {
    pub fn new(span: Span) -> Self {
        Trace((!span.is_disabled()).then(|| Box::new(span)))
    }

    pub fn span(&self) -> Span {
        self.0.as_deref().cloned().unwrap_or_else(Span::none)
    }
}
