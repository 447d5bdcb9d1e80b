//! Searches for the best strategy for bulls with four digits, and writes it as the solver's book.
//!
//! ```text
//! cargo run --release --example bulls_book
//! ```
//!
//! The search is depth-first branch and bound on the total of guesses over all secrets. At each
//! position it tries only the most promising guesses, so it proves nothing. Its total is known to
//! be the least because it equals the one that Tanaka proved in 1996.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::error::Error;

const BOOK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/bulls/book.txt");

/// No secret may take more guesses.
const WORST: usize = 7;

/// The guesses that are tried for the first move, the second, and so on. The best third and fourth
/// moves can stand far down the ranking.
const WIDTHS: [usize; WORST] = [1, 2, 100, 250, 50, 10, 10];

type Digits = [u8; 4];

/// A code's place among all the codes in rising order.
type Code = u16;

/// An answer is five times its bulls, plus its cows.
const ANSWERS: usize = 21;
const SOLVED: usize = 20;

/// The answers that can be given to a wrong guess.
const WRONG_ANSWERS: usize = 13;

fn main() -> Result<(), Box<dyn Error>> {
    let mut search = Search::new();
    let all = Vec::from_iter(0..search.codes.len() as Code);
    let total = search.solve(&all, &[], usize::MAX).ok_or("no strategy was found")?;
    let mut book = String::new();
    search.write(&all, 0, "", &mut book);
    std::fs::write(BOOK, &book)?;
    println!("{total} guesses, {} positions", book.lines().count());
    Ok(())
}

/// What has been learned about a position.
#[derive(Clone, Copy)]
enum Known {
    Best { total: usize, guess: Code },
    AtLeast(usize),
}

/// What one more candidate adds to the totals of its class.
#[derive(Clone, Copy)]
struct Step {
    least: u32,
    rough: u32,
}

struct Search {
    codes: Vec<Digits>,
    /// The answer for every pair of codes.
    answers: Vec<Vec<u8>>,
    /// The step from each size of a class to the next.
    steps: Vec<Step>,
    /// A position is its candidates and the number of guesses made.
    known: HashMap<(Vec<Code>, usize), Known>,
}

impl Search {
    fn new() -> Search {
        let codes = arrangements(10);
        let row = |a: &Digits| codes.iter().map(|b| answer(a, b)).collect();
        let answers = codes.iter().map(row).collect();
        let step = |size| Step {
            least: (least_total(size + 1) - least_total(size)) as u32,
            rough: rough_total(size + 1) - rough_total(size),
        };
        let steps = (0..codes.len()).map(step).collect();
        Search { codes, answers, steps, known: HashMap::new() }
    }

    /// The least total that is found for these candidates, if it is under `limit`.
    fn solve(&mut self, candidates: &[Code], made: &[Code], mut limit: usize) -> Option<usize> {
        let least = least_total(candidates.len());
        if least >= limit || made.len() + candidates.len().min(2) > WORST {
            return None;
        }
        if candidates.len() <= 2 {
            return Some(least);
        }
        let position = (candidates.to_vec(), made.len());
        match self.known.get(&position) {
            Some(&Known::Best { total, .. }) => return (total < limit).then_some(total),
            Some(&Known::AtLeast(total)) if total >= limit => return None,
            _ => {}
        }
        let (mut known, mut best) = (Known::AtLeast(limit), None);
        for guess in self.promising(candidates, made, limit) {
            if let Some(total) = self.begin_with(guess, candidates, made, limit) {
                (known, best, limit) = (Known::Best { total, guess }, Some(total), total);
            }
        }
        self.known.insert(position, known);
        best
    }

