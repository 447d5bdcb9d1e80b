//! A guest's tries at the daily puzzle, which become their account's when they sign in.

use crate::game::Game;
use crate::protocol::Day;
use crate::referee::GuestTry;

/// At most one for each game.
#[derive(Default)]
pub struct GuestTries(Vec<GuestTry>);

/// A try on its way to another node: the game's name, the day, the guesses and the end.
pub type CarriedTry = (String, u32, Vec<String>, Option<(Option<u32>, String)>);

/// What goes to another node is sent again at each change, so a longer try is cut to this.
const CARRIED_GUESSES: usize = 30;

impl From<Vec<CarriedTry>> for GuestTries {
    fn from(carried: Vec<CarriedTry>) -> GuestTries {
        let read = |(game, day, guesses, end): CarriedTry| {
            Some(GuestTry { game: game.parse().ok()?, day: Day(day), guesses, end })
        };
        GuestTries(carried.into_iter().filter_map(read).collect())
    }
}

impl GuestTries {
    /// The first try that is played out stays, since it has shown the secret to any later one.
    pub fn keep(&mut self, latest: GuestTry) {
        if self.of(latest.game, latest.day).is_some_and(|kept| kept.end.is_some()) {
            return;
        }
        self.0.retain(|kept| kept.game != latest.game);
        self.0.push(latest);
    }

    /// The guesses of a try that was left, and is to go on.
    pub fn unfinished(&self, game: Game, day: Day) -> Vec<String> {
        match self.of(game, day) {
            Some(GuestTry { guesses, end: None, .. }) => guesses.clone(),
            _ => Vec::new(),
        }
    }

    pub fn carried(&self) -> Vec<CarriedTry> {
        let carry = |GuestTry { game, day, guesses, end }: &GuestTry| {
            let guesses = guesses.iter().take(CARRIED_GUESSES).cloned().collect();
            (game.name().to_owned(), day.0, guesses, end.clone())
        };
        self.0.iter().map(carry).collect()
    }

    pub fn take(&mut self) -> Vec<GuestTry> {
        std::mem::take(&mut self.0)
    }

    fn of(&self, game: Game, day: Day) -> Option<&GuestTry> {
        self.0.iter().find(|kept| (kept.game, kept.day) == (game, day))
    }
}
