//! The idle links to one other node. Opening a link costs far more than all else in a pairing.

use std::collections::VecDeque;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, timeout};

use super::link::ping;
use super::tls::Stream;

/// The most idle links to one node.
const MAX_IDLE: usize = 128;
/// A link that has been idle for this long is closed.
pub const IDLE_TIME: Duration = Duration::from_secs(60);
/// An idle link that takes longer to answer is taken for dead.
const PING_TIMEOUT: Duration = Duration::from_millis(500);

/// Each link with the time since which it has been idle, the oldest first.
#[derive(Default)]
pub struct Pool(Mutex<VecDeque<(Instant, Stream)>>);

impl Pool {
    /// The newest link, so that those that are not needed grow old. It has just answered a ping,
    /// since a player who is sent down a dead link would lose their line.
    pub async fn take(&self) -> Option<Stream> {
        let (_, mut stream) = self.0.lock().pop_back()?;
        let answer = timeout(PING_TIMEOUT, ping(&mut stream)).await;
        if answer.is_err() {
            // The older links went the same way, and no one else is to wait for them.
            self.0.lock().clear();
        }
        matches!(answer, Ok(Ok(()))).then_some(stream)
    }

    pub fn put(&self, stream: Stream) {
        let mut idle = self.0.lock();
        if idle.len() == MAX_IDLE {
            idle.pop_front();
        }
        idle.push_back((Instant::now(), stream));
    }

    pub fn close_old_links(&self) {
        self.0.lock().retain(|(since, _)| since.elapsed() < IDLE_TIME);
    }
}

#[cfg(test)]
mod tests {
    use tokio::net::TcpListener;

    use super::*;
    use crate::cluster::tls::{Acceptor, connect};

    #[tokio::test]
    async fn idle_links_are_bounded_in_number_and_time() {
        let (acceptor, pool) = (Acceptor::new().unwrap(), Pool::default());
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap().to_string();
        for _ in 0..=MAX_IDLE {
            let accept = async { acceptor.accept(listener.accept().await?.0).await };
            let call = connect(&address, &acceptor.credentials, 1, &acceptor.secret);
            pool.put(tokio::try_join!(call, accept).unwrap().0);
        }
        pool.close_old_links();
        assert_eq!(pool.0.lock().len(), MAX_IDLE);
        tokio::time::pause();
        tokio::time::advance(IDLE_TIME).await;
        pool.close_old_links();
        assert!(pool.0.lock().is_empty());
    }
}
