//! What a letter is, and when two are the same.

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

/// Whether accents on Latin and Greek letters matter in comparing them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Accents {
    /// `e` finds `é`. Marks in other scripts still count.
    #[default]
    Ignored,
    /// Every mark counts, for languages in which `ñ` or `å` is a letter of its own.
    Strict,
}

/// Splits text into what a reader sees as single characters.
pub(crate) fn split(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        // Nothing in ASCII attaches to the character before it, so most text needs no tables.
        let width = match text.as_bytes() {
            [] => return None,
            [0..0x80] | [0..0x80, 0..0x80, ..] => 1,
            _ => text.graphemes(true).next()?.len(),
        };
        let (character, rest) = text.split_at(width);
        text = rest;
        Some(character)
    })
}

/// Whether one item of [`split`] is a letter.
pub(crate) fn is_letter(character: &str) -> bool {
    character.starts_with(char::is_alphabetic)
}

/// The number of letters in a word, or `None` if it holds anything else.
pub(crate) fn count(word: &str) -> Option<usize> {
    if word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return Some(word.len());
    }
    split(word).try_fold(0, |count, character| is_letter(character).then_some(count + 1))
}

/// The number of places at which two words in [`lower`] case have the same letter.
pub(crate) fn in_place(a: &str, b: &str, accents: Accents) -> usize {
    if a.is_ascii() && b.is_ascii() {
        return a.bytes().zip(b.bytes()).filter(|(a, b)| a == b).count();
    }
    split(a).zip(split(b)).filter(|(a, b)| same(a, b, accents)).count()
}

/// The text in its composed spelling.
pub(crate) fn composed(text: &str) -> CompactString {
    text.nfc().collect()
}

/// The text as it is shown back to players: lower case, composed, with its accents.
pub(crate) fn lower(text: &str) -> CompactString {
    if text.is_ascii() {
        let mut lower = CompactString::new(text);
        lower.make_ascii_lowercase();
        return lower;
    }
    composed(&text.to_lowercase())
}

/// Whether two items of [`split`] are the same letter.
pub(crate) fn same(a: &str, b: &str, accents: Accents) -> bool {
    match (a.as_bytes(), b.as_bytes()) {
        ([a], [b]) => a.eq_ignore_ascii_case(b),
        _ => essence(a, accents).eq(essence(b, accents)),
    }
}

/// The text with all that comparing ignores taken out: equal words have equal keys.
pub(crate) fn key(text: &str, accents: Accents) -> CompactString {
    split(text).flat_map(|letter| essence(letter, accents)).collect()
}

/// The text without the characters that act on a terminal or a line instead of showing.
/// Every kind of white space becomes a space.
pub(crate) fn visible(text: &str) -> CompactString {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.into();
    }
    text.chars()
        .map(|c| if c.is_whitespace() { ' ' } else { c })
        .filter(|&c| !c.is_control() && !is_invisible(c))
        .collect()
}

/// Direction marks, zero-width spaces, fillers and the byte-order mark; not the joiners.
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}')
}

fn essence(letter: &str, accents: Accents) -> impl Iterator<Item = char> {
    let base = letter.nfd().next().map_or(' ', fold_case);
    let drop_marks =
        accents == Accents::Ignored && matches!(base.script(), Script::Latin | Script::Greek);
    letter
        .nfd()
        .filter(move |&c| {
            let joiner = matches!(c, '\u{200c}' | '\u{200d}');
            // Turkish `İ` is the capital of `i`, so its dot is no accent.
            let dot_of_i = base == 'i' && c == '\u{307}';
            !(joiner || dot_of_i || (drop_marks && is_combining_mark(c)))
        })
        .map(fold_case)
}

/// One character for all cases of `c`. Going by the capital unites `σ` and `ς`; a capital of
/// two characters (`ß`, `SS`) is passed over, so that length never changes.
fn fold_case(c: char) -> char {
    let mut capitals = c.to_uppercase();
    let capital = if capitals.len() == 1 { capitals.next() } else { None };
    capital.unwrap_or(c).to_lowercase().next().unwrap_or(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_is_what_a_reader_sees_as_one() {
        for (word, length) in [("cafe\u{301}", 4), ("straße", 6), ("한국", 2), ("किताब", 3)]
        {
            assert_eq!(split(word).filter(|c| is_letter(c)).count(), length, "{word}");
        }
    }

    #[test]
    fn case_and_spelling_never_matter() {
        let pairs = [("É", "e\u{301}"), ("ẞ", "ß"), ("Σ", "ς"), ("İ", "i"), ("I", "ı"), ("Ж", "ж")];
        for (a, b) in pairs {
            assert!(same(a, b, Accents::Strict), "{a} {b}");
        }
    }

    #[test]
    fn only_latin_and_greek_accents_are_ignored() {
        assert!(same("é", "E", Accents::Ignored) && same("ά", "α", Accents::Ignored));
        assert!(!same("й", "и", Accents::Ignored) && !same("が", "か", Accents::Ignored));
        assert!(!same("ñ", "n", Accents::Strict) && !same("ß", "s", Accents::Ignored));
    }

    #[test]
    fn lowering_keeps_the_length_of_every_letter() {
        for capital in ('\0'..='\u{1ffff}').filter(|c| c.is_uppercase()) {
            let capital = capital.to_string();
            let lower = lower(&capital);
            assert_eq!(split(&lower).count(), 1, "{capital}");
            assert!(same(&capital, &lower, Accents::Strict), "{capital}");
        }
    }

    #[test]
    fn only_what_shows_is_kept() {
        assert_eq!(visible("\u{feff}\u{115f}a\u{202e}b\u{9b}c\u{2028}d\u{200d}"), "abc d\u{200d}");
    }
}
