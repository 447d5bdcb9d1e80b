//! When two letters are the same. The text has been through [`spelled`], but for [`key`].

use std::ops::RangeInclusive;

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{canonical_combining_class, compose, is_combining_mark};
use unicode_script::{Script, UnicodeScript};

use super::signs::separator;
use super::spelling::{as_typed_in, lower, spelled};
use super::split::{MODERN_INITIALS, split};
use crate::locale::Language;

/// The Korean consonants as a keyboard types them alone.
const KEYBOARD_JAMO: RangeInclusive<char> = 'ㄱ'..='ㅎ';

/// The combining class of the dot that makes another consonant in the scripts of India.
const NUKTA: u8 = 7;

/// Whether the marks that writers often leave out matter in comparing letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Accents {
    /// `e` finds `é` and `е` finds `ё`, and the vowel points of Hebrew and Arabic may be left
    /// out. Marks that make another letter still count, as in `й`, `が`, and the `ñ` of Spanish.
    #[default]
    Ignored,
    /// Every mark counts.
    Strict,
}

/// All that decides whether two letters are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Comparison {
    pub accents: Accents,
    pub language: Language,
}

impl Comparison {
    pub const LOOSE: Comparison = Comparison::of(Accents::Ignored);
    pub const STRICT: Comparison = Comparison::of(Accents::Strict);

    /// In no language in particular.
    pub const fn of(accents: Accents) -> Comparison {
        Comparison { accents, language: Language::ENGLISH }
    }
}

/// The number of places at which a secret has the letter of a guess, which is in [`lower`] case.
#[inline]
pub(crate) fn in_place(secret: &str, guess: &str, how: Comparison) -> usize {
    if secret.is_ascii() && guess.is_ascii() {
        // Both hold only letters, whose case is one bit.
        return secret.bytes().zip(guess.bytes()).filter(|&(a, b)| a | 0x20 == b).count();
    }
    paired(secret, guess).filter(|(a, b)| same(a, b, how)).count()
}

/// The letters of a secret and a guess, place by place. Armenian's `և` is `եւ`, but `ԵՎ` in
/// capitals, so where both have it the guess takes the secret's spelling.
pub(crate) fn paired<'a>(
    secret: &'a str,
    guess: &'a str,
) -> impl Iterator<Item = (&'a str, &'a str)> {
    split(secret).zip(split(guess)).scan(false, |follows_yech, (a, b)| {
        let both = |letters: &[char]| a.starts_with(letters) && b.starts_with(letters);
        let is_ligature = *follows_yech && both(&['ւ', 'Ւ', 'վ', 'Վ']);
        *follows_yech = both(&['ե', 'Ե']);
        Some((a, if is_ligature { a } else { b }))
    })
}

/// Whether two items of [`split`] are the same letter.
#[inline]
pub(crate) fn same(a: &str, b: &str, how: Comparison) -> bool {
    match (a.as_bytes(), b.as_bytes()) {
        ([a], [b]) => a.eq_ignore_ascii_case(b),
        _ => essence(a, how).eq(essence(b, how)),
    }
}

/// Whether guessing one letter in hangman shows another: it is the same, or is the plain letter
/// that a syllable begins with.
#[inline]
pub(crate) fn finds(guess: &str, letter: &str, how: Comparison) -> bool {
    match (guess.as_bytes(), letter.as_bytes()) {
        ([guess], [letter]) => guess.eq_ignore_ascii_case(letter),
        _ => {
            let is = |other: &str| same(guess, other, how);
            is(letter) || is(&initial(letter, how)) || head(letter).is_some_and(is)
        }
    }
}

/// The plainest guess that [`finds`] a letter. Letters that one guess finds have the same.
pub(crate) fn initial(letter: &str, how: Comparison) -> CompactString {
    let first = base(letter);
    if marks_make_letters(first) {
        return essence(letter, how).nfc().collect();
    }
    let mut keyboard = KEYBOARD_JAMO.filter(|_| MODERN_INITIALS.contains(&first));
    CompactString::from_iter([keyboard.find(|&key| fold(key) == first).unwrap_or(first)])
}

/// A syllable's first letter with the marks that are part of that letter, as `ड़` is of `ड़ों`.
fn head(syllable: &str) -> Option<&str> {
    let mut characters = syllable.char_indices();
    characters.next().filter(|&(_, first)| !marks_make_letters(first))?;
    let (end, _) = characters.find(|&(_, c)| canonical_combining_class(c) != NUKTA)?;
    Some(&syllable[..end])
}

