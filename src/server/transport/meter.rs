//! The limit on what a client sends each second. What is past it is read later, not lost.
//!
//! A connection counts its lines. Beneath every transport, [`Metered`] counts the reads too, since
//! frames, TLS records and telnet commands take work even if they make no line.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::time::{Sleep, sleep};

use crate::server::throttle::{Rate, Throttle};

/// A burst may hold this many seconds' worth of lines.
const BURST_SECONDS: u32 = 4;
/// The most bytes in a read that counts as one. It holds the longest line with any framing.
const READ_SIZE: usize = 1024;

pub struct Meter {
    rate: Rate,
    throttle: Throttle,
    pause: Option<Pin<Box<Sleep>>>,
    /// The last read was full. Other tasks go first, or a burst would be worked off in one turn.
    gives_way: bool,
}

impl Meter {
    /// `None` if `per_second` is zero, which is no limit.
    pub fn new(per_second: u32) -> Option<Box<Meter>> {
        let interval = Duration::from_secs(1).checked_div(per_second)?;
        let rate = Rate { interval, burst: per_second.saturating_mul(BURST_SECONDS) };
        Some(Box::new(Meter { rate, throttle: Throttle::default(), pause: None, gives_way: false }))
    }

    pub fn poll_allowed(&mut self, cx: &mut Context<'_>) -> Poll<()> {
        if let Some(pause) = &mut self.pause {
            ready!(pause.as_mut().poll(cx));
            self.pause = None;
        }
        Poll::Ready(())
    }

    pub fn count(&mut self) {
        self.throttle.spend(self.rate);
        self.pause = self.throttle.wait(self.rate).map(|wait| Box::pin(sleep(wait)));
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
