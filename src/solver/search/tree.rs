//! Branch and bound on the total of guesses over all secrets, trying the few best at each step.
//!
//! Secrets and guesses are their numbers in a table, whose first guesses are its secrets. `left`
//! is the number of guesses in hand, the next one included.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::Hash;

use super::table::{Answer, Rater, Table};

/// A secret that is not found in time counts as this many more guesses: more than any total.
pub const LOSS: u32 = 1 << 16;

/// From this many secrets on, none of them tells all the others apart.
pub const SETTLED: usize = 32;

/// From this many on, guesses that split them into classes of the same sizes are taken for one
/// guess with its places or signs swapped.
const SYMMETRIC: usize = 30;

/// Guesses that lose a secret do not count towards a width, up to this many times that width. As
/// many times more again are looked at where traps weed them out.
const RETRIES: usize = 8;

/// Trying a guess takes a step for each secret, and this many more.
const STEPS_PER_TRY: usize = 8;

/// The most steps of one search. Among few guesses, as in hard mode, there are few answers to read,
/// and the budget alone would last for seconds.
const MOST_STEPS: usize = 6_000_000;

/// The answers that may be read after the budget is spent, to finish the line of play under way.
/// Only secrets that fall one to a guess use it up.
const OVERDRAFT: usize = 40_000_000;

/// Rules by which an answer limits the later guesses. Their work is taken from `budget`.
pub trait Restrictions {
    /// Those of the `others` that may still be guessed.
    fn allowed(
        &self,
        guess: usize,
        answer: Answer,
        others: &[usize],
        budget: &mut usize,
    ) -> Vec<usize>;

    /// Small sets among some secrets that are hard to tell apart in time.
    fn traps(&self, secrets: &[usize], left: u32) -> Vec<Vec<usize>>;

    /// Whether every secret of a trap can still be found after this guess.
    fn spares(
        &mut self,
        guess: usize,
        trap: &[usize],
        others: &[usize],
        left: u32,
        budget: &mut usize,
    ) -> bool;
}

pub struct Search<'a> {
    table: &'a Table,
    rater: Rater,
    restrictions: Option<Box<dyn Restrictions + 'a>>,
    /// The answers that it may still read. With none, it makes do with the first guess it tries.
    budget: usize,
    overdraft: usize,
    steps: usize,
}

/// The fewest guesses for so many secrets: one is guessed at once, and all the rest next.
fn least(secrets: usize) -> u32 {
    2 * secrets as u32 - 1
}

