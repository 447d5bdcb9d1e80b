//! A guest's tries at the daily puzzle, which become their account's when they sign in.

use crate::game::Game;
use crate::protocol::Day;
use crate::referee::GuestTry;

/// At most one for each game.
#[derive(Default)]
pub struct GuestTries(pub Vec<GuestTry>);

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

    fn of(&self, game: Game, day: Day) -> Option<&GuestTry> {
        self.0.iter().find(|kept| (kept.game, kept.day) == (game, day))
    }
}
