//! Lists of words in any alphabet, for drawing secrets and for the solver to guess from.
//!
//! ```
//! use tableturn::lexicon::{self, Lexicon};
//!
//! let animals: Lexicon = ["Nutria", "tejón", "oso polar"].into_iter().collect();
//! assert_eq!((animals.nth(0), animals.find("TEJON")), (Some("Nutria"), Some("tejón")));
//! assert_eq!(animals.words(5..=5).draw(&mut rand::rng()), Some("tejón"));
//!
//! let both = [animals.words_and_phrases(..), Lexicon::english().words(4..=10)];
//! assert!(lexicon::draw(&both, &mut rand::rng()).is_some());
//! ```

mod alphabet;
mod dictionary;
mod entries;
mod list;
mod order;
mod pool;
mod tally;

#[cfg(test)]
mod tests;

pub(crate) use alphabet::{Alphabet, FOREIGN, Letter, MOST_PLAIN, is_word};
pub use dictionary::Dictionary;
pub use list::Lexicon;
pub use pool::{Pool, draw};
