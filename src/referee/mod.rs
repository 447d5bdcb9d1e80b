//! A match with no I/O: who sits where, the phase, the clock, who is away, and the score.
//!
//! A [`Match`] is told the time and one [`Input`], and says through [`Effects`] who is told what,
//! what is stored and which search to start. It has no socket, task, store, clock or randomness
//! of its own, so the same inputs always give the same effects.

mod daily;
mod decency;
mod effects;
mod format;
mod input;
mod marks;
mod party;
mod party_state;
mod presence;
mod puzzle;
mod restart;
mod rounds;
mod saved;
mod seat;
mod slips;
mod state;
mod time;

#[cfg(test)]
mod tests;

use std::time::Duration;

use compact_str::CompactString;

pub use self::daily::{Daily, GuestTry};
pub use self::effects::{
    DailyStep, Draw, DuelResult, Effects, Job, List, Report, tell_guess_to_each,
};
pub use self::input::{ComputerGuess, Drawn, Due, Input, PartyInput};
pub use self::party::HOST;
pub use self::puzzle::Puzzle;
pub use self::saved::{Damage, SavedMatch};
pub use self::seat::{Entrant, Newcomer, SeatId};
use self::state::{Expiry, Phase, check_remark};
pub use self::state::{Limits, Match};
pub use self::time::Time;
use crate::game::Role;
use crate::protocol::{
    Aside, Bye, Cause, Code, Error, Event, Identity, Left, Note, Reply, Said, number,
};

impl Match {
    /// Begins the first round, or answers a party's host.
    pub fn open(&mut self, now: Time, out: &mut impl Effects) {
        match self.is_party() {
            true => party::open(self, now, out),
            false => rounds::begin(self, now, out),
        }
    }

    /// In place of [`Match::open`], against the computer: answers `/daily`, and plays the puzzle.
    pub fn open_daily(&mut self, puzzle: Puzzle, now: Time, out: &mut impl Effects) {
        puzzle::begin(self, puzzle, now, out);
    }

    /// Acts on what `seat` says or does. What the player sent gets exactly one reply, from here or
    /// from a [`Job`], and a refusal changes nothing.
    pub fn handle(&mut self, now: Time, seat: SeatId, input: Input, out: &mut impl Effects) {
        let is_paused = self.restart_pause.is_some();
        if is_paused {
            self.hold_clock(now);
        }
        self.answer(now, seat, input, out);
        if is_paused {
            self.review_pause(now, out);
        }
    }

    #[inline]
    fn answer(&mut self, now: Time, seat: SeatId, input: Input, out: &mut impl Effects) {
        if let Input::CheckForSlip(input) = input {
            return match slips::check(self, seat, &input) {
                Ok(()) => self.answer(now, seat, *input, out),
                Err(slip) => out.tell(seat, slip.into()),
            };
        }
        if self.is_party() {
            return party::handle(self, now, seat, input, out);
        }
        if let Err(error) = self.try_handle(now, seat, &input, out) {
            let asks_again = self.due(seat) == Some(Due::Length) && error.code == Code::BadArgument;
            out.tell(seat, error.into());
            if asks_again {
                out.tell(seat, Event::AskLength.into());
            }
        }
    }

    /// Passes a watcher's chat on to the other watchers, and gives it as they read it.
    pub fn watcher_says(
        &mut self,
        now: Time,
        (who, text): (Identity, CompactString),
        out: &mut impl Effects,
    ) -> Result<CompactString, Error> {
        let text = party::watchers_line(self, now, &who.name, &text, out)
            .unwrap_or_else(|| Ok(self.as_shown(&text)))?;
        out.tell_watchers(&Event::Say(Said::new((who, text.clone()))));
        Ok(text)
    }

    /// Notes that a player has sent a line, which puts idleness off but gains no time for a move.
    pub fn touch(&mut self, now: Time) {
        if self.turn_time().is_none() {
            self.hold_clock(now);
            self.clock.restart(now);
        }
    }

    /// When [`Match::tick`] is next needed.
    pub fn deadline(&self) -> Option<Time> {
        let next = self.next_expiry().map(|(at, _)| at);
        let Some(restart_pause) = &self.restart_pause else { return next };
        // A clock that is held just short of its end must not keep waking its table.
        let soonest = restart_pause.counted + Duration::from_secs(1);
        Some(next.unwrap_or(restart_pause.until).max(soonest).min(restart_pause.until))
    }

    /// Acts on every deadline that has passed.
    pub fn tick(&mut self, now: Time, out: &mut impl Effects) {
        self.hold_clock(now);
        while let Some((_, expiry)) = self.next_expiry().filter(|&(at, _)| at <= now) {
            if self.is_party() {
                party::expire(self, expiry, now, out);
                continue;
            }
            let mover = self.mover();
            match expiry {
                Expiry::Warning(left) => {
                    self.clock.warned = true;
                    let warning = Event::Warning { seconds: left.as_secs().max(1) };
                    out.tell(self.seat_of(mover), warning.into());
                }
                Expiry::Move => rounds::end(self, Cause::TimedOut(mover), now, out),
                Expiry::Grace(seat) => presence::forfeit(self, seat, Cause::Dropped, now, out),
                Expiry::Idle | Expiry::Pause | Expiry::Wait => {
                    presence::close(self, Cause::Idle, Some(Bye::Idle), now, out)
                }
            }
        }
        self.review_pause(now, out);
    }

