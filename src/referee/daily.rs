//! The daily format: what is kept of an account's try, and what its end tells.

use super::effects::{DailyStep, Effects, Report};
use crate::game::{Game, Round, View};
use crate::protocol::{AccountId, DailyEnding, DailyResult, Day, Tally, share};

#[derive(Clone)]
pub struct Daily {
    pub day: Day,
    /// A guest's try is not stored, but goes with the guest as a [`GuestTry`].
    pub account: Option<AccountId>,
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
    pub game: Game,
    pub day: Day,
    pub guesses: Vec<String>,
    /// Once it is played out: the tries, unless it was lost, and the line to share.
    pub end: Option<(Option<u32>, String)>,
}

pub fn guesses_of(view: &View) -> Vec<String> {
    view.turns().map(|turn| turn.guess().to_owned()).collect()
}

impl Daily {
    /// There is no round if the try is paused.
    pub(super) fn end(&self, round: Option<&Round>, out: &mut impl Effects) -> DailyEnding {
        DailyEnding { day: self.day, result: round.map(|round| self.result(round.view(), out)) }
    }

    pub(super) fn report(&self, game: Game, step: DailyStep<'_>, out: &mut impl Effects) {
        if let Some(account) = self.account {
            out.report(Report::Daily(account, game, self.day, step));
        }
    }

    fn result(&self, view: &View, out: &mut impl Effects) -> DailyResult {
        let (tries, mut tally) = (Tally::tries(view), self.tally.clone());
        let streak = self.account.map(|_| tries.map_or(0, |_| self.streak + 1));
        if self.account.is_some() {
            tally.add(tries, 1);
        }
        let share = share(self.day, view);
        self.report(view.rules().game, DailyStep::End { tries, share: &share }, out);
        DailyResult { share, streak, tally }
    }
}
