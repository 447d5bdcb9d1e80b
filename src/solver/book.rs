//! Moves that were found by a search too slow for run time. `examples/mastermind_books.rs` and
//! `examples/bulls_book.rs` write them.
//!
//! A book has a line a position: the answers that lead to it, then its guess. `10 02 GBVV` means
//! that after (1, 0) and (0, 2) to the book's first two guesses, the third is `GBVV`.

use super::question::is_last_guess;
use crate::game::{Game, View};

/// The book's move, if every guess so far was the book's.
pub(super) fn guess(view: &View) -> Option<&'static str> {
    let book = match (view.rules().game, view.length()) {
        (Game::Mastermind, 3) => include_str!("mastermind/books/3.txt"),
        (Game::Mastermind, 4) => include_str!("mastermind/books/4.txt"),
        (Game::Mastermind, 5) => include_str!("mastermind/books/5.txt"),
        (Game::Mastermind, 6) => include_str!("mastermind/books/6.txt"),
        (Game::Bulls, 4) => include_str!("bulls/book.txt"),
        _ => return None,
    };
    // A book's move may be a code that cannot win, which would waste the last guess.
    if is_last_guess(view) {
        return None;
    }
    // A position comes after the one that leads to it, so one pass finds them all.
    let mut lines = book.lines();
    let mut guess = lines.next()?;
    let mut answers = String::new();
    for turn in view.turns() {
        if turn.guess() != guess {
            return None;
        }
        let [exact, misplaced] = turn.feedback.counts();
        answers += &format!("{exact}{misplaced} ");
        guess = lines.find_map(|line| line.strip_prefix(&answers))?;
    }
    Some(guess)
}