    fn try_handle(
        &mut self,
        now: Time,
        seat: SeatId,
        input: &Input,
        out: &mut impl Effects,
    ) -> Result<(), Error> {
        match (input, self.due(seat)) {
            (Input::Line(text) | Input::Guess(text), Some(Due::Guess)) => {
                rounds::guess(self, text, None, now, out)?;
            }
            (Input::Line(text) | Input::Secret(text), Some(Due::Secret)) => {
                let round = rounds::check_secret(self, text)?;
                out.tell(seat, Reply::Secret { length: round.view().length() }.into());
                rounds::start(self, round, now, out);
            }
            (Input::Random, Some(Due::Secret)) => out.start(seat, Job::Random(self.terms.clone())),
            (Input::RandomDrawn(secret), Some(Due::Secret)) => {
                let round = rounds::check_secret(self, secret)?.spelled_as(secret);
                let (length, secret) = (round.view().length(), round.secret().into());
                out.tell(seat, Reply::Random { length, secret }.into());
                rounds::start(self, round, now, out);
            }
            (Input::Line(text) | Input::Length(text), Some(Due::Length)) => {
                let length = number("length", text, 1..=self.terms.rules.game.max_length())?;
                rounds::choose_length(self, Some(length), out);
            }
            (Input::Enter, Some(Due::Length)) => rounds::choose_length(self, None, out),
            (Input::Enter, _) => out.tell(seat, Aside::Reminder.into()),
            (Input::ComputerSecret(drawn), _) => rounds::computer_sets(self, drawn, now, out),
            (Input::ComputerGuess(guess), _) => rounds::computer_guesses(self, guess, now, out),

            (Input::Hint(_), _) if self.is_live() && self.terms.rated => {
                return Err(Code::Denied.because("There are no hints in a rated round."));
            }
            (Input::Hint(_), _) if self.is_live() && self.is_daily() => {
                return Err(Code::Denied.because("There are no hints in the daily puzzle."));
            }
            (Input::Hint(style), Some(Due::Guess)) if let Some(view) = self.view() => {
                out.start(seat, Job::Hint(view.clone(), self.terms.list.clone(), *style));
                self.tell_others(seat, Event::Hint(self.seats[seat].name().clone()), out);
            }
            (Input::History, _) => {
                out.tell(seat, Reply::History(self.view().cloned().map(Box::new)).into())
            }
            (Input::Review(style), _) if !self.is_live() => {
                out.start(seat, Job::Review(self.view().cloned(), self.terms.list.clone(), *style));
            }
            (Input::Peek, _) if let Some(secret) = self.own_secret(seat) => {
                out.tell(seat, Reply::Peek(secret.into()).into());
            }
            (Input::Recap, _) if self.is_live() => {
                out.tell(seat, Event::Recap(Box::new(self.snapshot(Some(seat)))).into());
            }
            (Input::Recap, _) => {}

            (Input::Say(text) | Input::Remark(text), _) => {
                let secret = self.own_secret(seat).filter(|_| matches!(input, Input::Remark(_)));
                check_remark(self.terms.rules.game, secret, text)?;
                let heard = !self.is_solo() || out.is_watched();
                let text = self.as_shown(text);
                out.tell(seat, Reply::Say { text: text.clone(), heard }.into());
                let said = Said::new((self.seats[seat].who.clone(), text));
                self.tell_others(seat, Event::Say(said), out);
            }
            (Input::Again, _) if !self.is_live() => rounds::again(self, seat, now, out)?,
            (Input::Leave, _) if self.is_live() => {
                let reply = match self.is_daily() {
                    // The table closes, and the end of the round tells a person what is kept.
                    true => Note::new("leave").key("state", "lobby").into(),
                    false => Reply::Leave(Left::Round).into(),
                };
                out.tell(seat, reply);
                rounds::end(self, Cause::GaveUp(self.seats[seat].role), now, out);
            }
            (Input::Leave, _) => {
                out.tell(seat, Reply::Leave(Left::Table).into());
                presence::leave(self, seat, Cause::GaveUp, now, out);
            }

            (Input::Renamed { entrant, is_silenced }, _) => {
                presence::rename(self, seat, entrant, *is_silenced, out);
            }
            (Input::Dropped { kept }, _) => presence::drop_out(self, seat, *kept, now, out),
            (Input::Returned { by_token }, _) => presence::resume(self, seat, *by_token, now, out),
            (Input::Gone(cause), _) => presence::leave(self, seat, *cause, now, out),
            (Input::Shutdown, _) => {
                presence::close(self, Cause::Shutdown, Some(Bye::Shutdown), now, out);
            }
            (Input::Failure, _) => presence::close(self, Cause::Fault, None, now, out),
            _ => return Err(Code::NotNow.because(self.out_of_turn(seat, input))),
        }
        Ok(())
    }

    fn out_of_turn(&self, seat: SeatId, input: &Input) -> &'static str {
        match (&self.phase, self.seats[seat].role) {
            (Phase::Over(_), _) => "The round is over. /again starts another.",
            _ if matches!(input, Input::Review(_) | Input::Again) => {
                "That is for when the round is over."
            }
            (Phase::Guessing(_), Role::Guesser) => {
                "The secret is set, and it is your turn to guess."
            }
            (Phase::Guessing(_), Role::Setter) => {
                "Your secret is set, and the other side guesses. To talk, type /say TEXT."
            }
            (Phase::AskingLength, _) => "First say how long the code should be.",
            (_, Role::Setter) => "It is your turn to set the secret.",
            (_, Role::Guesser) => "The secret is not set yet. To talk, type /say TEXT.",
        }
    }
}
