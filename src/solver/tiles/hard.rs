//! Hard mode, and its traps: secrets that differ in one place, like `light`, `might` and `night`.
//!
//! Once their shared letters are marked, a guess tests only one of them, and the round is lost.
//! Playing against a trap alone is quick, and rules most fatal guesses out before any search.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::marks::Demands;
use crate::solver::alphabet::Letter;
use crate::solver::search::{Answer, Restrictions, Table};

/// Fewer words than this are no trap.
const SMALLEST: usize = 4;

/// Secrets and guesses are numbers, as in the table.
pub(super) struct HardMode<'a> {
    guesses: &'a [&'a [Letter]],
    table: &'a Table,
    /// The largest first.
    traps: Vec<Vec<usize>>,
    escapes: HashMap<(Vec<usize>, u32, Demands), bool>,
}

impl<'a> HardMode<'a> {
    /// The first `secrets` of the guesses are the secrets.
    pub fn new(guesses: &'a [&'a [Letter]], secrets: usize, table: &'a Table) -> Self {
        let mut families = BTreeMap::<_, Vec<usize>>::new();
        for (secret, word) in guesses[..secrets].iter().enumerate() {
            for place in 0..word.len() {
                families.entry((&word[..place], &word[place + 1..])).or_default().push(secret);
            }
        }
        let mut traps: Vec<_> = families.into_values().filter(|f| f.len() >= SMALLEST).collect();
        traps.sort_by_key(|trap| Reverse(trap.len()));
        HardMode { guesses, table, traps, escapes: HashMap::new() }
    }

    fn escapes(
        &mut self,
        trap: &[usize],
        allowed: &[usize],
        left: u32,
        budget: &mut usize,
    ) -> bool {
        *budget = budget.saturating_sub(4 * allowed.len() * trap.len());
        let tested = |guess| trap.len() - self.rest(guess, trap).1.len();
        let mut tries: Vec<_> =
            trap.iter().chain(allowed).map(|&g| (Reverse(tested(g)), g)).collect();
        tries.sort_unstable();
        // The last guess takes the last word, and none before it tests more than the best does now.
        let later = 1 + (left as usize - 2) * tries[0].0.0;
        let mut hopeful =
            tries.iter().take_while(|(Reverse(tested), _)| tested + later >= trap.len());
        hopeful.any(|&(_, guess)| self.spares(guess, trap, allowed, left, budget))
    }

    /// The words of a trap that a guess does not tell apart, and their answer.
    fn rest(&self, guess: usize, trap: &[usize]) -> (Answer, Vec<usize>) {
        let answer = |secret: &usize| self.table.row(*secret)[guess];
        let shared =
            |at: &usize| trap[at + 1..].iter().any(|later| answer(later) == answer(&trap[*at]));
        let common = answer(&trap[(0..trap.len()).find(shared).unwrap_or(0)]);
        (common, trap.iter().copied().filter(|secret| answer(secret) == common).collect())
    }
}

impl Restrictions for HardMode<'_> {
    fn allowed(
        &self,
        guess: usize,
        answer: Answer,
        others: &[usize],
        budget: &mut usize,
    ) -> Vec<usize> {
        let demands = Demands::new(self.guesses[guess], answer);
        *budget = budget.saturating_sub(2 * others.len());
        others.iter().copied().filter(|&other| demands.allow(self.guesses[other])).collect()
    }

    fn traps(&self, secrets: &[usize], left: u32) -> Vec<Vec<usize>> {
        let is_there = |secret: &usize| secrets.binary_search(secret).is_ok();
        let traps = self.traps.iter().map(|trap| trap.iter().copied().filter(is_there).collect());
        traps.filter(|trap: &Vec<usize>| trap.len() >= left as usize).collect()
    }

    fn spares(
        &mut self,
        guess: usize,
        trap: &[usize],
        others: &[usize],
        left: u32,
        budget: &mut usize,
    ) -> bool {
        let (answer, rest) = self.rest(guess, trap);
        if rest.len() < left as usize {
            return true;
        }
        let key = (rest, left - 1, Demands::new(self.guesses[guess], answer));
        *budget = budget.saturating_sub(100);
        if let Some(&known) = self.escapes.get(&key) {
            return known;
        }
        let escapes = left > 2 && *budget > 0 && {
            let allowed = self.allowed(guess, answer, others, budget);
            self.escapes(&key.0, &allowed, left - 1, budget)
        };
        self.escapes.insert(key, escapes);
        escapes
    }
}
