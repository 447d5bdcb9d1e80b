//! One secret, and the guesses at it.

use std::fmt;

use compact_str::CompactString;

use super::games::dispatch;
use super::refusal::{Refusal, letters_fit};
use super::rules::Rules;
use super::variant::Variant;
use super::view::{Turn, View};
use crate::words::letters;

/// A secret and the guesses made at it so far.
#[derive(Clone, PartialEq, Eq)]
pub struct Round {
    secret: CompactString,
    view: View,
}

impl Round {
    /// Starts a round with the secret as the setter typed it.
    ///
    /// # Errors
    /// If the rules do not allow the secret.
    pub fn new(rules: Rules, secret: &str) -> Result<Round, Refusal> {
        let round = dispatch!(rules.game, V => Round::start::<V>(rules, secret))?;
        letters_fit(&round.secret)?;
        Ok(round)
    }

    /// Plays a saved round again. Its letters may have any size, since an earlier release may have
    /// taken them.
    pub(crate) fn replay(
        rules: Rules,
        secret: &str,
        guesses: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Round, Refusal> {
        dispatch!(rules.game, V => {
            let mut round = Round::start::<V>(rules, secret)?.spelled_as(secret);
            for guess in guesses {
                let guess = V::admit(&round.view, guess.as_ref())?;
                round.take::<V>(guess);
            }
            Ok(round)
        })
    }

    fn start<V: Variant>(rules: Rules, secret: &str) -> Result<Round, Refusal> {
        let (secret, length) = V::read(&letters::as_typed_in(rules.language, secret.trim()))?;
        let length = rules.check_length(length)?;
        V::check_secret(&secret, rules)?;
        let view = View::new(rules, length, V::opening(&secret, rules));
        Ok(Round { secret, view })
    }

    /// Gives the secret the capitals that it has in the list that it was drawn from.
    #[must_use]
    pub fn spelled_as(mut self, entry: &str) -> Round {
        let entry = letters::spelled(entry);
        // A board shows the secret as it was when the round began.
        if self.view.board().is_none() && letters::lower(&entry) == self.secret {
            self.secret = entry;
        }
        self
    }

    /// Judges a guess as the guesser typed it.
    ///
    /// # Errors
    /// If the guess is not valid. The round is then unchanged.
    pub fn guess(&mut self, guess: &str) -> Result<&Turn, Refusal> {
        dispatch!(self.view.rules().game, V => self.play::<V>(guess))
    }

    fn play<V: Variant>(&mut self, guess: &str) -> Result<&Turn, Refusal> {
        let guess = V::admit(&self.view, guess)?;
        letters_fit(&guess)?;
        Ok(self.take::<V>(guess))
    }

    #[inline]
    fn take<V: Variant>(&mut self, guess: CompactString) -> &Turn {
        let (feedback, solved) = V::judge(&self.secret, &self.view, &guess);
        let (number, game) = (self.view.guesses() + 1, self.view.rules().game);
        self.view.push(Turn { number, game, guess, feedback, solved })
    }

    /// Whether its secret may be set in a rated duel: a word must be in the dictionary.
    pub fn is_fair(&self) -> bool {
        let rules = self.view.rules();
        !rules.game.uses_words() || rules.dictionary().knows_as(&self.secret, rules.comparison())
    }

    /// All that the guesser may know.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The secret: in hangman as the setter spelled it, else in the form of a guess, unless it
    /// was [`spelled_as`](Round::spelled_as) a list has it.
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
