//! What may be tried only so often, across connections.

use std::time::Duration;

use tokio::time::sleep;

use crate::metrics::Metrics;
use crate::net::Origin;
use crate::net::limits::{CONNECTIONS_PER_ADDRESS, OPENINGS};
use crate::net::throttle::Throttles;
use crate::protocol::{Name, PlayerId};
use crate::server::limits::{
    ALL_REPORTS, ALL_WRONG_PASSWORDS, CHALLENGES, CHAT, HELD_SEATS, PARTIES, QUIZ_TRIES,
    REGISTRATIONS, WRONG_CODES, WRONG_PASSWORDS, WRONG_ROOMS,
};

pub struct RateLimits {
    password: Throttles<(Origin, Name)>,
    passwords_from: Throttles<Origin>,
    passwords_for: Throttles<Name>,
    admin_password: Throttles<Origin>,
    pub codes: Throttles<Origin>,
    pub rooms: Throttles<Origin>,
    pub parties: Throttles<Origin>,
    pub quiz_tries: Throttles<Origin>,
    pub registrations: Throttles<Origin>,
    pub reports: Throttles<Origin>,
    pub chat: Throttles<Origin>,
    pub challenges: Throttles<(Origin, PlayerId)>,
    pub held_seats: Throttles<Origin>,
    pub openings: Throttles<Origin>,
    handshakes: Throttles<Origin>,
}

impl RateLimits {
    pub fn new(per_address: u32, metrics: &Metrics) -> RateLimits {
        // An address that may have several classes' connections gets as many allowances.
        let classes = per_address.div_ceil(CONNECTIONS_PER_ADDRESS).max(1);
        let refusals = |limit| metrics.refusals(limit);
        RateLimits {
            password: Throttles::new(WRONG_PASSWORDS, refusals("passwords")),
            passwords_from: Throttles::new(ALL_WRONG_PASSWORDS, refusals("passwords")),
            passwords_for: Throttles::new(ALL_WRONG_PASSWORDS, refusals("passwords")),
            admin_password: Throttles::new(WRONG_PASSWORDS, refusals("passwords")),
            codes: Throttles::new(WRONG_CODES, refusals("codes")),
            rooms: Throttles::new(WRONG_ROOMS.times(classes), refusals("codes")),
            parties: Throttles::new(PARTIES.times(classes), refusals("parties")),
            quiz_tries: Throttles::new(QUIZ_TRIES.times(classes), refusals("quiz-tries")),
            registrations: Throttles::new(REGISTRATIONS.times(classes), refusals("registrations")),
            reports: Throttles::new(ALL_REPORTS, refusals("reports")),
            chat: Throttles::new(
                CHAT.times(CONNECTIONS_PER_ADDRESS).times(classes),
                refusals("chat"),
            ),
            challenges: Throttles::new(CHALLENGES, refusals("chat")),
            held_seats: Throttles::new(HELD_SEATS.times(classes), refusals("held-seats")),
            openings: Throttles::new(OPENINGS.times(classes), refusals("openings")),
            handshakes: Throttles::new(OPENINGS.times(classes), refusals("handshakes")),
        }
    }

    /// Waits until this address may have one more TLS handshake. One costs the server a signature,
    /// and the client as little as sending the same bytes again.
    pub async fn pace_handshake(&self, origin: Origin) {
        while let Err(wait) = self.handshakes.pass(origin, true) {
            sleep(wait).await;
        }
    }

    /// Refuses after too many wrong passwords for an account, or with `None` for admin mode, and
    /// counts this one if it is wrong. The tight limit is on one account from one address, so that
    /// a pupil who mistypes locks no classmate out.
    pub fn count_password(
        &self,
        origin: Origin,
        name: Option<&Name>,
        is_wrong: bool,
    ) -> Result<(), Duration> {
        let Some(name) = name else { return self.admin_password.pass(origin, is_wrong) };
        self.password.pass((origin, name.clone()), is_wrong)?;
        self.passwords_from.pass(origin, is_wrong)?;
        self.passwords_for.pass(name.clone(), is_wrong)
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::Instant;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn handshakes_past_the_burst_wait_and_only_for_their_own_address() {
        let (tries, start) = (RateLimits::new(64, &Metrics::default()), Instant::now());
        for _ in 0..550 {
            tries.pace_handshake([192, 0, 2, 1].into()).await;
        }
        tries.pace_handshake([192, 0, 2, 2].into()).await;
        assert_eq!(start.elapsed(), Duration::from_secs(1));
    }
}