    /// The same, where the next guess is given.
    fn begin_with(
        &mut self,
        guess: Code,
        candidates: &[Code],
        made: &[Code],
        limit: usize,
    ) -> Option<usize> {
        // Begin with the least that each class could take, and put the truth in one by one.
        let mut total = least_after(&self.sizes(guess, candidates));
        if total >= limit {
            return None;
        }
        let mut classes = self.classes(guess, candidates);
        // The large classes are the likeliest to show that the limit is out of reach.
        classes.sort_by_key(|class| Reverse(class.len()));
        let made = [made, &[guess]].concat();
        for class in classes.iter().filter(|class| !class.is_empty()) {
            total -= least_total(class.len());
            total += self.solve(class, &made, limit.checked_sub(total)?)?;
        }
        Some(total)
    }

    /// The guesses that are worth trying, the most promising first.
    fn promising(&self, candidates: &[Code], made: &[Code], limit: usize) -> Vec<Code> {
        // A guess that cannot win takes at least two guesses for each secret. So a candidate that
        // tells nearly all the others apart cannot be beaten, and most positions end here.
        if candidates.len() <= WRONG_ANSWERS + 2 {
            let sized = candidates.iter().map(|&guess| (self.sizes(guess, candidates), guess));
            if let Some((sizes, guess)) = sized.min_by_key(|(sizes, _)| least_after(sizes))
                && least_after(&sizes) <= 2 * candidates.len()
                && made.len() + 3 <= WORST
            {
                return vec![guess];
            }
        }
        // Only the first few are needed, so a heap is quicker than sorting them all.
        let mut ranked = BinaryHeap::from(self.rate(candidates, limit));

        let symmetries = Symmetry::all(made.iter().map(|&guess| self.digits(guess)).collect());
        let is_first_of_its_kind = |&guess: &Code| {
            let digits = self.digits(guess);
            symmetries.iter().all(|symmetry| symmetry.apply(digits) >= digits)
        };
        let mut splits = HashSet::new();
        let is_new_split = |&guess: &Code| {
            splits.insert(Vec::from_iter(candidates.iter().map(|&code| self.answer(code, guess))))
        };
        let guesses = std::iter::from_fn(|| ranked.pop()).map(|Reverse((_, guess))| guess);
        guesses.filter(is_first_of_its_kind).filter(is_new_split).take(WIDTHS[made.len()]).collect()
    }

    /// Each guess that might stay under the limit, with a rough total. Nearly all the time is spent
    /// here.
    fn rate(&self, candidates: &[Code], limit: usize) -> Vec<Reverse<(u32, Code)>> {
        let rows =
            Vec::from_iter(candidates.iter().map(|&code| &self.answers[usize::from(code)][..]));
        let mut rated = Vec::new();
        for guess in 0..self.codes.len() {
            let (mut sizes, mut least, mut rough) = ([0_u16; ANSWERS], 0, 0);
            for row in &rows {
                let size = &mut sizes[usize::from(row[guess])];
                let step = self.steps[usize::from(*size)];
                *size += 1;
                least += step.least;
                rough += step.rough;
            }
            // The candidate that is guessed needs no further guess.
            least -= u32::from(sizes[SOLVED]) * self.steps[0].least;
            rough -= u32::from(sizes[SOLVED]) * self.steps[0].rough;
            let splits = usize::from(sizes[usize::from(rows[0][guess])]) < rows.len();
            if splits && rows.len() + (least as usize) < limit {
                rated.push(Reverse((rough, guess as Code)));
            }
        }
        rated
    }

    /// Adds the lines of a solved position and of all that follow from it. One or two candidates
    /// need no line.
    fn write(&self, candidates: &[Code], made: usize, answers: &str, book: &mut String) {
        let Some(&Known::Best { guess, .. }) = self.known.get(&(candidates.to_vec(), made)) else {
            return;
        };
        let digits = self.digits(guess).map(|digit| digit.to_string()).concat();
        *book += &format!("{answers}{digits}\n");
        for (answer, class) in self.classes(guess, candidates).iter().enumerate() {
            self.write(class, made + 1, &format!("{answers}{}{} ", answer / 5, answer % 5), book);
        }
    }

