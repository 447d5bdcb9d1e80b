//! Bulls: the book for four digits, and off the book a search over the codes that fit.

mod code;

#[cfg(test)]
mod tests;

use std::collections::HashSet;

use super::book;
use super::question::{Question, Solver, is_last_guess};
use super::search::{LOSS, Search, Table};
use super::shelf::sample;
use crate::game::advice::{Advice, Candidates};
use crate::game::{Feedback, View};
use code::{Clue, Code};

/// Up to this length, every code is tried as a guess.
const USUAL_LENGTH: u8 = 4;

/// No code of that length needs more guesses.
const WORST: u32 = 7;

/// The most secrets that are searched. Among more, a sample picks the guess by its estimate.
const MOST_SEARCHED: usize = 1440;

/// The guesses that are tried for this move, the next and the later ones.
const WIDTHS: &[usize] = &[8, 2, 1];

/// The answers that a search may read.
const BUDGET: usize = 100_000_000;

/// How slowly answers narrow the secrets down, as measured.
const DIFFICULTY: f32 = 0.1;

pub(super) struct Bulls;

impl Solver for Bulls {
    fn candidates(&self, Question { view, .. }: Question) -> Candidates {
        let mut count = 0;
        match view.guesses() {
            0 => count = (11 - u64::from(view.length())..=10).product(),
            _ => Code::each(view.length(), &clues(view), &mut |_| count += 1),
        }
        Candidates::exactly(count)
    }

    fn advise(&self, question @ Question { view, .. }: Question) -> Advice {
        // Before any answer, all codes are alike.
        if view.guesses() == 0 {
            let first = &"0123456789"[..view.length().into()];
            return Advice::new(first.to_owned(), self.candidates(question));
        }
        let fitting = codes(view.length(), &clues(view));
        // Only a view that was told of impossible answers has none.
        let search = || best(view, &fitting).map_or_else(String::new, |code| code.to_string());
        let guess = book::guess(view).map_or_else(search, str::to_owned);
        Advice::new(guess, Candidates::exactly(fitting.len() as u64))
    }
}

fn clues(view: &View) -> Vec<Clue> {
    let mut seen = HashSet::new();
    let turns = view.turns().filter(|turn| seen.insert(turn.guess()));
    let clues = turns.filter_map(|turn| {
        let Feedback::Bulls { exact, misplaced } = turn.feedback else { return None };
        let shared = exact.saturating_add(misplaced);
        Some(Clue { guess: Code::parse(turn.guess()), exact, shared })
    });
    clues.collect()
}

fn codes(length: u8, clues: &[Clue]) -> Vec<Code> {
    let mut codes = Vec::new();
    Code::each(length, clues, &mut |code| codes.push(code));
    codes
}

fn best(view: &View, fitting: &[Code]) -> Option<Code> {
    if fitting.len() <= 2 || is_last_guess(view) {
        return fitting.first().copied();
    }
    let secrets = sample(fitting, MOST_SEARCHED);
    let is_short = view.length() <= USUAL_LENGTH;
    let guesses =
        [secrets.clone(), if is_short { codes(view.length(), &[]) } else { Vec::new() }].concat();
    let rows = secrets.iter().flat_map(|secret| guesses.iter().map(|guess| guess.answer(*secret)));
    let (width, win) = (guesses.len(), secrets[0].answer(secrets[0]));
    let table = Table { answers: rows.collect(), width, win, difficulty: DIFFICULTY };

    let mut search = Search::new(&table, None);
    let mut run = |left, budget| search.run(width, left, WIDTHS, budget, LOSS);
    let in_time = is_short.then(|| run(WORST.saturating_sub(view.guesses()), BUDGET));
    let budget = if secrets.len() == fitting.len() { BUDGET / 4 } else { 0 };
    let (guess, _) =
        in_time.filter(|&(_, total)| total < LOSS).unwrap_or_else(|| run(u32::MAX, budget));
    Some(guesses[guess])
}
