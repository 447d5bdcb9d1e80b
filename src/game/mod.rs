//! The rules of the three games. Pure: no socket, clock or hidden randomness.
//!
//! A [`Round`] holds the secret and judges guesses. Its [`View`] holds all that a guesser may
//! know, and nothing of the secret.
//!
//! ```
//! use tableturn::game::{Feedback, Game, Round, Rules};
//!
//! let mut round = Round::new(Rules::new(Game::Mastermind), "GOVG")?;
//! let turn = round.guess("v v o g")?;
//! assert_eq!(turn.feedback, Feedback::Mastermind { exact: 1, misplaced: 2 });
//! assert_eq!(round.view().outcome(), None);
//! # Ok::<(), tableturn::game::Refusal>(())
//! ```

pub mod mastermind;

pub(crate) mod hangman;
mod keys;
mod refusal;
mod round;
mod rules;
mod view;
mod word;

#[cfg(test)]
mod tests;

pub use crate::letters::Accents;
pub use hangman::Board;
pub(crate) use keys::Keys;
pub use refusal::{Bound, Refusal};
pub use round::Round;
pub use rules::{Game, Role, Rules, UnknownGame};
pub use view::{Feedback, Outcome, Turn, View};
