//! A match with no I/O: who sits where, the phase, the clock, who is away, and the score.
//!
//! A [`Match`] is told the time and one [`Input`], and says through [`Effects`] who is told what,
//! what is stored and which search to start. It has no socket, task, store, clock or randomness
//! of its own, so the same inputs always give the same effects.
//!
//! A match is a [`Pair`] or a [`Party`]. Each has its own rules for rounds, in its own folder. What
//! is the same for both is written once, in [`core`] for the data and in [`common`] for the rules.

/// Evaluates the body for whichever kind the match is. Both have the methods that it calls.
macro_rules! either {
    ($match:expr, $kind:ident => $body:expr) => {
        match $match {
            Match::Pair($kind) => $body,
            Match::Party($kind) => $body,
        }
    };
}

mod chat;
mod common;
mod core;
mod effects;
mod input;
mod pair;
mod party;
mod restart;
mod saved;
mod seat;
mod time;

#[cfg(test)]
mod tests;

use std::time::Duration;

use self::core::Expiry;
pub use self::core::{Core, Limits};
pub use self::effects::{
    DailyStep, Draw, DuelResult, Effects, Job, List, Report, tell_guess_to_each,
};
pub use self::input::{ComputerGuess, Drawn, Due, Input, PartyInput, QuizInput};
pub use self::pair::{Daily, GuestTry, Pair, Puzzle};
pub use self::party::{HOST, Party};
pub use self::saved::{Damage, SavedMatch};
pub use self::seat::{Entrant, Newcomer, SeatId};
pub use self::time::Time;
use crate::protocol::{Cause, Error, Event, Snapshot};

#[expect(clippy::large_enum_variant, reason = "a pair is the usual kind, and is spared a box")]
pub enum Match {
    /// One setter and one guesser, of whom one may be the computer.
    Pair(Pair),
    /// A host, and many guessers with a board each.
    Party(Box<Party>),
}

impl Match {
    /// Acts on what `seat` says or does. What the player sent gets exactly one reply, from here or
    /// from a [`Job`], and a refusal changes nothing.
    pub fn handle(&mut self, now: Time, seat: SeatId, input: Input, out: &mut impl Effects) {
        self.set_time(now);
        if let Err(refusal) = self.try_handle(seat, input, out) {
            out.tell(seat, refusal.into());
        }
        self.end_pause_if_due(out);
    }

    fn try_handle(
        &mut self,
        seat: SeatId,
        input: Input,
        out: &mut impl Effects,
    ) -> Result<(), Error> {
        match input {
            Input::CheckForSlip(input) => {
                self.check_for_slip(seat, &input)?;
                self.try_handle(seat, *input, out)?;
            }
            Input::Hint(style) => self.hint(seat, style, out)?,
            Input::History => self.history(seat, out),
            Input::Review(style) => self.review(seat, style, out)?,
            Input::Peek => self.peek(seat, out)?,
            Input::Recap => self.recap(seat, out),
            Input::Say(text) => self.say(seat, &text, out)?,
            Input::Remark(text, language) => self.remark(seat, &text, language, out)?,
            Input::Dropped { kept } => self.drop_out(seat, kept, out),
            Input::Returned { by_token } => self.resume(seat, by_token, out),
            Input::Renamed { entrant, is_silenced } => {
                either!(self, kind => kind.rename(seat, *entrant, is_silenced, out))
            }
            Input::Gone(cause) => either!(self, kind => kind.leave(seat, cause, out)),
            Input::Shutdown => either!(self, kind => kind.close(Cause::Shutdown, out)),
            Input::Failure => either!(self, kind => kind.close(Cause::Failure, out)),
            // Secrets, guesses and what leads from round to round.
            input => either!(self, kind => kind.play(seat, input, out))?,
        }
        Ok(())
    }

    /// Notes that a player has sent a line, which puts idleness off but gains no time for a move.
    pub fn touch(&mut self, now: Time) {
        self.set_time(now);
        if self.turn_time().is_none() {
            self.core_mut().restart_clock();
        }
    }

    /// When [`Match::tick`] is next needed.
    pub fn deadline(&self) -> Option<Time> {
        let next = self.next_expiry().map(|(at, _)| at);
        let Some(pause) = &self.core().restart_pause else { return next };
        // A clock that is held just short of its end must not keep waking its table.
        let soonest = self.core().now + Duration::from_secs(1);
        Some(next.unwrap_or(pause.until).max(soonest).min(pause.until))
    }

    /// Acts on every deadline that has passed.
    pub fn tick(&mut self, now: Time, out: &mut impl Effects) {
        self.set_time(now);
        while let Some((_, expiry)) = self.next_expiry().filter(|&(at, _)| at <= now) {
            match expiry {
                Expiry::Warning(left) => self.warn(left, out),
                Expiry::Grace(seat) => self.forfeit(seat, out),
                Expiry::Move => either!(self, kind => kind.time_out(out)),
                Expiry::Idle => either!(self, kind => kind.close(Cause::Idle, out)),
                Expiry::Next if let Match::Party(party) = self => party.carry_on(out),
                Expiry::Next => {}
            }
        }
        self.end_pause_if_due(out);
    }

    pub fn core(&self) -> &Core {
        either!(self, kind => &kind.core)
    }

    pub fn core_mut(&mut self) -> &mut Core {
        either!(self, kind => &mut kind.core)
    }

    pub fn pair(&self) -> Option<&Pair> {
        if let Match::Pair(pair) = self { Some(pair) } else { None }
    }

    pub fn party(&self) -> Option<&Party> {
        if let Match::Party(party) = self { Some(party) } else { None }
    }

    /// Whether its players are bound to it: a pair during a round, and a party until it ends.
    pub fn is_live(&self) -> bool {
        self.pair().is_none_or(Pair::is_live)
    }

    /// The move that this seat is waited for.
    pub fn due(&self, seat: SeatId) -> Option<Due> {
        either!(self, kind => kind.due(seat))
    }

    /// The table as one seat may know it, or with `None` a watcher.
    pub fn snapshot(&self, reader: Option<SeatId>) -> Snapshot {
        either!(self, kind => kind.snapshot(reader))
    }

    /// Whether the match is over, and this seat's player did not choose to leave it.
    pub fn has_closed_under(&self, seat: SeatId) -> bool {
        either!(self, kind => kind.has_closed_under(seat))
    }

    /// The time for a move, or for a party's round, while the clock runs.
    fn turn_time(&self) -> Option<Duration> {
        either!(self, kind => kind.turn_time())
    }

    fn next_expiry(&self) -> Option<(Time, Expiry)> {
        either!(self, kind => kind.next_expiry())
    }

    fn warn(&mut self, left: Duration, out: &mut impl Effects) {
        self.core_mut().clock.warned = true;
        for seat in (0..self.core().seats.len()).filter(|&seat| self.due(seat).is_some()) {
            out.tell(seat, Event::Warning { seconds: left.as_secs().max(1) }.into());
        }
    }
}
