//! The rules of the games. Pure: no socket, clock or hidden randomness.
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

// From the bottom up: the plain data,
pub(crate) mod advice;
mod board;
mod codes;
mod marks;
mod refusal;
mod rules;
mod seeded;
mod view;

// what a game must say of itself,
mod variant;
mod wording;

// the games,
mod bulls;
pub(crate) mod hangman;
pub mod mastermind;
mod tiles;
mod word;

// and what is built on them all.
mod games;
mod keys;
mod round;
mod secrets;
mod slip;

#[cfg(test)]
mod tests;

pub use crate::locale::{Language, UnknownLanguage};
pub use crate::words::letters::Accents;
pub use board::Board;
pub use games::UnknownGame;
pub(crate) use games::{all_of, one_of};
pub use marks::Marks;
pub use refusal::{Bound, Letter, Refusal};
pub use round::Round;
pub(crate) use rules::Flag;
pub use rules::{Game, Role, Rules};
pub use secrets::Secrets;
pub use seeded::order;
pub(crate) use slip::Slip;
pub(crate) use variant::Keys;
pub use view::{Feedback, Outcome, Turn, View};
pub(crate) use wording::Notes;
