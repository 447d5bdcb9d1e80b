//! Judges a guess by one step: the sizes of the classes that it splits the secrets into.

use super::marks::{self, Answer, Table};
use crate::solver::alphabet::Letter;
use crate::solver::shelf::sample;

/// The most guesses that are looked at, beside the secrets.
pub(super) const MOST_GUESSES: usize = 16_000;

/// For a ranking: the most secrets that are looked at, and the guesses in one table.
const MOST_SECRETS: usize = 4000;
const AT_ONCE: usize = 512;

/// Some guesses, the best estimate first.
pub(super) fn ranked<'a>(secrets: &[&[Letter]], guesses: &[&'a [Letter]]) -> Vec<&'a [Letter]> {
    let secrets = sample(secrets, MOST_SECRETS);
    let mut rater = Rater::new(secrets[0].len(), secrets.len());
    let mut rated = Vec::new();
    for guesses in sample(guesses, MOST_GUESSES).chunks(AT_ONCE) {
        let table = Table::new(&secrets, guesses);
        let rows: Vec<_> = (0..secrets.len()).map(|secret| table.row(secret)).collect();
        rated.extend(guesses.iter().enumerate().map(|(at, &guess)| (rater.rate(&rows, at), guess)));
    }
    rated.sort_by(|a, b| a.0.total_cmp(&b.0));
    rated.into_iter().map(|(_, guess)| guess).collect()
}

/// About how many guesses it takes to find each of so many secrets, as measured.
pub(super) fn estimate(secrets: usize) -> f32 {
    let secrets = secrets as f32;
    (secrets * (2.0 + 0.025 * secrets.max(1.0).ln().powi(2)) - 1.0).max(0.0)
}

/// Estimates the guesses that follow a guess, from how it splits the secrets.
pub(super) struct Rater {
    /// What one more secret adds to the estimate of a class, by its size.
    steps: Vec<f32>,
    /// The size of each answer's class. All zero between uses.
    sizes: Vec<u16>,
}

impl Rater {
    pub fn new(length: usize, secrets: usize) -> Rater {
        let steps = (0..secrets).map(|size| estimate(size + 1) - estimate(size)).collect();
        Rater { steps, sizes: vec![0; marks::answers(length)] }
    }

    /// `rows` are those of the secrets in a [`Table`].
    pub fn rate(&mut self, rows: &[&[Answer]], guess: usize) -> f32 {
        let mut sum = 0.0;
        for row in rows {
            let size = &mut self.sizes[usize::from(row[guess])];
            sum += self.steps[usize::from(*size)];
            *size += 1;
        }
        let won = self.sizes[self.sizes.len() - 1];
        if rows.len() * 16 > self.sizes.len() {
            self.sizes.fill(0);
        } else {
            rows.iter().for_each(|row| self.sizes[usize::from(row[guess])] = 0);
        }
        sum - f32::from(won)
    }
}
