//! Branch and bound on the total of guesses over all secrets, trying the few best at each step.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::Hash;

use super::marks::{Demands, Table};
use super::rater::{MOST_GUESSES, Rater, estimate};
use super::traps::Traps;
use crate::solver::alphabet::Letter;
use crate::solver::shelf::sample;

/// A secret that is not found in time counts as this many more guesses: more than any total.
pub(super) const LOSS: u32 = 1 << 16;

/// Guesses that lose a secret do not count towards a width, up to this many times that width. As
/// many times more again are looked at where traps weed them out.
const RETRIES: usize = 8;

/// The most secrets that are searched. Among more, a sample picks the guess by its estimate.
const MOST_SECRETS: usize = 600;

/// From this many secrets on, none of them tells all the others apart.
const SETTLED: usize = 32;

/// The guesses that are tried for this move, and for the later ones.
const WIDTHS: &[usize] = &[20, 4];

/// Once a search has read this many answers, it makes do with the first guess that it tries.
const BUDGET: usize = 150_000_000;

/// The same for the second search, where the first found no way to save every secret.
const BUDGET_WITH_LOSSES: usize = BUDGET / 8;

/// The rules that matter to a search.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// The guesses in hand, this one included.
    pub left: u32,
    pub hard: bool,
}

/// The best guess that is found for some secrets, among them and the `others`, and the total of
/// guesses that finding each of the secrets then takes.
pub(super) fn best<'a>(
    secrets: &[&'a [Letter]],
    others: &[&'a [Letter]],
    limits: Limits,
) -> (&'a [Letter], u32) {
    let searched = sample(secrets, MOST_SECRETS);
    let all: Vec<usize> = (0..searched.len()).collect();
    // A table of the secrets alone is small, and often enough.
    if (secrets.len() < SETTLED || limits.left < 2)
        && searched.len() == secrets.len()
        && let Some((guess, total)) = settle(&Table::new(secrets, secrets), &all, limits.left)
    {
        return (secrets[guess], total);
    }
    let guesses = [searched.clone(), sample(others, MOST_GUESSES)].concat();
    let table = Table::new(&searched, &guesses);
    let mut search = Search {
        guesses: &guesses,
        table: &table,
        rater: Rater::new(secrets[0].len(), searched.len()),
        traps: limits.hard.then(|| Traps::new(&guesses, searched.len(), &table)),
        budget: BUDGET,
    };
    let others: Vec<usize> = (all.len()..guesses.len()).collect();
    if searched.len() < secrets.len() {
        let guess = if limits.left > 1 { search.ranked(&all, &others, 1)[0] } else { 0 };
        return (guesses[guess], (estimate(secrets.len()) as u32).min(LOSS - 1));
    }
    // A search that may lose no secret cuts far more off.
    let mut best = search.solve(&all, &others, limits.left, WIDTHS, LOSS);
    if best.1 >= LOSS {
        search.budget = BUDGET_WITH_LOSSES;
        best = search.solve(&all, &others, limits.left, &[WIDTHS[0], 1], u32::MAX);
    }
    let (guess, total) = best;
    (guesses[guess], total)
}

/// The fewest that it can take: one is guessed at once, and all the rest next.
fn least(secrets: usize) -> u32 {
    2 * secrets as u32 - 1
}

/// Secrets and guesses are numbers here. The secrets are the first of the guesses.
struct Search<'a> {
    guesses: &'a [&'a [Letter]],
    table: &'a Table,
    /// Only in hard mode.
    traps: Option<Traps<'a>>,
    rater: Rater,
    budget: usize,
}

/// The best guess and its total, where that is sure to be one of the secrets.
fn settle(table: &Table, secrets: &[usize], left: u32) -> Option<(usize, u32)> {
    let count = secrets.len() as u32;
    match (count, left) {
        (_, 0) => return Some((secrets[0], count * (1 + LOSS))),
        (_, 1) => return Some((secrets[0], count + (count - 1) * (1 + LOSS))),
        (..=2, _) => return Some((secrets[0], least(secrets.len()))),
        _ if secrets.len() >= SETTLED => return None,
        _ => {}
    }
    let clashes = |guess: usize| {
        let mut answers: Vec<_> = secrets.iter().map(|&s| table.row(s)[guess]).collect();
        answers.sort_unstable();
        answers.dedup();
        count - answers.len() as u32
    };
    // One pair that stays together costs one guess, and so does any guess that cannot win.
    let (clashes, guess) = secrets.iter().map(|&guess| (clashes(guess), guess)).min()?;
    (clashes <= u32::from(left > 2)).then_some((guess, least(secrets.len()) + clashes))
}

