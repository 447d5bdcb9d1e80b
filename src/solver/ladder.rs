//! The built-in words of the ladder.

use std::sync::LazyLock;

/// A line for each number of misses: the number, then its words. `examples/ladder.rs` makes it.
const TABLE: &str = include_str!("ladder.txt");

/// Hangman words in rising order of the misses that the solver makes on them.
pub(crate) fn ladder() -> &'static [&'static str] {
    static WORDS: LazyLock<Vec<&str>> =
        LazyLock::new(|| TABLE.lines().flat_map(|line| line.split(' ').skip(1)).collect());
    &WORDS
}
