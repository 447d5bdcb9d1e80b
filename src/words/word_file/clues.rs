//! Lines of the form `otter = swims in rivers`.

use std::collections::HashMap;

use super::header;
use super::text::is_comment;

/// Whether some line is like that, and no header says which side is which.
pub(super) fn are_in(text: &str) -> bool {
    let first = text.lines().find_map(word_and_clue);
    first.is_some_and(|(left, right)| {
        !(header::is_name(left) && header::is_name(right)) || right.trim().is_empty()
    })
}

/// The text without its clues, and the clue of each line that has one. The clues go first, since a
/// comma in one would be taken for a delimiter.
pub(super) fn split(text: &str) -> (String, HashMap<usize, &str>) {
    let (mut words, mut clues) = (String::with_capacity(text.len()), HashMap::new());
    for (number, line) in (1..).zip(text.lines()) {
        match word_and_clue(line) {
            Some((word, clue)) => {
                words.push_str(word);
                clues.insert(number, clue);
            }
            None => words.push_str(line),
        }
        words.push('\n');
    }
    (words, clues)
}

/// `None` also for a row of a table, a rule of equals signs, and a program's `words = [`.
fn word_and_clue(line: &str) -> Option<(&str, &str)> {
    let (word, clue) = line.split_once('=')?;
    let is_word = word.contains(char::is_alphanumeric) && !word.contains([',', ';', '|', '"']);
    let is_clue = !clue.trim_start().starts_with(['=', '[', '{', '>']);
    (is_word && is_clue && !is_comment(line)).then_some((word.trim_end(), clue))
}