/// Whether marks on this letter make another letter of it, and not a syllable.
fn marks_make_letters(letter: char) -> bool {
    use Script::{Arabic, Cyrillic, Greek, Hebrew, Hiragana, Katakana, Latin, Syriac};
    [Latin, Greek, Cyrillic, Hebrew, Arabic, Syriac, Hiragana, Katakana].contains(&letter.script())
}

/// A word or phrase with all that comparing ignores taken out: equal ones have equal keys.
pub(crate) fn key(text: &str, how: Comparison) -> CompactString {
    let text = &*as_typed_in(how.language, text);
    if text.is_ascii() && !text.contains('`') {
        return lower(text);
    }
    let text = spelled(text);
    let key: CompactString =
        split(&text).flat_map(|c| essence(separator(c).unwrap_or(c), how)).collect();
    // As in `paired`.
    if key.contains("եւ") { key.replace("եւ", "եվ").into() } else { key }
}

/// A letter without its marks.
fn base(letter: &str) -> char {
    letter.nfd().next().map_or(' ', fold)
}

fn essence(letter: &str, how: Comparison) -> impl Iterator<Item = char> {
    let base = base(letter);
    let counts = move |&c: &char| match c {
        // Joiners and variation selectors choose only a shape.
        '\u{34f}' | '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}' => false,
        '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}' => false,
        // Turkish `İ` is the capital of `i`, so its dot is no accent.
        '\u{307}' if base == 'i' => false,
        _ if how.accents == Accents::Strict || !is_combining_mark(c) => true,
        _ => !is_left_out(c, base) || is_own_letter(base, c, how.language),
    };
    let is_dotless_i = move |c| c == 'ı' && how.language.has_dotless_i();
    letter.nfd().filter(counts).map(move |c| if is_dotless_i(c) { c } else { fold(c) })
}

/// Whether a letter with this mark is in the language's alphabet, as `ñ` is in Spanish.
fn is_own_letter(base: char, mark: char, language: Language) -> bool {
    compose(base, mark).is_some_and(|letter| language.letters().contains(letter))
}

/// Whether writers leave this mark off this letter.
fn is_left_out(mark: char, base: char) -> bool {
    match (base.script(), mark) {
        // A hamza makes another letter of waw and yeh. On alef it is often not written.
        (Script::Arabic, '\u{654}') => !matches!(base, '\u{648}' | '\u{64a}'),
        (Script::Latin | Script::Greek | Script::Hebrew | Script::Arabic | Script::Syriac, _) => {
            true
        }
        (Script::Cyrillic, '\u{308}') => base == 'е',
        // These show a vowel's stress, but make other letters of consonants: `ѓ`, `ќ`.
        (Script::Cyrillic, '\u{300}' | '\u{301}') => !"гзкс".contains(base),
        _ => false,
    }
}

/// One character for all the forms of a letter.
fn fold(c: char) -> char {
    let shifted = |by: i32| (c as u32).checked_add_signed(by).and_then(char::from_u32);
    let folded = match c {
        // Each final form in Hebrew stands just before its letter.
        '\u{5da}' | '\u{5dd}' | '\u{5df}' | '\u{5e3}' | '\u{5e5}' => shifted(1),
        // The Persian kaf and yeh, the yeh with no dots, and the alef with a wasla.
        '\u{6a9}' => Some('\u{643}'),
        '\u{6cc}' | '\u{649}' => Some('\u{64a}'),
        '\u{671}' => Some('\u{627}'),
        // The iota under a Greek vowel is a mark, though it has a capital.
        '\u{345}' => Some(c),
        // Katakana stands in the same order as hiragana.
        'ァ'..='ヶ' | 'ヽ' => shifted('ぁ' as i32 - 'ァ' as i32),
        // A Korean letter alone is the same as in a syllable.
        _ if !c.is_ascii() && c.script() == Script::Hangul => c.nfkd().next(),
        _ => None,
    };
    folded.unwrap_or_else(|| fold_case(c))
}

/// One character for all cases of `c`. Going by the capital unites `σ` and `ς`; a capital of
/// two characters (`ß`, `SS`) is passed over, so that length never changes.
pub(crate) fn fold_case(c: char) -> char {
    let mut capitals = c.to_uppercase();
    let capital = if capitals.len() == 1 { capitals.next() } else { None };
    capital.unwrap_or(c).to_lowercase().next().unwrap_or(c)
}