impl<'a> Search<'a> {
    /// The best guess for secrets that do not [`settle`], and its total; or some
    /// total of at least `bound`.
    fn solve(
        &mut self,
        secrets: &[usize],
        others: &[usize],
        left: u32,
        widths: &[usize],
        bound: u32,
    ) -> (usize, u32) {
        let deeper = if widths.len() > 1 { &widths[1..] } else { widths };
        // With one guess to follow, the finest split is the best.
        let most = if left == 2 { 1 } else { RETRIES * widths[0] };
        let traps = self.traps.as_ref().filter(|_| bound <= LOSS && left > 2);
        let traps = traps.map_or(Vec::new(), |traps| traps.among(secrets, left));
        let ranked =
            self.ranked(secrets, others, if traps.is_empty() { most } else { RETRIES * most });

        let (mut best, mut safe, mut tried) = ((secrets[0], u32::MAX / 2), 0, HashSet::new());
        for guess in ranked {
            if self.avoids(&traps, guess, others, left)
                && self.effect(guess, secrets).is_some_and(|effect| tried.insert(effect))
            {
                let total = self.total(guess, secrets, others, left, deeper, bound.min(best.1));
                if total < best.1 {
                    best = (guess, total);
                }
                safe += usize::from(total < LOSS || bound > LOSS);
            }
            let is_least = best.1 <= least(secrets.len()) + 1;
            if is_least || safe == widths[0] || tried.len() == most || self.budget == 0 {
                break;
            }
        }
        best
    }

    fn avoids(&mut self, traps: &[Vec<usize>], guess: usize, others: &[usize], left: u32) -> bool {
        let Some(known) = &mut self.traps else { return true };
        traps.iter().all(|trap| known.spares(guess, trap, others, left, &mut self.budget))
    }

    /// The total that follows from one guess, or any of at least `bound`.
    fn total(
        &mut self,
        guess: usize,
        secrets: &[usize],
        others: &[usize],
        left: u32,
        widths: &[usize],
        bound: u32,
    ) -> u32 {
        let answer = |secret: &usize| self.table.row(*secret)[guess];
        let is_open = |secret: &usize| self.guesses[*secret] != self.guesses[guess];
        let mut rest: Vec<usize> = secrets.iter().copied().filter(is_open).collect();
        rest.sort_by_key(answer);
        let (mut total, mut open) = (secrets.len() as u32, Vec::new());
        for class in rest.chunk_by(|a, b| answer(a) == answer(b)) {
            match settle(self.table, class, left - 1) {
                Some((_, settled)) => total += settled,
                None => {
                    total += least(class.len()) + 1;
                    open.push((class, answer(&class[0])));
                }
            }
        }
        open.sort_by_key(|(class, _)| Reverse(class.len()));
        for (class, answer) in open {
            if total >= bound {
                break;
            }
            let allowed: Vec<usize>;
            let others = if self.traps.is_some() {
                let demands = Demands::new(self.guesses[guess], answer);
                let any = others.iter().copied();
                allowed = any.filter(|&other| demands.allow(self.guesses[other])).collect();
                self.budget = self.budget.saturating_sub(2 * others.len());
                &allowed
            } else {
                others
            };
            total -= least(class.len()) + 1;
            total += self.solve(class, others, left - 1, widths, bound - total).1;
        }
        total
    }

    /// The guesses with the best estimates.
    fn ranked(&mut self, secrets: &[usize], others: &[usize], most: usize) -> Vec<usize> {
        let rows: Vec<_> = secrets.iter().map(|&secret| self.table.row(secret)).collect();
        let guesses = secrets.iter().chain(others);
        let mut rated: Vec<_> =
            guesses.map(|&g| (self.rater.rate(&rows, g).to_bits(), g)).collect();
        self.budget = self.budget.saturating_sub(rated.len() * (rows.len() + 2));
        if rated.len() > most {
            rated.select_nth_unstable(most);
            rated.truncate(most);
        }
        rated.sort_unstable();

        rated.into_iter().map(|(_, guess)| guess).collect()
    }

    /// What is the same for two guesses that are as good as each other; `None` for a useless one.
    fn effect(&self, guess: usize, secrets: &[usize]) -> Option<impl Hash + Eq + use<'a>> {
        let answers: Vec<_> = secrets.iter().map(|&secret| self.table.row(secret)[guess]).collect();
        let first_alike = |answer| answers.iter().position(|other| other == answer);
        let split: Vec<_> = answers.iter().map(first_alike).collect();
        let can_win = secrets.iter().any(|&secret| self.guesses[secret] == self.guesses[guess]);
        // In hard mode they still differ in what they allow later.
        let letters = self.traps.is_some().then_some(self.guesses[guess]);
        split.iter().any(|first| *first != Some(0)).then_some((split, can_win, letters))
    }
}
