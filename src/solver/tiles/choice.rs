//! Chooses a guess for the words that fit.

use std::collections::HashSet;

use super::hard::HardMode;
use super::marks::{self, DIFFICULTY};
use crate::solver::alphabet::Letter;
use crate::solver::search::{LOSS, Rater, SETTLED, Search, estimate, settle};
use crate::solver::shelf::sample;

/// The guesses that are tried for this move, and for the later ones.
const WIDTHS: &[usize] = &[20, 4];

/// The answers that a search may read, and a second one where no guess saves every secret.
const BUDGET: usize = 150_000_000;
const BUDGET_WITH_LOSSES: usize = BUDGET / 8;

/// The most secrets that are searched. Among more, a sample picks the guess by its estimate.
const MOST_SEARCHED: usize = 600;

/// The most guesses that are looked at, beside the secrets.
const MOST_GUESSES: usize = 16_000;

/// For a ranking: the most secrets that are looked at, and the guesses in one table.
const MOST_RANKED: usize = 4000;
const AT_ONCE: usize = 512;

/// The rules that matter to a search.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// The guesses in hand, this one included.
    pub left: u32,
    pub hard: bool,
}

/// The best guess that is found for some secrets, among them and the `allowed` words, and the
/// total of guesses that finding each of the secrets then takes.
pub(super) fn best<'a>(
    secrets: &[&'a [Letter]],
    allowed: &[&'a [Letter]],
    Limits { left, hard }: Limits,
) -> (&'a [Letter], u32) {
    let searched = sample(secrets, MOST_SEARCHED);
    // A table of the secrets alone is small, and often enough.
    if secrets.len() < SETTLED
        && let Some((guess, total)) =
            settle(&marks::table(secrets, secrets), &Vec::from_iter(0..secrets.len()), left)
    {
        return (secrets[guess], total);
    }
    let is_secret: HashSet<_> = searched.iter().collect();
    let others = sample(allowed, MOST_GUESSES).into_iter().filter(|word| !is_secret.contains(word));
    let guesses: Vec<_> = searched.iter().copied().chain(others).collect();
    if searched.len() < secrets.len() && left > 1 {
        let total = estimate(secrets.len(), DIFFICULTY) as u32;
        return (ranked(&searched, &guesses)[0], total.min(LOSS - 1));
    }

    let table = marks::table(&searched, &guesses);
    let rules = hard.then(|| Box::new(HardMode::new(&guesses, searched.len(), &table)) as _);
    let mut search = Search::new(&table, rules);
    // A search that may lose no secret cuts far more off.
    let (guess, total) = match search.run(guesses.len(), left, WIDTHS, BUDGET, LOSS) {
        (_, LOSS..) => {
            search.run(guesses.len(), left, &[WIDTHS[0], 1], BUDGET_WITH_LOSSES, u32::MAX)
        }
        safe => safe,
    };
    (guesses[guess], total)
}

/// Some guesses, the best estimate first.
pub(super) fn ranked<'a>(secrets: &[&[Letter]], guesses: &[&'a [Letter]]) -> Vec<&'a [Letter]> {
    let secrets = sample(secrets, MOST_RANKED);
    let mut rated = Vec::new();
    for guesses in sample(guesses, MOST_GUESSES).chunks(AT_ONCE) {
        let table = marks::table(&secrets, guesses);
        let mut rater = Rater::new(&table);
        let rows: Vec<_> = (0..secrets.len()).map(|secret| table.row(secret)).collect();
        rated.extend(guesses.iter().enumerate().map(|(at, &guess)| (rater.rate(&rows, at), guess)));
    }
    rated.sort_by_key(|&(rating, _)| rating);
    rated.into_iter().map(|(_, guess)| guess).collect()
}
