//! Where one letter ends and the next begins.

use std::ops::RangeInclusive;

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::conjunct;
use super::signs::separator;

/// The consonants that a Korean syllable can begin with today.
pub(super) const MODERN_INITIALS: RangeInclusive<char> = '\u{1100}'..='\u{1112}';

/// The most code points in one letter. The longest syllables of Sanskrit, Tibetan and Burmese have
/// about a dozen.
pub(crate) const MAX_CODE_POINTS: usize = 16;

/// Splits text into what a reader sees as single characters.
#[inline]
pub(crate) fn split(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        // Nothing in ASCII attaches to the character before it, so most text needs no tables.
        let width = match text.as_bytes() {
            [] => return None,
            [0..0x80] | [0..0x80, 0..0x80, ..] => 1,
            _ => first_width(text),
        };
        let (character, rest) = text.split_at(width);
        text = rest;
        Some(character)
    })
}

/// The bytes of the first grapheme cluster, with what Unicode leaves outside it: some signs of
/// Burmese, and the rest of a conjunct in some scripts.
fn first_width(text: &str) -> usize {
    let mut later = text.grapheme_indices(true).skip(1);
    let next = later.find(|&(at, cluster)| {
        !cluster.starts_with(is_combining_mark) && !conjunct::joins(&text[..at], cluster)
    });
    next.map_or(text.len(), |(at, _)| at)
}

/// Letters side by side, which [`split`] tells apart again.
pub(crate) fn row(letters: &[String]) -> String {
    let mut row = CompactString::default();
    for letter in letters {
        push_apart(&mut row, letter);
    }
    row.into()
}

/// Adds to a [`row`] of letters. A zero-width non-joiner keeps apart two that would
/// be read as one.
#[inline]
pub(crate) fn push_apart(row: &mut CompactString, letter: &str) {
    let end = row.len();
    row.push_str(letter);
    if !row.is_ascii() && split(row).last() != Some(letter) {
        row.insert(end, '\u{200c}');
    }
}

/// Whether one item of [`split`] is a letter.
#[inline]
pub(crate) fn is_letter(character: &str) -> bool {
    match character.as_bytes() {
        [byte] => byte.is_ascii_alphabetic(),
        _ => character.starts_with(begins_letter),
    }
}

/// Whether one item of [`split`] is only a part of a letter.
pub(crate) fn is_fragment(character: &str) -> bool {
    let is_part = |c: char| c.is_alphabetic() || is_combining_mark(c);
    character.starts_with(is_part) && !is_letter(character) && separator(character).is_none()
}

/// Unicode calls more alphabetic than can stand first in a letter: vowel signs, some
/// apostrophes, and the parts of a Korean syllable that never open one.
fn begins_letter(c: char) -> bool {
    match c {
        '\u{e33}' | '\u{eb3}' | '\u{1160}'..='\u{11ff}' | '\u{d7b0}'..='\u{d7ff}' => false,
        '\u{3131}'..='\u{318e}' | '\u{ffa0}'..='\u{ffdc}' => {
            c.nfkd().all(|jamo| MODERN_INITIALS.contains(&jamo))
        }
        _ => {
            let is_sign = || separator(c.encode_utf8(&mut [0; 4])).is_some();
            c.is_alphabetic() && !is_combining_mark(c) && !is_sign()
        }
    }
}

/// The number of letters in a word, or `None` if it holds anything else.
#[inline]
pub(crate) fn count(word: &str) -> Option<usize> {
    if word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return Some(word.len());
    }
    split(word).try_fold(0, |count, character| is_letter(character).then_some(count + 1))
}

/// Whether a letter of the text has more than [`MAX_CODE_POINTS`].
#[inline]
pub(crate) fn has_oversized(text: &str) -> bool {
    // What joins a letter takes two bytes or more, so most words are too short to hold one.
    let is_long = |text: &str| text.len() > 2 * MAX_CODE_POINTS;
    is_long(text)
        && split(text).any(|letter| is_long(letter) && letter.chars().count() > MAX_CODE_POINTS)
}

/// In the first word that mixes Latin, Greek and Cyrillic, which look alike: a letter of the
/// alphabet that the word has least of.
pub(crate) fn stray(text: &str) -> Option<char> {
    if text.is_ascii() {
        return None;
    }
    let is_sign = |c: char| separator(c.encode_utf8(&mut [0; 4])).is_some();
    text.split(is_sign).find_map(|word| {
        let look_alike = [Script::Latin, Script::Greek, Script::Cyrillic];
        let of = |script| word.chars().filter(move |c| c.script() == script);
        let used = || look_alike.into_iter().filter(|&script| of(script).next().is_some());
        used().nth(1)?;
        of(used().rev().min_by_key(|&script| of(script).count())?).next()
    })
}

/// The name of a letter's alphabet.
pub(crate) fn alphabet_of(letter: char) -> &'static str {
    letter.script().full_name()
}

/// The name of each letter's alphabet. The scripts of East Asia share words, and so count as one.
pub(crate) fn alphabets(text: &str) -> impl Iterator<Item = &'static str> {
    use Script::{Bopomofo, Common, Han, Hangul, Hiragana, Inherited, Katakana, Unknown};
    text.chars().filter(|c| c.is_alphabetic()).filter_map(|letter| match letter.script() {
        Common | Inherited | Unknown => None,
        Bopomofo | Han | Hangul | Hiragana | Katakana => Some("East Asian"),
        _ => Some(alphabet_of(letter)),
    })
}
