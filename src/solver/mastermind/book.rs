//! The moves that `examples/mastermind_books.rs` found by a search too slow for run time.
//!
//! A book has a line a position: the answers that lead to it, then its guess. `10 02 GBVV` means
//! that after (1, 0) and (0, 2) to the book's first two guesses, the third is `GBVV`.

use crate::game::{Feedback, View};

/// The book's move, if every guess so far was the book's.
pub(super) fn guess(view: &View) -> Option<&'static str> {
    let book = match view.length() {
        3 => include_str!("books/3.txt"),
        4 => include_str!("books/4.txt"),
        5 => include_str!("books/5.txt"),
        6 => include_str!("books/6.txt"),
        _ => return None,
    };
    // A position comes after the one that leads to it, so one pass finds them all.
    let mut lines = book.lines();
    let mut guess = lines.next()?;
    let mut answers = String::new();
    for turn in view.turns() {
        let Feedback::Mastermind { exact, misplaced } = turn.feedback else { return None };
        if turn.guess() != guess {
            return None;
        }
        answers += &format!("{exact}{misplaced} ");
        guess = lines.find_map(|line| line.strip_prefix(&answers))?;
    }
    Some(guess)
}