/// The best guess and its total, where that is sure to be one of the secrets.
pub fn settle(table: &Table, secrets: &[usize], left: u32) -> Option<(usize, u32)> {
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
    pub fn new(table: &'a Table, restrictions: Option<Box<dyn Restrictions + 'a>>) -> Self {
        Search { table, rater: Rater::new(table), restrictions, budget: 0, overdraft: 0, steps: 0 }
    }

    /// The best of the table's first `guesses` for all its secrets, and its total; or some total
    /// of at least `bound`. `widths` are the guesses tried for this move, the next and so on.
    pub fn run(
        &mut self,
        guesses: usize,
        left: u32,
        widths: &[usize],
        budget: usize,
        bound: u32,
    ) -> (usize, u32) {
        (self.budget, self.overdraft, self.steps) = (budget, OVERDRAFT, 0);
        let secrets = Vec::from_iter(0..self.table.answers.len() / self.table.width);
        settle(self.table, &secrets, left).unwrap_or_else(|| {
            self.solve(&secrets, &Vec::from_iter(0..guesses), left, widths, bound)
        })
    }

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
        if self.overdraft == 0 {
            // Guessing them one by one takes no more than this.
            return (secrets[0], (1..=secrets.len() as u32).sum());
        }
        let deeper = if widths.len() > 1 { &widths[1..] } else { widths };
        // With one guess to follow, the finest split is the best.
        let most = if left == 2 { 1 } else { RETRIES * widths[0] };
        let traps = self.restrictions.as_ref().filter(|_| bound <= LOSS && left > 2);
        let traps = traps.map_or(Vec::new(), |rules| rules.traps(secrets, left));
        let ranked =
            self.ranked(secrets, others, if traps.is_empty() { most } else { RETRIES * most });

        let (mut best, mut safe, mut tried) = ((secrets[0], u32::MAX / 2), 0, HashSet::new());
        for guess in ranked {
            self.steps += STEPS_PER_TRY + secrets.len();
            if self.steps > MOST_STEPS {
                self.budget = 0;
            }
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
        let Some(rules) = &mut self.restrictions else { return true };
        traps.iter().all(|trap| rules.spares(guess, trap, others, left, &mut self.budget))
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
        let is_open = |secret: &usize| answer(secret) != self.table.win;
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
            let rules = self.restrictions.as_ref();
            let allowed = rules.map(|rules| rules.allowed(guess, answer, others, &mut self.budget));
            let others = allowed.as_deref().unwrap_or(others);
            total -= least(class.len()) + 1;
            total += self.solve(class, others, left - 1, widths, bound - total).1;
        }
        total
    }

    /// The guesses with the best estimates.
    fn ranked(&mut self, secrets: &[usize], others: &[usize], most: usize) -> Vec<usize> {
        let rows: Vec<_> = secrets.iter().map(|&secret| self.table.row(secret)).collect();
        let guesses = secrets.iter().chain(others);
        let mut rated: Vec<_> = guesses.map(|&g| (self.rater.rate(&rows, g), g)).collect();
        let read = rated.len() * (rows.len() + 2);
        self.overdraft = self.overdraft.saturating_sub(read.saturating_sub(self.budget));
        self.budget = self.budget.saturating_sub(read);
        if secrets.len() >= SYMMETRIC && self.restrictions.is_none() {
            rated.sort_unstable();
            rated.dedup_by_key(|(rating, _)| *rating);
        }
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
        let can_win = answers.contains(&self.table.win);
        // Under restrictions they still differ in what they allow later.
        let itself = self.restrictions.is_some().then_some(guess);
        split.iter().any(|first| *first != Some(0)).then_some((split, can_win, itself))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A guess tells nothing but whether it is the secret, so every order is as good.
    fn one_by_one(secrets: usize) -> Table {
        let row = |secret| (0..secrets).map(move |guess| Answer::from(guess == secret));
        let answers = (0..secrets).flat_map(row).collect();
        Table { answers, width: secrets, win: 1, difficulty: 0.1 }
    }

    #[test]
    fn a_search_with_endless_choices_stops_at_its_steps_whatever_its_budget() {
        let table = one_by_one(9);
        let search_from = |steps| {
            let mut search = Search::new(&table, None);
            (search.budget, search.overdraft, search.steps) = (usize::MAX, OVERDRAFT, steps);
            let all = Vec::from_iter(0..9);
            let (_, total) = search.solve(&all, &all, 50, &[4], LOSS);
            assert_eq!(total, (1..=9).sum::<u32>());
            search.steps - steps
        };
        // Past the limit it follows one line of play, until three secrets are left and settle.
        let one_line: usize = (4..=9).map(|secrets| STEPS_PER_TRY + secrets).sum();
        assert!(search_from(0) > 100 * one_line);
        assert_eq!(search_from(MOST_STEPS), one_line);
    }

    #[test]
    fn a_line_of_play_that_outlasts_the_overdraft_is_counted_and_not_played() {
        let table = one_by_one(9);
        let mut search = Search::new(&table, None);
        search.overdraft = 1;
        let all = Vec::from_iter(0..9);
        assert_eq!(search.solve(&all, &all, 50, &[4], LOSS).1, (1..=9).sum::<u32>());
        assert_eq!(search.steps, STEPS_PER_TRY + 9);
    }
}
