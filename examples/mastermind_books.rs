//! Searches for mastermind strategies, and writes them as the solver's books.
//!
//! ```text
//! cargo run --release --example mastermind_books [LENGTH...]
//! ```
//!
//! The search is depth-first branch and bound on the total of guesses over all secrets. At each
//! position it tries the guesses that the solver's one-step rule likes best.

#[path = "../src/solver/mastermind/code.rs"]
mod code;
#[path = "../src/solver/mastermind/split.rs"]
mod split;

use std::collections::HashSet;
use std::error::Error;

use code::{Answer, Code};
use split::Splitter;
use tableturn::game;
use tableturn::game::mastermind::{correctly_placed, out_of_place};

const BOOKS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/mastermind/books");

/// How hard one length is searched.
struct Plan {
    length: u8,
    /// No secret may take more guesses.
    worst: usize,
    /// The guesses that are tried for the first move, the second and so on; the last holds on.
    widths: &'static [usize],
    /// Positions with fewer candidates are left to the one-step rule.
    smallest: usize,
}

const PLANS: [Plan; 4] = [
    Plan { length: 3, worst: 5, widths: &[216], smallest: 3 },
    Plan { length: 4, worst: 5, widths: &[5, 40], smallest: 3 },
    Plan { length: 5, worst: 6, widths: &[3, 8, 6, 3], smallest: 12 },
    Plan { length: 6, worst: 7, widths: &[2, 3, 2, 1], smallest: 65 },
];

/// From this many candidates on, guesses whose classes have the same sizes are taken to be the
/// same guess with its places or colours swapped.
const SYMMETRIC: usize = 30;

fn main() -> Result<(), Box<dyn Error>> {
    let lengths = std::env::args().skip(1).map(|length| length.parse());
    let lengths: Vec<u8> = lengths.collect::<Result<_, _>>()?;
    for plan in PLANS.iter().filter(|plan| lengths.is_empty() || lengths.contains(&plan.length)) {
        let search = Search { plan, codes: Code::all(plan.length.into()) };
        let strategy = search.solve(&search.codes, 0, usize::MAX).ok_or("no strategy was found")?;
        let book: String = strategy.lines.iter().flat_map(|line| [line, "\n"]).collect();
        std::fs::write(format!("{BOOKS}/{}.txt", plan.length), book)?;
        let (length, positions) = (plan.length, strategy.lines.len());
        println!("length {length}: {} guesses, {positions} positions", strategy.total);
    }
    Ok(())
}

/// A way to find each of some candidates.
struct Strategy {
    /// The guesses that it takes over all of them.
    total: usize,
    /// Its part of the book, with the answers counted from here.
    lines: Vec<String>,
}

struct Search<'a> {
    plan: &'a Plan,
    codes: Vec<Code>,
}

impl Search<'_> {
    /// The best strategy that is found with a total under `limit`, after `made` guesses.
    fn solve(&self, candidates: &[Code], made: usize, mut limit: usize) -> Option<Strategy> {
        if made + candidates.len().min(2) > self.plan.worst {
            return None;
        }
        if candidates.len() <= 2 {
            let total = least_total(candidates);
            return (total < limit).then(|| Strategy { total, lines: Vec::new() });
        }
        let mut best = None;
        for guess in self.guesses(candidates, made) {
            if let Some(strategy) = self.begin_with(guess, candidates, made, limit) {
                limit = strategy.total;
                best = Some(strategy);
            }
        }
        best
    }

    fn begin_with(
        &self,
        guess: Code,
        candidates: &[Code],
        made: usize,
        limit: usize,
    ) -> Option<Strategy> {
        let mut rest: Vec<Code> = candidates.iter().copied().filter(|&c| c != guess).collect();
        rest.sort_by_key(|&code| guess.answer(code));
        let classes = rest.chunk_by(|&a, &b| guess.answer(a) == guess.answer(b));
        // Begin with the least that each class could take, and put the truth in one by one.
        let mut total = candidates.len() + classes.clone().map(least_total).sum::<usize>();
        let in_book = candidates.len() >= self.plan.smallest;
        let mut lines = Vec::from_iter(in_book.then(|| guess.to_string()));
        for class in classes {
            (total < limit).then_some(())?;
            total -= least_total(class);
            let strategy = self.solve(class, made + 1, limit - total)?;
            total += strategy.total;
            lines.extend(strategy.lines.iter().map(|line| after(guess, class[0], line)));
        }
        Some(Strategy { total, lines })
    }

    /// The guesses that are worth trying, the most promising first.
    fn guesses(&self, candidates: &[Code], made: usize) -> Vec<Code> {
        let splitter = Splitter::new(candidates);
        if candidates.len() < self.plan.smallest {
            return Vec::from_iter(splitter.best(self.codes.iter().copied()));
        }
        let mut guesses = self.codes.clone();
        guesses.sort_by_cached_key(|&guess| splitter.cost(guess, u32::MAX));
        let mut seen = HashSet::new();
        let is_new = |&guess: &Code| {
            let mut sizes = [0_u16; Answer::COUNT];
            candidates.iter().for_each(|&code| sizes[guess.answer(code).index()] += 1);
            let splits = !sizes.contains(&(candidates.len() as u16));
            splits && (candidates.len() < SYMMETRIC || seen.insert(sizes))
        };
        let width = self.plan.widths[made.min(self.plan.widths.len() - 1)];
        guesses.into_iter().filter(is_new).take(width).collect()
    }
}

/// At best one candidate is found by the next guess, and all others by the one after.
fn least_total(candidates: &[Code]) -> usize {
    2 * candidates.len() - 1
}

/// A line of the book with one more answer in front: that of `secret` to `guess`.
fn after(guess: Code, secret: Code, line: &str) -> String {
    let (guess, secret) = (guess.to_string(), secret.to_string());
    format!("{}{} {line}", correctly_placed(&secret, &guess), out_of_place(&secret, &guess))
}
