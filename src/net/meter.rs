//! The limit on what a client sends each second. What is past it is read later, not lost.
//!
//! A connection counts its lines. Beneath every transport, [`Metered`] counts the reads too, since
//! frames, TLS records and telnet commands take work even if they make no line.
//!
//! Each is also counted against its address, which has the rate of all the connections that it may
//! hold. So a new connection brings no fresh burst.

use std::collections::HashMap;
use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::time::{Sleep, sleep};

use super::admission::Origin;
use super::limits::CONNECTIONS_PER_ADDRESS;
use crate::net::throttle::{Rate, Throttle};

/// A burst may hold this many seconds' worth of lines.
const BURST_SECONDS: u32 = 4;
/// The most bytes in a read that counts as one. It holds the longest line with any framing.
const READ_SIZE: usize = 1024;
/// The fewest addresses that are worth sweeping.
const FEW: usize = 256;

/// Gives out the meters of one kind, for lines or for reads.
pub struct Meters {
    /// `None` if there is no limit.
    rates: Option<Rates>,
    addresses: Mutex<Addresses>,
}

#[derive(Clone, Copy)]
struct Rates {
    connection: Rate,
    address: Rate,
}

#[derive(Default)]
struct Addresses {
    by_origin: HashMap<Origin, Arc<Address>>,
    /// Sweeping only when the table has doubled keeps a new connection cheap.
    sweep_at: usize,
}

/// What the meters of one address share.
struct Address {
    rates: Rates,
    throttle: Mutex<Throttle>,
}

impl Meters {
    pub fn new(rate_limit: u32, per_address: u32) -> Meters {
        let rates = Duration::from_secs(1).checked_div(rate_limit).map(|interval| {
            let burst = rate_limit.saturating_mul(BURST_SECONDS);
            let connection = Rate { interval, burst };
            // A browser needs the usual burst for the page's files, however few may play.
            let address = connection.times(per_address.max(CONNECTIONS_PER_ADDRESS));
            Rates { connection, address }
        });
        Meters { rates, addresses: Mutex::default() }
    }

    /// The meter of a new connection, which starts by waiting if its address is over its rate.
    pub fn open(&self, origin: Origin) -> Option<Box<Meter>> {
        let rates = self.rates?;
        let Addresses { by_origin, sweep_at } = &mut *self.addresses.lock();
        if by_origin.len() >= *sweep_at {
            by_origin.retain(|_, address| {
                Arc::strong_count(address) > 1 || !address.throttle.lock().debt().is_zero()
            });
            *sweep_at = FEW.max(2 * by_origin.len());
        }
        let new = || Arc::new(Address { rates, throttle: Mutex::default() });
        let address = Arc::clone(by_origin.entry(origin).or_insert_with(new));
        let pause = address.throttle.lock().wait(rates.address).map(|wait| Box::pin(sleep(wait)));
        Some(Box::new(Meter {
            address,
            throttle: Throttle::default(),
            pause,
            gives_way: false,
            is_told: false,
        }))
    }
}

pub struct Meter {
    address: Arc<Address>,
    throttle: Throttle,
    pause: Option<Pin<Box<Sleep>>>,
    /// The last read was full. Other tasks go first, or a burst would be worked off in one turn.
    gives_way: bool,
    /// The client has been told that it is slowed.
    is_told: bool,
}

impl Meter {
    pub fn poll_allowed(&mut self, cx: &mut Context<'_>) -> Poll<()> {
        if let Some(pause) = &mut self.pause {
            ready!(pause.as_mut().poll(cx));
            self.pause = None;
        }
        Poll::Ready(())
    }

    /// The lines that a connection may send in a second. It is given only the first time.
    pub fn rate_to_tell(&mut self) -> Option<u32> {
        let rate = self.address.rates.connection.burst / BURST_SECONDS;
        (!std::mem::replace(&mut self.is_told, true)).then_some(rate)
    }

    pub fn count(&mut self) {
        self.count_many(1);
    }

    pub fn count_many(&mut self, count: u32) {
        let (rates, mut shared) = (self.address.rates, self.address.throttle.lock());
        self.throttle.spend_many(rates.connection, count);
        shared.spend_many(rates.address, count);
        let wait = self.throttle.wait(rates.connection).max(shared.wait(rates.address));
        self.pause = wait.map(|wait| Box::pin(sleep(wait)));
    }
}

/// A stream that is read no faster than its meter allows, if it has one.
pub struct Metered<S> {
    pub stream: S,
    pub meter: Option<Box<Meter>>,
}

impl<S: AsyncRead + Unpin> AsyncRead for Metered<S> {
    fn poll_read(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let Metered { stream, meter } = self.get_mut();
        let Some(meter) = meter else { return Pin::new(stream).poll_read(cx, buffer) };
        if std::mem::take(&mut meter.gives_way) {
            cx.waker().wake_by_ref();
            return Poll::Pending;
        }
        ready!(meter.poll_allowed(cx));
        let mut part =
            ReadBuf::new(buffer.initialize_unfilled_to(buffer.remaining().min(READ_SIZE)));
        ready!(Pin::new(stream).poll_read(cx, &mut part))?;
        let (read, part_was_full) = (part.filled().len(), part.remaining() == 0);
        buffer.advance(read);
        meter.count();
        meter.gives_way = part_was_full;
        Poll::Ready(Ok(()))
    }
}

impl<S: AsyncWrite + Unpin> AsyncWrite for Metered<S> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(cx, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn an_address_is_forgotten_once_it_has_gone_and_owes_nothing() {
        let meters = Meters::new(50, CONNECTIONS_PER_ADDRESS);
        let open = |number| meters.open(Ipv4Addr::from_bits(number).into()).unwrap();
        let stays = open(0);
        open(1).count_many(20_000);
        (2..10_000).for_each(|number| drop(open(number)));

        assert!(meters.addresses.lock().by_origin.len() <= FEW);
        assert!(Arc::ptr_eq(&stays.address, &open(0).address));
        assert!(open(1).pause.is_some());
    }
}
