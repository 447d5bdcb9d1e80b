//! Which letters stand next to which, for secrets that are in no list.

use super::alphabet::{Alphabet, FOREIGN, Letter};

/// The most words that are read.
const SAMPLE: usize = 12_000;

/// The chance of each plain letter after each other, in a lexicon's common words.
pub(super) struct Pairs {
    /// The last row and column are for the word's edge.
    chances: Vec<f32>,
    edge: Letter,
}

impl Pairs {
    pub fn new(alphabet: &Alphabet) -> Pairs {
        let (edge, side) = (alphabet.plain(), usize::from(alphabet.plain()) + 1);
        let words = alphabet.lexicon.words(3..=12).len();
        // Starting above zero keeps every pair possible.
        let start = (words as f32 / 1000.0).clamp(0.2, 5.0);
        let mut pairs = Pairs { chances: vec![start; side * side], edge };
        let mut word = Vec::new();
        for length in 3..=12 {
            let entries = alphabet.lexicon.words(length..=length).iter();
            for entry in entries.step_by(words / SAMPLE + 1) {
                alphabet.spell_entry(entry, length.into(), &mut word);
                let mut previous = FOREIGN;
                for letter in word.drain(..).chain([FOREIGN]) {
                    let at = pairs.at(previous, letter);
                    pairs.chances[at] += 1.0;
                    previous = letter;
                }
            }
        }
        for row in pairs.chances.chunks_mut(side) {
            let total: f32 = row.iter().sum();
            for count in row {
                *count /= total;
            }
        }
        pairs
    }

    /// The chance of `letter` after `previous`. What is no plain letter stands for the word's edge.
    pub fn follows(&self, previous: Letter, letter: Letter) -> f32 {
        self.chances[self.at(previous, letter)]
    }

    fn at(&self, previous: Letter, letter: Letter) -> usize {
        usize::from(previous.min(self.edge) * (self.edge + 1) + letter.min(self.edge))
    }
}
