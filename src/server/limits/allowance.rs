//! How much one untrusted address may put on the disk in a day.

use std::net::IpAddr;
use std::sync::Arc;

use super::STORED_BYTES;
use crate::locale::t;
use crate::metrics::Metrics;
use crate::net::throttle::Throttles;
use crate::net::{Admission, Origin, origin};
use crate::protocol::{Code, Error, Event, Note};

pub struct Allowance {
    admission: Arc<Admission>,
    stored: Throttles<Origin>,
    /// The last quarter, which only [`Allowance::take`] may use.
    reserve: u32,
}

impl Allowance {
    pub fn new(per_address: u32, admission: Arc<Admission>, metrics: &Metrics) -> Allowance {
        let rate = STORED_BYTES.times(per_address.max(1));
        let stored = Throttles::new(rate, metrics.refusals("stored-bytes"));
        Allowance { admission, stored, reserve: rate.burst / 4 }
    }

    /// Counts bytes that are about to be stored. If they do not fit, it counts nothing and gives
    /// false. This is for what has a rate of its own: parties, accounts and reports.
    pub fn take(&self, address: IpAddr, bytes: usize) -> bool {
        self.take_leaving(address, bytes, 0)
    }

    /// The same for what one player can make in bulk, such as rounds. It leaves the reserve, so
    /// that one pupil's rounds cannot keep the class from its party.
    pub fn take_for_play(&self, address: IpAddr, bytes: usize) -> bool {
        self.take_leaving(address, bytes, self.reserve)
    }

    /// Counts bytes that have to be stored, whether or not they fit.
    pub fn charge(&self, address: IpAddr, bytes: usize) {
        if !self.admission.trusts(address) {
            self.stored.spend(origin(address), count(bytes));
        }
    }

    fn take_leaving(&self, address: IpAddr, bytes: usize, reserve: u32) -> bool {
        self.admission.trusts(address) || self.stored.take(origin(address), count(bytes), reserve)
    }
}

fn count(bytes: usize) -> u32 {
    bytes.try_into().unwrap_or(u32::MAX)
}

/// The refusal of a command that would store something past the allowance.
pub fn used_up() -> Error {
    Code::SlowDown.because(t!("allowance-used-up"))
}

/// Tells a player of something that has happened, but is not stored.
pub fn unstored(what: &'static str, reason: Unstored) -> Event {
    let (reason, text) = match reason {
        Unstored::Allowance => ("allowance", t!("unstored-allowance", what)),
        Unstored::Storage => ("storage", t!("unstored-storage", what)),
    };
    let note = Note::new("unstored").key("what", what).key("reason", reason);
    Event::Note(Box::new(note.message(text.clone()).say(text)))
}

#[derive(Clone, Copy)]
pub enum Unstored {
    Allowance,
    Storage,
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::server::Config;

    const MIB: usize = 1 << 20;

    #[tokio::test(start_paused = true)]
    async fn play_leaves_a_quarter_for_the_rest_and_a_day_renews_it_all() {
        let (config, metrics) = (Config::default(), Metrics::default());
        let admission =
            Admission::new(config.max_connections, config.per_address, &config.trust, &metrics);
        let allowance = Allowance::new(config.per_address, admission, &metrics);
        let [school, same_school, other, trusted]: [IpAddr; 4] =
            ["2001:db8::1", "2001:db8::2", "192.0.2.1", "127.0.0.1"].map(|a| a.parse().unwrap());

        for _day in 0..2 {
            assert!(allowance.take_for_play(school, 48 * MIB));
            assert!(!allowance.take_for_play(same_school, 1));
            assert!(!allowance.take(school, 17 * MIB));
            assert!(allowance.take(school, 16 * MIB));
            assert!(!allowance.take(school, 1));
            tokio::time::advance(Duration::from_secs(86_400)).await;
        }
        allowance.charge(other, 1000 * MIB);
        assert!(!allowance.take(other, 1));
        tokio::time::advance(Duration::from_secs(86_401)).await;
        assert!(allowance.take(other, 1) && !allowance.take(other, MIB));
        assert!(allowance.take_for_play(trusted, usize::MAX));
    }
}