    /// The candidates that are left after each answer but the winning one.
    fn classes(&self, guess: Code, candidates: &[Code]) -> Vec<Vec<Code>> {
        let mut classes = vec![Vec::new(); SOLVED];
        for &code in candidates.iter().filter(|&&code| code != guess) {
            classes[self.answer(code, guess)].push(code);
        }
        classes
    }

    /// How many of the candidates give each answer.
    fn sizes(&self, guess: Code, candidates: &[Code]) -> [usize; ANSWERS] {
        let mut sizes = [0; ANSWERS];
        for &code in candidates {
            sizes[self.answer(code, guess)] += 1;
        }
        sizes
    }

    fn answer(&self, secret: Code, guess: Code) -> usize {
        self.answers[usize::from(secret)][usize::from(guess)].into()
    }

    fn digits(&self, code: Code) -> Digits {
        self.codes[usize::from(code)]
    }
}

/// A way to swap places and rename digits that leaves every guess so far as it is. Two guesses
/// that it turns into each other are equally good, so only the lower one is tried.
struct Symmetry {
    places: Digits,
    /// The new name of each digit that has been guessed.
    names: [Option<u8>; 10],
}

impl Symmetry {
    fn all(made: Vec<Digits>) -> Vec<Symmetry> {
        arrangements(4).into_iter().filter_map(|places| Symmetry::new(places, &made)).collect()
    }

    /// `None` if no renaming undoes this swap of places in all the guesses.
    fn new(places: Digits, made: &[Digits]) -> Option<Symmetry> {
        let mut names = [None; 10];
        for guess in made {
            for (&from, &name) in places.iter().zip(guess) {
                let digit = guess[usize::from(from)];
                if *names[usize::from(digit)].get_or_insert(name) != name {
                    return None;
                }
            }
        }
        Some(Symmetry { places, names })
    }

    /// Digits that have not been guessed are all alike, so they become the lowest such digits.
    fn apply(&self, code: Digits) -> Digits {
        let mut unguessed = (0..10).filter(|&digit| self.names[usize::from(digit)].is_none());
        self.places.map(|from| {
            let digit = code[usize::from(from)];
            self.names[usize::from(digit)].or_else(|| unguessed.next()).unwrap_or(digit)
        })
    }
}

/// Every row of four different digits below `base`, in rising order.
fn arrangements(base: usize) -> Vec<Digits> {
    let digits = |number: usize| [3, 2, 1, 0].map(|place| (number / base.pow(place) % base) as u8);
    let all_differ = |code: &Digits| (1..4).all(|place| !code[..place].contains(&code[place]));
    (0..base.pow(4)).map(digits).filter(all_differ).collect()
}

fn answer(secret: &Digits, guess: &Digits) -> u8 {
    let bulls = secret.iter().zip(guess).filter(|(a, b)| a == b).count();
    let shared = secret.iter().filter(|digit| guess.contains(digit)).count();
    (5 * bulls + shared - bulls) as u8
}

/// At best the next guess finds one candidate, the second one for each wrong answer, and the third
/// all the others.
fn least_total(candidates: usize) -> usize {
    candidates + candidates.saturating_sub(1) + candidates.saturating_sub(1 + WRONG_ANSWERS)
}

/// The least total after a guess that splits the candidates into classes of these sizes.
fn least_after(sizes: &[usize; ANSWERS]) -> usize {
    sizes[SOLVED] + sizes[..SOLVED].iter().map(|&size| size + least_total(size)).sum::<usize>()
}

/// In hundredths of a guess. The mean grows about as the logarithm of the number of candidates.
fn rough_total(candidates: usize) -> u32 {
    let count = candidates as f64;
    let by_logarithm = count * (1.0 + 0.54 * count.max(1.0).ln());
    (100.0 * by_logarithm.max(least_total(candidates) as f64)) as u32
}
