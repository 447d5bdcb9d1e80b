//! An unbounded channel that is small and cheap while it is empty, as nearly all of ours are.
//!
//! Every player and every table has one. This takes 48 bytes, against 112 for `futures`' and over
//! 1,000 for tokio's.

use std::collections::VecDeque;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use parking_lot::Mutex;

pub struct Sender<T>(Arc<Mutex<State<T>>>);

/// Dropping it drops all that is queued, and all that is sent later.
pub struct Receiver<T>(Arc<Mutex<State<T>>>);

struct State<T> {
    #[allow(clippy::box_collection, reason = "an empty queue is one word")]
    queue: Option<Box<VecDeque<T>>>,
    /// `None` once the receiver has gone.
    waker: Option<Waker>,
}

pub fn channel<T>() -> (Sender<T>, Receiver<T>) {
    let state = Arc::new(Mutex::new(State { queue: None, waker: Some(Waker::noop().clone()) }));
    (Sender(Arc::clone(&state)), Receiver(state))
}

impl<T> Sender<T> {
    pub fn send(&self, item: T) {
        let _ = self.try_send(item);
    }

    pub fn leads_to(&self, receiver: &Receiver<T>) -> bool {
        Arc::ptr_eq(&self.0, &receiver.0)
    }

    pub fn is(&self, other: &Sender<T>) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Gives the item back if the receiver has gone.
    pub fn try_send(&self, item: T) -> Result<(), T> {
        let mut state = self.0.lock();
        let Some(waker) = state.waker.clone() else { return Err(item) };
        state.queue.get_or_insert_default().push_back(item);
        drop(state);
        waker.wake();
        Ok(())
    }
}

impl<T> Clone for Sender<T> {
    fn clone(&self) -> Self {
        Sender(Arc::clone(&self.0))
    }
}

impl<T> Receiver<T> {
    /// Waits for ever if there is no sender left. Cancel-safe.
    pub fn recv(&mut self) -> impl Future<Output = T> {
        std::future::poll_fn(|cx| self.poll_recv(cx))
    }

    /// Takes no more, and gives the next of what is still queued.
    pub fn close_and_pop(&mut self) -> Option<T> {
        let mut state = self.0.lock();
        state.waker = None;
        state.queue.as_mut()?.pop_front()
    }

    #[inline]
    pub fn poll_recv(&mut self, cx: &mut Context<'_>) -> Poll<T> {
        let mut state = self.0.lock();
        if let Some(item) = state.queue.as_mut().and_then(|queue| queue.pop_front()) {
            state.queue.take_if(|queue| queue.is_empty());
            return Poll::Ready(item);
        }
        if let Some(waker) = &mut state.waker {
            waker.clone_from(cx.waker());
        }
        Poll::Pending
    }
}

impl<T> Drop for Receiver<T> {
    fn drop(&mut self) {
        // What is queued may send when it is dropped, so that happens outside the lock.
        let _closed = std::mem::replace(&mut *self.0.lock(), State { queue: None, waker: None });
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn items_come_in_order_and_die_with_the_receiver() {
        let (sender, mut receiver) = channel();
        let item = Arc::new(());
        assert!(receiver.recv().now_or_never().is_none());
        let (first, ()) = tokio::join!(receiver.recv(), async {
            (1..=3).for_each(|number| sender.send((number, Arc::clone(&item))));
        });
        assert_eq!((first.0, receiver.recv().await.0), (1, 2));
        drop((first, receiver));
        sender.send((4, Arc::clone(&item)));
        assert_eq!(Arc::strong_count(&item), 1);
    }
}
