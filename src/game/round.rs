//! One secret, and the guesses at it.

use std::fmt;

use compact_str::CompactString;

use super::{Feedback, Game, Refusal, Rules, Turn, View, hangman, mastermind, word};

/// A secret and the guesses made at it so far.
#[derive(Clone, PartialEq, Eq)]
pub struct Round {
    secret: CompactString,
    view: View,
}

/// A game's verdict on a valid guess.
pub(super) struct Verdict {
    pub guess: CompactString,
    pub feedback: Feedback,
    pub solved: bool,
}

impl Round {
    /// Starts a round with the secret as the setter typed it.
    ///
    /// # Errors
    /// If the rules do not allow the secret.
    pub fn new(rules: Rules, secret: &str) -> Result<Round, Refusal> {
        let secret = secret.trim();
        let (secret, length) = match rules.game {
            Game::Word => word::read(secret)?,
            Game::Mastermind => mastermind::read(secret)?,
            Game::Hangman => hangman::read(secret)?,
        };
        let length = rules.check_length(length)?;
        let board = (rules.game == Game::Hangman).then(|| hangman::opening(&secret, rules));
        Ok(Round { secret, view: View::new(rules, length, board) })
    }

    /// Judges a guess as the guesser typed it.
    ///
    /// # Errors
    /// If the guess is not valid. The round is then unchanged.
    pub fn guess(&mut self, guess: &str) -> Result<&Turn, Refusal> {
        if self.view.outcome().is_some() {
            return Err(Refusal::Over);
        }
        let judge = match self.view.rules().game {
            Game::Word => word::judge,
            Game::Mastermind => mastermind::judge,
            Game::Hangman => hangman::judge,
        };
        let Verdict { guess, feedback, solved } = judge(&self.secret, &self.view, guess.trim())?;
        Ok(self.view.push(Turn { number: self.view.guesses() + 1, guess, feedback, solved }))
    }

    /// All that the guesser may know.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The secret: in hangman as the setter spelled it, else in the form of a guess.
    pub fn secret(&self) -> &str {
        &self.secret
    }
}

/// Leaves the secret out, so that it cannot reach a log.
impl fmt::Debug for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Round").field("view", &self.view).finish_non_exhaustive()
    }
}
