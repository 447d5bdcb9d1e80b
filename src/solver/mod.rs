//! The computer's play: a public view in, a guess out.
//!
//! Nothing is kept between moves, so the same functions play a round, give a hint in the middle
//! of someone else's, and review it afterwards. A move can take tens or hundreds of milliseconds: call
//! them off an async runtime's threads.
//!
//! ```
//! use tableturn::game::{Game, Round, Rules};
//! use tableturn::solver;
//!
//! let mut round = Round::new(Rules::new(Game::Mastermind), "GOVG")?;
//! assert_eq!(solver::candidates(round.view(), None).count, 1296);
//! while round.view().outcome().is_none() {
//!     round.guess(&solver::advise(round.view()).guess)?;
//! }
//! assert!(round.view().guesses() <= 5);
//! # Ok::<(), tableturn::game::Refusal>(())
//! ```

mod alphabet;
mod book;
mod bulls;
mod games;
mod hangman;
mod ladder;
mod mastermind;
mod pairs;
mod play;
mod question;
mod review;
mod search;
mod shelf;
mod sieve;
mod tiles;
mod word;

#[cfg(test)]
mod tests;

pub use crate::game::advice::{Advice, Candidates, Review, Style};
pub(crate) use games::can_advise;
pub use games::{advise, advise_in, candidates, hint, ponder, secrets, supports};
pub(crate) use ladder::ladder;
pub use play::play_all;
pub use review::review;
