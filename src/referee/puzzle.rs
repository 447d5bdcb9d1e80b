//! Sitting down to the daily puzzle, afresh or where a try was left.

use super::daily::Daily;
use super::effects::{Effects, Report};
use super::format::Format;
use super::rounds::{check_secret, end};
use super::state::{Match, Phase};
use super::time::Time;
use crate::game::{Outcome, Role};
use crate::protocol::{Cause, Event, Reply};

/// A day's secret, and where one player stands with it. It has no `Debug` form.
pub struct Puzzle {
    pub secret: String,
    /// Those that the player has made already.
    pub guesses: Vec<String>,
    pub daily: Daily,
}

pub fn begin(state: &mut Match, puzzle: Puzzle, now: Time, out: &mut impl Effects) {
    state.format = Format::Daily(Box::new(puzzle.daily));
    state.clock.restart(now);
    out.report(Report::Begun(&state.seating(None)));
    let round = check_secret(state, &puzzle.secret).map(|mut round| {
        // Only after a change of rules can one be refused, and it is then not counted.
        puzzle.guesses.iter().for_each(|guess| _ = round.guess(guess));
        round
    });
    state.phase = round.map_or(Phase::Setting, Phase::Guessing);

    let (seat, view) = (state.seat_of(Role::Guesser), state.view().cloned());
    out.tell(seat, Reply::Daily(Box::new(state.snapshot(Some(seat)))).into());
    match view.as_ref().filter(|view| view.guesses() == 0) {
        Some(view) => {
            out.tell(seat, Event::Paired(Box::new(state.seating(Some(seat)))).into());
            out.tell(seat, Event::Start(Box::new(state.opening(view))).into());
        }
        None => out.tell(seat, Event::Recap(Box::new(state.snapshot(Some(seat)))).into()),
    }
    // The last guess may have reached the disk, and the end not.
    match view.map(|view| view.outcome()) {
        Some(Some(Outcome::Solved)) => end(state, Cause::Solved, now, out),
        Some(Some(Outcome::Lost)) => end(state, Cause::Lost, now, out),
        Some(None) => {}
        None => end(state, Cause::Fault, now, out),
    }
}
