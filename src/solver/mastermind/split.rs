//! The one-step rule: take the guess that leaves the fewest guesses to be expected.

use super::code::{Answer, Code};

/// Rates guesses by how they split a set of candidates.
pub struct Splitter<'a> {
    candidates: &'a [Code],
    /// What one more code adds to the cost of a class of each size.
    growth: Vec<u32>,
}

/// The cost of one guess at one secret.
const GUESS: u32 = 1000;

impl<'a> Splitter<'a> {
    pub fn new(candidates: &'a [Code]) -> Self {
        let growth = (0..candidates.len()).map(|size| estimate(size + 1) - estimate(size));
        Splitter { candidates, growth: growth.collect() }
    }

    /// The guesses still needed over all candidates after this one, if that is under `limit`.
    pub fn cost(&self, guess: Code, limit: u32) -> Option<u32> {
        let mut sizes = [0_u16; Answer::COUNT];
        let mut cost = 0;
        for &candidate in self.candidates {
            if candidate != guess {
                let size = &mut sizes[guess.answer(candidate).index()];
                cost += self.growth[usize::from(*size)];
                *size += 1;
                if cost >= limit {
                    return None;
                }
            }
        }
        Some(cost)
    }

    /// The cheapest guess among the candidates, and then among `others`.
    pub fn best(&self, others: impl Iterator<Item = Code>) -> Option<Code> {
        let mut best = (u32::MAX, None);
        let all_apart = GUESS * self.candidates.len() as u32;
        for (tried, guess) in self.candidates.iter().copied().chain(others).enumerate() {
            // A guess that cannot win at once does no better than to tell all candidates apart.
            let floor = all_apart - if tried < self.candidates.len() { GUESS } else { 0 };
            if best.0 <= floor {
                break;
            }
            if let Some(cost) = self.cost(guess, best.0) {
                best = (cost, Some(guess));
            }
        }
        best.1
    }
}

/// About how many guesses it takes to find every one of `size` codes.
fn estimate(size: usize) -> u32 {
    if size == 0 {
        return 0;
    }
    // One code can be hit at once and the rest need two guesses; large classes need more.
    let size = size as f64;
    let deeper = size * 0.18 * (1.0 + (size - 1.0).powi(2) / 100.0).ln();
    (f64::from(GUESS) * (2.0 * size - 1.0 + deeper)) as u32
}
