//! Checks a secret against the letters-in-place of every turn at once.
//!
//! Each turn says that a sum over the places has a certain value. Give every turn a random
//! 64-bit weight and add the equations up, and one equation is left, which a secret that breaks
//! any of them satisfies with a chance below 2⁻⁵⁸. A check then costs the same after a million
//! turns as after one.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// The summed equation.
pub(super) struct Sieve {
    /// A row for each place, and in it a term for each letter of the alphabet.
    terms: Vec<u64>,
    letters: usize,
    total: u64,
    weights: Xoshiro256PlusPlus,
}

impl Sieve {
    pub fn new(length: usize, letters: usize) -> Self {
        let weights = Xoshiro256PlusPlus::seed_from_u64(0);
        Sieve { terms: vec![0; length * letters], letters, total: 0, weights }
    }

    /// Adds a turn. A letter beyond the alphabet matches nothing.
    pub fn require(&mut self, guess: impl Iterator<Item = usize>, exact: u8) {
        let weight = self.weights.next_u64();
        self.total = self.total.wrapping_add(weight.wrapping_mul(exact.into()));
        for (terms, letter) in self.terms.chunks_mut(self.letters).zip(guess) {
            if let Some(term) = terms.get_mut(letter) {
                *term = term.wrapping_add(weight);
            }
        }
    }

    /// What a letter at a place adds to the sum.
    pub fn term(&self, place: usize, letter: usize) -> u64 {
        self.terms[place * self.letters + letter]
    }

    /// The (wrapping) sum of the terms of a secret that fits.
    pub fn total(&self) -> u64 {
        self.total
    }

    pub fn passes(&self, secret: impl Iterator<Item = usize>) -> bool {
        let terms = secret.enumerate().map(|(place, letter)| self.term(place, letter));
        terms.fold(0, u64::wrapping_add) == self.total
    }
}
