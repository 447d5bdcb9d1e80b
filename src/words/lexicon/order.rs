//! The order of a built-in list. `build.rs` sorts by it, and a dictionary searches by it.

use unicode_normalization::char::{decompose_canonical, is_combining_mark};

/// A word's length, and its letters with no case and no marks. Words that any language takes for
/// the same have the same place.
pub fn place(word: &str) -> (usize, String) {
    if word.is_ascii() {
        return (word.len(), word.to_ascii_lowercase());
    }
    let mut bare = String::with_capacity(word.len());
    for letter in word.to_lowercase().chars() {
        decompose_canonical(letter, |part| match part {
            'œ' => bare.push_str("oe"),
            'ı' => bare.push('i'),
            'ς' => bare.push('σ'),
            _ if is_combining_mark(part) => {}
            _ => bare.push(part),
        });
    }
    (bare.chars().count(), bare)
}
