//! The guesses that one guesser has made in a party's rounds, which its host can download.

use serde::{Deserialize, Serialize};

/// The most text that a party keeps of all its guessers' rounds. A class uses a twentieth of it.
pub const MAX_GUESSED_BYTES: usize = 1 << 20;

/// For each round that had a guess: its number from 0, and its guesses as they are stored.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Guessed(Vec<(usize, String)>);

impl Guessed {
    /// About what one round's guesses take, in memory and in a save.
    pub fn size_of(guesses: &str) -> usize {
        32 + guesses.len()
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|(_, guesses)| Guessed::size_of(guesses)).sum()
    }

    /// Adds a round that is later than any so far.
    pub fn push(&mut self, round: usize, guesses: String) {
        self.0.push((round, guesses));
    }

    /// A line for each of the first rounds, up to the last of them that had a guess.
    pub fn lines(&self, rounds: usize) -> String {
        let (mut text, mut line) = (String::new(), 0);
        for (round, guesses) in self.0.iter().take_while(|(round, _)| *round < rounds) {
            text.extend(std::iter::repeat_n('\n', round.saturating_sub(line)));
            text.push_str(guesses);
            line = *round;
        }
        text
    }
}
