//! The daily puzzle: sitting down to it, what is kept of a try, and what its end tells.

use super::format::Format;
use super::{Pair, Phase};
use crate::game::{Role, Round, View};
use crate::locale::{Language, Pen};
use crate::protocol::{
    AccountId, Cause, DailyEnding, DailyResult, DailyTry, Day, Reply, Series, Tally, share,
};
use crate::referee::effects::{DailyStep, Effects, Report};

#[derive(Clone)]
pub struct Daily {
    pub day: Day,
    /// An earlier day's puzzle is an ordinary round, of which nothing is kept.
    pub is_earlier: bool,
    /// A guest's try is not stored, but goes with the guest as a [`GuestTry`].
    pub account: Option<AccountId>,
    /// The player's, for the line that they share.
    pub language: Language,
    /// The days solved in a row, up to yesterday.
    pub streak: u32,
    /// How the others had done when the player sat down.
    pub tally: Tally,
    /// Those of a try that was left. The table closes then, so these need no saving.
    pub guesses_when_left: Vec<String>,
}

/// How far a guest has come in a day's puzzle.
#[derive(Clone)]
pub struct GuestTry {
    pub series: Series,
    pub day: Day,
    pub guesses: Vec<String>,
    /// Once it is played out: the tries, unless it was lost, and the line to share.
    pub end: Option<(Option<u32>, String)>,
}

/// A day's secret, and where one player stands with it. It has no `Debug` form.
pub struct Puzzle {
    pub secret: String,
    /// Those that the player has made already.
    pub guesses: Vec<String>,
    pub daily: Daily,
}

impl Pair {
    /// In place of [`Pair::begin`]: answers `/daily`, and plays the puzzle from where it was left.
    pub fn begin_daily(&mut self, puzzle: Puzzle, out: &mut impl Effects) {
        let (series, day) = (Series::of(self.core.terms.rules), puzzle.daily.day);
        self.format = Format::Daily(Box::new(puzzle.daily));
        out.report(Report::Begun(&self.seating(None)));
        if let Ok(mut round) = self.check_secret(&puzzle.secret) {
            // Only after a change of rules can one be refused, and it is then not counted.
            puzzle.guesses.iter().for_each(|guess| _ = round.guess(guess));
            self.phase = Phase::Guessing(round);
        }

        let seat = self.seat_of(Role::Guesser);
        out.tell(seat, Reply::Daily { series, day, snapshot: self.snapshot(Some(seat)) }.into());
        self.tell_given_round(out);
        // The last guess may have reached the disk, and the end not.
        match self.round().map(|round| round.view().outcome()) {
            Some(Some(outcome)) => self.end(outcome.into(), out),
            Some(None) => {}
            None => self.end(Cause::Failure, out),
        }
    }

    /// A guest's try at the daily puzzle, once they have played it out or left it.
    pub fn guest_try(&self) -> Option<GuestTry> {
        let daily = self
            .format
            .daily()
            .filter(|daily| daily.account.is_none() && !daily.is_earlier && !self.is_live())?;
        let (guesses, end) = match self.round().map(Round::view) {
            Some(view) => (guesses_of(view), Some((Tally::tries(view), daily.share(view)))),
            None => (daily.guesses_when_left.clone(), None),
        };
        Some(GuestTry { series: Series::of(self.core.terms.rules), day: daily.day, guesses, end })
    }
}

pub fn guesses_of(view: &View) -> Vec<String> {
    view.turns().map(|turn| turn.guess().to_owned()).collect()
}

impl Daily {
    /// There is no round if the try is paused.
    pub(super) fn end(&self, round: Option<&Round>, out: &mut impl Effects) -> DailyEnding {
        DailyEnding {
            day: self.day,
            is_earlier: self.is_earlier,
            result: round.map(|round| self.result(round.view(), out)),
        }
    }

    pub(super) fn report(&self, series: Series, step: DailyStep<'_>, out: &mut impl Effects) {
        if let Some(account) = self.account {
            out.report(Report::Daily(DailyTry { account, series, day: self.day }, step));
        }
    }

    fn share(&self, view: &View) -> String {
        share(self.day, view, Pen::plain(self.language))
    }

    fn result(&self, view: &View, out: &mut impl Effects) -> DailyResult {
        let (tries, mut tally) = (Tally::tries(view), self.tally.clone());
        let streak = self.account.map(|_| tries.map_or(0, |_| self.streak + 1));
        if self.account.is_some() {
            tally.add(tries, 1);
        }
        let share = self.share(view);
        self.report(Series::of(view.rules()), DailyStep::End { tries, share: &share }, out);
        DailyResult { share, streak, tally }
    }
}
